//! A listed word, and where it is.

use smallvec::SmallVec;

use super::{Direction, Place, Position, Tiles, Trail};
use crate::words::Entry;

/// An entry of the list, with the places where it can be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub(crate) entry: Entry,
    /// Nearly always one, which then needs no allocation.
    pub(crate) places: SmallVec<[Place; 1]>,
    /// What a word has instead of places if it may bend: one for each set of cells.
    pub(crate) trails: Vec<Trail>,
    /// What it has instead on a Cascade board.
    pub(crate) tiles: Option<Tiles>,
    /// How many places there are beyond the listed ones. Trails are not counted past the first.
    pub(crate) more_places: usize,
}

impl Word {
    pub(crate) fn new(entry: Entry, place: Option<Place>) -> Self {
        let places = place.into_iter().collect();
        Self { entry, places, trails: Vec::new(), tiles: None, more_places: 0 }
    }

    pub(crate) fn bending(entry: Entry, trail: Option<Trail>) -> Self {
        Self { trails: trail.into_iter().collect(), ..Self::new(entry, None) }
    }

    pub(crate) fn stacked(entry: Entry, tiles: Option<Tiles>) -> Self {
        Self { tiles, ..Self::new(entry, None) }
    }

    /// The word as it is listed.
    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    /// Where the word can be read: nowhere if it is absent, and at most 10,000 places. A
    /// palindrome's two readings are one place. A word of a Trails board has a [`path`](Self::path)
    /// instead, and one of a Cascade board has [`tiles`](Self::tiles).
    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// How many places there are, whether listed or not.
    pub fn place_count(&self) -> usize {
        self.places.len() + self.trails.len() + usize::from(self.tiles.is_some()) + self.more_places
    }

    /// The cells of a word on a Trails board, from its first letter to its last. It is empty for
    /// a word that is absent, and in a puzzle of straight words.
    pub fn path(&self) -> &[Position] {
        self.trail().map_or(&[], Trail::cells)
    }

    /// Where each letter of a word is on a Cascade board, before any has fallen. It is empty in any
    /// other puzzle.
    pub fn tiles(&self) -> &[Position] {
        self.tiles.as_ref().map_or(&[], Tiles::cells)
    }

    /// The way that it runs, or will once its tiles have fallen. One that bends has none.
    pub(crate) fn direction(&self) -> Option<Direction> {
        self.place().map(Place::direction).or(self.tiles.as_ref().map(Tiles::direction))
    }

    /// The place that an answer key shows.
    pub(crate) fn place(&self) -> Option<Place> {
        self.places.first().copied()
    }

    /// The trail that an answer key shows.
    pub(crate) fn trail(&self) -> Option<&Trail> {
        self.trails.first()
    }

    /// The cells that an answer key shows, in the order of the letters, however the word lies.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Position> + Clone {
        let listed = self.path().iter().chain(self.tiles()).copied();
        self.place().into_iter().flat_map(Place::positions).chain(listed)
    }

    pub(crate) fn is_absent(&self) -> bool {
        self.places.is_empty() && self.trails.is_empty() && self.tiles.is_none()
    }
}
