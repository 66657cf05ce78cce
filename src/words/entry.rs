//! A word as it is listed.

use std::{collections::HashMap, fmt, sync::Arc};

use super::{Language, Letter, Spelling, Written, article, text};
use crate::limits;

/// A word or phrase: its written form for the list, its letters for the grid, and perhaps a clue.
///
/// ```
/// let entry = wordsearch::Entry::new("New York")?.with_clue("The Big Apple");
/// assert_eq!(entry.text(), "New York");
/// assert_eq!(entry.letters().len(), 7);
/// # Ok::<(), wordsearch::EntryError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry(Arc<EntryParts>);

/// Shared, because every puzzle of a batch lists the same entries.
#[derive(Clone, Debug, PartialEq, Eq)]
struct EntryParts {
    text: Box<str>,
    letters: Box<[Letter]>,
    clue: Option<Box<str>>,
}

/// Why a text cannot be a word in a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {}", self.quoted(), .fault)]
pub struct EntryError {
    text: String,
    fault: EntryFault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum EntryFault {
    #[error("has no letters")]
    NoLetters,
    #[error("has only one letter")]
    OneLetter,
    #[error("is {0}")]
    TooLong(limits::OverLimit),
    #[error("has a clue that is {0}")]
    LongClue(limits::OverLimit),
}

impl EntryError {
    /// The entry in quotes, cut short if it is long.
    pub(crate) fn quoted(&self) -> String {
        format!("\"{}\"", text::shorten(&self.text, 40))
    }

    /// What follows the entry in the message: "has no letters".
    pub(crate) fn reason(&self) -> String {
        self.fault.to_string()
    }
}

impl Entry {
    /// Makes an entry from a word or phrase. Its spaces and punctuation stay out of the grid.
    ///
    /// # Errors
    ///
    /// If the text has fewer than 2 letters or more than 250.
    pub fn new(text: &str) -> Result<Self, EntryError> {
        Self::spelled(text, &Spelling::default())
    }

    pub(crate) fn spelled(text: &str, spelling: &Spelling) -> Result<Self, EntryError> {
        // No letter has this many characters, so a huge text is refused before it is spelled.
        let fewest_letters = text.chars().filter(|c| c.is_alphanumeric()).count() / 64;
        if let Err(over) = limits::WORD_LETTERS.check(fewest_letters) {
            let text = text::clean(&text[..text.floor_char_boundary(1000)]);
            return Err(EntryError { text, fault: EntryFault::TooLong(over) });
        }
        let text = text::clean(text);
        Self::from_parts(spelling.letters(&text), text)
    }

    /// An entry whose letters are already settled, as those of a stored puzzle are.
    pub(crate) fn with_letters(text: &str, letters: Vec<Letter>) -> Result<Self, EntryError> {
        Self::from_parts(letters, text::clean(text))
    }

    fn from_parts(letters: Vec<Letter>, text: String) -> Result<Self, EntryError> {
        let fault = match letters.len() {
            0 => Some(EntryFault::NoLetters),
            1 => Some(EntryFault::OneLetter),
            len => limits::WORD_LETTERS.check(len).err().map(EntryFault::TooLong),
        };
        match fault {
            Some(fault) => Err(EntryError { text, fault }),
            None => Ok(Self(Arc::new(EntryParts {
                text: text.into(),
                letters: letters.into(),
                clue: None,
            }))),
        }
    }

    /// Gives the entry a clue. A blank clue is none. No puzzle is made with a clue of more than
    /// 1,000 characters.
    #[must_use]
    pub fn with_clue(mut self, clue: &str) -> Self {
        let clue = text::clean(clue);
        Arc::make_mut(&mut self.0).clue = (!clue.is_empty()).then(|| clue.into());
        self
    }

