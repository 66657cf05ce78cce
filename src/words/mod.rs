//! Words, before they meet a grid.
//!
//! - [`letter`]: what one cell holds
//! - [`language`]: a language's rules for case and accents
//! - [`spelling`]: how written text becomes letters
//! - [`letter_table`]: the letters of a language, and how common each is
//! - [`flow`]: which way a text is read
//! - [`text`]: making other people's text safe to show
//! - [`entry`]: a word as it is listed, with its clue
//! - [`written`]: which of its words are in the grid, and how they are spelled there
//! - [`article`]: the small words that may stay out
//! - [`alphabet`]: letters as small integers, for the hot loops
//! - [`category`]: named word lists, built in or the user's own
//! - [`block_list`]: words that must not turn up by accident
//! - [`dictionary`]: the ordinary words of English
//! - [`wording`]: what a pupil reads, in each language

mod alphabet;
mod article;
mod block_list;
mod category;
pub mod dictionary;
mod entry;
mod flow;
mod language;
mod letter;
mod letter_table;
mod plurals;
mod spelling;
pub mod text;
pub mod wording;
mod written;

pub use alphabet::{Alphabet, Code};
pub use article::is_article;
pub use block_list::{BlockEntry, BlockList, BlockedWord, Severity};
pub use category::{Catalog, Category, Familiarity, UnknownCategory};
pub use entry::{Entry, EntryError, merge_duplicates};
pub use flow::Flow;
pub use language::Language;
pub use letter::Letter;
pub use letter_table::{Frequency, LetterTable};
pub use plurals::differ_in_number;
pub use spelling::{Accents, Spelling, loose_key};
pub use wording::{Sentences, WebWording, Wording};
pub use written::Written;
