//! The board: a [`Scene`] of letters and ribbons, painted by a widget that knows no game.
//!
//! [`geometry`] says where the cells are. [`raster`] lays the ribbons on a picture of four
//! quadrants to a character, [`paint`] turns that into characters, and [`frame`] draws what is
//! round them. A [`sketch`] is a board made up for show.

mod frame;
mod geometry;
mod paint;
mod raster;
mod sketch;
#[cfg(test)]
mod tests;

pub use geometry::{Geometry, Lettering, Pitch};
pub use sketch::Sketch;

use super::canvas::Canvas;
use super::look::{Hue, Theme};
use crate::puzzle::Position;

/// Stands for a letter that does not matter.
const DOT: &str = "·";

/// All that is on a board at one moment.
pub struct Scene<'a> {
    /// `None` outside the grid's shape.
    pub letter: &'a dyn Fn(Position) -> Option<&'a str>,
    /// Later ones lie over earlier ones.
    pub ribbons: Vec<Ribbon>,
    /// Of two roles for one cell, the later shows.
    pub roles: Vec<(Position, Role)>,
    /// Whether the letters that are on no ribbon step back.
    pub is_faded: bool,
    /// In the last seconds, the share of them that is left.
    pub fuse: Option<f32>,
}

/// A band through any path of cells.
#[derive(Clone, Debug)]
pub struct Ribbon {
    pub cells: Vec<Position>,
    pub hue: Hue,
    /// How much of its length is drawn, from 0 to 1.
    pub drawn: f32,
    /// As [`Theme::fill`] takes it.
    pub strength: f32,
    /// Whether it narrows between its cells, so that a path with tight turns can be followed.
    pub is_beaded: bool,
}

impl Ribbon {
    pub fn new(cells: impl Into<Vec<Position>>, hue: Hue) -> Self {
        Self { cells: cells.into(), hue, drawn: 1.0, strength: 1.0, is_beaded: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Cursor,
    Hinted,
    /// In a word that was never found.
    Missed,
    /// Part of the hidden message.
    Message,
}

impl<'a> Scene<'a> {
    pub fn new(letter: &'a dyn Fn(Position) -> Option<&'a str>) -> Self {
        Self { letter, ribbons: Vec::new(), roles: Vec::new(), is_faded: false, fuse: None }
    }

    /// Draws the board on its card.
    pub fn draw(&self, geometry: &Geometry, canvas: &mut Canvas, theme: &Theme) {
        frame::draw_card(geometry.card, self.fuse, canvas, theme);
        self.draw_bare(geometry, canvas, theme);
        frame::draw_margins(self, geometry, canvas, theme);
    }

    /// Draws only the letters and the ribbons.
    pub fn draw_bare(&self, geometry: &Geometry, canvas: &mut Canvas, theme: &Theme) {
        paint::paint(self, geometry, canvas, theme);
        canvas.mark_grid(geometry.card);
    }
}
