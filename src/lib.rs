//! Word-search puzzles: generate them, read them from files, and solve them.

mod formats;
mod game;
mod generator;
mod limits;
mod print;
mod puzzle;
mod store {
    mod system_fonts;
    pub use system_fonts::system_font;
}
mod words;

pub use generator::{Difficulty, GenerateError, Generator, Options};
pub use puzzle::{Direction, Grid, Place, Position, Puzzle, Word};
pub use words::{Entry, EntryError, Letter};
