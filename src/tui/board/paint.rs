//! Turns a scene into characters, each of which has only two colours.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};
use ratatui::style::{Color, Style};

use super::raster::{BARE, Layer, Raster};
use super::{DOT, Geometry, Ribbon, Role, Scene};
use crate::puzzle::Position;
use crate::tui::canvas::Canvas;
use crate::tui::look::{Hue, Theme};
use crate::tui::widgets::font;

/// The strength of the disc behind a hinted letter, which must not pass for a found one.
const HINTED: f32 = 1.5;

pub fn paint(scene: &Scene, geometry: &Geometry, canvas: &mut Canvas, theme: &Theme) {
    let mut raster = Raster::new(geometry, canvas.area(), theme);
    // Without colour there is only reverse video, and the found words have it.
    let is_band = |ribbon: &&Ribbon| {
        (theme.has_colour() || ribbon.hue.is_for_a_word())
            && (theme.blends() || ribbon.strength >= 0.5)
    };
    scene.ribbons.iter().filter(is_band).for_each(|ribbon| raster.lay(ribbon));
    for &(at, role) in &scene.roles {
        match role {
            Role::Cursor if geometry.has_large_letters => {
                raster.lay(&Ribbon::new([at], Hue::Cursor));
            }
            Role::Hinted if theme.has_colour() => {
                raster.lay(&Ribbon { strength: HINTED, ..Ribbon::new([at], Hue::Gold) });
            }
            Role::Cursor | Role::Hinted | Role::Missed | Role::Message => {}
        }
    }

    let mut painter = Painter { raster, geometry, theme, buffer: canvas.buffer_mut() };
    painter.bands();
    for ribbon in scene.ribbons.iter().filter(|ribbon| theme.is_ascii || !is_band(ribbon)) {
        painter.strokes(ribbon);
    }
    let bare = match (scene.is_faded, geometry.has_large_letters) {
        (true, true) => theme.faint,
        (true, false) => theme.muted,
        (false, _) => Style::new(),
    };
    geometry.in_view().for_each(|(at, _)| painter.letter(scene, at, bare));
    if !theme.has_colour() {
        for ribbon in scene.ribbons.iter().filter(|ribbon| ribbon.hue == Hue::Selection) {
            ribbon.cells.iter().for_each(|&at| painter.enclose(at, ["<", ">"], theme.strong));
        }
    }
    for &(at, role) in &scene.roles {
        match role {
            Role::Cursor => painter.enclose(at, ["[", "]"], theme.accent),
            Role::Hinted => painter.enclose(at, ["(", ")"], theme.gold),
            Role::Missed => painter.underline(at),
            Role::Message => painter.letter(scene, at, theme.gold),
        }
    }
}

struct Painter<'a> {
    raster: Raster<'a>,
    geometry: &'a Geometry,
    theme: &'a Theme,
    buffer: &'a mut Buffer,
}

