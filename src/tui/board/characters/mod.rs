//! Paints a scene in characters, each of which has only two colours. [`raster`] lays the ribbons on
//! a picture of four quadrants to a character, [`card`] draws what is round the letters, and
//! [`twists`] what lies under them.

mod card;
mod raster;
#[cfg(test)]
mod tests;
mod twists;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};
use ratatui::style::{Color, Style};

use self::raster::{BARE, Layer, Raster};
use super::geometry::middle;
use super::pitch::Spacing;
use super::{Geometry, Label, Light, Marking, Ribbon, Scene, Scrap, Vanishing};
use crate::game::stars_drawn;
use crate::puzzle::Position;
use crate::tui::fit::cells;
use crate::tui::look::{Hue, Theme, font};

/// The strength of the disc behind a hinted letter, which must not pass for a found one.
const HINTED: f32 = 1.5;

pub fn paint(
    scene: &Scene,
    geometry: &Geometry,
    spacing: Spacing,
    theme: &Theme,
    buffer: &mut Buffer,
) {
    let raster = Raster::new(geometry, spacing, buffer.area, theme);
    let mut painter = Painter { scene, geometry, spacing, theme, raster, buffer };
    if scene.has_card {
        painter.card();
    }
    painter.ribbons();
    painter.tiles();
    if scene.has_card {
        painter.margins();
    }
    scene.fuse.iter().for_each(|&fuse| painter.fuse_line(fuse));
    scene.labels.iter().for_each(|(at, label)| painter.label(*at, label));
    painter.scenery();
    scene.confetti.iter().for_each(|scrap| painter.scrap(scrap));
}

struct Painter<'a> {
    scene: &'a Scene,
    geometry: &'a Geometry,
    spacing: Spacing,
    theme: &'a Theme,
    raster: Raster<'a>,
    buffer: &'a mut Buffer,
}

