//! What a screen draws on.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::bidi;

/// A finished frame.
pub struct Picture {
    pub buffer: Buffer,
    pub cursor: Cursor,
}

/// The terminal's cursor follows the focus, for screen readers and magnifiers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub at: Position,
    pub is_visible: bool,
}

pub struct Canvas {
    buffer: Buffer,
    cursor: Cursor,
    grid: Rect,
}

impl Canvas {
    pub fn new(area: Rect) -> Self {
        Self { buffer: Buffer::empty(area), cursor: Cursor::default(), grid: Rect::ZERO }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn buffer_mut(&mut self) -> &mut Buffer {
        &mut self.buffer
    }

    pub fn render_widget(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area, &mut self.buffer);
    }

    pub fn set_cursor_position(&mut self, at: Position) {
        self.cursor = Cursor { at, is_visible: true };
    }

    /// Says where the letters are a grid and not text, so that they keep their order.
    pub fn mark_grid(&mut self, area: Rect) {
        self.grid = area;
    }

    pub fn finish(mut self) -> Picture {
        bidi::reorder(&mut self.buffer, self.grid);
        Picture { buffer: self.buffer, cursor: self.cursor }
    }
}
