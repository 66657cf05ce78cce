//! Where a hidden message goes, and how it is kept from being read at a glance.

use rand::RngExt;

use super::board::Board;
use super::cell_set::Cell;
use super::forbidden::Kind;
use super::frame::WALL;
use super::{Rng, place, rules::Rules};
use crate::words::Flow;

/// More letters of a message than this, side by side, begin to give it away.
const SAFE_RUN: usize = 4;
const MOVES_TRIED: usize = 300;

/// The cells that no word stands on, in the order in which a message takes them.
pub fn open_cells(board: &Board) -> Vec<Cell> {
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
pub fn break_up(board: &mut Board, rules: &Rules, rng: &mut Rng) {
    let mut least = exposure(board);
    for _ in 0..MOVES_TRIED {
        if least == (0, 0) {
            return;
        }
        let word = rng.random_range(0..board.lexicon.words());
        let Some(old) = board.slot(word) else { continue };
        board.lift(word);
        let mut waiting = vec![word];
        place::place_all(board, &mut waiting, rules, rng);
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
fn exposure(board: &Board) -> (usize, usize) {
    let (message, forbidden) = (&board.lexicon.message, &board.lexicon.forbidden);
    let mut cells = open_cells(board);
    cells.truncate(message.len());
    let mut letters = message.iter().map(|&letter| forbidden.bare_codes[usize::from(letter)]);
    let (mut line, mut length) = (Vec::new(), 0);
    for run in cells.chunk_by(|a, b| a.abs_diff(*b) == 1) {
        line.extend(letters.by_ref().take(run.len()));
        line.push(WALL);
        length += run.len().saturating_sub(SAFE_RUN).pow(2);
    }
    let starts_one = |&at: &Cell| forbidden.any(&line, at, 1, &mut |it| it.kind != Kind::Blemish);
    ((0..line.len()).filter(starts_one).count(), length)
}
