//! Worksheets and puzzle books: one page layout, drawn to PDF and to SVG.
//!
//! - [`options`], [`paper`]: what can be asked for
//! - [`bulk`]: how much a book may hold
//! - [`typeset`]: text as glyphs, in fonts that have them
//! - [`layout`]: where everything goes
//! - [`page`]: the result of that, as plain marks
//! - `pdf`, [`svg`], [`png`]: drawing the marks, and nothing else
//!
//! This file holds [`print()`], which takes puzzles through those steps.

mod bulk;
mod error;
mod layout;
mod options;
mod page;
mod paper;
#[cfg(feature = "pdf")]
mod pdf;
mod png;
mod svg;
#[cfg(test)]
mod tests;
mod typeset;

pub use bulk::Bulk;
pub use error::PrintError;
pub use options::{Book, Form, KeyStyle, Medium, SheetOptions};
pub use paper::Paper;
pub use typeset::FontSources;

use crate::limits;
use crate::puzzle::Puzzle;
use crate::web;
use crate::words::Language;
use page::{Document, Mark};
use typeset::{Fonts, Typesetter};

/// Makes a file of some of a document's pages, and reports each as it is drawn.
type Draw = fn(&Document, &[Vec<Mark>], &Fonts, &mut dyn FnMut()) -> Result<Vec<u8>, PrintError>;

/// A finished file.
#[derive(Debug)]
pub struct Printed {
    pub bytes: Vec<u8>,
    /// Further files, each with what its name adds to the first one's.
    pub beside: Vec<(String, Vec<u8>)>,
    /// What the user should know before handing the pages out.
    pub notes: Vec<String>,
}

/// Prints one puzzle as a worksheet, or several as a book. The puzzles must be solved.
///
/// `on_page` hears how many pages have been drawn, and how many there are.
pub fn print(
    puzzles: &[Puzzle],
    options: &SheetOptions,
    fonts: FontSources,
    medium: Medium,
    on_page: &mut dyn FnMut(usize, usize),
) -> Result<Printed, PrintError> {
    medium.check_available()?;
    let mut bulk = Bulk::default();
    puzzles.iter().for_each(|puzzle| bulk += Bulk::of(puzzle));
    bulk.check_book()?;
    puzzles.iter().try_for_each(Puzzle::check_playable)?;
    if puzzles.is_empty() {
        return Err(PrintError::NoPuzzles);
    }

    let draw: Draw = match medium {
        #[cfg(feature = "pdf")]
        Medium::Pdf => pdf::draw,
        #[cfg(not(feature = "pdf"))]
        Medium::Pdf => return Err(PrintError::NoPdf),
        Medium::Svg => |it, pages, fonts, on_page| Ok(svg::draw(it, pages, fonts, on_page)),
        Medium::Png => {
            |it, pages, fonts, on_page| png::draw(it, &pages[0], fonts).inspect(|_| on_page())
        }
        Medium::Html => {
            let bytes = web::page(puzzles, &options.presentation, options.countdown).into_bytes();
            return Ok(Printed { bytes, beside: Vec::new(), notes: Vec::new() });
        }
    };
    let (document, fonts) = compose(puzzles, options, fonts)?;
    let (mut done, total) = (0, document.pages.len());
    if medium == Medium::Png {
        limits::PAGES_AS_PICTURES.check(total)?;
    }
    let on_page = &mut || {
        done += 1;
        on_page(done, total);
    };
    let mut files = Vec::new();
    for (suffix, pages) in divide(&document, medium) {
        files.push((suffix, draw(&document, pages, &fonts, on_page)?));
    }
    let (_, bytes) = files.remove(0);
    let mut notes = document.notes;
    if medium != Medium::Png {
        notes.extend(fonts.added().filter_map(typeset::Font::licence_note));
    }
    Ok(Printed { bytes, beside: files, notes })
}

/// The pages of each file, and what its name adds to the first one's.
fn divide(document: &Document, medium: Medium) -> Vec<(String, &[Vec<Mark>])> {
    let pages_in_a_file = match medium {
        Medium::Pdf if document.is_transparent => document.pages.len(),
        Medium::Svg if document.is_transparent => 1,
        Medium::Png => 1,
        _ => return vec![(String::new(), &document.pages)],
    };
    let (puzzles, solutions) = document.pages.split_at(document.first_solution);
    let mut files = Vec::new();
    for (name, pages) in [("", puzzles), ("-solution", solutions)] {
        let suffix =
            |number| if number == 1 { name.to_owned() } else { format!("{name}-{number}") };
        files.extend((1..).map(suffix).zip(pages.chunks(pages_in_a_file)));
    }
    files
}

/// Lays the pages out. Only the layout knows just which letters get printed, so it is tried with
/// the fonts at hand, and done again if more had to be fetched.
fn compose(
    puzzles: &[Puzzle],
    options: &SheetOptions,
    sources: FontSources,
) -> Result<(Document, Fonts), PrintError> {
    let mut fonts = Fonts::new(sources.user, options.presentation.lower_case)?;
    loop {
        let typesetter = Typesetter::new(&fonts);
        let document = layout::document(puzzles, options, &typesetter);
        let missing = typesetter.into_missing();
        if missing.is_empty() {
            return Ok((document, fonts));
        }
        let language = language_of(&missing, puzzles);
        fonts.fetch(missing, |chars| (sources.system)(chars, &language))?;
    }
}

/// The language of the first puzzle with one of these letters in its grid, or else of the first.
fn language_of(letters: &[String], puzzles: &[Puzzle]) -> Language {
    let has_one = |puzzle: &&Puzzle| {
        let mut alphabet = puzzle.grid.alphabet().letters().iter();
        alphabet.any(|own| letters.binary_search_by(|it| it.as_str().cmp(own.as_str())).is_ok())
    };
    let puzzle = puzzles.iter().find(has_one).or(puzzles.first());
    puzzle.map(|puzzle| puzzle.language.clone()).unwrap_or_default()
}
