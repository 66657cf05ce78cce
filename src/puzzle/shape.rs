//! Which cells of a rectangle a puzzle uses: a built-in outline, or the user's own drawing.

use unicode_segmentation::UnicodeSegmentation;

use super::{Position, Size};
use crate::limits::{self, OverLimit};

/// A figure that scales to any size.
#[derive(Clone, Debug)]
pub enum Shape {
    BuiltIn(Outline),
    /// `cells` fill a rectangle of `size`, which is scaled to `natural` unless told otherwise.
    Template {
        size: Size,
        natural: Size,
        cells: Vec<bool>,
    },
}

/// Says whether a point is inside a figure. `x` runs right and `y` down, both from -1 to 1.
/// Only arithmetic is used, since sines and powers differ between platforms.
type Outline = fn(x: f64, y: f64) -> bool;

#[rustfmt::skip]
const BUILT_IN: [(&str, Outline); 28] = [
    ("arrow", |x, y| mirrored(x, y, &[(0.0, -1.05), (1.1, 0.05), (0.45, 0.05), (0.45, 1.0), (0.0, 1.0)])),
    ("bell", |x, y| {
        let body = [(0.0, -0.4), (0.58, -0.4), (0.66, 0.25), (1.05, 0.6), (1.05, 0.74), (0.0, 0.74)];
        mirrored(x, y, &body) || oval(x, y + 0.36, 0.58, 0.52) || oval(x, y + 0.9, 0.1, 0.15) || oval(x, y - 0.78, 0.22, 0.25)
    }),
    ("butterfly", |x, y| {
        let x = x.abs();
        oval(x - 0.56, y + 0.46, 0.47, 0.56) || oval(x - 0.46, y - 0.52, 0.38, 0.5) || oval(x, y, 0.2, 0.5)
    }),
    ("cat", |x, y| oval(x, y - 0.3, 1.03, 0.72) || mirrored(x, y, &[(0.95, -1.1), (0.95, 0.2), (0.0, -0.25)])),
    ("circle", |x, y| oval(x, y, 1.0, 1.0)),
    ("clover", |x, y| {
        let leaves = oval(x, y + 0.6, 0.46, 0.42) || oval(x.abs() - 0.6, y - 0.27, 0.42, 0.42);
        leaves || oval(x, y - 0.1, 0.24, 0.45) || x.abs() < 0.07
    }),
    ("cross", |x, y| x.abs() < 0.36 || y.abs() < 0.36),
    ("crown", |x, y| mirrored(x, y, &[(0.0, -1.05), (0.42, 0.0), (1.0, -0.95), (1.0, 0.0), (0.8, 1.0), (0.0, 1.0)])),
    ("diamond", |x, y| x.abs() + y.abs() < 1.03),
    ("dreidel", |x, y| mirrored(x, y, &[(0.0, -1.0), (0.2, -1.0), (0.2, -0.47), (0.87, -0.47), (0.87, 0.3), (0.0, 1.07)])),
    ("egg", |x, y| oval(x, y, 0.76 + 0.17 * y, 1.02)),
    ("fish", |x, y| oval(x + 0.27, y, 0.75, 0.72) || mirrored(y, x, &[(0.0, 0.25), (0.9, 1.05), (0.0, 1.05)])),
    ("flower", |x, y| {
        let bloom = [(0.0, -1.1), (0.27, -0.66), (0.62, -1.1), (0.62, -0.25), (0.3, 0.1), (0.07, 0.1), (0.07, 1.0), (0.0, 1.0)];
        mirrored(x, y, &bloom) || mirrored(x, y, &[(0.0, 0.95), (0.45, 0.42), (1.05, 0.25), (0.75, 0.8), (0.3, 1.0)])
    }),
    ("ghost", |x, y| {
        let hem = [(0.0, -0.2), (0.87, -0.2), (0.87, 1.1), (0.42, 0.68), (0.0, 1.1)];
        (oval(x, y + 0.2, 0.87, 0.82) || mirrored(x, y, &hem)) && !oval(x.abs() - 0.33, y + 0.33, 0.15, 0.15)
    }),
    ("gift", |x, y| {
        let lidded_box = [(0.0, -0.47), (1.0, -0.47), (1.0, -0.07), (0.87, -0.07), (0.87, 1.0), (0.0, 1.0)];
        mirrored(x, y, &lidded_box) || mirrored(x, y, &[(0.0, -0.65), (0.4, -1.05), (0.65, -1.0), (0.6, -0.68), (0.0, -0.42)])
    }),
    ("heart", |x, y| {
        oval(x.abs() - 0.5, y + 0.47, 0.53, 0.53) || mirrored(x, y, &[(0.0, -0.5), (0.96, -0.12), (0.72, 0.25), (0.0, 1.03)])
    }),
    ("hexagon", |x, y| 2.0 * x.abs() + y.abs() < 2.03),
    ("house", |x, y| {
        mirrored(x, y, &[(0.0, -1.05), (1.1, 0.05), (0.75, 0.05), (0.75, 1.0), (0.2, 1.0), (0.2, 0.5), (0.0, 0.5)])
    }),
    ("lamp", |x, y| {
        let flame = [(0.0, -1.1), (0.36, -0.45), (0.33, -0.22), (0.07, -0.05), (0.07, 0.2), (0.0, 0.2)];
        mirrored(x, y, &flame) || y > 0.2 && oval(x, y - 0.2, 1.05, 0.82)
    }),
    ("lantern", |x, y| {
        let caps = x.abs() < 0.34 && y > -0.87 && y < 0.6;
        let cord_and_tassel = x.abs() < 0.07 || x.abs() < 0.2 && y > 0.73;
        oval(x.abs() - 0.45, y + 0.13, 0.57, 0.5) || caps || cord_and_tassel
    }),
    ("leaf", |x, y| mirrored(x, y, &[
        (0.0, -1.1), (0.36, -0.55), (0.3, -0.15), (0.7, -0.5), (1.08, -0.5), (0.9, 0.0), (0.55, 0.28), (0.8, 0.62), (0.07, 0.55), (0.07, 1.0), (0.0, 1.0),
    ])),
    ("moon", |x, y| oval(x - 0.1, y, 1.1, 1.02) && !oval(x - 0.75, y, 0.85, 0.68)),
    ("pumpkin", |x, y| {
        let stalk = (x - 0.07).abs() < 0.14 && y < 0.0 || oval(x - 0.27, y + 0.93, 0.1, 0.1);
        let eyes = mirrored(x.abs() - 0.4, y, &[(0.0, -0.3), (0.26, 0.07), (0.0, 0.07)]);
        let grin = mirrored(x, y, &[(0.0, 0.47), (0.27, 0.47), (0.55, 0.28), (0.33, 0.62), (0.0, 0.62)]);
        (oval(x.abs() - 0.25, y - 0.2, 0.78, 0.83) || stalk) && !eyes && !grin
    }),
    ("ring", |x, y| oval(x, y, 1.0, 1.0) && !oval(x, y, 0.38, 0.38)),
    ("snowman", |x, y| {
        let hat = x.abs() < 0.2 && y < -0.7 || x.abs() < 0.6 && (y + 0.67).abs() < 0.07;
        let arms = mirrored(x, y, &[(0.55, 0.33), (1.0, -0.15), (1.08, -0.05), (0.65, 0.42)]);
        hat || oval(x, y + 0.29, 0.46, 0.36) || oval(x, y - 0.56, 0.73, 0.5) || arms
    }),
    ("star", |x, y| mirrored(x, y, &[(0.0, -1.1), (0.3, -0.38), (1.15, -0.33), (0.5, 0.24), (0.74, 1.04), (0.0, 0.56)])),
    ("tree", |x, y| mirrored(x, y, &[
        (0.0, -1.05), (0.6, -0.45), (0.28, -0.45), (0.85, 0.08), (0.48, 0.08), (1.1, 0.72), (0.2, 0.72), (0.2, 1.0), (0.0, 1.0),
    ])),
    ("triangle", |x, y| 2.0 * x.abs() < y + 1.05),
];

