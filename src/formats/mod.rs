//! Puzzles and word lists as files. Nothing here does I/O: bytes come in and bytes go out.
//!
//! - [`mod@write`]: a puzzle as text, CSV or JSON
//! - [`code`]: a puzzle as one line to share

mod code;
mod write;

pub use code::{CodeError, from_code, to_code};
pub use write::{Solution, TextOptions, write_csv, write_json, write_text};
