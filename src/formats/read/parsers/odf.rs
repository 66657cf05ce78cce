//! LibreOffice's documents and spreadsheets, whose tables are written alike.

use std::collections::{HashMap, HashSet};

use super::archive::Archive;
use super::builder::{Builder, Role};
use super::xml::{self, Attributes, Node};
use super::{Document, Fault, Notes, hidden, locked};
use crate::formats::read::document::Tier;
use crate::limits::{self, documents::SHEETS};

/// Footnotes, who changed what, readings, and what describes pictures and checks cells.
#[rustfmt::skip]
const SKIPPED: [&str; 8] = [
    "note", "change-info", "ruby-text", "table-of-content", "title", "desc", "content-validations",
    "shapes",
];

/// Repeats are counted against the limits, but no more than this many are worth making.
const MOST_SPACES: usize = 250;

#[derive(Default)]
struct OdfReader {
    builder: Builder,
    is_spreadsheet: bool,
    /// The style that is being defined, and what the styles so far have turned out to be.
    style: String,
    parents: HashMap<String, String>,
    bold: HashSet<String>,
    /// Whether each open paragraph or span is bold.
    spans: Vec<bool>,
    lists: usize,
    is_empty: bool,
    is_header: bool,
    sheets: usize,
    next_row: usize,
    rows: usize,
    columns: usize,
}

pub fn parse(archive: &mut Archive, notes: &mut Notes) -> Result<Document, Fault> {
    xml::walk(&archive.read("META-INF/manifest.xml")?, &[], &mut |node| match node {
        Node::Open("encryption-data", _) => Err(locked()),
        _ => Ok(()),
    })?;
    let (styles, content) = (archive.read("styles.xml")?, archive.read("content.xml")?);
    let mut filter = hidden::odf::OdfFilter::new(&styles, &content, &SKIPPED)?;
    let mut reader = OdfReader::default();
    xml::walk(&content, &SKIPPED, &mut |node| {
        if let Node::Open("table-row", it) = &node {
            reader.count_rows(it);
        }
        match node {
            _ if filter.hides(&node, &mut reader.builder, notes) => reader.is_empty = false,
            Node::Open(name, attributes) => reader.open(name, &attributes)?,
            Node::Close(name) => reader.close(name)?,
            Node::Text(text) => reader.text(text)?,
        }
        Ok(())
    })?;
    reader.builder.finish(notes)
}

impl OdfReader {
    /// Hidden rows have their numbers too.
    fn count_rows(&mut self, row: &Attributes) {
        self.rows = row.number("number-rows-repeated").unwrap_or(1);
        self.builder.origin = self.is_spreadsheet.then_some(self.next_row);
        self.next_row = self.next_row.saturating_add(self.rows);
    }

    fn open(&mut self, name: &str, attributes: &Attributes) -> Result<(), Fault> {
        let style = || attributes.get("style-name").unwrap_or_default();
        match name {
            "spreadsheet" => self.is_spreadsheet = true,
            "style" => {
                self.style = attributes.get("name").unwrap_or_default();
                self.parents
                    .extend(attributes.get("parent-style-name").map(|it| (self.style.clone(), it)));
            }
            "text-properties" if attributes.is("font-weight", "bold") => {
                _ = self.bold.insert(self.style.clone())
            }

            "p" | "h" => {
                let style = style();
                let role = match self.parents.get(&style).unwrap_or(&style).as_str() {
                    _ if name == "h" => {
                        let level = attributes.number("outline-level").unwrap_or(1);
                        Role::Heading(Tier::Section(level.try_into().unwrap_or(u8::MAX)))
                    }
                    "Title" => Role::Heading(Tier::Title),
                    "Subtitle" => Role::Heading(Tier::Caption),
                    _ => self.lists.checked_sub(1).map_or(Role::Paragraph, Role::Item),
                };
                self.builder.start(role)?;
                self.spans.push(self.bold.contains(&style));
                self.is_empty = true;
            }
            "span" => {
                let is_bold = self.bold.contains(&style()) || style() == "Strong_20_Emphasis";
                self.spans.push(is_bold || self.spans.last() == Some(&true));
            }
            "list" => self.lists += 1,
            "s" => self
                .builder
                .text(&" ".repeat(attributes.number("c").unwrap_or(1).min(MOST_SPACES)))?,
            "tab" => self.builder.text("\t")?,
            "line-break" => self.builder.line_break()?,

            "table" if self.is_spreadsheet => {
                (self.sheets, self.next_row) = (self.sheets + 1, 1);
                SHEETS.check(self.sheets)?;
                self.builder.heading(Tier::Sheet, &attributes.get("name").unwrap_or_default())?;
            }
            "table" => self.builder.close()?,
            "table-header-rows" => self.is_header = !self.is_spreadsheet,
            "table-cell" | "covered-table-cell" => {
                self.columns = attributes.number("number-columns-repeated").unwrap_or(1);
                self.builder.row()?.is_header = self.is_header;
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), Fault> {
        match name {
            "p" | "h" => {
                self.spans.pop();
                if self.is_empty {
                    self.builder.line_break()?;
                }
                self.builder.start(Role::Paragraph)?;
            }
            "span" => _ = self.spans.pop(),
            "list" => self.lists = self.lists.saturating_sub(1),
            "table" => self.builder.close()?,
            "table-header-rows" => self.is_header = false,
            "table-row" => self.builder.end_row(self.rows)?,
            "table-cell" | "covered-table-cell" => self.end_cell()?,
            _ => {}
        }
        Ok(())
    }

    /// Equal neighbours are written once, as are the two Os of a grid's BOOK.
    fn end_cell(&mut self) -> Result<(), Fault> {
        let text = self.builder.row()?.cell().to_owned();
        let copies = if text.is_empty() { 0 } else { self.columns.saturating_sub(1) };
        limits::DOCUMENT_CELLS.check(copies)?;
        for _ in 0..copies {
            self.builder.row()?.advance(1);
            self.builder.text(&text)?;
        }
        self.builder.row()?.advance(self.columns - copies);
        Ok(())
    }

    fn text(&mut self, text: &str) -> Result<(), Fault> {
        let Some(&is_bold) = self.spans.last() else { return Ok(()) };
        (self.builder.is_bold, self.is_empty) = (is_bold, false);
        self.builder.text(text)
    }
}
