//! Which blemishes may stay between words. Each gives way by itself, once it has been in the way
//! often enough, so the rest are still kept out.

use std::collections::BTreeMap;

use super::forbidden::{Blemish, Offence, Reading};

/// A word of four letters or more is noticed sooner, so it gets this many times the patience.
const FOR_A_LONGER_WORD: usize = 10;

pub struct Tolerance {
    /// How many slots a blemish may cost the words.
    patience: usize,
    slots_lost: BTreeMap<Blemish, usize>,
}

impl Tolerance {
    pub fn new(patience: usize) -> Self {
        Self { patience, slots_lost: BTreeMap::new() }
    }

    /// Whether a stray is worth moving a word for.
    pub fn minds(&self, stray: Reading) -> bool {
        let Offence::Blemish(blemish) = stray.offence else { return true };
        let times = if stray.len > 3 { FOR_A_LONGER_WORD } else { 1 };
        self.slots_lost.get(&blemish).is_none_or(|&lost| lost / times < self.patience)
    }

    /// Notes that a word could not have a slot because of this stray.
    pub fn lose_slot_to(&mut self, stray: Reading) {
        if let Offence::Blemish(blemish) = stray.offence {
            *self.slots_lost.entry(blemish).or_default() += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_blemish_that_was_in_the_way_gives_way() {
        let reading = |len, offence| Reading { first: 0, step: 1, len, offence };
        let mild = |len, number| reading(len, Offence::Blemish(Blemish::MildWord(number)));
        let strays = [mild(3, 1), mild(4, 2), reading(3, Offence::Blocked)];
        let mut tolerance = Tolerance::new(3);
        for lost in 1..=30 {
            strays.into_iter().for_each(|stray| tolerance.lose_slot_to(stray));
            assert_eq!(strays.map(|stray| tolerance.minds(stray)), [lost < 3, lost < 30, true]);
        }
        assert!(tolerance.minds(mild(3, 3)));
    }
}
