//! Words that can be read inside each other. Where each cell belongs to one word, the inner one
//! could be read in two places.

use crate::words::{Entry, Letter, text};

/// Whether one word can be read in the other, forwards or backwards.
pub fn nest<T: PartialEq>(a: &[T], b: &[T]) -> bool {
    let (inner, outer) = if a.len() < b.len() { (a, b) } else { (b, a) };
    outer.windows(inner.len()).any(|run| run == inner || run.iter().eq(inner.iter().rev()))
}

/// Each word that can be read in another, accents aside, and that other.
pub fn pairs(entries: &[Entry]) -> Vec<[Entry; 2]> {
    let bare = |entry: &Entry| entry.letters().iter().map(Letter::unaccented).collect();
    let words: Vec<Vec<Letter>> = entries.iter().map(bare).collect();
    let pairs = (0..words.len()).flat_map(|later| (0..later).map(move |it| [it, later]));
    let named = |mut pair: [usize; 2]| {
        pair.sort_by_key(|&word| words[word].len());
        pair.map(|word| entries[word].clone())
    };
    pairs.filter(|&[a, b]| nest(&words[a], &words[b])).map(named).collect()
}

/// The first few pairs, for an error.
pub fn named(pairs: &[[Entry; 2]]) -> String {
    text::some_of(pairs.iter().map(|[inner, outer]| format!("\"{inner}\" in \"{outer}\"")))
}
