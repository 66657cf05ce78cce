//! What a frame has in pixels: a list of marks, as plain data. It is turned into pixels only patch
//! by patch, as those are sent.
//!
//! - [`area`]: points and rectangles
//! - [`figure`]: the shapes, each as the distance to its edge
//! - [`raster`]: the pixels of a patch
//! - [`stencils`]: letters, as the share of each pixel that they cover

mod area;
mod figure;
mod raster;
mod stencils;

use std::rc::Rc;

use compact_str::CompactString;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

pub use area::{Area, Dot};
pub use figure::Figure;
pub use raster::{Image, Pixel};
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
    content: Content,
    paint: Paint,
    /// None of it shows outside this.
    bounds: Area,
}

#[derive(Clone, Debug, PartialEq)]
enum Content {
    /// Its edge fades over the width of `blur`. A rim is a line of some width just inside that.
    Figure {
        figure: Figure,
        blur: f32,
        rim: Option<(f32, Paint)>,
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
        Self { content: Content::Figure { figure, blur, rim: None }, paint: paint.into(), bounds }
    }

    pub fn rim(figure: Figure, width: f32, paint: impl Into<Paint>) -> Self {
        let paint = paint.into();
        Self::rimmed(figure, paint.faded(1.0), width, paint)
    }

    pub fn rimmed(
        figure: Figure,
        paint: impl Into<Paint>,
        width: f32,
        rim: impl Into<Paint>,
    ) -> Self {
        let (bounds, rim) = (figure.bounds(1.0), Some((width, rim.into())));
        Self { content: Content::Figure { figure, blur: 1.0, rim }, paint: paint.into(), bounds }
    }

    /// Text keeps to whole pixels, so that it is as sharp in one cell as in the next.
    pub fn text(text: Text, middle: Dot, paint: impl Into<Paint>) -> Self {
        let bounds = Area::around(middle, text.room.map(|side| f32::from(side) / 2.0 + 2.0));
        let middle = middle.map(|along| along.round() as i32);
        Self { content: Content::Text { text, middle }, paint: paint.into(), bounds }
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
        match &self.content {
            _ if shared.is_empty() => false,
            Content::Figure { figure, blur, rim } => {
                let (distance, reach) = (figure.distance(shared.middle()), shared.reach() + blur);
                let depth =
                    rim.filter(|_| !self.paint.shows()).map_or(f32::MAX, |(width, _)| width);
                (-depth - reach..reach).contains(&distance)
            }
            Content::Text { .. } => true,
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
