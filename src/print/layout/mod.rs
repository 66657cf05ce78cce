//! Where everything goes on the pages.
//!
//! - [`style`]: margins and sizes of type, for a paper
//! - [`block`]: marks that are stacked and moved together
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
use crate::content::Content;
use crate::puzzle::Puzzle;
use crate::words::Wording;
use advice::Advice;
use block::Block;
use sheet::Sheet;
use style::Style;

/// One puzzle and its solution, or a book of several with the solutions at the back.
pub fn document(puzzles: &[Puzzle], options: &SheetOptions, typesetter: &Typesetter) -> Document {
    let style = &Style::new(options, typesetter);
    let is_book = puzzles.len() > 1;
    let wording = puzzles.first().map_or(Wording::english(), |it| Wording::of(&it.language));
    let contents = || {
        let numbers = (1..).map(move |number| is_book.then_some(number));
        puzzles
            .iter()
            .zip(numbers)
            .map(move |(it, number)| Content::new(it, &options.presentation).numbered(number))
    };

    let (mut pages, mut bookmarks, mut advice) = (Vec::new(), Vec::new(), Advice::default());
    for content in contents() {
        let sheet = Sheet::new(&content, style);
        bookmarks.push(bookmark(content.caption(), pages.len()));
        advice.observe(content, &sheet);
        pages.extend(sheet.pages);
    }
    if options.solution.is_some() {
        let mut solutions = bookmark(wording.solutions.clone(), pages.len());
        if is_book {
            solutions.children = keys::append(
                &mut pages,
                &wording.solutions,
                contents().map(Content::solution),
                style,
            );
        } else {
            pages.extend(
                contents().map(Content::solution).flat_map(|it| Sheet::new(&it, style).pages),
            );
        }
        bookmarks.push(solutions);
    }

    let pages = pages.into_iter().zip(1..);
    Document {
        title: shared_title(puzzles).unwrap_or(&wording.word_search).to_owned(),
        paper: options.paper,
        pages: pages.map(|(body, number)| page(body, is_book.then_some(number), style)).collect(),
        bookmarks: if is_book { bookmarks } else { Vec::new() },
        notes: advice.notes(style),
    }
}

/// The title that all of `puzzles` have.
fn shared_title(puzzles: &[Puzzle]) -> Option<&str> {
    let first = puzzles.first().map(Puzzle::title).filter(|title| !title.is_empty());
    first.filter(|&title| puzzles.iter().all(|it| it.title() == title))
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
