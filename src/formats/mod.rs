//! Puzzles and word lists as files. Nothing here does I/O: bytes come in and bytes go out.
//!
//! - [`read`]: whatever people saved, without being told its format
//! - [`mod@write`]: a puzzle as text, CSV or JSON
//! - [`code`]: a puzzle as one line to share

mod code;
pub(crate) mod read;
mod write;

pub use code::{
    CodeError, CodeReader, CodeWriter, Timeline, from_code, timeline_in, to_challenge_code, to_code,
};
#[cfg(any(fuzzing, test))]
pub use code::{pack, seal};
#[cfg(any(target_family = "wasm", test))]
pub use read::LIST_EXTENSIONS;
pub use read::{
    Collection, Column, ColumnUse, ListChoice, ReadColumn, ReadError, ReadOptions, Reading,
    SEPARATORS, Source, TableChoice, UnknownList, WordList, decode, entries_as_written,
    is_named_as_a_list, is_picture, read_each_puzzle, read_entries, read_grid, read_list,
    read_lists, read_puzzle, read_row, read_silhouette, split_words,
};
pub use write::{
    Diagram, NumberedTiles, Solution, TextOptions, stream_json, write_csv, write_json, write_text,
};

#[cfg(test)]
mod tests;
