//! The words or their clues, as they are listed.

use super::casing::Casing;
use super::{Content, Listing};
use crate::puzzle::Word;
use crate::words::{Entry, loose_key};

/// Where a pupil writes a word that the list does not give.
const WRITING_LINE: &str = "____________________";

/// A line of the list.
pub struct ListedWord<'a> {
    pub word: &'a Word,
    pub label: String,
    /// Whether the label is the word itself, and not a clue or a blank.
    pub gives_word: bool,
    /// What stands beside the word, in a list of pairs.
    pub translation: Option<&'a str>,
}

impl ListedWord<'_> {
    /// Whether the label is only a line to write the word on.
    pub fn is_blank(&self) -> bool {
        self.label.starts_with(WRITING_LINE)
    }

    /// Whether the label is a clue, which the pupil needs room to answer.
    pub fn is_clue(&self) -> bool {
        !self.gives_word && !self.is_blank()
    }

    /// The label and the translation.
    pub fn line(&self) -> String {
        match self.translation {
            Some(translation) => format!("{} – {translation}", self.label),
            None => self.label.clone(),
        }
    }
}

impl<'a> Content<'a> {
    /// Whether the list has clues. They are numbered, so that the solution can answer them.
    pub fn has_clues(&self) -> bool {
        self.words_and_clues().iter().any(|(_, clue)| clue.is_some())
    }

    /// The list. Both sides are sorted by what the pupil sees, so the order betrays no answer.
    pub fn items(&self) -> Vec<ListedWord<'a>> {
        let mut words = self.words_and_clues();
        if !self.presentation.own_order {
            words.sort_by_cached_key(|(Word { entry, .. }, clue)| match clue {
                Some(clue) => (0, loose_key(clue)),
                None if self.hides_words() => (entry.len(), String::new()),
                None => (0, loose_key(&entry.written().bare())),
            });
        }
        let casing = self.casing();
        let item = |(word, clue): (&'a Word, Option<&str>)| {
            let entry = &word.entry;
            let question = clue.or(self.hides_words().then_some(WRITING_LINE));
            let space = if self.is_verbatim { ' ' } else { '\u{A0}' };
            match question {
                Some(question) if !self.is_solution => {
                    let label = format!("{question}{space}({})", enumeration(entry));
                    ListedWord { word, label, gives_word: false, translation: None }
                }
                _ => {
                    let is_paired = self.presentation.listing == Listing::Pairs;
                    let translation = if is_paired { entry.clue() } else { None };
                    ListedWord {
                        word,
                        label: self.shown(entry, casing),
                        gives_word: true,
                        translation,
                    }
                }
            }
        };
        words.into_iter().map(item).collect()
    }

    /// A word as the list would show it.
    pub fn name_of(&self, word: &Word) -> String {
        self.shown(&word.entry, self.casing())
    }

    /// The answers to the clues and blanks in alphabetical order, if the pupil is to have them.
    pub fn word_bank(&self) -> Vec<String> {
        if self.is_solution || self.presentation.listing != Listing::CluesAndBank {
            return Vec::new();
        }
        let entries = self.puzzle.words.iter().map(Word::entry);
        let mut asked: Vec<_> =
            entries.filter(|it| it.clue().is_some() || self.hides_words()).collect();
        asked.sort_by_cached_key(|entry| loose_key(&entry.written().bare()));
        let casing = self.casing();
        asked.into_iter().map(|entry| self.shown(entry, casing)).collect()
    }

    pub(super) fn hides_words(&self) -> bool {
        self.presentation.hides_words && self.presentation.listing != Listing::Pairs
    }

    /// Each word, with the clue that is asked in its place.
    fn words_and_clues(&self) -> Vec<(&'a Word, Option<&'a str>)> {
        let words = &self.puzzle.words;
        if let Some(list) = &self.presentation.list {
            return list.iter().map(|it| (&words[it.word], it.question.as_deref())).collect();
        }
        let asks_by_clue = self.presentation.listing.asks_by_clue();
        words.iter().map(|word| (word, word.entry.clue().filter(|_| asks_by_clue))).collect()
    }

    fn casing(&self) -> Casing {
        match (self.presentation.lower_case, self.is_verbatim) {
            (true, _) => Casing::for_lower_case(self.puzzle),
            (false, true) => Casing::AsWritten,
            (false, false) => Casing::Capitals,
        }
    }

    /// What is not in the grid goes in brackets.
    fn shown(&self, entry: &Entry, casing: Casing) -> String {
        let cased = |text: &str| casing.apply(text, &self.puzzle.language);
        if self.is_verbatim {
            cased(&self.puzzle.text_to_read_back(entry, self.presentation.lower_case))
        } else {
            entry.written().bracketed(cased)
        }
    }
}

/// The lengths of the words in an answer, as a crossword gives them: 2,4 or 3-5.
fn enumeration(entry: &Entry) -> String {
    let part = |(length, has_hyphen)| format!("{length}{}", if has_hyphen { '-' } else { ',' });
    let mut lengths: String = entry.written().lengths().map(part).collect();
    lengths.pop();
    lengths
}
