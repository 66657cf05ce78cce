//! The list of words: typing, pasting, ticking and editing, and taking it from somewhere else.

use std::path::Path;
use std::time::Instant;

use crossterm::event::KeyCode;

use super::Maker;
use super::browser::Browser;
use crate::formats::{self, Collection, Loaded, ReadOptions, Source, WordList};
use crate::store::imports::ImportError;
use crate::tui::command::Command;
use crate::tui::event::Input;
use crate::tui::key::Key;
use crate::tui::pages::picker::Picker;
use crate::tui::paste::Pace;
use crate::tui::widgets::{self, Form, Row};
use crate::tui::world::{Request, World};
use crate::words::{Entry, Language, Spelling, text};
use crate::worksheet::DraftWord;

/// A category has far more words than a sheet has room for.
const TICKED_IN_A_CATEGORY: usize = 12;
const ROWS_ABOVE_THE_WORDS: usize = 4;
const MOVES_IN_THE_BOX: [KeyCode; 5] =
    [KeyCode::Left, KeyCode::Right, KeyCode::Home, KeyCode::End, KeyCode::Delete];

#[derive(Default)]
pub struct Editor {
    pub form: Form,
    pub input: tui_input::Input,
    /// The word that the box will replace.
    pub editing: Option<usize>,
    /// The lines so far of a paste that is not bracketed.
    pasted: String,
    pace: Pace,
    /// Whether the list goes if the player asks once more.
    is_clearing: bool,
}

/// What the picker in front is choosing among.
pub enum Picking {
    Category,
    /// Each with the arguments that would read it.
    List(Vec<(WordList, Vec<String>)>),
}

impl Editor {
    pub fn new(typing: String) -> Self {
        let (pasted, last_line) = typing.split_at(typing.rfind('\n').map_or(0, |end| end + 1));
        Self {
            pasted: pasted.into(),
            input: tui_input::Input::new(last_line.into()),
            form: Form::close(),
            ..Self::default()
        }
    }

    /// All that has been typed or pasted, and is not yet in the list.
    pub fn unadded(&self) -> String {
        format!("{}{}", self.pasted, self.input.value())
    }

    pub fn paste_ends(&self) -> Option<Instant> {
        if self.pasted.is_empty() { None } else { self.pace.paste_ends() }
    }
}

impl Maker {
    pub(super) fn word_rows(&self, world: &World) -> Vec<Row> {
        let mut rows = vec![
            Row::new("From a category…", Command::TakeCategory),
            Row::new("From a file…", Command::TakeFile),
        ];
        if !self.draft.words.is_empty() {
            let label =
                if self.editor.is_clearing { "Again, to clear it" } else { "Clear the list" };
            rows.extend([Row::new(label, Command::Clear), Row::heading("")]);
        }
        let row = |(index, word): (usize, &DraftWord)| {
            let label = format!("{} {}", if word.is_ticked { "[✓]" } else { "[ ]" }, word.text);
            Row::new(&label, Command::Item(index)).with_aside(&word.clue, world.theme.muted)
        };
        rows.extend(self.draft.words.iter().enumerate().map(row));
        rows
    }

    pub(super) fn chosen_word(&self, world: &World) -> Option<usize> {
        match self.editor.form.chosen(&self.word_rows(world))? {
            Command::Item(index) => Some(index),
            _ => None,
        }
    }

    /// Says whether the input was for the box.
    pub(super) fn type_words(&mut self, input: &Input, world: &World) -> bool {
        let editor = &mut self.editor;
        let is_pasted = matches!(input, Input::Key(_)) && editor.pace.is_pasted(world.now.instant);
        let is_empty = editor.input.value().is_empty();
        match *input {
            Input::Paste(ref pasted) if pasted.trim().contains(['\n', '\r', '\t']) => {
                editor.pasted.extend([&editor.input.value_and_reset(), pasted.as_str()]);
                self.add_typed();
            }
            Input::Key(key @ (Key::ENTER | Key::TAB))
                if is_pasted && !editor.unadded().is_empty() =>
            {
                let end = if key == Key::TAB { "\t" } else { "\n" };
                editor.pasted.extend([&editor.input.value_and_reset(), end]);
            }
            Input::Key(Key::ENTER) | Input::Command(Command::Choose) if !is_empty => {
                self.add_typed()
            }
            Input::Key(Key::ESC) | Input::Command(Command::Back)
                if editor.editing.take().is_some() =>
            {
                editor.input.reset();
            }
            Input::Key(key) if is_empty && key == Key::char(' ') => {
                return !editor.pasted.is_empty();
            }
            Input::Key(Key::DELETE) if is_empty => return false,
            Input::Key(key) if !is_empty && MOVES_IN_THE_BOX.contains(&key.code) => {
                widgets::edit(&mut editor.input, key)
            }
            _ => return widgets::type_into(&mut editor.input, input),
        }
        true
    }

    pub(super) fn finish_paste(&mut self, world: &World) {
        let is_over = self.editor.pace.paste_ends().is_none_or(|end| world.now.instant >= end);
        if is_over && !self.editor.pasted.is_empty() {
            self.add_typed();
        }
    }