impl Painter<'_> {
    fn ribbons(&mut self) {
        let Self { scene, spacing, theme, .. } = *self;
        let spot = |at| scene.spot(at);
        // Without colour there is only reverse video, and the found words have it.
        let is_band = |ribbon: &&Ribbon| {
            (theme.has_colour() || ribbon.hue.is_for_a_found_word())
                && (theme.blends() || ribbon.strength >= 0.5)
        };
        if scene.has_blocks && theme.blends() {
            self.raster.lay_blocks(scene.tiles.keys().map(|&at| (at, spot(at))));
        }
        self.washes();
        scene.ribbons.iter().filter(is_band).for_each(|ribbon| self.raster.lay(ribbon, spot));
        for &(at, marking) in &scene.markings {
            let (hue, strength) = match marking {
                _ if !theme.has_colour() => continue,
                Marking::Hinted => (Hue::Gold, HINTED),
                Marking::Gold { is_fading } => (Hue::Gold, if is_fading { 0.8 } else { 2.0 }),
                Marking::Baton => (Hue::Selection, 2.0),
                Marking::Missed | Marking::Message => continue,
            };
            self.raster.lay(&Ribbon { strength, ..Ribbon::new([at], hue) }, spot);
        }
        for &Vanishing { at, hue, gone, .. } in &scene.vanishing {
            self.raster
                .lay(&Ribbon { strength: 2.0 * (1.0 - gone), ..Ribbon::new([at], hue) }, middle);
        }
        if let Some(at) = scene.cursor.filter(|_| spacing.has_large_letters) {
            self.raster.lay(&Ribbon::new([at], Hue::Cursor), middle);
        }
        self.bands();
        for ribbon in &scene.ribbons {
            if theme.is_ascii || !is_band(&ribbon) {
                self.strokes(ribbon, true);
            } else if self.raster.is_dotted(ribbon) {
                self.strokes(ribbon, false);
            }
        }
    }

    fn tiles(&mut self) {
        let Self { scene, geometry, spacing, theme, .. } = *self;
        let dim = if spacing.has_large_letters { theme.faint } else { theme.muted };
        // Letters that stand far apart need the weight, where colour marks the found ones.
        let lit = if spacing.pitch.y > 1 && !spacing.has_large_letters && theme.has_colour() {
            theme.strong
        } else {
            Style::new()
        };
        for tile in
            scene.vanishing.iter().filter(|tile| tile.gone < 0.5 && !spacing.has_large_letters)
        {
            geometry
                .point(tile.at)
                .into_iter()
                .for_each(|point| self.text(point, &tile.letter, lit));
        }
        for (&at, tile) in &scene.tiles {
            self.letter(at, if tile.light == Light::Dim { dim } else { lit });
        }
        let needs_brackets = |ribbon: &&Ribbon| ribbon.hue == Hue::Selection && !theme.has_colour();
        for &at in scene.ribbons.iter().filter(needs_brackets).flat_map(|ribbon| &ribbon.cells) {
            self.enclose(self.point(at), ["<", ">"], theme.strong);
        }
        for &(at, marking) in &scene.markings {
            match marking {
                Marking::Hinted => self.enclose(self.point(at), ["(", ")"], theme.gold),
                Marking::Baton => self.enclose(self.point(at), ["›", "‹"], theme.accent),
                Marking::Missed => self.underline(at),
                Marking::Message => self.letter(at, theme.gold),
                Marking::Gold { is_fading } => {
                    self.enclose(
                        self.point(at),
                        [if is_fading { "·" } else { "*" }; 2],
                        theme.gold,
                    );
                }
            }
        }
        self.enclose(scene.cursor.and_then(|at| geometry.point(at)), ["[", "]"], theme.accent);
    }

    /// Where a cell's tile is now, if it is in view.
    fn point(&self, at: Position) -> Option<Point> {
        self.geometry.point_near(self.scene.spot(at))
    }

    /// The two commonest fills of a character become its foreground and its background. What was there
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
    fn strokes(&mut self, ribbon: &Ribbon, also_across: bool) {
        // Missed words are all grey, so it takes their own colour to follow one among the others.
        let style = self.theme.swatch(if let Hue::Missed(index) = ribbon.hue {
            Hue::Word(index)
        } else {
            ribbon.hue
        });
        let points: Vec<_> =
            ribbon.cells.iter().take(ribbon.reached()).map(|&at| self.point(at)).collect();
        for pair in points.windows(2) {
            let [Some(from), Some(to)] = *pair else { continue };
            let (dx, dy) =
                (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y));
            let (stroke, steps) = match (dx, dy) {
                (_, 0) if !also_across => continue,
                (_, 0) => ("─", dx.abs()),
                (0, _) => ("│", dy.abs()),
                _ => (if dx * dy > 0 { "╲" } else { "╱" }, dy.abs()),
            };
            if dx != 0 && dy.abs() == 1 && dx.abs() > 2 {
                // With no row between the letters, the stroke leaves from beside the upper one.
                let (upper, lower) = if dy > 0 { (from, to) } else { (to, from) };
                let x = if lower.x > upper.x { lower.x - 1 } else { lower.x + 1 };
                self.text(Point::new(x, upper.y), stroke, style);
            }
            for step in 1..steps {
                let along = |start: u16, way: i32| (i32::from(start) + way * step / steps) as u16;
                let point = Point::new(along(from.x, dx), along(from.y, dy));
                self.text(point, stroke, style);
            }
        }
    }

    fn letter(&mut self, at: Position, bare: Style) {
        let (Some(tile), Some(point)) = (self.scene.tiles.get(&at), self.point(at)) else { return };
        match tile.light {
            Light::Dark if self.scene.surface().is_some_and(|top| at.row as f32 > top) => {
                self.put(point, "~", self.theme.swatch(Hue::Water));
            }
            Light::Dark => self.text(point, "·", self.theme.faint),
            _ if self.spacing.has_large_letters => self.large_letter(point, &tile.letter, bare),
            _ => self.text(point, &tile.letter, bare),
        }
    }

    /// Text takes the fill that most of its character has, and is otherwise in the `bare` style.
    fn text(&mut self, point: Point, text: &str, bare: Style) {
        let Some(behind) = self.buffer.cell(point).map(|cell| cell.bg) else { return };
        let style = match self.raster.fill(commonest(self.raster.at(point).into_iter())) {
            Some(fill) if self.theme.blends() => fill.style().bold(),
            // Bold would turn the black of the sixteen colours to grey.
            Some(fill) => fill.style(),
            None => self.on_bare_board(bare),
        };
        self.put(point, text, Style::reset().bg(behind).patch(style));
    }

    fn large_letter(&mut self, middle: Point, letter: &str, bare: Style) {
        let Some(glyph) = font::letter(letter) else { return };
        let style = match self.raster.fill(commonest(self.raster.at(middle).into_iter())) {
            Some(fill) => Style::new().fg(fill.text),
            None => self.on_bare_board(bare),
        };
        let area = Rect::new(middle.x.saturating_sub(2), middle.y.saturating_sub(1), 5, 3);
        for point in area.intersection(self.buffer.area).positions() {
            let dots = glyph.quadrants(point.x - area.x, point.y - area.y, 1);
            let behind = self.raster.at(point).into_iter().zip(dots).filter(|&(_, is_dot)| !is_dot);
            let behind = self.raster.fill(commonest(behind.map(|(layer, _)| layer)));
            if dots.contains(&true) {
                let cell = self.buffer[point].set_symbol(font::quadrants(dots)).set_style(style);
                cell.set_bg(behind.map_or(cell.bg, |fill| fill.colour));
            }
        }
    }

    fn on_bare_board(&self, style: Style) -> Style {
        Style::new().fg(self.theme.base.fg.unwrap_or(Color::Reset)).patch(style)
    }

    /// A large letter has a disc behind it instead.
    fn enclose(&mut self, point: Option<Point>, [open, close]: [&str; 2], style: Style) {
        if let Some(Point { x, y }) = point.filter(|_| !self.spacing.has_large_letters) {
            self.text(Point::new(x - 1, y), open, style);
            self.text(Point::new(x + self.spacing.letter_width, y), close, style);
        }
    }

    fn underline(&mut self, at: Position) {
        if let Some(Point { x, y }) = self.point(at).filter(|_| !self.spacing.has_large_letters) {
            self.buffer.set_style(Rect::new(x, y, 1, 1), Style::new().underlined().not_dim());
        }
    }

    fn label(&mut self, at: Position, label: &Label) {
        let Some(Point { x, y }) = self.point(at) else { return };
        let (card, pitch, theme) = (self.geometry.card, self.spacing.pitch, self.theme);
        let above = |rows| y.saturating_sub(rows).max(card.y);
        match *label {
            Label::Stars { won, is_above } => {
                let rows = (pitch.y * 3 / 10 + 1).min(pitch.y - 1);
                let y = if is_above { above(rows) } else { y + rows };
                self.put(Point::new(x, y), &stars_drawn(won), theme.gold);
            }
            Label::Points { points, risen, strength } => {
                let text = format!(" +{points} ");
                let y = above(1 + (risen * f32::from(pitch.y + 1)) as u16);
                let style = theme.base.patch(theme.fill(None, Hue::Gold, strength).style()).bold();
                self.put(Point::new(x.saturating_sub(cells(text.len() / 2)), y), &text, style);
            }
        }
    }

    /// Confetti shows only where it hides nothing.
    fn scrap(&mut self, scrap: &Scrap) {
        let [x, y] = scrap.at.map(|at| at as u16);
        let is_blank = |x| self.buffer.cell((x, y)).is_some_and(|cell| cell.symbol() == " ");
        if [x.saturating_sub(1), x, x.saturating_add(1)].into_iter().all(is_blank) {
            let symbol = ["▘", "▗", "•", "▝", "*", "▖"][scrap.turns as usize % 6];
            self.put(Point::new(x, y), symbol, self.theme.swatch(scrap.hue));
        }
    }

    fn put(&mut self, point: Point, text: &str, style: Style) {
        if self.buffer.area.contains(point) {
            self.buffer.set_string(point.x, point.y, text, style);
        }
    }
}

/// Of layers that are as common, the later.
fn commonest(layers: impl Iterator<Item = Layer> + Clone) -> Layer {
    let count = |layer| layers.clone().filter(|&other| other == layer).count();
    layers.clone().max_by_key(|&layer| (count(layer), layer)).unwrap_or(BARE)
}
