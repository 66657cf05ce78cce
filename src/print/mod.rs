//! Worksheets and puzzle books: one page layout, drawn to PDF, SVG and PNG.
//!
//! - [`options`], [`paper`]: what can be asked for
//! - [`bulk`]: how much a book may hold
//! - [`typeset`]: text as glyphs, in fonts that have them
//! - [`layout`]: where everything goes
//! - [`page`]: the result of that, as plain marks
//! - [`proof`]: pages to count and to look at
//! - [`outlines`]: glyphs as paths, and [`letters`] for the game
//! - `pdf`, [`svg`], [`png`]: drawing the marks, and nothing else
//!
//! This file holds [`print()`], which takes puzzles through those steps.

mod bulk;
mod error;
mod layout;
mod letters;
mod options;
mod outlines;
mod page;
mod paper;
#[cfg(feature = "pdf")]
mod pdf;
mod png;
mod proof;
mod svg;
#[cfg(test)]
mod tests;
mod typeset;

use std::io::{Seek, Write};
use std::ops::{ControlFlow, Range};

pub use bulk::Bulk;
pub use error::PrintError;
pub use letters::Letters;
pub use options::{Book, Medium, Purpose, SheetOptions};
pub use paper::Paper;
pub use proof::Proof;
pub use typeset::FontSources;

use crate::limits;
use crate::notes::Note;
use crate::puzzle::Puzzle;
use crate::words::Language;
use page::{PageFile, Printout};
use typeset::{Fonts, Typesetter};

/// What it takes to draw one file.
struct Drawing<'a> {
    document: &'a Printout,
    part: &'a PageFile<'a>,
    typesetter: &'a Typesetter<'a>,
    out: &'a mut dyn Write,
    /// Is told that a page has been drawn, and fails if no more are wanted.
    on_page: &'a mut dyn FnMut() -> Result<(), PrintError>,
}

type Painter = fn(Drawing) -> Result<(), PrintError>;

/// What has been printed.
#[derive(Debug)]
pub struct Printed {
    /// Where in the output the file is. Only pictures have any others.
    pub first: Range<u64>,
    /// Further files, each with what its name adds to the first one's.
    pub beside: Vec<(String, Range<u64>)>,
    /// What the user should know before handing the pages out.
    pub notes: Vec<Note>,
}

/// Prints one puzzle as a worksheet, or several as a book. The puzzles must be solved.
///
/// The files go to `out` one after another, as they may be too large to hold.
/// `on_page` is told how many pages have been drawn, and how many there are. It may call the
/// printing off.
pub fn print(
    puzzles: &[Puzzle],
    options: &SheetOptions,
    fonts: FontSources,
    medium: Medium,
    out: &mut (impl Write + Seek),
    on_page: &mut dyn FnMut(usize, usize) -> ControlFlow<()>,
) -> Result<Printed, PrintError> {
    check_book(puzzles)?;
    let draw = painter(medium)?;
    let (document, fonts) = compose(puzzles, options, fonts)?;
    let (mut done, total) = (0, document.pages.len());
    if medium == Medium::Png {
        limits::PAGES_AS_PICTURES.check(total)?;
    }
    let on_page = &mut || {
        done += 1;
        on_page(done, total).continue_value().ok_or(PrintError::Cancelled)
    };
    let (typesetter, mut files) = (Typesetter::new(&fonts), Vec::new());
    for part in divide(&document, medium) {
        let start = out.stream_position()?;
        draw(Drawing { document: &document, part: &part, typesetter: &typesetter, out, on_page })?;
        files.push((part.suffix, start..out.stream_position()?));
    }
    let (_, first) = files.remove(0);
    let mut notes = document.notes;
    if medium != Medium::Png {
        notes.extend(fonts.added().filter_map(typeset::Font::licence_note));
    }
    Ok(Printed { first, beside: files, notes })
}

fn painter(medium: Medium) -> Result<Painter, PrintError> {
    match medium {
        #[cfg(feature = "pdf")]
        Medium::Pdf => Ok(pdf::draw),
        #[cfg(not(feature = "pdf"))]
        Medium::Pdf => Err(PrintError::NoPdf),
        Medium::Svg => Ok(svg::draw),
        Medium::Png => Ok(png::draw),
    }
}

/// Refuses puzzles that are too many or too large for one file, or none at all, or any whose
/// letters fall.
pub fn check_book(puzzles: &[Puzzle]) -> Result<(), PrintError> {
    if puzzles.iter().any(Puzzle::is_cascade) {
        return Err(PrintError::Cascade);
    }
    let mut bulk = Bulk::default();
    puzzles.iter().for_each(|puzzle| bulk.add(puzzle));
    bulk.check_book()?;
    puzzles.iter().try_for_each(Puzzle::check_playable)?;
    if puzzles.is_empty() { Err(PrintError::NoPuzzles) } else { Ok(()) }
}

/// Whether these are the bytes of a file that was once [`Printed::beside`] another.
pub fn was_made_beside(file: &[u8]) -> bool {
    file.windows(PageFile::MADE_BESIDE.len()).any(|text| text == PageFile::MADE_BESIDE.as_bytes())
}

/// Shares the pages out among files. There is at least one.
fn divide(document: &Printout, medium: Medium) -> Vec<PageFile<'_>> {
    let pages_in_a_file = match medium {
        Medium::Pdf if document.is_transparent => document.pages.len(),
        Medium::Svg if document.is_transparent => 1,
        Medium::Png => 1,
        _ => return vec![PageFile { suffix: String::new(), pages: &document.pages }],
    };
    let (puzzles, solutions) = document.pages.split_at(document.first_solution);
    let mut parts = Vec::new();
    for (name, pages) in [("", puzzles), ("-solution", solutions)] {
        for (number, pages) in (1..).zip(pages.chunks(pages_in_a_file)) {
            let suffix = if number == 1 { name.to_owned() } else { format!("{name}-{number}") };
            parts.push(PageFile { suffix, pages });
        }
    }
    parts
}

/// Lays the pages out. Only the layout knows just which letters get printed, so it is tried with
/// the fonts at hand, and done again if more had to be fetched.
fn compose(
    puzzles: &[Puzzle],
    options: &SheetOptions,
    sources: FontSources,
) -> Result<(Printout, Fonts), PrintError> {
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
