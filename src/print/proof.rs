//! Pages that have been laid out, to be counted and looked at one by one before any is saved.

use super::page::Printout;
use super::typeset::Fonts;
use super::{FontSources, PrintError, SheetOptions, check_book, compose};
use crate::notes::Note;
use crate::puzzle::Puzzle;

pub struct Proof {
    document: Printout,
    #[cfg_attr(not(any(target_family = "wasm", test)), expect(dead_code, reason = "see `draw`"))]
    fonts: Fonts,
}

impl Proof {
    pub fn new(
        puzzles: &[Puzzle],
        options: &SheetOptions,
        fonts: FontSources,
    ) -> Result<Self, PrintError> {
        check_book(puzzles)?;
        compose(puzzles, options, fonts).map(|(document, fonts)| Self { document, fonts })
    }

    pub fn pages(&self) -> usize {
        self.document.pages.len()
    }

    pub fn notes(&self) -> &[Note] {
        &self.document.notes
    }
}

/// Only a browser shows pages.
#[cfg(any(target_family = "wasm", test))]
impl Proof {
    pub fn first_solution(&self) -> usize {
        self.document.first_solution
    }

    /// The width and height of a page, in points.
    pub fn size(&self) -> [f32; 2] {
        [self.document.size.x, self.document.size.y]
    }

    /// One page as a file of its own.
    pub fn draw(&self, page: usize, medium: super::Medium) -> Result<Vec<u8>, PrintError> {
        let (document, mut out) = (&self.document, Vec::new());
        let pages = document.pages.get(page..=page).ok_or(PrintError::NoPuzzles)?;
        super::painter(medium)?(super::Drawing {
            document,
            part: &super::PageFile { suffix: String::new(), pages },
            typesetter: &super::Typesetter::new(&self.fonts),
            out: &mut out,
            on_page: &mut || Ok(()),
        })?;
        Ok(out)
    }
}
