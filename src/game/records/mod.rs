//! What is remembered of finished runs. Totals and bests are kept up to date as each one ends,
//! so the records stay small however much is played.
//!
//! [`bests`], [`daily`], [`journey`] and [`rush`] each have one part of them, and [`overview`] what
//! they come to. [`recording`](super::recording) adds a run.

mod bests;
pub(super) mod daily;
pub(super) mod journey;
mod overview;
pub(super) mod rush;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use bests::{Best, Contest, Feats, ToBeat};
pub use overview::{Collected, Performance, Trend};

use self::daily::DailyResult;
use self::journey::JourneyProgress;
use self::rush::RushBests;
use super::RunId;

pub(super) const RECENT_GAMES_KEPT: usize = 100;
/// Stands for the occasion of a game that was scored without chains and stars, and so compares only
/// with others of its sort.
pub const EARLIER: &str = "earlier";

/// `records.json` holds it as it is, so the names of the fields never change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Records {
    /// A series of grids counts in none of these three.
    pub played: u64,
    pub won: u64,
    pub wins_in_a_row: Streak,
    /// From every win, of any kind.
    pub stars: u64,
    pub extras: u64,
    pub bests: Vec<Best>,
    /// The oldest first.
    pub recent: VecDeque<RecentGame>,
    pub daily: BTreeMap<Date, DailyResult>,
    pub journey: JourneyProgress,
    pub rush: RushBests,
    /// The loose keys of the words that have been found, by category.
    pub collected: BTreeMap<String, BTreeSet<String>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Streak {
    pub current: usize,
    pub longest: usize,
}

impl Streak {
    pub(super) fn extend(&mut self, goes_on: bool) {
        self.current = if goes_on { self.current.saturating_add(1) } else { 0 };
        self.longest = self.longest.max(self.current);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecentGame {
    pub id: RunId,
    pub date: Date,
    pub title: String,
    /// The name of its occasion, or [`EARLIER`].
    pub occasion: String,
    pub won: bool,
    pub seconds: u64,
    pub score: i32,
    pub stars: u8,
    /// How many were found. It is not known for an earlier game.
    pub words: usize,
}

impl Records {
    /// Whether nothing has ever been finished.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

#[cfg(test)]
mod tests;
