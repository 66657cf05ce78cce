//! From lists of words to the bytes of a worksheet, for any front end. `store::sheets` saves them.
//!
//! - [`choices`]: what a form asks, [`fields`]: how it asks, and [`remedies`]: how it advises
//! - [`draft`]: those and its words, as they are kept
//! - [`source`]: the file that the words came from, and [`table`]: the ways to read it
//! - [`command`]: the command that does what the form does
//! - [`job`]: what puzzles to make, and [`levels`]: their versions for a mixed class
//! - [`book`]: their seeds and sizes in a book, and [`overlap`]: what their lists have in common
//! - [`batch`]: making them, on every core
//! - [`mod@render`]: printed pages or a web page of them

mod batch;
mod book;
mod choices;
mod command;
mod draft;
mod fields;
mod job;
mod levels;
mod overlap;
mod remedies;
mod render;
mod source;
mod table;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

pub use choices::{ListUse, Listed, SheetChoices, SheetLevel};
pub use draft::{Draft, DraftWord, check_length};
pub use fields::{Control, FIELDS, Field, Offer};
pub use job::{Job, WordSource};
pub use levels::Levels;
pub use remedies::in_form;
pub use render::{SheetFormat, file_stem, render};
pub use source::ListFile;
pub use table::{ReadTable, TableField};

use crate::generator::{GenerateError, Progress};
use crate::limits::OverLimit;
use crate::notes::Note;
use crate::print::PrintError;

/// How the work is getting on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Packing(Progress),
    Making {
        done: usize,
        total: usize,
    },
    Drawing {
        done: usize,
        total: usize,
    },
    /// The last moment at which it can be called off.
    Saving,
}

/// Is told of each stage, on any thread, and may call the work off.
pub type OnStage<'a> = &'a (dyn Fn(Stage) -> ControlFlow<()> + Sync);

pub const UNWATCHED: OnStage = &|_| ControlFlow::Continue(());

#[derive(Debug, thiserror::Error)]
pub enum JobError {
    #[error(transparent)]
    Generate(#[from] GenerateError),
    /// One list of several is at fault.
    #[error("{name}: {error}")]
    InList { name: String, error: GenerateError },
    #[error("the book would be {0}; make it in parts")]
    TooLarge(#[from] OverLimit),
    #[error(transparent)]
    Print(#[from] PrintError),
}

impl JobError {
    pub fn note(&self) -> Note {
        match self {
            Self::Generate(error) => error.note(),
            Self::InList { name, error } => error.note().about(name),
            Self::TooLarge(_) => Note::new(self),
            Self::Print(error) => error.note(),
        }
    }

    pub fn is_cancelled(&self) -> bool {
        match self {
            Self::Generate(error) | Self::InList { error, .. } => error.is_cancelled(),
            Self::TooLarge(_) => false,
            Self::Print(error) => *error == PrintError::Cancelled,
        }
    }
}
