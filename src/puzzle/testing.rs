//! Small puzzles for the unit tests of every layer.

use proptest::test_runner::{Config, RngSeed};
use unicode_segmentation::UnicodeSegmentation;

use super::{GridBuilder, Layout, Puzzle, Tiles};
use crate::words::{Entry, Spelling};

/// Property tests run the same cases every time, and write no files.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// An unsolved puzzle from packed rows and words, each split by spaces. `.` is a missing cell.
pub fn unsolved(rows: &str, words: &str) -> Puzzle {
    let mut grid = GridBuilder::default();
    for row in rows.split_whitespace() {
        let cells: Vec<_> = row.graphemes(true).map(|c| Spelling::default().cell(c)).collect();
        grid.push_row(&cells).unwrap();
    }
    let entries = words.split_whitespace().map(|word| Entry::new(word).unwrap());
    Puzzle::new(grid.finish().unwrap(), entries)
}

/// The same, ready to play.
pub fn puzzle(rows: &str, words: &str) -> Puzzle {
    let mut puzzle = unsolved(rows, words);
    puzzle.settle().unwrap();
    puzzle
}

/// The same, solved as a Trails board.
pub fn traced(rows: &str, words: &str) -> Puzzle {
    let mut puzzle = Puzzle { layout: Layout::Trails, ..unsolved(rows, words) };
    puzzle.try_solve().unwrap();
    puzzle
}

/// TRICK runs up and right from R4 C0, OR left from R3 C4, and TREAT up from R4 C1.
pub fn trick_or_treat() -> Puzzle {
    puzzle("TTOEK YAZCM AEIXN IRQRO TTUVJ", "TRICK OR TREAT").titled("Halloween")
}

/// A Trails board. FLOWER, the key word, is R0 C0 D66622, GIANT is R1 C0 D6623, and MOSSY is
/// R2 C1 D4266.
///
/// ```text
/// F L O W
/// G I A E
/// O M N R
/// S S Y T
/// ```
pub fn garden() -> Puzzle {
    puzzle("FLOW GIAE OMNR SSYT", "FLOWER GIANT MOSSY").titled("Garden")
}

/// With every place of every word, and the absent words still listed.
pub fn solved(rows: &str, words: &str) -> Puzzle {
    let mut puzzle = unsolved(rows, words);
    puzzle.solve();
    puzzle
}

/// A Cascade board. LAMB can be read at first, on the floor. Once it is gone, COW comes
/// together there, and GOAT after that. HEN stands apart in the last column, and can always be read.
///
/// ```text
/// . G O . . H
/// . O W A T E
/// C L A M B N
/// ```
pub fn heap() -> Puzzle {
    puzzle(".GO..H .OWATE CLAMBN", "LAMB COW GOAT HEN").titled("Farm")
}

/// A Cascade board that may be unsound. `owners` has, for each cell, the index of its word. Words
/// run rightwards or downwards.
pub fn stacked(rows: &str, owners: &str, words: &str) -> Puzzle {
    let mut puzzle = Puzzle { layout: Layout::Cascade, ..unsolved(rows, words) };
    let (size, owners) = (puzzle.grid.size(), owners.replace(' ', ""));
    for (index, word) in (0..).zip(&mut puzzle.words) {
        let owned =
            size.positions().zip(owners.chars()).filter(|it| it.1.to_digit(36) == Some(index));
        let mut cells: Vec<_> = owned.map(|(at, _)| at).collect();
        cells.sort_by_key(|at| at.col);
        word.tiles = Tiles::new(cells, size);
    }
    puzzle
}
