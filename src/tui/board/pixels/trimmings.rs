//! Points, stars and confetti.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};

use super::Painter;
use crate::puzzle::Position;
use crate::tui::board::{Label, Scrap};
use crate::tui::look::{Hue, Paint, Paints, Rgb};
use crate::tui::pixels::{self, Dot, Drawing, Figure, Mark, Text};

impl Painter<'_> {
    pub(super) fn label(&mut self, at: Position, label: &Label) {
        let ([x, y], side) = (self.tile(at), self.side);
        match *label {
            Label::Stars { won, is_above } => {
                let way = if is_above { -1.0 } else { 1.0 };
                // They stand on an arc round the tile.
                for (nth, angle) in (0..).zip([-0.58_f32, 0.0, 0.58]) {
                    let [across, down] = [angle.sin(), way * angle.cos()].map(|n| 0.62 * side * n);
                    let lit = if nth < won { 1.0 } else { 0.0 };
                    let marks =
                        star([x + across, y + down], 0.16 * side, lit, self.ground, self.paints);
                    marks.into_iter().for_each(|mark| self.add(mark));
                }
            }
            Label::Points { points, risen, strength } => {
                let (text, height) = (format!("+{points}"), 0.8 * self.capital());
                let halves = [height * (0.42 * text.len() as f32 + 0.6), height];
                let y = y - (0.8 + 0.9 * risen) * side;
                // It stays on the card.
                let (card, room) = (self.clip.middle(), self.clip.halves());
                let middle = [0, 1].map(|axis| {
                    let play = (room[axis] - halves[axis] - 2.0).max(0.0);
                    [x, y][axis].clamp(card[axis] - play, card[axis] + play).round()
                });
                let [pill, ink] = [self.paints.bright(Hue::Gold), Rgb::BLACK]
                    .map(|colour| Paint::from(colour).faded(5.0 * (1.2 - strength).max(0.0)));
                let (height, room) = (height as u16, halves.map(|half| 2 * half as u16));
                self.add(Mark::filled(Figure::rounded(middle, halves, halves[1]), pill));
                self.add(Mark::text(
                    Text { text: text.into(), is_bold: true, height, room },
                    middle,
                    ink,
                ));
            }
        }
    }

    /// Off the card, a scrap shows only where it hides nothing.
    pub(super) fn confetti(&mut self, buffer: &mut Buffer) {
        let (cell, card) = (self.drawing.pixels.cell, self.geometry.card);
        let (size, bare) = (0.24 * cell.sides()[1], self.paints.bare());
        for &Scrap { at, hue, turns } in &self.scene.confetti {
            let (down, across) = (0.9 * turns).sin_cos();
            // It shows its edge and its face by turns.
            let halves = [size, size * (0.15 + 0.5 * (1.7 * turns).cos().abs())];
            let (middle, turn) = (self.drawing.dot(at), [across, down]);
            let scrap = Figure::Box { middle, halves, corner: 0.12 * size, turn };
            let mark = Mark::filled(scrap, self.paints.bright(hue));
            let place = mark.bounds().characters(cell);
            let is_free = |at| {
                buffer.cell(at).is_some_and(|cell| {
                    pixels::is_picture(cell)
                        || (cell.symbol() == " " && cell.modifier.is_empty() && cell.bg == bare)
                })
            };
            let is_on_card = card.intersection(place) == place;
            if is_on_card || place.outer(Margin::new(1, 0)).positions().all(is_free) {
                pixels::claim(place, buffer);
                self.drawing.add(mark);
            }
        }
    }
}

/// Three in a row, of which `won` are lit. One that is lit in part is still growing.
pub fn stars(won: f32, area: Rect, paints: Paints, drawing: &mut Drawing, buffer: &mut Buffer) {
    pixels::claim(area, buffer);
    let area = drawing.area(area);
    let ([x, y], [across, down]) = (area.middle(), area.halves());
    let radius = down.min(across / 3.3);
    for (nth, aside) in [-1.0_f32, 0.0, 1.0].into_iter().enumerate() {
        let size = radius * (1.0 - 0.18 * aside.abs());
        let middle = [x + 2.05 * radius * aside, y + 0.08 * radius + (radius - size) * 0.7];
        let lit = (won - nth as f32).clamp(0.0, 1.0);
        for mark in star(middle, size, lit, paints.background, paints) {
            drawing.add(mark.within(area));
        }
    }
}

/// A hollow star, and as much of a gold one as is `lit`.
fn star(middle: Dot, radius: f32, lit: f32, under: Rgb, paints: Paints) -> Vec<Mark> {
    let (figure, width) = (|size| Figure::Star { middle, radius: size * radius }, radius / 14.0);
    let mut marks = vec![Mark::rim(figure(1.0), width.max(1.0), paints.raised(under, 0.3))];
    if lit > 0.0 {
        let gold = paints.bright(Hue::Gold);
        marks.push(Mark::filled(figure(lit), gold.towards(Rgb::hex(0xd97400), 0.55)));
        marks.push(Mark::filled(figure(0.82 * lit), gold));
        marks.push(Mark::blurred(figure(0.4 * lit), 0.3 * radius, gold.towards(Rgb::WHITE, 0.45)));
    }
    marks
}
