//! A time or a score, drawn large.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::cells;
use crate::tui::canvas::Canvas;
use crate::tui::look::font;

pub struct LargeDigits<'a> {
    pub text: &'a str,
    /// The width of a dot, in columns.
    pub scale: u16,
}

impl LargeDigits<'_> {
    pub fn width(&self) -> u16 {
        let glyphs = self.text.chars().filter_map(font::figure);
        let with_gaps: usize = glyphs.map(|glyph| glyph.width() + 1).sum();
        cells(with_gaps.saturating_sub(1)) * self.scale
    }

    pub fn height(&self) -> u16 {
        (5 * self.scale).div_ceil(2)
    }

    pub fn draw(&self, mut at: Position, style: Style, canvas: &mut Canvas) {
        for glyph in self.text.chars().filter_map(font::figure) {
            let width = cells(glyph.width()) * self.scale;
            for Position { x, y } in Rect::new(0, 0, width, self.height()).positions() {
                let block = font::quadrants(glyph.quadrants(x, y, self.scale));
                // A bold block leaves seams in some terminals.
                canvas.put(Position::new(at.x + x, at.y + y), block, style.not_bold());
            }
            at.x += width + self.scale;
        }
    }
}
