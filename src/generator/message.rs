//! Where a hidden message goes, and how it is kept from being read at a glance or spelling
//! something that it should not.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::board::LineBoard;
use super::cell_set::Cell;
use super::forbidden::Reading;
use super::frame::{Slot, WALL};
use super::lexicon::WordId;
use super::patterns::Ray;
use super::work::{Halt, Work};
use super::{Rng, constraints::Constraints, place};
use crate::words::Flow;

const MOVES_TRIED: usize = 300;
/// After this many cuts in a row that do not help, the words are placed anew.
const VAIN_CUTS: usize = 200;

/// The cells that no word stands on, in the order in which a message takes them.
pub fn open_cells(board: &LineBoard) -> Vec<Cell> {
    let mut open = Vec::with_capacity(board.frame.cells);
    board.open().iter().for_each(|cell| open.push(cell));
    if board.lexicon.message_flow == Flow::RightToLeft {
        let row_of = |cell: &Cell| board.frame.row_of(*cell);
        open.chunk_by_mut(|a, b| row_of(a) == row_of(b)).for_each(<[_]>::reverse);
    }
    open
}

/// A message that filler follows would often lie whole in the top row. This tries words in other
/// slots, and undoes the moves that expose it more. Those that change nothing make way for others.
pub fn break_up(board: &mut LineBoard, constraints: &Constraints, rng: &mut Rng) {
    let mut least = exposure(board);
    for _ in 0..MOVES_TRIED {
        if least == (0, 0) {
            return;
        }
        let word = rng.random_range(0..board.lexicon.words());
        let Some(old) = board.slot(word) else { continue };
        board.lift(word);
        let mut waiting = vec![word];
        place::place_all(board, &mut waiting, constraints, rng);
        let exposure = exposure(board);
        let has_room = board.open().len() >= board.lexicon.message.len();
        if waiting.is_empty() && has_room && exposure <= least {
            least = exposure;
        } else {
            board.lift(word);
            board.put(word, old);
        }
    }
}

/// How plainly the message would show. What counts first is the forbidden words that it would spell
/// by itself, as CLASS does. Then one long run counts for more than two of half its length.
fn exposure(board: &LineBoard) -> (usize, usize) {
    let (message, forbidden) = (&board.lexicon.message, &board.lexicon.forbidden);
    let mut cells = open_cells(board);
    cells.truncate(message.len());
    let mut letters = message.iter().map(|&letter| forbidden.bare_codes[usize::from(letter)]);
    // More letters than this, side by side, begin to give it away. Four are half of WELL DONE.
    let safe_run = (message.len() / 3).clamp(2, 4);
    let (mut line, mut length) = (Vec::new(), 0);
    for run in cells.chunk_by(|a, b| a.abs_diff(*b) == 1) {
        line.extend(letters.by_ref().take(run.len()));
        line.push(WALL);
        length += run.len().saturating_sub(safe_run).pow(2);
    }
    let rays = (0..line.len()).map(|first| Ray { cells: &line, first, step: 1 });
    let starts_one = |&ray: &Ray| forbidden.any(ray, &mut |it| !it.is_blemish());
    (rays.filter(starts_one).count(), length)
}

/// No filler can mend a stray that the message makes, along its rows or down and across them. So
/// this lays words through such strays, and undoes the moves that leave more of them.
pub fn cut_strays(
    board: &mut LineBoard,
    constraints: &Constraints,
    rng: &mut Rng,
    work: &mut Work,
) -> Result<(), Halt> {
    let (mut strays, mut vain_cuts) = (strays_of_message(board), 0);
    while let Some(stray) = strays.choose(rng)
        && vain_cuts < VAIN_CUTS
    {
        vain_cuts += 1;
        let cell = stray.first + stray.step * rng.random_range(0..stray.len);
        let word = rng.random_range(0..board.lexicon.words());
        let Some(old) = board.slot(word) else { continue };
        board.lift(word);
        let Some(slot) = open_slot_through(cell, board, word, constraints, rng) else {
            board.put(word, old);
            continue;
        };
        board.put(word, slot);
        let left = strays_of_message(board);
        if left.len() <= strays.len() && board.open().len() >= board.lexicon.message.len() {
            vain_cuts *= usize::from(left.len() == strays.len());
            strays = left;
        } else {
            board.lift(word);
            board.put(word, old);
        }
        if work.spend(1 + board.frame.cells / 256, board.progress()) == Err(Halt::Cancelled) {
            return Err(Halt::Cancelled);
        }
    }
    Ok(())
}

/// The strays, blemishes aside, that there would be with the message written and no filler.
fn strays_of_message(board: &mut LineBoard) -> Vec<Reading> {
    let (mut cells, message) = (open_cells(board), &board.lexicon.message);
    cells.truncate(message.len());
    cells.iter().zip(message).for_each(|(&cell, &letter)| board.write(cell, letter));
    let end = cells.iter().max().map_or(0, |last| last + 1);
    let mut strays = board.strays(board.frame.span().start..end);
    cells.iter().for_each(|&cell| board.erase(cell));
    strays.retain(|stray| !stray.is_blemish());
    strays
}

/// Any slot through `cell` that the word may have and that meets no other word.
fn open_slot_through(
    cell: Cell,
    board: &mut LineBoard,
    word: WordId,
    constraints: &Constraints,
    rng: &mut Rng,
) -> Option<Slot> {
    let (frame, len, room) =
        (board.frame, board.lexicon.len_of(word), constraints.room(board, word));
    let axes = constraints.compass.axes().filter(|&axis| room[axis as usize] > 0);
    let slots: Vec<Slot> = axes
        .flat_map(|axis| constraints.compass.directions(axis))
        .flat_map(|&direction| {
            let step = frame.step(direction.axis());
            let firsts = (0..len).filter_map(move |before| cell.checked_sub(before * step));
            firsts.map(move |first| frame.slot(first, direction, len))
        })
        .filter(|slot| slot.cells().all(|cell| board.open().contains(cell)))
        .collect();
    slots.choose(rng).copied().filter(|&slot| !board.would_stray(word, slot))
}
