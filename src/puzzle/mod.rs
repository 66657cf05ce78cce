//! A grid with words in it.
//!
//! - [`direction`], [`position`], [`size`], [`place`], [`trail`]: the geometry
//! - [`grid`]: the letters, and [`word`]: what is listed
//! - [`shape`], [`outlines`]: which cells a grid has
//! - [`tier`]: which version of a worksheet it is
//! - [`sieve`], [`scan`], [`solver`]: where words can be read
//! - [`nesting`]: which readings lie inside a word
//! - [`tracer`], [`bending`]: where words that bend can be traced
//! - [`retry`]: the second search for absent words, without accents
//! - [`audit`]: what is wrong with a puzzle, and how hard it is
//! - [`flaws`]: what is wrong with a Trails board
//! - [`cascade`]: boards whose letters fall
//!
//! This file holds the [`Puzzle`] that brings them together.

pub mod audit;
mod bending;
pub mod cascade;
mod direction;
pub mod flaws;
mod grid;
mod nesting;
pub mod outlines;
mod place;
mod position;
mod retry;
mod scan;
mod shape;
mod sieve;
mod size;
mod solver;
mod tier;
mod tracer;
mod trail;
mod word;

pub use cascade::Tiles;
pub use direction::{Axis, Direction, Orientation, UnknownDirection};
pub use grid::{Grid, GridBuilder, GridError};
pub use place::Place;
pub use position::Position;
pub use shape::Shape;
pub use size::Size;
pub use tier::Tier;
pub use trail::Trail;
pub use word::Word;

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::limits::{self, OverLimit};
use crate::words::{Entry, Flow, Language, Letter, Spelling, text};

/// A grid and its list of words.
///
/// A generated puzzle knows each word's one place. One that was read from a file knows only what
/// the file said, until [`Puzzle::solve`] has searched it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) layout: Layout,
    pub(crate) title: String,
    /// A fact or a few sentences, which a book prints under the title.
    pub(crate) introduction: Option<String>,
    pub(crate) language: Language,
    pub(crate) grid: Grid,
    pub(crate) words: Vec<Word>,
    /// A bonus word, in the grid but not in the list.
    pub(crate) secret: Option<Word>,
    /// What the unused cells spell. Filler follows it if it is too short to use them all.
    pub(crate) message: Option<Message>,
    /// If it was made together with versions for other pupils.
    pub(crate) tier: Option<Tier>,
}

/// How the words of a puzzle run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    #[default]
    Straight,
    /// Each letter is followed by any of its eight neighbours.
    Trails,
    /// Across or down, once the words in the way have been found and the letters have fallen.
    Cascade,
}

/// Why a puzzle that was read cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error(transparent)]
    TooLarge(#[from] OverLimit),
    #[error("a Cascade board that can get stuck; `wordsearch check` says how")]
    CanGetStuck,
}

/// A text that the unused cells spell, row by row, the way that its script is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    /// How many cells it takes.
    pub letters: usize,
}

