//! The letters as they lie now. The puzzle stays as it was dealt.

use crate::limits::CASCADE_STATES;
use crate::puzzle::cascade::{Stack, WordSet};
use crate::puzzle::{Grid, Position, Puzzle};
use crate::words::Letter;

/// A word's index in the puzzle. The secret word comes after the listed ones.
pub type WordIndex = usize;

/// Only a find changes it, through [`Kind::on_find`](super::Kind::on_find) or a twist.
#[derive(Clone, Debug)]
pub struct Board {
    pub(super) grid: Grid,
    /// Where each word's own letters are, from its first to its last. One that has vanished has
    /// none.
    pub(super) words: Vec<Vec<Position>>,
    pub(super) marks: Vec<(WordIndex, Vec<Position>)>,
    quarter_turns: u16,
}

impl Board {
    pub fn dealt(puzzle: &Puzzle) -> Self {
        let words = puzzle.all_words().map(|word| word.cells().collect()).collect();
        Self { grid: puzzle.grid.clone(), words, marks: Vec::new(), quarter_turns: 0 }
    }

    /// Leaves a found word where it is, with a mark on it.
    pub(super) fn mark(&mut self, word: WordIndex, cells: &[Position]) {
        self.marks.push((word, cells.to_vec()));
    }

    /// Takes a found word's tiles away, and lets those above them fall.
    pub(super) fn take(&mut self, word: WordIndex, _: &[Position]) {
        *self = self.with_only(self.stack().words().without(word));
    }

    /// Turns it a quarter clockwise.
    pub(super) fn turn(&mut self) {
        let (size, marks) = (self.grid.size(), self.marks.iter_mut().map(|(_, cells)| cells));
        self.words.iter_mut().chain(marks).flatten().for_each(|at| *at = size.turned(*at));
        (self.grid, self.quarter_turns) = (self.grid.turned(), (self.quarter_turns + 1) % 4);
    }

    /// How far it has turned clockwise since it was dealt, from 0 to 3.
    pub fn quarter_turns(&self) -> u16 {
        self.quarter_turns
    }

    pub(super) fn stack(&self) -> Stack {
        Stack::of(&self.grid, self.words.iter().map(Vec::as_slice))
    }

    /// The board once all other words have vanished.
    pub(super) fn with_only(&self, left: WordSet) -> Self {
        let stack = self.stack();
        let words = (0..self.words.len()).map(|word| stack.cells(word, left)).collect();
        let grid = self.grid.with_codes(stack.codes(left));
        Self { grid, words, marks: Vec::new(), quarter_turns: self.quarter_turns }
    }

    /// The fewest words that must vanish before another can be read, and the board
    /// that they leave.
    pub fn way_to(&self, word: WordIndex) -> Option<(Vec<WordIndex>, Self)> {
        let stack = self.stack();
        let state = stack.states().take(CASCADE_STATES.max).find(|it| it.readable.has(word))?;
        Some(((stack.words() - state.left).iter().collect(), self.with_only(state.left)))
    }

    /// Where a word's own letters are, from its first to its last.
    pub fn cells_of(&self, word: WordIndex) -> &[Position] {
        &self.words[word]
    }

    /// Each letter of each word: whose it is, its cell, and its cell on a `later` board, unless it
    /// has vanished by then.
    pub fn moves_to(
        &self,
        later: &Self,
    ) -> impl Iterator<Item = (WordIndex, Position, Option<Position>)> {
        self.words.iter().zip(&later.words).enumerate().flat_map(|(word, (now, then))| {
            now.iter().enumerate().map(move |(nth, &at)| (word, at, then.get(nth).copied()))
        })
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The found words that are marked, and where, the earliest first.
    pub fn marks(&self) -> impl Iterator<Item = (WordIndex, &[Position])> {
        self.marks.iter().map(|(word, cells)| (*word, &cells[..]))
    }

    pub fn letters_at(&self, cells: &[Position]) -> String {
        Letter::join(cells.iter().filter_map(|&cell| self.grid.letter(cell)))
    }
}
