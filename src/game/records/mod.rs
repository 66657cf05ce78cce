//! What is remembered of finished runs. Totals and bests are kept up to date as each one ends,
//! so the records stay small however much is played.
//!
//! This file adds a run to them. [`bests`] has the contests, and [`overview`] what they come to.

mod bests;
mod overview;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use jiff::civil::Date;

pub use bests::{Best, Contest, Feats, Mark, RushBests, RushResult};
pub use overview::{Collection, Day, Form, Trend};

use super::daily::DailyResult;
use super::journey::{self, Progress};
use super::{Game, Occasion, Run, RunId};

const RECENT_GAMES_KEPT: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// A rush ends only when it is lost, so it counts in none of these three.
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
    pub journey: Progress,
    pub rush: RushBests,
    /// The loose keys of the words that have been found, by category.
    pub collected: BTreeMap<String, BTreeSet<String>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub longest: usize,
}

impl Streak {
    fn extend(&mut self, goes_on: bool) {
        self.current = if goes_on { self.current.saturating_add(1) } else { 0 };
        self.longest = self.longest.max(self.current);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecentGame {
    pub id: RunId,
    pub date: Date,
    pub title: String,
    pub played_as: PlayedAs,
    pub won: bool,
    pub seconds: u64,
    pub score: i32,
    pub stars: u8,
    /// How many were found. It is not known for an [`PlayedAs::Earlier`] game.
    pub words: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayedAs {
    /// Any game from before there were chains and stars. Its score compares with no other kind's.
    Earlier,
    Single,
    Daily,
    Journey,
    Rush,
    Challenge,
}

impl PlayedAs {
    fn of(run: &Run) -> Self {
        match run.occasion {
            Occasion::Rush => Self::Rush,
            _ if !run.game.has_stars() => Self::Earlier,
            Occasion::Category { .. } | Occasion::Own => Self::Single,
            Occasion::Daily { .. } => Self::Daily,
            Occasion::Journey { .. } => Self::Journey,
            Occasion::Challenge(_) => Self::Challenge,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Earlier => "earlier",
            Self::Single => "single",
            Self::Daily => "daily",
            Self::Journey => "journey",
            Self::Rush => "rush",
            Self::Challenge => "challenge",
        }
    }
}

impl Records {
    /// Whether nothing has ever been finished.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Counts a finished run, once. One whose answers were revealed sets no record, and only
    /// uses up the day's puzzle.
    pub fn add(&mut self, run: &Run, today: Date) -> Feats {
        if let Occasion::Daily { date, is_late } = run.occasion {
            if self.daily.contains_key(&date) {
                return Feats::default();
            }
            // A game may run past midnight, but not be kept to mend a streak with.
            let is_late = is_late || today.yesterday().is_ok_and(|yesterday| date < yesterday);
            self.daily.insert(date, DailyResult::of(&run.game, is_late));
        }
        if run.game.is_revealed() || self.recent.iter().any(|recent| recent.id == run.id) {
            return Feats::default();
        }
        self.count(run, today);
        let shut = next_world(run).filter(|world| !self.journey.is_world_open(world));
        let feats = self.compete(run, today);
        let opened = shut.filter(|world| self.journey.is_world_open(world));
        let new_words = run.games().map(|game| self.collect(game)).sum();
        Feats { new_words, opened_world: opened.map(|world| world.name.as_str()), ..feats }
    }

    fn count(&mut self, run: &Run, today: Date) {
        let (played_as, won, stars) =
            (PlayedAs::of(run), run.game.is_fairly_won(), run.game.stars());
        if played_as != PlayedAs::Rush {
            self.played = self.played.saturating_add(1);
            self.won = self.won.saturating_add(won.into());
            self.wins_in_a_row.extend(won);
        }
        self.stars = self.stars.saturating_add(stars.into());
        self.extras = self.extras.saturating_add(run.games().flat_map(Game::extras).count() as u64);
        let title = if played_as == PlayedAs::Rush { "Rush" } else { run.game.puzzle().title() };
        self.recent.push_back(RecentGame {
            id: run.id,
            date: today,
            title: title.to_owned(),
            played_as,
            won,
            seconds: run.time_taken().as_secs(),
            score: run.score(),
            stars,
            words: run.words_found(),
        });
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_GAMES_KEPT));
    }

    /// Returns how many of the game's words are new to its category's collection.
    fn collect(&mut self, game: &Game) -> usize {
        let Some(origin) = game.origin() else { return 0 };
        let found = game.finds().map(|(word, _)| game.keys[word].clone());
        let strays = game.extras().map(|cells| game.key_at(cells));
        let words = found.chain(strays.filter(|key| origin.strays.contains(key)));
        let is_new = |key: &String| {
            self.collected.entry(origin.category.clone()).or_default().insert(key.clone())
        };
        words.filter(is_new).count()
    }
}

/// The world after that of a level of the journey.
fn next_world(run: &Run) -> Option<&'static journey::World> {
    let Occasion::Journey { level } = &run.occasion else { return None };
    journey::level(level)?.world()?.levels.last()?.following()?.world()
}

#[cfg(test)]
mod tests;
