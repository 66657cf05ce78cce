//! Stands in for the parsers in a build without them.

use super::{Document, Fault, Notes};

fn missing<T>(kind: &str) -> Result<T, Fault> {
    let advice = "save it as text or CSV, or rebuild with the `documents` feature";
    Err(Fault::new(format_args!("the file is {kind}, which this build cannot read; {advice}")))
}

pub fn zipped(_: &[u8], _: &mut Notes) -> Result<Document, Fault> {
    missing("a spreadsheet, a document or an archive")
}

pub fn compound(_: &[u8], _: &mut Notes) -> Result<Document, Fault> {
    missing("a spreadsheet or a document")
}

pub fn html(_: &str, _: &mut Notes) -> Result<Document, Fault> {
    missing("a web page")
}

/// Markdown is then read as the text that it is.
pub fn markdown(_: &str, _: &mut Notes) -> Result<Option<Document>, Fault> {
    Ok(None)
}
