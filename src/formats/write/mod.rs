//! The writers. Each adds one puzzle to a buffer.
//!
//! - [`text`]: for people
//! - [`diagram`]: a Trails board's solution, for people too
//! - [`steps`]: a Cascade board's
//! - [`csv`]: for spreadsheets
//! - [`json`]: for programs

pub(super) mod csv;
mod diagram;
pub(super) mod json;
mod steps;
pub(super) mod text;

pub use csv::write_csv;
pub use diagram::Diagram;
pub use json::{stream_json, write_json};
pub use steps::NumberedTiles;
pub use text::{Solution, TextOptions, write_text};
