//! What each kind of game shows, allows and charges. Nothing else asks which kind is being played.
//!
//! Saves and challenges are replayed under the rules of their [`Kind`], so those of a released
//! kind never change: other figures take a new kind.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Hint, TimeLimit, rush};
use crate::generator::Difficulty;

/// What the list shows, and so what it takes to find a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// The list gives blanks; type a word or select it
    #[default]
    Hunt,
    /// The list gives the words; show where each one is
    Classic,
}

/// The mode as a player chooses it, with Trails as a third.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    Hunt,
    Classic,
    Trails,
}

impl Style {
    pub fn new(mode: Mode, is_trails: bool) -> Self {
        match mode {
            _ if is_trails => Self::Trails,
            Mode::Hunt => Self::Hunt,
            Mode::Classic => Self::Classic,
        }
    }

    pub fn mode(self) -> Mode {
        match self {
            Self::Hunt | Self::Trails => Mode::Hunt,
            Self::Classic => Mode::Classic,
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Hunt => "hunt",
            Self::Classic => "classic",
            Self::Trails => "trails",
        })
    }
}

/// Names a set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// No chains, misses, extras or stars: the console's rules, and those of a version 1 save.
    Plain(Mode),
    /// The clues of the player's own words always show.
    Search {
        mode: Mode,
        level: Difficulty,
        own_words: bool,
    },
    Trails,
    /// One grid of a rush, counted from 0.
    Rush {
        grid: usize,
    },
}

impl Kind {
    pub fn mode(self) -> Mode {
        match self {
            Self::Plain(mode) | Self::Search { mode, .. } => mode,
            Self::Trails | Self::Rush { .. } => Mode::Hunt,
        }
    }
}

/// What the list gives of a word that is still to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Listing {
    Word,
    FirstLetter,
    Length,
    Nothing,
}

/// How long a chain waits for the next find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Chaining {
    Off,
    Within(Duration),
    Unhurried,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub kind: Kind,
    pub limit: TimeLimit,
    /// Whether the player may finish, unscored, after the time is up.
    pub has_overtime: bool,
    pub(super) listing: Listing,
    /// The hints that a word can be given, in order.
    pub(super) hints: &'static [Hint],
    pub(super) hint_price: i32,
    pub(super) hints_at_start: u32,
    /// Whether an unlisted word is an extra if it is in the grid, and a miss if it is not.
    pub(super) judges_unlisted: bool,
    /// Each further miss costs twice the one before.
    pub(super) seconds_for_first_miss: u32,
    pub(super) seconds_for_a_find: u32,
    pub(super) chaining: Chaining,
    pub(super) points_for_a_second_left: i32,
    /// How many misses the third star allows. `None` if there are no stars.
    pub(super) misses_for_three_stars: Option<usize>,
    /// Whether the score stops at zero, and goes on after the answers have been shown.
    pub(super) is_lenient: bool,
}

const CHAIN_WINDOW: Duration = Duration::from_secs(12);

impl Rules {
    pub fn new(kind: Kind, limit: TimeLimit) -> Self {
        let usual = Self::usual(kind, limit);
        match kind {
            Kind::Plain(_) => Self {
                hint_price: 25,
                judges_unlisted: false,
                chaining: Chaining::Off,
                points_for_a_second_left: 2,
                misses_for_three_stars: None,
                is_lenient: true,
                ..usual
            },
            Kind::Search { level, own_words, .. } => usual.at_level(level, own_words),
            Kind::Trails => {
                Self { listing: Listing::Nothing, hints: &[Hint::Cells, Hint::Order], ..usual }
            }
            Kind::Rush { grid } => Self {
                hints_at_start: 0,
                seconds_for_first_miss: usual.seconds_for_first_miss,
                seconds_for_a_find: rush::stage(grid).seconds_for_a_find,
                // The time left on any other grid is carried over.
                points_for_a_second_left: if grid == rush::GRIDS - 1 {
                    usual.points_for_a_second_left
                } else {
                    0
                },
                misses_for_three_stars: None,
                ..usual.at_level(rush::stage(grid).level, false)
            },
        }
    }

    #[must_use]
    pub fn with_overtime(self, has_overtime: bool) -> Self {
        Self { has_overtime, ..self }
    }

    fn usual(kind: Kind, limit: TimeLimit) -> Self {
        Self {
            kind,
            limit,
            has_overtime: false,
            listing: match kind.mode() {
                Mode::Hunt => Listing::FirstLetter,
                Mode::Classic => Listing::Word,
            },
            hints: &[Hint::Start, Hint::Direction],
            hint_price: 150,
            hints_at_start: 0,
            judges_unlisted: true,
            seconds_for_first_miss: 2,
            seconds_for_a_find: 0,
            chaining: match limit {
                TimeLimit::Off => Chaining::Unhurried,
                TimeLimit::Seconds(_) => Chaining::Within(CHAIN_WINDOW),
            },
            points_for_a_second_left: 5,
            misses_for_three_stars: Some(0),
            is_lenient: false,
        }
    }

    fn at_level(self, level: Difficulty, own_words: bool) -> Self {
        match level {
            Difficulty::Easy => Self {
                hints_at_start: 1,
                seconds_for_first_miss: 0,
                misses_for_three_stars: Some(3),
                ..self
            },
            Difficulty::Normal => self,
            _ if self.listing == Listing::Word => self,
            _ if own_words => Self { listing: Listing::Length, ..self },
            _ => Self {
                listing: Listing::Length,
                hints: &[Hint::Clue, Hint::Start, Hint::Direction],
                ..self
            },
        }
    }

    /// Whether a typed word is found without its place.
    pub(super) fn typing_finds(&self) -> bool {
        self.listing != Listing::Word
    }

    /// What a miss takes off the clock, after some earlier ones.
    pub(super) fn seconds_for_miss(&self, earlier: usize) -> u32 {
        let times = 2_u32.saturating_pow(earlier.try_into().unwrap_or(u32::MAX));
        self.seconds_for_first_miss.saturating_mul(times)
    }
}
