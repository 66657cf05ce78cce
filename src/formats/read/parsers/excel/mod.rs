//! Excel's workbooks, new ([`xlsx`]) and old ([`xls`]). A formula is read as its saved value.
//!
//! They are read here because libraries do not tell what is hidden, and copy a shared text for
//! each of its users before anything can be counted.

mod number;
pub mod xls;
pub mod xlsx;

use std::collections::{HashMap, HashSet};

use super::builder::{Builder, Unseen};
use super::cells::HiddenRanges;
use super::faults::damaged;
use super::styles::TextFormat;
use super::{Fault, Notes};
use crate::formats::read::document::HeadingLevel;
use crate::limits::DOCUMENT_CELLS;
use crate::words::text;

#[derive(Clone, Copy)]
enum CellValue<'a> {
    Text(&'a str),
    /// The index of a text that is kept once for all its cells.
    Shared(usize),
    Number(f64),
    Bool(bool),
    Error(&'a str),
}

struct SheetCell<'a> {
    row: usize,
    column: usize,
    style: usize,
    value: CellValue<'a>,
}

/// Takes the cells of each sheet in reading order.
#[derive(Default)]
struct Workbook {
    builder: Builder,
    texts: Vec<String>,
    /// The codes of the file's own number formats, by their ids.
    codes: HashMap<usize, String>,
    fonts: Vec<TextFormat>,
    /// The number format and the font of each style.
    styles: Vec<(usize, usize)>,
    has_english_names: bool,
    counts_from_1904: bool,
    hidden_rows: HiddenRanges,
    header_rows: HashSet<usize>,
    /// The place of the last row among those that are shown.
    row: usize,
}

impl Workbook {
    /// Keeps a text, and returns its index.
    fn share(&mut self, text: String) -> Result<usize, Fault> {
        DOCUMENT_CELLS.check(self.texts.len() + 1)?;
        self.texts.push(text);
        Ok(self.texts.len() - 1)
    }

    fn start_sheet(&mut self, name: &str) -> Result<(), Fault> {
        self.hidden_rows = HiddenRanges::default();
        self.builder.heading(HeadingLevel::Sheet, name)
    }

    fn put(&mut self, cell: &SheetCell, notes: &mut Notes) -> Result<(), Fault> {
        let (id, font) = self.styles.get(cell.style).copied().unwrap_or_default();
        let code = self
            .codes
            .get(&id)
            .map_or(number::built_in(id), |it| &it[..it.floor_char_boundary(255)]);
        let font = self.fonts.get(font).copied().unwrap_or_default();
        let builder = &mut self.builder;
        let Some(row) = self.hidden_rows.place(cell.row) else {
            builder.leave_out(Unseen::Rows);
            return Ok(());
        };
        if row != self.row {
            builder.end_row(1)?;
            if row > self.row + 1 {
                builder.gap();
            }
        }
        (self.row, builder.origin) = (row, Some(cell.row + 1));
        builder.row()?.move_to(cell.column);
        builder.row()?.is_header = self.header_rows.contains(&cell.row);
        match cell.value {
            _ if code.replace('"', "") == ";;;" => builder.leave_out(Unseen::Text),
            CellValue::Text(text) => font.show(text, builder)?,
            CellValue::Shared(index) => font.show(
                self.texts.get(index).ok_or_else(|| damaged("a text is missing"))?,
                builder,
            )?,
            CellValue::Number(number) => {
                let (text, has_name) = number::shown(number, code, self.counts_from_1904);
                if has_name && !std::mem::replace(&mut self.has_english_names, true) {
                    notes.about_file(
                        "dates have their English names; for others, type them as text",
                    );
                }
                font.show(&text, builder)?;
            }
            CellValue::Bool(value) => font.show(if value { "TRUE" } else { "FALSE" }, builder)?,
            CellValue::Error(error) => {
                let (row, error) = (cell.row + 1, text::shorten(error, 20));
                notes.about_file(format_args!("row {row} has {error}, which is left out"));
            }
        }
        Ok(())
    }
}
