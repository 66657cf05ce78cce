//! Where everything goes on the pages.
//!
//! - [`style`]: margins and sizes of type, for a paper
//! - [`block`]: marks that are stacked and moved together
//! - [`heading`], [`grid`], [`list`], [`extras`]: the parts of a sheet
//! - [`backdrop`]: the figure behind a shaped grid
//! - [`ribbons`]: the words of a Trails board, in its solution
//! - [`highlights`]: the words of a book's solution
//! - [`fit`]: how the grid and the list share a page
//! - [`sheet`]: a puzzle on pages of its own
//! - [`solutions`]: the small solutions after several puzzles
//! - [`body`]: the sheets and the solutions, in order
//! - [`book`]: the inside of a paperback, for print on demand
//! - [`bare`]: grids alone, to be placed in another document
//! - [`advice`]: notes on a result that may disappoint

mod advice;
mod backdrop;
mod bare;
mod block;
mod body;
mod book;
mod extras;
mod fit;
mod grid;
mod heading;
mod highlights;
mod list;
mod ribbons;
mod sheet;
mod solutions;
mod style;

pub use book::GridRoom;

use super::page::{Anchor, Point, Printout};
use super::typeset::Typesetter;
use super::{Purpose, SheetOptions};
use crate::content::{Content, shared_title};
use crate::puzzle::Puzzle;
use block::PageBlock;
use body::{Body, add_foot};
use style::PageStyle;

pub fn document(puzzles: &[Puzzle], options: &SheetOptions, typesetter: &Typesetter) -> Printout {
    let is_numbered = puzzles.len() > 1 || options.is_book();
    let contents = Content::all(puzzles, &options.presentation, is_numbered);
    match &options.purpose {
        Purpose::Sheets => sheets(&contents, is_numbered, &PageStyle::new(options, typesetter)),
        Purpose::Book(book) => book::document(&contents, book, options, typesetter),
        Purpose::GridOnly => bare::document(&contents, &PageStyle::new(options, typesetter)),
    }
}

/// One worksheet, or several with numbers and bookmarks.
fn sheets(contents: &[Content], is_numbered: bool, style: &PageStyle) -> Printout {
    let Body { pages, bookmarks, first_solution, notes } = Body::new(contents, style);
    let page = |(mut body, number): (PageBlock, usize)| {
        if is_numbered {
            add_foot(&mut body, &number.to_string(), Anchor::Middle, style);
        }
        body.into_marks_at(Point::new(style.margin, style.margin))
    };
    Printout {
        title: shared_title(contents).to_owned(),
        size: style.options.paper.size(),
        is_transparent: false,
        pages: pages.into_iter().zip(1..).map(page).collect(),
        first_solution,
        bookmarks: if is_numbered { bookmarks } else { Vec::new() },
        notes,
    }
}
