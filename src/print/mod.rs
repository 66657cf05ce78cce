//! Worksheets and puzzle books: one page layout, drawn to PDF and to SVG.
//!
//! - [`options`], [`paper`]: what can be asked for
//! - [`bulk`]: how much a book may hold
//! - [`typeset`]: text as glyphs, in fonts that have them
//! - [`layout`]: where everything goes
//! - [`page`]: the result of that, as plain marks
//! - `pdf`, [`svg`]: drawing the marks, and nothing else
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
mod svg;
#[cfg(test)]
mod tests;
mod typeset;

pub use bulk::Bulk;
pub use error::PrintError;
pub use options::{KeyStyle, Medium, SheetOptions};
pub use paper::Paper;
pub use typeset::FontSources;

use crate::puzzle::Puzzle;
use crate::web;
use crate::words::{Language, text};
use page::Document;
use typeset::{Fonts, Typesetter};

/// A finished PDF or SVG file.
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

    let (bytes, notes) = match medium {
        #[cfg(feature = "pdf")]
        Medium::Pdf => {
            let (mut document, fonts) = compose(puzzles, options, fonts)?;
            let pages = document.pages.len();
            document.notes.extend(fonts.added().filter_map(typeset::Font::licence_note));
            (pdf::draw(&document, fonts, &mut |done| on_page(done, pages))?, document.notes)
        }
        #[cfg(not(feature = "pdf"))]
        Medium::Pdf => return Err(PrintError::NoPdf),
        Medium::Svg => {
            let (mut document, fonts) = compose(puzzles, options, fonts)?;
            let pages = document.pages.len();
            document.notes.extend(fonts_to_install(&fonts));
            let svg = svg::draw(&document, &fonts, &mut |done| on_page(done, pages));
            (svg.into_bytes(), document.notes)
        }
        Medium::Html => {
            (web::page(puzzles, &options.presentation, options.countdown).into_bytes(), Vec::new())
        }
    };
    Ok(Printed { bytes, beside: Vec::new(), notes })
}

/// Lays the pages out. Only the layout knows just which letters get printed, so it is tried with
/// the fonts at hand, and done again if more had to be fetched.
fn compose(
    puzzles: &[Puzzle],
    options: &SheetOptions,
    sources: FontSources,
) -> Result<(Document, Fonts), PrintError> {
    let mut fonts = Fonts::new(sources.user)?;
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

fn fonts_to_install(fonts: &Fonts) -> Option<String> {
    let added: Vec<&str> = fonts.added().map(|font| font.family.as_str()).collect();
    (!added.is_empty()).then(|| {
        let families = text::some_of(added);
        format!("an SVG holds no fonts, so the computer that shows it needs {families}")
    })
}
