//! The margins and sizes of type that suit a paper, in points.

use crate::print::typeset::Typesetter;
use crate::print::{Paper, SheetOptions};

/// Smaller letters than these cannot be read in a grid.
const READABLE: f32 = 6.0;

/// The least that counts as large print.
const LARGE_PRINT: f32 = 16.0;

/// What a large-print book's grids have where the paper allows, which is from the width of A4.
const LARGE_PRINT_BOOK: f32 = 22.0;

/// An ordinary book gives its grids and lists pages of their own before it makes them smaller.
const ORDINARY_BOOK: f32 = 9.0;

/// The margin of a large-print worksheet, on paper up to A4.
const LARGE_PRINT_MARGIN: f32 = 28.0;

/// How much narrower a large-print book's margins are, which makes up for its thicker spine, and
/// the least that they may be.
const LARGE_PRINT_BOOK_MARGIN: (f32, f32) = (10.0, 24.0);

/// The least type, and the thinnest line, that KDP takes.
const KDP_TEXT: f32 = 7.0;
const KDP_LINE: f32 = 0.75;

/// A book's text keeps this much further from the spine than the binding itself takes.
const CLEAR_OF_BINDING: f32 = 18.0;

/// On narrower paper than this, just under 6 inches, even large print has smaller instructions.
const NARROW: f32 = 430.0;

#[derive(Clone, Copy)]
pub struct PageStyle<'a> {
    pub options: &'a SheetOptions,
    pub typesetter: &'a Typesetter<'a>,
    pub margin: f32,
    /// The margin at a book's spine.
    pub inner_margin: f32,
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
    /// What a book aims at for them.
    pub book_letter: f32,
    /// The least in a solution that shares its page.
    pub smallest_solution: f32,
    pub smallest_text: f32,
    pub thinnest_line: f32,
    pub largest_list: f32,
    pub smallest_list: f32,
}

impl<'a> PageStyle<'a> {
    pub fn new(options: &'a SheetOptions, typesetter: &'a Typesetter<'a>) -> Self {
        let (width, height) = (options.paper.width(), options.paper.height());
        // The sizes below suit A4. Type changes more slowly than the paper does, since other
        // paper is chosen to hold more or less, and is read from much the same distance.
        let scale = (width.min(height) / Paper::A4.width()).sqrt();
        let size = |usual: f32, large: f32| scale * if options.large_print { large } else { usual };
        // Large print takes the room for its larger text from the margins, and not from the grid.
        let margin = match (options.large_print, options.is_book()) {
            (false, _) => 42.0 * scale,
            (true, false) => LARGE_PRINT_MARGIN * scale.max(1.0),
            (true, true) => {
                (42.0 * scale - LARGE_PRINT_BOOK_MARGIN.0).max(LARGE_PRINT_BOOK_MARGIN.1)
            }
        };
        let body = size(11.0, LARGE_PRINT);
        let is_large = options.large_print && width.min(height) >= NARROW;
        let body = if is_large { body.max(LARGE_PRINT) } else { body };
        let (smallest_text, thinnest_line) =
            if options.is_book() { (KDP_TEXT, KDP_LINE) } else { (0.0, 0.0) };
        let smallest_letter = if options.large_print { LARGE_PRINT } else { READABLE };
        let smallest_list = match (options.large_print, options.presentation.lower_case) {
            (true, _) => LARGE_PRINT,
            _ if options.is_book() => ORDINARY_BOOK,
            (false, true) => 8.0,
            (false, false) => 7.0,
        };
        let large_book_letter = (LARGE_PRINT_BOOK * width.min(height) / Paper::A4.width())
            .clamp(LARGE_PRINT, LARGE_PRINT_BOOK);
        let book_letter = if options.large_print { large_book_letter } else { ORDINARY_BOOK };
        // A solution is only glanced at, and its outlines show the way, so it may be smaller.
        let smallest_solution = match options.solutions_per_page {
            Some(_) => READABLE - 1.0,
            None if options.is_book() => size(0.95 * ORDINARY_BOOK, 0.0).max(0.6 * book_letter),
            None => 0.8 * smallest_letter,
        };
        // The last line reaches into the margin, unless that would take it too near a book's edge.
        let foot = if options.large_print && options.is_book() { 1.7 * body } else { body };
        Self {
            options,
            typesetter,
            margin,
            inner_margin: margin,
            width: width - 2.0 * margin,
            height: height - 2.0 * margin - foot,
            title: size(26.0, if options.is_book() { 30.0 } else { 26.0 }),
            body,
            largest_cell: 84.0 * scale,
            smallest_letter: smallest_letter.max(smallest_text),
            book_letter,
            smallest_solution: smallest_solution.max(smallest_text),
            smallest_text,
            thinnest_line,
            largest_list: size(15.0, 20.0),
            smallest_list,
        }
    }

    /// The same for a book whose binding takes `gutter`.
    pub fn with_gutter(self, gutter: f32) -> Self {
        let inner_margin = (gutter + CLEAR_OF_BINDING).max(self.margin);
        let width = self.options.paper.width() - inner_margin - self.margin;
        Self { inner_margin, width, ..self }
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
        self.body * if self.options.large_print { 0.85 } else { 1.2 }
    }
}
