//! Text and CSV do not say which tiles are a word's. They are found by playing the board.

use super::{Stack, Tiles, WordSet};
use crate::limits::{CASCADE_SIDE, CASCADE_WORDS};
use crate::puzzle::{Layout, Place, Position, Puzzle, Word, bending};
use crate::words::Entry;

impl Puzzle {
    /// Takes the puzzle for a Cascade board if some word cannot be read in it, and yet finding them
    /// one after another clears it. On a sound board no reading is false, so none is taken back.
    pub(in crate::puzzle) fn recognise_cascade(&mut self) {
        let could_be = CASCADE_WORDS.check(self.words.len()).is_ok()
            && CASCADE_SIDE.check(self.grid.size().longer_side()).is_ok()
            && self.words.iter().any(Word::is_absent)
            && bending::could_fill(&self.grid, self.all_words());
        if could_be && let Some(words) = self.played_through() {
            let board = Self { layout: Layout::Cascade, words, ..self.clone() };
            if board.check_tiles().is_ok() {
                *self = board;
            }
        }
    }

    fn played_through(&self) -> Option<Vec<Word>> {
        let size = self.grid.size();
        let mut unclaimed: Vec<Position> =
            size.positions().filter(|&at| self.grid.letter(at).is_some()).collect();
        let mut found: Vec<Option<Tiles>> = vec![None; self.words.len()];
        while !unclaimed.is_empty() {
            // All that is left falls as if it were one word.
            let stack = Stack::of(&self.grid, [&unclaimed[..]].into_iter());
            let mut came_from = vec![None; size.area()];
            for (at, tile) in stack.tiles(WordSet::only(0)) {
                came_from[size.index(at)] = Some(unclaimed[tile.nth]);
            }
            let mut missing = (0..found.len()).filter(|&word| found[word].is_none());
            let (word, cells) = missing.find_map(|word| {
                Some((word, self.reading(&self.words[word].entry, &came_from)?))
            })?;
            unclaimed.retain(|at| !cells.contains(at));
            found[word] = Some(Tiles::new(cells, size)?);
        }
        let words = self.words.iter().zip(found);
        Some(words.map(|(word, tiles)| Word::stacked(word.entry.clone(), tiles)).collect())
    }

    /// The cells that the letters of a word came from, if it can be read where they lie now.
    fn reading(&self, entry: &Entry, came_from: &[Option<Position>]) -> Option<Vec<Position>> {
        let size = self.grid.size();
        let from = |start| Tiles::DIRECTIONS.map(|way| Place::new(start, way, entry.len(), size));
        size.positions().flat_map(from).flatten().find_map(|place| {
            let origin = |(at, letter)| {
                came_from[size.index(at)].filter(|&it| self.grid.letter(it) == Some(letter))
            };
            place.positions().zip(entry.letters()).map(origin).collect()
        })
    }
}
