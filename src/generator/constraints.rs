//! What one try at a grid allows the words to do.

use super::board::LineBoard;
use super::difficulty::Crossings;
use super::lexicon::WordId;
use super::mix::{Compass, PerAxis};

#[derive(Clone, Copy)]
pub struct Constraints<'a> {
    pub compass: &'a Compass,
    /// The most listed words that each axis may have.
    pub quota: PerAxis,
    pub crossings: Crossings,
    /// The most cells that sharing may save.
    pub max_shared: usize,
    /// Whether words may overlap end to end along a line, and are drawn together to save cells.
    pub dense: bool,
    /// How many slots a blemish may cost the words before it is allowed between them.
    pub patience: usize,
}

impl Constraints<'_> {
    /// How much room each axis has left for a word. The secret word is outside the mix.
    pub fn room(&self, board: &LineBoard, word: WordId) -> PerAxis {
        if word >= board.lexicon.listed {
            return self.compass.unlimited(1);
        }
        std::array::from_fn(|axis| self.quota[axis] - board.on_axis()[axis])
    }

    /// Whether the words should share all the cells that they can.
    pub fn seeks_shares(&self) -> bool {
        self.dense && self.max_shared == usize::MAX
    }

    /// How many more letters may fall on letters that are already there.
    pub fn room_to_share(&self, board: &LineBoard) -> usize {
        self.max_shared - board.shared()
    }
}
