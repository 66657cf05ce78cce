//! The sizes of a board that is drawn in pixels.

use ratatui::layout::{Rect, Size as Extent};

use super::lettering::Lettering;
use super::pitch::Pitch;
use crate::tui::look::Pixels;

/// A cell is at most this many rows high.
const MOST_ROWS: u16 = 5;
/// The room between the outer cells and the edge of the card, and the depth of a ruler, in cells.
const MARGIN: f32 = 0.33;
const RULER: f32 = 0.6;

/// The distance from one letter to the next, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub across: f32,
    pub down: f32,
    pixels: Pixels,
}

impl Step {
    /// From the largest to the smallest. With a mouse that is known only to the character, a cell
    /// is whole characters, so that none of those is in two cells.
    pub fn all(pixels: Pixels) -> Vec<Self> {
        let (width, height) = (pixels.cell.width(), pixels.cell.height());
        if pixels.has_fine_mouse {
            let sides = (height..=MOST_ROWS * height).step_by(usize::from(1 + height / 32));
            return sides
                .rev()
                .map(f32::from)
                .map(|side| Self { across: side, down: side, pixels })
                .collect();
        }
        let square = |rows: u16| Pitch { x: ((rows * height + width / 2) / width).max(1), y: rows };
        // Rows that touch are easier to read with a column to spare.
        let airy = Pitch { x: square(1).x + 1, y: 1 };
        let pitches = (2..=MOST_ROWS).rev().map(square).chain([airy, square(1)]);
        pitches.map(|pitch| Self::of(pitch, pixels)).collect()
    }

    /// The same distances as in characters, with the cells on the characters' edges.
    pub fn of(pitch: Pitch, pixels: Pixels) -> Self {
        let ([width, height], pixels) =
            (pixels.cell.sides(), Pixels { has_fine_mouse: false, ..pixels });
        Self { across: f32::from(pitch.x) * width, down: f32::from(pitch.y) * height, pixels }
    }

    /// Of the square that a letter has to itself.
    pub fn side(self) -> f32 {
        self.across.min(self.down)
    }

    pub(super) fn in_characters(self) -> [f32; 2] {
        let [width, height] = self.pixels.cell.sides();
        [self.across / width, self.down / height]
    }

    /// The room for the rulers, to the left and above.
    pub(super) fn rulers(self, has_rulers: bool) -> [f32; 2] {
        let depth = (RULER * self.side()).max(self.pixels.cell.sides()[1]);
        [if has_rulers { depth } else { 0.0 }; 2]
    }

    /// The least card that shows the whole grid. Where a cell is whole rows, a margin above and
    /// below would cost two more, so it has none.
    pub(super) fn extent(self, lettering: Lettering) -> Extent {
        let (used, cell) = (self.used(lettering), self.pixels.cell.sides());
        let (margin, is_fine) = (MARGIN * self.side(), self.pixels.has_fine_mouse);
        let margins = [margin.max(cell[0]), if is_fine { margin } else { 0.0 }];
        let [width, height] =
            [0, 1].map(|axis| ((used[axis] + 2.0 * margins[axis]) / cell[axis]).ceil() as u16);
        Extent::new(width, height)
    }

    /// The middle of the first cell, when the grid is in the middle of a card. It is in
    /// columns and rows.
    pub(super) fn first_middle(self, lettering: Lettering, card: Rect) -> [f32; 2] {
        let (used, rulers) = (self.used(lettering), self.rulers(lettering.has_rulers));
        let (cell, step) = (self.pixels.cell.sides(), [self.across, self.down]);
        let room = [(card.x, card.width), (card.y, card.height)];
        [0, 1].map(|axis| {
            let [start, length] = <[u16; 2]>::from(room[axis]).map(|n| f32::from(n) * cell[axis]);
            let edge = start + ((length - used[axis]) / 2.0).max(0.0) + rulers[axis];
            let grain = if self.pixels.has_fine_mouse { 1.0 } else { cell[axis] };
            ((edge / grain).floor() * grain + step[axis] / 2.0) / cell[axis]
        })
    }

    fn used(self, lettering: Lettering) -> [f32; 2] {
        let [left, above] = self.rulers(lettering.has_rulers);
        [
            left + lettering.size.width as f32 * self.across,
            above + lettering.size.height as f32 * self.down,
        ]
    }
}
