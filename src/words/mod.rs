//! Words, before they meet a grid.
//!
//! - [`letter`]: what one cell holds
//! - [`spelling`]: how written text becomes letters, by language
//! - [`text`]: making other people's text safe to show
//! - [`entry`]: a word as it is listed, with its clue
//! - [`alphabet`]: letters as small integers, for the hot loops
//! - [`category`]: named word lists, built in or the user's own
//! - [`block_list`]: words that must not turn up by accident

mod alphabet;
mod block_list;
mod category;
mod entry;
mod letter;
mod spelling;
pub mod text;

pub use alphabet::{Alphabet, Code};
pub use block_list::BlockList;
pub use category::{Catalog, Category, UnknownCategory};
pub use entry::{Entry, EntryError, merge_duplicates};
pub use letter::Letter;
pub use spelling::{Accents, Language, Spelling, loose_key};
