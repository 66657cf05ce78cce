//! What a page draws on. Drawing a thing also says what a click on it means, so the two cannot
//! disagree.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::bidi;
use super::board::{Geometry, Metrics, Scene, characters, pixels};
use super::command::Command;
use super::look::Theme;
use super::pixels::Drawing;

/// A finished frame.
pub struct Picture {
    pub buffer: Buffer,
    /// What the characters that are given over to pixels show.
    pub drawing: Option<Drawing>,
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
    stars: Option<(f32, Rect)>,
    drawing: Option<Drawing>,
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

    #[cfg(test)]
    pub fn geometries(&self) -> impl Iterator<Item = Geometry> {
        self.boards.iter().map(|&(_, geometry)| geometry)
    }

    /// Three stars in pixels, of which `won` are lit.
    pub fn stars(&mut self, won: f32, area: Rect) {
        self.stars = Some((won, area));
    }

    /// Hands each board to its painter.
    pub fn paint(&mut self, theme: &Theme) {
        let Self { buffer, boards, stars, .. } = self;
        let mut in_pixels = theme.pixels.zip(theme.paints()).map(|(pixels, paints)| {
            (Drawing { pixels, background: paints.background, marks: Vec::new() }, paints)
        });
        if let (Some((won, area)), Some((drawing, paints))) = (*stars, &mut in_pixels) {
            pixels::stars(won, area, *paints, drawing, buffer);
        }
        for (scene, geometry) in boards.iter() {
            match (geometry.metrics, &mut in_pixels) {
                (Metrics::Characters(spacing), _) => {
                    characters::paint(scene, geometry, spacing, theme, buffer);
                }
                (Metrics::Pixels(step), Some((drawing, paints))) => {
                    pixels::paint(scene, geometry, step, *paints, drawing, buffer);
                }
                (Metrics::Pixels(_), None) => {}
            }
        }
        self.drawing = in_pixels.map(|(drawing, _)| drawing);
    }

    pub fn finish(mut self) -> Picture {
        // The letters of a grid are not text, so they keep their order.
        let grid = self.boards.last().map_or(Rect::ZERO, |(_, geometry)| geometry.card);
        bidi::reorder(&mut self.buffer, grid);
        Picture { buffer: self.buffer, drawing: self.drawing, cursor: self.cursor }
    }
}
