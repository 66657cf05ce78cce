//! Looks over one state of a board for what must not be read there, along any of the four axes.

use crate::generator::forbidden::{Forbidden, Offence, Reading};
use crate::generator::frame::WALL;
use crate::generator::tolerance::Tolerance;
use crate::puzzle::Size;
use crate::puzzle::cascade::{Stack, State};
use crate::words::Code;

/// How many slots a mild word, or a run of one letter, may cost before it is allowed.
const PATIENCE: usize = 40;
/// [`Forbidden`] looks so many cells ahead.
const LOOK_AHEAD: usize = 4;

pub struct Strays<'a> {
    forbidden: &'a Forbidden,
    tolerance: Tolerance,
    /// The cells of a row, and a wall.
    stride: usize,
    bare_codes: Vec<Code>,
    /// The word of the tile in each cell that has one.
    owners: Vec<usize>,
}

impl<'a> Strays<'a> {
    pub fn new(forbidden: &'a Forbidden, size: Size) -> Self {
        let stride = size.width + 1;
        let cells = (size.height + LOOK_AHEAD) * stride + LOOK_AHEAD;
        let (bare_codes, owners) = (vec![WALL; cells], vec![0; cells]);
        Self { forbidden, tolerance: Tolerance::new(PATIENCE), stride, bare_codes, owners }
    }

    pub fn are_in(&mut self, stack: &Stack, state: State) -> bool {
        let (stride, end) = (self.stride, stack.size().height * self.stride);
        let mut start = end;
        self.bare_codes.fill(WALL);
        for (at, tile) in stack.tiles(state.left) {
            let cell = at.row * stride + at.col;
            self.bare_codes[cell] = self.forbidden.bare_codes[usize::from(tile.code)];
            self.owners[cell] = tile.word;
            start = start.min(cell);
        }
        let mut stray = None;
        for step in [1, stride - 1, stride, stride + 1] {
            self.forbidden.scan(&self.bare_codes, start..end, step, |reading| {
                if !self.is_excused(reading, state) && self.tolerance.minds(reading) {
                    stray = Some(reading);
                }
            });
        }
        stray.inspect(|&stray| self.tolerance.lose_slot_to(stray)).is_some()
    }

    /// A blocked word may lie inside a listed one only while that is whole, and so hides it.
    fn is_excused(&self, reading: Reading, state: State) -> bool {
        let owner = self.owners[reading.first];
        reading.cells().all(|cell| self.owners[cell] == owner)
            && match reading.offence {
                Offence::Listed(word) => word == owner && state.readable.has(owner),
                Offence::Blocked => state.readable.has(owner),
                Offence::Blemish(_) => true,
            }
    }
}
