//! The inside of a paperback, for print on demand.
//!
//! - [`binding`]: margins, page numbers, and what Amazon KDP takes
//! - [`room`]: the grids that suit a page, which are chosen before any puzzle is made
//! - [`banner`]: the heading of a page
//! - [`front`], [`contents`], [`rules`]: the pages before the puzzles
//! - [`puzzle`]: the parts of a puzzle's pages, which are [`shared`] or [`facing`]
//! - [`lettering`]: the size of the grids' letters
//! - [`answers`]: the solutions

mod answers;
mod banner;
mod binding;
mod contents;
mod facing;
mod front;
mod lettering;
mod puzzle;
mod room;
mod rules;
mod shared;

pub use room::GridRoom;

use super::block::PageBlock;
use super::style::PageStyle;
use crate::content::{Content, shared_title, shared_wording};
use crate::print::page::Printout;
use crate::print::typeset::Typesetter;
use crate::print::{Book, SheetOptions};
use crate::words::text;
use answers::Answers;
use binding::BookPage;
use contents::ContentsTable;
use puzzle::{PuzzlePages, PuzzleParts};
use rules::HowToPlay;

/// A wider gutter can only add pages, so the first one that is wide enough is kept.
pub fn document(
    contents: &[Content],
    book: &Book,
    options: &SheetOptions,
    typesetter: &Typesetter,
) -> Printout {
    let mut pages = contents.len();
    loop {
        let gutter = binding::gutter_for(pages);
        let document =
            bound(contents, book, &PageStyle::new(options, typesetter).with_gutter(gutter));
        pages = document.pages.len();
        if binding::gutter_for(pages) <= gutter {
            return document;
        }
    }
}

fn bound(contents: &[Content], book: &Book, style: &PageStyle) -> Printout {
    let wording = shared_wording(contents);
    let title = match text::clean(&book.title) {
        title if title.is_empty() => shared_title(contents).to_owned(),
        title => title,
    };
    let rules = HowToPlay::new(contents, style);
    let parts = |content| PuzzleParts::new(content, &rules.left_to(content), style);
    let parts: Vec<_> = contents.iter().map(parts).collect();
    let PuzzlePages { puzzles, letter_size, are_facing, mut notes } =
        shared::pages(&parts, style).unwrap_or_else(|| facing::pages(&parts, style));
    let answers = style.options.has_solutions().then(|| Answers::new(contents, letter_size, style));
    let table = ContentsTable::new(contents, style);

    let mut pages = vec![
        BookPage::bare(front::title_page(&title, book, wording, style)),
        BookPage::bare(front::copyright_page(&title, book, wording, style, &mut notes)),
    ];
    let mut before = pages.len() + table.len() + usize::from(rules.has_page());
    // Pages that are to face each other start on the back of a leaf.
    if are_facing && before.is_multiple_of(2) {
        pages.push(BookPage::bare(front::owner_page(wording, style)));
        before += 1;
    }
    let (mut starts, mut first_solution) = (Vec::new(), before);
    for puzzle in &puzzles {
        starts.push(first_solution + 1);
        first_solution += puzzle.pages.len();
    }
    let solutions_start = answers.is_some().then_some(first_solution + 1);
    starts.extend(solutions_start);
    pages.extend(table.pages(&starts).into_iter().map(BookPage::numbered));
    pages.extend(rules.page(solutions_start, &mut notes).map(BookPage::numbered));

    for (index, (puzzle, content)) in puzzles.into_iter().zip(contents).enumerate() {
        let grid_page = pages.len() + puzzle.grid_page;
        pages.extend(puzzle.pages.into_iter().map(BookPage::numbered));
        if let Some(answers) = &answers {
            let page = (first_solution + answers.page_of[index] + 1).to_string();
            pages[grid_page].foot = content.wording().book.solution_on.replace("{n}", &page);
        }
    }
    if let Some(answers) = answers {
        pages.extend(answers.pages);
        notes.extend(answers.notes);
    }
    pages.resize_with(pages.len().next_multiple_of(2), || BookPage::bare(PageBlock::default()));
    notes.extend(binding::notes(pages.len(), style.options.paper));
    let marks = |(page, number): (BookPage, _)| page.into_marks(number, wording, style);
    Printout {
        title,
        size: style.options.paper.size(),
        is_transparent: false,
        pages: pages.into_iter().zip(1..).map(marks).collect(),
        first_solution,
        bookmarks: Vec::new(),
        notes,
    }
}
