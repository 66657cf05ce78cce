//! What can be asked of a printout.

use std::path::Path;
use std::time::Duration;

use super::{Paper, PrintError};
use crate::content::Presentation;

/// How the pages look, and what they hold.
#[derive(Clone, Debug, Default)]
pub struct SheetOptions {
    pub paper: Paper,
    /// How the solutions are shown, if they are printed at all.
    pub solution: Option<KeyStyle>,
    /// Whether there is a line for the pupil's name and the date.
    pub name_line: bool,
    pub large_print: bool,
    /// The time that a web page allows. Without it, the clock counts up.
    pub countdown: Option<Duration>,
    pub presentation: Presentation,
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
    Html,
}

impl Medium {
    /// The kind that a file's extension asks for.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "pdf" => Some(Self::Pdf),
            "svg" => Some(Self::Svg),
            "html" | "htm" => Some(Self::Html),
            _ => None,
        }
    }

    /// Refuses a kind of file that this build cannot make, before any work is spent on it.
    pub fn check_available(self) -> Result<(), PrintError> {
        if self == Self::Pdf && !cfg!(feature = "pdf") { Err(PrintError::NoPdf) } else { Ok(()) }
    }
}
