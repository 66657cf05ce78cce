//! The readers. They work out a file's layout from its structure, and stop where it is ambiguous.
//!
//! - [`encoding`]: bytes to text
//! - [`page`]: a puzzle in text or CSV, divided into title, grid and words
//! - [`grid`]: which lines are the grid, and its cells
//! - [`list`]: word lists, plain or as tables
//! - [`json`]: our JSON and other programs'
//! - [`prose`]: headings, sizes, bullets and the like
//! - [`evidence`]: whether a grid holds a word, which settles most doubts
//! - [`report`]: errors and notes

mod encoding;
mod evidence;
mod grid;
mod json;
mod list;
mod page;
mod prose;
mod report;

pub use grid::read_row;
pub use list::Column;
pub use report::ReadError;

use super::code;
use crate::puzzle::{Grid, Puzzle, Word};
use crate::words::{Entry, Language, Spelling};
use report::{Fault, Notes};

/// A file's bytes, with the name to call it by in errors and notes.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
}

#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub spelling: Spelling,
    /// Where the words of a table are, if not where its header or its shape suggests.
    pub column: Option<Column>,
}

/// What was read, with a note for each thing that was left out.
#[derive(Debug)]
#[non_exhaustive]
pub struct Loaded<T> {
    /// What the file holds.
    pub value: T,
    /// What its user should be told, a line each.
    pub notes: Vec<String>,
}

/// The entries of a list in their order, with duplicates merged.
#[derive(Debug, Default)]
pub struct WordList {
    /// The line that names the list, if one does.
    pub title: Option<String>,
    pub entries: Vec<Entry>,
}

impl<T> Loaded<T> {
    pub(crate) fn map<U>(self, change: impl FnOnce(T) -> U) -> Loaded<U> {
        Loaded { value: change(self.value), notes: self.notes }
    }
}

/// Some whole lines of a file.
#[derive(Clone, Copy)]
struct Section<'a> {
    text: &'a str,
    first_line: usize,
}

/// Whether a puzzle file has to supply the words as well as the grid.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Words {
    InThisFile,
    Elsewhere,
}

/// The text of a file in any common encoding, with `\n` for line ends and no escape sequences.
/// Tabs, spaces and line numbers are kept. `language` helps to tell legacy encodings apart.
pub fn decode(source: Source, language: &Language) -> Result<String, ReadError> {
    encoding::text(source.bytes, language, &mut Notes::default())
        .map_err(|fault| fault.in_file(source.name))
}

/// An unsolved puzzle. A `words` file replaces any words that come with the grid.
pub fn read_puzzle(
    grid: Source,
    words: Option<Source>,
    options: &ReadOptions,
) -> Result<Loaded<Puzzle>, ReadError> {
    let Some(words) = words else {
        return load(grid, options, |text, notes| puzzle(text, Words::InThisFile, options, notes));
    };
    let Loaded { value: bare, mut notes } =
        load(grid, options, |text, notes| puzzle(text, Words::Elsewhere, options, notes))?;
    let spelling = Spelling { language: bare.language.clone(), ..options.spelling };
    let options = &ReadOptions { spelling, ..options.clone() };
    let list = load(words, options, |text, notes| list(text, Some(&bare.grid), options, notes))?;
    let (entries, mut folding) = (list.value.entries, Notes::default());
    let folded = grid::fold::folded(bare.grid, &entries, &options.spelling, &mut folding);
    let folded = folded.map_err(|fault| fault.in_file(grid.name))?;
    notes.extend(folding.in_file(grid.name).into_iter().chain(list.notes));
    let words = entries.into_iter().map(|entry| Word::new(entry, None)).collect();
    Ok(Loaded { value: Puzzle { grid: folded, words, secret: None, message: None, ..bare }, notes })
}

/// The grid of a file whose words will come from another.
pub fn read_grid(source: Source, options: &ReadOptions) -> Result<Grid, ReadError> {
    let read = |text: &str, notes: &mut Notes| puzzle(text, Words::Elsewhere, options, notes);
    Ok(load(source, options, read)?.value.grid)
}

/// The entries of a word list in their order, with duplicates merged.
pub fn read_words(source: Source, options: &ReadOptions) -> Result<Loaded<Vec<Entry>>, ReadError> {
    read_list(source, options).map(|list| Loaded { value: list.value.entries, notes: list.notes })
}

/// A word list with its title.
pub fn read_list(source: Source, options: &ReadOptions) -> Result<Loaded<WordList>, ReadError> {
    load(source, options, |text, notes| list(text, None, options, notes))
}

fn load<T>(
    source: Source,
    options: &ReadOptions,
    read: impl FnOnce(&str, &mut Notes) -> Result<T, Fault>,
) -> Result<Loaded<T>, ReadError> {
    let mut notes = Notes::default();
    let text = encoding::text(source.bytes, &options.spelling.language, &mut notes);
    let value = text.and_then(|text| match text.trim() {
        "" => Err(Fault::new("the file is empty")),
        _ => read(without_fence(&text), &mut notes),
    });
    let value = value.map_err(|fault| fault.in_file(source.name))?;
    Ok(Loaded { value, notes: notes.in_file(source.name) })
}

/// Text copied from a chat or a web page may come in a code fence. Its line numbers are kept.
fn without_fence(text: &str) -> &str {
    let fenced = text.trim_end().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    fenced.and_then(|inside| inside.get(inside.find('\n')?..)).unwrap_or(text)
}

fn puzzle(
    text: &str,
    words: Words,
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<Puzzle, Fault> {
    let mut puzzle = if json::is_json(text) {
        json::puzzle(text, options, notes)?
    } else if code::is_code(text) {
        if code::count_codes(text) > 1 {
            notes.more_puzzles();
        }
        code::from_code(text).map_err(Fault::new)?
    } else {
        page::puzzle(text, words, options, notes)?
    };
    if puzzle.language.is_unstated() {
        puzzle.language = options.spelling.language.clone();
    }
    Ok(puzzle)
}

fn list(
    text: &str,
    grid: Option<&Grid>,
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<WordList, Fault> {
    let list = if json::is_json(text) {
        WordList { title: None, entries: json::entries(text, options, notes)? }
    } else {
        list::read_titled(Section::whole(text), grid, options, notes)?
    };
    if list.entries.is_empty() { Err(notes.no_words()) } else { Ok(list) }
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

/// Where `part`, which is a slice of `whole`, starts in it.
fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
