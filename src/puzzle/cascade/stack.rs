//! How tiles fall, and what can then be read. The generator, the game and `check` all go by this.
//!
//! A tile keeps its column and its order in it. So the board depends only on which words are left,
//! and never on the order in which the others were found.

use std::collections::{HashSet, VecDeque};
use std::ops::Sub;

use crate::limits::CASCADE_WORDS;
use crate::puzzle::{Grid, Position, Size};
use crate::words::Code;

/// Some of a board's words, by their indexes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct WordSet(u32);

const _: () = assert!(CASCADE_WORDS.max < WordSet::CAPACITY);

impl WordSet {
    const CAPACITY: usize = u32::BITS as usize;

    pub fn only(word: usize) -> Self {
        Self(1_u32.unbounded_shl(word as u32))
    }

    #[must_use]
    pub fn with(self, word: usize) -> Self {
        Self(self.0 | Self::only(word).0)
    }

    #[must_use]
    pub fn without(self, word: usize) -> Self {
        self - Self::only(word)
    }

    pub fn has(self, word: usize) -> bool {
        self.0 & Self::only(word).0 != 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..Self::CAPACITY - self.0.leading_zeros() as usize).filter(move |&word| self.has(word))
    }
}

impl Sub for WordSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Tile {
    pub word: usize,
    /// Which of the word's letters it is.
    pub nth: usize,
    pub code: Code,
}

/// The tiles of a board, whatever has become of its words.
#[derive(Clone, Debug)]
pub struct Stack {
    size: Size,
    /// Each from the floor up.
    columns: Vec<Vec<Tile>>,
    words: WordSet,
}

/// A moment of play.
#[derive(Clone, Copy, Debug)]
pub struct State {
    pub left: WordSet,
    pub readable: WordSet,
}

impl State {
    pub fn is_stuck(self) -> bool {
        self.readable.is_empty() && !self.left.is_empty()
    }
}

impl Stack {
    pub fn empty(size: Size) -> Self {
        Self { size, columns: vec![Vec::new(); size.width], words: WordSet::default() }
    }

    /// Takes the cells of each word, which are inside the grid. A word with none has been found.
    pub fn of<'a>(grid: &Grid, words: impl Iterator<Item = &'a [Position]>) -> Self {
        let mut tiles = Vec::new();
        for (word, cells) in words.enumerate() {
            let code = |at| grid.codes()[grid.size().index(at)];
            tiles.extend(
                (0..).zip(cells).map(|(nth, &at)| (at, Tile { word, nth, code: code(at) })),
            );
        }
        tiles.sort_unstable_by_key(|&(at, _)| at);
        let mut stack = Self::empty(grid.size());
        for (at, tile) in tiles.into_iter().rev() {
            stack.insert(at.col, stack.height_of(at.col), tile);
        }
        stack
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn words(&self) -> WordSet {
        self.words
    }

    pub fn height_of(&self, col: usize) -> usize {
        self.columns[col].len()
    }

    /// Slides a tile in over the `level` lowest of a column, which lifts the others.
    pub fn insert(&mut self, col: usize, level: usize, tile: Tile) {
        self.columns[col].insert(level, tile);
        self.words = self.words.with(tile.word);
    }

    pub fn remove(&mut self, word: usize) {
        self.columns.iter_mut().for_each(|column| column.retain(|tile| tile.word != word));
        self.words = self.words.without(word);
    }

    /// Cuts off the empty rows above it, and the empty columns on either side.
    pub fn trim(&mut self) {
        while self.columns.pop_if(|column| column.is_empty()).is_some() {}
        let empty = self.columns.iter().take_while(|column| column.is_empty()).count();
        self.columns.drain(..empty);
        let height = self.columns.iter().map(Vec::len).max().unwrap_or(0);
        self.size = Size::new(self.columns.len(), height);
    }

    /// Where the tiles of the words that are `left` come to rest, by column and from the floor up.
    pub fn tiles(&self, left: WordSet) -> impl Iterator<Item = (Position, Tile)> {
        self.columns.iter().enumerate().flat_map(move |(col, column)| {
            let resting = column.iter().filter(move |tile| left.has(tile.word));
            let rows = (0..self.size.height).rev();
            rows.zip(resting).map(move |(row, &tile)| (Position::new(row, col), tile))
        })
    }

    /// Those of the words whose tiles lie in one unbroken line.
    pub fn readable(&self, left: WordSet) -> WordSet {
        let mut latest: [Option<Position>; WordSet::CAPACITY] = [None; _];
        self.tiles(left).fold(left, |whole, (at, Tile { word, .. })| {
            let touches = |it: Position| it.row.abs_diff(at.row) + it.col.abs_diff(at.col) == 1;
            if latest[word].replace(at).is_none_or(touches) { whole } else { whole.without(word) }
        })
    }

    /// A word's cells, from its first letter to its last.
    pub fn cells(&self, word: usize, left: WordSet) -> Vec<Position> {
        let mut own: Vec<_> = self.tiles(left).filter(|(_, tile)| tile.word == word).collect();
        own.sort_unstable_by_key(|(_, tile)| tile.nth);
        own.into_iter().map(|(at, _)| at).collect()
    }

    /// The code in each cell, in reading order, as a [`Grid`] has them.
    pub fn codes(&self, left: WordSet) -> Vec<Code> {
        let mut codes = vec![Code::MAX; self.size.area()];
        self.tiles(left).for_each(|(at, tile)| codes[self.size.index(at)] = tile.code);
        codes
    }

    /// Every state that some order of play reaches, once each, and those of fewer finds first.
    /// There may be millions.
    pub fn states(&self) -> impl Iterator<Item = State> {
        self.states_but(|_| false)
    }

    /// The same, without going into the states that are `known`.
    pub fn states_but(&self, known: impl Fn(WordSet) -> bool) -> impl Iterator<Item = State> {
        let (mut waiting, mut seen) = (VecDeque::from([self.words]), HashSet::new());
        std::iter::from_fn(move || {
            let left = waiting.pop_front()?;
            let readable = self.readable(left);
            let nexts = readable.iter().map(|word| left.without(word));
            waiting.extend(nexts.filter(|&next| !known(next) && seen.insert(next)));
            Some(State { left, readable })
        })
    }
}
