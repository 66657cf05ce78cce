//! Whether the words are a category's or the user's own, and what follows from that.

use super::Options;
use super::error::Cause;
use crate::words::{BlockList, Category, Entry, Spelling, merge_duplicates, text};

/// The longest wait: that of a word from an earlier game.
pub const DEALT_BEFORE: u8 = u8::MAX;

/// Where the words come from, which decides some of the rules.
#[derive(Clone, Copy)]
pub enum WordOrigin<'a> {
    Category(&'a Category),
    Own(&'a [Entry]),
}

impl<'a> WordOrigin<'a> {
    pub fn category(self) -> Option<&'a Category> {
        match self {
            Self::Category(category) => Some(category),
            Self::Own(_) => None,
        }
    }

    pub fn spelling(self, options: &Options) -> Spelling {
        let language = options.language.clone().or_else(|| Some(self.category()?.language.clone()));
        Spelling { language: language.unwrap_or_default(), accents: options.accents }
    }

    /// The words that a board with no filler may use: each of the user's own once, or those of a
    /// category that the user has not blocked.
    pub fn entries(self, spelling: &Spelling, block_list: &BlockList) -> Result<Vec<Entry>, Cause> {
        let entries = match self {
            Self::Category(category) => {
                let mut all = category.entries(spelling);
                all.retain(|entry| !block_list.was_added(entry));
                all
            }
            Self::Own(entries) => merge_duplicates(entries),
        };
        entries.iter().try_for_each(Entry::check_clue).map_err(Cause::LongClue)?;
        Ok(entries)
    }

    pub fn title(self, options: &Options) -> String {
        let name = self.category().map(|category| category.name.as_str());
        text::clean(options.title.as_deref().or(name).unwrap_or_default())
    }
}

/// A category's words wait their turn by how well they suit the level, and those of earlier games
/// come after all the others. The user's own do not wait.
pub fn waits(options: &Options, category: Option<&Category>, list: &[Entry]) -> Vec<u8> {
    let wait = |word| match category {
        Some(_) if options.was_dealt(word) => DEALT_BEFORE,
        Some(category) => options.difficulty.wait_for(category.familiarity(word)),
        None => 0,
    };
    list.iter().map(wait).collect()
}

/// The first few words, for an error.
pub fn quoted(words: &[Entry]) -> String {
    text::some_of(words.iter().map(|word| format!("\"{}\"", text::shorten(word.text(), 40))))
}
