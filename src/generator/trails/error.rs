//! Why a Trails board could not be made, and what would work.

use super::hand::LEAST_DRAWN_LETTERS;
use super::sizes::LEAST_SIDE;
use crate::generator::origin::quoted;
use crate::limits::TRAILS_CELLS;
use crate::notes::Remedy;
use crate::puzzle::{Size, Trail};
use crate::words::Entry;

#[derive(Debug, thiserror::Error)]
pub enum TrailsFault {
    #[error("{flag} does not go with --trails, where {reason}")]
    Unsuited { flag: &'static str, reason: &'static str },
    #[error(
        "{0} is no size for Trails: a board has {LEAST_SIDE} or more rows and columns, and at \
         most {most} cells",
        most = TRAILS_CELLS.max
    )]
    BadSize(Size),
    #[error(
        "a word of Trails has {least} letters or more; leave out or lengthen {}",
        quoted(.0),
        least = Trail::LEAST_LETTERS
    )]
    ShortWords(Vec<Entry>),
    #[error(
        "the list is too long for one Trails board, and has no word of {LEAST_DRAWN_LETTERS} \
         letters or more to draw for one; use fewer words"
    )]
    NoneToDraw,
    #[error(
        "no word is long enough to cross a Trails board of {letters} letters; add one of {needs} \
         letters, or use fewer words"
    )]
    Uncrossed { letters: usize, needs: usize },
    #[error(
        "no choice from {} has just the {} letters of {size} and a word long enough to cross it",
        quoted(.words), .size.area()
    )]
    NoHand { words: Vec<Entry>, size: Size, remedy: Option<Remedy> },
    #[error("no board was found on which each word has just one trail and no blocked word has any")]
    NeverSound { words: Vec<Entry>, language_helps: bool },
}

impl TrailsFault {
    pub fn remedies(&self) -> Vec<Remedy> {
        let more = format!("use more words of {LEAST_DRAWN_LETTERS} to 12 letters");
        match self {
            Self::BadSize(_) => vec![Remedy::TrySize(Size::new(6, 8))],
            Self::NoHand { remedy, .. } => vec![remedy.clone().unwrap_or(Remedy::Plain(more))],
            Self::NeverSound { words, language_helps } => {
                let change = format!("replace {}, or try another seed", quoted(words));
                let language = language_helps.then_some(Remedy::OneLanguage);
                [Remedy::Plain(change)].into_iter().chain(language).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether the request made sense, and only could not be met.
    pub fn is_impossible(&self) -> bool {
        !matches!(self, Self::Unsuited { .. } | Self::BadSize(_))
    }
}
