//! Finds what a new letter lets a player trace that they should not: a blocked word, or a word of
//! the board away from its own trail.
//!
//! Any such stray runs through the new cell. So each letter of each word is filed under that
//! letter, with a summary of the letters that must stand near it. One test of bits dismisses
//! nearly all of them, and only the rest are traced.

use super::board::Board;
use super::cells::{Cell, Cells};
use crate::limits::TRAILS_CELLS;
use crate::puzzle::Trail;
use crate::words::Code;

/// About how many cells a tracing can go on to, on a board of the usual size.
const NEXT_STEPS: f32 = 5.0;

/// Two sets of letters, in 32 bits each. Letters may share a bit, so a summary can only rule out.
#[derive(Clone, Copy, Debug, Default)]
struct Summary(u64);

impl Summary {
    fn first(letter: Code) -> u64 {
        1 << (letter % 32)
    }

    fn second(letter: Code) -> u64 {
        Self::first(letter) << 32
    }

    /// The letters that there are, and those of which there are several.
    fn of_stock<'a>(letters: impl IntoIterator<Item = &'a Code>) -> Self {
        let add =
            |bits: u64, &letter| bits | Self::first(letter) | (bits & Self::first(letter)) << 32;
        Self(letters.into_iter().fold(0, add))
    }

    /// The letters one step from a place, and those two steps from it.
    fn of_surroundings(
        one_step: impl Iterator<Item = Code>,
        two_steps: impl Iterator<Item = Code>,
    ) -> Self {
        let bits = one_step.map(Self::first).chain(two_steps.map(Self::second));
        Self(bits.fold(0, |all, bit| all | bit))
    }

    fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }
}

/// The blocked words that a list's letters can spell.
#[derive(Debug)]
pub struct Blocked(Vec<(Summary, Vec<Code>)>);

impl Blocked {
    pub fn new(words: impl Iterator<Item = Vec<Code>>) -> Self {
        let words = words.filter(|word| TRAILS_CELLS.check(word.len()).is_ok());
        Self(words.map(|word| (Summary::of_stock(&word), word)).collect())
    }

    /// In proportion to how many of these words a random board of the hand's letters would hold.
    pub fn risk(&self, hand: &[&[Code]], alphabet_len: usize) -> f32 {
        let letters = || hand.iter().copied().flatten();
        let (stock, share) = (Summary::of_stock(letters()), NEXT_STEPS / letters().count() as f32);
        let mut ways_on = vec![0.0; alphabet_len];
        letters().for_each(|&letter| ways_on[usize::from(letter)] += share);
        let ways = |word: &[Code]| word.iter().map(|&it| ways_on[usize::from(it)]).product::<f32>();
        let bending = self.within(stock).filter(|word| word.len() >= Trail::LEAST_LETTERS);
        bending.map(ways).sum()
    }

    fn within(&self, stock: Summary) -> impl Iterator<Item = &[Code]> {
        self.0.iter().filter(move |(needs, _)| needs.is_within(stock)).map(|(_, word)| &word[..])
    }
}

/// Which word was traced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stray {
    /// Its index in the hand.
    Listed(usize),
    Blocked,
}

pub struct Strays<'a> {
    /// The hand, and then the blocked words that its letters might spell.
    words: Vec<&'a [Code]>,
    listed: usize,
    /// By letter.
    spots: Vec<Vec<Spot>>,
    /// The cell of each letter of the word that is being traced.
    cells: Vec<Cell>,
}

/// One letter of one word.
#[derive(Clone, Copy)]
struct Spot {
    needs: Summary,
    word: u32,
    index: u32,
}

impl<'a> Strays<'a> {
    pub fn new(hand: &[&'a [Code]], blocked: &'a Blocked, alphabet_len: usize) -> Self {
        let stock = Summary::of_stock(hand.iter().copied().flatten());
        let words: Vec<&[Code]> = hand.iter().copied().chain(blocked.within(stock)).collect();
        let mut spots = vec![Vec::new(); alphabet_len];
        for (word, letters) in (0..).zip(&words) {
            for (index, &letter) in letters.iter().enumerate() {
                let at = |steps: usize| {
                    let sides = [index.wrapping_sub(steps), index + steps];
                    sides.into_iter().filter_map(|side| letters.get(side).copied())
                };
                let needs = Summary::of_surroundings(at(1), at(2));
                spots[usize::from(letter)].push(Spot { needs, word, index: index as u32 });
            }
        }
        Self { words, listed: hand.len(), spots, cells: vec![0; TRAILS_CELLS.max] }
    }

    /// A stray through the last cell of `trail`, which is the word that is being laid.
    pub fn find(&mut self, board: &Board, trail: &[Cell]) -> Option<Stray> {
        let &cell = trail.last()?;
        let near = board.neighbours(cell) - board.free();
        let beyond = near.iter().fold(Cells::NONE, |all, next| all | board.neighbours(next));
        let beyond = beyond - board.free() - Cells::one(cell);
        let letters = |cells: Cells| cells.iter().map(|cell| board.letter(cell));
        let around = Summary::of_surroundings(letters(near), letters(beyond));

        let spots = &self.spots[usize::from(board.letter(cell))];
        let spot = spots.iter().filter(|spot| spot.needs.is_within(around)).find(|spot| {
            let (word, index) = (self.words[spot.word as usize], spot.index as usize);
            let cells = &mut self.cells[..word.len()];
            cells[index] = cell;
            Tracing { board, word, cells, trail }.grow(index, index, Cells::one(cell))
        })?;
        let word = spot.word as usize;
        Some(if word < self.listed { Stray::Listed(word) } else { Stray::Blocked })
    }
}

struct Tracing<'a> {
    board: &'a Board,
    word: &'a [Code],
    cells: &'a mut [Cell],
    trail: &'a [Cell],
}

impl Tracing<'_> {
    /// Whether the letters from `first` to `last`, which have their cells, can grow to a stray.
    fn grow(&mut self, first: usize, last: usize, used: Cells) -> bool {
        let (end, next) = match (first, last + 1) {
            (0, after) if after == self.word.len() => return self.is_stray(),
            (0, after) => (last, after),
            _ => (first, first - 1),
        };
        let choices = self.board.neighbours(self.cells[end]) & self.board.holders(self.word[next]);
        (choices - used).iter().any(|cell| {
            self.cells[next] = cell;
            self.grow(first.min(next), last.max(next), used | Cells::one(cell))
        })
    }

    /// What runs along a word of the board is no accident. A short word that bends is not seen.
    fn is_stray(&self) -> bool {
        let latest = || self.trail.iter().rev().take(self.cells.len());
        let runs_along = latest().eq(self.cells.iter()) || latest().eq(self.cells.iter().rev());
        !runs_along && (self.cells.len() >= Trail::LEAST_LETTERS || Board::is_straight(self.cells))
    }
}
