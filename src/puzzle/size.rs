//! The width and height of a grid.

use std::fmt;

use super::Position;

/// How many columns and rows a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    pub const fn square(side: usize) -> Self {
        Self::new(side, side)
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    pub fn longer_side(self) -> usize {
        self.width.max(self.height)
    }

    pub fn shorter_side(self) -> usize {
        self.width.min(self.height)
    }

    pub fn contains(self, position: Position) -> bool {
        position.row < self.height && position.col < self.width
    }

    /// Where a position comes in reading order.
    pub fn index(self, position: Position) -> usize {
        position.row * self.width + position.col
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Position { row, col }))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}
