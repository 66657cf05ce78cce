//! The XML parts of an xlsx.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::{CellValue, SheetCell, TextFormat, Unseen, Workbook};
use crate::formats::read::parsers::archive::Archive;
use crate::formats::read::parsers::faults::damaged;
use crate::formats::read::parsers::xml::{self, Attributes, Node};
use crate::formats::read::parsers::{Document, Fault, Notes, styles};
use crate::limits::documents::{ARCHIVE_PARTS, SHEETS};

/// Readings above a word, other programs' additions, and styles that no cell has.
const SKIPPED: [&str; 4] = ["rPh", "extLst", "cellStyleXfs", "dxfs"];

/// Each takes a search through the archive, so no more of a sheet's tables are looked at.
const MOST_TABLES: usize = 20;

pub fn parse(archive: &mut Archive, notes: &mut Notes) -> Result<Document, Fault> {
    let mut book = Workbook::default();
    let (mut parts, mut sheets) = (HashMap::new(), Vec::new());
    let mut text = RichText::default();
    for part in ["_rels/workbook.xml.rels", "workbook.xml", "styles.xml", "sharedStrings.xml"] {
        xml::walk(&archive.read(&format!("xl/{part}"))?, &SKIPPED, &mut |node| {
            match node {
                Node::Open("Relationship", it)
                    if it.get("Type").is_some_and(|kind| kind.ends_with("/worksheet")) =>
                {
                    parts.extend(it.get("Id").zip(it.get("Target")));
                    ARCHIVE_PARTS.check(parts.len())?;
                }
                Node::Open("workbookPr", it) => book.counts_from_1904 = it.is_true("date1904"),
                Node::Open("sheet", it) => {
                    let is_hidden = it.get("state").is_some_and(|state| state != "visible");
                    sheets.push((it.get("name").unwrap_or_default(), it.get("id"), is_hidden));
                    SHEETS.check(sheets.len())?;
                }
                Node::Open("numFmt", it) => {
                    book.codes.extend(it.number("numFmtId").zip(it.get("formatCode")))
                }
                Node::Close("font") => book.fonts.push(std::mem::take(&mut text.font)),
                Node::Open("xf", it) => book
                    .styles
                    .push((it.number("numFmtId").unwrap_or(0), it.number("fontId").unwrap_or(0))),
                Node::Close("si") => _ = book.share(text.take())?,
                node => text.read(node, &mut book),
            }
            Ok(())
        })?;
    }
    for (name, id, is_hidden) in sheets {
        // Charts and macros have no cells.
        let Some(part) = id.and_then(|id| parts.get(&id)) else { continue };
        if is_hidden {
            Unseen::sheet(&name, notes);
            continue;
        }
        let part = part.strip_prefix('/').map_or_else(|| format!("xl/{part}"), Into::into);
        let bytes = archive.read(&part)?;
        if bytes.is_empty() {
            return Err(damaged("a sheet is missing"));
        }
        book.start_sheet(&name)?;
        book.header_rows = header_rows(archive, &part)?;
        read_sheet(&bytes, &mut book, notes)?;
    }
    book.builder.finish(notes)
}

/// The top row of each range of a sheet that is formatted as a table, which shows it in bold.
fn header_rows(archive: &mut Archive, sheet: &str) -> Result<HashSet<usize>, Fault> {
    let (folder, name) = sheet.rsplit_once('/').unwrap_or_default();
    let links = archive.read(&format!("{folder}/_rels/{name}.rels"))?;
    let (mut rows, mut tables) = (HashSet::new(), 0..MOST_TABLES);
    xml::walk(&links, &[], &mut |node| {
        let Node::Open("Relationship", it) = node else { return Ok(()) };
        let target = it.get("Target").unwrap_or_default();
        let Some((_, table)) = target.split_once("/tables/").filter(|_| tables.next().is_some())
        else {
            return Ok(());
        };
        xml::walk(&archive.read(&format!("xl/tables/{table}"))?, &[], &mut |node| {
            if let Node::Open("table", it) = node
                && !it.is("headerRowCount", "0")
            {
                rows.extend(it.get("ref").and_then(|range| row_of(range.split(':').next()?)));
            }
            Ok(())
        })
    })?;
    Ok(rows)
}

