//! The records of an xls from Excel 5 or later, as Microsoft's MS-XLS lays them out.

use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, WINDOWS_1252};

use super::{CellValue, SheetCell, TextFormat, Unseen, Workbook};
use crate::formats::read::parsers::faults::{damaged, locked};
use crate::formats::read::parsers::{Document, Fault, Notes};
use crate::limits::DOCUMENT_CELLS;
use crate::limits::documents::{SHEETS, UNPACKED_BYTES};
use crate::panics;

const FORMULA: usize = 0x06;
const END: usize = 0x0A;
const DATE_1904: usize = 0x22;
const PASSWORD: usize = 0x2F;
const FONT: usize = 0x31;
const CONTINUE: u8 = 0x3C;
const CODE_PAGE: usize = 0x42;
const COLUMNS: usize = 0x7D;
const SHEET: usize = 0x85;
const SHORT_NUMBERS: usize = 0xBD;
const RICH_TEXT: usize = 0xD6;
const STYLE: usize = 0xE0;
const SHARED_TEXTS: usize = 0xFC;
const SHARED_TEXT: usize = 0xFD;
const NUMBER: usize = 0x203;
const TEXT: usize = 0x204;
const BOOL_OR_ERROR: usize = 0x205;
const FORMULA_TEXT: usize = 0x207;
const ROW: usize = 0x208;
const SHORT_NUMBER: usize = 0x27E;
const FORMAT: usize = 0x41E;
const BEGIN: usize = 0x809;

pub fn parse(bytes: &[u8], notes: &mut Notes) -> Result<Document, Fault> {
    let stream = panics::caught(|| stream(bytes)).and_then(Result::ok);
    let stream = stream.ok_or_else(|| damaged("it is cut short or garbled"))?;
    let mut records = RecordReader { data: &[], rest: &stream, code_page: None };
    let (mut book, mut sheets) = (Workbook::default(), Vec::new());
    loop {
        match records.next()? {
            BEGIN => records.code_page = (records.number(2)? == 0x500).then_some(WINDOWS_1252),
            CODE_PAGE if records.code_page.is_some() => {
                let stated = codepage::to_encoding(records.number(2)? as u16);
                records.code_page = stated.or(records.code_page);
            }
            PASSWORD => return Err(locked()),
            DATE_1904 => book.counts_from_1904 = records.number(2)? == 1,
            FORMAT => {
                let id = records.number(2)?;
                let code = records.text(if records.code_page.is_some() { 1 } else { 2 });
                book.codes.extend(code.map(|code| (id, code)));
            }
            FONT => {
                let [twips, flags, _, weight] = records.numbers([2; 4])?;
                let (is_bold, is_struck) = (Some(weight > 500), Some(flags & 8 != 0));
                book.fonts.push(TextFormat {
                    is_bold,
                    is_struck,
                    points: Some(twips as f32 / 20.0),
                    ..TextFormat::default()
                });
            }
            STYLE => {
                // No font has the number 4.
                let [font, id] = records.numbers([2, 2])?;
                book.styles.push((id, font - usize::from(font > 4)));
            }
            SHEET => {
                sheets.push((records.numbers([4, 1, 1])?, records.text(1)?));
                SHEETS.check(sheets.len())?;
            }
            SHARED_TEXTS => {
                records.numbers([4, 4])?;
                while records.has_more() {
                    book.share(records.text(2)?)?;
                }
            }
            END => break,
            _ => {}
        }
    }
    let mut read = 0;
    // Charts and macros are of other kinds than 0.
    for ([start, state, _], name) in sheets.into_iter().filter(|([.., kind], _)| *kind == 0) {
        if state & 3 != 0 {
            Unseen::sheet(&name, notes);
            continue;
        }
        records.rest = stream.get(start..).ok_or_else(cut_short)?;
        book.start_sheet(&name)?;
        for cell in cells(&mut records, &mut book)? {
            book.put(&cell, notes)?;
        }
        // Every sheet may point to the same records.
        read += stream.len() - start - records.rest.len();
        UNPACKED_BYTES.check(read)?;
    }
    book.builder.finish(notes)
}

fn stream(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let (mut file, mut stream) = (cfb::CompoundFile::open(Cursor::new(bytes))?, Vec::new());
    let part = file.open_stream("Workbook").or_else(|_| file.open_stream("Book"))?;
    part.take(bytes.len() as u64).read_to_end(&mut stream)?;
    Ok(stream)
}

