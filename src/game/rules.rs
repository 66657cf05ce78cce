//! What a game shows, allows, pays and charges.
//!
//! Rules are data. A save and a challenge hold theirs, so any figure can be changed here without
//! changing a game that has begun. A new rule is a new figure, for which 0 means "as before".
//! A save leaves that out while it is 0, and a challenge has it once it is in the table in
//! [`timeline`](super::timeline).

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::assets::Perk;
use super::countdown::TimeLimit;
use crate::generator::Difficulty;

/// What the list gives of a word that is still to be found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Given {
    #[default]
    Word,
    FirstLetter,
    Length,
    Nothing,
}

/// How much of a word has been given away. The rules say which of these steps a game has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hint {
    #[default]
    None,
    Clue,
    Start,
    Direction,
    /// Every cell of a bending word, in no order.
    Cells,
    Order,
}

/// The names of the fields are stored in saves. A stored figure is input, and may have any value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// The level that they were made for, at which the next game is offered.
    pub level: Difficulty,
    pub limit: TimeLimit,
    pub given: Given,
    /// The hints that a word can be given, in order.
    pub hints: Vec<Hint>,
    /// Whether the player may finish, unscored, after the time is up.
    pub has_overtime: bool,
    /// Whether an unlisted word is an extra if it is in the grid, and a miss if it is not.
    pub judges_unlisted: bool,
    pub has_stars: bool,
    /// Whether the score stops at zero, and goes on after the answers have been shown.
    pub is_lenient: bool,

    pub points_for_a_word: u16,
    pub points_for_a_letter: u16,
    pub points_for_the_secret: u16,
    pub points_for_the_key_word: u16,
    pub points_for_an_extra: u16,
    pub points_for_a_second_left: u16,
    /// There are no chains unless it is above 1.
    pub highest_multiplier: u16,
    /// How long a chain waits for the next find, if there is a clock.
    pub chain_seconds: u16,
    pub hint_price: u16,
    pub hints_at_start: u16,
    pub extras_for_a_hint: u16,
    /// A word of the category may be shorter.
    pub least_letters_of_an_extra: u16,
    pub seconds_for_a_find: u16,
    /// What the first miss takes off the clock, in hundredths of a second. A price is rounded up.
    pub first_miss_price: u16,
    /// Each miss multiplies the price by this.
    pub miss_factor: u16,
    /// Each find takes so many hundredths off the price, down to that of the first miss.
    pub miss_relief_percent: u16,
    /// How long the game waits for the secret word or the riddle's answer, after the last listed word.
    pub seconds_for_the_secret: u16,
    /// The time to beat for a star, as so many seconds of each minute on the clock.
    pub par_seconds_a_minute: u16,
    pub misses_for_three_stars: u16,

    /// If the title is a riddle: for its answer, and again for each word that is then missing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub points_for_the_riddle: u16,
    /// At that riddle, before a word that is not in the grid is a miss.
    #[serde(default, skip_serializing_if = "is_default")]
    pub free_guesses: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lantern: Lantern,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tide: Tide,
    #[serde(default, skip_serializing_if = "is_default")]
    pub spin: Spin,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fuse: Fuse,
    #[serde(default, skip_serializing_if = "is_default")]
    pub gold: Gold,
    #[serde(default, skip_serializing_if = "is_default")]
    pub relay: Relay,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stakes: Stakes,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lantern {
    /// How far the light reaches, as a share of the side of a square as large as the grid.
    pub reach_percent: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tide {
    pub seconds_at_low_water: u16,
    pub seconds_to_rise: u16,
    /// A find undoes so many seconds of rising.
    pub seconds_for_a_find: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spin {
    /// Clockwise, for each find.
    pub quarter_turns: u16,
    pub backwards_percent: u16,
}

/// All are in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fuse {
    pub seconds: u16,
    /// Before each fuse is lit.
    pub rest: u16,
    pub prize: u16,
    pub price: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gold {
    /// At one time, at most.
    pub letters: u16,
    /// From the start to the fading of the first, and from each to the next.
    pub seconds_apart: u16,
    pub percent: u16,
    /// The third star needs so many words through gold.
    pub for_a_star: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Relay {
    /// In place of the usual, since one word takes longer to find than any of many.
    pub chain_seconds: u16,
}

/// Only Rush has these, so no challenge code holds them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stakes {
    /// The grid is cleared when only so many are left.
    pub words_to_spare: u16,
    /// All points are so many hundredths more.
    pub more_percent: u16,
    pub is_boss: bool,
    pub perks: Vec<Perk>,
}

impl Stakes {
    pub(super) fn times(&self) -> f64 {
        1.0 + f64::from(self.more_percent) / 100.0
    }

    /// "points ×1.5", if they are more than the usual.
    pub fn factor(&self) -> Option<String> {
        (self.more_percent > 0).then(|| format!("points ×{}", self.times()))
    }
}

/// What is at its default is left out of a stored file.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Rules {
    /// What every kind of game starts from.
    pub(super) fn usual(level: Difficulty, limit: TimeLimit) -> Self {
        Self {
            level,
            limit,
            given: Given::FirstLetter,
            hints: vec![Hint::Start, Hint::Direction],
            has_overtime: false,
            judges_unlisted: true,
            has_stars: true,
            is_lenient: false,
            points_for_a_word: 20,
            points_for_a_letter: 20,
            points_for_the_secret: 250,
            points_for_the_key_word: 100,
            points_for_an_extra: 25,
            points_for_a_second_left: 5,
            highest_multiplier: 5,
            chain_seconds: 12,
            hint_price: 150,
            hints_at_start: 0,
            extras_for_a_hint: 3,
            least_letters_of_an_extra: 4,
            seconds_for_a_find: 0,
            first_miss_price: first_miss_price(limit),
            miss_factor: 2,
            miss_relief_percent: 25,
            seconds_for_the_secret: 10,
            par_seconds_a_minute: 40,
            misses_for_three_stars: 0,
            ..Self::default()
        }
    }

    /// On `easy`, a hint is free and misses are forgiven.
    pub(super) fn forgiving_on_easy(self) -> Self {
        if self.level != Difficulty::Easy {
            return self;
        }
        Self { hints_at_start: 1, first_miss_price: 0, misses_for_three_stars: 3, ..self }
    }

    /// The console's rules, for a game that had these: no chains, misses, extras or stars.
    pub fn plain(&self, limit: TimeLimit) -> Self {
        Self {
            given: if self.asks_for_places() { Given::Word } else { Given::FirstLetter },
            judges_unlisted: false,
            has_stars: false,
            is_lenient: true,
            points_for_a_second_left: 2,
            highest_multiplier: 1,
            hint_price: 25,
            seconds_for_the_secret: 0,
            ..Self::usual(self.level, limit)
        }
    }

    /// Whether a typed word needs its place, since the list gives the words.
    pub fn asks_for_places(&self) -> bool {
        self.given == Given::Word
    }

    pub fn has_chains(&self) -> bool {
        self.highest_multiplier > 1
    }

    /// How long a chain waits for the next find. With no clock, it waits for ever.
    pub(super) fn chain_window(&self) -> Option<Duration> {
        let seconds = self.chain_seconds.max(self.relay.chain_seconds);
        self.limit.duration().map(|_| Duration::from_secs(seconds.into()))
    }
}

/// Eight misses, each at twice the last and rounded up, take at most a quarter of the clock.
pub(super) fn first_miss_price(limit: TimeLimit) -> u16 {
    let quarter = limit.duration().unwrap_or_default() / 4;
    let first = quarter.saturating_sub(Duration::from_secs(8)) / 255;
    (first.as_millis() / 10).clamp(1, u16::MAX.into()) as u16
}
