//! Real parsers for the files of word processors and spreadsheets, and for markup. Each says what
//! it finds to the [`builder`], and guesses nothing.
//!
//! - [`archive`], [`xml`]: what office files are made of
//! - [`docx`], [`excel`], [`odf`]: Word, Excel, and LibreOffice's text and sheets
//! - [`html`](mod@html), [`markdown`](mod@markdown): web pages and notes
//! - [`styles`], [`elements`]: how a file shows its text, and what it does not show
//! - [`builder`], [`cells`]: from their events to a document, within the limits
//! - [`faults`]: how a damaged or locked file is refused

mod archive;
mod builder;
mod cells;
mod docx;
mod elements;
mod excel;
mod faults;
mod html;
mod markdown;
mod odf;
mod styles;
mod xml;

pub use html::parse as html;
pub use markdown::parse as markdown;

use super::{Document, Fault, Notes, report::refusal};
use archive::Archive;
use faults::locked;

/// The document in a zip archive.
pub fn zipped(bytes: &[u8], notes: &mut Notes) -> Result<Document, Fault> {
    let mut archive = Archive::open(bytes)?;
    let has = |start: &str| archive.find(start).is_some();
    if has("word/document") {
        docx::parse(&mut archive, notes)
    } else if has("xl/workbook.xml") {
        excel::xlsx::parse(&mut archive, notes)
    } else if has("content.xml") || has("encrypted-package") {
        odf::parse(&mut archive, notes)
    } else if has("xl/workbook.bin") {
        Err(refusal("a binary workbook (xlsb)"))
    } else if has("ppt/") {
        Err(refusal("a PowerPoint presentation"))
    } else if has("Index/") {
        Err(refusal("from Pages or Numbers"))
    } else if has("collection.anki") {
        Err(refusal("an Anki package"))
    } else {
        Err(refusal("a zip archive"))
    }
}

/// The document in a compound file, which old Office files are, and new ones with a password.
pub fn compound(bytes: &[u8], notes: &mut Notes) -> Result<Document, Fault> {
    // The names of its parts are in UTF-16, each at the start of an entry of 128 bytes.
    let has = |part: &str| {
        let name: Vec<_> = part.encode_utf16().chain([0]).flat_map(u16::to_le_bytes).collect();
        bytes.chunks(128).any(|entry| entry.starts_with(&name))
    };
    if has("EncryptedPackage") {
        Err(locked())
    } else if has("WordDocument") {
        Err(Fault::new("the file is from an old Word (doc), which cannot be read; save it as docx"))
    } else if has("PowerPoint Document") {
        Err(refusal("a PowerPoint presentation"))
    } else {
        excel::xls::parse(bytes, notes)
    }
}
