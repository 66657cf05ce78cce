//! From the lines of a grid to its cells: leaves out row numbers and padding, keeps the gaps of a
//! shape, and refuses ragged rows.

use std::collections::HashMap;

use unicode_width::UnicodeWidthStr;

use super::PageLine;
use super::row::{self, RowStyle};
use crate::formats::read::{Fault, offset_in, report::quoted};
use crate::limits;
use crate::puzzle::{Grid, GridBuilder, GridError};
use crate::words::{Letter, Spelling, text};

/// Builds a grid from the text of its cells.
pub struct RowReader<'a> {
    spelling: &'a Spelling,
    /// Casing and composing are slow, and a grid has few different letters.
    known: HashMap<String, Letter>,
    row: Vec<Option<Letter>>,
    grid: GridBuilder,
}

impl<'a> RowReader<'a> {
    pub fn new(spelling: &'a Spelling) -> Self {
        Self { spelling, known: HashMap::new(), row: Vec::new(), grid: GridBuilder::default() }
    }

    /// Adds a cell to the current row, or says why it cannot be one.
    pub fn push(&mut self, field: &str) -> Result<(), String> {
        let within = limits::GRID_CELLS.check(self.row.len() + 1);
        within.map_err(|limit| GridError::TooLarge(limit).to_string())?;
        // An ASCII letter is quicker to make than to look up.
        let ascii = if field.len() == 1 { self.spelling.cell(field) } else { None };
        let cell = match ascii.or_else(|| self.known.get(field).cloned()) {
            Some(letter) => Some(letter),
            None if row::is_gap(field) => None,
            None => {
                let letter = self.spelling.cell(field).ok_or_else(|| not_a_letter(field))?;
                self.known.insert(field.to_owned(), letter.clone());
                Some(letter)
            }
        };
        self.row.push(cell);
        Ok(())
    }

    pub fn end_row(&mut self) -> Result<(), GridError> {
        let pushed = self.grid.push_row(&self.row);
        self.row.clear();
        pushed
    }

    pub fn finish(self) -> Result<Grid, Fault> {
        self.grid.finish().map_err(Fault::new)
    }
}

pub fn not_a_letter(field: &str) -> String {
    format!("{} is not one letter; a cell holds a letter, a digit, or . for a gap", quoted(field))
}

pub fn ragged(line: &PageLine, found: usize, expected: usize, advice: &str) -> Fault {
    let found = text::counted(found, "cell");
    Fault::at(line.number, format!("the row has {found}, but the others have {expected}; {advice}"))
}

pub fn grid(lines: &[PageLine], has_ruler: bool, spelling: &Spelling) -> Result<Grid, Fault> {
    let style = lines.iter().find_map(|line| line.row).map_or(RowStyle::Spaced, |row| row.style);
    let mut layout = RowLayout { lines, style, numbered: false, pitch: None };
    layout.numbered = layout.has_row_numbers(has_ruler);
    let mut extents = layout.extents();
    if let Some(pitch) = layout.pitch_of_drawing(&extents) {
        layout.pitch = Some(pitch);
        extents = layout.extents();
    }
    let first = extents.iter().map(|extent| extent.first).min().unwrap_or(0);
    let end = extents.iter().map(|extent| extent.end).max().unwrap_or(0);
    let area = end.saturating_sub(first).saturating_mul(lines.len());
    layout.check_even(&extents, first)?;
    limits::GRID_CELLS.check(area).map_err(|limit| Fault::new(GridError::TooLarge(limit)))?;

    let mut rows = RowReader::new(spelling);
    for line in lines {
        let mut cells = layout.cells(line).peekable();
        for column in first..end {
            let field = cells.next_if(|cell| cell.0 == column).map_or("", |cell| cell.1);
            rows.push(field).map_err(|cause| Fault::at(line.number, cause))?;
        }
        rows.end_row().map_err(|error| Fault::at(line.number, error))?;
    }
    rows.finish()
}

struct RowLayout<'a> {
    lines: &'a [PageLine<'a>],
    /// The style of the first row, which a damaged one is taken to have too.
    style: RowStyle,
    numbered: bool,
    /// In a shape drawn with spaces, how many screen columns one cell takes.
    pitch: Option<usize>,
}

/// The columns that a row's cells are in.
#[derive(Clone, Copy)]
struct Extent {
    first: usize,
    end: usize,
    cells: usize,
}

