//! Which boards there are, and which numbers of cells some words can fill.

use std::cmp::Reverse;

use super::cells::MOST_CELLS;
use crate::generator::Difficulty;
use crate::limits::TRAILS_CELLS;
use crate::puzzle::Size;

/// On a narrower board, words have no room to bend.
pub const LEAST_SIDE: usize = 3;

/// A higher board is laid on its side, which suits a screen better.
const HIGHEST_UPRIGHT: usize = 9;

/// A board with an uneven edge is never wider than this.
const WIDEST: usize = 30;

pub fn of_level(level: Difficulty) -> Size {
    match level {
        Difficulty::Easy => Size::new(6, 8),
        Difficulty::Normal => Size::new(7, 8),
        Difficulty::Hard => Size::new(7, 9),
        Difficulty::Expert => Size::new(8, 9),
    }
}

/// The squarest board of just `cells` cells, if a word of `longest` letters can cross it and it
/// is at most three times as long as it is wide.
pub fn with_cells(cells: usize, longest: usize) -> Option<Size> {
    TRAILS_CELLS.check(cells).ok()?;
    let short = (LEAST_SIDE..=longest.min(cells.isqrt())).rfind(|&it| cells.is_multiple_of(it))?;
    let long = cells / short;
    let size = if long > HIGHEST_UPRIGHT { Size::new(long, short) } else { Size::new(short, long) };
    (long <= 3 * short).then_some(size)
}

/// Where to pack so many letters into a board with an uneven edge. It is about twice as wide as they
/// need, and a word of `longest` letters can cross it. There is none unless a fifth would be spare.
pub fn room_for(letters: usize, longest: usize) -> Option<Size> {
    let height = letters.isqrt().min(longest).max(2);
    let width = (2 * letters / height + 2).min(WIDEST).min(MOST_CELLS / height);
    (5 * letters <= 4 * width * height).then_some(Size::new(width, height))
}

/// `largest`, and then the upright boards that fit inside it, from the one with most cells.
pub fn within(largest: Size) -> Vec<Size> {
    let heights = |width: usize| width..=largest.height.min(2 * width);
    let mut sizes: Vec<Size> = (LEAST_SIDE..=largest.width)
        .flat_map(|width| heights(width).map(move |height| Size::new(width, height)))
        .collect();
    sizes.sort_by_key(|size| (Reverse(size.area()), size.height));
    sizes
}

/// The totals, up to the cells of the largest board, that some of a set of words add up to.
#[derive(Clone, Copy)]
pub struct Totals(u128);

impl Totals {
    pub const OF_NOTHING: Self = Self(1);

    pub fn of(lengths: impl IntoIterator<Item = usize>) -> Self {
        lengths.into_iter().fold(Self::OF_NOTHING, Self::with)
    }

    pub fn with(self, length: usize) -> Self {
        Self(self.0 | self.0.unbounded_shl(length as u32))
    }

    pub fn has(self, total: usize) -> bool {
        self.0.unbounded_shr(total as u32) & 1 == 1
    }
}
