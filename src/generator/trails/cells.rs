//! Sets of cells, as the bits of a few numbers. A board is small enough for that.

use std::array;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

/// A cell's index in reading order.
pub type TrailCell = usize;

/// The cells of the largest board that words are laid on.
pub const MOST_CELLS: usize = 256;
const PARTS: usize = MOST_CELLS / 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellMask([u64; PARTS]);

impl CellMask {
    pub const NONE: Self = Self([0; PARTS]);

    pub fn one(cell: TrailCell) -> Self {
        Self(array::from_fn(|part| u64::from(part == cell / 64) << (cell % 64)))
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn has(self, cell: TrailCell) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    pub fn toggle(&mut self, cell: TrailCell) {
        self.0[cell / 64] ^= 1 << (cell % 64);
    }

    pub fn len(self) -> usize {
        self.0.into_iter().filter(|&bits| bits != 0).map(|bits| bits.count_ones() as usize).sum()
    }

    pub fn iter(mut self) -> impl Iterator<Item = TrailCell> {
        std::iter::from_fn(move || self.pop())
    }

    /// Takes out the first cell.
    pub fn pop(&mut self) -> Option<TrailCell> {
        let (part, bits) = self.0.iter_mut().enumerate().find(|(_, bits)| **bits != 0)?;
        let first = 64 * part + bits.trailing_zeros() as TrailCell;
        *bits &= *bits - 1;
        Some(first)
    }

    fn with(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|part| join(self.0[part], other.0[part])))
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
        self.with(other, |a, b| a & b)
    }
}

impl BitOr for CellMask {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.with(other, |a, b| a | b)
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
        self.with(other, |a, b| a & !b)
    }
}

impl SubAssign for CellMask {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
