//! What each level asks of a board.

use crate::generator::Difficulty;
use crate::limits::CASCADE_SIDE;
use crate::puzzle::Size;

/// A hand is kept to this share of the cells. The rest is the room that it takes to stack it.
const FULL_PERCENT: usize = 78;

#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub words: usize,
    pub size: Size,
    /// How many words should be readable at a time.
    pub readable: usize,
    pub backwards_percent: u32,
}

impl Level {
    #[rustfmt::skip]
    pub fn of(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy   => Self { words: 6,  size: Size::new(8, 7),   readable: 3, backwards_percent: 0 },
            Difficulty::Normal => Self { words: 10, size: Size::new(10, 10), readable: 3, backwards_percent: 25 },
            Difficulty::Hard   => Self { words: 13, size: Size::new(11, 11), readable: 3, backwards_percent: 50 },
            Difficulty::Expert => Self { words: 16, size: Size::new(12, 12), readable: 2, backwards_percent: 50 },
        }
    }
}

/// How many letters suit a board.
pub fn letters_for(size: Size) -> usize {
    size.area() * FULL_PERCENT / 100
}

/// The least board from `size` up that suits some words. It grows wide before it grows high, as a
/// window is.
pub fn grown_for(mut size: Size, lengths: impl Iterator<Item = usize> + Clone) -> Size {
    let longest = lengths.clone().max().unwrap_or(0);
    if longest > size.longer_side() {
        size.width = longest;
    }
    let letters: usize = lengths.sum();
    while letters_for(size) < letters && size.shorter_side() < CASCADE_SIDE.max {
        size = larger(size);
    }
    size
}

/// One more column or row, within the limit.
pub fn larger(Size { width, height }: Size) -> Size {
    if width < (height + 3).min(CASCADE_SIDE.max) {
        Size::new(width + 1, height)
    } else {
        Size::new(width, (height + 1).min(CASCADE_SIDE.max))
    }
}
