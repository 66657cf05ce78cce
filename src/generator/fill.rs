//! Filling: writes the message, the false starts and the filler, and then changes the filler
//! until nothing can be read that should not be.

use std::collections::VecDeque;

use rand::seq::{IndexedRandom, SliceRandom};

use super::board::Board;
use super::forbidden::Reading;
use super::cell_set::Cell;
use super::frame::EMPTY;
use super::lexicon::Pool;
use super::{Rng, mix::Compass};
use crate::puzzle::{Axis, Direction, audit::FALSE_START_LETTERS};

/// How many letters a cell tries before it settles for one that moves the trouble elsewhere.
const LETTERS_TRIED: usize = 24;
const CELLS_TRIED_FOR_A_FALSE_START: usize = 24;
/// After this many false starts have found no room, the rest are not tried.
const MISSES_OF_A_FULL_GRID: usize = 3;

pub struct Filler<'a> {
    pub pool: Pool,
    /// How many false starts each word gets, and the ways that they may run.
    pub false_starts: usize,
    pub compass: &'a Compass,
}

/// The strays that no change of filler removed.
pub struct Stuck {
    pub strays: Vec<Reading>,
    /// Whether other letters might have done it.
    pub for_want_of_letters: bool,
}

impl Filler<'_> {
    /// Fills every open cell; there must be enough for the message. If that cannot be done
    /// cleanly, the cells are left empty.
    pub fn fill(&self, board: &mut Board, rng: &mut Rng) -> Result<(), Stuck> {
        let mut open = Vec::with_capacity(board.frame.cells);
        board.open().iter().for_each(|cell| open.push(cell));
        let (message, free) = open.split_at(board.lexicon.message.len().min(open.len()));
        for (&cell, &letter) in message.iter().zip(&board.lexicon.message) {
            board.write(cell, letter);
        }
        self.plant_false_starts(board, free, rng);
        for &cell in free {
            if board.letters()[cell] == EMPTY {
                self.write_any(board, cell, rng);
            }
        }
        let first_free = free.first().copied().unwrap_or(Cell::MAX);
        self.remove_strays(board, first_free, rng).inspect_err(|_| {
            open.iter().for_each(|&cell| board.erase(cell));
        })
    }

    fn write_any(&self, board: &mut Board, cell: Cell, rng: &mut Rng) {
        if let Some(&letter) = board.lexicon.pool(self.pool).choose(rng) {
            board.write(cell, letter);
        }
    }

    /// Writes the first letters of each word where the word does not go on.
    fn plant_false_starts(&self, board: &mut Board, free: &[Cell], rng: &mut Rng) {
        if self.false_starts == 0 {
            return;
        }
        let mut directions: Vec<Direction> =
            Axis::ALL.iter().flat_map(|&axis| self.compass.directions(axis)).copied().collect();
        let mut free = free.to_vec();
        free.shuffle(rng);
        directions.shuffle(rng);
        // One extra makes the two cycles drift apart, so that a cell gets a new direction each time round.
        free.extend(free.first().copied().filter(|_| free.len().is_multiple_of(2)));
        let mut cells = free.iter().cycle().zip(directions.iter().cycle());
        let (lexicon, mut misses) = (board.lexicon, 0);
        let words = (0..lexicon.listed).filter(|&word| lexicon.len_of(word) > FALSE_START_LETTERS);
        for word in words.cycle().take(self.false_starts * lexicon.listed) {
            let len = FALSE_START_LETTERS + usize::from(lexicon.len_of(word) > 7);
            let planted = cells.by_ref().take(CELLS_TRIED_FOR_A_FALSE_START).find_map(
                |(&cell, &direction)| {
                    let slot = board.frame.slot(cell, direction, len);
                    let spelling = board.spelling(word, slot);
                    let start = if slot.is_backwards() {
                        &spelling[spelling.len() - len..]
                    } else {
                        &spelling[..len]
                    };
                    let is_free = |(cell, &letter): (Cell, _)| {
                        [EMPTY, letter].contains(&board.letters()[cell])
                    };
                    slot.cells().zip(start).all(is_free).then_some((slot, start))
                },
            );
            match planted {
                Some((slot, start)) => {
                    slot.cells().zip(start).for_each(|(cell, &letter)| board.write(cell, letter))
                }
                None if misses == MISSES_OF_A_FULL_GRID => return,
                None => misses += 1,
            }
        }
    }

    /// Changes one cell of each stray. Where every letter makes a new stray, that one is dealt
    /// with in its turn, which frees the cells round an awkward one.
    fn remove_strays(
        &self,
        board: &mut Board,
        first_free: Cell,
        rng: &mut Rng,
    ) -> Result<(), Stuck> {
        let mut queue = VecDeque::from(board.strays());
        let mut changes_left = 100 + 6 * queue.len();
        let mut stuck = Stuck { strays: Vec::new(), for_want_of_letters: false };
        while let Some(stray) = queue.pop_front() {
            if !board.still_reads(stray) {
                continue;
            }
            let is_free = |&cell: &Cell| cell >= first_free && board.is_open(cell);
            let free: Vec<Cell> = stray.cells().filter(is_free).collect();
            match free.choose(rng) {
                Some(&cell) if changes_left > 0 => {
                    changes_left -= 1;
                    if !self.find_clean_letter(board, cell, rng) {
                        queue.extend(board.strays_through(cell));
                    }
                }
                free => {
                    stuck.for_want_of_letters |= free.is_some();
                    stuck.strays.push(stray);
                }
            }
        }
        if stuck.strays.is_empty() { Ok(()) } else { Err(stuck) }
    }

    fn find_clean_letter(&self, board: &mut Board, cell: Cell, rng: &mut Rng) -> bool {
        (0..LETTERS_TRIED).any(|_| {
            self.write_any(board, cell, rng);
            !board.has_stray_through(cell)
        })
    }
}
