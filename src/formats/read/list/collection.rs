//! The named lists of a file or a folder, and the user's choice among them.

use std::collections::HashMap;

use super::reading::{ColumnUse, Reading};
use crate::formats::read::{ListChoice, report::quoted, vocabulary};
use crate::notes::{Note, Remedy};
use crate::puzzle::Puzzle;
use crate::words::{Entry, merge_duplicates, text};

/// The entries of a list in their order, with duplicates merged.
#[derive(Clone, Debug, Default)]
pub struct WordList {
    /// What names the list, if anything does.
    pub title: Option<String>,
    /// A fact or a few sentences about it, which a book prints with its puzzle.
    pub introduction: Option<String>,
    /// The title over all the lists that it was read with, which a book of them takes.
    pub collection: Option<String>,
    pub entries: Vec<Entry>,
}

impl WordList {
    pub fn new(title: Option<String>, entries: Vec<Entry>) -> Self {
        Self { title, entries, ..Self::default() }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Collection {
    title: Option<String>,
    /// Each list with all that it answers to: its file, its sheet and its headings.
    lists: Vec<(WordList, Vec<String>)>,
    /// The table that gave the most words.
    pub reading: Reading,
}

#[derive(Debug, thiserror::Error)]
#[error("no list is called {}; {}", quoted(.name), match .known.as_str() {
    "" => "there is just one, and it has no name".to_owned(),
    known => format!("choose from {known}"),
})]
pub struct UnknownList {
    name: String,
    known: String,
}

impl Collection {
    /// Of several lists, each gets a name, and one that it shares gets the heading above it too.
    pub(in crate::formats::read) fn new(
        title: Option<String>,
        lists: impl IntoIterator<Item = (WordList, Vec<String>)>,
    ) -> Self {
        let mut lists: Vec<_> = lists.into_iter().collect();
        lists.retain(|(list, _)| !list.entries.is_empty());
        let mut uses: HashMap<Option<String>, usize> = HashMap::new();
        lists.iter().for_each(|(list, _)| *uses.entry(list.title.clone()).or_default() += 1);
        let is_several = lists.len() > 1;
        for (number, (list, headings)) in (1..).zip(&mut lists) {
            list.entries = merge_duplicates(&list.entries);
            let Some(name) = &list.title else {
                list.title = is_several.then(|| format!("List {number}"));
                continue;
            };
            let above = headings.iter().take_while(|&heading| heading != name).last();
            if let Some(above) = above
                && uses[&list.title] > 1
            {
                list.title = Some(format!("{above}: {name}"));
            }
        }
        Self { title, lists, reading: Reading::default() }
    }

    pub(in crate::formats::read) fn of_puzzle(puzzle: &Puzzle) -> Self {
        let entries = puzzle.words.iter().map(|word| word.entry.clone()).collect();
        let title = Some(puzzle.title.clone()).filter(|title| !title.is_empty());
        let introduction = puzzle.introduction.clone();
        Self::new(None, [(WordList { introduction, ..WordList::new(title, entries) }, Vec::new())])
    }

    /// The lists of a folder's files. One without a title is called after its file.
    pub fn of_files(folder: &str, files: impl IntoIterator<Item = (String, Self)>) -> Self {
        let lists = files.into_iter().flat_map(|(file, collection)| {
            collection.lists.into_iter().map(move |(mut list, mut headings)| {
                list.title.get_or_insert_with(|| file.clone());
                headings.insert(0, file.clone());
                (list, headings)
            })
        });
        Self::new(Some(folder.to_owned()).filter(|name| !name.is_empty()), lists)
    }

    pub fn is_empty(&self) -> bool {
        self.lists.is_empty()
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.lists.iter().flat_map(|(list, _)| &list.entries)
    }