impl Painter<'_> {
    /// The two commonest fills of a character become its text and its background. What was there
    /// can only be a background, as it may be the terminal's own.
    fn bands(&mut self) {
        for point in self.raster.area.positions() {
            let quadrants = self.raster.at(point);
            let first = commonest(quadrants.into_iter());
            let second = commonest(quadrants.into_iter().filter(|&layer| layer != first));
            let (front, back) = (first.max(second), first.min(second));
            let Some(fill) = self.raster.fill(front) else { continue };
            let cell = &mut self.buffer[point];
            if quadrants == [front; 4] {
                cell.set_symbol(" ").set_style(fill.style());
            } else if self.theme.has_colour() {
                let behind = self.raster.fill(back).map_or(cell.bg, |fill| fill.colour);
                let is_front = |layer| layer != back && layer != BARE;
                cell.set_symbol(font::quadrants(quadrants.map(is_front)))
                    .set_fg(fill.colour)
                    .set_bg(behind);
            } else {
                cell.set_symbol(font::quadrants(quadrants.map(|layer| layer != BARE)));
            }
        }
    }

    /// Lines from letter to letter, where there is room between them.
    fn strokes(&mut self, ribbon: &Ribbon) {
        let drawn = (ribbon.drawn * ribbon.cells.len() as f32).ceil() as usize;
        let points = ribbon.cells.iter().take(drawn).map(|&at| self.geometry.point(at));
        let points = Vec::from_iter(points);
        for pair in points.windows(2) {
            let [Some(from), Some(to)] = *pair else { continue };
            let (dx, dy) =
                (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y));
            let (stroke, steps) = match (dx, dy) {
                (_, 0) => ("─", dx.abs()),
                (0, _) => ("│", dy.abs()),
                _ => (if dx * dy > 0 { "╲" } else { "╱" }, dy.abs()),
            };
            if dx != 0 && dy.abs() == 1 && dx.abs() > 2 {
                // With no row between the letters, the stroke leaves from beside the upper one.
                let (upper, lower) = if dy > 0 { (from, to) } else { (to, from) };
                let x = if lower.x > upper.x { lower.x - 1 } else { lower.x + 1 };
                self.text(Point::new(x, upper.y), stroke, self.theme.swatch(ribbon.hue));
            }
            for step in 1..steps {
                let along = |start: u16, way: i32| (i32::from(start) + way * step / steps) as u16;
                let point = Point::new(along(from.x, dx), along(from.y, dy));
                self.text(point, stroke, self.theme.swatch(ribbon.hue));
            }
        }
    }

    fn letter(&mut self, scene: &Scene, at: Position, bare: Style) {
        match ((scene.letter)(at), self.geometry.point(at)) {
            (Some(DOT), Some(point)) => self.text(point, DOT, self.theme.faint),
            (Some(letter), Some(point)) if self.geometry.has_large_letters => {
                self.large_letter(point, letter, bare)
            }
            (Some(letter), Some(point)) => self.text(point, letter, bare),
            _ => {}
        }
    }

    /// Text takes the fill that most of its character has, and is otherwise in the `bare` style.
    fn text(&mut self, point: Point, text: &str, bare: Style) {
        if !self.buffer.area.contains(point) {
            return;
        }
        let style = match self.raster.fill(commonest(self.raster.at(point).into_iter())) {
            Some(fill) if self.theme.blends() => fill.style().bold(),
            // Bold would turn the black of the sixteen colours to grey.
            Some(fill) => fill.style(),
            None => self.on_bare_board(bare),
        };
        let style = Style::reset().bg(self.buffer[point].bg).patch(style);
        self.buffer.set_string(point.x, point.y, text, style);
    }

    fn large_letter(&mut self, middle: Point, letter: &str, bare: Style) {
        let Some(glyph) = font::letter(letter) else { return };
        let text = match self.raster.fill(commonest(self.raster.at(middle).into_iter())) {
            Some(fill) => Style::new().fg(fill.text),
            None => self.on_bare_board(bare),
        };
        let area = Rect::new(middle.x.saturating_sub(2), middle.y.saturating_sub(1), 5, 3);
        for point in area.intersection(self.buffer.area).positions() {
            let inked = glyph.quadrants(point.x - area.x, point.y - area.y);
            let behind = self.raster.at(point).into_iter().zip(inked).filter(|&(_, inked)| !inked);
            let behind = self.raster.fill(commonest(behind.map(|(layer, _)| layer)));
            if inked.contains(&true) {
                let cell = self.buffer[point].set_symbol(font::quadrants(inked)).set_style(text);
                cell.set_bg(behind.map_or(cell.bg, |fill| fill.colour));
            }
        }
    }

    fn on_bare_board(&self, style: Style) -> Style {
        Style::new().fg(self.theme.base.fg.unwrap_or(Color::Reset)).patch(style)
    }

    /// A large letter has a disc behind it instead.
    fn enclose(&mut self, at: Position, [open, close]: [&str; 2], style: Style) {
        if let Some(point) = self.geometry.point(at)
            && !self.geometry.has_large_letters
        {
            self.text(Point::new(point.x - 1, point.y), open, style);
            self.text(Point::new(point.x + self.geometry.letter_width, point.y), close, style);
        }
    }

    fn underline(&mut self, at: Position) {
        if let Some(point) = self.geometry.point(at)
            && !self.geometry.has_large_letters
        {
            self.buffer
                .set_style(Rect::new(point.x, point.y, 1, 1), Style::new().underlined().not_dim());
        }
    }
}

/// Of layers that are as common, the later.
fn commonest(layers: impl Iterator<Item = Layer> + Clone) -> Layer {
    let count = |layer| layers.clone().filter(|&other| other == layer).count();
    layers.clone().max_by_key(|&layer| (count(layer), layer)).unwrap_or(BARE)
}
