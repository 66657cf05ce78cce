//! The sizes of a board that is drawn in characters.

use ratatui::layout::{Position as Point, Rect, Size as Extent};

use super::lettering::Lettering;
use crate::tui::fit::cells;
use crate::tui::look::Theme;

/// The distance from one letter to the next. A character is about twice as tall as it is wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pitch {
    pub x: u16,
    pub y: u16,
}

impl Pitch {
    pub const CLOSEST: Self = Self { x: 2, y: 1 };
    pub const WIDEST_PLAIN: Self = Self { x: 5, y: 2 };
    pub const LARGE_LETTERS: Self = Self { x: 8, y: 4 };

    /// From the most spread out to the closest. Plain letters that are more than two rows apart no
    /// longer read as words, and large ones leave no room for a bead or a block round them.
    pub fn all(lettering: Lettering, theme: &Theme) -> impl Iterator<Item = Self> + use<> {
        let wide: &[_] = match lettering.is_in_blocks && theme.has_colour() && !theme.is_ascii {
            _ if lettering.is_framed => &[Self { x: 6, y: 3 }],
            true => &[Self { x: 10, y: 5 }, Self::LARGE_LETTERS, Self::WIDEST_PLAIN],
            false => &[Self::WIDEST_PLAIN],
        };
        wide.iter().copied().chain([Self { x: 4, y: 2 }, Self { x: 3, y: 1 }, Self::CLOSEST])
    }

    /// The least card that shows the whole grid.
    pub(super) fn extent(self, lettering: Lettering) -> Extent {
        let (pitch, shown) = (self.widened(lettering), lettering.size);
        let span = |count: usize, pitch: u16| cells(count.saturating_sub(1) * usize::from(pitch));
        let (before, after) = (pitch.before(lettering), pitch.margin());
        Extent::new(
            span(shown.width, pitch.x).saturating_add(before.width + lettering.width + after.width),
            span(shown.height, pitch.y).saturating_add(before.height + 1 + after.height.min(1)),
        )
    }

    fn widened(self, lettering: Lettering) -> Self {
        let spare = u16::from(lettering.has_clusters && self != Self::CLOSEST);
        Self { x: self.x.max(lettering.width + 1 + spare), ..self }
    }

    /// The room round the outer letters: for their ribbons, and for the card's edge.
    fn margin(self) -> Extent {
        Extent::new((self.x / 2).max(2), if self.y > 2 { self.y / 2 } else { 0 })
    }

    /// The room to the left of the first letter, and above it.
    fn before(self, lettering: Lettering) -> Extent {
        let (Extent { width, height }, rulers) = (self.margin(), u16::from(lettering.has_rulers));
        Extent::new(width + rulers * (lettering.digits + 1), height + rulers * self.y.min(2))
    }
}

/// Where the characters of a board are.
#[derive(Clone, Copy, Debug)]
pub struct Spacing {
    pub pitch: Pitch,
    pub letter_width: u16,
    /// Whether letters are drawn in blocks, three rows high.
    pub has_large_letters: bool,
    /// Where the first letter in view is.
    pub origin: Point,
    /// Where the rulers meet, if there are any.
    pub rulers: Option<Point>,
}

impl Spacing {
    pub(super) fn new(lettering: Lettering, pitch: Pitch, card: Rect) -> Self {
        let (needed, pitch) = (pitch.extent(lettering), pitch.widened(lettering));
        let corner = Point::new(
            card.x + card.width.saturating_sub(needed.width) / 2,
            card.y + card.height.saturating_sub(needed.height) / 2,
        );
        let before = pitch.before(lettering);
        Self {
            pitch,
            letter_width: lettering.width,
            has_large_letters: lettering.is_in_blocks && pitch.y >= Pitch::LARGE_LETTERS.y,
            origin: Point::new(corner.x + before.width, corner.y + before.height),
            rulers: lettering.has_rulers.then_some(corner),
        }
    }

    /// The middle of the first cell in view, in columns and rows.
    pub(super) fn first_middle(self) -> [f32; 2] {
        // A large letter is five half-rows high, so it sits a little above its middle row.
        let down = if self.has_large_letters { 0.25 } else { 0.5 };
        let across = f32::from(self.letter_width) / 2.0;
        [f32::from(self.origin.x) + across, f32::from(self.origin.y) + down]
    }
}
