//! The empty grid as the search sees it: one long row of cells, with walls all round.
//!
//! A line in any direction is then a start and a fixed step, and needs no check for the edge,
//! because it meets a wall first.

use std::ops::Range;

use super::cell_set::{Cell, CellSet};
use super::mix::PerAxis;
use crate::puzzle::{Axis, Direction, Place, Position, Shape, Size};
use crate::words::Code;

pub const WALL: Code = Code::MAX;
pub const EMPTY: Code = Code::MAX - 1;
/// The walls that end the row, so that this many cells can be read from any cell of the grid.
pub const SPARE_CELLS: usize = 32;

pub fn is_letter(code: Code) -> bool {
    code < EMPTY
}

#[derive(Debug)]
pub struct Frame {
    pub size: Size,
    /// [`EMPTY`] in the shape, and [`WALL`] elsewhere.
    pub blank: Vec<Code>,
    pub inside: CellSet,
    /// How many cells are in the shape.
    pub cells: usize,
    longest_lines: PerAxis,
}

/// Where a word lies in a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// The cell that comes first in reading order, whichever end of the word it holds.
    pub first: Cell,
    pub step: usize,
    pub len: usize,
    pub direction: Direction,
}

impl Slot {
    pub fn last(self) -> Cell {
        self.first + (self.len - 1) * self.step
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.len).map(move |index| self.first + index * self.step)
    }

    /// Whether the word's last letter is in the slot's first cell.
    pub fn is_backwards(self) -> bool {
        matches!(self.direction, Direction::NE | Direction::W | Direction::N | Direction::NW)
    }

    /// Whether a run that shares a cell with this slot lies wholly inside it.
    pub fn contains(self, first: Cell, last: Cell, step: usize) -> bool {
        step == self.step && self.first <= first && last <= self.last()
    }
}

impl Frame {
    pub fn new(size: Size, shape: Option<&Shape>) -> Self {
        // One column of walls serves both sides. There is a row of them above, and three below,
        // since words are looked up by four cells at a time.
        let stride = size.width + 1;
        let mut blank = vec![WALL; (size.height + 4) * stride + SPARE_CELLS];
        for row in blank.chunks_mut(stride).skip(1).take(size.height) {
            row[1..].fill(EMPTY);
        }
        for (index, is_in) in shape.into_iter().flat_map(|shape| shape.cells(size)).enumerate() {
            if !is_in {
                blank[(index / size.width + 1) * stride + index % size.width + 1] = WALL;
            }
        }
        let inside = CellSet::of(&blank, EMPTY);
        let diagonal = size.shorter_side();
        let longest_lines = [size.width, size.height, diagonal, diagonal];
        let mut frame = Self { size, blank, cells: inside.len(), inside, longest_lines };
        if shape.is_some() {
            frame.longest_lines = Axis::ALL.map(|axis| frame.measure_longest_line(axis));
        }
        frame
    }

    fn measure_longest_line(&self, axis: Axis) -> usize {
        let mut runs = vec![0; self.blank.len()];
        self.inside.iter().for_each(|cell| runs[cell] = runs[cell - self.step(axis)] + 1);
        runs.into_iter().max().unwrap_or(0)
    }

    /// The cells from the first row's first to the last row's last, with the walls between rows.
    pub fn span(&self) -> Range<Cell> {
        let stride = self.size.width + 1;
        stride + 1..(self.size.height + 1) * stride
    }

    pub fn row_of(&self, cell: Cell) -> usize {
        cell / (self.size.width + 1) - 1
    }

    /// The longest word that fits along any of these axes.
    pub fn longest_line(&self, axes: impl Iterator<Item = Axis>) -> usize {
        axes.map(|axis| self.longest_lines[axis as usize]).max().unwrap_or(0)
    }

    /// How many slots a word has in one direction of each axis, unless the shape takes some away.
    pub fn slots_at_most(&self, len: usize) -> PerAxis {
        let Size { width, height } = self.size;
        let [cols, rows] = [width, height].map(|side| (side + 1).saturating_sub(len));
        [cols * height, width * rows, cols * rows, cols * rows]
    }

    /// The distance between neighbouring cells on an axis.
    pub fn step(&self, axis: Axis) -> usize {
        let stride = self.size.width + 1;
        [1, stride, stride + 1, stride - 1][axis as usize]
    }

    pub fn steps(&self) -> [usize; 4] {
        Axis::ALL.map(|axis| self.step(axis))
    }

    pub fn slot(&self, first: Cell, direction: Direction, len: usize) -> Slot {
        Slot { first, step: self.step(direction.axis()), len, direction }
    }

    pub fn place(&self, slot: Slot) -> Option<Place> {
        let stride = self.size.width + 1;
        let start = if slot.is_backwards() { slot.last() } else { slot.first };
        let start = Position::new(self.row_of(start), start % stride - 1);
        Place::new(start, slot.direction, slot.len, self.size)
    }

    /// The cells without the walls round them, in reading order.
    pub fn crop(&self, cells: &[Code]) -> Vec<Code> {
        let rows = cells.chunks(self.size.width + 1).skip(1).take(self.size.height);
        let mut cropped = Vec::with_capacity(self.size.area());
        rows.for_each(|row| cropped.extend_from_slice(&row[1..]));
        cropped
    }
}