impl Puzzle {
    /// An untitled puzzle whose words have not been looked for yet.
    ///
    /// Every entry is kept, and [`Puzzle::solve`] finds them all. Its memory is bounded, at 1 GB,
    /// only for the lists that [`read_words`](crate::read_words) takes: up to 500,000 words, with
    /// 6,000,000 letters among them. Past that it grows in step with the list.
    pub fn new(grid: Grid, entries: impl IntoIterator<Item = Entry>) -> Self {
        Self {
            layout: Layout::Straight,
            title: String::new(),
            introduction: None,
            language: Language::default(),
            grid,
            words: entries.into_iter().map(|entry| Word::new(entry, None)).collect(),
            secret: None,
            message: None,
            tier: None,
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

    /// Whether this is a Trails board, whose words bend.
    pub fn is_trails(&self) -> bool {
        self.layout == Layout::Trails
    }

    /// Whether this is a Cascade board, whose letters fall as its words are found.
    pub fn is_cascade(&self) -> bool {
        self.layout == Layout::Cascade
    }

    /// The key word of a Trails board: the longest word that touches two opposite sides.
    pub fn key_word(&self) -> Option<&Word> {
        self.key_index().map(|index| &self.words[index])
    }

    /// The key word's index in the list. Of two as long, it is the one that starts first in the
    /// grid, so the order of the list does not matter.
    pub(crate) fn key_index(&self) -> Option<usize> {
        let trails =
            (0..).zip(&self.words).filter_map(|(index, word)| Some((index, word.trail()?)));
        let spanning = trails.filter(|(_, trail)| trail.spans(self.grid.size()));
        let key = spanning.min_by_key(|(_, trail)| (Reverse(trail.cells().len()), trail.start()));
        key.map(|(index, _)| index)
    }

    /// Finds every place of every word, in one pass over the grid's lines. A word that is absent
    /// as written is tried without accents, and then takes the grid's spelling. Words that
    /// turn out to be the same are merged.
    ///
    /// A grid that its words fill only by bending is taken for a Trails board, and each word gets a
    /// [`path`](Word::path). That search gives up after 300 million steps. One that is cleared
    /// by finding its words and letting the rest fall is taken for a Cascade board.
    pub fn solve(&mut self) {
        _ = self.try_solve();
    }

    /// The same. An error means that the search was cut short, and the words have what it found.
    pub(crate) fn try_solve(&mut self) -> Result<(), OverLimit> {
        let outcome = match self.layout {
            Layout::Trails => self.find_trails(),
            Layout::Cascade => Ok(()),
            Layout::Straight => {
                self.find_places();
                self.recognise_cascade();
                self.recognise_trails();
                Ok(())
            }
        };
        // Two entries may have come to the same spelling.
        let mut seen = HashSet::new();
        let is_first = |word: &Word| word.is_absent() || seen.insert(word.entry.letters().to_vec());
        self.words.retain(is_first);
        outcome
    }

    /// Text and CSV do not say that words bend. The sign is that they have as many letters as the
    /// grid, that none is short, and that most can be traced but not read in a line.
    fn recognise_trails(&mut self) {
        let lacks_most = |puzzle: &Self| {
            2 * puzzle.words.iter().filter(|word| word.is_absent()).count() > puzzle.words.len()
        };
        let is_long = |word: &Word| word.entry.len() >= Trail::LEAST_LETTERS;
        if lacks_most(self)
            && self.words.iter().all(is_long)
            && bending::could_fill(&self.grid, self.all_words())
        {
            let mut bent = Self { layout: Layout::Trails, ..self.clone() };
            if bent.find_trails().is_ok() && !lacks_most(&bent) {
                *self = bent;
            }
        }
    }

    fn find_trails(&mut self) -> Result<(), OverLimit> {
        let spelling = Spelling::from(self.language.clone());
        let mut words: Vec<&mut Word> = self.words.iter_mut().chain(&mut self.secret).collect();
        bending::solve(&self.grid, &mut words, &spelling)
    }

    /// The search alone, which leaves every word at its index.
    pub(crate) fn find_places(&mut self) {
        let spelling = Spelling::from(self.language.clone());
        let mut words: Vec<&mut Word> = self.words.iter_mut().chain(&mut self.secret).collect();
        solver::solve(&self.grid, &mut words, &spelling);
    }

    /// Readies a loaded puzzle to be played or printed: solves it, puts each word's own place
    /// first, and takes out the absent words, which are returned.
    pub(crate) fn settle(&mut self) -> Result<Vec<Entry>, Unplayable> {
        self.check_playable()?;
        self.try_solve()?;
        if self.is_cascade() && self.states()?.iter().any(|state| state.is_stuck()) {
            return Err(Unplayable::CanGetStuck);
        }
        nesting::put_own_places_first(self);
        self.secret.take_if(|secret| secret.is_absent());
        let absent = self.words.extract_if(.., |word| word.is_absent());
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
        for position in self.all_words().flat_map(Word::cells) {
            used[size.index(position)] = true;
        }
        let is_unused = |&at: &Position| !used[size.index(at)] && self.grid.letter(at).is_some();
        size.positions().filter(is_unused).collect()
    }

    /// Whether every cell belongs to just one word.
    pub(crate) fn is_tiled(&self) -> bool {
        let found = self.all_words().filter(|word| !word.is_absent());
        bending::could_fill(&self.grid, found) && self.unused_cells().is_empty()
    }

    /// The cells that spell the message, if there is one.
    pub(crate) fn message_cells(&self) -> Vec<Position> {
        let Some(message) = &self.message else { return Vec::new() };
        self.first_unused_cells(message.letters, self.message_flow())
    }

    fn first_unused_cells(&self, count: usize, flow: Flow) -> Vec<Position> {
        let mut cells = self.unused_cells();
        if flow == Flow::RightToLeft {
            cells.chunk_by_mut(|a, b| a.row == b.row).for_each(<[_]>::reverse);
        }
        cells.truncate(count);
        cells
    }

    /// The way that the message runs along each row. Stored puzzles may have a Hebrew or Arabic
    /// one that runs from the left, so the cells decide.
    pub(crate) fn message_flow(&self) -> Flow {
        let Some(message) = &self.message else { return Flow::LeftToRight };
        let letters = Spelling::from(self.language.clone()).letters(&message.text);
        let runs_from_the_right = || {
            let cells = self.first_unused_cells(message.letters, Flow::RightToLeft);
            let there = cells.into_iter().filter_map(|at| self.grid.letter(at));
            there.map(Letter::unaccented).eq(letters.iter().map(Letter::unaccented))
        };
        match Flow::of(&letters) {
            Flow::RightToLeft if runs_from_the_right() => Flow::RightToLeft,
            _ => Flow::LeftToRight,
        }
    }

    /// The way that the listed words are read.
    pub(crate) fn flow(&self) -> Flow {
        Flow::of(self.words.iter().flat_map(|word| word.entry.letters()))
    }

    /// A word as it was written, in capitals and with the grid's spelling.
    pub(crate) fn name_of(&self, word: &Word) -> String {
        self.language.upper_case(&word.entry.written().whole())
    }

    /// Letters of the grid, as they are or in lower case.
    pub(crate) fn cased(&self, letters: &str, is_lower_case: bool) -> String {
        if is_lower_case { self.language.lower_case(letters) } else { letters.to_owned() }
    }

    /// A word as text and CSV list it, so that it is found again when they are read. A reader can
    /// tell which part of a text is in the grid only if it is the start, and lies in a line.
    pub(crate) fn text_to_read_back(&self, entry: &Entry, is_lower_case: bool) -> String {
        let written = entry.written();
        let written = if is_lower_case { written } else { written.beside_capitals() };
        if self.layout == Layout::Straight && !written.lacks_its_start() {
            written.whole()
        } else {
            written.bare()
        }
    }
}

#[cfg(test)]
pub mod oracle;
#[cfg(test)]
pub mod testing;
