//! Placing: finds a word a free slot, without disturbing any other.
//!
//! All the slots of one direction are tried at once, by shifting sets of cells, and one of those
//! that fit is drawn at random. That keeps the words evenly spread however full the grid is.

use rand::{RngExt, seq::SliceRandom};

use super::board::LineBoard;
use super::cell_set::{CellSet, LANES, bits_from};
use super::difficulty::Crossings;
use super::frame::Slot;
use super::lexicon::WordId;
use super::{Rng, constraints::Constraints, mix::PerAxis};
use crate::puzzle::{Axis, Direction};

/// A slot that fits is still refused if it makes a stray. After this many, the rest are taken to
/// be no better.
const MAX_REFUSALS: usize = 64;

/// Places those of the waiting words that have a free slot, and leaves the others waiting.
pub fn place_all(
    board: &mut LineBoard,
    waiting: &mut Vec<WordId>,
    constraints: &Constraints,
    rng: &mut Rng,
) {
    let mut surveys = std::array::from_fn(|_| Survey::new(board));
    waiting.retain(|&word| match find_slot(board, word, &mut surveys, constraints, rng) {
        Some(slot) => {
            board.put(word, slot);
            false
        }
        None => true,
    });
}

/// There is a survey for each direction of the axis in hand.
fn find_slot(
    board: &mut LineBoard,
    word: WordId,
    surveys: &mut [Survey; 2],
    constraints: &Constraints,
    rng: &mut Rng,
) -> Option<Slot> {
    let wanted = match constraints.crossings {
        Crossings::Never | Crossings::Allowed => 0,
        Crossings::Sought => usize::from(rng.random_ratio(2, 3)),
        Crossings::Most => 2,
    };
    let may_share = constraints.room_to_share(board);
    let most_crossings = wanted.min(may_share);
    let mut room = constraints.room(board, word);
    while let Some(axis) = draw_axis(&mut room, rng) {
        let mut directions = axis.directions();
        directions.shuffle(rng);
        let allowed =
            directions.into_iter().filter(|way| constraints.compass.directions(axis).contains(way));
        for crossings in (0..=most_crossings).rev() {
            for (direction, survey) in allowed.clone().zip(&mut *surveys) {
                if crossings == most_crossings {
                    survey.take(board, word, direction, may_share > 0);
                }
                if let Some(slot) =
                    survey.draw_slot(board, word, direction, crossings, constraints, rng)
                {
                    return Some(slot);
                }
            }
        }
    }
    None
}

/// The first cells of the slots where a word fits and crosses at least 0, 1 and 2 letters.
struct Survey([CellSet; 3]);

impl Survey {
    fn new(board: &LineBoard) -> Self {
        Self(std::array::from_fn(|_| CellSet::empty(board.letters().len())))
    }

    /// Works out every slot in one direction where the word fits.
    fn take(&mut self, board: &LineBoard, word: WordId, direction: Direction, may_share: bool) {
        let slot = board.frame.slot(0, direction, board.lexicon.len_of(word));
        let (open, spelling) = (board.open().blocks(), board.spelling(word, slot));
        // A slot cannot start so late that it would end past the last row.
        let starts = board.frame.span().end.saturating_sub(slot.last());
        self.0.iter_mut().for_each(|set| set.blocks_mut().clear());
        for start in (0..starts).step_by(64 * LANES) {
            let [mut fits, mut once, mut twice] = [u64::MAX, 0, 0].map(|block| [block; LANES]);
            for (distance, &letter) in slot.cells().zip(spelling) {
                let open = bits_from(open, start + distance);
                let same = if may_share {
                    bits_from(board.holding(letter), start + distance)
                } else {
                    [0; LANES]
                };
                for lane in 0..LANES {
                    fits[lane] &= open[lane] | same[lane];
                    twice[lane] |= once[lane] & same[lane];
                    once[lane] |= same[lane];
                }
            }
            for (set, found) in self.0.iter_mut().zip([fits, once, twice]) {
                let found: [u64; LANES] = std::array::from_fn(|lane| found[lane] & fits[lane]);
                set.blocks_mut().extend_from_slice(&found);
            }
        }
    }

    fn draw_slot(
        &mut self,
        board: &mut LineBoard,
        word: WordId,
        direction: Direction,
        crossings: usize,
        constraints: &Constraints,
        rng: &mut Rng,
    ) -> Option<Slot> {
        let may_share = constraints.room_to_share(board);
        let firsts = &mut self.0[crossings];
        (1..=firsts.len()).rev().take(MAX_REFUSALS).find_map(|left| {
            let first = firsts.remove_nth(rng.random_range(0..left))?;
            let slot = board.frame.slot(first, direction, board.lexicon.len_of(word));
            let suits = only_crosses(board, slot, may_share) && !board.would_stray(word, slot);
            suits.then_some(slot)
        })
    }
}

/// Draws an axis, the likelier the more room it has, and takes it out of the draw.
fn draw_axis(room: &mut PerAxis, rng: &mut Rng) -> Option<Axis> {
    let total: usize = room.iter().sum();
    if total == 0 {
        return None;
    }
    let mut ticket = rng.random_range(0..total);
    for (axis, room) in Axis::ALL.into_iter().zip(room) {
        if ticket < *room {
            *room = 0;
            return Some(axis);
        }
        ticket -= *room;
    }
    None
}

/// Whether the slot meets other words only across their lines, and not too often.
fn only_crosses(board: &LineBoard, slot: Slot, may_share: usize) -> bool {
    let mut shared = slot.cells().filter(|&cell| !board.is_open(cell)).enumerate();
    shared.all(|(index, cell)| {
        index < may_share
            && !board.is_full(cell)
            && board.owners(cell).all(|(_, other)| other.step != slot.step)
    })
}
