//! What the keys and the mouse do during play. Each act may ask one thing of the app.

use tui_input::InputRequest;

use super::Play;
use crate::game::{Hint, Outcome, WordIndex};
use crate::tui::command::Command;
use crate::tui::event::Input;
use crate::tui::key::Key;
use crate::tui::keymap::{HELP, Scope};
use crate::tui::widgets;
use crate::tui::world::{Request, World};
use crate::words::text;

impl Play {
    pub(super) fn handle_playing(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let (cursor, turns) = (self.cursor, self.game().turns().len());
        let was_last_call = self.game().is_last_call();
        let mut requests: Vec<_> = self.act_on(input, world).into_iter().collect();
        if self.cursor != cursor {
            self.pointed = None;
            self.show_cell(self.cursor, world);
        }
        if self.game().turns().len() > turns {
            self.let_fall(world);
            self.follow_twists(world);
            (turns..self.game().turns().len()).for_each(|turn| self.show_turn(turn, world));
            if self.game().is_last_call() && !was_last_call {
                self.say(if self.game().is_riddle_open() {
                    "All found! And the answer to the riddle?"
                } else {
                    "All found! Quick: a bonus word is left."
                });
            }
            if self.run.ending().is_none() {
                requests.push(self.save());
            }
        }
        requests
    }

    fn act_on(&mut self, input: &Input, world: &World) -> Option<Request> {
        match *input {
            Input::Key(key) if self.types(key, world) => widgets::edit(&mut self.typed, key),
            Input::Paste(ref pasted) => {
                widgets::insert(&mut self.typed, pasted.trim());
                self.is_typing = true;
            }
            Input::Press(point) => self.press(point, world),
            Input::Drag(point) => self.drag(point, world),
            Input::Release(point) => return self.release(point, world),
            _ => return self.obey(world.keymap.command(Scope::Play, input)?, world),
        }
        None
    }

    fn types(&self, key: Key, world: &World) -> bool {
        match (key.text(), world.keymap.bound_to(key)) {
            (None, bound) => bound.is_none() && widgets::is_typing(&Input::Key(key)),
            _ if world.keymap.is_modal => self.is_typing,
            (Some(_), None) => true,
            // "Tiger!" must not buy a hint.
            (Some(_), Some(command)) => command != HELP && !self.typed.value().is_empty(),
        }
    }

    /// Whether keys go to the box.
    pub(super) fn is_in_box(&self, world: &World) -> bool {
        !self.typed.value().is_empty() || (world.keymap.is_modal && self.is_typing)
    }

    fn obey(&mut self, command: Command, world: &World) -> Option<Request> {
        let has_text = !self.typed.value().is_empty();
        match command {
            Command::Move(direction) => self.move_cursor(direction, world),
            Command::Submit if has_text => return self.submit(world),
            Command::Submit if self.trace.is_none() && self.game().asked().is_some() => {
                return self.point(world);
            }
            Command::Submit if self.is_in_box(world) => self.is_typing = false,
            Command::Submit if self.trace.is_some() => return self.finish_trace(world),
            Command::Select if self.trace.is_some() => return self.select_on(world),
            Command::Select if self.game().asked().is_some() => {
                return self.click(self.cursor, world);
            }
            Command::Submit | Command::Select if self.fall.is_some() => {
                self.start_trace(self.ground_under(self.cursor));
            }
            Command::Submit | Command::Select => self.start_trace(self.cursor),
            Command::Type => self.is_typing = true,
            Command::Erase if has_text => _ = self.typed.handle(InputRequest::DeletePrevChar),
            Command::Erase => self.step_back(),
            Command::Clear => self.typed.reset(),
            Command::Hint => self.hint(world),
            Command::NextWord(by) => self.choose_word(self.next_to_find(by)),
            Command::Item(word) if self.game().is_buried(word) => {
                self.say("That word is still buried. Find others first.");
            }
            // A double click must cost nothing.
            Command::Item(word) if self.chosen == Some(word) => {
                self.say(format!(
                    "{} gives a hint for this word",
                    world.keymap.key(Scope::Play, Command::Hint)
                ));
            }
            Command::Item(word) if !self.game().is_found(word) => self.choose_word(Some(word)),
            Command::Back if self.undo(world) => {}
            Command::Back if self.game().is_last_call() => self.run.game.give_up(),
            Command::Back | Command::Pause => return Some(self.pause()),
            Command::GiveUp => self.run.game.give_up(),
            Command::Open(kind) => return Some(Request::Open(kind)),
            _ => {}
        }
        None
    }

    /// Undoes the smallest thing that is under way, and says whether there was one.
    fn undo(&mut self, world: &World) -> bool {
        if self.is_in_box(world) {
            self.typed.reset();
            self.is_typing = false;
        } else if self.trace.is_some() {
            self.trace = None;
        } else if self.game().asked().is_some() {
            self.run.game.forget_question();
            self.remark = None;
        } else {
            return false;
        }
        true
    }

    fn next_to_find(&self, by: isize) -> Option<WordIndex> {
        let items = self.game().list();
        let open = items.iter().filter(|item| !item.is_found && !item.is_buried);
        let words: Vec<_> = open.map(|item| item.word).collect();
        match self.chosen {
            Some(chosen) => Some(widgets::turned(&words, chosen, by)),
            None if by < 0 => words.last().copied(),
            None => words.first().copied(),
        }
    }

    fn submit(&mut self, world: &World) -> Option<Request> {
        let typed = text::clean(&self.typed.value_and_reset());
        (self.trace, self.is_typing) = (None, false);
        let (guesses, first) = (self.game().guesses_in(&typed), self.game().turns().len());
        let (mut bell, mut idle) = (None, Vec::new());
        for guess in &guesses {
            let turns = self.game().turns().len();
            let outcome = self.run.game.submit(guess, Some(self.cursor));
            let letters = self.game().puzzle().language.upper_case(guess);
            bell = self.answer(&outcome, &letters, world).or(bell);
            // The rest would take the place of the question.
            if matches!(outcome, Outcome::WhereIs(_)) {
                return bell;
            }
            if self.game().turns().len() == turns {
                idle.push(letters);
            }
        }
        if guesses.len() > 1 {
            self.remark = self.game().remark_on_line(first, &idle).or(self.remark.take());
        }
        bell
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
            Hint::Start if !self.layout(world).board.has_rulers => {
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
}
