//! What the user's lists have in common, which a book's readers notice.

use std::collections::HashMap;

use super::{Job, WordSource, book};
use crate::notes::{Note, Remedy};
use crate::words::{Entry, loose_key, text};

fn shared_note(words: &str) -> Note {
    Note::new(format_args!("in more than one list: {words}"))
}

impl Job {
    /// Each word that is in more than one list, with the names of all those lists.
    pub fn shared_words(&self) -> Vec<String> {
        self.shared(|lists| lists.join(", "))
    }

    pub fn shared_word_notes(&self) -> Vec<Note> {
        self.shared_words().iter().map(|word| shared_note(word)).collect()
    }

    /// Names the first few of those, and the lists that would give a book the same puzzle twice.
    pub(super) fn overlap_notes(&self) -> impl Iterator<Item = Note> {
        let shared = self.shared(text::some_of);
        let note = shared_note(&text::some_of(&shared));
        let is_cut = shared.len() > text::NAMED;
        let note = if is_cut { note.with(Remedy::AllSharedWords) } else { note };
        (!shared.is_empty()).then_some(note).into_iter().chain(self.twins())
    }

    fn shared(&self, join: impl Fn(Vec<String>) -> String) -> Vec<String> {
        if self.sources.len() < 2 {
            return Vec::new();
        }
        let mut lists_of: HashMap<String, Vec<usize>> = HashMap::new();
        let mut shared: Vec<&Entry> = Vec::new();
        for (index, source) in self.sources.iter().enumerate() {
            let WordSource::List(list) = source else { continue };
            for entry in &list.entries {
                let lists = lists_of.entry(loose_key(entry.text())).or_default();
                if lists.last() != Some(&index) {
                    lists.push(index);
                    if lists.len() == 2 {
                        shared.push(entry);
                    }
                }
            }
        }
        let with_lists = |entry: &Entry| {
            let lists = lists_of[&loose_key(entry.text())].iter().map(|&it| self.name_of(it));
            format!("{entry} ({})", join(lists.collect()))
        };
        shared.into_iter().map(with_lists).collect()
    }

    fn twins(&self) -> Option<Note> {
        if !self.pages.is_book() {
            return None;
        }
        let mut first_with = HashMap::new();
        let twins = self.sources.iter().enumerate().filter_map(|(index, source)| {
            let first = *first_with.entry(book::identity(source)).or_insert(index);
            (first != index).then(|| format!("{} and {}", self.name_of(first), self.name_of(index)))
        });
        let twins = text::some_of(twins);
        let note = Note::new(format!("these have the same words, and so the same grid: {twins}"));
        (!twins.is_empty()).then_some(note)
    }

    fn name_of(&self, index: usize) -> String {
        match self.sources[index].title() {
            Some(title) => text::shorten(title, 40),
            None => format!("list {}", index + 1),
        }
    }
}
