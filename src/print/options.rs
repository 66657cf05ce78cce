//! What can be asked of a printout.

use super::Paper;
use crate::content::Presentation;
use crate::formats::Solution;

/// How the pages look, and what they hold.
#[derive(Clone, Debug, Default)]
pub struct SheetOptions {
    pub paper: Paper,
    pub solution: Solution,
    /// Whether there is a line for the pupil's name and the date.
    pub name_line: bool,
    pub large_print: bool,
    pub presentation: Presentation,
    pub purpose: Purpose,
    /// Without a number, there are up to four.
    pub solutions_per_page: Option<usize>,
}

/// What the pages are for.
#[derive(Clone, Debug, Default)]
pub enum Purpose {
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
    pub(super) fn has_solutions(&self) -> bool {
        self.solution != Solution::None
    }

    pub(super) fn is_book(&self) -> bool {
        matches!(self.purpose, Purpose::Book(_))
    }
}

/// What the pages are drawn to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Pdf,
    Svg,
    Png,
}
