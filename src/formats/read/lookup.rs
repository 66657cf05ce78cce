//! Looks texts up in the grid. One that is there is a word, and not a row, a title or a clue.

use std::collections::HashSet;

use crate::puzzle::{Grid, Place, Puzzle};
use crate::words::{Entry, Spelling};

/// This many entries are enough to judge a list by.
pub const SAMPLE_WORDS: usize = 100;

#[derive(Clone, Copy)]
pub struct Lookup<'a> {
    pub grid: &'a Grid,
    pub spelling: &'a Spelling,
}

impl Lookup<'_> {
    /// The places of each text, all found in one search.
    pub fn places<'t>(self, texts: impl IntoIterator<Item = &'t str>) -> Vec<Vec<Place>> {
        let entries: Vec<Option<Entry>> =
            texts.into_iter().map(|text| Entry::spelled(text, self.spelling).ok()).collect();
        if entries.is_empty() {
            return Vec::new();
        }
        let mut puzzle = Puzzle::new(self.grid.clone(), entries.iter().flatten().cloned());
        puzzle.find_places();
        let mut found = puzzle.words.into_iter().map(|word| word.places.into_vec());
        entries
            .into_iter()
            .map(|entry| entry.and_then(|_| found.next()).unwrap_or_default())
            .collect()
    }

    /// How many of the texts can be read in the grid.
    pub fn count<'t>(self, texts: impl IntoIterator<Item = &'t str>) -> usize {
        self.places(texts).iter().filter(|places| !places.is_empty()).count()
    }

    /// How many of the first entries can be read in the grid.
    pub fn held<'e>(self, entries: impl IntoIterator<Item = &'e Entry>) -> usize {
        self.count(entries.into_iter().take(SAMPLE_WORDS).map(Entry::text))
    }

    /// Those of the texts that can be read in the grid.
    pub fn among<'t>(self, texts: impl IntoIterator<Item = &'t str>) -> HashSet<String> {
        let texts: Vec<_> = texts.into_iter().collect();
        let found = texts.iter().zip(self.places(texts.iter().copied()));
        found.filter(|(_, places)| !places.is_empty()).map(|(&text, _)| text.to_owned()).collect()
    }

    /// Whether at least half of the texts, and at least one, can be read in the grid.
    pub fn holds_most(self, texts: &[&str]) -> bool {
        2 * self.count(texts.iter().copied()) >= texts.len().max(1)
    }
}
