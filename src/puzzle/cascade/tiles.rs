//! The cells of a word whose letters may still have to fall into line.

use crate::puzzle::{Direction, Position, Size};

/// Two cells or more that can fall into a straight line: one in each of some neighbouring columns,
/// or all in one column and in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tiles {
    cells: Box<[Position]>,
    direction: Direction,
}

impl Tiles {
    /// The ways that a word of Cascade runs. Share codes store this order.
    pub const DIRECTIONS: [Direction; 4] = [Direction::E, Direction::S, Direction::W, Direction::N];

    /// `None` unless the cells are such, and inside a grid of this size.
    pub fn new(cells: Vec<Position>, size: Size) -> Option<Self> {
        let way = |&[from, to]: &[Position; 2]| match to.col.checked_signed_diff(from.col)? {
            1 => Some(Direction::E),
            -1 => Some(Direction::W),
            0 if to.row > from.row => Some(Direction::S),
            0 if to.row < from.row => Some(Direction::N),
            _ => None,
        };
        let direction = way(cells.first_chunk()?)?;
        let are_tiles = cells.iter().all(|&cell| size.contains(cell))
            && cells.array_windows().all(|pair| way(pair) == Some(direction));
        are_tiles.then(|| Self { cells: cells.into(), direction })
    }

    /// Every cell, from the first letter to the last.
    pub fn cells(&self) -> &[Position] {
        &self.cells
    }

    /// The way that the word runs once it has come together.
    pub fn direction(&self) -> Direction {
        self.direction
    }
}
