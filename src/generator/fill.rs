//! Filling: writes the message, the false starts and the filler, and then changes the filler
//! until nothing can be read that should not be.

use std::collections::VecDeque;

use rand::seq::{IndexedRandom, SliceRandom};

use super::board::LineBoard;
use super::cell_set::{Cell, CellSet};
use super::forbidden::{Offence, Reading};
use super::frame::{EMPTY, Slot};
use super::lexicon::WordId;
use super::message::open_cells;
use super::{Rng, constraints::Constraints};
use crate::puzzle::{Axis, Direction, audit::FALSE_START_LETTERS};
use crate::words::{Code, Letter};

/// How many letters a cell tries before it settles for one that moves the trouble elsewhere.
const LETTERS_TRIED: usize = 32;
/// The first of them are drawn as all filler is, and the rest evenly.
const USUAL_LETTERS_TRIED: usize = 12;
/// At most one cell of filler in this many is given to a letter that the grid lacks.
const CELLS_FOR_A_MISSING_LETTER: usize = 6;
const CELLS_TRIED_FOR_A_MISSING_LETTER: usize = 24;
const CELLS_TRIED_FOR_A_FALSE_START: usize = 24;
/// A word of more letters than this has one more in its false starts.
const LONG_WORD: usize = 7;
/// After this many false starts have found no room, the rest are not tried.
const MISSES_OF_A_FULL_GRID: usize = 3;

pub struct Filler<'a> {
    /// How many false starts each word gets.
    pub false_starts: usize,
    pub constraints: &'a Constraints<'a>,
    /// Whether a blemish may stay if it has no letter of filler.
    pub spares_blemishes: bool,
}

/// The strays that no change of filler removed.
#[derive(Default)]
pub struct Stuck {
    pub strays: Vec<Reading>,
    /// Whether other letters might have done it.
    pub for_want_of_letters: bool,
    /// The letters of each blocked word among them, from one end or the other.
    pub blocked: Vec<Vec<Letter>>,
}

impl Filler<'_> {
    /// Fills every open cell; there must be enough for the message. If that cannot be done
    /// cleanly, the cells are left empty.
    pub fn fill(&self, board: &mut LineBoard, rng: &mut Rng) -> Result<(), Stuck> {
        let open = open_cells(board);
        let (message, free) = open.split_at(board.lexicon.message.len().min(open.len()));
        for (&cell, &letter) in message.iter().zip(&board.lexicon.message) {
            board.write(cell, letter);
        }
        self.plant_false_starts(board, free, rng);
        for &cell in free {
            if board.letters()[cell] == EMPTY {
                board.write(cell, board.lexicon.pool.draw(rng));
            }
        }
        if let Err(stuck) = self.remove_strays(board, message, rng) {
            open.iter().for_each(|&cell| board.erase(cell));
            return Err(stuck);
        }
        add_missing_letters(board, free, rng);
        Ok(())
    }

    /// Writes the first letters of each word where the word does not go on.
    fn plant_false_starts(&self, board: &mut LineBoard, free: &[Cell], rng: &mut Rng) {
        if self.false_starts == 0 {
            return;
        }
        let mut directions: Vec<Direction> = Axis::ALL
            .iter()
            .flat_map(|&axis| self.constraints.compass.directions(axis))
            .copied()
            .collect();
        let mut free = free.to_vec();
        free.shuffle(rng);
        directions.shuffle(rng);
        // One extra makes the two cycles drift apart, so that a cell gets a new direction each time round.
        if let Some(&first) = free.first()
            && free.len().is_multiple_of(2)
        {
            free.push(first);
        }
        let slots: Vec<Slot> = directions.iter().map(|&way| board.frame.slot(0, way, 0)).collect();
        let mut starts = free.iter().cycle().zip(slots.iter().cycle());
        let (lexicon, mut misses) = (board.lexicon, 0);
        let words = (0..lexicon.listed).filter(|&word| lexicon.len_of(word) > FALSE_START_LETTERS);
        for word in words.cycle().take(self.false_starts * lexicon.listed) {
            let tried = starts.by_ref().take(CELLS_TRIED_FOR_A_FALSE_START);
            let tried = tried.map(|(&first, &slot)| Slot { first, ..slot });
            let is_planted = if lexicon.len_of(word) > LONG_WORD {
                plant::<{ FALSE_START_LETTERS + 1 }>(board, word, tried)
            } else {
                plant::<FALSE_START_LETTERS>(board, word, tried)
            };
            if is_planted {
                continue;
            }
            if misses == MISSES_OF_A_FULL_GRID {
                return;
            }
            misses += 1;
        }
    }

    /// Changes one cell of each stray. Where every letter makes a new stray, that one is dealt
    /// with in its turn, which frees the cells round an awkward one.
    fn remove_strays(
        &self,
        board: &mut LineBoard,
        message: &[Cell],
        rng: &mut Rng,
    ) -> Result<(), Stuck> {
        let mut in_message = CellSet::empty(board.letters().len());
        message.iter().for_each(|&cell| in_message.insert(cell));
        let mut queue = VecDeque::from(board.strays(board.frame.span()));
        let mut changes_left = 100 + 6 * queue.len();
        let (mut stuck, mut changed) = (Stuck::default(), CellSet::empty(board.letters().len()));
        while let Some(stray) = queue.pop_front() {
            if stray.cells().any(|cell| changed.contains(cell)) && !board.still_reads(stray) {
                continue;
            }
            let is_free = |&cell: &Cell| board.is_open(cell) && !in_message.contains(cell);
            let mut free: Vec<Cell> = stray.cells().filter(is_free).collect();
            if stray.is_blemish() && !free.is_empty() {
                // Where no letter is clean, a blemish is better than whatever would replace it.
                free.shuffle(rng);
                if let Some(cell) =
                    free.into_iter().find(|&cell| try_clean_letter(board, cell, rng))
                {
                    changed.insert(cell);
                }
                continue;
            }
            match free.choose(rng) {
                Some(&cell) if changes_left > 0 => {
                    changes_left -= 1;
                    changed.insert(cell);
                    if !try_clean_letter(board, cell, rng) {
                        board.write(cell, board.lexicon.pool.draw_evenly(rng));
                        queue.extend(board.strays_through(cell));
                    }
                }
                _ if self.spares_blemishes && stray.is_blemish() => {}
                free if board.tolerance.minds(stray) => {
                    stuck.for_want_of_letters |= free.is_some();
                    stuck.strays.push(stray);
                    if stray.offence == Offence::Blocked {
                        stuck.blocked.push(board.letters_of(stray));
                    }
                }
                _ => {}
            }
        }
        if stuck.strays.is_empty() { Ok(()) } else { Err(stuck) }
    }
}

