//! How well a game was won.

use std::time::Duration;

use super::{Game, Minutes, Move, WordIndex};

/// What one star asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    pub text: String,
    pub is_met: bool,
}

/// `★★☆`.
pub fn stars_drawn(stars: u8) -> String {
    (0..3).map(|star| if star < stars { '★' } else { '☆' }).collect()
}

impl Game {
    /// The time to beat for a star.
    pub fn par(&self) -> Option<Duration> {
        let limit = self.rules.limit.duration().filter(|_| self.rules.has_stars)?.as_secs();
        Some(Duration::from_secs((limit * u64::from(self.rules.par_seconds_a_minute)).div_ceil(60)))
    }

    /// A goal for each of the three stars, or none if the rules have no stars. Only a win meets
    /// any.
    pub fn goals(&self) -> Vec<Goal> {
        if !self.rules.has_stars {
            return Vec::new();
        }
        let allowed = usize::from(self.rules.misses_for_three_stars);
        let goal = |text: String, is_met| Goal { text, is_met: is_met && self.is_fairly_won() };
        let (bought, misses) = (self.hints_bought(), self.misses());
        let (is_unaided, is_sure) = (bought == 0, misses <= allowed);
        let unaided = match bought {
            0 => "no hint bought".to_owned(),
            _ => format!("buy no hint (you bought {bought})"),
        };
        let sure = match (allowed, is_sure) {
            (0, true) => "no miss".to_owned(),
            (0, false) => format!("no miss (you made {misses})"),
            (_, true) => "few misses".to_owned(),
            (_, false) => format!("under {} misses (you had {misses})", allowed + 1),
        };
        let won = goal("every word".into(), true);
        // The third star may ask for one thing more, and names that if it is lacking.
        let last = |text, is_met| match self.lacking_for_a_star() {
            Some(lacking) => goal(lacking, false),
            None => goal(text, is_met),
        };
        let Some(par) = self.par() else {
            return vec![won, goal(unaided, is_unaided), last(sure, is_sure)];
        };
        let is_quick = self.time_taken().as_secs() <= par.as_secs();
        // Where only one half of the last goal was missed, it names just that half.
        let clean = match (is_unaided, is_sure) {
            (true, false) => sure,
            (false, true) => unaided,
            _ => format!("no hint bought, {}", if allowed == 0 { "no miss" } else { "few misses" }),
        };
        vec![
            won,
            goal(format!("within {}", Minutes(par)), is_quick),
            last(clean, is_unaided && is_sure),
        ]
    }

    fn lacking_for_a_star(&self) -> Option<String> {
        let (taken, wanted) =
            (self.gold_taken(), self.listed().min(self.rules.gold.for_a_star.into()));
        let gold = (taken < wanted).then(|| format!("take {wanted} gold (you took {taken})"));
        let is_disordered = self.turns.iter().any(|turn| turn.is_out_of_turn);
        let order = is_disordered.then(|| "find each word in its turn".into());
        self.may_solve().then(|| "solve the riddle".into()).or(gold).or(order)
    }

    pub fn stars(&self) -> u8 {
        self.goals().iter().map(|goal| u8::from(goal.is_met)).sum()
    }

    /// The found words in order, each with the time since the one before.
    pub fn word_times(&self) -> Vec<(WordIndex, Duration)> {
        // The saves that have no chains do not have the times of their moves either.
        if !self.rules.has_chains() {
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