fn oval(x: f64, y: f64, half_width: f64, half_height: f64) -> bool {
    let (x, y) = (x / half_width, y / half_height);
    x * x + y * y <= 1.0
}

/// Whether a point is in the polygon whose right half has these corners, or in its mirror image.
fn mirrored(x: f64, y: f64, corners: &[(f64, f64)]) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let to_the_right = edges.filter(|&(&(x0, y0), &(x1, y1))| {
        (y0 > y) != (y1 > y) && x.abs() < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
    });
    to_the_right.count() % 2 == 1
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TemplateError {
    #[error("the template has no cells; draw them with #, and the gaps with spaces or dots")]
    Empty,
    #[error("the template is {0}")]
    TooLarge(#[from] OverLimit),
}

impl Shape {
    pub fn names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|shape| shape.0)
    }

    pub fn named(name: &str) -> Option<Self> {
        let found = BUILT_IN.iter().find(|shape| shape.0.eq_ignore_ascii_case(name));
        found.map(|shape| Self::BuiltIn(shape.1))
    }

    /// Reads a drawing in which spaces, `.`, `_` and `-` are gaps, and all else is a cell.
    pub fn from_template(text: &str) -> Result<Self, TemplateError> {
        let is_cell =
            |mark: &str| !mark.trim().is_empty() && !matches!(mark, "." | "_" | "-" | "·");
        let marks = || {
            text.lines().enumerate().flat_map(move |(row, line)| {
                let marks = line.graphemes(true).enumerate().filter(move |mark| is_cell(mark.1));
                marks.map(move |(col, _)| Position::new(row, col))
            })
        };
        let (first, last) = corners(marks()).ok_or(TemplateError::Empty)?;
        // People draw with a space between the cells, to keep the picture square.
        let pitch = if marks().all(|at| (at.col - first.col) % 2 == 0) { 2 } else { 1 };
        let size = Size::new((last.col - first.col) / pitch + 1, last.row - first.row + 1);
        limits::GRID_SIDE.check(size.longer_side())?;
        let mut cells = vec![false; size.area()];
        for at in marks() {
            let cell = Position::new(at.row - first.row, (at.col - first.col) / pitch);
            cells[size.index(cell)] = true;
        }
        Ok(Self::Template { size, natural: size, cells })
    }

    /// The figure in a picture of this size, without its margins. There is none if it is empty.
    pub fn from_picture(whole: Size, pixels: &[bool]) -> Option<Self> {
        /// A picture has more detail than a built-in outline, and needs more cells to show it.
        const AREA: usize = 22 * 22;
        const LONGEST_SIDE: usize = 40;

        let (first, last) = corners(whole.positions().filter(|&at| pixels[whole.index(at)]))?;
        let size = Size::new(last.col - first.col + 1, last.row - first.row + 1);
        let pixel = |at: Position| {
            pixels[whole.index(Position::new(first.row + at.row, first.col + at.col))]
        };
        let longer = (AREA * size.longer_side() / size.shorter_side()).isqrt().min(LONGEST_SIDE);
        let scaled = |side: usize| (side * longer).div_ceil(size.longer_side());
        let natural = Size::new(scaled(size.width), scaled(size.height));
        Some(Self::Template { size, natural, cells: size.positions().map(pixel).collect() })
    }

    /// The size to use when the words ask for no more: a template's own, and for an outline the
    /// smallest at which it is easy to recognise.
    pub fn natural_size(&self) -> Size {
        match self {
            Self::BuiltIn(_) => Size::square(15),
            Self::Template { natural, .. } => *natural,
        }
    }

    /// Whether each cell of a grid of this size is in the shape, in reading order.
    pub fn cells(&self, size: Size) -> Vec<bool> {
        match self {
            Self::BuiltIn(outline) => trace(*outline, size),
            Self::Template { size: drawn, cells, .. } => {
                let scale = |at: usize, from: usize, to: usize| (2 * at + 1) * to / (2 * from);
                let sample = |at: Position| {
                    let row = scale(at.row, size.height, drawn.height);
                    cells[drawn.index(Position::new(row, scale(at.col, size.width, drawn.width)))]
                };
                size.positions().map(sample).collect()
            }
        }
    }
}

