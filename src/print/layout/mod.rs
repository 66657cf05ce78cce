//! Where everything goes on the pages.
//!
//! - [`style`]: margins and sizes of type, for a paper
//! - [`block`]: marks that are stacked and moved together
//! - [`content`]: what a sheet says, for the pupil or as a solution
//! - [`heading`], [`grid`], [`list`], [`extras`]: the parts of a sheet
//! - [`ribbons`]: the words of a Trails board, in its solution
//! - [`fit`]: how the grid and the list share a page
//! - [`sheet`]: a puzzle on pages of its own
//! - [`keys`]: the small solutions at the back of a book
//! - [`advice`]: notes on a result that may disappoint
//!
//! This file binds the sheets into a worksheet or a book.

mod advice;
mod block;
mod content;
mod extras;
mod fit;
mod grid;
mod heading;
mod keys;
mod list;
mod ribbons;
mod sheet;
mod style;

use super::SheetOptions;
use super::page::{Bookmark, Document, Look, Mark, Point};
use super::typeset::Typesetter;
use crate::puzzle::Puzzle;
use advice::Advice;
use block::Block;
use content::{Content, Side};
use sheet::Sheet;
use style::Style;

/// One puzzle and its solution, or a book of several with the solutions at the back.
pub fn document(puzzles: &[Puzzle], options: &SheetOptions, typesetter: &Typesetter) -> Document {
    let style = &Style::new(options, typesetter);
    let is_book = puzzles.len() > 1;
    let contents = |side| {
        let numbers = (1..).map(move |number| is_book.then_some(number));
        puzzles.iter().zip(numbers).map(move |(it, number)| Content::new(it, number, side, options))
    };

    let (mut pages, mut bookmarks, mut advice) = (Vec::new(), Vec::new(), Advice::default());
    for content in contents(Side::Pupil) {
        let sheet = Sheet::new(&content, style);
        bookmarks.push(bookmark(content.caption(), pages.len()));
        advice.observe(content, &sheet);
        pages.extend(sheet.pages);
    }
    if let Some(key) = options.solution {
        let mut solutions = bookmark("Solutions".to_owned(), pages.len());
        if is_book {
            solutions.children = keys::append(&mut pages, contents(Side::Solution(key)), style);
        } else {
            pages.extend(contents(Side::Solution(key)).flat_map(|it| Sheet::new(&it, style).pages));
        }
        bookmarks.push(solutions);
    }

    let pages = pages.into_iter().zip(1..);
    Document {
        title: content::shared_title(puzzles).to_owned(),
        paper: options.paper,
        pages: pages.map(|(body, number)| page(body, is_book.then_some(number), style)).collect(),
        bookmarks: if is_book { bookmarks } else { Vec::new() },
        notes: advice.notes(style),
    }
}

fn bookmark(title: String, page: usize) -> Bookmark {
    Bookmark { title, page, children: Vec::new() }
}

/// Puts `body` inside the margins, and its number below it.
fn page(mut body: Block, number: Option<usize>, style: &Style) -> Vec<Mark> {
    if let Some(number) = number {
        let look = Look::grey(0.9 * style.body);
        let folio = Block::centred([style.typesetter.line(&number.to_string())], look, style.width);
        body.put(Point::new(0.0, style.height + 0.7 * style.body), folio);
    }
    body.into_marks_at(Point::new(style.margin, style.margin))
}
