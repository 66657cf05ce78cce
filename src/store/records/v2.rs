//! Version 2 of the records.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::v1;
use crate::game::daily::DailyResult;
use crate::game::journey::{LevelBest, Progress};
use crate::game::records::{self, Contest, PlayedAs, RushBests, RushResult, Streak};
use crate::game::{Mode, RunId, Style};
use crate::generator::Difficulty;
use crate::store::versioned::{Versioned, millis};

#[derive(Default, Serialize, Deserialize)]
pub struct Records {
    pub played: u64,
    pub won: u64,
    pub wins_in_a_row: usize,
    pub most_wins_in_a_row: usize,
    pub stars: u64,
    pub extras: u64,
    pub bests: Vec<Best>,
    pub recent: Vec<RecentGame>,
    pub daily: BTreeMap<Date, Daily>,
    /// A level that was tried and not won is `null`.
    pub journey: BTreeMap<String, Option<Level>>,
    pub rushes_played: u64,
    pub best_rushes: Vec<Rush>,
    pub collected: BTreeMap<String, BTreeSet<String>>,
}

#[derive(Serialize, Deserialize)]
pub struct Best {
    pub category: String,
    pub difficulty: Difficulty,
    pub mode: Mode,
    pub trails: bool,
    pub millis: u64,
    pub score: Option<i32>,
    pub earlier_score: Option<i32>,
    pub stars: u8,
    pub wins: u64,
}

#[derive(Serialize, Deserialize)]
pub struct RecentGame {
    pub id: u64,
    pub date: Date,
    pub title: String,
    pub kind: Kind,
    pub won: bool,
    pub seconds: u64,
    pub score: i32,
    pub stars: u8,
    pub words: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Earlier,
    Single,
    Daily,
    Journey,
    Rush,
    Challenge,
}

#[derive(Serialize, Deserialize)]
pub struct Daily {
    pub won: bool,
    pub stars: Option<u8>,
    pub late: bool,
    pub revealed: bool,
    pub seconds: u64,
    pub score: i32,
    pub unaided: u16,
    pub hinted: u16,
    pub missed: u16,
}

#[derive(Serialize, Deserialize)]
pub struct Level {
    stars: u8,
    millis: u64,
    score: i32,
}

#[derive(Serialize, Deserialize)]
pub struct Rush {
    date: Date,
    score: i32,
    words: usize,
    grids: usize,
    seconds: u64,
}

impl Versioned for Records {
    const VERSION: u64 = 2;

    fn migrate(version: u64, json: &[u8]) -> Option<Self> {
        match version {
            1 => serde_json::from_slice(json).ok().map(v1::Records::migrate),
            _ => None,
        }
    }
}

impl Records {
    pub fn of(records: records::Records) -> Self {
        let level = |LevelBest { stars, time, score }| Level { stars, millis: millis(time), score };
        let rush = |RushResult { date, score, words, grids, seconds }| Rush {
            date,
            score,
            words,
            grids,
            seconds,
        };
        let journey = records.journey.0.into_iter().map(|(id, best)| (id, best.map(level)));
        Self {
            played: records.played,
            won: records.won,
            wins_in_a_row: records.wins_in_a_row.current,
            most_wins_in_a_row: records.wins_in_a_row.longest,
            stars: records.stars,
            extras: records.extras,
            bests: records.bests.into_iter().map(Best::of).collect(),
            recent: records.recent.into_iter().map(RecentGame::of).collect(),
            daily: records.daily.into_iter().map(|(date, day)| (date, Daily::of(day))).collect(),
            journey: journey.collect(),
            rushes_played: records.rush.played,
            best_rushes: records.rush.best.into_iter().map(rush).collect(),
            collected: records.collected,
        }
    }

    pub fn restore(self) -> records::Records {
        let level = |Level { stars, millis, score }| LevelBest {
            stars,
            time: Duration::from_millis(millis),
            score,
        };
        let rush = |Rush { date, score, words, grids, seconds }| RushResult {
            date,
            score,
            words,
            grids,
            seconds,
        };
        let journey = self.journey.into_iter().map(|(id, best)| (id, best.map(level)));
        let best_rushes = self.best_rushes.into_iter().map(rush);
        records::Records {
            played: self.played,
            won: self.won,
            wins_in_a_row: Streak { current: self.wins_in_a_row, longest: self.most_wins_in_a_row },
            stars: self.stars,
            extras: self.extras,
            bests: self.bests.into_iter().map(Best::restore).collect(),
            recent: self.recent.into_iter().map(RecentGame::restore).collect(),
            daily: self.daily.into_iter().map(|(date, day)| (date, day.restore())).collect(),
            journey: Progress(journey.collect()),
            rush: RushBests { played: self.rushes_played, best: best_rushes.collect() },
            collected: self.collected,
        }
    }
}

impl Best {
    fn of(best: records::Best) -> Self {
        let records::Best { contest, time, score, earlier_score, stars, wins } = best;
        let Contest { category, difficulty, style } = contest;
        let (mode, trails, millis) = (style.mode(), style == Style::Trails, millis(time));
        Self { category, difficulty, mode, trails, millis, score, earlier_score, stars, wins }
    }

    fn restore(self) -> records::Best {
        let Self { category, difficulty, mode, trails, millis, score, earlier_score, stars, wins } =
            self;
        let contest = Contest { category, difficulty, style: Style::new(mode, trails) };
        let time = Duration::from_millis(millis);
        records::Best { contest, time, score, earlier_score, stars, wins }
    }
}

impl RecentGame {
    fn of(game: records::RecentGame) -> Self {
        let records::RecentGame { id, date, title, won, seconds, score, stars, words, .. } = game;
        let kind = match game.played_as {
            PlayedAs::Earlier => Kind::Earlier,
            PlayedAs::Single => Kind::Single,
            PlayedAs::Daily => Kind::Daily,
            PlayedAs::Journey => Kind::Journey,
            PlayedAs::Rush => Kind::Rush,
            PlayedAs::Challenge => Kind::Challenge,
        };
        Self { id: id.0, date, title, kind, won, seconds, score, stars, words }
    }

    fn restore(self) -> records::RecentGame {
        let Self { id, date, title, kind, won, seconds, score, stars, words } = self;
        let played_as = match kind {
            Kind::Earlier => PlayedAs::Earlier,
            Kind::Single => PlayedAs::Single,
            Kind::Daily => PlayedAs::Daily,
            Kind::Journey => PlayedAs::Journey,
            Kind::Rush => PlayedAs::Rush,
            Kind::Challenge => PlayedAs::Challenge,
        };
        let id = RunId(id);
        records::RecentGame { id, date, title, played_as, won, seconds, score, stars, words }
    }
}

impl Daily {
    fn of(result: DailyResult) -> Self {
        let DailyResult { won, stars, seconds, score, unaided, hinted, missed, .. } = result;
        let (late, revealed) = (result.is_late, result.is_revealed);
        Self { won, stars, late, revealed, seconds, score, unaided, hinted, missed }
    }

    fn restore(self) -> DailyResult {
        let Self { won, stars, seconds, score, unaided, hinted, missed, .. } = self;
        let (is_late, is_revealed) = (self.late, self.revealed);
        DailyResult { won, stars, is_late, is_revealed, seconds, score, unaided, hinted, missed }
    }
}