impl RowLayout<'_> {
    fn style_of(&self, line: &PageLine) -> RowStyle {
        line.row.map_or(self.style, |row| row.style)
    }

    /// The fields that are not empty, each with its column.
    fn cells<'l>(&self, line: &PageLine<'l>) -> impl Iterator<Item = (usize, &'l str)> {
        let (text, pitch) = (line.text, self.pitch);
        let fields = self.style_of(line).fields(text).enumerate();
        let (mut passed, mut screen_column) = (0, 0);
        let filled = fields.filter(|(_, field)| !field.is_empty()).skip(self.numbered.into());
        filled.map(move |(index, field)| {
            let Some(pitch) = pitch else { return (index, field) };
            let offset = offset_in(text, field);
            screen_column += text[passed..offset].width().max(usize::from(offset > passed));
            passed = offset;
            (screen_column / pitch, field)
        })
    }

    fn extents(&self) -> Vec<Extent> {
        let empty = Extent { first: usize::MAX, end: 0, cells: 0 };
        let widen = |extent: Extent, (column, _): (usize, &str)| Extent {
            first: extent.first.min(column),
            end: column + 1,
            cells: extent.cells + 1,
        };
        self.lines.iter().map(|line| self.cells(line).fold(empty, widen)).collect()
    }

    /// A first column that counts up could be part of a grid of digits, so it takes more: column
    /// numbers above, or no digit anywhere else.
    fn has_row_numbers(&self, has_ruler: bool) -> bool {
        let number = |line| row::row_number(self.cells(line).next()?.1);
        let Some(start @ (0 | 1)) = self.lines.first().and_then(number) else { return false };
        let has_only_letters = |line| {
            let mut cells = self.cells(line).skip(1).peekable();
            cells.peek().is_some() && cells.all(|(_, cell)| row::row_number(cell).is_none())
        };
        (start..).zip(self.lines).all(|(due, line)| number(line) == Some(due))
            && (has_ruler || self.lines.len() > 2 && self.lines.iter().all(has_only_letters))
    }

    /// The step at which the letters stand, if spaces draw a shape and they all keep to it.
    fn pitch_of_drawing(&self, extents: &[Extent]) -> Option<usize> {
        let is_uneven = extents.windows(2).any(|pair| pair[0].cells != pair[1].cells);
        if !(self.style == RowStyle::Drawn || self.style == RowStyle::Spaced && is_uneven) {
            return None;
        }
        let on_screen = &RowLayout { pitch: Some(1), ..*self };
        let columns = |line| on_screen.cells(line).map(|(column, _)| column);
        let steps =
            |line| columns(line).zip(columns(line).skip(1)).map(|(left, right)| right - left);
        let pitch = self.lines.iter().flat_map(steps).min()?.max(1);
        let mut phases = self.lines.iter().flat_map(columns).map(|column| column % pitch);
        let phase = phases.next()?;
        let is_wide_enough = pitch > 1 || self.style == RowStyle::Drawn;
        (is_wide_enough && phases.all(|other| other == phase)).then_some(pitch)
    }

    /// Rows may differ in length only in a shape, or where empty fields make up the difference.
    fn check_even(&self, extents: &[Extent], first: usize) -> Result<(), Fault> {
        let shaped = extents.iter().filter(|extent| extent.end > first + extent.cells);
        let is_padded = matches!(self.style, RowStyle::Delimited(_))
            && self.lines.windows(2).all(|pair| pair[0].row == pair[1].row);
        let is_one_style = self.lines.iter().all(|line| self.style_of(line) == self.style);
        if is_padded || is_one_style && shaped.count() > 1 {
            return Ok(());
        }
        let mut ends: Vec<usize> = extents.iter().map(|extent| extent.end).collect();
        let middle = ends.len() / 2;
        let usual = *ends.select_nth_unstable(middle).1;
        let Some((line, odd)) = self.lines.iter().zip(extents).find(|(_, row)| row.end != usual)
        else {
            return Ok(());
        };
        Err(match self.cells(line).find(|(_, field)| !row::is_cell(field)) {
            Some((_, field)) => Fault::at(line.number, not_a_letter(field)),
            None => {
                let advice = "mend it, or write . for each gap of a shape";
                ragged(line, odd.end.saturating_sub(first), usual.saturating_sub(first), advice)
            }
        })
    }
}
