//! The lantern's beam, the water, the line of a fuse, gold and a baton.

use super::{Painter, Under};
use crate::puzzle::Position;
use crate::tui::board::geometry::middle;
use crate::tui::board::{Beam, FuseLine};
use crate::tui::look::{Hue, Paint, Rgb};
use crate::tui::pixels::{Area, Figure, Mark};

impl Painter<'_> {
    pub(super) fn beam(&mut self, Beam { at, reach }: Beam) {
        let (middle, warm) = (self.dot(middle(at)), Rgb::hex(0xffb84d));
        let fade = if self.ground.is_dark() { 0.82 } else { 0.62 };
        let disc = Figure::disc(middle, (reach + 0.45) * self.side);
        self.add(Mark::blurred(disc, 1.5 * self.side, Paint::from(warm).faded(fade)));
    }

    /// It fills the card from side to side, and has a wave on it for each two columns.
    pub(super) fn water(&mut self, surface: f32, card: Area) {
        let (blue, [_, top]) = (self.paints.bright(Hue::Water), self.dot([0.0, surface]));
        let (deep, swell) = (self.ground.towards(blue, 0.42), 0.06 * self.side);
        let inside = Area { left: card.left + 1, right: card.right - 1, ..card };
        let under = Area { top: (top + swell) as i32, ..inside };
        self.add(Mark::filled(self.card_figure(card), deep).within(under));
        let steps = (8.0 * inside.halves()[0] / self.side) as usize;
        let wave = |depth: f32| -> Vec<_> {
            let point = |step: usize| {
                let rise = swell * (step as f32 * std::f32::consts::FRAC_PI_4).sin();
                [inside.left as f32 + step as f32 * self.side / 4.0, top + depth + rise]
            };
            (0..=steps + 1).map(point).collect()
        };
        let (body, crest) = (wave(1.5 * swell), wave(0.0));
        // Short pieces are quicker to draw than one long line.
        for (line, radius, colour) in [
            (body, 1.6 * swell, deep),
            (crest, 0.6 * self.line_width(), self.paints.line(Hue::Water)),
        ] {
            for piece in line.array_windows::<2>() {
                self.add(Mark::filled(Figure::band(piece, radius), colour).within(inside));
            }
        }
        for &at in self.scene.tiles.keys().filter(|at| at.row as f32 > surface) {
            self.under.insert(at, Under { colour: deep, is_marked: false });
        }
    }

    /// What is left of the fuse runs along the edge of its line, with a spark at its end.
    pub(super) fn fuse_line(&mut self, fuse: FuseLine) {
        let [low, high] = fuse.corners(1.0).map(|corner| self.dot(corner));
        let (middle, halves) = (
            [0, 1].map(|axis| low[axis].midpoint(high[axis])),
            [0, 1].map(|axis| (high[axis] - low[axis]) / 2.0),
        );
        let (red, width) = (self.paints.bad(self.ground), self.line_width());
        let lane = Figure::rounded(middle, halves, 0.2 * self.side);
        let wash = self.paints.ribbon(Hue::Wrong, 0.35);
        self.add(Mark::rimmed(lane, wash, 1.0, Paint::from(red).faded(0.55)));
        let spark = self.dot(fuse.corners(fuse.left)[1]);
        let is_row = fuse.line[0].row == fuse.line[1].row;
        let start = if is_row { [low[0], high[1]] } else { [high[0], low[1]] };
        self.add(Mark::filled(Figure::band(&[start, spark], width), red));
        let flame = Rgb::hex(0xff8a1f);
        self.add(Mark::blurred(Figure::disc(spark, 0.2 * self.side), 0.3 * self.side, flame));
        let star = Figure::Star { middle: spark, radius: 0.19 * self.side };
        self.add(Mark::filled(star, Rgb::hex(0xffe98a)));
    }

    /// Rings spread from it, as the search should.
    pub(super) fn baton(&mut self, at: Position) {
        let (middle, accent) = (self.tile(at), Paint::from(self.paints.accent(self.ground)));
        for (radius, fade) in [(0.5, 0.0), (0.68, 0.55), (0.86, 0.8)] {
            let ring = Figure::disc(middle, radius * self.side);
            self.add(Mark::rim(ring, self.line_width(), accent.faded(fade)));
        }
    }

    /// A diamond, which nothing else on a board is.
    pub(super) fn gold(&mut self, at: Position, is_fading: bool) {
        let (middle, half, gold) =
            (self.tile(at), 0.93 * self.radius(), self.paints.bright(Hue::Gold));
        let turn = [std::f32::consts::FRAC_1_SQRT_2; 2];
        let diamond = Figure::Box { middle, halves: [half; 2], corner: 0.3 * half, turn };
        let paint = if is_fading { self.paints.ribbon(Hue::Gold, 0.6) } else { gold.into() };
        if !is_fading {
            self.add(Mark::blurred(diamond.clone(), 0.5 * self.side, Paint::from(gold).faded(0.4)));
        }
        let rim = gold.towards(Rgb::hex(0xd97400), 0.6);
        self.add(Mark::rimmed(diamond, paint, self.line_width(), rim));
        self.cover(at, paint, true);
    }
}
