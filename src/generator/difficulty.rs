//! The four levels, and what each of them sets.

use std::{fmt, time::Duration};

use serde::{Deserialize, Serialize};

use crate::puzzle::{Direction, Size};

/// A preset of size, number of words, directions and crossings.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// 12×12, 6 words, forwards only, and no word touches another's letters.
    #[default]
    Easy,
    /// 14×14, 10 words, forwards only, and words may cross.
    Normal,
    /// 16×16, 14 words, all eight directions, and crossings are sought.
    Hard,
    /// 18×18, 18 words, all eight directions, with the most crossings, and false starts.
    Expert,
}

/// How keen the words are to share cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Crossings {
    Never,
    Allowed,
    Sought,
    Most,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    pub(crate) fn name(self) -> &'static str {
        ["easy", "normal", "hard", "expert"][self as usize]
    }

    pub(crate) fn size(self) -> Size {
        Size::square([12, 14, 16, 18][self as usize])
    }

    pub(crate) fn words(self) -> usize {
        [6, 10, 14, 18][self as usize]
    }

    pub(crate) fn clock(self) -> Duration {
        Duration::from_secs([120, 180, 300, 420][self as usize])
    }

    /// The clock at this level's pace for any number of words, in quarters of a minute.
    pub(crate) fn clock_for(self, words: usize) -> Duration {
        let seconds = self.clock().as_secs() * words as u64 / self.words() as u64;
        Duration::from_secs(seconds.next_multiple_of(15).max(60))
    }

    pub(crate) fn directions(self) -> &'static [Direction] {
        if self < Self::Hard { &Direction::FORWARD } else { &Direction::ALL }
    }

    pub(super) fn crossings(self) -> Crossings {
        [Crossings::Never, Crossings::Allowed, Crossings::Sought, Crossings::Most][self as usize]
    }

    /// How many false starts of each word are planted in the filler.
    pub(super) fn false_starts(self) -> usize {
        if self == Self::Expert { 2 } else { 0 }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
