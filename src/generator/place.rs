//! Placing: finds a word a free slot, without disturbing any other.
//!
//! All the slots of one direction are tried at once, by shifting sets of cells, and one of those
//! that fit is drawn at random. That keeps the words evenly spread however full the grid is.

use rand::{RngExt, seq::SliceRandom};

use super::board::Board;
use super::cell_set::{CellSet, shifted};
use super::difficulty::Crossings;
use super::frame::Slot;
use super::lexicon::WordId;
use super::{Rng, mix::PerAxis, rules::Rules};
use crate::puzzle::{Axis, Direction};

/// A slot that fits is still refused if it makes a stray. After this many, the rest are taken to
/// be no better.
const MAX_REFUSALS: usize = 64;

/// Places those of the waiting words that have a free slot, and leaves the others waiting.
pub fn place_all(board: &mut Board, waiting: &mut Vec<WordId>, rules: &Rules, rng: &mut Rng) {
    let mut placer = Placer::new(board);
    waiting.retain(|&word| match placer.find_slot(board, word, rules, rng) {
        Some(slot) => {
            board.put(word, slot);
            false
        }
        None => true,
    });
}

struct Placer {
    /// One for each direction of the axis in hand.
    surveys: [Survey; 2],
}

/// The first cells of the slots where a word fits and crosses at least 0, 1 and 2 letters.
struct Survey([CellSet; 3]);

impl Placer {
    fn new(board: &Board) -> Self {
        let empty = |_| CellSet::empty(board.letters().len());
        Self { surveys: std::array::from_fn(|_| Survey(std::array::from_fn(empty))) }
    }

    fn find_slot(
        &mut self,
        board: &mut Board,
        word: WordId,
        rules: &Rules,
        rng: &mut Rng,
    ) -> Option<Slot> {
        let most_crossings = match rules.crossings {
            Crossings::Never | Crossings::Allowed => 0,
            Crossings::Sought => usize::from(rng.random_ratio(2, 3)),
            Crossings::Most => 2,
        };
        let may_share = rules.room_to_share(board);
        let mut room = rules.room(board, word);
        while let Some(axis) = draw_axis(&mut room, rng) {
            let mut directions = axis.directions();
            directions.shuffle(rng);
            let allowed =
                directions.into_iter().filter(|way| rules.compass.directions(axis).contains(way));
            let most_crossings = most_crossings.min(may_share);
            for crossings in (0..=most_crossings).rev() {
                for (direction, survey) in allowed.clone().zip(&mut self.surveys) {
                    if crossings == most_crossings {
                        survey.take(board, word, direction, may_share > 0);
                    }
                    let slot = survey.draw_slot(board, word, direction, crossings, rules, rng);
                    if slot.is_some() {
                        return slot;
                    }
                }
            }
        }
        None
    }
}

impl Survey {
    /// Works out every slot in one direction where the word fits.
    fn take(&mut self, board: &Board, word: WordId, direction: Direction, may_share: bool) {
        let slot = board.frame.slot(0, direction, board.lexicon.len_of(word));
        let [fits, once, twice] = self.0.each_mut().map(CellSet::blocks_mut);
        // A slot cannot start so late that it would end past the last block.
        let blocks = (fits.len() - 1).saturating_sub(slot.last() / 64);
        fits.fill(0);
        fits[..blocks].fill(u64::MAX);
        if !may_share {
            for distance in slot.cells() {
                let open = shifted(board.open().blocks(), distance);
                fits.iter_mut().zip(open).for_each(|(fits, open)| *fits &= open);
            }
            return;
        }
        once.fill(0);
        twice.fill(0);
        for (distance, &letter) in slot.cells().zip(board.spelling(word, slot)) {
            let open = shifted(board.open().blocks(), distance);
            let sets = fits.iter_mut().zip(once.iter_mut()).zip(twice.iter_mut());
            for (((fits, once), twice), (open, same)) in
                sets.zip(open.zip(shifted(board.holding(letter), distance)))
            {
                *fits &= open | same;
                *twice = (*twice | *once & same) & *fits;
                *once = (*once | same) & *fits;
            }
        }
    }

    fn draw_slot(
        &mut self,
        board: &mut Board,
        word: WordId,
        direction: Direction,
        crossings: usize,
        rules: &Rules,
        rng: &mut Rng,
    ) -> Option<Slot> {
        let may_share = rules.room_to_share(board);
        let firsts = &mut self.0[crossings];
        (1..=firsts.len()).rev().take(MAX_REFUSALS).find_map(|left| {
            let first = firsts.remove_nth(rng.random_range(0..left))?;
            let slot = board.frame.slot(first, direction, board.lexicon.len_of(word));
            let suits = only_crosses(board, slot, may_share)
                && !board.would_stray(word, slot, |stray| rules.minds(stray));
            suits.then_some(slot)
        })
    }
}

/// Draws an axis, the likelier the more room it has, and takes it out of the draw.
fn draw_axis(room: &mut PerAxis, rng: &mut Rng) -> Option<Axis> {
    let total: usize = room.iter().sum();
    let mut ticket = (total > 0).then(|| rng.random_range(0..total))?;
    let axis = Axis::ALL.into_iter().find(|&axis| {
        let wins = ticket < room[axis as usize];
        ticket = ticket.saturating_sub(room[axis as usize]);
        wins
    })?;
    room[axis as usize] = 0;
    Some(axis)
}

/// Whether the slot meets other words only across their lines, and not too often.
fn only_crosses(board: &Board, slot: Slot, may_share: usize) -> bool {
    let mut shared = slot.cells().filter(|&cell| !board.is_open(cell)).enumerate();
    shared.all(|(index, cell)| {
        index < may_share
            && !board.is_full(cell)
            && board.owners(cell).all(|(_, other)| other.step != slot.step)
    })
}
