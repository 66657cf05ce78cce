//! What is round the letters: the card, the rulers, the arrows of a grid that scrolls, and the
//! bars of the last seconds.

use super::Painter;
use crate::tui::board::geometry::middle;
use crate::tui::look::Hue;
use crate::tui::pixels::{Area, Figure, Mark, Text};

impl Painter<'_> {
    /// The cells in view. On a side where the grid ends, what lies on them may reach further.
    pub(super) fn view(&self) -> Area {
        let [above, below, left, right] = self.geometry.has_more();
        let cells = self.cells();
        let edge = |has_more, edge, beyond| if has_more { edge } else { beyond };
        Area {
            left: edge(left, cells.left, i32::MIN),
            top: edge(above, cells.top, i32::MIN),
            right: edge(right, cells.right, i32::MAX),
            bottom: edge(below, cells.bottom, i32::MAX),
        }
    }

    fn cells(&self) -> Area {
        let (first, shown) = (middle(self.geometry.first), self.geometry.shown);
        let last = [first[0] + shown.width as f32, first[1] + shown.height as f32];
        let corner = |spot: [f32; 2]| self.dot(spot.map(|at| at - 0.5)).map(|at| at.round() as i32);
        let ([left, top], [right, bottom]) = (corner(first), corner(last));
        Area { left, top, right, bottom }
    }

    /// It has the same margin above the cells as below, and keeps a little clear of other rows.
    pub(super) fn card_area(&self) -> Area {
        let (room, cells) = (self.drawing.area(self.geometry.card), self.cells());
        let top = cells.top - self.step.rulers(self.geometry.has_rulers)[1] as i32;
        let spare = (top - room.top).min(room.bottom - cells.bottom);
        let margin = spare - (spare / 3).min(i32::from(self.drawing.pixels.cell.height()) / 3);
        Area { top: top - margin, bottom: cells.bottom + margin, ..room }.intersection(room)
    }

    pub(super) fn card_figure(&self, area: Area) -> Figure {
        let corner = (0.4 * self.step.side()).min(self.drawing.pixels.cell.sides()[1]);
        Figure::rounded(area.middle(), area.halves(), corner)
    }

    pub(super) fn card(&mut self, area: Area) {
        if !self.scene.has_card {
            return;
        }
        let card = self.card_figure(area);
        self.add(Mark::rimmed(
            card.clone(),
            self.ground,
            1.0,
            self.paints.raised(self.ground, 0.1),
        ));
        if let Some(left) = self.scene.time_left {
            // The rim burns down from the top.
            let top = area.bottom - (2.0 * area.halves()[1] * left) as i32;
            let rim = Mark::rim(card, 2.5 * self.line_width(), self.paints.bad(self.ground));
            self.add(rim.within(Area { top, ..area }));
        }
        if self.geometry.has_rulers {
            self.rulers();
        }
        self.arrows(area);
    }

    pub(super) fn scenery(&mut self) {
        let hue = self.paints.line(self.scene.tint.unwrap_or(Hue::Gold));
        for (nth, &(spot, symbol)) in self.scene.scenery.iter().enumerate() {
            // Some are further away than others.
            let (size, share) = [(0.62, 0.42), (0.4, 0.26), (0.5, 0.34)][nth % 3];
            let (height, text) = ((size * self.side) as u16, symbol.to_string().into());
            let text = Text { text, is_bold: false, height, room: [2 * height; 2] };
            self.add(Mark::text(text, self.dot(spot), self.ground.towards(hue, share)));
        }
    }

    fn rulers(&mut self) {
        let (geometry, cells, cursor) = (self.geometry, self.cells(), self.scene.cursor);
        let [depth, _] = self.step.rulers(true);
        let (height, room) = ((0.45 * depth) as u16, [(0.8 * depth) as u16; 2]);
        for (at, _) in geometry.in_view() {
            let [x, y] = self.dot(middle(at));
            let above = [x, cells.top as f32 - 0.4 * depth];
            let beside = [cells.left as f32 - 0.45 * depth, y];
            for (is_outer, number, cursors, place) in [
                (at.row == geometry.first.row, at.col, cursor.map(|it| it.col), above),
                (at.col == geometry.first.col, at.row, cursor.map(|it| it.row), beside),
            ] {
                if is_outer {
                    let is_bold = cursors == Some(number);
                    let colour = if is_bold {
                        self.paints.accent(self.ground)
                    } else {
                        self.paints.muted(self.ground)
                    };
                    let text = Text { text: number.to_string().into(), is_bold, height, room };
                    self.add(Mark::text(text, place, colour));
                }
            }
        }
    }

    /// A chevron in the margin, for each way in which there is more of the grid.
    fn arrows(&mut self, card: Area) {
        let (middle, halves) = (card.middle(), card.halves());
        let size = 0.3 * self.drawing.pixels.cell.sides()[0];
        let (across, down) = (halves[0] - 2.0 * size, halves[1] - 4.0 * size);
        let places = [[across, -down], [across, down], [-across, 0.0], [across, 0.0]];
        let ways = [[0.0, -size], [0.0, size], [-size, 0.0], [size, 0.0]];
        for nth in (0..4).filter(|&nth| self.geometry.has_more()[nth]) {
            let (place, way) = (places[nth], ways[nth]);
            let point = |aside: f32| {
                let ahead = 0.5 - aside.abs();
                [0, 1].map(|i| middle[i] + place[i] + ahead * way[i] + aside * way[1 - i])
            };
            let chevron = Figure::band(&[-1.0, 0.0, 1.0].map(point), size / 3.0);
            self.add(Mark::filled(chevron, self.paints.accent(self.ground)));
        }
    }
}
