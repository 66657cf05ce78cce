//! Taking the list of words from a category or a file.

use std::path::Path;

use super::table::{Origin, Table};
use super::words::check_length;
use super::{Maker, Panel};
use crate::formats::{Collection, WordList};
use crate::notes::Noted;
use crate::store::imports::ImportError;
use crate::tui::pages::picker::Picker;
use crate::tui::world::{Request, World};
use crate::words::{Category, Spelling, text};
use crate::worksheet::ListFile;

/// A category has far more words than a sheet has room for.
const TICKED_IN_A_CATEGORY: usize = 12;

/// What the picker in front is choosing among.
pub enum Picking {
    Category,
    List(Vec<(WordList, ListFile)>),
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
        let (reading, all) = (collection.reading.clone(), collection.clone().together());
        let named: Vec<_> = collection.each().filter(|list| list.title.is_some()).collect();
        let table = again.as_ref().map(|table| table.choice.clone()).unwrap_or_default();
        let file = ListFile { path: path.to_owned(), table, list: None };
        let one =
            |list: &WordList| (list.clone(), ListFile { list: list.title.clone(), ..file.clone() });
        // A file that is read again keeps the list that was picked, if it still has it.
        let picked = match again.as_ref().map(|table| &table.origin) {
            Some(Origin::File(old)) => named.iter().find(|it| it.title == old.list),
            _ => None,
        };
        let is_settled = named.len() < 2 || again.is_some();
        if reading.columns.len() > 1 {
            self.focus = Panel::Table;
        }
        self.table = Some(match again {
            Some(table) => table.with_reading(reading),
            None => Table::new(Origin::File(file.clone()), reading),
        });
        if is_settled {
            let (list, file) = picked.map_or((all, file.clone()), one);
            self.take_from_file(&list, file);
            return Vec::new();
        }
        let name = |list: &WordList, name: &str| {
            [name.to_owned(), text::counted(list.entries.len(), "word")]
        };
        let own_names =
            named.iter().map(|list| name(list, list.title.as_deref().unwrap_or_default()));
        let names = [name(&all, "All of them")].into_iter().chain(own_names).collect();
        let lists = [(all, file.clone())].into_iter().chain(named.iter().map(one));
        self.picking = Some(Picking::List(lists.collect()));
        vec![Request::Push(Box::new(Picker::new("This file has several lists", names)))]
    }

    fn take_from_file(&mut self, list: &WordList, file: ListFile) {
        self.take(list, file.arguments());
        if let Some(table) = &mut self.table {
            table.origin = Origin::File(file);
        }
    }

    pub(super) fn take_picked(&mut self, index: usize, world: &World) {
        match self.picking.take() {
            Some(Picking::List(mut lists)) => {
                let (list, file) = lists.swap_remove(index);
                self.take_from_file(&list, file);
            }
            Some(Picking::Category) => self.take_category(&world.catalog.categories()[index]),
            None => {}
        }
    }

    fn take_category(&mut self, category: &Category) {
        let entries = category.entries(&Spelling::from(category.language.clone()));
        self.notes.clear();
        self.table = None;
        if !self.take(&WordList::new(Some(category.name.clone()), entries), Vec::new()) {
            return;
        }
        self.draft.choices.language = Some(category.language.clone());
        for word in self.draft.words.iter_mut().skip(TICKED_IN_A_CATEGORY) {
            word.is_ticked = false;
        }
    }

    /// Says whether the list was taken.
    fn take(&mut self, list: &WordList, source: Vec<String>) -> bool {
        if let Err(refusal) = check_length(list.entries.len()) {
            self.notes = vec![refusal];
            return false;
        }
        self.draft.take(list, source);
        self.editor.editing = None;
        self.choose_word(0);
        true
    }
}
