//! What the letters of a grid ask of its layout.

use unicode_width::UnicodeWidthStr;

use crate::print::Letters;
use crate::puzzle::Size;
use crate::tui::fit::cells;
use crate::tui::look::{Pixels, Theme, font};

#[derive(Clone, Copy, Debug)]
pub struct Lettering {
    pub(super) size: Size,
    /// Of the widest letter, in columns.
    pub(super) width: u16,
    /// Some terminals draw a cluster wider than we reckon, so it gets a column to spare if it can.
    pub(super) has_clusters: bool,
    /// Whether each can be drawn in blocks, and in pixels.
    pub(super) is_in_blocks: bool,
    is_in_fonts: bool,
    pub(super) is_framed: bool,
    pub(super) has_rulers: bool,
    /// Of the last row's number.
    pub(super) digits: u16,
}

thread_local! {
    static LETTERS: Letters = Letters::new();
}

impl Lettering {
    pub fn of<'a>(size: Size, letters: impl Iterator<Item = &'a str> + Clone) -> Self {
        let is_in_fonts = |letter: &str| letter.is_ascii() || LETTERS.with(|it| it.has(letter));
        Self {
            size,
            width: cells(letters.clone().map(str::width).max().unwrap_or(1)),
            has_clusters: letters.clone().any(|letter| letter.chars().nth(1).is_some()),
            is_in_blocks: letters.clone().all(|letter| font::letter(letter).is_some()),
            is_in_fonts: letters.into_iter().all(is_in_fonts),
            is_framed: false,
            has_rulers: false,
            digits: 0,
        }
        .with_size(size)
    }

    #[must_use]
    pub fn with_rulers(self, has_rulers: bool) -> Self {
        Self { has_rulers, ..self }
    }

    /// For letters that each have something round them: the bead of a trail, or a block.
    #[must_use]
    pub fn framed(self, is_framed: bool) -> Self {
        Self { is_framed, ..self }
    }

    #[must_use]
    pub fn with_size(self, size: Size) -> Self {
        Self { size, digits: cells(size.height.saturating_sub(1).to_string().len()), ..self }
    }

    /// A part of the grid, with the rulers of the whole.
    #[must_use]
    pub(super) fn showing(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// How these letters are drawn in pixels, if they are.
    pub fn pixels(self, theme: &Theme) -> Option<Pixels> {
        theme.pixels.filter(|_| self.is_in_fonts)
    }
}
