//! Where everything goes on the pages.
//!
//! - [`style`]: margins and sizes of type, for a paper
//! - [`block`]: marks that are stacked and moved together
//! - [`heading`], [`grid`], [`list`], [`extras`]: the parts of a sheet
//! - [`backdrop`]: the figure behind a shaped grid
//! - [`ribbons`]: the words of a Trails board, in its solution
//! - [`fit`]: how the grid and the list share a page
//! - [`sheet`]: a puzzle on pages of its own
//! - [`keys`]: the small solutions after a run of puzzles
//! - [`book`]: the front pages and the binding, for print on demand
//! - [`bare`]: grids alone, to be placed in another document
//! - [`advice`]: notes on a result that may disappoint
//!
//! This file puts the sheets in order.

mod advice;
mod backdrop;
mod bare;
mod block;
mod book;
mod extras;
mod fit;
mod grid;
mod heading;
mod keys;
mod list;
mod ribbons;
mod sheet;
mod style;

use super::page::{Anchor, Bookmark, Document, Look, Mark, Point};
use super::typeset::Typesetter;
use super::{Form, SheetOptions};
use crate::content::{Content, shared_title, shared_wording};
use crate::notes::Note;
use crate::puzzle::Puzzle;
use advice::Advice;
use block::Block;
use sheet::Sheet;
use style::Style;

pub fn document(puzzles: &[Puzzle], options: &SheetOptions, typesetter: &Typesetter) -> Document {
    let is_numbered = puzzles.len() > 1 || options.is_book();
    let contents = Content::all(puzzles, &options.presentation, is_numbered);
    match &options.form {
        Form::Sheets => sheets(&contents, is_numbered, &Style::new(options, typesetter)),
        Form::Book(book) => book::document(&contents, book, options, typesetter),
        Form::GridOnly => bare::document(&contents, &Style::new(options, typesetter)),
    }
}

/// The puzzles and then their solutions, before the pages have margins or numbers.
struct Body {
    pages: Vec<Block>,
    /// Where each puzzle starts, and then where the solutions do.
    bookmarks: Vec<Bookmark>,
    first_solution: usize,
    notes: Vec<Note>,
}

impl Body {
    /// It starts after `pages`.
    fn new(mut pages: Vec<Block>, contents: &[Content], style: &Style) -> Self {
        let (mut bookmarks, mut advice) = (Vec::new(), Advice::default());
        for content in contents {
            let sheet = Sheet::new(content, style);
            // In a book, a grid goes on a left-hand page to face its list.
            if style.options.is_book() && sheet.pages.len() > 1 && pages.len().is_multiple_of(2) {
                pages.push(Block::default());
            }
            bookmarks.push(bookmark(content.caption(), pages.len()));
            advice.observe(*content, &sheet, style);
            pages.extend(sheet.pages);
        }
        let (first_solution, mut notes) = (pages.len(), advice.notes(style));
        if style.options.solution.is_some() {
            let mut solutions =
                bookmark(shared_wording(contents).solutions.clone(), first_solution);
            match contents {
                [only @ Content { number: None, .. }] => {
                    pages.extend(Sheet::new(&only.solution(), style).pages);
                }
                _ => {
                    let keys = keys::append(&mut pages, &solutions.title, contents, style);
                    solutions.children = keys.bookmarks;
                    notes.extend(keys.notes.iter().map(Note::new));
                }
            }
            bookmarks.push(solutions);
        }
        Self { pages, bookmarks, first_solution, notes }
    }
}

/// One worksheet, or a run of them with numbers and bookmarks.
fn sheets(contents: &[Content], is_numbered: bool, style: &Style) -> Document {
    let Body { pages, bookmarks, first_solution, notes } = Body::new(Vec::new(), contents, style);
    let page = |(mut body, number): (Block, usize)| -> Vec<Mark> {
        if is_numbered {
            add_number(&mut body, number, Anchor::Middle, style);
        }
        body.into_marks_at(Point::new(style.margin, style.margin))
    };
    Document {
        title: shared_title(contents).to_owned(),
        size: style.options.paper.size(),
        is_transparent: false,
        pages: pages.into_iter().zip(1..).map(page).collect(),
        first_solution,
        bookmarks: if is_numbered { bookmarks } else { Vec::new() },
        notes,
    }
}

fn bookmark(title: String, page: usize) -> Bookmark {
    Bookmark { title, page, children: Vec::new() }
}

fn add_number(page: &mut Block, number: usize, anchor: Anchor, style: &Style) {
    let top = Point::new(anchor.share() * style.width, style.height + 0.7 * style.body);
    let look = Look::grey((0.9 * style.body).max(style.smallest_text));
    page.write(style.typesetter.line(&number.to_string()), top, anchor, look);
}
