//! The repair's memory of where each word has lately been, which keeps it from going in circles.

use super::frame::Slot;
use super::lexicon::WordId;

/// Wear halves in this many steps.
const HALF_LIFE: usize = 30;
const HASH_BITS: u32 = 11;

/// An extra cost for some pairs of a word and a slot. Pairs that share a hash share their wear,
/// which only adds a little noise.
pub struct Wear(Vec<WearMark>);

#[derive(Clone, Copy, Default)]
struct WearMark {
    cost: u16,
    /// The half-life in which it was made. It wraps round, long after the cost has faded.
    made: u16,
}

impl Wear {
    pub fn new() -> Self {
        Self(vec![WearMark::default(); 1 << HASH_BITS])
    }

    pub fn of(&self, word: WordId, slot: Slot, step: usize) -> u16 {
        let WearMark { cost, made } = self.0[index(word, slot)];
        cost.unbounded_shr(((step / HALF_LIFE) as u16).wrapping_sub(made).into())
    }

    pub fn add(&mut self, word: WordId, slot: Slot, step: usize, cost: u16) {
        let cost = self.of(word, slot, step).saturating_add(cost);
        self.0[index(word, slot)] = WearMark { cost, made: (step / HALF_LIFE) as u16 };
    }
}

fn index(word: WordId, slot: Slot) -> usize {
    let key = (word as u64) << 24 | (slot.first as u64) << 3 | slot.direction as u64;
    (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - HASH_BITS)) as usize
}
