//! The grid, with its row and column numbers and everything that is marked on it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::widgets::Widget;

use super::{GridGeometry, cells, panel};
use crate::game::{Ending, Game, WordIndex};
use crate::puzzle::{Axis, Place, Position};
use crate::tui::theme::Theme;

pub struct GridView<'a> {
    pub game: &'a Game,
    pub geometry: GridGeometry,
    pub cursor: Option<Position>,
    pub selection: Option<Place>,
    pub flourish: Option<Flourish>,
    pub theme: &'a Theme,
}

/// A passing animation, with how far it has got, from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub enum Flourish {
    Sweep(WordIndex, f32),
    Celebration(f32),
}

impl Widget for GridView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        panel("", self.theme).render(area, buffer);
        self.draw_numbers(buffer);
        self.draw_more(buffer);
        self.draw_letters(buffer);
        self.draw_words(buffer);
        if self.game.ending().is_none() {
            self.draw_hints(buffer);
        }
        if let Some(selection) = self.selection {
            self.paint(
                selection.positions(),
                selection.direction().axis(),
                self.theme.selection(),
                self.theme.accent,
                buffer,
            );
            for at in selection.positions().filter(|_| !self.theme.has_colour()) {
                self.enclose(at, ["<", ">"], buffer);
            }
        }
        if let Some(cursor) = self.cursor {
            self.enclose(cursor, ["[", "]"], buffer);
        }
        if let Some(Flourish::Celebration(progress)) = self.flourish {
            self.draw_wave(progress, buffer);
        }
    }
}