fn read_sheet(bytes: &[u8], book: &mut Workbook, notes: &mut Notes) -> Result<(), Fault> {
    let (mut row, mut column, mut style, mut kind) = (0, 0, 0, None);
    let mut text = RichText::default();
    let mut hidden_columns: Vec<Range<usize>> = Vec::new();
    xml::walk(bytes, &SKIPPED, &mut |node| {
        match node {
            Node::Open("col", it) if is_hidden(&it, "width") => {
                let first = it.number("min").unwrap_or(1);
                hidden_columns.push(first.saturating_sub(1)..it.number("max").unwrap_or(first));
            }
            Node::Open("sheetData", _) => {
                book.builder.hidden_columns = hidden_columns.drain(..).collect();
            }
            Node::Open("row", it) => {
                (row, column) = (it.get("r").and_then(|name| row_of(&name)).unwrap_or(row), 0);
                if is_hidden(&it, "ht") {
                    book.hidden_rows.hide(row..row + 1);
                }
            }
            Node::Close("row") => row += 1,
            Node::Open("c", it) => {
                if let Some(name) = it.get("r") {
                    row = row_of(&name).unwrap_or(row);
                    column = column_of(&name).unwrap_or(column);
                }
                (style, kind) = (it.number("s").unwrap_or(0), it.get("t"));
            }
            Node::Open("is", _) => _ = text.take(),
            Node::Close("c") => {
                let text = text.take();
                if !text.is_empty() {
                    let value = value(&text, kind.as_deref());
                    book.put(&SheetCell { row, column, style, value }, notes)?;
                }
                column += 1;
            }
            node => text.read(node, book),
        }
        Ok(())
    })
}

/// A text while it is read. Each of its runs may have a font, which is written as a style's is.
#[derive(Default)]
struct RichText {
    text: String,
    is_open: bool,
    font: TextFormat,
}

impl RichText {
    fn read(&mut self, node: Node, book: &mut Workbook) {
        match node {
            Node::Open("b", it) => self.font.is_bold = Some(it.is_on()),
            Node::Open("u", it) => self.font.is_underlined = Some(it.is_on()),
            Node::Open("strike", it) => self.font.is_struck = Some(it.is_on()),
            Node::Open("sz", it) => self.font.points = it.get("val").and_then(|it| it.parse().ok()),
            Node::Open(name @ ("t" | "v"), _) => self.is_open = name == "t" || self.text.is_empty(),
            Node::Close("t" | "v") => (self.is_open, self.font) = Default::default(),
            Node::Text(piece) if self.is_open && self.font.is_struck == Some(true) => {
                book.builder.leave_out_text(Unseen::Struck, piece)
            }
            Node::Text(piece) if self.is_open => self.text.push_str(piece),
            _ => {}
        }
    }

    fn take(&mut self) -> String {
        unescaped(&std::mem::take(&mut self.text))
    }
}

fn value<'a>(text: &'a str, kind: Option<&str>) -> CellValue<'a> {
    match kind {
        Some("s") => CellValue::Shared(text.trim().parse().unwrap_or(usize::MAX)),
        Some("b") => CellValue::Bool(matches!(text.trim(), "1" | "true")),
        Some("e") => CellValue::Error(text),
        None | Some("n") => text.trim().parse().map_or(CellValue::Text(text), CellValue::Number),
        Some(_) => CellValue::Text(text),
    }
}

/// Rows that are filtered out or collapsed are marked as hidden too.
fn is_hidden(line: &Attributes, size: &str) -> bool {
    line.is_true("hidden") || line.get(size).is_some_and(|size| styles::is_zero(&size))
}

/// The row of a name like `B7` or `7`, from 0.
fn row_of(name: &str) -> Option<usize> {
    let number: u32 = name.trim_start_matches(char::is_alphabetic).parse().ok()?;
    (number as usize).checked_sub(1)
}

fn column_of(name: &str) -> Option<usize> {
    let letters = name.bytes().take_while(u8::is_ascii_alphabetic).take(3);
    let digits = letters.map(|letter| usize::from(letter.to_ascii_uppercase() - b'@'));
    digits.fold(0, |number, digit| 26 * number + digit).checked_sub(1)
}

/// Excel writes a control character as `_x000D_`.
fn unescaped(text: &str) -> String {
    let mut pieces = text.split("_x");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let escape = piece.split_once('_').filter(|(code, _)| code.len() == 4);
        let character = |code| char::from_u32(u32::from_str_radix(code, 16).ok()?);
        match escape.and_then(|(code, rest)| Some((character(code)?, rest))) {
            Some((character, rest)) => plain.extend([character].into_iter().chain(rest.chars())),
            None => plain.extend(["_x", piece]),
        }
    }
    plain
}
