//! The best times and scores at each preset, and what a run has done to any best.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Records;
use crate::game::countdown::whole_millis;
use crate::game::{Choices, Game, Kind};
use crate::generator::Difficulty;

/// The games that compete with each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contest {
    pub category: String,
    pub difficulty: Difficulty,
    pub kind: &'static Kind,
}

/// The best time, score and stars in one contest, which need not be from the same game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    pub contest: Contest,
    pub time: Duration,
    pub score: Option<i32>,
    /// The best that was scored without chains. No other score is measured against it.
    pub earlier_score: Option<i32>,
    pub stars: u8,
    pub wins: u64,
}

/// What there is to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ToBeat {
    pub time: Option<Duration>,
    pub score: Option<i32>,
}

/// What a finished run has to celebrate.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Feats {
    pub best_time: bool,
    pub best_score: bool,
    /// The best before this run.
    pub to_beat: Option<ToBeat>,
    /// What it has opened the way to, as the player is told.
    pub unlocked: Option<String>,
}

impl Feats {
    /// Only a fair win beats a best, and only if there was one to beat.
    pub fn against(to_beat: Option<ToBeat>, game: &Game) -> Self {
        let mark = to_beat.filter(|_| game.is_fairly_won());
        let (time, score) = (mark.and_then(|mark| mark.time), mark.and_then(|mark| mark.score));
        Self {
            best_time: time.is_some_and(|time| whole_millis(game.time_taken()) < time),
            best_score: score.is_some_and(|score| game.score() > score),
            to_beat,
            ..Self::default()
        }
    }
}

impl Best {
    /// The best score, which is the earlier one until there is another.
    pub fn shown_score(&self) -> i32 {
        self.score.or(self.earlier_score).unwrap_or_default()
    }

    fn take_in(&mut self, game: &Game) {
        let score = if game.rules().has_stars { &mut self.score } else { &mut self.earlier_score };
        *score = (*score).max(Some(game.score()));
        self.time = self.time.min(whole_millis(game.time_taken()));
        self.stars = self.stars.max(game.stars());
        self.wins = self.wins.saturating_add(1);
    }
}

impl Records {
    pub fn best(
        &self,
        category: &str,
        difficulty: Difficulty,
        kind: &'static Kind,
    ) -> Option<&Best> {
        let contest = Contest { category: category.into(), difficulty, kind };
        self.bests.iter().find(|best| best.contest == contest)
    }

    /// The level to offer for a kind of game: `easy` for one that has never been won, unless it is
    /// the kind that the level was chosen for.
    pub fn level_for(&self, kind: &'static Kind, choices: &Choices) -> Difficulty {
        let is_known =
            kind == choices.kind || self.bests.iter().any(|best| best.contest.kind == kind);
        if is_known { choices.difficulty } else { Difficulty::Easy }
    }

    /// Enters a finished game in a contest, if it was won.
    pub(in crate::game) fn enter(&mut self, contest: Contest, game: &Game) -> Feats {
        let is_won = game.is_fairly_won();
        if let Some(best) = self.bests.iter_mut().find(|best| best.contest == contest) {
            let score = if game.rules().has_stars { best.score } else { best.earlier_score };
            let mark = ToBeat { time: Some(best.time), score };
            if is_won {
                best.take_in(game);
            }
            return Feats::against(Some(mark), game);
        }
        if is_won {
            let time = Duration::MAX;
            let mut best =
                Best { contest, time, score: None, earlier_score: None, stars: 0, wins: 0 };
            best.take_in(game);
            self.bests.push(best);
            self.bests.sort_by_cached_key(|Best { contest, .. }| {
                (contest.category.clone(), contest.difficulty, contest.kind.place_in_menu())
            });
        }
        Feats { best_time: is_won, best_score: is_won, ..Feats::default() }
    }
}
