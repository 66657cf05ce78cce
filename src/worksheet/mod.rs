//! From lists of words to the files of a worksheet, for the command line and the form alike.
//!
//! - [`choices`]: the few things that the form asks
//! - [`draft`]: those and its words, as they are kept
//! - [`draft_file`]: keeping them, when the disk is full or another window keeps its own
//! - [`command`]: the command that does what the form does
//! - [`job`]: what puzzles to make
//! - [`batch`]: making them, on every core
//! - [`files`]: their pages, and the files that hold them
//! - [`order`]: all of that in one step

mod batch;
mod choices;
mod command;
mod draft;
mod draft_file;
mod files;
mod job;
mod order;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

pub use choices::Choices;
pub use draft::{Draft, DraftWord};
pub use draft_file::DraftFile;
pub use files::{Rendered, render};
pub use job::{Job, WordSource};
pub use order::{Order, OrderError, Saved};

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

/// Hears of each stage, on any thread, and may call the work off.
pub type Observer<'a> = &'a (dyn Fn(Stage) -> ControlFlow<()> + Sync);

#[cfg(test)]
pub const UNWATCHED: Observer = &|_| ControlFlow::Continue(());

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
