//! LibreOffice's documents and spreadsheets, whose tables are written alike.

use std::collections::HashSet;

use super::archive::Archive;
use super::builder::{Builder, TextRole, Unseen};
use super::faults::locked;
use super::styles::{Hidden, Styles, TextFormat, is_zero};
use super::xml::{self, Attributes, Node};
use super::{Document, Fault, Notes};
use crate::formats::read::document::HeadingLevel;
use crate::limits::{self, documents::SHEETS};

/// Footnotes, who changed what, readings, and what describes pictures and checks cells.
const SKIPPED: [&str; 7] =
    ["note", "change-info", "ruby-text", "title", "desc", "content-validations", "shapes"];

/// Repeats are counted against the limits, but no more than this many are worth making.
const MOST_SPACES: usize = 250;

#[derive(Default)]
struct OdfReader {
    builder: Builder,
    styles: Styles,
    /// The paragraphs that a field hides, counted from 1, and how many have been opened.
    hidden_paragraphs: HashSet<usize>,
    paragraphs: usize,
    hidden: Option<Hidden>,
    /// The format of each open paragraph or span, and of the open cell.
    spans: Vec<TextFormat>,
    cell: TextFormat,
    /// Where each run of the table's columns ends, and the format of its cells.
    column_formats: Vec<(usize, TextFormat)>,
    is_spreadsheet: bool,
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
    let (mut reader, content) = (OdfReader::default(), archive.read("content.xml")?);
    // These two are for page headers.
    reader.read_styles(&archive.read("styles.xml")?, &["automatic-styles", "master-styles"])?;
    reader.read_styles(&content, &SKIPPED)?;
    xml::walk(&content, &SKIPPED, &mut |node| {
        let outer = reader.hidden;
        if let Node::Open(name, it) = &node {
            reader.paragraphs += usize::from(matches!(*name, "p" | "h"));
            reader.hidden = outer.or_else(|| Some(Hidden(reader.unseen(name, it, notes)?, 0)));
            reader.count(name, it);
        }
        match (reader.hidden, node) {
            (Some(part), node) => {
                (reader.hidden, reader.is_empty) = (part.after(&node, &mut reader.builder), false)
            }
            (None, Node::Open(name, attributes)) => reader.open(name, &attributes)?,
            (None, Node::Close(name)) => reader.close(name)?,
            (None, Node::Text(text)) => reader.text(text)?,
        }
        Ok(())
    })?;
    reader.builder.finish(notes)
}

impl OdfReader {
    fn read_styles(&mut self, bytes: &[u8], skipped: &[&str]) -> Result<(), Fault> {
        let (mut style, mut open, mut count) = (None, Vec::new(), 0);
        xml::walk(bytes, skipped, &mut |node| {
            match node {
                Node::Open("style", it)
                    if let Some(name) = it.get("name").filter(|it| it.len() < 250) =>
                {
                    self.styles.set_parent(&name, it.get("parent-style-name"));
                    let level = it.get("default-outline-level").and_then(|it| it.parse().ok());
                    self.styles.define(&name).role = match name.as_str() {
                        "Title" => Some(HeadingLevel::Title),
                        "Subtitle" => Some(HeadingLevel::Caption),
                        _ => level.map(HeadingLevel::Section),
                    }
                    .map(TextRole::Heading);
                    style = Some(name);
                }
                Node::Close("style") => style = None,
                Node::Open(name, it) if let Some(style) = &style => {
                    change(self.styles.define(style), name, &it)
                }
                Node::Open("p" | "h", _) => {
                    count += 1;
                    open.push(count);
                }
                Node::Close("p" | "h") => _ = open.pop(),
                Node::Open("hidden-paragraph", it) if it.is_true("is-hidden") => {
                    self.hidden_paragraphs.extend(open.last())
                }
                _ => {}
            }
            Ok(())
        })
    }

    /// What an element is, if all of it is hidden.
    fn unseen(&self, name: &str, it: &Attributes, notes: &mut Notes) -> Option<Unseen> {
        let is_hidden = || {
            self.styles.get(it.get("style-name")).hides()
                || it.is_true("is-hidden")
                || matches!(it.get("display").as_deref(), Some("none" | "false"))
                || matches!(it.get("visibility").as_deref(), Some("collapse" | "filter"))
        };
        Some(match name {
            "p" | "h" if self.hidden_paragraphs.contains(&self.paragraphs) => Unseen::Text,
            "line-break" if self.spans.last().is_some_and(|it| it.hides()) => Unseen::Text,
            "annotation" => Unseen::Comments,
            "deletion" => Unseen::Deleted,
            "table-of-content" => Unseen::Contents,
            "p" | "h" | "span" | "table-cell" | "covered-table-cell" => return None,
            _ if !is_hidden() => return None,
            "table" if self.is_spreadsheet => {
                Unseen::sheet(&it.get("name").unwrap_or_default(), notes)
            }
            "table-row" | "table-row-group" => Unseen::Rows,
            "table-column" | "table-column-group" => Unseen::Columns,
            _ => Unseen::Text,
        })
    }

