//! A grid with words in it.
//!
//! - [`direction`], [`size`], [`place`]: the geometry
//! - [`grid`]: the letters
//! - [`shape`]: which cells a grid has
//! - [`sieve`], [`scan`], [`solver`]: where words can be read
//! - [`audit`]: what is wrong with a puzzle, and how hard it is
//!
//! This file holds the [`Puzzle`] that brings them together.

pub mod audit;
mod direction;
mod grid;
mod nesting;
mod place;
mod scan;
mod shape;
mod sieve;
mod size;
mod solver;

pub use direction::{Axis, Direction, Orientation, UnknownDirection};
pub use grid::{Grid, GridBuilder, GridError};
pub use place::{Place, Position};
pub use shape::Shape;
pub use size::Size;

use std::collections::HashSet;

use crate::limits::{self, OverLimit};
use crate::words::{Entry, Language, Letter, Spelling, text};

/// A grid and its list of words.
///
/// A generated puzzle knows each word's one place. One that was read from a file knows only what
/// the file said, until [`Puzzle::solve`] has searched it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) title: String,
    pub(crate) language: Language,
    pub(crate) grid: Grid,
    pub(crate) words: Vec<Word>,
    /// A bonus word, in the grid but not in the list.
    pub(crate) secret: Option<Word>,
    /// What the unused cells spell. Filler follows it if it is too short to use them all.
    pub(crate) message: Option<Message>,
}

/// An entry of the list, with the places where it can be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub(crate) entry: Entry,
    pub(crate) places: Vec<Place>,
    /// How many places there are beyond the listed ones.
    pub(crate) more_places: usize,
}

/// A text that the unused cells spell, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    /// How many cells it takes.
    pub letters: usize,
}

impl Word {
    pub(crate) fn new(entry: Entry, place: Option<Place>) -> Self {
        Self { entry, places: place.into_iter().collect(), more_places: 0 }
    }

    /// The word as it is listed.
    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    /// Where the word can be read: nowhere if it is absent, and at most 10,000 places. A
    /// palindrome's two readings are one place.
    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// How many places there are, whether listed or not.
    pub fn place_count(&self) -> usize {
        self.places.len() + self.more_places
    }

    /// The place that an answer key shows.
    pub(crate) fn place(&self) -> Option<Place> {
        self.places.first().copied()
    }
}

impl Puzzle {
    /// An untitled puzzle whose words have not been looked for yet.
    pub fn new(grid: Grid, entries: impl IntoIterator<Item = Entry>) -> Self {
        Self {
            title: String::new(),
            language: Language::default(),
            grid,
            words: entries.into_iter().map(|entry| Word::new(entry, None)).collect(),
            secret: None,
            message: None,
        }
    }

    #[must_use]
    pub(crate) fn titled(self, title: &str) -> Self {
        Self { title: text::clean(title), ..self }
    }

    /// The title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The letters.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The listed words.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// Finds every place of every word, in one pass over the grid's lines. A word that is absent
    /// as written is tried without accents, and then takes the grid's spelling. Words that
    /// turn out to be the same are merged.
    pub fn solve(&mut self) {
        self.find_places();
        // Two entries may have come to the same spelling.
        let mut seen = HashSet::new();
        let is_first =
            |word: &Word| word.places.is_empty() || seen.insert(word.entry.letters().to_vec());
        self.words.retain(is_first);
    }

    /// The search alone, which leaves every word at its index.
    pub(crate) fn find_places(&mut self) {
        let spelling = Spelling::from(self.language.clone());
        let mut words: Vec<&mut Word> = self.words.iter_mut().chain(&mut self.secret).collect();
        solver::solve(&self.grid, &mut words, &spelling);
    }

    /// Readies a loaded puzzle to be played or printed: solves it, puts each word's own place
    /// first, and takes out the absent words, which are returned.
    pub(crate) fn settle(&mut self) -> Result<Vec<Entry>, OverLimit> {
        self.check_playable()?;
        self.solve();
        nesting::put_own_places_first(self);
        self.secret.take_if(|secret| secret.places.is_empty());
        let absent = self.words.extract_if(.., |word| word.places.is_empty());
        Ok(absent.map(|word| word.entry).collect())
    }

    pub(crate) fn check_playable(&self) -> Result<(), OverLimit> {
        limits::GRID_SIDE.check(self.grid.size().longer_side())?;
        limits::WORDS_TO_PLACE.check(self.words.len())
    }

    /// The listed words, and then the secret one.
    pub(crate) fn all_words(&self) -> impl Iterator<Item = &Word> {
        self.words.iter().chain(&self.secret)
    }

    /// The cells that no word stands on, in reading order.
    pub(crate) fn unused_cells(&self) -> Vec<Position> {
        let size = self.grid.size();
        let mut used = vec![false; size.area()];
        for position in self.all_words().filter_map(Word::place).flat_map(Place::positions) {
            used[size.index(position)] = true;
        }
        let is_unused = |&at: &Position| !used[size.index(at)] && self.grid.letter(at).is_some();
        size.positions().filter(is_unused).collect()
    }

    /// The cells that spell the message, if there is one.
    pub(crate) fn message_cells(&self) -> Vec<Position> {
        let Some(message) = &self.message else { return Vec::new() };
        self.unused_cells().into_iter().take(message.letters).collect()
    }

    /// Tells the solver of a puzzle how to find its message, without giving it away.
    pub(crate) fn message_instruction(&self) -> Option<String> {
        let letters = self.message.as_ref()?.letters;
        Some(if letters == self.unused_cells().len() {
            "The unused letters spell a hidden message.".to_owned()
        } else {
            format!("A hidden message is in the first {}.", text::counted(letters, "unused letter"))
        })
    }

    /// Says which ways the words run, in plain words.
    pub(crate) fn directions_sentence(&self) -> String {
        direction::describe(self.words.iter().filter_map(Word::place).map(Place::direction))
    }

    /// A word as it was written, in capitals.
    pub(crate) fn name_of(&self, word: &Word) -> String {
        self.language.upper_case(word.entry.text())
    }

    /// Whether the grid spells `letters` at `place`.
    pub(crate) fn reads(&self, place: Place, letters: &[Letter]) -> bool {
        self.grid.read(place).eq(letters.iter().map(Some))
    }
}

#[cfg(test)]
pub mod oracle;
#[cfg(test)]
pub mod testing;
