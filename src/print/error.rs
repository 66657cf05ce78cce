//! Why puzzles could not be printed.

use std::io;

use crate::limits::OverLimit;
use crate::notes::{Note, Remedy};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PrintError {
    #[error(
        "this build has no PDF output; write an SVG file instead, or rebuild with the `pdf` feature"
    )]
    NoPdf,
    #[error("there are no puzzles to print")]
    NoPuzzles,
    #[error(
        "a Cascade board changes with each word that is found, which paper and the web page cannot \
         show; play it with `wordsearch play`, or write it as text, CSV, JSON or a code"
    )]
    Cascade,
    #[error("the printing was called off")]
    Cancelled,
    #[error("this is {0}")]
    TooLarge(#[from] OverLimit),
    #[error("the font is not a TrueType or OpenType font, or is damaged")]
    NotAFont,
    #[error("{}", self.note())]
    MissingLetter(String),
    #[error("the pages could not be written to a temporary file: {0}")]
    Write(io::ErrorKind),
    #[error("the picture could not be made: {0}")]
    Png(String),
    #[cfg(feature = "pdf")]
    #[error("{}", self.note())]
    CannotEmbed(String),
    #[cfg(feature = "pdf")]
    #[error("the PDF could not be made: {0}")]
    Pdf(String),
}

impl From<io::Error> for PrintError {
    fn from(error: io::Error) -> Self {
        Self::Write(error.kind())
    }
}

impl PrintError {
    pub fn note(&self) -> Note {
        match self {
            Self::MissingLetter(letter) => {
                let numbers = code_points(letter);
                Note::new(format!("no font at hand has the letter {letter} ({numbers})"))
                    .with(Remedy::Plain("leave it out".into()))
                    .with(Remedy::FontWithLetter)
            }
            #[cfg(feature = "pdf")]
            Self::CannotEmbed(font) => {
                Note::new(format!("the font {font} cannot be put in a PDF and may be damaged"))
                    .with(Remedy::OtherFont)
            }
            _ => Note::new(self),
        }
    }
}

/// The terminal is likely to lack the letter too, so its numbers are given as well.
fn code_points(letter: &str) -> String {
    let numbers: Vec<_> = letter.chars().map(|c| format!("U+{:04X}", u32::from(c))).collect();
    numbers.join(" ")
}
