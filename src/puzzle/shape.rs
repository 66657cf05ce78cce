//! Which cells of a rectangle a puzzle uses: a built-in outline, or the user's own drawing.

use unicode_segmentation::UnicodeSegmentation;

use super::outlines::{BUILT_IN, Outline};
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
