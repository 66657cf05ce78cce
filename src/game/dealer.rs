//! What deals a new game, and the usual way of doing it: drawing its words from a category.

use std::collections::BTreeSet;
use std::fmt::Debug;

use super::surprises::Surprises;
use super::{Game, Kind, Rules};
use crate::generator::{GenerateError, Generator, Options, Watcher};
use crate::notes::{Note, Noted};
use crate::puzzle::Puzzle;
use crate::words::Category;

pub type Deal = Result<Noted<Game>, GenerateError>;

pub trait Dealer: Debug + Send + Sync {
    /// A game with no move made. `avoided` has the loose keys of the words to deal last.
    fn deal(&self, seed: u64, avoided: &BTreeSet<String>, watcher: Watcher) -> Deal;
}

/// A game that is ready deals itself.
impl Dealer for Game {
    fn deal(&self, _: u64, _: &BTreeSet<String>, _: Watcher) -> Deal {
        Ok(Noted { value: self.clone(), notes: Vec::new() })
    }
}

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
    /// Where the game has chosen the size, the player can do nothing about a [`Flaw`], so other
    /// words are drawn, and the best deal is kept.
    fn deal(&self, seed: u64, avoided: &BTreeSet<String>, watcher: Watcher) -> Deal {
        const FURTHER_TRIES: u64 = 8;
        const TRIES_TO_HIDE_AN_ANSWER: u64 = 250;
        let may_retry = self.options.any_size || self.surprises.sets_size(&self.options);
        let mut best = self.try_once(seed, avoided, watcher);
        for attempt in 1.. {
            let most_tries = match flaw_of(&best).filter(|_| may_retry) {
                None => 0,
                Some(Flaw::AnswerShows) => TRIES_TO_HIDE_AN_ANSWER,
                Some(Flaw::MessageTooShort | Flaw::NoFit) => FURTHER_TRIES,
            };
            if attempt > most_tries {
                break;
            }
            let other = self.try_once(seed ^ (attempt << 56), avoided, watcher);
            best = std::cmp::min_by_key(best, other, flaw_of);
        }
        best
    }
}

/// What is wrong with a deal, the mildest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Flaw {
    /// A riddle's answer can be read among the spare letters.
    AnswerShows,
    /// The hidden message leaves some spare cells over.
    MessageTooShort,
    NoFit,
}

/// A deal that was called off has none, so that nothing more is tried.
fn flaw_of(deal: &Deal) -> Option<Flaw> {
    match deal {
        Ok(made) if !fills_grid(made.value.puzzle()) => Some(Flaw::MessageTooShort),
        Ok(made) => made.value.gives_the_answer_away().then_some(Flaw::AnswerShows),
        Err(error) => (!error.is_cancelled()).then_some(Flaw::NoFit),
    }
}

/// Whether its message, if it has one, takes every spare cell.
fn fills_grid(puzzle: &Puzzle) -> bool {
    puzzle.message.as_ref().is_none_or(|message| message.letters == puzzle.unused_cells().len())
}
