//! Finds what a new letter lets a player trace that they should not: a blocked word, or a word of
//! the board away from its own trail.
//!
//! Any such stray runs through the new cell. So each letter of each word is filed under that
//! letter, with a summary of the letters that must stand near it. One test of bits dismisses
//! nearly all of them, and only the rest are traced.

use super::board::TrailBoard;
use super::cells::{CellMask, MOST_CELLS, TrailCell};
use super::letter_sets::LetterSets;
use crate::words::Code;

/// A word that must not be traced, except along a word of the board.
pub struct Sought<'a> {
    pub codes: &'a [Code],
    /// If not, it counts only in a straight line.
    pub may_bend: bool,
    /// Where to count the letters that it turns away.
    pub tally: &'a mut usize,
}

pub struct Strays<'a> {
    words: Vec<Sought<'a>>,
    /// By letter.
    spots: Vec<Vec<LetterUse>>,
    /// The cell of each letter of the word that is being traced.
    cells: Vec<TrailCell>,
}

/// One letter of one word.
#[derive(Clone, Copy)]
struct LetterUse {
    needs: LetterSets,
    word: u32,
    index: u32,
}

impl<'a> Strays<'a> {
    pub fn new(words: Vec<Sought<'a>>, alphabet_len: usize) -> Self {
        let mut spots = vec![Vec::new(); alphabet_len];
        for (word, Sought { codes, .. }) in (0..).zip(&words) {
            for (index, &letter) in codes.iter().enumerate() {
                let at = |steps: usize| {
                    let sides = [index.wrapping_sub(steps), index + steps];
                    sides.into_iter().filter_map(|side| codes.get(side).copied())
                };
                let needs = LetterSets::of_surroundings(at(1), at(2));
                spots[usize::from(letter)].push(LetterUse { needs, word, index: index as u32 });
            }
        }
        Self { words, spots, cells: vec![0; MOST_CELLS] }
    }

    /// Whether a stray runs through the last cell of `trail`, which is the word that is being laid.
    /// One that only lacks the word's letters `to_come` is as good as there.
    pub fn finds_one(&mut self, board: &TrailBoard, trail: &[TrailCell], to_come: &[Code]) -> bool {
        let Some(&cell) = trail.last() else { return false };
        let near = board.neighbours(cell) - board.free();
        let beyond = near.iter().fold(CellMask::NONE, |all, next| all | board.neighbours(next));
        let beyond = beyond - board.free() - CellMask::one(cell);
        let letters = |cells: CellMask, ahead: usize| {
            cells.iter().map(|cell| board.letter(cell)).chain(to_come.get(ahead).copied())
        };
        let around = LetterSets::of_surroundings(letters(near, 0), letters(beyond, 1));

        let spots = &self.spots[usize::from(board.letter(cell))];
        let spot = spots.iter().filter(|spot| spot.needs.is_within(around)).find(|spot| {
            let Sought { codes, may_bend, .. } = self.words[spot.word as usize];
            let mut traces = |word: &[Code], index: usize| {
                let cells = &mut self.cells[..word.len()];
                cells[index] = cell;
                Tracing { board, word, may_bend, cells, trail }.grow(
                    index,
                    index,
                    CellMask::one(cell),
                )
            };
            let index = spot.index as usize;
            let (before, after) = (&codes[..index], &codes[index + 1..]);
            let end_is_coming = may_bend && !after.is_empty() && to_come.starts_with(after);
            let start_is_coming =
                may_bend && index > 0 && before.iter().rev().eq(to_come.iter().take(index));
            traces(codes, index)
                || end_is_coming && traces(&codes[..=index], index)
                || start_is_coming && traces(&codes[index..], 0)
        });
        spot.inspect(|spot| *self.words[spot.word as usize].tally += 1).is_some()
    }
}

struct Tracing<'a> {
    board: &'a TrailBoard,
    word: &'a [Code],
    may_bend: bool,
    cells: &'a mut [TrailCell],
    trail: &'a [TrailCell],
}

impl Tracing<'_> {
    /// Whether the letters from `first` to `last`, which have their cells, can grow to a stray.
    fn grow(&mut self, first: usize, last: usize, used: CellMask) -> bool {
        let (end, next) = match (first, last + 1) {
            (0, after) if after == self.word.len() => return self.is_stray(),
            (0, after) => (last, after),
            _ => (first, first - 1),
        };
        let choices = self.board.neighbours(self.cells[end]) & self.board.holders(self.word[next]);
        (choices - used).iter().any(|cell| {
            self.cells[next] = cell;
            self.grow(first.min(next), last.max(next), used | CellMask::one(cell))
        })
    }

    /// What runs along a word of the board is no accident.
    fn is_stray(&self) -> bool {
        let latest = || self.trail.iter().rev().take(self.cells.len());
        let runs_along = latest().eq(self.cells.iter()) || latest().eq(self.cells.iter().rev());
        !runs_along && (self.may_bend || TrailBoard::is_straight(self.cells))
    }
}
