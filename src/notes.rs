//! What the user is told, and what they can do about it.
//!
//! The core never names a flag. It gives a [`Remedy`], which `Display` words for the command line
//! and the library. The forms have words of their own, in `worksheet/remedies.rs`.

use std::fmt::{self, Display};

use crate::limits::Thousands;
use crate::puzzle::Size;

/// A remark or an error. It is shown as `text; one remedy, or another`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub text: String,
    pub remedies: Vec<Remedy>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Remedy {
    /// Advice that can be followed anywhere.
    #[error("{0}")]
    Plain(String),
    #[error("if letters are wrong, give --language, or save the file as UTF-8")]
    Language,
    #[error("give --language, so that fewer words are blocked")]
    OneLanguage,
    #[error("--list NAME picks one, and generate --each-list makes a puzzle of each")]
    OneList,
    #[error("--column reads one, and --header takes the first row for their names")]
    OneColumn,
    #[error("if both are words, give --column all")]
    AllColumns,
    #[error("--column and --clue-column choose others")]
    OtherColumns,
    #[error("if that is a heading, give --header; --column and --clue-column choose other columns")]
    HeaderOrOtherColumns,
    #[error("if it is an entry, give --no-header")]
    NoHeader,
    #[error("if it is a title, give --title-line")]
    Title,
    #[error("if it is a word, give --no-title-line")]
    NoTitle,
    #[error("if they are separate words, give --separator space")]
    SplitAtSpaces,
    #[error("to make a puzzle from a word list, use --words with play or generate")]
    AsWordList,
    #[error("try --count {0}")]
    MoreWords(usize),
    #[error("try --count {has}")]
    FewerWords { asked: usize, has: usize },
    #[error("try --size {}", size_value(*.0))]
    TrySize(Size),
    /// With how many puzzles it was tried on, if there were too many to try them all.
    #[error("--size {} works{}", size_value(*.0), for_first(*.1))]
    SizeThatWorks(Size, Option<usize>),
    #[error("leave out --size, and the board takes them all")]
    BoardForAll,
    #[error("give --size {}x{} to draw from the list", .0.width, .0.height)]
    BoardForSome(Size),
    #[error("--difficulty normal lets words cross")]
    Crossings,
    #[error("pass --allow-repeats")]
    Repeats,
    #[error("--shared-words names them all")]
    AllSharedWords,
    /// The side of a grid, and a paper, either of which would put a sheet on one page.
    #[error("{} fits one page", one_page(*.0, *.1))]
    OnePage(Option<usize>, Option<&'static str>),
    #[error("--paper {0} would do, or a smaller grid")]
    LargerPaper(&'static str),
    #[error("name a font with --font FILE")]
    FontWithLetter,
    #[error("name another with --font FILE")]
    OtherFont,
}

impl Remedy {
    /// In words that need neither a flag nor a field, if it can be followed without them.
    pub fn anywhere(&self) -> Option<String> {
        use Remedy::*;
        Some(match self {
            Plain(advice) => advice.clone(),
            Language => "if letters are wrong, save the file as UTF-8".into(),
            OneList | OneColumn => "to use only one, type or paste it by itself".into(),
            AllColumns | SplitAtSpaces => "if they are separate words, list them one a line".into(),
            NoHeader | NoTitle => "if it is a word, move it down the list".into(),
            Title => "if it is a title, put \"Title:\" before it".into(),
            OtherColumns | HeaderOrOtherColumns | AllSharedWords => return None,
            AsWordList => "open it as a word list".into(),
            FewerWords { asked, .. } => format!("choose one with {asked} words or more"),
            SizeThatWorks(..) => "use fewer or shorter words".into(),
            Crossings => "the normal level lets words cross".into(),
            MoreWords(_) | TrySize(_) | BoardForAll | BoardForSome(_) | Repeats => return None,
            OneLanguage | OnePage(..) | LargerPaper(_) | FontWithLetter | OtherFont => return None,
        })
    }
}

fn size_value(Size { width, height }: Size) -> String {
    if width == height { width.to_string() } else { format!("{width}x{height}") }
}

fn for_first(count: Option<usize>) -> String {
    count.map(|it| format!(" for at least the first {} puzzles", Thousands(it))).unwrap_or_default()
}

fn one_page(side: Option<usize>, paper: Option<&str>) -> String {
    match (side, paper) {
        (Some(side), Some(paper)) => format!("--size {side} or --paper {paper}"),
        (Some(side), None) => format!("--size {side}"),
        (None, Some(paper)) => format!("--paper {paper}"),
        (None, None) => "only a shorter list".to_owned(),
    }
}

impl Note {
    pub fn new(text: impl Display) -> Self {
        Self { text: text.to_string(), remedies: Vec::new() }
    }

    pub fn with(mut self, remedy: Remedy) -> Self {
        self.remedies.push(remedy);
        self
    }

    /// Puts the name of a file or a list before it.
    pub fn about(self, name: impl Display) -> Self {
        Self { text: format!("{name}: {}", self.text), ..self }
    }

    /// The whole of it, without the remedies that `word` has no words for.
    pub fn worded(&self, word: impl Fn(&Remedy) -> Option<String>) -> String {
        let remedies: Vec<String> = self.remedies.iter().filter_map(word).collect();
        let joint = if remedies.is_empty() { "" } else { "; " };
        format!("{}{joint}{}", self.text, remedies.join(", or "))
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let [Remedy::FewerWords { asked, .. }] = self.remedies[..] {
            write!(f, "--count asks for {asked} words, but ")?;
        }
        f.write_str(&self.worded(|remedy| Some(remedy.to_string())))
    }
}

#[cfg(test)]
pub fn concat(notes: &[Note]) -> String {
    notes.iter().map(Note::to_string).collect()
}

#[cfg(test)]
impl PartialEq<&str> for Note {
    fn eq(&self, text: &&str) -> bool {
        self.to_string().as_str() == *text
    }
}

/// What was read or made, with what the user should know about it.
#[derive(Debug)]
pub struct Noted<T> {
    pub value: T,
    pub notes: Vec<Note>,
}

impl<T> Noted<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Noted<U> {
        Noted { value: change(self.value), notes: self.notes }
    }
}
