//! The end of a game: its buttons, and what the keys do there.

use std::cmp::Ordering;
use std::time::Duration;

use super::guard::Guard;
use super::{Motion, Phase, Play};
use crate::game::records::Feats;
use crate::game::{Ending, Next, Run, WordIndex};
use crate::tui::command::Command;
use crate::tui::event::Input;
use crate::tui::pages::share::Share;
use crate::tui::pages::{command, usually};
use crate::tui::widgets::moved;
use crate::tui::world::{Request, World};
use crate::words::text;

/// How long a heap that has been cleared stays so, before it is shown again.
const CLEARED: Duration = Duration::from_millis(1000);

pub struct End {
    pub guard: Guard,
    pub feats: Feats,
    /// It is known once the records have this game in them.
    next: Option<Next>,
    /// Some of the extra words that were there to be found.
    pub extras_left: Vec<String>,
    pub button: usize,
}

impl End {
    pub fn take_in(&mut self, feats: Feats, run: &Run, world: &World) {
        self.feats = feats;
        let Next { label, plan } = run.next(&world.records, &world.catalog, world.now.date);
        self.next = Some(Next { label: text::shorten(&label, 28), plan });
    }

    pub fn buttons(&self, run: &Run) -> Vec<(Command, &str)> {
        if run.game.may_play_on() {
            return vec![
                (Command::PlayOn, "Play on, unscored"),
                (Command::GiveUp, "Show the answers"),
                (Command::ToTitle, "Menu"),
            ];
        }
        let mut buttons = Vec::new();
        if let Some(next) = &self.next {
            buttons.push((Command::PlayNext, next.label.as_str()));
        }
        let back = if run.occasion.world().is_some() { "Map" } else { "Menu" };
        buttons.extend([(Command::Back, back), (Command::Share, "Share"), (Command::Quit, "Quit")]);
        buttons
    }
}

impl Play {
    pub(super) fn end(&mut self, ending: Ending, world: &World) {
        let (now, game) = (world.now.instant, &self.run.game);
        let was_typing = !self.typed.value_and_reset().is_empty();
        self.phase = Phase::Ended(Box::new(End {
            guard: Guard::new(was_typing, now),
            feats: Feats::default(),
            next: None,
            extras_left: game
                .extras_left()
                .iter()
                .take(3)
                .map(|cells| game.board().letters_at(cells))
                .collect(),
            button: 0,
        }));
        let motions = match ending {
            Ending::Won if matches!(self.run.race(), Some((Ordering::Less, _))) => {
                vec![Motion::Tally]
            }
            Ending::Won => vec![Motion::Tally, Motion::Wave, Motion::Confetti],
            Ending::FinishedLate => vec![Motion::Wave],
            Ending::TimeUp | Ending::GaveUp => vec![Motion::Tally, self.reveal()],
        };
        // A cleared heap has no letters for a wave to run over.
        for motion in motions.into_iter().filter(|it| self.fall.is_none() || *it != Motion::Wave) {
            self.motions.start(motion, world);
        }
        (self.remark, self.trace, self.held) = (None, None, None);
        self.choose_word(None);
        if self.game().has_found_all() {
            self.pour(CLEARED, world);
        }
    }

    fn reveal(&self) -> Motion {
        let shown = if self.game().shows_answers() { self.game().missing().count() } else { 0 };
        Motion::Reveal(shown as u32)
    }

    /// Moving to a button shows that the player has seen the end.
    pub(super) fn handle_ended(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let (Phase::Ended(end), now) = (&mut self.phase, world.now.instant) else {
            return Vec::new();
        };
        let (has_noticed, is_listening) = (end.guard.has_noticed(now), end.guard.is_listening(now));
        let buttons: Vec<_> = end.buttons(&self.run).iter().map(|button| button.0).collect();
        if end.guard.swallows(input, world) {
            return Vec::new();
        }
        match command(input, world) {
            Some(Command::Step(by)) => self.point_out_next(by, world),
            Some(Command::Item(word)) => self.point_out(word, world),
            _ if !has_noticed => {}
            Some(Command::Turn(by) | Command::NextPanel(by)) => {
                end.button = moved(end.button, by, buttons.len());
                end.guard.lift(now);
            }
            Some(Command::Choose)
                if is_listening && let Some(&button) = buttons.get(end.button) =>
            {
                return self.press_button(button, world);
            }
            Some(button) => return self.press_button(button, world),
            None => {}
        }
        Vec::new()
    }

    fn press_button(&mut self, button: Command, world: &World) -> Vec<Request> {
        let Phase::Ended(end) = &mut self.phase else { return Vec::new() };
        match button {
            Command::PlayNext => {
                end.next.as_ref().map(|next| Request::Play(next.plan.clone())).into_iter().collect()
            }
            Command::PlayOn => {
                self.run.game.play_on();
                self.phase = Phase::Playing;
                self.say("No clock now, and no points.");
                vec![self.save()]
            }
            Command::GiveUp => {
                end.button = 0;
                self.run.game.give_up();
                self.motions.start(self.reveal(), world);
                Vec::new()
            }
            Command::Share => Share::run(&self.run, self.result_to_share(world)),
            Command::Back => self.leave(),
            other => usually(other),
        }
    }

    pub(super) fn result_to_share(&self, world: &World) -> Option<String> {
        self.run.occasion.to_share(&world.records, true)
    }

    /// The missed words, or after a win all of them.
    fn point_out_next(&mut self, by: isize, world: &World) {
        let has_all = self.game().has_found_all();
        let items = self.game().list().into_iter().filter(|item| has_all || !item.is_found);
        let words: Vec<_> = items.map(|item| item.word).collect();
        let last = words.iter().position(|&word| Some(word) == self.chosen);
        if let Some(&word) = words.get(last.map_or(0, |index| moved(index, by, words.len()))) {
            self.point_out(word, world);
        }
    }

    fn point_out(&mut self, word: WordIndex, world: &World) {
        if !self.game().shows_answers() {
            return;
        }
        self.choose_word(Some(word));
        self.unearth(word, world);
        for at in self.board().cells_of(word).to_vec().into_iter().rev() {
            self.show_cell(at, world);
        }
    }
}
