//! The worksheet maker: a form with a live preview.
//!
//! This file holds its state. [`words`] edits the list, which [`sources`] may take from a category
//! or, by way of the [`browser`], from a file, whose [`table`] can be seen and read otherwise.
//! [`fields`] edits the choices. [`view`] draws it all, and [`saving`] takes over when it is ready,
//! and asks for a [`name`].

mod browser;
mod fields;
mod name;
mod saving;
mod sources;
mod table;
mod view;
mod words;

use std::time::Instant;

use self::saving::Saving;
use self::sources::Picking;
use self::table::Table;
use self::words::Editor;
use super::{Page, usually};
use crate::notes::{Note, Noted};
use crate::puzzle::Puzzle;
use crate::store::sheets;
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::event::{Effect, Input, Reply};
use crate::tui::keymap::Scope;
use crate::tui::widgets::{Form, SPIN, turned};
use crate::tui::world::{Request, World};
use crate::worksheet::Draft;

const NOT_YET: &str = "There is nothing to save until that is put right.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Panel {
    Words,
    Fields,
    /// Only a narrow window needs to turn to it.
    Preview,
    /// It takes the place of all the others.
    Table,
}

pub struct Maker {
    draft: Draft,
    focus: Panel,
    editor: Editor,
    fields: Form,
    /// Whether the rarer choices are in view.
    is_unfolded: bool,
    /// A field's number, while its digits are being typed.
    typed_number: usize,
    picking: Option<Picking>,
    /// The last file or paste that gave words.
    table: Option<Table>,
    /// What there is to say about the words as they were read, or about what went wrong.
    notes: Vec<Note>,
    /// The latest that has been made. It stays on show while the next is in the making.
    preview: Option<Result<Noted<Puzzle>, Note>>,
    /// The draft that the latest preview was asked for, and the number of that request.
    asked: Option<Draft>,
    requests: u64,
    /// Since when that request, or a file of words, has been waited for.
    making: Option<Instant>,
    reading: Option<Instant>,
}

impl Maker {
    pub fn new(mut draft: Draft) -> Self {
        Self {
            editor: Editor::new(std::mem::take(&mut draft.typing)),
            draft,
            focus: Panel::Words,
            fields: Form::default(),
            is_unfolded: false,
            typed_number: 0,
            picking: None,
            table: None,
            notes: Vec::new(),
            preview: None,
            asked: None,
            requests: 0,
            making: None,
            reading: None,
        }
    }

    fn keep(&self) -> Effect {
        Effect::KeepDraft(Draft { typing: self.editor.unadded(), ..self.draft.clone() }.into())
    }

    fn obey(&mut self, command: Command, world: &World) -> Vec<Request> {
        match command {
            Command::Picked(index) => self.take_picked(index, world),
            Command::Open(_) => return usually(command),
            Command::Save => return self.save(),
            Command::SwapColumns => return self.use_table(command),
            _ if self.focus == Panel::Table => return self.use_table(command),
            Command::NextPanel(by) => self.focus = turned(view::panels(world), self.focus, by),
            Command::Shuffle => self.draft.choices.shuffle(),
            Command::Back => return vec![Request::Do(self.keep()), Request::Close],
            Command::Adjust(..) | Command::Unfold => {
                self.focus = Panel::Fields;
                return self.change_field(command, world);
            }
            Command::Item(_)
            | Command::TakeCategory
            | Command::TakeFile
            | Command::ShowTable
            | Command::Clear => {
                self.focus = Panel::Words;
                return self.use_words(command, world);
            }
            _ if self.focus == Panel::Words => return self.use_words(command, world),
            _ => return self.change_field(command, world),
        }
        Vec::new()
    }

    fn save(&mut self) -> Vec<Request> {
        // A word that is still in the box is meant to be on the sheet.
        self.add_typed();
        if self.draft.ticked().next().is_none() {
            self.notes = vec![Note::new("Add some words first.")];
            return Vec::new();
        }
        let is_previewed = self.making.is_none() && !self.has_changed();
        if is_previewed && matches!(self.preview, Some(Err(_))) {
            self.notes = vec![Note::new(NOT_YET)];
            return Vec::new();
        }
        Saving::open(self.draft.clone())
    }

    /// Since the latest preview was asked for.
    fn has_changed(&self) -> bool {
        self.asked.as_ref() != Some(&self.draft)
    }

    /// Keeps the words and asks for a new preview, if they or the choices have changed.
    fn refresh(&mut self, now: Instant) -> Vec<Request> {
        let mut requests: Vec<_> = self.follow_list_use().into_iter().collect();
        if !self.has_changed() {
            return requests;
        }
        if self.asked.as_ref().is_some_and(|draft| draft.words != self.draft.words) {
            requests.push(Request::Do(self.keep()));
        }
        self.asked = Some(self.draft.clone());
        self.requests += 1;
        if self.draft.ticked().next().is_none() {
            (self.making, self.preview) = (None, None);
        } else {
            self.making = Some(now);
            let job = sheets::job(&self.draft);
            requests.push(Request::Do(Effect::Preview(self.requests, job.into())));
        }
        requests
    }
}

impl Page for Maker {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let is_typed = match self.focus {
            Panel::Words => self.type_words(input, world),
            Panel::Fields => self.type_field(input, world),
            Panel::Preview | Panel::Table => false,
        };
        match world.keymap.command(Scope::Maker, input) {
            Some(command) if !is_typed => self.obey(command, world),
            _ => Vec::new(),
        }
    }

    fn handle_reply(&mut self, reply: Reply, world: &World) -> Vec<Request> {
        match reply {
            Reply::Previewed(request, made) if request == self.requests => {
                self.notes.retain(|note| note.text != NOT_YET);
                self.making = None;
                self.preview = Some(made.map(|made| *made).map_err(|error| error.note()));
            }
            Reply::Reading => self.reading = Some(world.now.instant),
            Reply::ListsRead(path, read) => {
                self.reading = None;
                return self.take_file(&path, read);
            }
            _ => {}
        }
        Vec::new()
    }

    fn keep_time(&mut self, is_in_view: bool, world: &World) -> Vec<Request> {
        if is_in_view {
            self.finish_paste(world);
            return self.refresh(world.now.instant);
        }
        // The page in front hears the answers, so a preview has to be asked for again.
        self.reading = None;
        if self.making.is_some() {
            self.asked = None;
        }
        Vec::new()
    }

    fn next_wake(&self, world: &World) -> Option<Instant> {
        let is_waiting = self.making.is_some() || self.reading.is_some();
        self.editor.paste_ends().or(is_waiting.then_some(world.now.instant + SPIN))
    }

    fn unsaved(&self) -> Option<Effect> {
        Some(self.keep())
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        view::draw(self, canvas, world);
    }
}
