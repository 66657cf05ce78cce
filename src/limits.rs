//! How large things may be. Each limit is checked before the memory for it is spent, and
//! whatever is within them all runs in 1 GB.

use std::fmt;

/// A bound on one kind of input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub max: usize,
    counts: &'static str,
}

pub const FILE_BYTES: Limit = Limit::new(32 * 1024 * 1024, "bytes (32 MB) in an input file");
pub const CATEGORIES_BYTES: Limit = Limit::new(8 * 1024 * 1024, "bytes (8 MB) of categories");
pub const GRID_CELLS: Limit = Limit::new(4_000_000, "cells in a grid");
pub const GRID_SIDE: Limit =
    Limit::new(250, "rows or columns in a grid to generate, play or print");
pub const WORD_LETTERS: Limit = Limit::new(250, "letters in a word");
pub const CLUE_CHARACTERS: Limit = Limit::new(1_000, "characters in a clue");
pub const ALPHABET: Limit = Limit::new(60_000, "different letters in a puzzle");
pub const WORDS_TO_PLACE: Limit = Limit::new(5_000, "words in a puzzle to generate, play or print");
pub const WORDS_TO_SEARCH: Limit = Limit::new(500_000, "words in a list");
pub const LIST_LETTERS: Limit = Limit::new(6_000_000, "letters in a list");
pub const LIST_BYTES: Limit = Limit::new(64 * 1024 * 1024, "bytes (64 MB) of words and clues");
pub const LISTS: Limit = Limit::new(20_000, "named lists in a file");
pub const LIST_LINES: Limit = Limit::new(1_000_000, "lines in a word list");
pub const DOCUMENT_CELLS: Limit = Limit::new(4_000_000, "cells in tables");
pub const PUZZLES_STREAMED: Limit = Limit::new(1_000_000, "puzzles in one run");
pub const PUZZLES_IN_A_BOOK: Limit = Limit::new(2_000, "puzzles in one book or web page");
pub const CELLS_IN_A_BOOK: Limit = Limit::new(4_000_000, "cells in one book or web page");
pub const WORDS_IN_A_BOOK: Limit = Limit::new(200_000, "words in one book or web page");
pub const TEXT_IN_A_BOOK: Limit =
    Limit::new(4_000_000, "bytes of words and clues in one book or web page");
pub const INSTRUCTIONS_IN_A_PAGE: Limit =
    Limit::new(32 * 1024 * 1024, "bytes (32 MB) of instructions for all the puzzles of a web page");
pub const PAGES_AS_PICTURES: Limit = Limit::new(200, "pages as PNG pictures");
pub const PICTURE_PIXELS: Limit = Limit::new(50_000_000, "pixels in a picture");
pub const TRAILS_CELLS: Limit = Limit::new(121, "cells in a Trails board to generate");
pub const CASCADE_SIDE: Limit = Limit::new(30, "rows or columns in a Cascade board");
pub const CASCADE_WORDS: Limit = Limit::new(24, "words on a Cascade board");
pub const CASCADE_STATES: Limit = Limit::new(5_000, "states that a Cascade board can reach");
pub const TRACING_STEPS: Limit = Limit::new(300_000_000, "steps in a search for words that bend");

/// The limits on archives and markup. A text that is shared or repeated counts each time.
#[cfg(feature = "documents")]
pub mod documents {
    use super::Limit;

    pub const UNPACKED_BYTES: Limit = Limit::new(32 * 1024 * 1024, "bytes (32 MB) once unpacked");
    pub const ARCHIVE_PARTS: Limit = Limit::new(10_000, "parts in an archive");
    pub const MARKUP_BYTES: Limit = Limit::new(8 * 1024 * 1024, "bytes (8 MB) in a web page");
    pub const PARAGRAPHS: Limit = Limit::new(250_000, "paragraphs and rows in a document");
    pub const NESTING: Limit = Limit::new(500, "levels of nesting");
    pub const SHEETS: Limit = Limit::new(1_000, "sheets in a workbook");
}

/// The solver lists this many places for a word, and only counts the rest.
pub const PLACES_LISTED: usize = 10_000;
/// Past this many for all the words together, it lists only one for each.
pub const PLACES_LISTED_IN_ALL: usize = 20_000_000;
/// It lists this many trails for a word that bends, and then stops looking.
pub const TRAILS_LISTED: usize = 100;

impl Limit {
    const fn new(max: usize, counts: &'static str) -> Self {
        Self { max, counts }
    }

    pub fn check(self, amount: usize) -> Result<(), OverLimit> {
        if amount <= self.max { Ok(()) } else { Err(OverLimit(self)) }
    }
}

/// The input is larger than the program takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("past the limit of {} {}", Thousands(.0.max), .0.counts)]
pub struct OverLimit(Limit);

/// Shows a number with commas between its thousands.
pub struct Thousands(pub usize);

impl fmt::Display for Thousands {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            small @ ..1000 => write!(f, "{small}"),
            large => write!(f, "{},{:03}", Self(large / 1000), large % 1000),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_takes_its_maximum_and_names_itself_past_it() {
        assert_eq!(GRID_CELLS.check(4_000_000), Ok(()));
        let refusal = GRID_CELLS.check(4_000_001).unwrap_err();
        assert_eq!(refusal.to_string(), "past the limit of 4,000,000 cells in a grid");
    }
}
