//! What a frame has in pixels: a list of marks, as plain data. It is turned into pixels only patch
//! by patch, as those are sent, so no picture of the whole window is ever made.
//!
//! - [`figure`]: the shapes, each as the distance to its edge
//! - [`raster`]: the pixels of a patch
//! - [`stencils`]: letters, as the share of each pixel that they cover

mod figure;
mod raster;
mod stencils;

use std::rc::Rc;

use compact_str::CompactString;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

pub use figure::{Area, Dot, Figure};
pub use raster::{Image, render};
pub use stencils::Stencils;

use super::look::{Paint, Pixels, Rgb};

/// Stands in each character that shows pixels. Text that is drawn there later takes the character
/// back, so no picture can lie over it.
const PLACEHOLDER: &str = "\u{FFFC}";

pub fn is_picture(cell: &Cell) -> bool {
    cell.symbol() == PLACEHOLDER
}

/// Gives some characters over to pixels. They keep their background.
pub fn claim(area: Rect, buffer: &mut Buffer) {
    for at in area.intersection(buffer.area).positions() {
        let background = buffer[at].bg;
        buffer[at] = Cell::new(PLACEHOLDER);
        buffer[at].bg = background;
    }
}

pub struct Drawing {
    pub pixels: Pixels,
    pub background: Rgb,
    /// Later ones lie over earlier ones.
    pub marks: Vec<Rc<Mark>>,
}

/// All lengths are in pixels, from the corner of the window.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    form: Form,
    paint: Paint,
    /// None of it shows outside this.
    bounds: Area,
}

#[derive(Clone, Debug, PartialEq)]
enum Form {
    /// Its edge fades over the width of `blur`.
    Filled {
        figure: Figure,
        blur: f32,
    },
    /// A line along the inside of its edge.
    Rim {
        figure: Figure,
        width: f32,
    },
    Text {
        text: Text,
        middle: [i32; 2],
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Text {
    pub text: CompactString,
    pub is_bold: bool,
    /// Of a capital.
    pub height: u16,
    /// It is made narrower, and then smaller, if it would be wider or higher than this.
    pub room: [u16; 2],
}

impl Mark {
    pub fn filled(figure: Figure, paint: impl Into<Paint>) -> Self {
        Self::blurred(figure, 1.0, paint)
    }

    pub fn blurred(figure: Figure, blur: f32, paint: impl Into<Paint>) -> Self {
        let (bounds, blur) = (figure.bounds(blur), blur.max(1.0));
        Self { form: Form::Filled { figure, blur }, paint: paint.into(), bounds }
    }

    pub fn rim(figure: Figure, width: f32, paint: impl Into<Paint>) -> Self {
        let bounds = figure.bounds(1.0);
        Self { form: Form::Rim { figure, width }, paint: paint.into(), bounds }
    }

    /// Text keeps to whole pixels, so that it is as sharp in one cell as in the next.
    pub fn text(text: Text, middle: Dot, paint: impl Into<Paint>) -> Self {
        let bounds = Area::around(middle, text.room.map(|side| f32::from(side) / 2.0 + 2.0));
        let middle = middle.map(|along| along.round() as i32);
        Self { form: Form::Text { text, middle }, paint: paint.into(), bounds }
    }

    #[must_use]
    pub fn within(self, area: Area) -> Self {
        Self { bounds: self.bounds.intersection(area), ..self }
    }

    pub fn bounds(&self) -> Area {
        self.bounds
    }

    /// Whether it may colour any pixel of an area.
    pub fn touches(&self, area: Area) -> bool {
        let shared = self.bounds.intersection(area);
        !shared.is_empty()
            && self.form.depth(shared.middle()).is_none_or(|depth| depth > -shared.reach())
    }
}

impl Form {
    /// How far a point is inside of all that a figure colours, or less. It changes by at most a
    /// pixel from one pixel to the next.
    fn depth(&self, at: Dot) -> Option<f32> {
        match self {
            Self::Filled { figure, blur } => Some(blur / 2.0 - figure.distance(at)),
            Self::Rim { figure, width } => {
                Some(0.5 + width / 2.0 - (figure.distance(at) + width / 2.0).abs())
            }
            Self::Text { .. } => None,
        }
    }
}

impl Drawing {
    pub fn add(&mut self, mark: Mark) {
        if !mark.bounds.is_empty() {
            self.marks.push(Rc::new(mark));
        }
    }

    /// From columns and rows.
    pub fn dot(&self, [x, y]: [f32; 2]) -> Dot {
        let [width, height] = self.pixels.cell.sides();
        [x * width, y * height]
    }

    pub fn area(&self, characters: Rect) -> Area {
        Area::of(characters, self.pixels.cell)
    }
}
