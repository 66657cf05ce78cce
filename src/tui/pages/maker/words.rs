//! The list of words: typing, pasting, ticking and editing.

use std::time::Instant;

use crossterm::event::KeyCode;

use super::browser::Browser;
use super::table::{ReadFrom, Table};
use super::{Maker, Panel};
use crate::formats::{self, ReadOptions, Reading, Source, TableChoice, WordList};
use crate::notes::{Note, Noted};
use crate::tui::command::Command;
use crate::tui::event::Input;
use crate::tui::key::Key;
use crate::tui::paste::Pace;
use crate::tui::widgets::{self, Form, Row};
use crate::tui::world::{Request, World};
use crate::words::Entry;
use crate::worksheet::{DraftWord, check_length};

const ROWS_ABOVE_THE_WORDS: usize = 4;
const MOVES_IN_THE_BOX: [KeyCode; 5] =
    [KeyCode::Left, KeyCode::Right, KeyCode::Home, KeyCode::End, KeyCode::Delete];

/// Some words that were typed or pasted.
#[derive(Default)]
struct Typed {
    title: Option<String>,
    lists: Vec<WordList>,
    /// Their table, if they were read as a file would be.
    reading: Option<Reading>,
}

impl Typed {
    fn words(&self) -> Vec<DraftWord> {
        DraftWord::of_lists(&self.lists, true)
    }
}

#[derive(Default)]
pub struct Editor {
    pub form: Form,
    pub input: tui_input::Input,
    /// The word that the box will replace.
    pub editing: Option<usize>,
    /// The word that was chosen when typing began, if there are several lists.
    last_chosen: Option<usize>,
    /// The lines so far of a paste that is not bracketed.
    pasted: String,
    pace: Pace,
    /// Whether the last key added a word, so that Space now only comes before the next.
    has_just_added: bool,
    /// Whether the list goes if the player asks once more.
    is_clearing: bool,
}

impl Editor {
    pub fn new(typing: String) -> Self {
        let (pasted, last_line) = typing.split_at(typing.rfind('\n').map_or(0, |end| end + 1));
        Self {
            pasted: pasted.into(),
            input: tui_input::Input::new(last_line.into()),
            form: Form::compact(),
            ..Self::default()
        }
    }

    /// All that has been typed or pasted, and is not yet in the list.
    pub fn unadded(&self) -> String {
        format!("{}{}", self.pasted, self.input.value())
    }

    pub fn chosen_word(&self, rows: &[Row]) -> Option<usize> {
        match self.form.chosen(rows)? {
            Command::Item(index) => Some(index),
            _ => None,
        }
    }

    pub fn paste_ends(&self) -> Option<Instant> {
        if self.pasted.is_empty() { None } else { self.pace.paste_ends() }
    }
}

impl Maker {
    pub(super) fn choose_word(&mut self, index: usize) {
        let above = ROWS_ABOVE_THE_WORDS + usize::from(self.table.is_some());
        let headings = (0..=index).filter(|&at| self.list_starting_at(at).is_some()).count();
        self.editor.form.choose_index(above + headings + index);
    }

    /// The name of the list whose first word this is. The first stands in the rule above the words.
    fn list_starting_at(&self, index: usize) -> Option<&str> {
        let [before, word] = self.draft.words.get(index.checked_sub(1)?..=index)? else {
            return None;
        };
        (before.list != word.list).then(|| word.list.as_deref().unwrap_or_default())
    }

    pub(super) fn word_rows(&self, world: &World) -> Vec<Row> {
        let mut rows = vec![
            Row::new("From a category…", Command::TakeCategory),
            Row::new("From a file…", Command::TakeFile),
        ];
        rows.extend(self.table.as_ref().map(|_| Row::new("See the table…", Command::ShowTable)));
        if let Some(first) = self.draft.words.first() {
            let label =
                if self.editor.is_clearing { "Again, to clear it" } else { "Clear the list" };
            rows.extend([
                Row::new(label, Command::Clear),
                Row::heading(first.list.as_deref().unwrap_or_default()),
            ]);
        }
        for (index, word) in self.draft.words.iter().enumerate() {
            rows.extend(self.list_starting_at(index).map(Row::heading));
            let label = format!("{} {}", if word.is_ticked { "[✓]" } else { "[ ]" }, word.text);
            rows.push(
                Row::new(&label, Command::Item(index)).with_aside(&word.clue, world.theme.muted),
            );
        }
        rows
    }

