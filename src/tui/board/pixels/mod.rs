//! Paints a scene in pixels. This file has the letters and what lies under them, [`card`] what is
//! round them, [`trimmings`] what flies over them, and [`twists`] what those add.

mod card;
mod trimmings;
mod twists;

use std::collections::HashMap;

use ratatui::buffer::Buffer;

pub use trimmings::stars;

use super::geometry::{Spot, middle};
use super::step::Step;
use super::{Geometry, Light, Marking, Ribbon, Scene, Vanishing};
use crate::puzzle::Position;
use crate::tui::look::{Hue, Paint, Paints, Rgb};
use crate::tui::pixels::{self, Area, Dot, Drawing, Figure, Mark, Text};

/// In cells: the height of a capital, half the width of a ribbon and of a trail's line, and half
/// the side of a block.
const CAPITAL: f32 = 0.44;
const RADIUS: f32 = 0.4;
const NECK: f32 = 0.11;
const BLOCK: f32 = 0.46;

pub fn paint(
    scene: &Scene,
    geometry: &Geometry,
    step: Step,
    paints: Paints,
    drawing: &mut Drawing,
    buffer: &mut Buffer,
) {
    let ground =
        if scene.has_card { paints.card(scene.tint, scene.alarm()) } else { paints.background };
    let (clip, under) = (drawing.area(geometry.card), HashMap::new());
    let side = step.side() * scene.zoom;
    let mut painter = Painter { scene, geometry, paints, step, side, ground, clip, under, drawing };
    pixels::claim(geometry.card, buffer);
    let card = painter.card_area();
    painter.card(card);
    painter.clip = card;
    painter.scenery();
    scene.surface().iter().for_each(|&surface| painter.water(surface, card));
    painter.clip = painter.view().intersection(card);
    scene.vanishing.iter().for_each(|tile| painter.vanishing(tile));
    painter.blocks();
    scene.beam.iter().for_each(|&beam| painter.beam(beam));
    scene.fuse.iter().for_each(|&fuse| painter.fuse_line(fuse));
    scene.ribbons.iter().for_each(|ribbon| painter.ribbon(ribbon));
    for &(at, marking) in &scene.markings {
        match marking {
            Marking::Hinted => painter.hint(at),
            Marking::Baton => painter.baton(at),
            Marking::Gold { is_fading } => painter.gold(at, is_fading),
            Marking::Missed | Marking::Message => {}
        }
    }
    painter.cursor();
    painter.letters();
    painter.clip = card;
    scene.labels.iter().for_each(|(at, label)| painter.label(*at, label));
    painter.confetti(buffer);
}

struct Painter<'a> {
    scene: &'a Scene,
    geometry: &'a Geometry,
    paints: Paints<'a>,
    step: Step,
    /// Of a cell, in pixels.
    side: f32,
    /// The colour of the card.
    ground: Rgb,
    clip: Area,
    /// What each letter lies on so far, if that is not the card.
    under: HashMap<Position, Under>,
    drawing: &'a mut Drawing,
}

#[derive(Clone, Copy)]
struct Under {
    colour: Rgb,
    /// Whether a ribbon picks the letter out.
    is_marked: bool,
}