    /// Hidden rows and columns have their numbers too.
    fn count(&mut self, name: &str, it: &Attributes) {
        if name == "table-row" {
            self.rows = it.number("number-rows-repeated").unwrap_or(1);
            self.builder.origin = self.is_spreadsheet.then_some(self.next_row);
            self.next_row = self.next_row.saturating_add(self.rows);
        } else if name == "table-column" {
            let first = self.column_formats.last().map_or(0, |(end, _)| *end);
            let end = first.saturating_add(it.number("number-columns-repeated").unwrap_or(1));
            self.column_formats.push((end, self.styles.get(it.get("default-cell-style-name"))));
            if let Some(Hidden(Unseen::Columns, _)) = self.hidden {
                self.builder.hidden_columns.hide(first..end);
            }
        }
    }

    fn open(&mut self, name: &str, it: &Attributes) -> Result<(), Fault> {
        let style = self.styles.get(it.get("style-name"));
        match name {
            "spreadsheet" => self.is_spreadsheet = true,
            "p" | "h" => {
                let level = it.number("outline-level").unwrap_or(1).try_into().unwrap_or(u8::MAX);
                let heading =
                    (name == "h").then_some(TextRole::Heading(HeadingLevel::Section(level)));
                let item = self.lists.checked_sub(1).map(TextRole::Item);
                self.builder.start(heading.or(style.role).or(item).unwrap_or_default())?;
                self.spans.push(style.over(self.cell));
                self.is_empty = true;
            }
            "span" => self.spans.push(style.over(self.spans.last().copied().unwrap_or_default())),
            "list" => self.lists += 1,
            "s" => self.text(&" ".repeat(it.number("c").unwrap_or(1).min(MOST_SPACES)))?,
            "tab" => self.text("\t")?,
            "line-break" => self.builder.line_break()?,
            "text-box" | "custom-shape" => self.builder.open_box(),

            "table" if self.is_spreadsheet => {
                (self.sheets, self.next_row, self.column_formats) =
                    (self.sheets + 1, 1, Vec::new());
                SHEETS.check(self.sheets)?;
                self.builder.heading(HeadingLevel::Sheet, &it.get("name").unwrap_or_default())?;
            }
            "table" => (_, self.column_formats) = (self.builder.close()?, Vec::new()),
            "table-header-rows" => self.is_header = !self.is_spreadsheet,
            "table-cell" | "covered-table-cell" => {
                self.columns = it.number("number-columns-repeated").unwrap_or(1);
                let (row, formats) = (self.builder.row()?, &self.column_formats);
                let usual = formats.get(formats.partition_point(|(end, _)| *end <= row.column()));
                self.cell =
                    usual.filter(|_| it.get("style-name").is_none()).map_or(style, |it| it.1);
                row.is_header = self.is_header;
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), Fault> {
        match name {
            "p" | "h" => {
                self.spans.pop();
                if std::mem::take(&mut self.is_empty) {
                    self.builder.line_break()?;
                }
                self.builder.start(TextRole::Paragraph)?;
            }
            "span" => _ = self.spans.pop(),
            "list" => self.lists = self.lists.saturating_sub(1),
            "text-box" | "custom-shape" => self.builder.close_box()?,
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
        self.cell = TextFormat::default();
        Ok(())
    }

    fn text(&mut self, text: &str) -> Result<(), Fault> {
        self.is_empty &= self.spans.is_empty();
        self.spans.last().map_or(Ok(()), |format| format.show(text, &mut self.builder))
    }
}

/// Gives a format the properties of one element of its style.
fn change(format: &mut TextFormat, element: &str, it: &Attributes) {
    let is_not = |name, value| it.get(name).map(|it| it != value);
    let size = it.get("row-height").or(it.get("column-width"));
    let is_flat = size.map(|size| is_zero(&size) && !it.is_true("use-optimal-row-height"));
    let own = TextFormat {
        role: None,
        is_bold: is_not("font-weight", "normal"),
        is_underlined: is_not("text-underline-style", "none"),
        is_struck: is_not("text-line-through-style", "none"),
        is_hidden: is_not("display", "true").or(is_flat),
        points: it.get("font-size").and_then(|size| size.strip_suffix("pt")?.parse().ok()),
    };
    if element.ends_with("-properties") {
        *format = own.over(*format);
    }
}
