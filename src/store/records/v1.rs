//! Version 1 of the records, from before there were chains and stars.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::Deserialize;

use super::v2;
use crate::game::Mode;
use crate::generator::Difficulty;

#[derive(Deserialize)]
pub struct Records {
    played: u64,
    won: u64,
    wins_in_a_row: Streak,
    bests: Vec<Best>,
    recent: Vec<RecentGame>,
    daily: BTreeMap<Date, Daily>,
}

#[derive(Deserialize)]
struct Streak {
    current: usize,
    longest: usize,
}

#[derive(Deserialize)]
struct Best {
    category: String,
    difficulty: Difficulty,
    mode: Mode,
    millis: u64,
    score: i32,
    wins: u64,
}

#[derive(Deserialize)]
struct RecentGame {
    id: u64,
    date: Date,
    title: String,
    won: bool,
    seconds: u64,
    score: i32,
}

#[derive(Deserialize)]
struct Daily {
    won: bool,
    seconds: u64,
    score: i32,
    unaided: u16,
    hinted: u16,
    missed: u16,
}

impl Records {
    /// Every score is marked as an earlier one.
    pub fn migrate(self) -> v2::Records {
        let best = |Best { category, difficulty, mode, millis, score, wins }| v2::Best {
            category,
            difficulty,
            mode,
            trails: false,
            millis,
            score: None,
            earlier_score: Some(score),
            stars: 0,
            wins,
        };
        let recent = |RecentGame { id, date, title, won, seconds, score }| {
            let kind = v2::Kind::Earlier;
            v2::RecentGame { id, date, title, kind, won, seconds, score, stars: 0, words: 0 }
        };
        let daily = |Daily { won, seconds, score, unaided, hinted, missed }| v2::Daily {
            won,
            stars: None,
            late: false,
            revealed: false,
            seconds,
            score,
            unaided,
            hinted,
            missed,
        };
        v2::Records {
            played: self.played,
            won: self.won,
            wins_in_a_row: self.wins_in_a_row.current,
            most_wins_in_a_row: self.wins_in_a_row.longest,
            bests: self.bests.into_iter().map(best).collect(),
            recent: self.recent.into_iter().map(recent).collect(),
            daily: self.daily.into_iter().map(|(date, result)| (date, daily(result))).collect(),
            ..v2::Records::default()
        }
    }
}
