//! The game's tests, and the helpers that the tests of other layers share with them.

mod attempts;
mod balance;
mod builds;
mod cascade;
mod challenges;
pub mod figures;
mod general_words;
mod journey;
pub mod players;
mod riddles;
mod rules;
mod runs;
pub mod rush;
pub mod twists;

use std::ops::ControlFlow;
use std::time::Duration;

use super::kinds::{CLASSIC, HUNT};
use super::own::OWN;
use super::*;
use crate::generator::{Difficulty, Options};
use crate::puzzle::testing::puzzle;

pub fn make(plan: &Plan, seed: u64) -> Run {
    let made = plan.make(RunId(seed), &|_| ControlFlow::Continue(()));
    made.unwrap_or_else(|error| panic!("seed {seed}: {error}")).value
}

pub fn preset(category: &str, level: Difficulty) -> Plan {
    let options = Options::default().difficulty(level);
    Plan::for_category(BUILT_IN.find(category).unwrap(), &options, Terms::default()).unwrap()
}

pub fn hunt(level: Difficulty, limit: TimeLimit) -> Rules {
    (HUNT.rules)(level, limit)
}

/// HORSE, OTTER and LION are listed, in rows 0, 2 and 4, and LION has a clue. LAMP, DESK, WIND
/// (backwards) and the category's own YAK are extras, and ROSE is nowhere.
pub fn zoo(rules: Rules) -> Game {
    let mut puzzle = puzzle("HORSEQ LAMPXY OTTERA DESKZK LIONXQ QDNIWZ", "horse otter lion");
    puzzle.words[2].entry = puzzle.words[2].entry.clone().with_clue("It roars");
    Game::new(puzzle, &HUNT, rules).drawn_from(BUILT_IN.find("animals").unwrap())
}

impl Game {
    pub fn wait(&mut self, seconds: f64) {
        if self.ending().is_none() {
            self.run_clock_to(self.countdown.elapsed() + Duration::from_secs_f64(seconds));
        }
    }

    /// Plays steps that are split by spaces: seconds to wait, `!` for a hint, or a word to type.
    /// Returns the outcome of the last word.
    pub fn play(&mut self, steps: &str) -> Option<Outcome> {
        let mut outcome = None;
        for step in steps.split_whitespace() {
            match step.parse() {
                Ok(seconds) => self.wait(seconds),
                Err(_) if step == "!" => _ = self.hint(None),
                Err(_) => outcome = Some(self.submit(step, None)),
            }
        }
        outcome
    }

    /// Selects the next few missing words, with some seconds before each.
    pub fn find_words(&mut self, words: usize, seconds_each: f64) {
        for _ in 0..words {
            let word = self.missing().find(|&word| !self.is_buried(word));
            let Some(word) = word.filter(|_| self.ending().is_none()) else { break };
            self.wait(seconds_each);
            self.select(&self.cells_of(word));
        }
        if self.is_last_call() {
            self.give_up();
        }
    }

    pub fn find_all(&mut self, seconds_each: f64) {
        self.find_words(self.listed(), seconds_each);
    }
}
