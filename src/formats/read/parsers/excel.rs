//! Excel's workbooks, new and old. A formula is read as the value that was saved with it.

use std::io::Cursor;

use calamine::{Data, Reader, Sheet, SheetType, SheetVisible};
use calamine::{Xls, XlsError, XlsOptions, Xlsx};

use super::builder::Builder;
use super::{Document, Fault, Notes, damaged, locked};
use crate::formats::read::{document::Level, report::quoted};
use crate::limits::documents::{SHEETS, XLS_CELLS};
use crate::panics;

pub fn xlsx(bytes: &[u8], notes: &mut Notes) -> Result<Document, Fault> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = Sheets::default();
    for name in visible(book.sheets_metadata(), notes)? {
        sheets.start(&name)?;
        // Cell by cell, as a whole sheet would take memory for every empty one.
        let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let value = Data::from(cell.get_value().clone());
            if value != Data::Empty {
                sheets.put(row as usize, column as usize, &value, notes)?;
            }
        }
    }
    sheets.builder.finish()
}

pub fn xls(bytes: &[u8], notes: &mut Notes) -> Result<Document, Fault> {
    let mut options = XlsOptions::default();
    options.max_cells = XLS_CELLS.max;
    let fault = |error| match error {
        XlsError::Password => locked(),
        XlsError::CellLimitExceeded { .. } => XLS_CELLS.refusal().into(),
        other => damaged(other),
    };
    // The parser panics on some records that are cut short.
    let opened = panics::caught(|| Xls::new_with_options(Cursor::new(bytes), options));
    let mut book = opened.ok_or_else(|| damaged("a record is cut short"))?.map_err(fault)?;
    let mut sheets = Sheets::default();
    for name in visible(book.sheets_metadata(), notes)? {
        sheets.start(&name)?;
        let cells = book.worksheet_range(&name).map_err(fault)?;
        let (top, left) = cells.start().unwrap_or_default();
        for (row, column, value) in cells.used_cells() {
            sheets.put(top as usize + row, left as usize + column, value, notes)?;
        }
    }
    sheets.builder.finish()
}

fn visible(sheets: &[Sheet], notes: &mut Notes) -> Result<Vec<String>, Fault> {
    SHEETS.check(sheets.len())?;
    let with_cells = sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let (shown, hidden): (Vec<_>, _) =
        with_cells.partition(|it| it.visible == SheetVisible::Visible);
    hidden.iter().for_each(|sheet| note_hidden(&sheet.name, notes));
    Ok(shown.into_iter().map(|sheet| sheet.name.clone()).collect())
}

pub fn note_hidden(sheet: &str, notes: &mut Notes) {
    notes.about_file(format_args!("the sheet {} is hidden, and was not read", quoted(sheet)));
}

/// Takes cells in reading order.
#[derive(Default)]
struct Sheets {
    builder: Builder,
    row: usize,
}

impl Sheets {
    fn start(&mut self, name: &str) -> Result<(), Fault> {
        self.builder.heading(Level::Sheet, name)
    }

    fn put(
        &mut self,
        row: usize,
        column: usize,
        value: &Data,
        notes: &mut Notes,
    ) -> Result<(), Fault> {
        if row != self.row {
            self.builder.end_row(1)?;
            if row > self.row + 1 {
                self.builder.gap();
            }
        }
        (self.row, self.builder.origin) = (row, Some(row + 1));
        self.builder.row()?.move_to(column);
        match value {
            Data::Error(error) => {
                notes.about_file(format_args!("row {} has {error}, which is left out", row + 1));
                Ok(())
            }
            Data::Bool(value) => self.builder.text(if *value { "TRUE" } else { "FALSE" }),
            Data::DateTime(date) if date.is_datetime() => {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                self.builder.text(&format!("{year}-{month:02}-{day:02}"))
            }
            other => self.builder.text(&other.to_string()),
        }
    }
}
