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

/// What the first two pages say. Any of it may be empty.
#[derive(Clone, Debug, Default)]
pub struct Book {
    pub title: String,
    pub subtitle: String,
    pub author: String,
    /// That of the copyright.
    pub year: Option<i16>,
    /// Stands in for the usual copyright page. Each line is a paragraph.
    pub copyright: Option<String>,
}

impl SheetOptions {
    pub(super) fn has_solutions(&self) -> bool {
        self.solution != Solution::None
    }

    pub fn is_book(&self) -> bool {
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
