//! Why a Cascade board could not be made, and what would work.

use super::request::LEAST_SIDE;
use crate::generator::nested;
use crate::generator::origin::quoted;
use crate::limits::{CASCADE_SIDE, CASCADE_WORDS};
use crate::notes::Remedy;
use crate::puzzle::Size;
use crate::words::Entry;

#[derive(Debug, thiserror::Error)]
pub enum CascadeFault {
    #[error("{flag} does not go with --cascade, where {reason}")]
    Unsuited { flag: &'static str, reason: &'static str },
    #[error(
        "{0} is no size for Cascade: a board has {LEAST_SIDE} to {most} rows and columns",
        most = CASCADE_SIDE.max
    )]
    BadSize(Size),
    #[error("a Cascade board has at most {} words", CASCADE_WORDS.max)]
    TooManyWords,
    #[error(
        "a word of Cascade has at most {most} letters; leave out or shorten {}",
        quoted(.0),
        most = CASCADE_SIDE.max
    )]
    LongWords(Vec<Entry>),
    #[error(
        "a word that can be read inside another, either way, would show on the wrong tiles; leave \
         out one word of each pair: {}",
        nested::named(.0)
    )]
    Nested(Vec<[Entry; 2]>),
    #[error("{} could not be stacked in {size}", quoted(.words))]
    NoRoom { words: Vec<Entry>, size: Size, works: Size },
    #[error(
        "no board was found that never gets stuck, and never shows a blocked word or a word on the \
         wrong tiles"
    )]
    NeverSound {
        /// Those to leave out, if that was seen to help.
        words: Vec<Entry>,
    },
}

impl CascadeFault {
    pub fn remedies(&self) -> Vec<Remedy> {
        match self {
            Self::BadSize(_) => vec![Remedy::TrySize(Size::square(10))],
            Self::TooManyWords => vec![Remedy::MoreWords(CASCADE_WORDS.max)],
            Self::NoRoom { works, .. } => vec![Remedy::SizeThatWorks(*works, None)],
            Self::NeverSound { words } if words.is_empty() => {
                vec![Remedy::Plain("use fewer words, or longer ones".into())]
            }
            Self::NeverSound { words } => {
                let all: Vec<_> = words.iter().map(|word| format!("\"{word}\"")).collect();
                vec![Remedy::Plain(format!("it works without {}", all.join(", ")))]
            }
            _ => Vec::new(),
        }
    }

    /// Whether the request made sense, and only could not be met.
    pub fn is_impossible(&self) -> bool {
        !matches!(self, Self::Unsuited { .. } | Self::BadSize(_) | Self::TooManyWords)
    }
}
