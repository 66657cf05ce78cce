//! Where the mouse is.

use ratatui::layout::Position;

use super::look::CellSize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    /// The character under it.
    pub at: Position,
    /// How far across and down that it is, in 256ths.
    within: [u8; 2],
}

impl Pointer {
    /// From a terminal that counts in pixels.
    pub fn at_pixel(pixel: Position, cell: CellSize) -> Self {
        let split = |at: u16, side: u16| {
            let middle = 256 * u32::from(at % side) + 128;
            (at / side, (middle / u32::from(side)) as u8)
        };
        let ((x, across), (y, down)) =
            (split(pixel.x, cell.width()), split(pixel.y, cell.height()));
        Self { at: Position::new(x, y), within: [across, down] }
    }

    /// In columns and rows, with their fractions.
    pub fn exactly(self) -> [f32; 2] {
        let [across, down] = self.within.map(|part| f32::from(part) / 256.0);
        [f32::from(self.at.x) + across, f32::from(self.at.y) + down]
    }
}

/// Just short of the middle, so that a character halfway between two cells means the first.
impl From<Position> for Pointer {
    fn from(at: Position) -> Self {
        Self { at, within: [126; 2] }
    }
}
