//! What the keys and the mouse do during play.

use ratatui::layout::Position as Point;
use tui_input::InputRequest;

use super::Session;
use crate::game::{self, Outcome};
use crate::puzzle::Position;
use crate::tui::event::{Bell, Effect, Input};
use crate::tui::key::Key;
use crate::tui::keymap::Command;
use crate::tui::widgets::{self, Status, Tone};
use crate::tui::world::{PageKind, Request, World};
use crate::words::{Letter, text};

/// An outcome, and the letters that led to it.
type Attempt = (Outcome, String);

impl Session {
    pub(super) fn handle_playing(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let (cursor, moves) = (self.cursor, self.round.game.turns().len());
        let mut requests = Vec::new();
        let attempt = match *input {
            Input::Key(key) => self.key(key, world, &mut requests),
            Input::Paste(ref pasted) => {
                widgets::insert(&mut self.typed, pasted.trim());
                self.is_typing = true;
                None
            }
            Input::Press(point) => {
                self.pressed = self.layout(world).grid.hit(point);
                None
            }
            Input::Drag(point) => {
                self.drag(point, world);
                None
            }
            Input::Release(point) => self.release(point, world),
            Input::Wheel { .. } => None,
        };
        if let Some((outcome, letters)) = attempt {
            self.answer(&outcome, &letters, world);
            let bell = match self.status.tone {
                Tone::Good => Some(Bell::Right),
                Tone::Bad => Some(Bell::Wrong),
                Tone::Neutral => None,
            };
            requests.extend(
                bell.filter(|_| world.settings.bell).map(|bell| Request::Do(Effect::Ring(bell))),
            );
        }
        if self.cursor != cursor {
            self.show_cell(self.cursor, world);
        }
        if self.round.game.turns().len() > moves && self.round.game.ending().is_none() {
            requests.push(Request::Do(Effect::Save(self.round.clone().into())));
        }
        requests
    }

    fn key(&mut self, key: Key, world: &World, requests: &mut Vec<Request>) -> Option<Attempt> {
        let (keymap, has_text) = (&world.keymap, !self.typed.value().is_empty());
        let command = keymap.command(key);
        let types = |c: char| match command {
            _ if keymap.is_modal => self.is_typing,
            None => true,
            Some(_) => c == ' ' && has_text,
        };
        if let Some(c) = key.text().filter(|&c| types(c)) {
            widgets::insert(&mut self.typed, c.encode_utf8(&mut [0; 4]));
            return None;
        }
        match command? {
            Command::Move(direction) => {
                let size = self.round.game.puzzle().grid().size();
                self.cursor = self.cursor.moved(direction, 1, size).unwrap_or(self.cursor);
                self.show_cell(self.cursor, world);
            }
            Command::Submit if has_text => return Some(self.submit()),
            Command::Submit if self.anchor.is_none() && self.round.game.asked().is_some() => {
                return self.point();
            }
            Command::Submit if keymap.is_modal && self.is_typing => self.is_typing = false,
            Command::Submit | Command::Select if self.anchor.is_some() => {
                return self.finish_selection();
            }
            Command::Submit | Command::Select => self.anchor = Some(self.cursor),
            Command::Type => self.is_typing = true,
            Command::Erase => _ = self.typed.handle(InputRequest::DeletePrevChar),
            Command::Clear => self.typed.reset(),
            Command::Hint => self.hint(world),
            Command::MoreWords => self.turn_list(world),
            Command::Help => requests.push(Request::Open(PageKind::Help)),
            Command::Back => self.back(has_text || keymap.is_modal && self.is_typing),
        }
        None
    }

    /// Undoes the smallest thing that is under way.
    fn back(&mut self, is_typing: bool) {
        if is_typing {
            self.typed.reset();
            self.is_typing = false;
        } else if self.anchor.take().is_none() {
            if self.round.game.asked().is_none() {
                self.pause();
            }
            self.round.game.forget_question();
            self.status = Status::default();
        }
    }

    fn submit(&mut self) -> Attempt {
        let typed = text::clean(&self.typed.value_and_reset());
        (self.anchor, self.is_typing) = (None, false);
        (
            self.round.game.submit(&typed, Some(self.cursor)),
            self.round.game.puzzle().language.upper_case(&typed),
        )
    }

    fn point(&mut self) -> Option<Attempt> {
        Some((self.round.game.point(self.cursor)?, String::new()))
    }

    /// A selection of one cell is called off, unless it answers "where is it?".
    fn finish_selection(&mut self) -> Option<Attempt> {
        let (place, letters) = (self.selection(), self.traced());
        self.anchor = None;
        match place.filter(|place| place.len() > 1) {
            Some(place) => {
                Some((self.round.game.select(&Vec::from_iter(place.positions())), letters))
            }
            None => self.point(),
        }
    }

    /// The letters of the live selection.
    pub(super) fn traced(&self) -> String {
        let grid = self.round.game.puzzle().grid();
        self.selection().map(|place| Letter::join(grid.read(place).flatten())).unwrap_or_default()
    }

    /// Once the mouse has left the cell where it was pressed, it is selecting from there.
    fn drag(&mut self, point: Point, world: &World) -> Option<Position> {
        let (pressed, at) = (self.pressed?, self.layout(world).grid.nearest(point));
        if at != pressed || self.anchor == Some(pressed) {
            (self.anchor, self.cursor) = (Some(pressed), at);
        }
        Some(at)
    }

    fn release(&mut self, point: Point, world: &World) -> Option<Attempt> {
        self.cursor = self.drag(point, world)?;
        self.pressed = None;
        if self.anchor.is_some() {
            return self.finish_selection();
        }
        let found = self.point().filter(|(outcome, _)| matches!(outcome, Outcome::Found(_)));
        self.anchor = found.is_none().then_some(self.cursor);
        found
    }

    fn hint(&mut self, world: &World) {
        let Some(word) = self.round.game.hint(None) else {
            return self.status = Status::new(Tone::Neutral, "There are no more hints");
        };
        let points = self.round.game.turns().last().map_or(0, |turn| turn.points);
        self.status =
            Status::new(Tone::Neutral, format!("{}  {points}", self.round.game.hint_text(word)));
        self.show_word(word, world);
        if let Some(place) = self.round.game.word(word).place() {
            self.show_cell(place.start(), world);
        }
    }

    /// Shows the next page of the list, and after the last the first.
    fn turn_list(&mut self, world: &World) {
        let (shown, words) = self.list.capacity(self.layout(world).list);
        self.scroll_list(
            if self.first_word + shown >= words { isize::MIN } else { shown as isize },
            world,
        );
    }

    fn answer(&mut self, outcome: &Outcome, letters: &str, world: &World) {
        let Some(game::Remark { tone, text }) = self.round.game.remark(outcome, letters) else {
            return;
        };
        let tone = match tone {
            game::Tone::Good => Tone::Good,
            game::Tone::Neutral => Tone::Neutral,
            game::Tone::Bad => Tone::Bad,
        };
        self.status = Status::new(tone, text);
        if let Outcome::Found(word) = *outcome {
            self.latest_find = Some((word, world.now.instant));
            self.show_word(word, world);
        }
    }
}
