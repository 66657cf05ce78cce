//! What is round the letters: the card, the rulers, the arrows of a grid that scrolls, and the
//! bars of the last seconds.

use super::Painter;
use crate::tui::board::geometry::middle;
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

    /// As much of its characters as leaves the same margin on opposite sides.
    pub(super) fn card_area(&self) -> Area {
        let (room, cells) = (self.drawing.area(self.geometry.card), self.cells());
        let [left, above] = self.step.rulers(self.geometry.has_rulers).map(|depth| depth as i32);
        let (left, top) = (cells.left - left, cells.top - above);
        let across = (left - room.left).min(room.right - cells.right);
        let down = (top - room.top).min(room.bottom - cells.bottom);
        let (right, bottom) = (cells.right + across, cells.bottom + down);
        Area { left: left - across, top: top - down, right, bottom }.intersection(room)
    }

    pub(super) fn card(&mut self, area: Area) {
        if !self.scene.has_card {
            return;
        }
        let corner = (0.4 * self.side).min(self.drawing.pixels.cell.sides()[1]);
        let card = Figure::rounded(area.middle(), area.halves(), corner);
        self.add(Mark::filled(card.clone(), self.ground));
        self.add(Mark::rim(card.clone(), 1.0, self.paints.raised(self.ground, 0.1)));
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

    fn rulers(&mut self) {
        let (geometry, cells, cursor) = (self.geometry, self.cells(), self.scene.cursor);
        let [depth, _] = self.step.rulers(true);
        let [height, room] = [0.45 * depth, 0.85 * depth].map(|length| length as u16);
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

    /// A chevron in the middle of each edge that has more of the grid beyond it.
    fn arrows(&mut self, card: Area) {
        let (middle, halves, size) = (card.middle(), card.halves(), 0.22 * self.side);
        let ways = [[0.0, -1.0], [0.0, 1.0], [-1.0, 0.0], [1.0, 0.0]];
        for (way, _) in ways.into_iter().zip(self.geometry.has_more()).filter(|(_, more)| *more) {
            let point = |aside: f32| {
                let back = 2.0 + 0.6 * size * aside.abs();
                [0, 1].map(|i| middle[i] + way[i] * (halves[i] - back) + way[1 - i] * aside * size)
            };
            let chevron = Figure::Band { line: [-1.0, 0.0, 1.0].map(point).into(), radius: 1.0 };
            self.add(Mark::filled(chevron, self.paints.accent(self.ground)));
        }
    }
}
