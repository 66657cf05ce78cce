//! What the generator hands back.

use crate::limits::CASCADE_WORDS;
use crate::puzzle::Puzzle;
use crate::words::{Entry, text};

/// A finished puzzle, and what its maker should be told.
#[derive(Debug)]
pub struct Made {
    pub puzzle: Puzzle,
    pub mix_gave_way: bool,
    /// The user's own words that a Trails or Cascade board had no room for.
    pub left_out: Vec<Entry>,
}

impl Made {
    pub const MIX_NOTE: &str =
        "the grid is too tight for the mix of directions, so the mix gave way";

    pub fn note(&self) -> Option<String> {
        if self.mix_gave_way { Some(Self::MIX_NOTE.to_owned()) } else { self.left_out_note() }
    }

    pub fn left_out_note(&self) -> Option<String> {
        if self.left_out.is_empty() {
            return None;
        }
        let (size, left_out) = (self.puzzle.grid.size(), text::some_of(&self.left_out));
        let room = if self.puzzle.is_cascade() {
            let (most, dealt) = (CASCADE_WORDS.max, self.puzzle.words().len());
            format!("Cascade, which takes {most} words, so the level draws {dealt}")
        } else {
            format!("a board of {size}")
        };
        Some(format!("the list is too long for {room}; left out: {left_out}"))
    }
}