impl GridView<'_> {
    fn draw_numbers(&self, buffer: &mut Buffer) {
        let geometry @ GridGeometry { first, letter_width, .. } = self.geometry;
        let style =
            |is_cursors| if is_cursors { self.theme.accent.not_dim() } else { self.theme.muted };
        for (at, point) in geometry.in_view() {
            if at.row == first.row && geometry.numbers_y == geometry.panel.y {
                // In a low window the numbers break the border.
                put(
                    buffer,
                    Point::new(point.x - 1, geometry.numbers_y),
                    &" ".repeat(usize::from(letter_width) + 2),
                    Style::new(),
                );
            }
        }
        for (at, point) in geometry.in_view() {
            // Numbers that would run together are given for every other column.
            let digits = cells(at.col.checked_ilog10().map_or(1, |log| log as usize + 1));
            if at.row == first.row && (digits < geometry.pitch.x || at.col % 2 == 1) {
                let x = (point.x + letter_width).saturating_sub(digits);
                let is_cursors = self.cursor.is_some_and(|cursor| cursor.col == at.col);
                put(
                    buffer,
                    Point::new(x, geometry.numbers_y),
                    &at.col.to_string(),
                    style(is_cursors),
                );
            }
            if at.col == first.col {
                let number = format!("{:>1$}", at.row, geometry.number_width.into());
                let x = point.x - geometry.gutter() - geometry.number_width;
                let is_cursors = self.cursor.is_some_and(|cursor| cursor.row == at.row);
                put(buffer, Point::new(x, point.y), &number, style(is_cursors));
            }
        }
    }

    /// Arrows on the border, towards the parts that are out of view.
    fn draw_more(&self, buffer: &mut Buffer) {
        let GridGeometry { panel, first, shown, size, .. } = self.geometry;
        let (right, bottom, middle) = (
            panel.right().saturating_sub(1),
            panel.bottom().saturating_sub(1),
            panel.y + panel.height / 2,
        );
        let arrows = [
            (first.row > 0, Point::new(panel.x + 1, panel.y), " ▴ "),
            (first.row + shown.height < size.height, Point::new(panel.x + 1, bottom), " ▾ "),
            (first.col > 0, Point::new(panel.x, middle), "◂"),
            (first.col + shown.width < size.width, Point::new(right, middle), "▸"),
        ];
        for (_, point, arrow) in arrows.into_iter().filter(|arrow| arrow.0) {
            put(buffer, point, arrow, self.theme.accent.not_dim());
        }
    }

    /// At the end the filler steps back, and after a win the message steps forward.
    fn draw_letters(&self, buffer: &mut Buffer) {
        let (puzzle, ending) = (self.game.puzzle(), self.game.ending());
        let style = if ending.is_some() { self.theme.muted } else { Style::new() };
        for (at, point) in self.geometry.in_view() {
            if let Some(letter) = puzzle.grid().letter(at) {
                put(buffer, point, letter.as_str(), style);
            }
        }
        if ending == Some(Ending::Won) {
            puzzle
                .message_cells()
                .into_iter()
                .for_each(|at| self.restyle(at, self.theme.accent, buffer));
        }
    }

    fn draw_words(&self, buffer: &mut Buffer) {
        let (game, theme) = (self.game, self.theme);
        for (index, cells) in game.finds() {
            let ends = cells.first().zip(cells.last());
            let size = game.puzzle().grid().size();
            let Some(place) = ends.and_then(|(from, to)| Place::snapped(*from, *to, size)) else {
                continue;
            };
            let swept = match self.flourish {
                Some(Flourish::Sweep(word, progress)) if word == index => {
                    (progress * place.len() as f32) as usize + 1
                }
                _ => place.len(),
            };
            let axis = place.direction().axis();
            if swept < place.len() {
                self.paint(place.positions(), axis, theme.selection(), theme.muted, buffer);
            }
            self.paint(
                place.positions().take(swept),
                axis,
                theme.word(index),
                theme.stroke(index),
                buffer,
            );
        }
        if game.ending().is_some() || game.is_revealed() {
            let missed = game.indexed_words().filter(|&(index, _)| !game.is_found(index));
            for place in missed.filter_map(|(_, word)| word.place()) {
                self.join(place.positions(), place.direction().axis(), theme.bad, buffer);
                for point in place.positions().filter_map(|at| self.geometry.point(at)) {
                    // A letter that a found word shares keeps its colour, and gains the line.
                    let style = if self.is_highlighted(point, buffer) {
                        Style::new().underlined()
                    } else {
                        theme.missed()
                    };
                    buffer.set_style(Rect::new(point.x, point.y, 1, 1), style.not_dim());
                }
            }
        }
    }

    fn is_highlighted(&self, point: Point, buffer: &Buffer) -> bool {
        let paper = self.theme.base.bg.unwrap_or_default();
        buffer
            .cell(point)
            .is_some_and(|cell| cell.bg != paper || cell.modifier.contains(Modifier::REVERSED))
    }

    /// A hinted word's first letter is in round brackets, and after the second hint its next too.
    fn draw_hints(&self, buffer: &mut Buffer) {
        for index in self.game.missing() {
            for at in self.game.hinted_cells(index) {
                self.enclose(at, ["(", ")"], buffer);
            }
        }
    }

    /// A band of colours that runs from corner to corner.
    fn draw_wave(&self, progress: f32, buffer: &mut Buffer) {
        const BAND: usize = 6;
        let GridGeometry { first, shown, .. } = self.geometry;
        let front = (progress * (shown.width + shown.height + BAND) as f32) as usize;
        for (at, _) in self
            .geometry
            .in_view()
            .filter(|&(at, _)| self.game.puzzle().grid().letter(at).is_some())
        {
            let behind = front
                .checked_sub(at.row - first.row + at.col - first.col)
                .filter(|&behind| behind < BAND);
            if let Some(behind) = behind {
                self.restyle(at, self.theme.word(behind), buffer);
            }
        }
    }

    /// Highlights a run of cells, and joins them.
    fn paint(
        &self,
        run: impl Iterator<Item = Position> + Clone,
        axis: Axis,
        style: Style,
        stroke: Style,
        buffer: &mut Buffer,
    ) {
        run.clone().for_each(|at| self.restyle(at, style, buffer));
        if axis != Axis::Horizontal {
            return self.join(run, axis, stroke, buffer);
        }
        let points = run.filter_map(|at| self.geometry.point(at));
        if let Some((left, right)) = points.clone().min().zip(points.max()) {
            replace_style(
                buffer,
                Rect::new(left.x, left.y, right.x - left.x, 1),
                self.theme.base.patch(style),
            );
        }
    }

    /// Draws strokes between the letters of a run, where they are far enough apart.
    fn join(
        &self,
        run: impl Iterator<Item = Position> + Clone,
        axis: Axis,
        style: Style,
        buffer: &mut Buffer,
    ) {
        let steps = i32::from(self.geometry.pitch.y);
        let points = run.filter_map(|at| self.geometry.point(at));
        for (from, to) in points.clone().zip(points.skip(1)) {
            for step in 1..steps {
                let between = |a: u16, b: u16| {
                    (i32::from(a) + (i32::from(b) - i32::from(a)) * step / steps) as u16
                };
                let point = Point::new(between(from.x, to.x), between(from.y, to.y));
                put(buffer, point, ["─", "│", "╲", "╱"][axis as usize], style);
            }
        }
    }

    /// Gives a cell a new style, with a margin on each side if there is room for one.
    fn restyle(&self, at: Position, style: Style, buffer: &mut Buffer) {
        let GridGeometry { pitch, letter_width, .. } = self.geometry;
        if let Some(point) = self.geometry.point(at) {
            let margin = u16::from(pitch.x >= letter_width + 2);
            let area = Rect::new(point.x - margin, point.y, letter_width + 2 * margin, 1);
            replace_style(buffer, area, self.theme.base.patch(style));
        }
    }

    fn enclose(&self, at: Position, [open, close]: [&str; 2], buffer: &mut Buffer) {
        let Some(point) = self.geometry.point(at) else { return };
        let width = self.geometry.letter_width;
        // On a highlight the brackets take its colours, as the accent might not show there.
        let style = if self.is_highlighted(point, buffer) {
            Style::new().bold()
        } else {
            self.theme.accent
        };
        put(buffer, Point::new(point.x - 1, point.y), open, style);
        put(buffer, Point::new(point.x + width, point.y), close, style);
        buffer.set_style(Rect::new(point.x, point.y, width, 1), style);
    }
}

fn put(buffer: &mut Buffer, at: Point, text: &str, style: Style) {
    if buffer.area.contains(at) {
        buffer.set_string(at.x, at.y, text, style);
    }
}

fn replace_style(buffer: &mut Buffer, area: Rect, style: Style) {
    buffer.set_style(area, Style::reset().patch(style));
}
