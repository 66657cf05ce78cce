//! What the records keep of each day's puzzle, and the streaks that those make.

use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Records, Streak};
use crate::game::rules::is_default;
use crate::game::{Game, Hint, Move};

/// A word that took less than the first was quick, and one that took the second was slow.
const QUICK: Duration = Duration::from_secs(8);
const SLOW: Duration = Duration::from_secs(30);

/// How the first try at a day's puzzle ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyResult {
    pub won: bool,
    /// `None` if its rules had no stars.
    pub stars: Option<u8>,
    pub is_late: bool,
    /// Whether the answers were shown.
    pub is_revealed: bool,
    pub seconds: u64,
    pub score: i32,
    pub unaided: u16,
    pub hinted: u16,
    pub missed: u16,
    /// The finds and guesses in order. An old result has only the counts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shape: Vec<Moment>,
}

/// How one word was found, or how a guess at the riddle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    Quick,
    Steady,
    Slow,
    Hinted,
    Guessed,
    Solved,
}

impl DailyResult {
    /// Words count as hinted once all the answers have been shown.
    pub fn of(game: &Game, is_late: bool) -> Self {
        let is_unaided = |&word: &_| !game.is_revealed() && game.hint_of(word) == Hint::None;
        let unaided = game.finds().filter(is_unaided).count() as u16;
        let mut before = Duration::ZERO;
        let shape = game.turns().iter().filter_map(|turn| match turn.made {
            Move::Find { word, .. } => {
                Some(match turn.at - std::mem::replace(&mut before, turn.at) {
                    _ if !is_unaided(&word) => Moment::Hinted,
                    time if time < QUICK => Moment::Quick,
                    time if time < SLOW => Moment::Steady,
                    _ => Moment::Slow,
                })
            }
            Move::Guess { .. } => Some(Moment::Guessed),
            Move::Solve => Some(Moment::Solved),
            _ => None,
        });
        Self {
            shape: shape.collect(),
            won: game.is_fairly_won(),
            stars: game.rules().has_stars.then(|| game.stars()),
            is_late,
            is_revealed: game.is_revealed(),
            seconds: game.time_taken().as_secs(),
            score: game.score(),
            unaided,
            hinted: game.finds().count() as u16 - unaided,
            missed: game.missing().count() as u16,
        }
    }
}

/// A square of the calendar. A win under rules without stars has 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    Unplayed,
    Won {
        stars: u8,
    },
    /// Won after its day, and so no part of a streak.
    WonLater {
        stars: u8,
    },
    Lost,
}

impl Records {
    /// Daily puzzles won on days in a row. A streak lives on while today's is still to be played.
    pub fn daily_streak(&self, today: Date) -> Streak {
        let (mut streak, mut last) = (Streak::default(), None);
        for (&date, result) in self.daily.range(..=today).filter(|(_, result)| !result.is_late) {
            if last != date.yesterday().ok() {
                streak.extend(false);
            }
            streak.extend(result.won);
            last = Some(date);
        }
        if last < today.yesterday().ok() {
            streak.extend(false);
        }
        streak
    }

    pub fn day(&self, date: Date) -> Day {
        let Some(result) = self.daily.get(&date) else { return Day::Unplayed };
        let stars = result.stars.unwrap_or(0);
        match (result.won, result.is_late) {
            (true, false) => Day::Won { stars },
            (true, true) => Day::WonLater { stars },
            (false, _) => Day::Lost,
        }
    }
}
