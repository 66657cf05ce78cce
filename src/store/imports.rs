//! The user's own puzzles, word lists and other texts, from their files.

use std::path::Path;

use super::files::{self, FileError, InputFile};
use crate::formats::{self, CodeError, ReadError, ReadOptions, UnknownList, WordList};
use crate::game::{Plan, Terms};
use crate::limits::OverLimit;
use crate::notes::{Note, Noted, Remedy};
use crate::print::Bulk;
use crate::puzzle::{Layout, Puzzle, Unplayable};
use crate::words::{Language, text};

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    UnknownList(#[from] UnknownList),
    #[error("the folder {0} has no word lists")]
    NoLists(String),
    #[error("with {0}, the lists are {1}")]
    TooManyWords(String, OverLimit),
    #[error("{0} is {1}")]
    TooLarge(String, OverLimit),
    #[error("{0} is {1}")]
    Unplayable(String, Unplayable),
    #[error("{0} has a grid but no words; give a word list as a second file")]
    NoWords(String),
    #[error("none of the words is in the grid of {0}")]
    AllAbsent(String),
    #[error("standard input can be read only once, so only one file can be -")]
    StandardInputTwice,
}

impl ImportError {
    pub fn note(&self) -> Note {
        if let Self::Read(error) = self { error.note.clone() } else { Note::new(self) }
    }
}

pub fn text(path: &Path, language: &Language) -> Result<String, ImportError> {
    Ok(formats::decode(InputFile::read(path)?.source(), language)?)
}

pub fn list(path: &Path, options: &ReadOptions) -> Result<Noted<WordList>, ImportError> {
    Ok(formats::read_list(InputFile::read(path)?.source(), options)?)
}

/// A puzzle from one file, or from a grid file and a word file. It is not solved yet.
pub fn puzzle(
    path: &Path,
    words: Option<&Path>,
    options: &ReadOptions,
) -> Result<Noted<Puzzle>, ImportError> {
    if files::is_standard_stream(path) && words.is_some_and(files::is_standard_stream) {
        return Err(ImportError::StandardInputTwice);
    }
    let (grid, words) = (InputFile::read(path)?, words.map(InputFile::read).transpose()?);
    Ok(formats::read_puzzle(grid.source(), words.as_ref().map(InputFile::source), options)?)
}

/// The same, ready to play or print.
pub fn playable(
    path: &Path,
    words: Option<&Path>,
    options: &ReadOptions,
) -> Result<Noted<Puzzle>, ImportError> {
    settle(puzzle(path, words, options)?, &files::name(path))
}

/// Every puzzle of a file, ready to print.
pub fn all_puzzles(
    path: &Path,
    layout: Option<Layout>,
    options: &ReadOptions,
) -> Result<Noted<Vec<Puzzle>>, ImportError> {
    let file = InputFile::read(path)?;
    let (mut all, mut bulk) = (Noted { value: Vec::new(), notes: Vec::new() }, Bulk::default());
    formats::read_each_puzzle(
        file.source(),
        options,
        |mut loaded, name| -> Result<(), ImportError> {
            loaded.value.layout = layout.unwrap_or(loaded.value.layout);
            bulk.add(&loaded.value);
            bulk.check_book().map_err(|over| ImportError::TooLarge(file.name.clone(), over))?;
            let Noted { value, notes } = settle(loaded, name)?;
            all.value.push(value);
            all.notes.extend(notes);
            Ok(())
        },
    )?;
    Ok(all)
}

/// What a file turned out to hold.
#[derive(Debug)]
pub enum Opened {
    Puzzle(Box<Puzzle>),
    Words(WordList),
}

/// Something to play from a file that the player has not said the kind of.
pub fn open(path: &Path, words: Option<&Path>) -> Result<Noted<Opened>, ImportError> {
    let options = ReadOptions::default();
    match playable(path, words, &options) {
        Err(ImportError::Read(error)) if error.note.remedies == [Remedy::AsWordList] => {
            Ok(list(path, &options)?.map(Opened::Words))
        }
        puzzle => Ok(puzzle?.map(|puzzle| Opened::Puzzle(puzzle.into()))),
    }
}

/// The game of a share code, or the race of a challenge code.
pub fn code(code: &str, terms: Terms) -> Result<Noted<Plan>, ImportError> {
    let timeline = formats::timeline_in(code)?;
    let puzzle = Noted { value: formats::from_code(code)?, notes: Vec::new() };
    let Noted { value: puzzle, mut notes } = settle(puzzle, "the share code")?;
    let Some(timeline) = timeline else {
        return Ok(Noted { value: Plan::for_puzzle(puzzle, terms), notes });
    };
    if terms != Terms::default() {
        notes.push(Note::new("a challenge is played with its sender's mode, twists and clock"));
    }
    Ok(Noted { value: Plan::for_challenge(puzzle, &timeline)?, notes })
}

/// Leaves out the absent words, with a note, so that the game can still be won.
pub fn settle(mut loaded: Noted<Puzzle>, name: &str) -> Result<Noted<Puzzle>, ImportError> {
    let absent =
        loaded.value.settle().map_err(|cause| ImportError::Unplayable(name.into(), cause))?;
    match (loaded.value.words().is_empty(), absent.is_empty()) {
        (true, true) => return Err(ImportError::NoWords(name.into())),
        (true, false) => return Err(ImportError::AllAbsent(name.into())),
        (false, true) => {}
        (false, false) => loaded
            .notes
            .push(Note::new(text::some_of(absent)).about("not in the grid, so left out")),
    }
    Ok(loaded)
}
