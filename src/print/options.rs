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
    pub form: Form,
    /// Without a number, there are up to four.
    pub solutions_per_page: Option<usize>,
}

/// What the pages are for.
#[derive(Clone, Debug, Default)]
pub enum Form {
    /// To be handed out.
    #[default]
    Sheets,
    /// To be bound by a print-on-demand service.
    Book(Book),
    /// To be placed in another document.
    GridOnly,
}

/// What a title page says. Either may be empty.
#[derive(Clone, Debug, Default)]
pub struct Book {
    pub title: String,
    pub author: String,
}

impl SheetOptions {
    pub(super) fn is_book(&self) -> bool {
        matches!(self.form, Form::Book(_))
    }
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
    Png,
    Html,
}

impl Medium {
    /// The kind that a file's extension asks for.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "pdf" => Some(Self::Pdf),
            "png" => Some(Self::Png),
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