impl Painter<'_> {
    fn add(&mut self, mark: Mark) {
        self.drawing.add(mark.within(self.clip));
    }

    fn dot(&self, spot: Spot) -> Dot {
        self.drawing.dot(self.geometry.to_screen(spot))
    }

    /// Where a cell's tile is now.
    fn tile(&self, at: Position) -> Dot {
        self.dot(self.scene.spot(at))
    }

    /// In a small cell, a letter takes a larger share, to be as easy to read as the terminal's own.
    fn capital(&self) -> f32 {
        let own = 0.62 * self.drawing.pixels.cell.sides()[1];
        (CAPITAL * self.side).max(own.min(0.55 * self.side))
    }

    fn radius(&self) -> f32 {
        (RADIUS / CAPITAL * self.capital()).min(0.46 * self.side)
    }

    fn line_width(&self) -> f32 {
        (0.036 * self.side).max(1.0)
    }

    fn under(&self, at: Position) -> Under {
        self.under.get(&at).copied().unwrap_or(Under { colour: self.ground, is_marked: false })
    }

    fn cover(&mut self, at: Position, paint: Paint, marks: bool) {
        let Under { colour, is_marked } = self.under(at);
        self.under.insert(at, Under { colour: paint.over(colour), is_marked: is_marked || marks });
    }

    fn block(&self, middle: Dot, size: f32) -> Figure {
        Figure::rounded(middle, [size * BLOCK * self.side; 2], size * 0.17 * self.side)
    }

    /// Each has a darker foot, as if it were lit from above.
    fn blocks(&mut self) {
        let face = self.paints.bright(Hue::Block);
        for &at in self.scene.tiles.keys().filter(|_| self.scene.has_blocks) {
            let ([x, y], foot) = (self.tile(at), self.line_width());
            self.add(Mark::filled(self.block([x, y + foot], 1.0), face.towards(Rgb::BLACK, 0.4)));
            self.add(Mark::filled(self.block([x, y], 1.0), face));
            self.cover(at, face.into(), false);
        }
    }

    /// It swells a little, and then shrinks away inside a spreading ring.
    fn vanishing(&mut self, &Vanishing { at, ref letter, hue, gone }: &Vanishing) {
        let (middle, colour) = (self.dot(middle(at)), self.paints.line(hue));
        let size = (1.0 - gone) * (1.0 + 1.6 * gone);
        let ring = Figure::disc(middle, (0.3 + 0.6 * gone) * self.side);
        self.add(Mark::rim(ring, self.line_width(), Paint::from(colour).faded(gone)));
        self.add(Mark::filled(self.block(middle, size), colour));
        let text = self.text(letter, true, size);
        self.add(Mark::text(text, middle, colour.best_text()));
    }

    fn ribbon(&mut self, ribbon: &Ribbon) {
        let &Ribbon { hue, strength, is_beaded, .. } = ribbon;
        let line = ribbon.line(|at| self.tile(at));
        let (count, radius) = (ribbon.reached(), self.radius());
        let figure = |grown: f32| match radius + grown {
            radius if is_beaded => Figure::beads(&line, count, radius, NECK * self.side + grown),
            radius => Figure::band(&line, radius),
        };
        let (shape, halo) = (figure(0.0), figure(0.04 * self.side));
        let (paint, rim) = (self.paints.ribbon(hue, strength), Paint::from(self.paints.line(hue)));
        let glow = rim.faded(if hue.is_for_a_found_word() { 2.3 - strength } else { 1.0 });
        if glow.shows() {
            self.add(Mark::blurred(halo, 0.3 * self.side, glow));
        }
        let faintness = if hue.is_missed() { 0.0 } else { 1.0 - 0.6 * strength };
        // Blocks take the colour themselves.
        let blocks = line.iter().take(count).map(|&middle| self.block(middle, 1.0));
        for shape in if self.scene.has_blocks { blocks.collect() } else { vec![shape] } {
            self.add(Mark::rimmed(shape, paint, self.line_width(), rim.faded(faintness.max(0.0))));
        }
        for &at in ribbon.cells.iter().take(count) {
            self.cover(at, glow, false);
            self.cover(at, paint, strength >= 0.5 && !hue.is_missed());
        }
    }

    /// A ring, so that a hinted letter does not pass for a found one.
    fn hint(&mut self, at: Position) {
        let disc = Figure::disc(self.tile(at), self.radius());
        let (paint, ring) = (self.paints.ribbon(Hue::Gold, 0.45), self.paints.gold(self.ground));
        self.add(Mark::rimmed(disc, paint, 1.8 * self.line_width(), ring));
        self.cover(at, paint, true);
    }

    /// A rounded square, which no ribbon or hint has, with a dark line to set it off from those.
    fn cursor(&mut self) {
        let Some(at) = self.scene.cursor else { return };
        let (middle, width) = (self.dot(middle(at)), (1.5 * self.line_width()).max(2.0));
        let square = |half: f32| Figure::rounded(middle, [half; 2], half * 0.5);
        let (outer, inner) = (square(0.5 * self.side), square(0.5 * self.side - width));
        let paint =
            self.paints.ribbon(Hue::Cursor, if self.under(at).is_marked { 0.0 } else { 1.0 });
        self.cover(at, paint, true);
        self.add(Mark::rimmed(inner, paint, 1.0, self.ground));
        self.add(Mark::rim(outer, width, self.paints.cursor(self.ground)));
    }

    fn letters(&mut self) {
        let (scene, paints) = (self.scene, self.paints);
        let markings: HashMap<_, _> = scene.markings.iter().copied().collect();
        for (&at, tile) in &scene.tiles {
            let (middle, Under { colour: under, is_marked }) = (self.tile(at), self.under(at));
            let (is_bold, colour) = match (tile.light, markings.get(&at)) {
                (Light::Dark, _) => {
                    let dot = Figure::disc(middle, (0.045 * self.side).max(1.0));
                    self.add(Mark::filled(dot, paints.raised(under, 0.22)));
                    continue;
                }
                _ if is_marked => (true, paints.bold_letter(under)),
                (_, Some(Marking::Message)) => (true, paints.gold(under)),
                (Light::Lit, _) | (_, Some(Marking::Missed)) => {
                    (scene.has_blocks, paints.letter(under))
                }
                (Light::Dim, _) if scene.has_card => (false, paints.muted(under)),
                // With no card it is only a pattern, round the name of the game.
                (Light::Dim, _) => (false, paints.grey(0.2)),
            };
            self.add(Mark::text(self.text(tile.letter.trim(), is_bold, 1.0), middle, colour));
        }
    }

    /// At a share of the size of the board's letters. The corners of a W stay inside its ribbon.
    fn text(&self, text: &str, is_bold: bool, size: f32) -> Text {
        let pixels = |length: f32| (length * size).round() as u16;
        let room = [1.2 * self.capital(), 1.9 * self.radius()].map(pixels);
        Text { text: text.into(), is_bold, height: pixels(self.capital()), room }
    }
}
