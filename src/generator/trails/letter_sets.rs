//! Summaries of letters, by which one test of bits rules out nearly every word.

use crate::words::Code;

/// Two sets of letters, in 32 bits each. Letters may share a bit, so a summary can only rule out.
#[derive(Clone, Copy, Debug, Default)]
pub struct LetterSets(u64);

impl LetterSets {
    /// The letters that there are, and those of which there are several.
    pub fn of_stock<'a>(letters: impl IntoIterator<Item = &'a Code>) -> Self {
        let add = |bits: u64, &letter| bits | first(letter) | (bits & first(letter)) << 32;
        Self(letters.into_iter().fold(0, add))
    }

    /// The letters one step from a place, and those two steps from it.
    pub fn of_surroundings(
        one_step: impl Iterator<Item = Code>,
        two_steps: impl Iterator<Item = Code>,
    ) -> Self {
        let bits = one_step.map(first).chain(two_steps.map(|letter| first(letter) << 32));
        Self(bits.fold(0, |all, bit| all | bit))
    }

    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }
}

fn first(letter: Code) -> u64 {
    1 << (letter % 32)
}
