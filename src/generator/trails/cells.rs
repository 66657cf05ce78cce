//! Sets of cells, in one number. A board is small enough for that.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

/// A cell's index in reading order.
pub type TrailCell = usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellMask(u128);

impl CellMask {
    pub const NONE: Self = Self(0);

    pub fn one(cell: TrailCell) -> Self {
        Self(1 << cell)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(mut self) -> impl Iterator<Item = TrailCell> {
        std::iter::from_fn(move || self.pop())
    }

    /// Takes out the first cell.
    pub fn pop(&mut self) -> Option<TrailCell> {
        if self.is_empty() {
            return None;
        }
        let first = self.0.trailing_zeros() as TrailCell;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl FromIterator<TrailCell> for CellMask {
    fn from_iter<I: IntoIterator<Item = TrailCell>>(cells: I) -> Self {
        cells.into_iter().map(Self::one).fold(Self::NONE, Self::bitor)
    }
}

impl BitAnd for CellMask {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for CellMask {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for CellMask {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for CellMask {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl SubAssign for CellMask {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
