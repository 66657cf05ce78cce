//! The letters as they lie now. The puzzle stays as it was dealt.

use crate::puzzle::{Grid, Position, Puzzle};
use crate::words::Letter;

/// A word's index in the puzzle. The secret word comes after the listed ones.
pub type WordIndex = usize;

/// Only a move changes it, through [`Kind::on_find`](super::Kind::on_find).
#[derive(Clone, Debug)]
pub struct Board {
    pub(super) grid: Grid,
    /// Where each word's own letters are, from its first to its last.
    pub(super) words: Vec<Vec<Position>>,
    pub(super) marks: Vec<(WordIndex, Vec<Position>)>,
}

impl Board {
    pub(super) fn dealt(puzzle: &Puzzle) -> Self {
        let words = puzzle.all_words().map(|word| word.cells().collect()).collect();
        Self { grid: puzzle.grid.clone(), words, marks: Vec::new() }
    }

    /// Leaves a found word where it is, with a mark on it.
    pub(super) fn mark(&mut self, word: WordIndex, cells: &[Position]) {
        self.marks.push((word, cells.to_vec()));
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
