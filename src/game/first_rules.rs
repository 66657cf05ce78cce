//! The figures of the saves of versions 1 and 2 and of `VS1-` codes, which only name their rules.
//!
//! This table is frozen: it takes no figure from elsewhere, and none here is ever changed.

use serde::Deserialize;

use super::kinds::{CLASSIC, HUNT, TRAILS};
use super::{Given, Hint, Kind, Rules, TimeLimit};
use crate::generator::Difficulty::{self, Easy, Expert, Hard, Normal};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase", tag = "kind")]
pub enum FirstRules {
    Plain { mode: &'static Kind },
    Search { mode: &'static Kind, level: Difficulty, own_words: bool },
    Trails,
    Rush { grid: usize },
}

const RUSH_LEVELS: [Difficulty; 12] =
    [Easy, Easy, Normal, Normal, Hard, Hard, Hard, Hard, Hard, Expert, Expert, Expert];

impl FirstRules {
    pub fn kind(self) -> &'static Kind {
        match self {
            Self::Plain { mode } | Self::Search { mode, .. } => mode,
            Self::Trails => &TRAILS,
            Self::Rush { .. } => &HUNT,
        }
    }

    pub fn figures(self, limit: TimeLimit) -> Rules {
        let given = if self.kind() == &CLASSIC { Given::Word } else { Given::FirstLetter };
        let usual = Rules { limit, given, ..usual() };
        match self {
            Self::Plain { .. } => Rules {
                judges_unlisted: false,
                has_stars: false,
                is_lenient: true,
                points_for_a_second_left: 2,
                highest_multiplier: 1,
                hint_price: 25,
                ..usual
            },
            Self::Search { level, own_words, .. } => search(Rules { level, ..usual }, own_words),
            Self::Trails => {
                Rules { given: Given::Nothing, hints: vec![Hint::Cells, Hint::Order], ..usual }
            }
            Self::Rush { grid } => Rules {
                has_stars: false,
                points_for_a_second_left: if grid == 11 { 5 } else { 0 },
                hints_at_start: 0,
                seconds_for_a_find: 12 - grid.min(11) as u16,
                first_miss_price: 200,
                ..search(Rules { level: RUSH_LEVELS[grid.min(11)], ..usual }, false)
            },
        }
    }
}

/// Any figure that is not here is 0, as are all those that were added later.
pub(super) fn usual() -> Rules {
    Rules {
        hints: vec![Hint::Start, Hint::Direction],
        judges_unlisted: true,
        has_stars: true,
        points_for_a_word: 20,
        points_for_a_letter: 20,
        points_for_the_secret: 250,
        points_for_the_key_word: 100,
        points_for_an_extra: 25,
        points_for_a_second_left: 5,
        highest_multiplier: 5,
        chain_seconds: 12,
        hint_price: 150,
        extras_for_a_hint: 3,
        least_letters_of_an_extra: 4,
        first_miss_price: 200,
        miss_factor: 2,
        par_seconds_a_minute: 40,
        ..Rules::default()
    }
}

fn search(usual: Rules, own_words: bool) -> Rules {
    match usual.level {
        Easy => {
            Rules { hints_at_start: 1, first_miss_price: 0, misses_for_three_stars: 3, ..usual }
        }
        Normal => usual,
        _ if usual.given == Given::Word => usual,
        _ if own_words => Rules { given: Given::Length, ..usual },
        _ => Rules {
            given: Given::Length,
            hints: vec![Hint::Clue, Hint::Start, Hint::Direction],
            ..usual
        },
    }
}
