//! The readers. They work out a file's layout from its structure, and stop where it is ambiguous.
//!
//! - [`load`](mod@load), [`options`]: the ways in, and what the user may say about a file
//! - [`container`]: what kind of file it is
//! - [`encoding`]: bytes to text
//! - [`document`]: the rows that every kind comes to, from [`text`], [`json`] or the `parsers`
//! - [`list`]: the word lists in those rows
//! - [`page`]: a puzzle, divided into title, grid and words
//! - [`several`]: several puzzles in one file
//! - [`silhouette`]: a shape in a picture
//! - [`grid`]: which lines are the grid, and its cells
//! - [`prose`], [`forms`]: remarks, bullets and sentences; the parts of a written word
//! - [`names`], [`vocabulary`]: what columns and lists are called
//! - [`lookup`]: whether a grid holds a word, which settles most doubts
//! - [`report`]: errors and notes

mod container;
mod document;
mod encoding;
mod forms;
mod grid;
mod json;
mod list;
mod load;
mod lookup;
mod names;
mod options;
mod page;
#[cfg_attr(not(feature = "documents"), path = "no_parsers.rs")]
mod parsers;
mod prose;
mod report;
mod several;
mod silhouette;
mod text;
pub(crate) mod vocabulary;

#[cfg(any(target_family = "wasm", test))]
pub use container::LIST_EXTENSIONS;
pub use container::is_named_as_a_list;
pub use grid::read_row;
pub use list::{
    Collection, ColumnUse, ReadColumn, Reading, UnknownList, WordList, entries_as_written,
};
pub use load::*;
pub use options::{Column, ListChoice, ReadOptions, SEPARATORS, TableChoice};
pub use report::ReadError;
pub use several::read_each_puzzle;
pub use silhouette::{is_picture, read_silhouette};

use document::Document;
use options::Setup;
use report::{Fault, Notes};

/// The layout of a list is judged by this many of its first lines.
const SAMPLE_LINES: usize = 200;

/// A file's bytes, with the name to call it by in errors and notes.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
}

/// Some whole lines of a file.
#[derive(Clone, Copy)]
struct Section<'a> {
    text: &'a str,
    first_line: usize,
}

impl<'a> Section<'a> {
    fn whole(text: &'a str) -> Self {
        Self { text, first_line: 1 }
    }

    /// Each line with its number.
    fn lines(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        (self.first_line..).zip(self.text.lines())
    }
}

/// Whether a puzzle file has to supply the words as well as the grid.
#[derive(Clone, Copy, PartialEq, Eq)]
enum WordsAre {
    InThisFile,
    Elsewhere,
}

/// The item, if there is just one.
fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    match (items.next(), items.next()) {
        (first, None) => first,
        _ => None,
    }
}

/// Where `part`, which is a slice of `whole`, starts in it.
fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
