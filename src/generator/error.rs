//! Why a puzzle could not be made, and what would work.

use std::fmt;

use super::trails::TrailsFault;
use crate::limits::{OverLimit, Thousands};
use crate::puzzle::Size;
use crate::words::{Category, EntryError, UnknownCategory};

/// A puzzle could not be made. The message says why, and what would work.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct GenerateError(#[from] pub(super) Fault);

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("there are no words to place")]
    NoWords,
    #[error(transparent)]
    UnknownCategory(#[from] UnknownCategory),
    #[error("the puzzle is {0}")]
    TooLarge(#[from] OverLimit),
    #[error("{asked} is too small: a puzzle {kind} is at least {least}; try --size {}", .least.width)]
    TooSmall { asked: Size, least: Size, kind: &'static str },
    #[error(
        "a puzzle from a category has at least {0} words; try --count {0}",
        Category::MIN_WORDS
    )]
    CountTooLow,
    #[error("--count asks for {asked} words, but the list can give only {has}; try --count {has}")]
    CountTooHigh { asked: usize, has: usize },
    #[error(
        "fewer than {} of the category's words are left once those in the message, the secret and the block list are out",
        Category::MIN_WORDS
    )]
    CategoryUsedUp,
    #[error("no direction is left: the mix gives no share to any that is allowed")]
    NoDirections,
    #[error("the message has no letters")]
    EmptyMessage,
    #[error("{0}; shorten it")]
    LongClue(EntryError),
    #[error("the secret word {0}")]
    BadSecret(EntryError),
    #[error("one of \"{0}\" and the secret word can be read in the other; choose another secret")]
    SecretHoldsWord(String),
    #[error("{obstacle} in {size}; {}", advice(*.works, *.could_cross))]
    NoRoom { size: Size, obstacle: Obstacle, works: Option<Works>, could_cross: bool },
    #[error("{0} cannot be kept from appearing twice; change the words, or pass --allow-repeats")]
    Repeats(String),
    #[error("no grid of these letters is free of blocked words; change the words or the message")]
    NeverClean,
    #[error(transparent)]
    Trails(#[from] TrailsFault),
    #[error("cancelled")]
    Cancelled,
}

/// What keeps the words out of a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {
    #[error("\"{word}\" has {letters} letters and does not fit")]
    LongWord { word: String, letters: usize },
    #[error("the puzzle needs {needed} cells or more, and there are only {cells}")]
    TooFewCells { needed: usize, cells: usize },
    #[error("the search found no way to fit all the words")]
    Crowded,
}

/// A size that was seen to work.
#[derive(Clone, Copy, Debug)]
pub struct Works {
    pub size: Size,
    /// How many puzzles it was tried on, if the run was too long to try them all.
    pub for_first: Option<usize>,
}

impl fmt::Display for Works {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.size {
            Size { width, height } if width == height => write!(f, "--size {width} works")?,
            Size { width, height } => write!(f, "--size {width}x{height} works")?,
        }
        match self.for_first {
            Some(count) => write!(f, " for at least the first {} puzzles", Thousands(count)),
            None => Ok(()),
        }
    }
}

fn advice(works: Option<Works>, could_cross: bool) -> String {
    let first = match works {
        Some(works) => works.to_string(),
        None => "no grid within the limit holds them, so use fewer words".to_owned(),
    };
    if could_cross { first + ", or --difficulty normal lets words cross" } else { first }
}

impl GenerateError {
    /// For a front end that has words of its own.
    pub(crate) fn fault(&self) -> &Fault {
        &self.0
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        matches!(self.0, Fault::Cancelled)
    }

    pub(crate) fn cancelled() -> Self {
        Self(Fault::Cancelled)
    }

    pub(crate) fn no_words() -> Self {
        Self(Fault::NoWords)
    }

    /// Whether the request made sense, and only could not be met.
    pub(crate) fn is_impossible(&self) -> bool {
        use Fault::*;
        match &self.0 {
            Trails(fault) => fault.is_impossible(),
            CountTooHigh { .. } | NoRoom { .. } | Repeats(_) | NeverClean | Cancelled => true,
            _ => false,
        }
    }
}