    /// What cannot be read stays in the box, with the reason below.
    pub(super) fn add_typed(&mut self) {
        let typed = self.editor.unadded().replace("\r\n", "\n").replace('\r', "\n");
        if typed.trim().is_empty() {
            return self.editor.pasted.clear();
        }
        self.editor.pasted.clear();
        self.editor.input.reset();
        match read(typed.trim_end(), self.editor.editing.is_some()) {
            Ok(Loaded { value: list, notes }) => {
                self.draft.title = self.draft.title.take().or(list.title);
                let (words, added) = (
                    self.draft.words_mut(),
                    list.entries.iter().map(|entry| DraftWord::new(entry, true)),
                );
                let replaced = self
                    .editor
                    .editing
                    .take()
                    .map_or(words.len()..words.len(), |index| index..index + 1);
                self.editor.form.choose_index(replaced.start + ROWS_ABOVE_THE_WORDS);
                words.splice(replaced, added);
                self.notes = notes;
            }
            Err(cause) => {
                widgets::insert(&mut self.editor.input, typed.trim());
                self.notes = vec![cause];
            }
        }
    }

    pub(super) fn use_words(&mut self, command: Command, world: &World) -> Vec<Request> {
        let (rows, chosen) = (self.word_rows(world), self.chosen_word(world));
        let was_clearing = std::mem::take(&mut self.editor.is_clearing);
        match (command, chosen) {
            (Command::Choose, Some(index)) => self.edit(index),
            (Command::Select, Some(index)) => self.tick(index),
            (Command::Discard, Some(index)) => _ = self.draft.words_mut().remove(index),
            _ => match self.editor.form.handle(command, &rows) {
                Some(Command::Item(index)) => self.tick(index),
                Some(Command::TakeFile) => return Browser::open(),
                Some(Command::TakeCategory) => {
                    self.picking = Some(Picking::Category);
                    let names = world
                        .catalog
                        .categories()
                        .iter()
                        .map(|category| [category.name.clone(), category.group.clone()]);
                    return vec![Request::Push(Box::new(Picker::new(
                        "Words from a category",
                        names.collect(),
                    )))];
                }
                Some(Command::Clear) if was_clearing => {
                    self.draft.words_mut().clear();
                    (self.draft.title, self.editor.editing, self.notes) = (None, None, Vec::new());
                    self.draft.choices.title.clear();
                }
                Some(Command::Clear) => self.editor.is_clearing = true,
                _ => {}
            },
        }
        // The words may have moved from under the one that is being edited.
        if command == Command::Discard {
            self.editor.editing = None;
        }
        Vec::new()
    }

    fn tick(&mut self, index: usize) {
        self.draft.words_mut()[index].is_ticked ^= true;
    }

    fn edit(&mut self, index: usize) {
        let DraftWord { text, clue, .. } = &self.draft.words[index];
        let line = if clue.is_empty() { text.clone() } else { format!("{text} = {clue}") };
        (self.editor.input, self.editor.editing) = (tui_input::Input::new(line), Some(index));
    }

    pub(super) fn take_file(
        &mut self,
        path: &Path,
        read: Result<Loaded<Collection>, ImportError>,
    ) -> Vec<Request> {
        let Loaded { value: collection, notes } = match read {
            Ok(read) => read,
            Err(error) => {
                self.notes = vec![text::clean(&error.to_string())];
                return Vec::new();
            }
        };
        self.notes = notes;
        let source = vec!["--words".to_owned(), path.display().to_string()];
        let named = Vec::from_iter(
            collection.clone().each().filter_map(|list| Some((list.title.clone()?, list))),
        );
        let all = collection.together();
        if named.len() < 2 {
            self.take(&all, source, None);
            return Vec::new();
        }
        let counted = |name: &str, list: &WordList| {
            [name.to_owned(), text::counted(list.entries.len(), "word")]
        };
        let names = [counted("All of them", &all)]
            .into_iter()
            .chain(named.iter().map(|(name, list)| counted(name, list)));
        let picker = Picker::new("This file has several lists", names.collect());
        let each = named
            .into_iter()
            .map(|(name, list)| (list, [&source[..], &["--list".to_owned(), name]].concat()));
        self.picking =
            Some(Picking::List([(all, source.clone())].into_iter().chain(each).collect()));
        vec![Request::Push(Box::new(picker))]
    }

    pub(super) fn take_picked(&mut self, index: usize, world: &World) {
        match self.picking.take() {
            Some(Picking::List(mut lists)) => {
                let (list, source) = lists.swap_remove(index);
                self.take(&list, source, None);
            }
            Some(Picking::Category) => {
                let category = &world.catalog.categories()[index];
                let entries = category.entries(&Spelling::from(category.language.clone()));
                let list = WordList { title: Some(category.name.clone()), entries };
                self.take(&list, Vec::new(), Some(category.language.clone()));
                self.draft
                    .words
                    .iter_mut()
                    .skip(TICKED_IN_A_CATEGORY)
                    .for_each(|word| word.is_ticked = false);
                self.notes.clear();
            }
            None => {}
        }
    }

    fn take(&mut self, list: &WordList, source: Vec<String>, language: Option<Language>) {
        self.draft.take(list, source, language);
        self.editor.editing = None;
        self.editor.form.choose_index(ROWS_ABOVE_THE_WORDS);
    }
}

/// `otter = it swims` is a word and its clue. Anything else is read as a file would be.
fn read(typed: &str, is_one_word: bool) -> Result<Loaded<WordList>, String> {
    let is_a_line = !typed.contains(['\n', '\t']);
    let (word, clue) = match typed.split_once('=') {
        Some(pair) if is_a_line => pair,
        None if is_a_line && (is_one_word || !typed.contains([',', ';'])) => (typed, ""),
        _ => {
            let source = Source { name: "your words", bytes: typed.as_bytes() };
            return formats::read_list(source, &ReadOptions::default())
                .map_err(|error| error.to_string());
        }
    };
    let entry = Entry::new(word).map_err(|error| error.to_string())?.with_clue(clue);
    Ok(Loaded { value: WordList { title: None, entries: vec![entry] }, notes: Vec::new() })
}