/// The cells of a sheet in reading order. The workbook is told which rows and columns are hidden.
fn cells(
    records: &mut RecordReader,
    book: &mut Workbook,
) -> Result<Vec<SheetCell<'static>>, Fault> {
    let (mut cells, mut rows, mut columns) = (Vec::<SheetCell>::new(), Vec::new(), Vec::new());
    let mut depth = 0;
    loop {
        match records.next()? {
            BEGIN => depth += 1,
            END if depth <= 1 => break,
            END => depth -= 1,
            // A chart in the sheet has cells of its own.
            _ if depth > 1 => {}
            ROW => {
                let [row, _, height, _, flags] = records.numbers([2, 4, 2, 4, 1])?;
                if flags & 0x20 != 0 || flags & 0x40 != 0 && height == 0 {
                    rows.push(row..row + 1);
                }
            }
            COLUMNS => {
                let [first, last, width, _, flags] = records.numbers([2, 2, 2, 2, 1])?;
                if flags & 1 != 0 || width == 0 {
                    columns.push(first..last + 1);
                }
            }
            kind @ (SHORT_NUMBER | SHORT_NUMBERS) => {
                let [row, first] = records.numbers([2, 2])?;
                let count = if kind == SHORT_NUMBER { 1 } else { records.data.len() / 6 };
                for column in first..first + count {
                    let [style, bits] = records.numbers([2, 4])?;
                    cells.push(SheetCell { row, column, style, value: short_number(bits as u32) });
                }
            }
            kind @ (SHARED_TEXT | TEXT | RICH_TEXT | NUMBER | BOOL_OR_ERROR | FORMULA) => {
                let [row, column, style] = records.numbers([2, 2, 2])?;
                let value = match kind {
                    SHARED_TEXT => CellValue::Shared(records.number(4)?),
                    TEXT | RICH_TEXT => CellValue::Shared(book.share(records.text(2)?)?),
                    BOOL_OR_ERROR => match records.numbers([1, 1])? {
                        [value, 0] => CellValue::Bool(value != 0),
                        [code, _] => error(code),
                    },
                    _ => match records.numbers([1; 8])?.map(|byte| byte as u8) {
                        [1, _, value, .., 0xFF, 0xFF] => CellValue::Bool(value != 0),
                        [2, _, code, .., 0xFF, 0xFF] => error(code.into()),
                        [.., 0xFF, 0xFF] => CellValue::Text(""),
                        bytes => CellValue::Number(f64::from_le_bytes(bytes)),
                    },
                };
                cells.push(SheetCell { row, column, style, value });
            }
            FORMULA_TEXT if let Some(cell) = cells.last_mut() => {
                cell.value = CellValue::Shared(book.share(records.text(2)?)?);
            }
            _ => {}
        }
        DOCUMENT_CELLS.check(cells.len())?;
    }
    book.hidden_rows = rows.into_iter().collect();
    book.builder.hidden_columns = columns.into_iter().collect();
    // A cell that was written twice has its last value.
    cells.reverse();
    cells.sort_by_key(|cell| (cell.row, cell.column));
    cells.dedup_by_key(|cell| (cell.row, cell.column));
    Ok(cells)
}

fn error(code: usize) -> CellValue<'static> {
    CellValue::Error(match code {
        0x07 => "#DIV/0!",
        0x0F => "#VALUE!",
        0x17 => "#REF!",
        0x1D => "#NAME?",
        0x24 => "#NUM!",
        0x2A => "#N/A",
        _ => "an error",
    })
}

/// 30 bits of an integer or a float, then which it is, and whether it counts hundredths.
fn short_number(bits: u32) -> CellValue<'static> {
    let number = match bits & 2 {
        0 => f64::from_bits(u64::from(bits & !3) << 32),
        _ => f64::from(bits.cast_signed() >> 2),
    };
    CellValue::Number(if bits & 1 == 0 { number } else { number / 100.0 })
}

struct RecordReader<'a> {
    /// What is left of this record, and the records after it.
    data: &'a [u8],
    rest: &'a [u8],
    /// Texts had one before Excel 97.
    code_page: Option<&'static Encoding>,
}

impl RecordReader<'_> {
    /// Moves to the next record, and returns its kind.
    fn next(&mut self) -> Result<usize, Fault> {
        let head = self.rest.split_off(..4).ok_or_else(cut_short)?;
        self.data = self.rest.split_off(..little_endian(&head[2..])).ok_or_else(cut_short)?;
        Ok(little_endian(&head[..2]))
    }

    /// A long record goes on in those that follow it.
    fn has_more(&mut self) -> bool {
        while self.data.is_empty() && self.rest.starts_with(&[CONTINUE, 0]) && self.next().is_ok() {
        }
        !self.data.is_empty()
    }

    fn number(&mut self, bytes: usize) -> Result<usize, Fault> {
        self.has_more();
        self.data.split_off(..bytes).map(little_endian).ok_or_else(cut_short)
    }

    fn numbers<const N: usize>(&mut self, mut fields: [usize; N]) -> Result<[usize; N], Fault> {
        for field in &mut fields {
            *field = self.number(*field)?;
        }
        Ok(fields)
    }

    /// A text whose length stands before it, in this many bytes.
    fn text(&mut self, length_bytes: usize) -> Result<String, Fault> {
        let length = self.number(length_bytes)?;
        if let Some(encoding) = self.code_page {
            let bytes = self.data.split_off(..length).ok_or_else(cut_short)?;
            return Ok(encoding.decode_without_bom_handling(bytes).0.into_owned());
        }
        let flags = if length == 0 && self.data.is_empty() { 0 } else { self.number(1)? };
        let fonts = if flags & 8 == 0 { 0 } else { self.number(2)? };
        let reading = if flags & 4 == 0 { 0 } else { self.number(4)? };
        let (mut units, mut width) = (Vec::new(), 1 + (flags & 1));
        while units.len() < length {
            // Each record that a text goes on in says again how wide its characters are.
            if self.data.is_empty() {
                width = 1 + (self.number(1)? & 1);
            } else {
                units.push(self.number(width)? as u16);
            }
        }
        for _ in 0..reading.saturating_add(4 * fonts) {
            self.number(1)?;
        }
        Ok(String::from_utf16_lossy(&units))
    }
}

fn little_endian(bytes: &[u8]) -> usize {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte))
}

fn cut_short() -> Fault {
    damaged("a record is cut short")
}
