//! The pixels of one patch of a drawing.

use std::rc::Rc;

use super::area::Area;
use super::figure::Figure;
use super::stencils::Stencils;
use super::{Content, Mark};
use crate::tui::look::{Paint, Rgb};

/// An edge has this many shades. More would hardly be seen, and would make the pictures larger.
const SHADES: u32 = 8;

/// A colour as one number, which is quick to compare and to fill with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pixel(pub u32);

impl From<Rgb> for Pixel {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }
}

impl Pixel {
    pub fn rgb(self) -> Rgb {
        let [_, red, green, blue] = self.0.to_be_bytes();
        Rgb([red, green, blue])
    }

    /// Its place in a small table, where colours that are near each other are far apart.
    pub fn slot(self) -> u8 {
        self.0.wrapping_mul(0x9e37_79b1).to_be_bytes()[0]
    }

    /// So many of the [`SHADES`] of the way to another. Red and blue are far enough apart to be
    /// mixed in one sum.
    fn towards(self, other: Self, shades: u32) -> Self {
        let mix = |mask| ((self.0 & mask) * (SHADES - shades) + (other.0 & mask) * shades) / SHADES;
        Self(mix(0xff00ff) & 0xff00ff | mix(0x00ff00) & 0x00ff00)
    }
}

/// A part of the window. A pixel is the same whichever part it is drawn in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub area: Area,
    pub pixels: Vec<Pixel>,
}

impl Image {
    pub fn blank(area: Area, background: Rgb) -> Self {
        Self { area, pixels: vec![background.into(); area.size().iter().product()] }
    }

    pub fn of(marks: &[Rc<Mark>], area: Area, background: Rgb, stencils: &mut Stencils) -> Self {
        let mut image = Self::blank(area, background);
        marks.iter().for_each(|mark| image.draw(mark, stencils));
        image
    }

    /// The part of a row that is in an area, which must be within its own.
    pub fn row(&self, y: i32, of: Area) -> &[Pixel] {
        &self.pixels[self.start(y, of)..][..of.size()[0]]
    }

    fn row_mut(&mut self, y: i32, of: Area) -> &mut [Pixel] {
        let start = self.start(y, of);
        &mut self.pixels[start..][..of.size()[0]]
    }

    fn start(&self, y: i32, of: Area) -> usize {
        let [across, down] = Area { right: of.left, bottom: y, ..self.area }.size();
        down * self.area.size()[0] + across
    }

    /// Takes the pixels that it shares with another. Returns the area in which any has changed.
    pub fn paste(&mut self, other: &Self) -> Option<Area> {
        let (shared, mut changed) = (self.area.intersection(other.area), None::<Area>);
        for top in (shared.top..shared.bottom).filter(|_| !shared.is_empty()) {
            let (old, new) = (self.row_mut(top, shared), other.row(top, shared));
            let differences = || old.iter().zip(new).map(|(old, new)| old != new);
            if let Some((first, last)) =
                differences().position(|it| it).zip(differences().rposition(|it| it))
            {
                let (left, right) = (shared.left + first as i32, shared.left + last as i32 + 1);
                let row = Area { left, top, right, bottom: top + 1 };
                changed = Some(changed.map_or(row, |above| above.union(row)));
                old.copy_from_slice(new);
            }
        }
        changed
    }

    fn draw(&mut self, mark: &Mark, stencils: &mut Stencils) {
        let (shown, mut brush) = (mark.bounds.intersection(self.area), Brush::new(mark.paint));
        match &mark.content {
            _ if shown.is_empty() => {}
            Content::Figure { figure, blur, rim } => {
                let figure = figure.near(shown.middle(), shown.reach() + blur);
                let mut rim = rim.map(|(width, paint)| (width, Brush::new(paint)));
                for y in shown.top..shown.bottom {
                    let row = self.row_mut(y, shown);
                    fill(row, [shown.left, y], &figure, (*blur, &mut brush), rim.as_mut());
                }
            }
            Content::Text { text, middle } => {
                let stencil = stencils.of(text);
                let shown = shown.intersection(stencil.area(*middle));
                for y in (shown.top..shown.bottom).filter(|_| !shown.is_empty()) {
                    let shares = stencil.row([shown.left, y], *middle);
                    for (pixel, &share) in self.row_mut(y, shown).iter_mut().zip(shares) {
                        brush.dab(pixel, (u32::from(share) * SHADES + 127) / 255);
                    }
                }
            }
        }
    }
}

/// Far from an edge, the pixels that follow are like this one, and need no measuring.
fn fill(
    mut row: &mut [Pixel],
    [left, y]: [i32; 2],
    figure: &Figure,
    (blur, brush): (f32, &mut Brush),
    mut rim: Option<&mut (f32, Brush)>,
) {
    let shades = |share: f32| ((share * SHADES as f32 + 0.5) as u32).min(SHADES);
    let band = blur + rim.as_ref().map_or(0.0, |(width, _)| *width);
    let mut at = [left as f32 + 0.5, y as f32 + 0.5];
    while !row.is_empty() {
        let depth = blur / 2.0 - figure.distance(at);
        let clearance = if depth < 0.0 { -depth } else { depth - band };
        let (alike, rest) = row.split_at_mut((clearance as usize).min(row.len() - 1) + 1);
        if depth >= band {
            brush.cover(alike);
        } else if depth > 0.0 {
            brush.dab(&mut alike[0], shades(depth / blur));
            if let Some((_, rim)) = &mut rim {
                rim.dab(&mut alike[0], shades(depth.min(band - depth)));
            }
        }
        at[0] += alike.len() as f32;
        row = rest;
    }
}

struct Brush {
    paint: Paint,
    /// Colours that it has covered, and what they became, each in its slot.
    known: [(Pixel, Pixel); 32],
}

impl Brush {
    fn new(paint: Paint) -> Self {
        Self { paint, known: [(Pixel(u32::MAX), Pixel(0)); _] }
    }

    fn over(&mut self, under: Pixel) -> Pixel {
        let known = &mut self.known[usize::from(under.slot()) % 32];
        if known.0 != under {
            *known = (under, self.paint.over(under.rgb()).into());
        }
        known.1
    }

    fn cover(&mut self, pixels: &mut [Pixel]) {
        match self.paint.solid() {
            Some(colour) => pixels.fill(colour.into()),
            None if !self.paint.shows() => {}
            None => pixels.chunk_by_mut(Pixel::eq).for_each(|run| run.fill(self.over(run[0]))),
        }
    }

    fn dab(&mut self, pixel: &mut Pixel, shades: u32) {
        if shades > 0 {
            *pixel = pixel.towards(self.over(*pixel), shades);
        }
    }
}
