//! Words on their way onto a board, a letter at a time, and where the next letter may go.
//!
//! The key word goes first. Each other word starts in one of the tightest cells of the smallest
//! pocket of free cells, from either of its ends.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::from_fn;

use rand::RngExt;

use super::board::TrailBoard;
use super::cells::{CellMask, TrailCell};
use super::list::BothWays;
use super::sizes::Totals;
use crate::generator::{Progress, Rng};
use crate::words::Code;

/// One letter laid.
#[derive(Clone, Copy)]
pub struct TilingStep {
    pub word: u8,
    /// Whether the word's last letter is laid first.
    pub backwards: bool,
    pub cell: TrailCell,
}

#[derive(Clone)]
pub struct Tiling<'a> {
    pub board: TrailBoard,
    words: &'a [&'a BothWays],
    key: u8,
    /// A bit for each word that has not been begun. No rectangle has room for 64.
    waiting: u64,
    /// The smallest pocket that the last whole word left.
    pocket: CellMask,
    last: Option<TilingStep>,
    /// The letters that the word of the last step has yet to lay, the next one first.
    pub to_come: &'a [Code],
}

impl<'a> Tiling<'a> {
    pub fn new(words: &'a [&'a BothWays], board: TrailBoard) -> Self {
        let key = (0..).zip(words).max_by_key(|(_, it)| it.len()).map_or(0, |(word, _)| word);
        let (waiting, pocket) = ((1 << words.len()) - 1, board.free());
        Self { board, words, key, waiting, pocket, last: None, to_come: &[] }
    }

    /// The letter that a next step would lay, and the rest of its word.
    pub fn letters_from(&self, step: TilingStep) -> &'a [Code] {
        match self.to_come {
            [] => self.words[usize::from(step.word)].read(step.backwards),
            rest => rest,
        }
    }

    /// The latest cell of a word that is not yet whole.
    pub fn open_end(&self) -> Option<TrailCell> {
        self.last.filter(|_| !self.to_come.is_empty()).map(|step| step.cell)
    }

    /// Whether the key word is not yet whole.
    pub fn lacks_the_key(&self) -> bool {
        self.last.is_none_or(|step| step.word == self.key && !self.to_come.is_empty())
    }

    pub fn progress(&self) -> Progress {
        let words = self.words.len();
        Progress {
            size: self.board.size,
            placed: words - self.waiting.count_ones() as usize,
            words,
        }
    }

    /// Adds the next steps to `steps`, cell by cell. A new word may start from `starts` cells.
    pub fn next_steps(&self, starts: usize, rng: &mut Rng, steps: &mut Vec<TilingStep>) {
        match self.last {
            None => steps.extend(self.pocket.iter().flat_map(|cell| both_ways(self.key, cell))),
            Some(_) if self.to_come.is_empty() => self.starts_of_a_new_word(starts, rng, steps),
            Some(last) => {
                steps.extend(self.board.exits(last.cell).map(|cell| TilingStep { cell, ..last }));
            }
        }
    }

    fn starts_of_a_new_word(&self, starts: usize, rng: &mut Rng, steps: &mut Vec<TilingStep>) {
        let tightness = |cell| (self.board.exits(cell).len() as u8, rng.random::<u8>(), cell);
        let mut cells: BinaryHeap<_> = self.pocket.iter().map(tightness).map(Reverse).collect();
        let fits = |&word: &u8| {
            let rest = cells.len().checked_sub(self.len_of(word));
            rest.is_some_and(|rest| self.totals_without(word).has(rest))
        };
        let words: Vec<u8> = self.waiting().filter(fits).collect();
        for Reverse((.., cell)) in from_fn(|| cells.pop()).take(starts) {
            words.iter().for_each(|&word| steps.extend(both_ways(word, cell)));
        }
    }

    /// Takes a step, and says whether it leaves a way on. A whole word must bend, and leave pockets
    /// that the others can fill. A part of one must not have shut in a cell, or itself.
    pub fn take(&mut self, step: TilingStep) -> bool {
        let (letters, before, cell) = (self.letters_from(step), self.open_end(), step.cell);
        self.board.write(cell, letters[0], before);
        self.waiting &= !(1 << step.word);
        (self.last, self.to_come) = (Some(step), &letters[1..]);

        let board = &self.board;
        if step.word == self.key && board.letters_to_cross(cell) > self.to_come.len() {
            return false;
        }
        if self.to_come.is_empty() {
            let others = self.totals_without(step.word);
            let pockets: Vec<CellMask> = board.pockets().collect();
            self.pocket = pockets.iter().copied().min_by_key(|it| it.len()).unwrap_or_default();
            return !board.is_straight(cell) && pockets.iter().all(|it| others.has(it.len()));
        }
        let is_shut_in =
            |other| board.exits(other).len() == 0 && board.exits(cell).all(|it| it != other);
        board.exits(cell).len() > 0
            && !board.free_neighbours(before.unwrap_or(cell)).any(is_shut_in)
    }

    fn len_of(&self, word: u8) -> usize {
        self.words[usize::from(word)].len()
    }

    fn waiting(&self) -> impl Iterator<Item = u8> {
        (0..self.words.len() as u8).filter(|word| self.waiting >> word & 1 == 1)
    }

    fn totals_without(&self, word: u8) -> Totals {
        Totals::of(self.waiting().filter(|&it| it != word).map(|other| self.len_of(other)))
    }
}

fn both_ways(word: u8, cell: TrailCell) -> [TilingStep; 2] {
    [false, true].map(|backwards| TilingStep { word, backwards, cell })
}
