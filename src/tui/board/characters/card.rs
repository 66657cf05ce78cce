//! What is round the letters: the card, the rulers, the arrows of a grid that scrolls, and the
//! bars of the last seconds.

use ratatui::layout::{Position as Point, Rect};
use ratatui::style::Style;

use super::Painter;
use super::raster::BARE;
use crate::tui::board::Geometry;
use crate::tui::board::pitch::Spacing;
use crate::tui::fit::cells;
use crate::tui::look::Hue;

impl Painter<'_> {
    /// A card where the colours allow one, and otherwise a line down each side.
    pub(super) fn card(&mut self) {
        let card = self.geometry.card;
        match self.theme.card(self.scene.tint, self.scene.alarm()) {
            Some(colour) => self.buffer.set_style(card, Style::new().bg(colour)),
            None => sides(card).for_each(|point| self.put(point, "│", self.theme.faint)),
        }
    }

    /// It shows only where it hides nothing.
    pub(super) fn scenery(&mut self) {
        let style =
            self.theme.fading(self.theme.swatch(self.scene.tint.unwrap_or(Hue::Gold)), 0.35);
        for &(spot, symbol) in self.scene.scenery.iter().filter(|_| self.theme.has_colour()) {
            let [x, y] = self.geometry.to_screen(spot).map(|at| at as u16);
            let is_bare = |x| {
                self.geometry.card.contains(Point::new(x, y))
                    && self.raster.at(Point::new(x, y)) == [BARE; 4]
                    && self.buffer.cell((x, y)).is_some_and(|cell| cell.symbol() == " ")
            };
            if [x.saturating_sub(1), x, x + 1].into_iter().all(is_bare) {
                self.put(Point::new(x, y), &symbol.to_string(), style);
            }
        }
    }

    pub(super) fn margins(&mut self) {
        self.rulers();
        self.time_bars();
        let (card, [above, below, left, beyond]) = (self.geometry.card, self.geometry.has_more());
        let (right, bottom) = (card.right().saturating_sub(1), card.bottom().saturating_sub(1));
        let middle = card.y + card.height / 2;
        for (has_more, point, arrow) in [
            (above, Point::new(right, card.y), "▴"),
            (below, Point::new(right, bottom), "▾"),
            (left, Point::new(card.x, middle), "◂"),
            (beyond, Point::new(right, middle), "▸"),
        ] {
            if has_more {
                self.put(point, arrow, self.theme.accent.not_dim());
            }
        }
    }

    /// A bar down each side, which drains by eighths of a row.
    fn time_bars(&mut self) {
        const LEVELS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
        let (card, left) = (self.geometry.card, self.scene.time_left.unwrap_or(0.0));
        let eighths = (8.0 * left * f32::from(card.height)).ceil() as usize;
        for point in sides(card) {
            let rows_below = usize::from(card.bottom() - 1 - point.y);
            if let Some(level) = eighths.checked_sub(8 * rows_below + 1) {
                self.put(point, LEVELS[level.min(7)], self.theme.bad.not_dim());
            }
        }
    }

    fn rulers(&mut self) {
        let Geometry { first, shown, size, .. } = *self.geometry;
        let Spacing { rulers, pitch, letter_width, .. } = self.spacing;
        let Some(corner) = rulers else { return };
        let (cursor, theme) = (self.scene.cursor, self.theme);
        let style = |is_cursors| if is_cursors { theme.accent } else { theme.muted };
        let digits = |count: usize| count.saturating_sub(1).to_string().len();
        // Numbers that would crowd each other are given for only some of the columns.
        let every = match digits(first.col + shown.width) {
            1 => 1,
            digits => (digits + 2).div_ceil(pitch.x.into()),
        };
        for (at, point) in self.geometry.in_view() {
            if at.row == first.row {
                let number = if at.col % every == 0 { at.col.to_string() } else { "·".to_owned() };
                let x = (point.x + letter_width).saturating_sub(cells(number.chars().count()));
                let is_cursors = cursor.is_some_and(|cursor| cursor.col == at.col);
                self.put(Point::new(x, corner.y), &number, style(is_cursors));
            }
            if at.col == first.col {
                let number = format!("{:>1$}", at.row, digits(size.height));
                let is_cursors = cursor.is_some_and(|cursor| cursor.row == at.row);
                self.put(Point::new(corner.x + 1, point.y), &number, style(is_cursors));
            }
        }
    }
}

fn sides(card: Rect) -> impl Iterator<Item = Point> {
    let row = move |y| [card.x, card.right().saturating_sub(1)].map(|x| Point::new(x, y));
    (card.top()..card.bottom()).flat_map(row)
}