    /// Says whether the input was for the box.
    pub(super) fn type_words(&mut self, input: &Input, world: &World) -> bool {
        if self.editor.unadded().is_empty() && self.draft.has_lists() {
            self.editor.last_chosen = self.editor.chosen_word(&self.word_rows(world));
        }
        let editor = &mut self.editor;
        let is_pasted = matches!(input, Input::Key(_)) && editor.pace.is_pasted(world.now.instant);
        let is_empty = editor.input.value().is_empty();
        let has_just_added = std::mem::take(&mut editor.has_just_added);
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
                self.add_typed();
                self.editor.has_just_added = self.editor.input.value().is_empty();
            }
            Input::Key(Key::ESC) | Input::Command(Command::Back)
                if editor.editing.take().is_some() =>
            {
                editor.input.reset();
            }
            Input::Key(key) if is_empty && key == Key::char(' ') => {
                return has_just_added || !editor.pasted.is_empty();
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
        let old = self.editor.editing.map(|index| &self.draft.words[index]);
        let kept = self.draft.words.len() - usize::from(old.is_some());
        let list = read(typed.trim_end(), old).and_then(|list| {
            check_length(kept + list.value.words().len())?;
            Ok(list)
        });
        match list {
            Ok(Noted { value: mut list, notes }) => {
                if let Some(reading) = list.reading.take().filter(|_| typed.trim().contains('\n')) {
                    self.table = Some(Table::new(ReadFrom::Paste(typed, list.words()), reading));
                }
                self.notes = notes;
                self.add(&list);
            }
            Err(cause) => {
                widgets::insert(&mut self.editor.input, typed.trim());
                self.notes = vec![cause];
            }
        }
    }

    /// Reads the last paste as the table's choices now say, in place of the words that it gave.
    pub(super) fn paste_again(&mut self) {
        let Some(Table { read_from: ReadFrom::Paste(text, added), choice, reading, .. }) =
            &mut self.table
        else {
            return;
        };
        let is_added = |word: &DraftWord| {
            added.iter().any(|it| (&it.text, &it.clue) == (&word.text, &word.clue))
        };
        let kept = self.draft.words.iter().filter(|word| !is_added(word)).count();
        let read = read_as(text, choice.clone());
        match read.and_then(|read| check_length(kept + read.value.words().len()).map(|()| read)) {
            Ok(Noted { value: mut list, notes }) => {
                self.draft.words_mut().retain(|word| !is_added(word));
                (*added, *reading, self.notes) =
                    (list.words(), list.reading.take().unwrap_or_default(), notes);
                self.draft.title.take_if(|_| kept == 0);
                self.editor.editing = None;
                self.add(&list);
            }
            Err(cause) => self.notes = vec![cause],
        }
    }

    /// Adds words in place of the one that is being edited, or else at the end of the list that was
    /// last gone to.
    fn add(&mut self, typed: &Typed) {
        self.draft.title = self.draft.title.take().or(typed.title.clone());
        self.draft.introduce(&typed.lists);
        let (words, mut new) = (self.draft.words_mut(), typed.words());
        let beside = self.editor.editing.or(self.editor.last_chosen.take());
        let list = beside.and_then(|index| words.get(index)?.list.clone());
        let mut end = words.len();
        if list.is_some() && typed.lists.len() < 2 {
            new.iter_mut().for_each(|word| word.list.clone_from(&list));
            end = words.iter().rposition(|word| word.list == list).map_or(end, |last| last + 1);
        }
        let replaced = self.editor.editing.take().map_or(end..end, |index| index..index + 1);
        words.splice(replaced.clone(), new);
        self.choose_word(replaced.start);
    }

