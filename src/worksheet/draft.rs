//! The form of the worksheet maker as it was left, so that nothing typed is lost.

use serde::{Deserialize, Serialize};

use super::{Job, SheetChoices, WordSource};
use crate::formats::{self, WordList};
use crate::words::Entry;

/// This is also version 1 of `worksheet.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub words: Vec<DraftWord>,
    /// What was in the box, and not yet added.
    pub typing: String,
    /// The title that came with the words.
    pub title: Option<String>,
    /// The arguments that would read these very words, until they are changed.
    pub source: Vec<String>,
    pub choices: SheetChoices,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftWord {
    pub text: String,
    pub clue: String,
    pub is_ticked: bool,
    /// Whether it was typed or edited, and so is kept nowhere else.
    pub is_own: bool,
}

impl DraftWord {
    pub fn new(entry: &Entry, is_own: bool) -> Self {
        let clue = entry.clue().unwrap_or_default().to_owned();
        Self { text: entry.text().to_owned(), clue, is_ticked: true, is_own }
    }
}

impl Draft {
    /// Takes a list in place of the last one. Words that were typed stay, unticked, at the end.
    pub fn take(&mut self, list: &WordList, source: Vec<String>) {
        let own = self.words.drain(..).filter(|word| word.is_own);
        let own: Vec<_> = own.map(|word| DraftWord { is_ticked: false, ..word }).collect();
        self.words =
            list.entries.iter().map(|entry| DraftWord::new(entry, false)).chain(own).collect();
        (self.title, self.source) = (list.title.clone(), source);
        self.choices.title.clear();
    }

    /// The words, to be changed. They are then no longer those of their source.
    pub fn words_mut(&mut self) -> &mut Vec<DraftWord> {
        self.source.clear();
        &mut self.words
    }

    pub fn ticked(&self) -> impl Iterator<Item = &DraftWord> {
        self.words.iter().filter(|word| word.is_ticked)
    }

    /// The ticked words, spelled as the chosen language has them.
    pub fn list(&self) -> WordList {
        let words = self.ticked().map(|word| (&*word.text, &*word.clue));
        let entries = formats::entries_as_written(words, self.choices.spelling());
        WordList::new(self.title.clone(), entries)
    }

    pub fn job(&self, seed: u64) -> Job {
        self.choices.job(WordSource::List(self.list()), seed)
    }

    /// The title that the sheet will have, if it has one of its own.
    pub fn shown_title(&self) -> Option<&str> {
        if self.choices.title.trim().is_empty() {
            self.title.as_deref()
        } else {
            Some(&self.choices.title)
        }
    }
}
