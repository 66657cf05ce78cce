//! The margins and sizes of type that suit a paper, in points.

use crate::print::typeset::Typesetter;
use crate::print::{Paper, SheetOptions};

/// Smaller letters than these cannot be read in a grid.
const READABLE: f32 = 6.0;

/// The least that counts as large print.
const LARGE_PRINT: f32 = 16.0;

pub struct Style<'a> {
    pub options: &'a SheetOptions,
    pub typesetter: &'a Typesetter<'a>,
    pub margin: f32,
    /// The width between the margins.
    pub width: f32,
    /// The height between the margins, above the line for the page number.
    pub height: f32,
    pub title: f32,
    /// The size of running text, and the unit of the spaces between the parts of a sheet.
    pub body: f32,
    /// A small grid stops growing here, as the eye could no longer take in a word.
    pub largest_cell: f32,
    /// Letters in a grid should be at least this large.
    pub smallest_letter: f32,
    largest_list: f32,
    pub smallest_list: f32,
}

impl<'a> Style<'a> {
    pub fn new(options: &'a SheetOptions, typesetter: &'a Typesetter<'a>) -> Self {
        let (width, height) = (options.paper.width(), options.paper.height());
        // The sizes below suit A4. Type changes more slowly than the paper does, since other
        // paper is chosen to hold more or less, and is read from much the same distance.
        let scale = (width.min(height) / Paper::A4.width()).sqrt();
        let size = |usual: f32, large: f32| scale * if options.large_print { large } else { usual };
        let (margin, body) = (42.0 * scale, size(11.0, LARGE_PRINT));
        Self {
            options,
            typesetter,
            margin,
            width: width - 2.0 * margin,
            height: height - 2.0 * margin - body,
            title: size(26.0, 30.0),
            body,
            largest_cell: 84.0 * scale,
            smallest_letter: if options.large_print { LARGE_PRINT } else { READABLE },
            largest_list: size(15.0, 20.0),
            smallest_list: if options.large_print { LARGE_PRINT } else { 8.0 },
        }
    }

    /// The sizes that a list may have, from the largest.
    pub fn list_sizes(&self) -> impl Iterator<Item = f32> {
        let sizes = std::iter::successors(Some(self.largest_list), |size| Some(0.92 * size));
        sizes.take_while(|&size| size > self.smallest_list).chain([self.smallest_list])
    }

    /// The size of a list that runs over several pages anyway.
    pub fn long_list(&self) -> f32 {
        self.body.min(11.0).max(self.smallest_list)
    }

    /// The least space between the grid and its neighbours.
    pub fn gap(&self) -> f32 {
        1.2 * self.body
    }
}
