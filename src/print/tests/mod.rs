//! Printing as a whole.
//!
//! - [`samples`]: puzzles of every kind
//! - [`geometry`]: nothing overlaps or leaves the page
//! - [`wording`]: what the pages say, and what they keep back
//! - [`ribbons`]: the pages of a Trails board
//! - [`book`]: what a printer asks of a book
//! - [`large_print`]: sizes of grids and letters, in books and on worksheets
//! - [`pictures`]: PNG files, and grids alone
//! - [`fonts`]: fallback, and missing letters
//! - `pdf`, [`svg`]: the files, read back with parsers of their own

mod book;
mod fonts;
mod geometry;
mod large_print;
#[cfg(feature = "pdf")]
mod pdf;
mod pictures;
mod ribbons;
mod samples;
mod svg;
mod wording;

use std::io::Cursor;

use super::page::{Mark, Printout};
use super::*;
use crate::content::{Listing, Presentation};
use crate::formats::Solution;

const MEDIA: &[Medium] =
    if cfg!(feature = "pdf") { &[Medium::Pdf, Medium::Svg] } else { &[Medium::Svg] };

fn bundled_font() -> FontSources<'static> {
    FontSources { user: None, system: &|_, _| None }
}

fn with_solution() -> SheetOptions {
    SheetOptions { solution: Solution::Outline, ..SheetOptions::default() }
}

fn presented(change: impl FnOnce(&mut Presentation)) -> SheetOptions {
    let mut options = with_solution();
    change(&mut options.presentation);
    options
}

fn with_clues() -> SheetOptions {
    presented(|it| it.listing = Listing::Clues)
}

fn laid_out(puzzles: &[Puzzle], options: &SheetOptions) -> Printout {
    compose(puzzles, options, bundled_font()).unwrap().0
}

#[derive(Debug)]
struct Files {
    bytes: Vec<u8>,
    beside: Vec<(String, Vec<u8>)>,
    #[cfg_attr(
        not(feature = "pdf"),
        allow(dead_code, reason = "only the tests of PDFs read them")
    )]
    notes: Vec<crate::notes::Note>,
}

fn printed(puzzles: &[Puzzle], options: &SheetOptions, medium: Medium) -> Files {
    unwatched(puzzles, options, bundled_font(), medium).unwrap()
}

fn unwatched(
    puzzles: &[Puzzle],
    options: &SheetOptions,
    fonts: FontSources,
    medium: Medium,
) -> Result<Files, PrintError> {
    let (mut out, on_page) = (Cursor::new(Vec::new()), &mut |_, _| ControlFlow::Continue(()));
    let Printed { first, beside, notes } =
        print(puzzles, options, fonts, medium, &mut out, on_page)?;
    let bytes = |file: Range<u64>| out.get_ref()[file.start as usize..file.end as usize].to_vec();
    let beside = beside.into_iter().map(|(suffix, file)| (suffix, bytes(file))).collect();
    Ok(Files { bytes: bytes(first), beside, notes })
}

/// The lines of text on a page, without the grid.
fn lines(page: &[Mark]) -> Vec<&str> {
    let texts = page.iter().filter_map(|mark| match mark {
        Mark::Text(text) => Some(text.line.text.as_str()),
        _ => None,
    });
    texts.collect()
}

/// The rows of a puzzle's grid, without spaces.
fn rows(puzzle: &Puzzle) -> Vec<String> {
    puzzle.grid.rows().map(|row| crate::words::Letter::join(row.flatten())).collect()
}

#[test]
fn the_same_puzzles_give_the_same_bytes() {
    for &medium in MEDIA {
        let bytes = || printed(&samples::book(5), &with_solution(), medium).bytes;
        assert!(bytes() == bytes(), "{medium:?}");
    }
}

#[test]
fn progress_counts_every_page() {
    for &medium in MEDIA {
        let mut heard = Vec::new();
        let on_page = &mut |done, total| {
            heard.push((done, total));
            ControlFlow::Continue(())
        };
        let out = &mut Cursor::new(Vec::new());
        print(&samples::book(2), &with_solution(), bundled_font(), medium, out, on_page).unwrap();
        assert_eq!(heard, [(1, 3), (2, 3), (3, 3)]);
    }
}

#[test]
fn a_book_has_at_least_one_puzzle_and_at_most_the_limit() {
    let refusal = |count| {
        let puzzles = vec![samples::tiny(); count];
        let result = unwatched(&puzzles, &with_solution(), bundled_font(), Medium::Svg);
        result.unwrap_err().to_string()
    };
    assert_eq!(refusal(0), "there are no puzzles to print");
    assert_eq!(refusal(2001), "this is past the limit of 2,000 puzzles in one book or web page");
}

#[test]
fn pdf_is_available_only_with_its_feature() {
    let attempt = |medium| unwatched(&[samples::tiny()], &with_solution(), bundled_font(), medium);
    assert_eq!(attempt(Medium::Pdf).is_ok(), cfg!(feature = "pdf"));
    assert!(attempt(Medium::Svg).is_ok());
}
