//! Why a puzzle could not be made, and what would work.

use super::cascade::CascadeFault;
use super::lexicon::Lexicon;
use super::trails::TrailsFault;
use crate::limits::OverLimit;
use crate::notes::{Note, Remedy};
use crate::puzzle::Size;
use crate::words::{BlockedWord, Category, EntryError, Letter, Severity, UnknownCategory};

/// A puzzle could not be made. The message says why, and what would work.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.note())]
pub struct GenerateError(pub(super) Cause);

impl From<Cause> for GenerateError {
    fn from(fault: Cause) -> Self {
        Self(fault)
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error("there are no words to place")]
    NoWords,
    #[error(transparent)]
    UnknownCategory(#[from] UnknownCategory),
    #[error("the puzzle is {0}")]
    TooLarge(#[from] OverLimit),
    #[error("{asked} is too small: a puzzle {kind} is at least {least}")]
    TooSmall { asked: Size, least: Size, kind: &'static str },
    #[error("a puzzle from a category has at least {} words", Category::MIN_WORDS)]
    CountTooLow,
    #[error("the list can give only {has}")]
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
    #[error("{obstacle} in {size}")]
    NoRoom { size: Size, obstacle: Obstacle, works: Option<Works>, could_cross: bool },
    #[error("{0} cannot be kept from appearing twice")]
    Repeats(String),
    #[error(transparent)]
    NeverClean(Unclean),
    #[error(transparent)]
    Trails(#[from] TrailsFault),
    #[error(transparent)]
    Cascade(#[from] CascadeFault),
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

/// The blocked word that most often spoiled a grid that was otherwise finished.
#[derive(Debug, thiserror::Error)]
#[error("every grid tried spelled a blocked word{}", such_as(.word))]
pub struct Unclean {
    word: Option<BlockedWord>,
    has_message: bool,
}

impl Unclean {
    /// `read` has the word's letters, from one end or the other.
    pub fn new(read: &[Letter], lexicon: &Lexicon) -> Self {
        let read: Vec<Letter> = read.iter().map(Letter::unaccented).collect();
        let mut words = lexicon.block_list.words(&read, Severity::Crude).into_iter();
        let word = words.find(|it| it.letters == read || it.letters.iter().rev().eq(&read));
        Self { word, has_message: !lexicon.message.is_empty() }
    }

    fn remedies(&self) -> Vec<Remedy> {
        let change = if self.has_message {
            "shorten or reword the message, or add words to break it up"
        } else {
            "change the words, or block fewer"
        };
        let is_foreign = self.word.as_ref().is_some_and(|word| word.foreign.is_some());
        let language = is_foreign.then_some(Remedy::OneLanguage);
        [Remedy::Plain(change.into())].into_iter().chain(language).collect()
    }
}

fn such_as(word: &Option<BlockedWord>) -> String {
    word.as_ref().map(|word| format!(", such as {word}")).unwrap_or_default()
}

/// A size that was seen to work.
#[derive(Clone, Copy, Debug)]
pub struct Works {
    pub size: Size,
    /// How many puzzles it was tried on, if the run was too long to try them all.
    pub for_first: Option<usize>,
}

impl GenerateError {
    pub(crate) fn note(&self) -> Note {
        let remedies = match self.0 {
            Cause::TooSmall { least, .. } => vec![Remedy::TrySize(Size::square(least.width))],
            Cause::CountTooLow => vec![Remedy::MoreWords(Category::MIN_WORDS)],
            Cause::CountTooHigh { asked, has } => vec![Remedy::FewerWords { asked, has }],
            Cause::NoRoom { works, could_cross, .. } => {
                let fewer = "no grid within the limit holds them, so use fewer words";
                let size = works.map(|works| Remedy::SizeThatWorks(works.size, works.for_first));
                let first = size.unwrap_or_else(|| Remedy::Plain(fewer.into()));
                [first].into_iter().chain(could_cross.then_some(Remedy::Crossings)).collect()
            }
            Cause::Repeats(_) => vec![Remedy::Plain("change the words".into()), Remedy::Repeats],
            Cause::NeverClean(ref unclean) => unclean.remedies(),
            Cause::Trails(ref fault) => fault.remedies(),
            Cause::Cascade(ref fault) => fault.remedies(),
            _ => Vec::new(),
        };
        Note { remedies, ..Note::new(&self.0) }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        matches!(self.0, Cause::Cancelled)
    }

    pub(crate) fn cancelled() -> Self {
        Self(Cause::Cancelled)
    }

    pub(crate) fn no_words() -> Self {
        Self(Cause::NoWords)
    }

    /// Whether the request made sense, and only could not be met.
    pub(crate) fn is_impossible(&self) -> bool {
        use Cause::*;
        match &self.0 {
            Trails(fault) => fault.is_impossible(),
            Cascade(fault) => fault.is_impossible(),
            CountTooHigh { .. } | NoRoom { .. } | Repeats(_) | NeverClean(_) | Cancelled => true,
            _ => false,
        }
    }
}
