//! The four levels, and what each of them sets.

use std::{fmt, time::Duration};

use serde::{Deserialize, Serialize};

use crate::puzzle::{Direction, Size};
use crate::words::Familiarity;

/// A preset of size, number of words, directions and crossings.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// 12×12, 6 words, forwards only, and no two words share a cell.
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

struct Preset {
    name: &'static str,
    side: usize,
    words: usize,
    minutes: u64,
    directions: &'static [Direction],
    crossings: Crossings,
    false_starts: usize,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    #[rustfmt::skip]
    fn preset(self) -> Preset {
        use Crossings::*;
        let (forward, all) = (&Direction::FORWARD, &Direction::ALL);
        match self {
            Self::Easy   => Preset { name: "easy",   side: 12, words: 6,  minutes: 2, directions: forward, crossings: Never,   false_starts: 0 },
            Self::Normal => Preset { name: "normal", side: 14, words: 10, minutes: 3, directions: forward, crossings: Allowed, false_starts: 0 },
            Self::Hard   => Preset { name: "hard",   side: 16, words: 14, minutes: 5, directions: all,     crossings: Sought,  false_starts: 0 },
            Self::Expert => Preset { name: "expert", side: 18, words: 18, minutes: 7, directions: all,     crossings: Most,    false_starts: 2 },
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.preset().name
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }

    pub(crate) fn size(self) -> Size {
        Size::square(self.preset().side)
    }

    pub(crate) fn words(self) -> usize {
        self.preset().words
    }

    /// The clock at this level's pace for any number of words, in quarters of a minute.
    pub(crate) fn clock_for(self, words: usize) -> Duration {
        let seconds = 60 * self.preset().minutes * words as u64 / self.words() as u64;
        Duration::from_secs(seconds.next_multiple_of(15).max(60))
    }

    pub(crate) fn directions(self) -> &'static [Direction] {
        self.preset().directions
    }

    /// How long a category's word waits to be dealt. Those that suit the level do not wait.
    pub(crate) fn wait_for(self, word: Familiarity) -> u8 {
        use Familiarity::*;
        match (self, word) {
            (Self::Easy, Rare) => 2,
            (Self::Easy, Known) | (Self::Normal, Rare) | (Self::Expert, Familiar) => 1,
            _ => 0,
        }
    }

    pub(super) fn crossings(self) -> Crossings {
        self.preset().crossings
    }

    /// How many false starts of each word are planted in the filler.
    pub(super) fn false_starts(self) -> usize {
        self.preset().false_starts
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