    /// What was taken, in one line, unless the file is a plain list.
    pub fn summary(&self) -> Option<Note> {
        let title = self.title.as_ref().map(|title| format!(", under the title {}", quoted(title)));
        let words = format!("read {}", text::counted(self.entries().count(), "word"));
        let is_table = self.reading.columns.len() > 1 || self.reading.has_header;
        let Some(source) = self.reading.names(ColumnUse::Words).filter(|_| is_table) else {
            let introduced = self.lists.iter().filter(|it| it.0.introduction.is_some()).count();
            let count = text::counted(introduced, "introduction");
            let more: String = (introduced > 0)
                .then(|| format!(" and {count}"))
                .into_iter()
                .chain(title)
                .collect();
            return (!more.is_empty()).then(|| Note::new(words + &more));
        };
        let more = [
            (ColumnUse::Clues, "with clues from"),
            (ColumnUse::Lists, "in lists by"),
            (ColumnUse::Introductions, "with introductions from"),
        ];
        let part = |(purpose, phrase)| Some(format!(", {phrase} {}", self.reading.names(purpose)?));
        let more: String = more.into_iter().filter_map(part).chain(title).collect();
        // Nothing sets `Team,Stadium` apart from `Arsenal,Emirates`, so the user is shown it.
        if let Some(first) = self.entries().next().filter(|_| !self.reading.has_header) {
            let first = quoted(first.text());
            let note =
                Note::new(format_args!("{words} from {source}{more}, starting with {first}"));
            return Some(note.with(Remedy::HeaderOrOtherColumns));
        }
        let note = Note::new(format_args!("{words} from {source}{more}"));
        Some(if self.reading.columns.len() > 1 { note.with(Remedy::OtherColumns) } else { note })
    }

    fn names(&self) -> impl Iterator<Item = String> {
        self.lists.iter().filter_map(|(list, _)| list.title.as_deref().map(quoted))
    }

    /// Whether each list has one of these names, or is under such a heading.
    pub(super) fn which_answer(&self, names: &[String]) -> impl Iterator<Item = bool> {
        self.lists.iter().map(|list| names.iter().any(|name| answers_to(list, name)))
    }

    pub fn has_any(&self, names: &[String]) -> bool {
        self.which_answer(names).any(|answers| answers)
    }

    /// Keeps only the lists with these names, or under these headings. Without any, it keeps them
    /// all, and says so if there is a choice to make.
    pub fn choose(&mut self, names: &[String]) -> Option<Note> {
        if names.is_empty() {
            let (count, names) = (self.lists.len(), text::some_of(self.names()));
            let note = Note::new(format_args!("{count} lists are read as one: {names}"));
            return (count > 1).then(|| note.with(Remedy::OneList));
        }
        self.lists.retain(|list| names.iter().any(|name| answers_to(list, name)));
        if let ([name], [(_, headings), ..]) = (names, &self.lists[..]) {
            self.title = headings.iter().find(|heading| is_called(heading, name)).cloned();
        }
        None
    }

    /// One list of all the words.
    pub fn together(mut self) -> WordList {
        match &mut self.lists[..] {
            [(only, _)] => std::mem::take(only),
            _ => {
                let entries = merge_duplicates(&self.entries().cloned().collect::<Vec<_>>());
                WordList::new(self.title, entries)
            }
        }
    }

    pub fn each(self) -> impl Iterator<Item = WordList> {
        self.lists
            .into_iter()
            .map(move |(list, _)| WordList { collection: self.title.clone(), ..list })
    }
}

impl UnknownList {
    /// Refuses a name that is in none of the files.
    pub fn check(choice: &ListChoice, files: &[Collection]) -> Result<(), Self> {
        let lists = || files.iter().flat_map(|file| &file.lists);
        let is_known = |name: &&String| lists().any(|list| answers_to(list, name));
        let Some(name) = choice.names.iter().find(|name| !is_known(name)) else { return Ok(()) };
        let known = text::some_of(files.iter().flat_map(Collection::names));
        Err(Self { name: name.clone(), known })
    }
}

fn answers_to((list, headings): &(WordList, Vec<String>), name: &str) -> bool {
    list.title.iter().chain(headings).any(|known| is_called(known, name))
}

fn is_called(known: &str, name: &str) -> bool {
    let key = |text| vocabulary::name(text).replace(' ', "");
    known == name || !key(name).is_empty() && key(known) == key(name)
}
