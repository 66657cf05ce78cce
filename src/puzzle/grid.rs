//! The letters of a puzzle.

use std::{fmt, sync::Arc};

use super::{Place, Position, Size};
use crate::limits::{self, OverLimit};
use crate::words::{Alphabet, Code, Letter, text};

/// A rectangle of cells. Each holds a letter, unless it is outside the puzzle's shape.
///
/// It is shown as rows of letters split by spaces, with `.` for a cell outside the shape.
#[derive(Clone)]
pub struct Grid {
    size: Size,
    alphabet: Arc<Alphabet>,
    /// In reading order. A code that the alphabet lacks is a cell outside the shape.
    codes: Vec<Code>,
}

impl Grid {
    pub(crate) fn from_codes(size: Size, alphabet: Arc<Alphabet>, codes: Vec<Code>) -> Self {
        debug_assert_eq!(codes.len(), size.area());
        Self { size, alphabet, codes }
    }

    /// The same letters, in other cells.
    pub(crate) fn with_codes(&self, codes: Vec<Code>) -> Self {
        Self::from_codes(self.size, self.alphabet.clone(), codes)
    }

    /// The same, turned a quarter clockwise.
    pub(crate) fn turned(&self) -> Self {
        let (size, mut codes) = (Size::new(self.size.height, self.size.width), self.codes.clone());
        for (at, &code) in self.size.positions().zip(&self.codes) {
            codes[size.index(self.size.turned(at))] = code;
        }
        Self::from_codes(size, self.alphabet.clone(), codes)
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.size.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.size.height
    }

    /// The letter in a cell, or `None` outside the grid or its shape.
    pub fn letter(&self, position: Position) -> Option<&Letter> {
        if !self.size.contains(position) {
            return None;
        }
        self.alphabet.letter(self.codes[self.size.index(position)])
    }

    /// The rows from the top, each with its cells from the left.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Option<&Letter>>> {
        let rows = self.codes.chunks(self.size.width);
        rows.map(|row| row.iter().map(|&code| self.alphabet.letter(code)))
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    pub(super) fn codes(&self) -> &[Code] {
        &self.codes
    }

    pub(crate) fn read(&self, place: Place) -> impl Iterator<Item = Option<&Letter>> {
        place.positions().map(|position| self.letter(position))
    }

    /// The letters in these cells, unless one of them has none.
    pub(crate) fn spell(&self, cells: &[Position]) -> Option<Vec<Letter>> {
        cells.iter().map(|&cell| self.letter(cell).cloned()).collect()
    }

    /// The terminal columns that the widest letter takes.
    pub(crate) fn letter_width(&self) -> usize {
        self.alphabet.letters().iter().map(Letter::width).max().unwrap_or(1)
    }

    pub(crate) fn unaccented(&self) -> Self {
        let (alphabet, bare) = self.alphabet.unaccented();
        let recode = |&code: &Code| bare.get(usize::from(code)).copied().unwrap_or(Code::MAX);
        Self::from_codes(self.size, alphabet.into(), self.codes.iter().map(recode).collect())
    }
}

/// Grids are equal if their cells are, however their letters are numbered.
impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.rows().flatten().eq(other.rows().flatten())
    }
}

impl Eq for Grid {}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.letter_width();
        for row in self.rows() {
            let mut gap = 0;
            for cell in row {
                (0..gap).try_for_each(|_| f.write_str(" "))?;
                f.write_str(cell.map_or(".", Letter::as_str))?;
                gap = 1 + width - cell.map_or(1, Letter::width);
            }
            f.write_str("\n")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

/// Builds a grid row by row, within the limits.
#[derive(Debug, Default)]
pub struct GridBuilder {
    width: usize,
    alphabet: Alphabet,
    codes: Vec<Code>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    #[error("the row has {}, but the rows above it have {expected}", text::counted(*.found, "cell"))]
    Ragged { found: usize, expected: usize },
    #[error("the grid has no letters")]
    Empty,
    #[error("the grid is {0}")]
    TooLarge(#[from] OverLimit),
}

impl GridBuilder {
    /// Adds a row below the others. `None` is a cell outside the shape.
    pub fn push_row(&mut self, cells: &[Option<Letter>]) -> Result<(), GridError> {
        if self.codes.is_empty() {
            self.width = cells.len();
        } else if cells.len() != self.width {
            return Err(GridError::Ragged { found: cells.len(), expected: self.width });
        }
        limits::GRID_CELLS.check(self.codes.len() + cells.len())?;
        for cell in cells {
            let code =
                cell.as_ref().map_or(Ok(Code::MAX), |letter| self.alphabet.intern(letter))?;
            self.codes.push(code);
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Grid, GridError> {
        if self.alphabet.len() == 0 {
            return Err(GridError::Empty);
        }
        let size = Size::new(self.width, self.codes.len() / self.width);
        Ok(Grid::from_codes(size, self.alphabet.into(), self.codes))
    }
}
