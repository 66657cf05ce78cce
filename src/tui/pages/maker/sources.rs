//! Taking the list of words from a category or a file.

use std::path::Path;

use serde_json::Value;

use super::table::{ReadFrom, Table};
use super::{Maker, Panel};
use crate::formats::{Collection, WordList};
use crate::notes::Noted;
use crate::store::imports::ImportError;
use crate::tui::pages::picker::Picker;
use crate::tui::world::{Request, World};
use crate::words::{Category, Spelling, text};
use crate::worksheet::{ListFile, ListUse, Offer, check_length};

/// A category has far more words than a sheet has room for.
const TICKED_IN_A_CATEGORY: usize = 12;

/// What can be made of all the lists of a file. They stand above the lists in the picker.
const ALL_LISTS: [(ListUse, &str); 3] = [
    (ListUse::Together, "All of them in one puzzle"),
    (ListUse::Each, "A sheet for each"),
    (ListUse::Book, "A book of them"),
];

/// What the picker in front is choosing among.
pub enum Picking {
    Category,
    List(Box<(Collection, ListFile)>),
    /// The values of the field with this key.
    Value(&'static str, Vec<Offer<Value>>),
}

impl Maker {
    pub(super) fn ask_for_category(&mut self, world: &World) -> Vec<Request> {
        self.picking = Some(Picking::Category);
        let names = world.catalog.categories().iter().map(|it| [it.name.clone(), it.group.clone()]);
        vec![Request::Push(Box::new(Picker::new("Words from a category", names.collect())))]
    }

    pub(super) fn take_file(
        &mut self,
        path: &Path,
        read: Result<Noted<Collection>, ImportError>,
    ) -> Vec<Request> {
        let again = self.table.take_if(|table| table.is_awaited);
        let Noted { value: collection, notes } = match read {
            Ok(read) => read,
            Err(error) => {
                self.notes = vec![error.note()];
                self.table = again.or(self.table.take());
                return Vec::new();
            }
        };
        self.notes = notes;
        let reading = collection.reading.clone();
        let mut file = ListFile { path: path.to_owned(), ..ListFile::default() };
        if let Some(table) = again {
            // A file that is read again keeps the choices, and the list that was picked.
            if let ReadFrom::File(old) = &table.read_from {
                file = ListFile { table: table.choice.clone(), list: old.list.clone(), ..file };
            }
            self.table = Some(table.with_reading(reading));
            self.take_lists(collection, file);
            return Vec::new();
        }
        if reading.columns.len() > 1 {
            self.focus = Panel::Table;
        }
        self.table = Some(Table::new(ReadFrom::File(file.clone()), reading));
        let lists: Vec<WordList> = collection.clone().each().collect();
        if lists.len() < 2 {
            self.start_with(collection, file, ListUse::Together);
            return Vec::new();
        }
        let words = |count| text::counted(count, "word");
        let all = ALL_LISTS.map(|(list_use, name)| match list_use {
            ListUse::Together => [name.into(), words(collection.entries().count())],
            _ => [name.into(), text::counted(lists.len(), "list")],
        });
        let each =
            lists.into_iter().map(|it| [it.title.unwrap_or_default(), words(it.entries.len())]);
        let names = all.into_iter().chain(each).collect();
        self.picking = Some(Picking::List((collection, file).into()));
        vec![Request::Push(Box::new(Picker::new("This file has several lists", names)))]
    }

    pub(super) fn take_picked(&mut self, index: usize, world: &World) {
        match self.picking.take() {
            Some(Picking::List(picked)) => {
                let (collection, mut file) = *picked;
                let one = index.checked_sub(ALL_LISTS.len());
                file.list = one.and_then(|one| collection.clone().each().nth(one)?.title);
                let list_use = ALL_LISTS.get(index).map_or(ListUse::Together, |all| all.0);
                self.start_with(collection, file, list_use);
            }
            Some(Picking::Category) => self.take_category(&world.catalog.categories()[index]),
            Some(Picking::Value(key, mut offers)) => {
                self.draft.choices.set(key, offers.swap_remove(index).value);
            }
            None => {}
        }
    }

    fn start_with(&mut self, collection: Collection, file: ListFile, list_use: ListUse) {
        // A file that has been edited and opened again is still the same piece of work.
        let is_same = ListFile::from_arguments(&self.draft.source)
            .is_some_and(|old| (&old.path, &old.list) == (&file.path, &file.list));
        let is_next = !is_same && !self.draft.words.is_empty();
        if self.take_lists(collection, file) {
            if is_next {
                self.draft.choices.start_afresh();
            }
            self.draft.choices.lists = list_use;
        }
    }

    /// Takes the list that `file` names, or all of them if there is no such list.
    fn take_lists(&mut self, collection: Collection, mut file: ListFile) -> bool {
        let mut lists: Vec<WordList> = collection.clone().each().collect();
        file.list.take_if(|name| lists.iter().all(|list| list.title.as_ref() != Some(name)));
        lists.retain(|list| file.list.is_none() || list.title == file.list);
        let title = file.list.clone().or_else(|| collection.together().title);
        let is_taken = self.take(title, &lists, file.arguments());
        if let Some(table) = &mut self.table {
            table.read_from = ReadFrom::File(file);
        }
        is_taken
    }

    fn take_category(&mut self, category: &Category) {
        let entries = category.entries(&Spelling::from(category.language.clone()));
        self.notes.clear();
        self.table = None;
        let is_next = !self.draft.words.is_empty();
        if !self.take(Some(category.name.clone()), &[WordList::new(None, entries)], Vec::new()) {
            return;
        }
        if is_next {
            self.draft.choices.start_afresh();
        }
        self.draft.choices.language = Some(category.language.clone());
        for word in self.draft.words.iter_mut().skip(TICKED_IN_A_CATEGORY) {
            word.is_ticked = false;
        }
    }

    /// Says whether the lists were taken.
    fn take(&mut self, title: Option<String>, lists: &[WordList], source: Vec<String>) -> bool {
        if let Err(refusal) = check_length(lists.iter().map(|list| list.entries.len()).sum()) {
            self.notes = vec![refusal];
            return false;
        }
        self.draft.take(title, lists, source);
        self.editor.editing = None;
        self.choose_word(0);
        true
    }
}
