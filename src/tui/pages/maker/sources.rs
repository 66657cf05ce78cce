//! Taking the list of words from a category or a file.

use std::path::Path;

use super::Maker;
use super::words::check_length;
use crate::formats::{Collection, WordList};
use crate::notes::Noted;
use crate::store::imports::ImportError;
use crate::tui::pages::picker::Picker;
use crate::tui::world::{Request, World};
use crate::words::{Category, Spelling, text};

/// A category has far more words than a sheet has room for.
const TICKED_IN_A_CATEGORY: usize = 12;

/// What the picker in front is choosing among.
pub enum Picking {
    Category,
    /// Each with the arguments that would read it.
    List(Vec<(WordList, Vec<String>)>),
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
        let Noted { value: collection, notes } = match read {
            Ok(read) => read,
            Err(error) => {
                self.notes = vec![error.note()];
                return Vec::new();
            }
        };
        self.notes = notes;
        let source = vec!["--words".to_owned(), path.display().to_string()];
        let all = collection.clone().together();
        let named: Vec<_> =
            collection.each().filter_map(|it| Some((it.title.clone()?, it))).collect();
        if named.len() < 2 {
            self.take(&all, source);
            return Vec::new();
        }
        let count = |list: &WordList| text::counted(list.entries.len(), "word");
        let mut names = vec![["All of them".to_owned(), count(&all)]];
        let mut lists = vec![(all, source.clone())];
        for (name, list) in named {
            names.push([name.clone(), count(&list)]);
            lists.push((list, [source.clone(), vec!["--list".to_owned(), name]].concat()));
        }
        self.picking = Some(Picking::List(lists));
        vec![Request::Push(Box::new(Picker::new("This file has several lists", names)))]
    }

    pub(super) fn take_picked(&mut self, index: usize, world: &World) {
        match self.picking.take() {
            Some(Picking::List(mut lists)) => {
                let (list, source) = lists.swap_remove(index);
                self.take(&list, source);
            }
            Some(Picking::Category) => self.take_category(&world.catalog.categories()[index]),
            None => {}
        }
    }

    fn take_category(&mut self, category: &Category) {
        let entries = category.entries(&Spelling::from(category.language.clone()));
        self.notes.clear();
        if !self.take(&WordList { title: Some(category.name.clone()), entries }, Vec::new()) {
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
        self.editor.choose_word(0);
        true
    }
}
