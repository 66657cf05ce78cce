//! A game of the player's own words, or of a puzzle from a file or a share code.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{AnyOccasion, Next, Occasion};
use crate::game::dealer::{Deal, Dealer};
use crate::game::kinds::CLASSIC;
use crate::game::records::Records;
use crate::game::{Game, Hint, Plan, Run, Terms};
use crate::generator::{Difficulty, GenerateError, Generator, Options, Watcher};
use crate::notes::{Note, Noted};
use crate::puzzle::{Direction, Puzzle, Word};
use crate::words::{Catalog, Entry};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Own {}

pub const OWN: AnyOccasion = AnyOccasion::Own(Own {});

impl Occasion for Own {
    fn label(&self, run: &Run) -> String {
        run.game.in_a_word()
    }

    fn next(&self, run: &Run, _: &Records, _: &Catalog, _: Date) -> Option<Next> {
        run.again()
    }
}

impl Plan {
    pub fn for_words(
        words: &[Entry],
        options: &Options,
        terms: Terms,
    ) -> Result<Self, GenerateError> {
        let generator = Generator::new(words, options)?;
        Ok(Self::new(OWN, OwnWords { generator, level: options.difficulty, terms }))
    }

    pub fn for_puzzle(puzzle: Puzzle, terms: Terms) -> Self {
        Self::new(OWN, Game::of_puzzle(puzzle, terms))
    }
}

#[derive(Debug)]
struct OwnWords {
    generator: Generator,
    level: Difficulty,
    terms: Terms,
}

impl Dealer for OwnWords {
    fn deal(&self, seed: u64, _: &BTreeSet<String>, watcher: Watcher) -> Deal {
        let made = self.generator.make(seed, watcher)?;
        let notes = made.note().iter().map(Note::new).collect();
        Ok(Noted { value: game(made.puzzle, self.terms, self.level, self.level), notes })
    }
}

impl Game {
    /// A game on a ready-made puzzle. It has the rules of `easy` if no word runs backwards.
    pub fn of_puzzle(puzzle: Puzzle, terms: Terms) -> Self {
        let is_easy = puzzle.words.iter().filter_map(Word::direction).all(Direction::is_forward);
        let level = if is_easy { Difficulty::Easy } else { Difficulty::Normal };
        game(puzzle, terms, level, Difficulty::Expert)
    }
}

/// Unless told otherwise it is classic, and its clock allows each word as long as `pace` does.
fn game(puzzle: Puzzle, terms: Terms, level: Difficulty, pace: Difficulty) -> Game {
    let kind = terms.kind.unwrap_or(&CLASSIC).or_one_for(puzzle.layout);
    let mut rules = terms.rules(kind, level, kind.usual_limit(pace, puzzle.words.len()));
    // The player's own clues always show.
    rules.hints.retain(|&hint| hint != Hint::Clue);
    Game::new(puzzle, kind, rules)
}
