//! Words that cannot be read until others have been found, and their letters have fallen.

use super::{Board, Game, Move, Outcome, WordIndex};
use crate::limits::CASCADE_STATES;

impl Game {
    pub fn is_buried(&self, word: WordIndex) -> bool {
        self.kind.falls() && !self.is_found(word) && !self.spells(word, self.board.cells_of(word))
    }

    /// The listed words that are missing, and can be read now.
    pub(super) fn open_words(&self) -> impl Iterator<Item = WordIndex> {
        self.missing().filter(|&word| !self.is_buried(word))
    }

    /// Whether the player has named a word while it was buried, and so knows it.
    pub(super) fn was_named(&self, word: WordIndex) -> bool {
        self.kind.falls() && self.has_made(&Move::Buried { word })
    }

    /// Naming a buried word is free the first time. After that it is a miss, once for each board.
    pub(super) fn name_buried(&mut self, word: WordIndex) -> Outcome {
        let miss = Move::Miss { typed: self.keys[word].clone() };
        let mut on_this_board =
            self.moves().rev().take_while(|it| !matches!(it, Move::Find { .. }));
        let is_repeat = on_this_board.any(|made| *made == miss);
        drop(on_this_board);
        if self.make(Move::Buried { word }).is_none() && !is_repeat && self.make(miss).is_some() {
            return Outcome::BuriedAgain(word);
        }
        Outcome::Buried(word)
    }

    /// The board as it is, and as any finds could leave it.
    pub(super) fn boards_to_come(&self) -> Vec<Board> {
        if !self.kind.falls() {
            return vec![self.board.clone()];
        }
        let stack = self.board.stack();
        let states = stack.states().take(CASCADE_STATES.max);
        states.map(|state| self.board.with_only(state.left)).collect()
    }
}
