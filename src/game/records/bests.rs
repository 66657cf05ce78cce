//! The best times and scores: at each preset, on each level of the journey, and in a rush.

use std::cmp::Reverse;
use std::time::Duration;

use jiff::civil::Date;

use super::Records;
use crate::game::countdown::whole_millis;
use crate::game::journey::LevelBest;
use crate::game::{Game, Occasion, Run, Style};
use crate::generator::Difficulty;

const RUSHES_KEPT: usize = 10;

/// The games that compete with each other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Contest {
    pub category: String,
    pub difficulty: Difficulty,
    pub style: Style,
}

/// The best time, score and stars in one contest, which need not be from the same game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Best {
    pub contest: Contest,
    pub time: Duration,
    pub score: Option<i32>,
    /// The best from before there were chains, which later scores are not measured against.
    pub earlier_score: Option<i32>,
    pub stars: u8,
    pub wins: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RushBests {
    pub played: u64,
    /// The highest score first.
    pub best: Vec<RushResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RushResult {
    pub date: Date,
    pub score: i32,
    pub words: usize,
    /// How many were cleared.
    pub grids: usize,
    pub seconds: u64,
}

/// What there is to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub time: Option<Duration>,
    pub score: Option<i32>,
}

/// What a finished run has to celebrate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feats {
    pub best_time: bool,
    pub best_score: bool,
    /// The best before this run.
    pub to_beat: Option<Mark>,
    /// How many words it added to the collections.
    pub new_words: usize,
    /// The next world of the journey, if its stars opened that.
    pub opened_world: Option<&'static str>,
}

impl Contest {
    fn of(run: &Run) -> Option<Self> {
        let Occasion::Category { id, difficulty, preset: true } = &run.occasion else {
            return None;
        };
        Some(Self { category: id.clone(), difficulty: *difficulty, style: run.game.style() })
    }
}

impl Best {
    /// The best score, which is the earlier one until there is another.
    pub fn shown_score(&self) -> i32 {
        self.score.or(self.earlier_score).unwrap_or_default()
    }

    fn take_in(&mut self, game: &Game) {
        let score = if game.has_stars() { &mut self.score } else { &mut self.earlier_score };
        *score = (*score).max(Some(game.score()));
        self.time = self.time.min(whole_millis(game.time_taken()));
        self.stars = self.stars.max(game.stars());
        self.wins = self.wins.saturating_add(1);
    }
}

impl Records {
    pub fn best(&self, category: &str, difficulty: Difficulty, style: Style) -> Option<&Best> {
        self.best_in(&Contest { category: category.into(), difficulty, style })
    }

    fn best_in(&self, contest: &Contest) -> Option<&Best> {
        self.bests.iter().find(|best| best.contest == *contest)
    }

    /// `None` if the run is the first of its kind, or competes with nothing.
    pub fn to_beat(&self, run: &Run) -> Option<Mark> {
        let (time, score) = match &run.occasion {
            Occasion::Category { .. } => {
                let best = self.best_in(&Contest::of(run)?)?;
                let score = if run.game.has_stars() { best.score } else { best.earlier_score };
                (Some(best.time), score)
            }
            Occasion::Journey { level } => {
                let best = self.journey.best(level)?;
                (Some(best.time), Some(best.score))
            }
            Occasion::Rush => (None, Some(self.rush.best.first()?.score)),
            Occasion::Challenge(ghost) => (ghost.won.then_some(ghost.time), Some(ghost.score)),
            Occasion::Daily { .. } | Occasion::Own => return None,
        };
        Some(Mark { time, score })
    }

    pub(super) fn compete(&mut self, run: &Run, today: Date) -> Feats {
        let to_beat = self.to_beat(run);
        let is_entered = match &run.occasion {
            Occasion::Category { .. } => self.enter_contest(run),
            Occasion::Journey { level } => self.enter_level(level, &run.game),
            Occasion::Rush => self.enter_rush(run, today),
            Occasion::Daily { .. } | Occasion::Challenge(_) | Occasion::Own => false,
        };
        let (best_time, best_score) = match to_beat {
            _ if !is_entered => (false, false),
            Some(Mark { time, score }) => (
                time.is_some_and(|time| whole_millis(run.time_taken()) < time),
                score.is_some_and(|score| run.score() > score),
            ),
            // Every level is won for a first time, so that is no news.
            None if matches!(run.occasion, Occasion::Journey { .. }) => (false, false),
            None => (run.occasion != Occasion::Rush, true),
        };
        Feats { best_time, best_score, to_beat, ..Feats::default() }
    }

    fn enter_contest(&mut self, run: &Run) -> bool {
        let Some(contest) = Contest::of(run) else { return false };
        if !run.game.is_fairly_won() {
            return false;
        }
        if let Some(best) = self.bests.iter_mut().find(|best| best.contest == contest) {
            best.take_in(&run.game);
        } else {
            let time = Duration::MAX;
            let mut best =
                Best { contest, time, score: None, earlier_score: None, stars: 0, wins: 0 };
            best.take_in(&run.game);
            self.bests.push(best);
            self.bests.sort_by(|a, b| a.contest.cmp(&b.contest));
        }
        true
    }

    fn enter_level(&mut self, id: &str, game: &Game) -> bool {
        let best = self.journey.0.entry(id.to_owned()).or_default();
        if !game.is_fairly_won() {
            return false;
        }
        let (stars, time, score) = (game.stars(), whole_millis(game.time_taken()), game.score());
        let best = best.get_or_insert(LevelBest { stars, time, score });
        best.stars = best.stars.max(stars);
        best.time = best.time.min(time);
        best.score = best.score.max(score);
        true
    }

    fn enter_rush(&mut self, run: &Run, today: Date) -> bool {
        self.rush.played = self.rush.played.saturating_add(1);
        if run.score() <= 0 {
            return false;
        }
        self.rush.best.push(RushResult {
            date: today,
            score: run.score(),
            words: run.words_found(),
            grids: run.games().filter(|game| game.is_fairly_won()).count(),
            seconds: run.time_taken().as_secs(),
        });
        self.rush.best.sort_by_key(|result| Reverse(result.score));
        self.rush.best.truncate(RUSHES_KEPT);
        true
    }
}