/// Writes the first `LEN` letters of a word in the first of these slots that can take them.
fn plant<const LEN: usize>(
    board: &mut LineBoard,
    word: WordId,
    mut slots: impl Iterator<Item = Slot>,
) -> bool {
    let Some(&forwards) = board.lexicon.spelling(word, false).first_chunk::<LEN>() else {
        return false;
    };
    let spellings = [forwards, std::array::from_fn(|index| forwards[LEN - 1 - index])];
    let written = |slot: Slot| {
        Slot { len: LEN, ..slot }.cells().zip(spellings[usize::from(slot.is_backwards())])
    };
    // Whether a cell is free is hard to predict, so all are looked at.
    let fits = |&slot: &Slot| {
        written(slot).fold(true, |all, (cell, letter)| {
            let there = board.letters()[cell];
            all & ((there == EMPTY) | (there == letter))
        })
    };
    let Some(slot) = slots.find(fits) else { return false };
    written(slot).for_each(|(cell, letter)| board.write(cell, letter));
    true
}

/// Looks for a letter that leaves no stray through the cell. Without one, the cell stays as it is.
fn try_clean_letter(board: &mut LineBoard, cell: Cell, rng: &mut Rng) -> bool {
    let pool = &board.lexicon.pool;
    (0..LETTERS_TRIED).any(|tries| {
        let letter =
            if tries < USUAL_LETTERS_TRIED { pool.draw(rng) } else { pool.draw_evenly(rng) };
        board.write_if_clean(cell, letter)
    })
}

/// Gives each common letter that the grid lacks a cell, in place of a letter that it has to spare.
fn add_missing_letters(board: &mut LineBoard, free: &[Cell], rng: &mut Rng) {
    let lexicon = board.lexicon;
    let mut counts = vec![0_u32; lexicon.alphabet.len()];
    for &letter in board.letters() {
        if let Some(count) = counts.get_mut(usize::from(letter)) {
            *count += 1;
        }
    }
    let is_missing = |letter: &Code| counts[usize::from(*letter)] == 0;
    let mut missing: Vec<Code> = lexicon.pool.common.iter().copied().filter(is_missing).collect();
    // In a small grid, more would leave the words standing out among strangers.
    missing.truncate(free.len() / CELLS_FOR_A_MISSING_LETTER);
    for letter in missing {
        for &cell in (0..CELLS_TRIED_FOR_A_MISSING_LETTER).filter_map(|_| free.choose(rng)) {
            let replaced = &mut counts[usize::from(board.letters()[cell])];
            if *replaced > 1 && board.write_if_clean(cell, letter) {
                *replaced -= 1;
                break;
            }
        }
    }
}