    pub(super) fn use_words(&mut self, command: Command, world: &World) -> Vec<Request> {
        let rows = self.word_rows(world);
        let was_clearing = std::mem::take(&mut self.editor.is_clearing);
        match (command, self.editor.chosen_word(&rows)) {
            (Command::Choose, Some(index)) => self.edit(index),
            (Command::Select, Some(index)) => self.tick(index),
            (Command::Discard, Some(index)) => self.remove(index),
            _ => match self.editor.form.handle(command, &rows) {
                Some(Command::Item(index)) => self.tick(index),
                Some(Command::TakeFile) => {
                    self.table.iter_mut().for_each(|table| table.is_awaited = false);
                    return Browser::open();
                }
                Some(Command::ShowTable) => self.focus = Panel::Table,
                Some(Command::TakeCategory) => return self.ask_for_category(world),
                Some(Command::Clear) if was_clearing => self.clear(),
                Some(Command::Clear) => self.editor.is_clearing = true,
                _ => {}
            },
        }
        Vec::new()
    }

    fn remove(&mut self, index: usize) {
        self.draft.words_mut().remove(index);
        // The words may have moved from under the one that is being edited.
        self.editor.editing = None;
    }

    fn clear(&mut self) {
        self.draft.words_mut().clear();
        (self.draft.title, self.table) = (None, None);
        self.draft.choices.start_afresh();
        self.draft.introductions.clear();
        self.editor.editing = None;
        self.notes.clear();
    }

    fn tick(&mut self, index: usize) {
        self.draft.words_mut()[index].is_ticked ^= true;
    }

    fn edit(&mut self, index: usize) {
        let DraftWord { text, clue, .. } = &self.draft.words[index];
        let line = if clue.is_empty() { text.clone() } else { format!("{text} = {clue}") };
        (self.editor.input, self.editor.editing) = (tui_input::Input::new(line), Some(index));
    }
}

/// A line is a word or a phrase, perhaps with its clue, as in `otter = it swims`. Several words
/// or lines are read as a file would be.
fn read(typed: &str, old: Option<&DraftWord>) -> Result<Noted<Typed>, Note> {
    // A word that is being edited is not split at what it has had all along.
    let is_new = |sign: &str| typed.contains(sign) && old.is_none_or(|it| !it.text.contains(sign));
    let sign = ["=", " - ", " – ", " — "].into_iter().find(|sign| is_new(sign));
    let is_a_line = !typed.contains(['\n', '\t']);
    let (word, clue) = match sign.and_then(|sign| typed.split_once(sign)) {
        Some(pair) if is_a_line => pair,
        None if is_a_line && !is_new(",") && !is_new(";") => (typed, ""),
        _ => return read_as(typed, TableChoice::default()),
    };
    let entry = Entry::new(word).map_err(Note::new)?.with_clue(clue);
    let mut notes = Vec::new();
    if clue.is_empty() && word.split_whitespace().count() > 2 {
        let advice = "to split it, press Enter and add commas";
        notes.push(Note::new(format!("\"{entry}\" is one phrase; {advice}")));
    }
    let lists = vec![WordList::new(None, vec![entry])];
    Ok(Noted { value: Typed { lists, ..Typed::default() }, notes })
}

fn read_as(typed: &str, table: TableChoice) -> Result<Noted<Typed>, Note> {
    let source = Source { name: "your words", bytes: typed.as_bytes() };
    let read = formats::read_lists(source, &ReadOptions { table, ..ReadOptions::default() });
    let Noted { value: mut lists, mut notes } = read.map_err(|error| error.note)?;
    notes.extend(lists.choose(&[]).map(|advice| advice.about(source.name)));
    let (reading, title) =
        (Some(std::mem::take(&mut lists.reading)), lists.clone().together().title);
    Ok(Noted { value: Typed { title, lists: lists.each().collect(), reading }, notes })
}
