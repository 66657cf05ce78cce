//! What things are worth, and the chain that multiplies them.

use std::time::Duration;

use super::rules::Chaining;
use super::{Ending, Game, Move, WordIndex};

const FOR_A_WORD: i32 = 20;
const FOR_A_LETTER: i32 = 20;
const FOR_THE_SECRET: i32 = 250;
const FOR_THE_KEY_WORD: i32 = 100;
pub(super) const FOR_AN_EXTRA: i32 = 25;

/// A chain that is alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chain {
    /// What the points of the next find are multiplied by.
    pub multiplier: u32,
    /// How long it will wait for that find, out of how long. `None` if it waits for ever.
    pub left: Option<Duration>,
    pub window: Option<Duration>,
}

impl Chain {
    pub const HIGHEST_MULTIPLIER: u32 = 5;
}

/// The finds made in a row, and when the chain's timer last started.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Links {
    finds: u32,
    since: Duration,
}

impl Links {
    /// What is left of the chain at a later time: all of it, or nothing.
    pub fn at(self, time: Duration, chaining: Chaining) -> Self {
        match chaining {
            Chaining::Unhurried => self,
            Chaining::Within(window) if time < self.since + window => self,
            Chaining::Within(_) | Chaining::Off => Self::default(),
        }
    }

    pub fn renewed(self, since: Duration) -> Self {
        Self { since, ..self }
    }

    pub fn lengthened(self, since: Duration) -> Self {
        Self { finds: self.finds + 1, since }
    }

    pub fn multiplier(self) -> u32 {
        (self.finds + 1).min(Chain::HIGHEST_MULTIPLIER)
    }
}

/// A line of the sum that gives a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScorePart {
    pub label: &'static str,
    pub points: i32,
}

impl Game {
    /// A game that was saved before there were chains has none, and no extras either.
    pub fn has_chains(&self) -> bool {
        !matches!(self.rules.chaining, Chaining::Off)
    }

    pub fn chain(&self) -> Option<Chain> {
        let now = self.countdown.elapsed();
        let links = self.links.at(now, self.rules.chaining);
        if links.finds == 0 || !self.is_scored() || self.ending().is_some() {
            return None;
        }
        let window = match self.rules.chaining {
            Chaining::Within(window) => Some(window),
            Chaining::Unhurried | Chaining::Off => None,
        };
        let left = window.map(|window| (links.since + window).saturating_sub(now));
        Some(Chain { multiplier: links.multiplier(), left, window })
    }

    /// The points for finding a word, before any chain.
    pub(super) fn points(&self, index: WordIndex) -> i32 {
        let bonus = if self.is_secret(index) {
            FOR_THE_SECRET
        } else if self.is_key(index) {
            FOR_THE_KEY_WORD
        } else {
            0
        };
        FOR_A_WORD + FOR_A_LETTER * self.word(index).entry.len() as i32 + bonus
    }

    /// The points for the time that was left at a win.
    pub fn time_bonus(&self) -> i32 {
        match self.countdown.left() {
            Some(left) if self.ending() == Some(Ending::Won) && self.is_scored() => {
                self.rules.points_for_a_second_left * left.as_secs() as i32
            }
            _ => 0,
        }
    }

    /// The sum of all that has been won and spent.
    pub fn score(&self) -> i32 {
        let sum = self.turns.iter().map(|turn| turn.points).sum::<i32>() + self.time_bonus();
        if self.rules.is_lenient { sum.max(0) } else { sum }
    }
}

/// Where the points of some games came from. Parts that are worth nothing are left out.
pub(super) fn parts_of<'a>(games: impl IntoIterator<Item = &'a Game>) -> Vec<ScorePart> {
    let (mut words, mut chains, mut extras, mut time, mut total) = (0, 0, 0, 0, 0);
    for game in games {
        total += game.score();
        time += game.time_bonus();
        for turn in &game.turns {
            match turn.made {
                Move::Find { .. } => {
                    let unchained = turn.points / turn.multiplier.cast_signed();
                    words += unchained;
                    chains += turn.points - unchained;
                }
                Move::Extra { .. } => extras += turn.points,
                _ => {}
            }
        }
    }
    // A score that stops at zero has not paid for all of its hints.
    let hints = total - words - chains - extras - time;
    [
        ("Words", words),
        ("Chains", chains),
        ("Extras", extras),
        ("Time left", time),
        ("Hints", hints),
    ]
    .into_iter()
    .filter(|&(_, points)| points != 0)
    .map(|(label, points)| ScorePart { label, points })
    .collect()
}
