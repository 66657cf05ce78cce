//! What can be asked of a printout.

use super::{Paper, PrintError};

/// How the pages look, and what they hold.
#[derive(Clone, Debug, Default)]
pub struct SheetOptions {
    pub paper: Paper,
    /// How the solutions are shown, if they are printed at all.
    pub solution: Option<KeyStyle>,
    /// Whether there is a line for the pupil's name and the date.
    pub name_line: bool,
    /// Whether the list shows clues in place of the words that have one.
    pub clues: bool,
    pub large_print: bool,
    /// Whether the grid and the words are in lower case.
    pub lower_case: bool,
    /// Whether the list keeps its order instead of being sorted.
    pub own_order: bool,
}

/// How a solution shows where the words are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyStyle {
    /// The whole grid, with a rounded outline around each word.
    Outline,
    /// The letters of the words, without the filler.
    Letters,
}

/// The kind of file to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Pdf,
    Svg,
}

impl Medium {
    /// Refuses a kind of file that this build cannot make, before any work is spent on it.
    pub fn check_available(self) -> Result<(), PrintError> {
        if self == Self::Pdf && !cfg!(feature = "pdf") { Err(PrintError::NoPdf) } else { Ok(()) }
    }
}
