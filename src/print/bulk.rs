//! How much there is in some puzzles. A book is laid out whole, so its memory follows this.

use crate::limits::{self, OverLimit};
use crate::puzzle::{Puzzle, Word};

#[derive(Clone, Copy, Debug, Default)]
pub struct Bulk {
    puzzles: usize,
    cells: usize,
    words: usize,
    /// The bytes of the titles, introductions, words, clues and messages.
    text: usize,
}

impl Bulk {
    pub fn add(&mut self, puzzle: &Puzzle) {
        let listed = |word: &Word| word.entry.text().len() + word.entry.clue().map_or(0, str::len);
        let message = puzzle.message.as_ref().map_or(0, |message| message.text.len());
        self.text += puzzle.introduction.as_ref().map_or(0, String::len);
        self.puzzles += 1;
        self.cells += puzzle.grid.size().area();
        self.words += puzzle.words.len();
        self.text += puzzle.title.len() + message + puzzle.all_words().map(listed).sum::<usize>();
    }

    /// One number, in step with the bytes that a puzzle takes when it is written out.
    pub fn weight(puzzle: &Puzzle) -> usize {
        let mut bulk = Self::default();
        bulk.add(puzzle);
        bulk.cells + bulk.text
    }

    /// What this many puzzles would come to, if they were like these.
    #[must_use]
    pub fn scaled_to(self, puzzles: usize) -> Self {
        let scaled = |amount: usize| amount.saturating_mul(puzzles) / self.puzzles.max(1);
        Self {
            puzzles,
            cells: scaled(self.cells),
            words: scaled(self.words),
            text: scaled(self.text),
        }
    }

    pub fn check_book(self) -> Result<(), OverLimit> {
        limits::PUZZLES_IN_A_BOOK.check(self.puzzles)?;
        limits::CELLS_IN_A_BOOK.check(self.cells)?;
        limits::WORDS_IN_A_BOOK.check(self.words)?;
        limits::TEXT_IN_A_BOOK.check(self.text)
    }
}
