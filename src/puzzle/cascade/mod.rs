//! Cascade boards: each tile belongs to one word, and those above a found word fall.
//!
//! - [`tiles`]: where a word's letters are at first
//! - [`stack`]: the fall, and the states that play can reach
//! - [`recognise`]: finds the tiles of a board whose file does not give them
//! - [`flaws`]: what is wrong with a board, in any of its states
//!
//! This file says what makes a puzzle such a board, and solves one.

pub mod flaws;
mod recognise;
mod stack;
mod tiles;

use std::collections::HashSet;

pub use self::stack::{Stack, State, Tile, WordSet};
pub use self::tiles::Tiles;
use super::{Direction, Place, Position, Puzzle, Word};
use crate::limits::{CASCADE_SIDE, CASCADE_STATES, CASCADE_WORDS, OverLimit};
use crate::words::text;

/// Why a file that gives tiles is no Cascade board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoCascade {
    #[error("the Cascade board is {0}")]
    TooLarge(#[from] OverLimit),
    #[error(
        "the tiles of \"{0}\" do not spell it, or can never fall into a line; give a [row, col] \
         for each letter, in neighbouring columns or in one"
    )]
    BadTiles(String),
    #[error("\"{0}\" is listed twice; a Cascade board has each word once")]
    Twice(String),
    #[error("{} is a tile of two words; each needs a tile of its own", cell(*.0))]
    Shared(Position),
    #[error("the letter at {} is a tile of no word; list its word, or make it null", cell(*.0))]
    Spare(Position),
    #[error("the letter at {} has nothing under it; null goes above a column", cell(*.0))]
    Floating(Position),
    #[error("a Cascade board has no secret word and no message; leave them out")]
    Extras,
}

fn cell(at: Position) -> String {
    format!("row {}, column {}", at.row, at.col)
}

impl Puzzle {
    /// Whether this is a board at all. The readers let no other through, so the rest counts on it.
    pub(crate) fn check_tiles(&self) -> Result<(), NoCascade> {
        let (grid, size) = (&self.grid, self.grid.size());
        CASCADE_SIDE.check(size.longer_side())?;
        CASCADE_WORDS.check(self.words.len())?;
        if self.secret.is_some() || self.message.is_some() {
            return Err(NoCascade::Extras);
        }
        let (mut taken, mut listed) = (HashSet::new(), HashSet::new());
        for word in &self.words {
            let name = || text::shorten(word.entry.text(), 40);
            if grid.spell(word.tiles()).as_deref() != Some(word.entry.letters()) {
                return Err(NoCascade::BadTiles(name()));
            }
            if !listed.insert(word.entry.letters()) {
                return Err(NoCascade::Twice(name()));
            }
            if let Some(&at) = word.tiles().iter().find(|&&at| !taken.insert(at)) {
                return Err(NoCascade::Shared(at));
            }
        }
        for at in size.positions().filter(|&at| grid.letter(at).is_some()) {
            if !taken.contains(&at) {
                return Err(NoCascade::Spare(at));
            }
            if at.moved(Direction::S, 1, size).is_some_and(|below| grid.letter(below).is_none()) {
                return Err(NoCascade::Floating(at));
            }
        }
        Ok(())
    }

    pub(crate) fn stack(&self) -> Stack {
        Stack::of(&self.grid, self.words.iter().map(Word::tiles))
    }

    /// Every state that play can reach, unless they are too many to go through.
    pub(crate) fn states(&self) -> Result<Vec<State>, OverLimit> {
        let states: Vec<State> = self.stack().states().take(CASCADE_STATES.max + 1).collect();
        CASCADE_STATES.check(states.len()).map(|()| states)
    }

    /// An order in which the words can be found, each with its place once those before it are
    /// gone. It stops short if the board gets stuck.
    pub(crate) fn steps(&self) -> Vec<(&Word, Place)> {
        let mut stack = self.stack();
        let next = || {
            let index = stack.readable(stack.words()).iter().next()?;
            let (word, cells) = (&self.words[index], stack.cells(index, stack.words()));
            stack.remove(index);
            Some((word, Place::new(cells[0], word.direction()?, cells.len(), stack.size())?))
        };
        std::iter::from_fn(next).collect()
    }
}

#[cfg(test)]
mod tests;
