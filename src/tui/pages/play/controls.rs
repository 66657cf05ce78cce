//! What the keys and the mouse do during play.

use ratatui::layout::Position as Point;
use tui_input::InputRequest;

use super::trace::Trace;
use super::{Motion, Play};
use crate::game::{Hint, Move, Outcome, Tone, WordIndex};
use crate::puzzle::Position;
use crate::tui::command::Command;
use crate::tui::event::{Bell, Effect, Input};
use crate::tui::key::Key;
use crate::tui::keymap::Scope;
use crate::tui::look::Dye;
use crate::tui::pages::pause::Pause;
use crate::tui::widgets;
use crate::tui::world::{Request, World};
use crate::words::text;

/// An outcome, and the letters that led to it.
type Attempt = (Outcome, String);

impl Play {
    pub(super) fn handle_playing(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let (cursor, turns) = (self.cursor, self.game().turns().len());
        let mut requests = Vec::new();
        let attempt = match *input {
            Input::Key(key) if self.types(key, world) => {
                widgets::edit(&mut self.typed, key);
                None
            }
            Input::Paste(ref pasted) => {
                widgets::insert(&mut self.typed, pasted.trim());
                self.is_typing = true;
                None
            }
            Input::Press(point) => {
                self.pressed = self.layout(world).board.hit(point).map(|at| (at, false));
                None
            }
            Input::Drag(point) => {
                self.drag(point, world);
                None
            }
            Input::Release(point) => self.release(point, world),
            _ => {
                let command = world.keymap.command(Scope::Play, input);
                command.and_then(|command| self.obey(command, world, &mut requests))
            }
        };
        if let Some((outcome, letters)) = attempt {
            requests.extend(self.answer(&outcome, &letters, world));
        }
        if self.cursor != cursor {
            self.show_cell(self.cursor, world);
        }
        if self.game().turns().len() > turns {
            self.show_turn(world);
            if self.run.ending().is_none() {
                requests.push(self.save());
            }
        }
        requests
    }

    fn types(&self, key: Key, world: &World) -> bool {
        match (key.text(), world.keymap.bound_to(key)) {
            (None, _) => false,
            _ if world.keymap.is_modal => self.is_typing,
            (Some(_), None) => true,
            (Some(c), Some(_)) => c == ' ' && !self.typed.value().is_empty(),
        }
    }

    /// Whether keys go to the box.
    pub(super) fn is_in_box(&self, world: &World) -> bool {
        !self.typed.value().is_empty() || (world.keymap.is_modal && self.is_typing)
    }

    fn obey(
        &mut self,
        command: Command,
        world: &World,
        requests: &mut Vec<Request>,
    ) -> Option<Attempt> {
        let has_text = !self.typed.value().is_empty();
        match command {
            Command::Move(direction) => {
                let size = self.game().puzzle().grid().size();
                self.go_to(self.cursor.moved(direction, 1, size).unwrap_or(self.cursor));
                self.show_cell(self.cursor, world);
            }
            Command::Submit if has_text => return Some(self.submit()),
            Command::Submit if self.trace.is_none() && self.game().asked().is_some() => {
                return self.point();
            }
            Command::Submit if self.is_in_box(world) => self.is_typing = false,
            Command::Submit | Command::Select if self.trace.is_some() => {
                return self.finish_trace();
            }
            Command::Submit | Command::Select => self.start_trace(self.cursor),
            Command::Type => self.is_typing = true,
            Command::Erase if has_text => _ = self.typed.handle(InputRequest::DeletePrevChar),
            Command::Erase => {
                self.cursor = self.trace.as_mut().and_then(Trace::step_back).unwrap_or(self.cursor);
            }
            Command::Clear => self.typed.reset(),
            Command::Hint => self.hint(world),
            Command::NextWord(by) => self.choose_word(self.next_to_find(by)),
            Command::Item(word) if self.chosen == Some(word) => self.hint(world),
            Command::Item(word) if !self.game().is_found(word) => self.choose_word(Some(word)),
            Command::Back if self.undo(world) => {}
            Command::Back | Command::Pause => {
                requests.push(Request::Push(Box::new(Pause::new(self.run.clone()))));
            }
            Command::GiveUp => self.run.game.give_up(),
            Command::Open(kind) => requests.push(Request::Open(kind)),
            _ => {}
        }
        None
    }

    /// Undoes the smallest thing that is under way, and says whether there was one.
    fn undo(&mut self, world: &World) -> bool {
        if self.is_in_box(world) {
            self.typed.reset();
            self.is_typing = false;
        } else if self.trace.take().is_none() {
            if self.game().asked().is_none() {
                return false;
            }
            self.run.game.forget_question();
            self.remark = None;
        }
        true
    }

    fn next_to_find(&self, by: isize) -> Option<WordIndex> {
        let lines = self.game().lines();
        let words =
            Vec::from_iter(lines.iter().filter(|line| !line.is_found).map(|line| line.word));
        match self.chosen {
            Some(chosen) => Some(widgets::turned(&words, chosen, by)),
            None if by < 0 => words.last().copied(),
            None => words.first().copied(),
        }
    }