    /// Whether its clue will do for a new puzzle. A stored puzzle may have any.
    pub(crate) fn check_clue(&self) -> Result<(), EntryError> {
        let characters = self.clue().map_or(0, |clue| clue.chars().count());
        let refusal =
            |over| EntryError { text: self.text().into(), fault: EntryFault::LongClue(over) };
        limits::CLUE_CHARACTERS.check(characters).map_err(refusal)
    }

    /// The same word with other letters in the grid. Too few or too many leave it as it is.
    pub(crate) fn respelled(&self, letters: Vec<Letter>) -> Self {
        match Self::from_parts(letters, self.text().to_owned()) {
            Ok(entry) => entry.with_clue(self.clue().unwrap_or_default()),
            Err(_) => self.clone(),
        }
    }

    /// The same entry, with any article at its start left out of the letters. If no language is
    /// stated, the articles of all count.
    pub(crate) fn without_article(&self, language: &Language) -> Self {
        let articles = article::cells(&self.written(), language);
        match articles.into_iter().rfind(|cells| cells + 2 <= self.len()) {
            Some(cells) => self.respelled(self.letters()[cells..].to_vec()),
            None => self.clone(),
        }
    }

    /// The text, as far as the letters follow it.
    pub(crate) fn written(&self) -> Written<'_> {
        Written::new(self.text(), self.letters())
    }

    /// The word as it was written.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// The letters that stand in the grid.
    pub fn letters(&self) -> &[Letter] {
        &self.0.letters
    }

    /// The clue, if it has one.
    pub fn clue(&self) -> Option<&str> {
        self.0.clue.as_deref()
    }

    pub(crate) fn len(&self) -> usize {
        self.letters().len()
    }

    /// The letters as one string.
    pub(crate) fn capitals(&self) -> String {
        Letter::join(self.letters())
    }

    /// Whether `other` can be read inside this word, forwards or backwards.
    pub(crate) fn holds(&self, other: &Self) -> bool {
        let other = other.letters();
        let mut windows = self.letters().windows(other.len());
        windows.any(|window| window == other || window.iter().eq(other.iter().rev()))
    }

    pub(crate) fn is_palindrome(&self) -> bool {
        self.letters().iter().eq(self.letters().iter().rev())
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}

/// Keeps the first of the entries that have the same letters, with the first clue among them.
pub fn merge_duplicates(entries: &[Entry]) -> Vec<Entry> {
    let mut merged: Vec<Entry> = Vec::with_capacity(entries.len());
    let mut seen = HashMap::with_capacity(entries.len());
    for entry in entries {
        let index = *seen.entry(entry.letters()).or_insert(merged.len());
        match (merged.get_mut(index), entry.clue()) {
            (None, _) => merged.push(entry.clone()),
            (Some(first), Some(clue)) if first.clue().is_none() => {
                *first = first.clone().with_clue(clue);
            }
            _ => {}
        }
    }
    merged
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(text: &str) -> Entry {
        Entry::new(text).unwrap()
    }

    #[test]
    fn an_unusable_entry_is_named_with_its_fault() {
        let fault = |text: &str| Entry::new(text).unwrap_err().to_string();
        assert_eq!(fault("a."), "\"a.\" has only one letter");
        assert_eq!(fault("?!"), "\"?!\" has no letters");
        assert!(fault(&"a".repeat(251)).ends_with("past the limit of 250 letters in a word"));
    }

    #[test]
    fn duplicates_merge_into_the_first_and_keep_a_clue() {
        let merged =
            merge_duplicates(&[entry("New York"), entry("Ohio"), entry("NEWYORK").with_clue("NY")]);
        assert_eq!(merged, [entry("New York").with_clue("NY"), entry("Ohio")]);
    }

    #[test]
    fn a_word_holds_another_forwards_or_backwards() {
        assert!(entry("Arkansas").holds(&entry("Kansas")));
        assert!(entry("Nitrogen").holds(&entry("Tin")));
        assert!(!entry("Tin").holds(&entry("Nitrogen")));
    }
}
