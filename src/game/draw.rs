//! Drawing a game's words from a category.

use std::collections::BTreeSet;

use super::plan::{Deal, Dealer};
use super::surprises::Surprises;
use super::{Game, Kind, Rules};
use crate::generator::{Generator, Options, Watcher};
use crate::notes::{Note, Noted};
use crate::puzzle::Puzzle;
use crate::words::Category;

#[derive(Debug)]
pub struct CategoryDealer {
    pub category: Category,
    pub options: Options,
    pub surprises: Surprises,
    pub kind: &'static Kind,
    pub rules: Rules,
    /// Whether the clock is made longer for more words than the level has.
    pub is_paced: bool,
}

impl CategoryDealer {
    pub fn new(category: &Category, options: Options, kind: &'static Kind, rules: Rules) -> Self {
        let (category, surprises) = (category.clone(), Surprises::default());
        Self { category, options, surprises, kind, rules, is_paced: false }
    }

    fn try_once(&self, seed: u64, avoided: &BTreeSet<String>, watcher: Watcher) -> Deal {
        let options = Options { dealt_before: avoided.clone(), ..self.options.clone() };
        let options = self.surprises.added_to(options, &self.category, seed);
        let made = Generator::from_category(&self.category, &options)?.make(seed, watcher)?;
        let (notes, mut rules) = (made.note().iter().map(Note::new).collect(), self.rules.clone());
        if self.is_paced {
            let words = made.puzzle.words.len().max(self.kind.words(rules.level));
            rules.limit = rules.twists().lengthen(self.kind.usual_limit(rules.level, words));
        }
        let game = Game::new(made.puzzle, self.kind, rules).drawn_from(&self.category);
        Ok(Noted { value: game, notes })
    }
}

impl Dealer for CategoryDealer {
    /// Where the game has chosen the size, the player can do nothing about words that do not fit,
    /// that leave the message too many cells or that bare a riddle's answer, so others are drawn.
    fn deal(&self, seed: u64, avoided: &BTreeSet<String>, watcher: Watcher) -> Deal {
        const FURTHER_TRIES: u64 = 8;
        const TRIES_TO_HIDE_AN_ANSWER: u64 = 250;
        let may_retry = self.options.any_size || self.surprises.sets_size(&self.options);
        let faults = |made: &Deal| match made {
            Ok(made) if !fills_grid(made.value.puzzle()) => 2,
            Ok(made) => u8::from(made.value.blurts_out_the_answer()),
            Err(error) if error.is_cancelled() => 0,
            Err(_) => 3,
        };
        let mut best = self.try_once(seed, avoided, watcher);
        for turn in 1..=TRIES_TO_HIDE_AN_ANSWER {
            if !may_retry || faults(&best) == 0 || faults(&best) > 1 && turn > FURTHER_TRIES {
                break;
            }
            best = std::cmp::min_by_key(
                best,
                self.try_once(seed ^ (turn << 56), avoided, watcher),
                faults,
            );
        }
        best
    }
}

/// Whether its message, if it has one, takes every spare cell.
fn fills_grid(puzzle: &Puzzle) -> bool {
    puzzle.message.as_ref().is_none_or(|message| message.letters == puzzle.unused_cells().len())
}
