//! What a page draws on. Drawing a thing also says what a click on it means, so the two cannot
//! disagree.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::bidi;
use super::board::{Geometry, Scene};
use super::command::Command;
use super::look::Theme;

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

#[derive(Default)]
pub struct Canvas {
    buffer: Buffer,
    cursor: Cursor,
    boards: Vec<(Scene, Geometry)>,
    targets: Vec<(Rect, Command)>,
}

impl Canvas {
    pub fn new(area: Rect) -> Self {
        Self { buffer: Buffer::empty(area), ..Self::default() }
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

    /// Puts a board over the page's text. The window paints it when the page is drawn.
    pub fn board(&mut self, scene: Scene, geometry: Geometry) {
        self.boards.push((scene, geometry));
    }

    /// The same, as large as fits on a card.
    pub fn fitted_board(&mut self, scene: Scene, card: Rect, theme: &Theme) {
        let geometry = Geometry::fitted(scene.lettering(), card, theme);
        self.board(scene, geometry);
    }

    pub fn paint_boards(&mut self, mut paint: impl FnMut(&Scene, &Geometry, &mut Buffer)) {
        self.boards.iter().for_each(|(scene, geometry)| paint(scene, geometry, &mut self.buffer));
    }

    pub fn finish(mut self) -> Picture {
        // The letters of a grid are not text, so they keep their order.
        let grid = self.boards.last().map_or(Rect::ZERO, |(_, geometry)| geometry.card);
        bidi::reorder(&mut self.buffer, grid);
        Picture { buffer: self.buffer, cursor: self.cursor }
    }
}