    fn submit(&mut self) -> Attempt {
        let typed = text::clean(&self.typed.value_and_reset());
        (self.trace, self.is_typing) = (None, false);
        let outcome = self.run.game.submit(&typed, Some(self.cursor));
        (outcome, self.game().puzzle().language.upper_case(&typed))
    }

    fn point(&mut self) -> Option<Attempt> {
        Some((self.run.game.point(self.cursor)?, String::new()))
    }

    fn start_trace(&mut self, at: Position) {
        (self.trace, self.cursor) = (Some(Trace::from(at, self.game().bends())), at);
    }

    /// Moves the cursor, and the trace with it. Says whether the trace could follow.
    fn go_to(&mut self, at: Position) -> bool {
        let grid = self.run.game.puzzle().grid();
        let follows = self.trace.as_mut().is_none_or(|trace| trace.reach(at, grid));
        if follows {
            self.cursor = at;
        }
        follows
    }

    /// A trace of one cell is called off, unless it answers "where is it?".
    fn finish_trace(&mut self) -> Option<Attempt> {
        match self.trace.take()?.cells() {
            [_] => self.point(),
            cells => Some((self.run.game.select(cells), self.game().letters_at(cells))),
        }
    }

    /// Once the mouse has left the cell where it was pressed, it is selecting from there.
    fn drag(&mut self, point: Point, world: &World) {
        let (board, bends) = (self.layout(world).board, self.game().bends());
        let reached = if bends { board.caught(point) } else { Some(board.nearest(point)) };
        let (Some((pressed, has_left)), Some(at)) = (self.pressed, reached) else { return };
        if !has_left && at != pressed {
            let goes_on = bends && self.trace.as_ref().is_some_and(|trace| trace.ends_at(pressed));
            if !goes_on {
                self.start_trace(pressed);
            }
            self.pressed = Some((pressed, true));
        }
        if has_left || at != pressed {
            self.go_to(at);
        }
    }

    fn release(&mut self, point: Point, world: &World) -> Option<Attempt> {
        self.drag(point, world);
        match self.pressed.take()? {
            (_, true) => self.finish_trace(),
            (at, false) => self.click(at),
        }
    }

    /// A straight word takes a click on each end. A bending one takes a click on each letter, and
    /// one more on the last.
    fn click(&mut self, at: Position) -> Option<Attempt> {
        let Some(trace) = &self.trace else {
            self.cursor = at;
            let found = self.point().filter(|(outcome, _)| matches!(outcome, Outcome::Found(_)));
            if found.is_none() {
                self.start_trace(at);
            }
            return found;
        };
        let is_last_click = !self.game().bends() || trace.ends_at(at);
        if !self.go_to(at) {
            self.start_trace(at);
        }
        if is_last_click { self.finish_trace() } else { None }
    }

    fn hint(&mut self, world: &World) {
        let Some(word) = self.run.game.hint(self.chosen) else {
            let whose = if self.chosen.is_some() { " for that word" } else { "" };
            return self.say(format!("There are no more hints{whose}"));
        };
        let game = self.game();
        let (cells, points) =
            (game.hinted_cells(word), game.turns().last().map_or(0, |turn| turn.points));
        let told = match game.hint_of(word) {
            // Rows and columns mean nothing without rulers.
            Hint::Start if self.layout(world).board.rulers.is_none() => {
                "It starts at the marked letter".into()
            }
            _ => game.hint_text(word),
        };
        self.say(if points == 0 { told } else { format!("{told}  {points:+}") });
        self.scroll.show(Some(word));
        if let Some(&first) = cells.first() {
            self.show_cell(first, world);
        }
    }

    fn answer(&mut self, outcome: &Outcome, letters: &str, world: &World) -> Option<Request> {
        self.remark = self.game().remark(outcome, letters);
        let bell = match self.remark.as_ref()?.tone {
            Tone::Good => Bell::Right,
            Tone::Bad => Bell::Wrong,
            Tone::Neutral => {
                if *outcome == Outcome::NotListed {
                    self.motions.start(Motion::Shake, world);
                }
                return None;
            }
        };
        if bell == Bell::Wrong {
            self.motions.start(Motion::Shake, world);
        }
        world.settings.bell.then_some(Request::Do(Effect::Ring(bell)))
    }

    /// Sets in motion whatever the latest move has done.
    fn show_turn(&mut self, world: &World) {
        let Some(turn) = self.run.game.turns().last() else { return };
        let mut start = |motion| self.motions.start(motion, world);
        if turn.seconds != 0 {
            start(Motion::Seconds(turn.seconds));
        }
        let cells = match &turn.made {
            Move::Find { word, cells } => {
                start(Motion::Draw(*word));
                self.chosen.take_if(|chosen| chosen == word);
                cells
            }
            Move::Extra { cells } => {
                start(Motion::Glow(cells.clone(), Dye::Gold));
                cells
            }
            Move::Hint { word } => return start(Motion::Beckon(*word)),
            _ => return,
        };
        start(Motion::Pulse);
        if let (Some(&at), 1..) = (cells.get(cells.len() / 2), turn.points) {
            start(Motion::Rise(at, turn.points));
        }
    }
}
