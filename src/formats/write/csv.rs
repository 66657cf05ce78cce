//! A puzzle as a spreadsheet: the title, a cell for each letter, then the words and their clues.

use std::{borrow::Cow, iter};

use crate::puzzle::{Grid, Position, Puzzle};
use crate::words::Letter;

/// Stands above the words.
const HEADER: [&str; 2] = ["Word", "Clue"];

const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// Adds the puzzle to `out`. Every record has the same number of fields, as strict readers demand.
pub fn write_csv(puzzle: &Puzzle, out: &mut Vec<u8>) {
    let grid = puzzle.grid();
    let mut sheet = CsvWriter { out, width: grid.width().max(2) };
    if !puzzle.title().is_empty() {
        sheet.record(["Title:", puzzle.title()]);
        sheet.record([]);
    }
    let gap = if has_empty_line(grid) { "." } else { "" };
    for row in grid.rows() {
        sheet.record(row.map(|cell| cell.map_or(gap, Letter::as_str)));
    }
    sheet.record([]);
    sheet.record(HEADER);
    for word in puzzle.words() {
        sheet.record([
            &*puzzle.text_to_read_back(&word.entry, false),
            word.entry.clue().unwrap_or_default(),
        ]);
    }
}

/// Whether a row or a column has no letter. Left blank, it would be read back as padding.
fn has_empty_line(grid: &Grid) -> bool {
    let is_gap = |row, col| grid.letter(Position::new(row, col)).is_none();
    grid.rows().any(|mut row| row.all(|cell| cell.is_none()))
        || (0..grid.width()).any(|col| (0..grid.height()).all(|row| is_gap(row, col)))
}

struct CsvWriter<'a> {
    out: &'a mut Vec<u8>,
    width: usize,
}

impl CsvWriter<'_> {
    fn record<'f>(&mut self, fields: impl IntoIterator<Item = &'f str>) {
        for field in fields.into_iter().chain(iter::repeat("")).take(self.width) {
            self.out.extend_from_slice(escaped(field).as_bytes());
            self.out.push(b',');
        }
        self.out.pop();
        self.out.push(b'\n');
    }
}

/// Semicolons are quoted as well, since they split fields in much of the world. No field has a tab
/// or a line break.
fn escaped(field: &str) -> Cow<'_, str> {
    let mut field = if needs_guard(field) { format!("'{field}").into() } else { Cow::from(field) };
    if field.contains(';') {
        field = guarded_within(&field).into();
    }
    if field.contains([',', ';', '"']) || field.starts_with('#') {
        format!("\"{}\"", field.replace('"', "\"\"")).into()
    } else {
        field
    }
}

/// A spreadsheet that splits at semicolons overlooks quotes that follow a comma. So a word joiner
/// goes before what would then start a formula. It cannot be seen, and the readers drop it.
fn guarded_within(field: &str) -> String {
    let mut pieces = field.split(';');
    let mut guarded = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_formula = piece.trim_start_matches([' ', '"']).starts_with(FORMULA_STARTS);
        guarded.extend([if is_formula { ";\u{2060}" } else { ";" }, piece]);
    }
    guarded
}

/// Whether a spreadsheet would run the field as a formula. A field that only looks guarded is
/// guarded too, so that [`unguarded`] is exact.
fn needs_guard(field: &str) -> bool {
    field.trim_start_matches('\'').starts_with(FORMULA_STARTS)
}

/// The field without the apostrophe that kept it from being run as a formula.
pub fn unguarded(field: &str) -> &str {
    field.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(field)
}
