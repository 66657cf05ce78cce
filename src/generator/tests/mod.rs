//! The generator's promises, each checked by brute force.

mod clean;
mod craft;
mod filler;
mod guarantees;
mod refusals;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::*;
use crate::puzzle::oracle::{self, Positions};
use crate::puzzle::{Direction, Message, Shape, Size};
use crate::words::{Accents, BlockList, Letter};

const NATO: &str = include_str!("../../../benches/lists/nato.txt");
pub const STATES: &str = include_str!("../../../benches/lists/states.txt");
const ANIMALS: &str = include_str!("../../../benches/lists/animals20.txt");
const TWELVE_LETTERS: &str = include_str!("../../../benches/lists/twelve-letters.txt");

pub const UNWATCHED: Watcher = &|_| ControlFlow::Continue(());

/// Words split by line ends or commas.
pub fn entries(words: &str) -> Vec<Entry> {
    words
        .split(['\n', ','])
        .filter(|word| !word.is_empty())
        .map(|word| Entry::new(word).unwrap())
        .collect()
}

fn own(words: &str, options: &Options) -> Generator {
    Generator::new(&entries(words), options).unwrap()
}

fn level(difficulty: Difficulty) -> Options {
    Options::default().difficulty(difficulty)
}

fn with_message(text: &str, options: Options) -> Options {
    Options { message: Some(text.into()), ..options }
}

pub fn run(generator: &Generator, seed: u64, count: usize) -> Vec<Made> {
    generator.orders(seed).take(count).map(|order| order.fill(UNWATCHED).unwrap()).collect()
}

/// Makes a puzzle from own words, and checks it.
fn sound(words: &str, options: &Options, seed: u64) -> Puzzle {
    let puzzle = own(words, options).generate(seed).unwrap();
    assert_sound(&puzzle, options);
    puzzle
}

/// Complete, exactly once, and clean.
fn assert_sound(puzzle: &Puzzle, options: &Options) {
    let grid = puzzle.grid();
    let own: Vec<Positions> =
        puzzle.all_words().map(|word| word.places[0].positions().collect()).collect();
    let is_inside_a_word = |cells: &Positions| own.iter().any(|place| cells.is_subset(place));
    for (index, word) in puzzle.all_words().enumerate() {
        let entry = word.entry();
        assert!(
            grid.read(word.places[0]).eq(entry.letters().iter().map(Some)),
            "{entry} is not at its place in {grid:?}"
        );
        assert_eq!(
            own.iter().filter(|place| own[index].is_subset(place)).count(),
            1,
            "{entry} has no place of its own"
        );
        let is_unique = oracle::readings(grid, entry.letters()).iter().all(is_inside_a_word);
        assert!(is_unique || options.allow_repeats, "{entry} is twice in {grid:?}");
    }
    oracle::clean::assert_clean(puzzle);
    for entry in &options.blocked {
        let readings = oracle::readings(&grid.unaccented(), entry.letters());
        assert!(readings.iter().all(is_inside_a_word), "{entry} is in {grid:?}");
    }
}

fn unused_letters(puzzle: &Puzzle) -> String {
    Letter::join(puzzle.unused_cells().into_iter().filter_map(|at| puzzle.grid().letter(at)))
}
