//! How much a puzzle's letters give its words away.
//!
//! A solver who has studied the list is shown one cell of a word and one of filler, and picks the
//! one whose letter is more common in the list. The measure is how often that is right: 0.5 is a
//! blind guess, and 1 is a word that shows at a glance.

use std::collections::{HashMap, HashSet};

use super::Puzzle;

pub fn give_away(puzzle: &Puzzle) -> f64 {
    let places = puzzle.words().iter().flat_map(|word| word.places());
    let used: HashSet<_> =
        places.flat_map(|place| place.positions()).map(|at| (at.row, at.col)).collect();
    let mut filler = Vec::new();
    for (row, cells) in puzzle.grid().rows().enumerate() {
        let unused = cells.enumerate().filter(|&(col, _)| !used.contains(&(row, col)));
        filler.extend(unused.filter_map(|(_, letter)| Some(letter?.as_str())));
    }
    share_told_apart(puzzle, &filler)
}

/// The same for filler in which A to Z are equally common, as most generators make it.
pub fn give_away_of_even_filler(puzzle: &Puzzle) -> f64 {
    let alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".split_inclusive(|_| true);
    share_told_apart(puzzle, &alphabet.collect::<Vec<_>>())
}

fn share_told_apart(puzzle: &Puzzle, filler: &[&str]) -> f64 {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for letter in puzzle.words().iter().flat_map(|word| word.entry().letters()) {
        *counts.entry(letter.as_str()).or_default() += 1;
    }
    let (mut right, mut pairs) = (0.0, 0.0);
    for other in filler.iter().map(|letter| counts.get(letter).copied().unwrap_or(0)) {
        for &count in counts.values() {
            let odds = if count == other { 0.5 } else { f64::from(count > other) };
            right += odds * count as f64;
            pairs += count as f64;
        }
    }
    right / pairs
}
