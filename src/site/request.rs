//! What the script asks, as JSON. `assets/site/types.js` has the same shapes.

use serde::{Deserialize, Serialize};

use crate::formats::TableChoice;
use crate::print::Proof;
use crate::worksheet::SheetChoices;

#[derive(Deserialize)]
pub struct Request {
    pub task: Task,
    pub view: View,
    /// The browser's, which decides the usual paper.
    pub locale: String,
    /// For a book's copyright page.
    pub year: Option<i16>,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    Start,
    /// Whether the words can be read.
    Check,
    Preview,
    #[serde(untagged)]
    Save(FileKind),
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FileKind {
    Pdf,
    /// The page in view.
    Picture,
    Web,
    /// Each page as a drawing, for the browser to print.
    Pages,
}

/// A page among those of the puzzles, or among those of their answers.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub answers: bool,
    pub index: usize,
}

/// What the user has typed and chosen. This is version 1 of what the browser keeps.
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Form {
    pub source: WordsFrom,
    pub text: String,
    pub text_table: TableChoice,
    pub file_name: String,
    pub file_table: TableChoice,
    /// One of the file's lists, and not all of them.
    pub list: Option<String>,
    /// Words of the file that have been unticked.
    pub left_out: Vec<String>,
    pub category: String,
    pub choices: SheetChoices,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WordsFrom {
    #[default]
    Text,
    File,
    Category,
}

/// All that a worksheet depends on.
#[derive(Clone, PartialEq)]
pub struct Inputs {
    pub form: Form,
    pub locale: String,
    pub year: Option<i16>,
    pub file: Vec<u8>,
    /// It is empty if the user has given none.
    pub font: Vec<u8>,
}

impl View {
    /// The nearest page that there is.
    pub fn within(self, proof: &Proof) -> Self {
        let answer_pages = proof.pages() - proof.first_solution();
        let answers = self.answers && answer_pages > 0;
        let pages = if answers { answer_pages } else { proof.first_solution() };
        Self { answers, index: self.index.min(pages.saturating_sub(1)) }
    }

    pub fn page(self, proof: &Proof) -> usize {
        self.index + if self.answers { proof.first_solution() } else { 0 }
    }
}
