//! Word-search puzzles: generate them, read them from files, and solve them.
//!
//! This is the library behind the `wordsearch` game. Rows and columns count from 0.
//!
//! # Generating
//!
//! ```
//! use wordsearch::{Difficulty, Generator, Options};
//!
//! let options = Options::default().difficulty(Difficulty::Normal);
//! let puzzle = Generator::for_category("planets", &options)?.generate(42)?;
//! println!("{}", puzzle.grid());
//! for word in puzzle.words() {
//!     println!("{} is at {}", word.entry(), word.places()[0]);
//! }
//! # assert_eq!(puzzle.words().len(), 8);
//! # Ok::<(), wordsearch::GenerateError>(())
//! ```
//!
//! # Reading and solving
//!
//! ```
//! use wordsearch::{Direction, Position};
//!
//! let file = b"T T O E K\nY A Z C M\nA E I X N\nI R Q R O\nT T U V J\n\ntrick, treat";
//! let mut puzzle = wordsearch::read_puzzle("halloween.txt", file)?.value;
//! puzzle.solve();
//!
//! let place = puzzle.words()[0].places()[0];
//! assert_eq!((place.start(), place.direction()), (Position { row: 4, col: 0 }, Direction::NE));
//! assert_eq!(puzzle.grid().letter(place.end()).map(|letter| letter.as_str()), Some("K"));
//! # Ok::<(), wordsearch::ReadError>(())
//! ```

// The build for a browser has only the maker, and proves that the core does no I/O.
#![cfg_attr(not(target_family = "wasm"), forbid(unsafe_code))]
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
#![cfg_attr(target_family = "wasm", deny(clippy::disallowed_methods, clippy::disallowed_types))]

// Imports run down this list, and never up. `docs/architecture.md` has the map.
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(windows)]
mod closing;

#[cfg(not(target_family = "wasm"))]
mod console;
#[cfg(any(target_family = "wasm", test))]
mod site;
#[cfg(not(target_family = "wasm"))]
mod tui;

#[cfg(not(target_family = "wasm"))]
mod store;

mod worksheet;

mod game;
mod print;

mod web;

mod formats;
mod generator;

mod content;
mod notes;

mod puzzle;

mod words;

mod asset;
mod limits;
mod panics;

#[cfg(test)]
#[path = "../build/assets.rs"]
mod asset_checks;

#[cfg(any(fuzzing, test))]
#[doc(hidden)]
pub mod fuzzing;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::run;
pub use formats::ReadError;
pub use generator::{Difficulty, GenerateError, Generator, Options};
pub use puzzle::{Direction, Grid, Place, Position, Puzzle, UnknownDirection, Word};
pub use words::{Entry, EntryError, Letter};

use formats::{ReadOptions, Source};

/// What was read, with a note for each thing that was left out.
#[derive(Debug)]
#[non_exhaustive]
pub struct Loaded<T> {
    /// What the file holds.
    pub value: T,
    /// What its user should be told, a line each.
    pub notes: Vec<String>,
}

fn loaded<T>(read: notes::Noted<T>) -> Loaded<T> {
    Loaded { value: read.value, notes: read.notes.iter().map(ToString::to_string).collect() }
}

/// Reads a puzzle from the bytes of a file, whatever its layout and encoding. `name` is for the
/// messages. The words are not looked for until [`Puzzle::solve`] is called.
///
/// # Errors
///
/// If the file holds no grid, or a ragged or ambiguous one, or is past a limit.
pub fn read_puzzle(name: &str, bytes: &[u8]) -> Result<Loaded<Puzzle>, ReadError> {
    formats::read_puzzle(Source { name, bytes }, None, &ReadOptions::default()).map(loaded)
}

/// Reads a word list from the bytes of a file: text, a table, a document or a web page. Several
/// lists come as one. `name` is for the messages, and its extension marks Markdown and YAML.
///
/// ```
/// let list = wordsearch::read_words("pets.txt", b"1. Guinea pig\n2. X\n3. Cat\n")?;
/// assert_eq!(list.value[0].text(), "Guinea pig");
/// assert_eq!(list.notes, [r#"pets.txt, line 2: "X" has only one letter; left out"#]);
///
/// // A grid can be searched for any list.
/// let grid = wordsearch::read_puzzle("grid.txt", b"C A T\nD O G\n")?.value.grid().clone();
/// let mut puzzle = wordsearch::Puzzle::new(grid, list.value);
/// puzzle.solve();
/// assert_eq!(puzzle.words()[1].places()[0].to_string(), "R0 C0 D6");
/// # Ok::<(), wordsearch::ReadError>(())
/// ```
///
/// # Errors
///
/// If the file has no usable word, or is past a limit.
pub fn read_words(name: &str, bytes: &[u8]) -> Result<Loaded<Vec<Entry>>, ReadError> {
    let read = formats::read_list(Source { name, bytes }, &ReadOptions::default())?;
    Ok(loaded(read.map(|list| list.entries)))
}
