//! The form of the worksheet maker as it was left, so that nothing typed is lost.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Job, ListUse, SheetChoices, WordSource};
use crate::formats::{self, WordList};
use crate::limits::WORDS_TO_PLACE;
use crate::notes::Note;
use crate::print::Paper;
use crate::words::{Entry, merge_duplicates};

/// This is also version 2 of `worksheet.json`.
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
    /// What a book says of some of the lists, by their names.
    #[serde(default)]
    pub introductions: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftWord {
    pub text: String,
    pub clue: String,
    pub is_ticked: bool,
    /// Whether it was typed or edited, and so is kept nowhere else.
    pub is_own: bool,
    /// The name of its list, if it came with several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub list: Option<String>,
}

/// A form holds no more words than a puzzle does, as every change of them is saved.
pub fn check_length(words: usize) -> Result<(), Note> {
    WORDS_TO_PLACE
        .check(words)
        .map_err(|over| Note::new(format!("the list is {over}; use a part of it")))
}

impl DraftWord {
    pub fn new(entry: &Entry, is_own: bool) -> Self {
        let clue = entry.clue().unwrap_or_default().to_owned();
        Self { text: entry.text().to_owned(), clue, is_ticked: true, is_own, list: None }
    }

    /// The words of some lists. If there are several, each word knows its own.
    pub fn of_lists(lists: &[WordList], is_own: bool) -> Vec<Self> {
        let words = lists.iter().flat_map(|list| {
            let name = list.title.as_ref().filter(|_| lists.len() > 1);
            list.entries.iter().map(move |it| Self { list: name.cloned(), ..Self::new(it, is_own) })
        });
        words.collect()
    }
}

impl Draft {
    /// Takes some lists in place of the last. Words that were typed stay, unticked, at the end.
    pub fn take(&mut self, title: Option<String>, lists: &[WordList], source: Vec<String>) {
        let own = self.words.drain(..).filter(|word| word.is_own);
        let own: Vec<_> = own.map(|word| DraftWord { is_ticked: false, ..word }).collect();
        self.words = [DraftWord::of_lists(lists, false), own].concat();
        (self.title, self.source) = (title, source);
        self.introductions.clear();
        self.introduce(lists);
    }

    /// Keeps what a book would say of these lists.
    pub fn introduce(&mut self, lists: &[WordList]) {
        let named = |list: &WordList| list.title.clone().zip(list.introduction.clone());
        self.introductions.extend(lists.iter().filter_map(named));
    }

    /// The words, to be changed. They are then no longer those of their source.
    pub fn words_mut(&mut self) -> &mut Vec<DraftWord> {
        self.source.clear();
        &mut self.words
    }

    pub fn ticked(&self) -> impl Iterator<Item = &DraftWord> {
        self.words.iter().filter(|word| word.is_ticked)
    }

    pub fn has_lists(&self) -> bool {
        self.ticked().any(|word| word.list.is_some())
    }

    /// The ticked words as one list, spelled as the chosen language has them.
    pub fn list(&self) -> WordList {
        WordList::new(self.title.clone(), self.entries(self.ticked()))
    }

    /// The list for each puzzle.
    pub fn lists(&self) -> Vec<WordList> {
        if self.choices.lists == ListUse::Together {
            return vec![self.list()];
        }
        let mut named: Vec<(&Option<String>, Vec<&DraftWord>)> = Vec::new();
        for word in self.ticked() {
            match named.iter_mut().rfind(|(name, _)| **name == word.list) {
                Some((_, words)) => words.push(word),
                None => named.push((&word.list, vec![word])),
            }
        }
        let list = |(name, words): (&Option<String>, Vec<&DraftWord>)| WordList {
            title: name.clone().or_else(|| self.title.clone()),
            introduction: name.as_ref().and_then(|name| self.introductions.get(name)).cloned(),
            collection: self.title.clone(),
            entries: self.entries(words.into_iter()),
        };
        named.into_iter().map(list).collect()
    }

    fn entries<'a>(&self, words: impl Iterator<Item = &'a DraftWord>) -> Vec<Entry> {
        let words = words.map(|word| (&*word.text, &*word.clue));
        merge_duplicates(&formats::entries_as_written(words, self.choices.spelling()))
    }

    pub fn job(&self, usual_paper: Paper, year: Option<i16>) -> Job {
        let sources = self.lists().into_iter().map(WordSource::List).collect();
        self.choices.job(sources, usual_paper, year)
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
