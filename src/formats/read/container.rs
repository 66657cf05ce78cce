//! What kind of file it is, by its first bytes and its extension. It is read as that, or refused
//! by that name.

use std::ffi::OsStr;
use std::path::Path;

use super::document::Document;
use super::{Fault, Notes, Source, encoding, json, parsers, report::refusal};
use crate::limits;
use crate::words::Language;

#[rustfmt::skip]
const SIGNATURES: [(&[u8], &str); 9] = [
    (b"%PDF-", "a PDF"), (b"{\\rtf", "rich text (RTF)"), (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF\xE0", "a picture"), (b"\xFF\xD8\xFF\xE1", "a picture"), (b"GIF89a", "a picture"),
    (b"\x1F\x8B", "a gzip archive"), (b"7z\xBC\xAF", "a 7-Zip archive"), (b"SQLite format", "a database"),
];

#[rustfmt::skip]
const EXTENSIONS: [(&[&str], &str); 5] = [
    (&["xml", "svg"], "XML"), (&["toml"], "TOML"), (&["tex"], "TeX"), (&["mht", "mhtml"], "a web archive"),
    (&["gdoc", "gsheet"], "only a link to Google Drive"),
];

/// How the names of word lists end. A file is read whatever its name, so this only helps to find one.
#[rustfmt::skip]
pub const LIST_EXTENSIONS: [&str; 17] = [
    "txt", "text", "csv", "tsv", "docx", "docm", "odt", "xlsx", "xlsm", "xls", "ods", "html", "htm", "md",
    "json", "yaml", "yml",
];

/// How a page, or a piece of one, starts.
#[rustfmt::skip]
const FIRST_TAGS: [&str; 14] = [
    "!doctype html", "html", "head", "body", "meta", "table", "div", "ul", "ol", "dl", "p", "pre",
    "h1", "h2",
];

pub enum Contents {
    Text(String),
    Json(String),
    Yaml(String),
    Markdown(String, Document),
    /// A web page, or the file of a word processor or a spreadsheet.
    Parsed(Document),
}

/// Word leaves a file whose name starts with `~$` beside each one that it has open.
pub fn is_named_as_a_list(name: &str) -> bool {
    let is_known = |it: &OsStr| LIST_EXTENSIONS.iter().any(|known| it.eq_ignore_ascii_case(known));
    Path::new(name).extension().is_none_or(is_known) && !name.starts_with("~$")
}

pub fn open(source: Source, language: &Language, notes: &mut Notes) -> Result<Contents, Fault> {
    limits::FILE_BYTES.check(source.bytes.len())?;
    if source.bytes.starts_with(b"PK\x03\x04") {
        return parsers::zipped(source.bytes, notes).map(Contents::Parsed);
    }
    if source.bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return parsers::compound(source.bytes, notes).map(Contents::Parsed);
    }
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| source.bytes.starts_with(start)) {
        return Err(refusal(kind));
    }
    let text = without_fence(encoding::text(source.bytes, language, notes)?);
    let extension = Path::new(source.name).extension().unwrap_or_default().to_ascii_lowercase();
    let is_named = |known: &[&str]| known.iter().any(|known| extension == *known);
    let start: String = text.trim_start().chars().take(1000).collect::<String>().to_lowercase();
    let opens_with = |tag: &&str| {
        let rest = start.strip_prefix('<').and_then(|rest| rest.strip_prefix(tag));
        rest.is_some_and(|rest| rest.starts_with(['>', ' ', '\n']))
    };
    let is_markup = start.starts_with('<') && start.contains('>');
    let has_code = || text.lines().any(|line| line.starts_with("```") || line == "<pre>");

    if start.is_empty() {
        Err(Fault::new("the file is empty"))
    } else if FIRST_TAGS.iter().any(opens_with) && !is_named(&["md", "xml", "tsv", "csv"])
        || is_markup && start.contains("<html")
        || is_named(&["html", "htm", "xhtml"]) && text.contains('<')
    {
        parsers::html(&text, notes).map(Contents::Parsed)
    } else if start.starts_with("<?xml") {
        Err(refusal("XML"))
    } else if let Some((_, kind)) = EXTENSIONS.iter().find(|(known, _)| is_named(known)) {
        Err(refusal(kind))
    } else if json::is_json(&text) || is_named(&["json"]) && text.contains(['{', '[']) {
        Ok(Contents::Json(text))
    } else if is_named(&["c", "cpp", "cs", "go", "java", "js", "php", "py", "rb", "rs", "ts"]) {
        Err(refusal("program code"))
    } else if is_named(&["yaml", "yml"]) {
        Ok(Contents::Yaml(text))
    } else if (is_named(&["md", "markdown"]) || has_code())
        && let Some(document) = parsers::markdown(&text, notes)?
    {
        Ok(Contents::Markdown(text, document))
    } else {
        Ok(Contents::Text(text))
    }
}

/// Text copied from a chat or a web page may come in a code fence. Its line numbers are kept.
fn without_fence(text: String) -> String {
    let fenced = text.trim_end().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    let inside = fenced.and_then(|inside| inside.get(inside.find('\n')?..));
    inside.filter(|inside| !inside.contains("```")).map(str::to_owned).unwrap_or(text)
}
