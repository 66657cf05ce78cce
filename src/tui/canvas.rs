//! What a page draws on. Drawing a thing also says what a click on it means, so the two cannot
//! disagree.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::bidi;
use super::command::Command;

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
    targets: Vec<(Rect, Command)>,
}

impl Canvas {
    pub fn new(area: Rect) -> Self {
        let buffer = Buffer::empty(area);
        Self { buffer, cursor: Cursor::default(), grid: Rect::ZERO, targets: Vec::new() }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn buffer_mut(&mut self) -> &mut Buffer {
        &mut self.buffer
    }

    pub fn draw(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.area()), &mut self.buffer);
    }

    pub fn put(&mut self, at: Position, text: &str, style: Style) {
        if self.area().contains(at) {
            self.buffer.set_string(at.x, at.y, text, style);
        }
    }

    /// Puts the cursor where the focus is, unseen.
    pub fn focus(&mut self, at: Position) {
        self.cursor = Cursor { at, is_visible: false };
    }

    /// Shows the cursor where text will go.
    pub fn caret(&mut self, at: Position) {
        self.cursor = Cursor { at, is_visible: true };
    }

    /// Makes a click on an area mean a command. Later targets lie over earlier ones.
    pub fn target(&mut self, area: Rect, command: Command) {
        self.targets.push((area, command));
    }

    pub fn command_at(&self, at: Position) -> Option<Command> {
        self.targets.iter().rfind(|(area, _)| area.contains(at)).map(|&(_, command)| command)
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
