//! Where a cell is in a grid.

use super::Direction;

/// A cell's row and column, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    /// Rows count downwards.
    pub row: usize,
    /// Columns count to the right.
    pub col: usize,
}

impl Position {
    pub(crate) const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The way to `other`, if that is one of the eight neighbours.
    pub(crate) fn step_to(self, other: Self) -> Option<Direction> {
        let down = other.row.checked_signed_diff(self.row)?;
        let right = other.col.checked_signed_diff(self.col)?;
        Direction::from_step((down, right))
    }
}
