//! The generator and the solver, in process and on one thread.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

mod data;

use divan::{Bencher, black_box};
use wordsearch::{Difficulty, Entry, Generator, Options, Puzzle};

fn main() {
    divan::main();
}

const LEVELS: [Difficulty; 4] =
    [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Expert];

fn entries(list: &str) -> Vec<Entry> {
    wordsearch::read_words("list", list.as_bytes()).unwrap().value
}

fn generate(bencher: Bencher, list: &str, side: usize, level: Difficulty) {
    let generator =
        Generator::new(&entries(list), &Options::default().difficulty(level).size(side, side))
            .unwrap();
    let mut seeds = 0..;
    bencher.bench_local(|| generator.generate(seeds.next().unwrap()).unwrap());
}

#[divan::bench(args = LEVELS, sample_size = 100)]
fn generate_20_words_in_15(bencher: Bencher, level: Difficulty) {
    generate(bencher, include_str!("lists/animals20.txt"), 15, level);
}

#[divan::bench(args = LEVELS, sample_size = 10)]
fn generate_100_words_in_30(bencher: Bencher, level: Difficulty) {
    generate(bencher, include_str!("lists/animals100.txt"), 30, level);
}

#[divan::bench(args = LEVELS, sample_count = 5)]
fn generate_5000_words_in_250(bencher: Bencher, level: Difficulty) {
    generate(bencher, &data::dictionary(5000), 250, level);
}

/// The work that is done once for a list, however many puzzles follow.
#[divan::bench]
fn prepare_20_words(bencher: Bencher) {
    let words = entries(include_str!("lists/animals20.txt"));
    bencher.bench(|| Generator::new(&words, &Options::default().size(15, 15)).unwrap());
}

/// A workbook with a number, a word and a clue on each row.
#[cfg(feature = "documents")]
#[divan::bench(sample_count = 20)]
fn read_a_sheet_of_5000_rows(bencher: Bencher) {
    let bytes = include_bytes!("lists/rows5000.xlsx");
    bencher.bench(|| assert_eq!(wordsearch::read_words("a", bytes).unwrap().value.len(), 5000));
}

fn unsolved(side: usize, words: usize) -> Puzzle {
    let grid = wordsearch::read_puzzle("grid", data::grid(side, data::EVEN).as_bytes())
        .unwrap()
        .value
        .grid()
        .clone();
    Puzzle::new(grid, entries(&data::dictionary(words)))
}

/// Each side has ten times the cells of the one two before it.
#[divan::bench(args = [316, 632, 1000, 2000], sample_count = 5)]
fn solve_100_000_words(bencher: Bencher, side: usize) {
    let puzzle = unsolved(side, 100_000);
    bencher.with_inputs(|| puzzle.clone()).bench_refs(Puzzle::solve);
}

/// What the solver is measured against: each word in turn, from each cell that has its first
/// letter. A thousandth of the words, so a thousandth of the time.
#[divan::bench(sample_count = 3)]
fn scan_100_words_one_by_one_in_1000(bencher: Bencher) {
    let (text, dictionary) = (data::grid(1000, data::EVEN), data::dictionary(100));
    let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
    let steps = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    let reads = |word: &[u8], (row, col): (usize, usize), (down, right): (isize, isize)| {
        let at = |index| {
            rows.get(row.wrapping_add_signed(down * index))?
                .get(col.wrapping_add_signed(right * index))
        };
        (0..).zip(word).all(|(index, letter)| at(index) == Some(letter))
    };
    bencher.bench(|| {
        for word in dictionary.lines().map(str::as_bytes) {
            for (row, letters) in rows.iter().enumerate() {
                for (col, _) in letters.iter().enumerate().filter(|(_, letter)| **letter == word[0])
                {
                    black_box(steps.iter().filter(|&&step| reads(word, (row, col), step)).count());
                }
            }
        }
    });
}