/// The top left and the bottom right of the smallest rectangle round some cells.
fn corners(mut cells: impl Iterator<Item = Position>) -> Option<(Position, Position)> {
    let start = cells.next()?;
    Some(cells.fold((start, start), |(first, last), at| {
        (
            Position::new(first.row.min(at.row), first.col.min(at.col)),
            Position::new(last.row.max(at.row), last.col.max(at.col)),
        )
    }))
}

/// Keeps the cells that are half inside the outline. The best cells of each row and column stay
/// too, so that thin tips are not lost.
fn trace(outline: Outline, size: Size) -> Vec<bool> {
    const SAMPLES: Size = Size::square(4);
    let coordinate = |cell: usize, sample: usize, cells: usize| {
        let steps = (cells * SAMPLES.width) as f64;
        ((2 * (cell * SAMPLES.width + sample) + 1) as f64 - steps) / steps
    };
    let inside = |at: Position| {
        let is_inside = |sample: &Position| {
            let x = coordinate(at.col, sample.col, size.width);
            outline(x, coordinate(at.row, sample.row, size.height))
        };
        SAMPLES.positions().filter(is_inside).count()
    };
    let shares: Vec<(Position, usize)> = size.positions().map(|at| (at, inside(at))).collect();
    let (mut row_best, mut col_best) = (vec![1; size.height], vec![1; size.width]);
    for &(at, share) in &shares {
        row_best[at.row] = share.max(row_best[at.row]);
        col_best[at.col] = share.max(col_best[at.col]);
    }
    let enough = |at: Position| (SAMPLES.area() / 2).min(row_best[at.row]).min(col_best[at.col]);
    shares.into_iter().map(|(at, share)| share >= enough(at)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draw(shape: &Shape, size: Size) -> Vec<String> {
        let row = |row: &[bool]| row.iter().map(|&cell| if cell { "# " } else { ". " }).collect();
        shape.cells(size).chunks(size.width).map(row).collect()
    }

    #[test]
    fn the_built_in_shapes_are_recognisable_at_15() {
        let mut gallery = String::new();
        for shelf in BUILT_IN.chunks(4) {
            let drawings: Vec<_> = shelf
                .iter()
                .map(|shape| draw(&Shape::BuiltIn(shape.1), Size::square(15)))
                .collect();
            gallery.extend(shelf.iter().map(|shape| format!("{:32}", shape.0)));
            for row in 0..15 {
                gallery.push('\n');
                gallery.extend(
                    drawings.iter().map(|rows| format!("{:32}", rows[row].replace('.', " "))),
                );
            }
            gallery.push_str("\n\n");
        }
        insta::assert_snapshot!(gallery);
    }

    #[test]
    fn a_template_loses_its_margins_and_scales() {
        for template in ["\n  .#\n  ##\n\n", ". x\nx x"] {
            let shape = Shape::from_template(template).unwrap();
            assert_eq!(draw(&shape, shape.natural_size()), [". # ", "# # "]);
            assert_eq!(draw(&shape, Size::new(4, 2)), [". . # # ", "# # # # "]);
        }
        assert_eq!(Shape::from_template("...").unwrap_err(), TemplateError::Empty);
        assert!(matches!(Shape::from_template(&"#".repeat(251)), Err(TemplateError::TooLarge(_))));
    }
}
