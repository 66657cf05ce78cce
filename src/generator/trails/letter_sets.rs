//! Summaries of letters, by which one test of bits rules out nearly every word.

use std::ops::BitOr;

use crate::words::Code;

/// Letters may share a bit, so a summary can only rule out.
#[derive(Clone, Copy, Debug, Default)]
pub struct LetterSet(u32);

/// Two sets, which are tested at once.
#[derive(Clone, Copy, Debug, Default)]
pub struct LetterSets(u64);

impl LetterSet {
    pub fn of<'a>(letters: impl IntoIterator<Item = &'a Code>) -> Self {
        letters.into_iter().copied().fold(Self::default(), Self::with)
    }

    pub fn with(self, letter: Code) -> Self {
        Self(self.0 | 1 << (letter % 32))
    }

    pub fn may_have(self, letter: Code) -> bool {
        self.0 >> (letter % 32) & 1 == 1
    }
}

impl BitOr for LetterSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl LetterSets {
    pub fn new(first: LetterSet, second: LetterSet) -> Self {
        Self(u64::from(first.0) | u64::from(second.0) << 32)
    }

    /// The letters that there are, and those of which there are several.
    pub fn of_stock<'a>(letters: impl IntoIterator<Item = &'a Code>) -> Self {
        let (mut all, mut several) = (LetterSet::default(), LetterSet::default());
        for &letter in letters {
            several.0 |= all.0 & LetterSet::of([&letter]).0;
            all = all.with(letter);
        }
        Self::new(all, several)
    }

    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }
}
