//! Excel's workbooks, new ([`xlsx`]) and old ([`xls`]). A formula is read as its saved value.
//!
//! They are read here because libraries do not tell what is hidden, and copy a shared text for
//! each of its users before anything can be counted.

pub mod xls;
pub mod xlsx;

use std::collections::HashMap;

use jiff::{Span, civil};

use super::builder::{Builder, Unseen};
use super::cells::HiddenRanges;
use super::{Fault, Notes, damaged};
use crate::formats::read::document::Tier;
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

/// What a number format makes of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum NumberFormat {
    Plain,
    Date,
    Blank,
}

/// Takes the cells of each sheet in reading order.
#[derive(Default)]
struct Workbook {
    builder: Builder,
    texts: Vec<String>,
    /// The file's own number formats by their ids, and the id that each style has.
    formats: HashMap<usize, NumberFormat>,
    styles: Vec<usize>,
    counts_from_1904: bool,
    hidden_rows: HiddenRanges,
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
        self.builder.heading(Tier::Sheet, name)
    }

    fn put(&mut self, cell: &SheetCell, notes: &mut Notes) -> Result<(), Fault> {
        let format = self.format(cell.style);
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
        match cell.value {
            _ if format == NumberFormat::Blank => builder.leave_out(Unseen::Text),
            CellValue::Text(text) => builder.text(text)?,
            CellValue::Shared(index) => {
                builder.text(self.texts.get(index).ok_or_else(|| damaged("a text is missing"))?)?;
            }
            CellValue::Number(number) => match date(number, self.counts_from_1904) {
                Some(date) if format == NumberFormat::Date => builder.text(&date.to_string())?,
                _ => builder.text(&number.to_string())?,
            },
            CellValue::Bool(value) => builder.text(if value { "TRUE" } else { "FALSE" })?,
            CellValue::Error(error) => {
                let (row, error) = (cell.row + 1, text::shorten(error, 20));
                notes.about_file(format_args!("row {row} has {error}, which is left out"));
            }
        }
        Ok(())
    }

    fn format(&self, style: usize) -> NumberFormat {
        let id = self.styles.get(style).unwrap_or(&0);
        self.formats.get(id).copied().unwrap_or(match id {
            14..=17 | 22 | 27..=31 | 36 | 50..=58 => NumberFormat::Date,
            _ => NumberFormat::Plain,
        })
    }
}

impl NumberFormat {
    fn of(code: &str) -> Self {
        if code.replace('"', "") == ";;;" {
            return Self::Blank;
        }
        let mut signs = code.chars();
        while let Some(sign) = signs.next() {
            match sign.to_ascii_lowercase() {
                '"' => _ = signs.find(|&it| it == '"'),
                '[' => _ = signs.find(|&it| it == ']'),
                '\\' | '_' | '*' => _ = signs.next(),
                'd' | 'y' => return Self::Date,
                'm' if signs.as_str().starts_with(['m', 'M']) && !code.contains(':') => {
                    return Self::Date;
                }
                _ => {}
            }
        }
        Self::Plain
    }
}

fn date(days: f64, counts_from_1904: bool) -> Option<civil::Date> {
    let day_0 = match days {
        _ if counts_from_1904 => civil::date(1904, 1, 1),
        // Excel takes 1900 for a leap year.
        ..60.0 => civil::date(1899, 12, 31),
        _ => civil::date(1899, 12, 30),
    };
    day_0.checked_add(Span::new().try_days(days as i64).ok()?).ok()
}
