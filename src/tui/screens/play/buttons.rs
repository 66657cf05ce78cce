//! The pause menu, and the buttons of the end screen.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::{EndScreen, Phase, Session};
use crate::game::{Ending, WordIndex};
use crate::tui::event::{Effect, Input};
use crate::tui::key::{Key, Nav, moved};
use crate::tui::keymap::Command;
use crate::tui::screens::{body, nav};
use crate::tui::widgets::{Status, Tone, cells, centred, inside, row_at};
use crate::tui::world::{PageKind, Request, World};

/// How long it takes to notice that a game has ended.
pub const SURPRISE: Duration = Duration::from_millis(900);
/// How long a typist may take from one key to the next.
pub const TYPING_PAUSE: Duration = Duration::from_millis(1800);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Resume,
    Help,
    Settings,
    GiveUp,
    Again,
    Menu,
    Share,
    Pdf,
    Quit,
}

pub const WHEN_PAUSED: [(Button, &str); 7] = [
    (Button::Resume, "Resume"),
    (Button::Help, "How to play"),
    (Button::Settings, "Settings"),
    (Button::Pdf, "Save as PDF"),
    (Button::GiveUp, "Give up"),
    (Button::Menu, "Menu (the game is kept)"),
    (Button::Quit, "Quit (the game is kept)"),
];

const AT_THE_END: [(Button, &str, &str); 5] = [
    (Button::Again, "Play again", "Again"),
    (Button::Menu, "Menu", "Menu"),
    (Button::Share, "Share", "Share"),
    (Button::Pdf, "Save as PDF", "PDF"),
    (Button::Quit, "Quit", "Quit"),
];

pub fn pause_panel(world: &World) -> Rect {
    centred(body(world), 34, cells(WHEN_PAUSED.len() + 2))
}

/// The buttons of the end screen, side by side in the middle of a row.
pub fn end_buttons(row: Rect) -> impl Iterator<Item = (Button, &'static str, Rect)> {
    let buttons =
        AT_THE_END.map(|(button, long, short)| (button, if row.width < 60 { short } else { long }));
    let width = move |label: &str| cells(label.len()) + if row.width < 60 { 3 } else { 4 };
    let mut x = centred(row, buttons.iter().map(|(_, label)| width(label)).sum(), 1).x;
    buttons.into_iter().map(move |(button, label)| {
        x += width(label);
        (button, label, Rect::new(x - width(label), row.y, width(label), 1))
    })
}

impl Session {
    pub(super) fn handle_paused(
        &mut self,
        button: usize,
        input: &Input,
        world: &World,
    ) -> Vec<Request> {
        let pressed = match (input, nav(input)) {
            (&Input::Press(at), _) => row_at(inside(pause_panel(world)), at)
                .and_then(|row| WHEN_PAUSED.get(row))
                .map(|row| row.0),
            (&Input::Key(Key::ESC), _) => Some(Button::Resume),
            (&Input::Key(key), _) if world.keymap.command(key) == Some(Command::Help) => {
                Some(Button::Help)
            }
            (_, Some(Nav::Back)) => Some(Button::Menu),
            (_, Some(Nav::Choose)) => Some(WHEN_PAUSED[button].0),
            (_, Some(Nav::Move(by))) => {
                self.phase = Phase::Paused { button: moved(button, by, WHEN_PAUSED.len()) };
                None
            }
            _ => None,
        };
        Vec::from_iter(pressed.and_then(|button| self.press(button)))
    }

    /// The end can come in the middle of a word. So letters do nothing here, and each of them
    /// keeps Enter from counting for a while. Moving to a button shows that the player has seen.
    pub(super) fn handle_ended(
        &mut self,
        mut end: EndScreen,
        input: &Input,
        world: &World,
    ) -> Vec<Request> {
        let now = world.now.instant;
        let (has_noticed, is_listening) = (now >= end.since + SURPRISE, now >= end.deaf_until);
        let mut pressed = None;
        match *input {
            Input::Press(at) if has_noticed => {
                pressed = end_buttons(self.layout(world).footer)
                    .find(|button| button.2.contains(at))
                    .map(|button| button.0);
            }
            Input::Key(Key::ESC) if has_noticed => pressed = Some(Button::Menu),
            Input::Key(key) if key == Key::char('q') => {
                pressed = is_listening.then_some(Button::Menu)
            }
            Input::Key(key) if key.code == KeyCode::Enter => {
                pressed = is_listening.then_some(AT_THE_END[end.button].0)
            }
            Input::Key(key) => match (key.code, Nav::of(key)) {
                (KeyCode::Char('h' | 'l'), Some(Nav::Turn(by)))
                    if is_listening && world.keymap.is_modal =>
                {
                    end.button = moved(end.button, by, AT_THE_END.len());
                }
                (KeyCode::Char(_) | KeyCode::Backspace, _) => end.deaf_until = now + TYPING_PAUSE,
                (KeyCode::Tab, _) => end.button = (end.button + 1) % AT_THE_END.len(),
                (_, Some(Nav::Turn(by))) if has_noticed => {
                    (end.button, end.deaf_until) = (moved(end.button, by, AT_THE_END.len()), now);
                }
                (_, Some(Nav::Move(by))) => {
                    end.spotlight = self.point_out(end.spotlight, by, world)
                }
                _ => {}
            },
            _ => {}
        }
        self.phase = Phase::Ended(end);
        Vec::from_iter(pressed.and_then(|button| self.press(button)))
    }

    /// Brings the next missed word into view, or after a win the next of them all.
    fn point_out(
        &mut self,
        last: Option<WordIndex>,
        by: isize,
        world: &World,
    ) -> Option<WordIndex> {
        let game = &self.round.game;
        let has_won = game.ending() == Some(Ending::Won);
        let words: Vec<WordIndex> = game
            .indexed_words()
            .map(|word| word.0)
            .filter(|&word| has_won || !game.is_found(word))
            .collect();
        let next = words
            .iter()
            .position(|&word| Some(word) == last)
            .map_or(0, |index| moved(index, by, words.len()));
        let (word, place) =
            words.get(next).and_then(|&word| Some((word, game.word(word).place()?)))?;
        self.status = Status::new(Tone::Neutral, format!("{} is at {place}", game.name_of(word)));
        self.show_word(word, world);
        self.show_cell(place.end(), world);
        self.show_cell(place.start(), world);
        Some(word)
    }

    fn press(&mut self, button: Button) -> Option<Request> {
        match button {
            Button::Resume => self.phase = Phase::Playing,
            Button::GiveUp => self.round.game.give_up(),
            Button::Help => return Some(Request::Open(PageKind::Help)),
            Button::Settings => return Some(Request::Open(PageKind::Settings)),
            Button::Share => return Some(Request::Open(PageKind::Share)),
            Button::Again => return Some(Request::PlayAgain),
            Button::Menu => return Some(Request::ToMenu),
            Button::Quit => return Some(Request::Quit),
            Button::Pdf => {
                return Some(Request::Do(Effect::SavePdf(self.round.game.clone().into())));
            }
        }
        None
    }
}
