//! The worksheet maker: a form with a live preview.
//!
//! This file holds its state. [`words`] edits the list, which may come from a file by way of the
//! [`browser`], and [`fields`] edits the choices. [`view`] draws it, and [`saving`] takes over
//! when it is ready.

mod browser;
mod fields;
mod saving;
mod view;
mod words;

use std::time::Instant;

use self::saving::Saving;
use self::words::{Editor, Picking};
use super::{Page, usually};
use crate::formats::Loaded;
use crate::puzzle::Puzzle;
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::event::{Effect, Input, Reply};
use crate::tui::keymap::Scope;
use crate::tui::widgets::{Form, SPIN, turned};
use crate::tui::world::{Request, World};
use crate::worksheet::{Draft, Job, WordSource};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Panel {
    Words,
    Fields,
    /// Only a narrow window needs to turn to it.
    Preview,
}

pub struct Maker {
    draft: Draft,
    seed: u64,
    focus: Panel,
    editor: Editor,
    fields: Form,
    picking: Option<Picking>,
    /// What there is to say about the words as they were read, or about what went wrong.
    notes: Vec<String>,
    /// The latest that has been made. It stays on show while the next is in the making.
    preview: Option<Result<Loaded<Puzzle>, String>>,
    /// The draft and the seed that the latest preview was asked for, and the number of that request.
    asked: Option<(Draft, u64)>,
    requests: u64,
    /// Since when that request, or a file of words, has been waited for.
    making: Option<Instant>,
    reading: Option<Instant>,
}

impl Maker {
    pub fn new(mut draft: Draft, seed: u64) -> Self {
        Self {
            editor: Editor::new(std::mem::take(&mut draft.typing)),
            draft,
            // One that is short enough to type.
            seed: seed % 100_000,
            focus: Panel::Words,
            fields: Form::default(),
            picking: None,
            notes: Vec::new(),
            preview: None,
            asked: None,
            requests: 0,
            making: None,
            reading: None,
        }
    }

    fn job(&self) -> Job {
        self.draft.choices.job(WordSource::List(self.draft.list()), self.seed)
    }

    fn keep(&self) -> Effect {
        Effect::KeepDraft(Draft { typing: self.editor.unadded(), ..self.draft.clone() }.into())
    }

    fn obey(&mut self, command: Command, world: &World) -> Vec<Request> {
        match command {
            Command::NextPanel(by) => self.focus = turned(view::panels(world), self.focus, by),
            Command::Shuffle => self.seed += 1,
            Command::Save => {
                // A word that is still in the box is meant to be on the sheet.
                self.add_typed();
                if self.draft.ticked().next().is_some() {
                    return vec![Request::Push(Box::new(Saving::new(
                        self.draft.clone(),
                        self.job(),
                        self.seed,
                    )))];
                }
                self.notes = vec!["Add some words first.".into()];
            }
            Command::Back => return vec![Request::Do(self.keep()), Request::Close],
            Command::Picked(index) => self.take_picked(index, world),
            Command::Adjust(..) => {
                self.focus = Panel::Fields;
                self.change_field(command, world);
            }
            Command::Item(_) | Command::TakeCategory | Command::TakeFile | Command::Clear => {
                self.focus = Panel::Words;
                return self.use_words(command, world);
            }
            Command::Open(_) => return usually(command),
            _ if self.focus == Panel::Words => return self.use_words(command, world),
            _ => self.change_field(command, world),
        }
        Vec::new()
    }

    /// Asks for a new preview, if anything has changed since the last.
    fn refresh(&mut self, now: Instant) -> Vec<Request> {
        if self
            .asked
            .as_ref()
            .is_some_and(|(draft, seed)| (draft, *seed) == (&self.draft, self.seed))
        {
            return Vec::new();
        }
        let before = self.asked.replace((self.draft.clone(), self.seed));
        let have_words_changed = before.is_some_and(|(draft, _)| draft.words != self.draft.words);
        self.requests += 1;
        self.making = self.draft.ticked().next().map(|_| now);
        if self.making.is_none() {
            self.preview = None;
        }
        let preview = self.making.map(|_| Effect::Preview(self.requests, self.job().into()));
        have_words_changed
            .then(|| self.keep())
            .into_iter()
            .chain(preview)
            .map(Request::Do)
            .collect()
    }
}

impl Page for Maker {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let is_typed = match self.focus {
            Panel::Words => self.type_words(input, world),
            Panel::Fields => self.type_field(input, world),
            Panel::Preview => false,
        };
        match world.keymap.command(Scope::Maker, input) {
            Some(command) if !is_typed => self.obey(command, world),
            _ => Vec::new(),
        }
    }

    fn hear(&mut self, reply: Reply, world: &World) -> Vec<Request> {
        match reply {
            Reply::Previewed(request, made) if request == self.requests => {
                (self.preview, self.making) =
                    (Some(made.map(|made| *made).map_err(|error| fields::explained(&error))), None);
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
        self.editor.paste_ends().or(self.making.or(self.reading).map(|_| world.now.instant + SPIN))
    }

    fn keepsake(&self) -> Option<Effect> {
        Some(self.keep())
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        view::draw(self, canvas, world);
    }
}
