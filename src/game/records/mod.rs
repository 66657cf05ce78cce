//! What is remembered of finished runs. Totals and bests are kept up to date as each one ends,
//! so the records stay small however much is played.
//!
//! This file adds a run to them. [`bests`] has the contests, and [`overview`] what they come to.

mod bests;
mod overview;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use bests::{Best, Contest, Feats, ToBeat};
pub use overview::{Collected, Performance, Trend};

use super::daily::DailyResult;
use super::journey::JourneyProgress;
use super::rush::RushBests;
use super::{Game, Run, RunId};
use crate::words::loose_key;

const RECENT_GAMES_KEPT: usize = 100;
/// Stands for the occasion of a game from before there were chains and stars, whose score compares
/// with no later one.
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

    /// Counts a finished run, once. One whose answers were revealed sets no record.
    pub fn add(&mut self, run: &Run, today: Date) -> Feats {
        if run.occasion.only_for_practice(self).is_some() {
            return Feats::default();
        }
        run.occasion.note_finish(run, self, today);
        if run.game.is_revealed() || self.recent.iter().any(|recent| recent.id == run.id) {
            return Feats::default();
        }
        self.count(run, today);
        run.games().for_each(|game| self.collect(game));
        run.occasion.compete(run, self, today)
    }

    fn count(&mut self, run: &Run, today: Date) {
        let (series, won, stars) = (run.occasion.series(), run.is_fairly_won(), run.game.stars());
        if series.is_none() {
            self.played = self.played.saturating_add(1);
            self.won = self.won.saturating_add(won.into());
            self.wins_in_a_row.extend(won);
        }
        self.stars = self.stars.saturating_add(stars.into());
        self.extras = self.extras.saturating_add(run.games().flat_map(Game::extras).count() as u64);
        let title = series.map_or(run.game.puzzle().title(), |series| series.title);
        let is_earlier = series.is_none() && !run.game.rules().has_stars;
        self.recent.push_back(RecentGame {
            id: run.id,
            date: today,
            title: title.to_owned(),
            occasion: if is_earlier { EARLIER } else { run.occasion.name() }.into(),
            won,
            seconds: run.time_taken().as_secs(),
            score: run.score(),
            stars,
            words: run.words_found(),
        });
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_GAMES_KEPT));
    }

    fn collect(&mut self, game: &Game) {
        let Some(origin) = game.origin() else { return };
        let found = game.finds().map(|word| game.keys[word].clone());
        let extras = game.extras().map(loose_key);
        for key in found.chain(extras.filter(|key| origin.unlisted.contains(key))) {
            self.collected.entry(origin.category.clone()).or_default().insert(key);
        }
    }
}

#[cfg(test)]
mod tests;
