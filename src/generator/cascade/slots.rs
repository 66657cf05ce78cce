//! Where a word can be slid into a stack, and how good a board that makes.

use crate::puzzle::cascade::{Stack, Tile};
use crate::words::Code;

#[derive(Clone, Copy, Debug)]
pub struct Slot {
    /// The leftmost column that it takes.
    col: usize,
    /// How many tiles stay under it.
    level: usize,
    is_across: bool,
}

/// What would be best for the next word.
#[derive(Clone, Copy)]
pub struct Wish {
    pub readable: usize,
    pub is_across: bool,
    /// A column should be no higher, as a full one bars every later word that would run across it.
    pub height: usize,
}

/// Every slot where a word of `len` letters lies whole, with nothing lifted off the board.
pub fn all(stack: &Stack, len: usize) -> Vec<Slot> {
    let size = stack.size();
    let heights: Vec<usize> = (0..size.width).map(|col| stack.height_of(col)).collect();
    let mut slots = Vec::new();
    for (col, under) in heights.windows(len).enumerate() {
        if let Some(&lowest) = under.iter().min()
            && under.iter().all(|&height| height < size.height)
        {
            slots.extend((0..=lowest).map(|level| Slot { col, level, is_across: true }));
        }
    }
    for (col, &height) in heights.iter().enumerate().filter(|it| it.1 + len <= size.height) {
        slots.extend((0..=height).map(|level| Slot { col, level, is_across: false }));
    }
    slots
}

impl Slot {
    pub fn is_across(self) -> bool {
        self.is_across
    }

    /// Slides a word in, to be read rightwards or downwards unless it `is_reversed`.
    pub fn fill(self, stack: &mut Stack, word: usize, codes: &[Code], is_reversed: bool) {
        for step in 0..codes.len() {
            let nth = if is_reversed { codes.len() - 1 - step } else { step };
            let col = if self.is_across { self.col + step } else { self.col };
            stack.insert(col, self.level, Tile { word, nth, code: codes[nth] });
        }
    }

    /// How far a stack is from what was wished, now that a word of `len` letters is in this slot.
    pub fn cost(self, stack: &Stack, len: usize, wish: Wish) -> usize {
        const FOR_A_READABLE_WORD: usize = 40;
        const FOR_THE_OTHER_WAY: usize = 60;
        const FOR_NOTHING_TO_FALL: usize = 25;
        const FOR_A_TILE_TOO_HIGH: usize = 40;
        let heights = (0..stack.size().width).map(|col| stack.height_of(col));
        let too_high: usize = heights.map(|height| height.saturating_sub(wish.height)).sum();
        let (width, height) = if self.is_across { (len, 1) } else { (1, len) };
        let lifts =
            (self.col..self.col + width).any(|it| stack.height_of(it) > self.level + height);
        FOR_A_READABLE_WORD * stack.readable(stack.words()).len().abs_diff(wish.readable)
            + FOR_THE_OTHER_WAY * usize::from(self.is_across != wish.is_across)
            + FOR_NOTHING_TO_FALL * usize::from(!lifts)
            + FOR_A_TILE_TOO_HIGH * too_high
            + raggedness(stack)
    }
}

/// It is least for one mound, and most for towers that stand apart.
fn raggedness(stack: &Stack) -> usize {
    let (mut before, mut sum) = (0, 0);
    for height in (0..stack.size().width).map(|col| stack.height_of(col)).chain([0]) {
        let step = height.abs_diff(before);
        sum += step * step * if height == 0 || before == 0 { 3 } else { 4 };
        before = height;
    }
    sum / 8
}
