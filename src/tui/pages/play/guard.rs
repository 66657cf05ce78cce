//! A grid can end in the middle of a word. So on the screen that follows, letters do nothing, and
//! each of them keeps Enter from counting for a while.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

use crate::tui::event::Input;
use crate::tui::key::Key;
use crate::tui::world::World;

/// How long it takes to notice that a grid has ended.
const SURPRISE: Duration = Duration::from_millis(900);
/// How long a typist may take from one key to the next.
const TYPING_PAUSE: Duration = Duration::from_millis(1800);

pub struct Guard {
    since: Instant,
    /// Before this, Enter is taken for the end of a word that the player was still typing.
    enter_counts_from: Instant,
}

impl Guard {
    pub fn new(was_typing: bool, now: Instant) -> Self {
        Self {
            since: now,
            enter_counts_from: now + if was_typing { TYPING_PAUSE } else { SURPRISE },
        }
    }

    pub fn has_noticed(&self, now: Instant) -> bool {
        now >= self.since + SURPRISE
    }

    pub fn is_listening(&self, now: Instant) -> bool {
        now >= self.enter_counts_from
    }

    pub fn next_wake(&self, now: Instant) -> Option<Instant> {
        (!self.is_listening(now)).then_some(self.enter_counts_from)
    }

    /// The player has shown that they have seen the new screen.
    pub fn lift(&mut self, now: Instant) {
        self.enter_counts_from = now;
    }

    /// Whether an input is a stray letter.
    pub fn swallows(&mut self, input: &Input, world: &World) -> bool {
        let is_typed =
            matches!(input, Input::Key(Key { code: KeyCode::Char(_) | KeyCode::Backspace, .. }));
        let letters_count = self.is_listening(world.now.instant)
            && (world.keymap.is_modal || *input == Input::Key(Key::char('q')));
        if is_typed && !letters_count {
            self.enter_counts_from = world.now.instant + TYPING_PAUSE;
        }
        is_typed && !letters_count
    }
}
