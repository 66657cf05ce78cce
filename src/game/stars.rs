//! How well a game was won.

use std::time::Duration;

use super::{Game, Kind, Minutes, Move, WordIndex};

/// What one star asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    pub text: String,
    pub is_met: bool,
}

/// `★★☆`.
pub fn drawn(stars: u8) -> String {
    (0..3).map(|star| if star < stars { '★' } else { '☆' }).collect()
}

impl Game {
    pub fn has_stars(&self) -> bool {
        self.rules.misses_for_three_stars.is_some()
    }

    /// The time to beat for a star: two thirds of the clock.
    pub fn par(&self) -> Option<Duration> {
        self.rules.misses_for_three_stars?;
        Some(Duration::from_secs((self.rules.limit.duration()?.as_secs() * 2).div_ceil(3)))
    }

    /// A goal for each of the three stars, or none if the rules have no stars. Only a win meets
    /// any.
    pub fn goals(&self) -> Vec<Goal> {
        let Some(allowed) = self.rules.misses_for_three_stars else { return Vec::new() };
        let goal = |text: String, is_met| Goal { text, is_met: is_met && self.is_fairly_won() };
        let (is_unaided, is_sure) = (self.hints_bought() == 0, self.misses() <= allowed);
        let sure =
            if allowed == 0 { "no miss".into() } else { format!("{allowed} misses at most") };
        let won = goal("every word".into(), true);
        match self.par() {
            Some(par) => vec![
                won,
                goal(
                    format!("within {}", Minutes(par)),
                    self.time_taken().as_secs() <= par.as_secs(),
                ),
                goal(format!("no hint bought, {sure}"), is_unaided && is_sure),
            ],
            None => vec![won, goal("no hint bought".into(), is_unaided), goal(sure, is_sure)],
        }
    }

    pub fn stars(&self) -> u8 {
        self.goals().iter().map(|goal| u8::from(goal.is_met)).sum()
    }

    /// The found words in order, each with the time since the one before.
    pub fn word_times(&self) -> Vec<(WordIndex, Duration)> {
        // A version 1 save did not keep the times of its moves.
        if matches!(self.rules.kind, Kind::Plain(_)) {
            return Vec::new();
        }
        let mut before = Duration::ZERO;
        let times = self.turns.iter().filter_map(|turn| match turn.made {
            Move::Find { word, .. } => {
                Some((word, turn.at - std::mem::replace(&mut before, turn.at)))
            }
            _ => None,
        });
        times.collect()
    }
}
