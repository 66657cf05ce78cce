//! Word-search puzzles: generate them, read them from files, and solve them.

mod limits;
mod puzzle;
mod words;

pub use puzzle::{Direction, Grid, Place, Position, Puzzle, Word};
pub use words::{Entry, EntryError, Letter};
