//! Words on their way onto a board, a letter at a time, and where the next letter may go.
//!
//! The key word goes first. Each other word starts in one of the tightest cells of the smallest
//! pocket of free cells, from either of its ends.

use rand::RngExt;

use super::board::TrailBoard;
use super::cells::TrailCell;
use super::sizes::Totals;
use crate::generator::{Progress, Rng};
use crate::words::Code;

/// One letter laid.
#[derive(Clone, Copy, Default)]
pub struct TilingStep {
    word: usize,
    /// Whether the word's last letter is laid first.
    backwards: bool,
    pub cell: TrailCell,
}

pub struct Tiling {
    pub board: TrailBoard,
    /// Each word forwards and backwards.
    spellings: Vec<[Vec<Code>; 2]>,
    key: usize,
    /// For each word its cells, in the order in which they were laid. A waiting word has none.
    trails: Vec<Vec<TrailCell>>,
    steps: Vec<TilingStep>,
}

impl Tiling {
    pub fn new(words: &[&[Code]], board: TrailBoard) -> Self {
        let both_ways = |word: &&[Code]| [word.to_vec(), word.iter().rev().copied().collect()];
        Self {
            board,
            spellings: words.iter().map(both_ways).collect(),
            key: (0..words.len()).max_by_key(|&word| words[word].len()).unwrap_or_default(),
            trails: vec![Vec::new(); words.len()],
            steps: Vec::new(),
        }
    }

    pub fn push(&mut self, step: TilingStep) {
        let letter = self.to_come(step)[0];
        self.board.extend(&mut self.trails[step.word], step.cell, letter);
        self.steps.push(step);
    }

    pub fn pop(&mut self) {
        if let Some(step) = self.steps.pop() {
            self.board.retract(&mut self.trails[step.word]);
        }
    }

    /// The cells that the word of a step has so far.
    pub fn trail(&self, step: TilingStep) -> &[TrailCell] {
        &self.trails[step.word]
    }

    /// The letters that it has yet to lay, the next one first.
    pub fn to_come(&self, step: TilingStep) -> &[Code] {
        &self.spellings[step.word][usize::from(step.backwards)][self.trail(step).len()..]
    }

    pub fn is_key(&self, step: TilingStep) -> bool {
        step.word == self.key
    }

    pub fn progress(&self) -> Progress {
        let words = self.trails.len();
        Progress { size: self.board.size, placed: words - self.waiting().count(), words }
    }

    /// A new word may start from `starts` cells of its pocket.
    pub fn next_steps(&self, starts: usize, rng: &mut Rng) -> Vec<TilingStep> {
        match self.steps.last() {
            None => Self::starts(self.key, &self.board.free().iter().collect::<Vec<_>>()).collect(),
            Some(&last) if self.to_come(last).is_empty() => self.starts_of_a_new_word(starts, rng),
            Some(&last) => {
                self.board.exits(last.cell).iter().map(|cell| TilingStep { cell, ..last }).collect()
            }
        }
    }

    fn starts_of_a_new_word(&self, starts: usize, rng: &mut Rng) -> Vec<TilingStep> {
        let pocket = self.board.pockets().min_by_key(|pocket| pocket.len()).unwrap_or_default();
        let mut cells: Vec<TrailCell> = pocket.iter().collect();
        cells.sort_by_cached_key(|&cell| (self.board.exits(cell).len(), rng.random::<u8>()));
        cells.truncate(starts);
        let fits = |&word: &usize| {
            let rest = pocket.len().checked_sub(self.len_of(word));
            rest.is_some_and(|rest| self.totals_without(word).has(rest))
        };
        self.waiting().filter(fits).flat_map(|word| Self::starts(word, &cells)).collect()
    }

    fn starts(word: usize, cells: &[TrailCell]) -> impl Iterator<Item = TilingStep> {
        let both_ways =
            move |&cell| [false, true].map(|backwards| TilingStep { word, backwards, cell });
        cells.iter().flat_map(both_ways)
    }

    /// Whether the step just taken leaves a way on. A whole word must bend, and leave pockets that
    /// the others can fill. A part of one must not have shut in a cell, or itself.
    pub fn has_prospects(&self, step: TilingStep) -> bool {
        let (board, trail) = (&self.board, self.trail(step));
        if self.is_key(step) && board.letters_to_cross(trail) > self.to_come(step).len() {
            return false;
        }
        if self.to_come(step).is_empty() {
            let others = self.totals_without(step.word);
            return !TrailBoard::is_straight(trail)
                && board.pockets().all(|it| others.has(it.len()));
        }
        let (before, exits) = (trail[trail.len().saturating_sub(2)], board.exits(step.cell));
        let passed = (board.neighbours(before) & board.free()) - exits;
        !exits.is_empty() && passed.iter().all(|cell| !board.exits(cell).is_empty())
    }

    fn len_of(&self, word: usize) -> usize {
        self.spellings[word][0].len()
    }

    fn waiting(&self) -> impl Iterator<Item = usize> {
        (0..self.trails.len()).filter(|&word| self.trails[word].is_empty())
    }

    fn totals_without(&self, word: usize) -> Totals {
        Totals::of(self.waiting().filter(|&it| it != word).map(|other| self.len_of(other)))
    }

    /// The cells of each word, from its first letter.
    pub fn into_trails(mut self) -> Vec<Vec<TrailCell>> {
        self.steps.dedup_by_key(|step| step.word);
        for step in self.steps.iter().filter(|step| step.backwards) {
            self.trails[step.word].reverse();
        }
        self.trails
    }
}
