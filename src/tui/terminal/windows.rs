//! Input from the Windows console, which reports keys and not bytes.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{
    self as console, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};

use super::{answers, mouse_input, query};
use crate::tui::event::{Batch, Event, Input};
use crate::tui::key::Key;
use crate::tui::look::{Abilities, Answer};

/// What a dead key reports when it is let go, though it has typed nothing.
const ACCENTS: &str = "´¨¸ˆˇ˘˙˚˛˜˝°΄΅";
/// Shift, Ctrl and Alt each go up and down as a record that makes no event. A poll that meets one
/// says that nothing is waiting, though it is in the middle of a paste or an answer.
const MOST_SILENT_RECORDS: usize = 6;

/// Whatever is waiting is sent at once, which is how a paste is told from typing.
pub fn listen_for_input(events: Sender<Batch>) -> io::Result<()> {
    let listen = move || {
        let mut keyboard = Keyboard::default();
        while let Ok(waiting) = read_all(&mut keyboard) {
            if !waiting.is_empty() {
                events.send(waiting.into()).ok()?;
            }
        }
        query::expect_nothing();
        events.send(Event::Terminate.into()).ok()
    };
    thread::Builder::new().spawn(listen).map(drop)
}

#[cfg(windows)]
pub fn listen_for_signals(events: Sender<Batch>) -> io::Result<()> {
    crate::closing::on_closing(move || _ = events.send(Event::Terminate.into()))
}

/// Answers come as keys, so the console is asked only what has a short one.
pub fn questions(_about_background: bool, about_pictures: Option<Abilities>) -> String {
    about_pictures.map_or("", |_| answers::CELL).into()
}

fn read_all(keyboard: &mut Keyboard) -> io::Result<Vec<Event>> {
    let mut waiting = vec![console::read()?];
    let mut empty_polls = 0;
    while empty_polls <= MOST_SILENT_RECORDS {
        if console::poll(Duration::ZERO)? {
            waiting.push(console::read()?);
            empty_polls = 0;
        } else {
            empty_polls += 1;
        }
    }
    Ok(translate_all(&waiting, keyboard))
}

fn translate_all(mut waiting: &[console::Event], keyboard: &mut Keyboard) -> Vec<Event> {
    let mut events = Vec::new();
    while let [first, rest @ ..] = waiting {
        if let Some((answer, len)) = answer_in(waiting) {
            query::note(answer);
            events.push(Event::Answer(answer));
            waiting = &waiting[len..];
        } else {
            events.extend(translate(first.clone(), keyboard));
            waiting = rest;
        }
    }
    events
}

/// The answer that some events start with, and how many of them it takes. The console types it all
/// at once, with or without its escape, and with or without letting go of the keys.
fn answer_in(events: &[console::Event]) -> Option<(Answer, usize)> {
    let mut text = String::new();
    for (nth, event) in events.iter().enumerate() {
        let key = event.as_key_event()?;
        match key.code {
            _ if key.is_release() && nth > 0 => {}
            KeyCode::Esc if nth == 0 && key.is_press() => {}
            KeyCode::Char('[') if text.is_empty() => text.push('['),
            KeyCode::Char(c @ ('?' | ';' | '0'..='9')) if !text.is_empty() => text.push(c),
            KeyCode::Char(last) => {
                let answer = answers::meaning(&format!("{text}{last}"))?;
                let was_asked = matches!(answer, Answer::Cell(_) | Answer::Attributes { .. });
                return was_asked.then_some((answer, nth + 1));
            }
            _ => return None,
        }
    }
    None
}

fn translate(event: console::Event, keyboard: &mut Keyboard) -> Option<Event> {
    match event {
        console::Event::Resize(..) => Some(Event::Disturbed),
        console::Event::Key(key) => keyboard.translate(key).map(Input::Key).map(Event::Input),
        console::Event::Paste(text) => Some(Event::Input(Input::Paste(text))),
        console::Event::Mouse(mouse) => mouse_input!(mouse).map(Event::Input),
        console::Event::FocusGained | console::Event::FocusLost => {
            keyboard.held.clear();
            None
        }
    }
}

/// An Alt code types its character as Alt is let go, and so does a pasted one that the keyboard
/// lacks. Both look like the release of a key, so we keep track of which keys are down.
#[derive(Default)]
struct Keyboard {
    held: Vec<char>,
}

impl Keyboard {
    fn translate(&mut self, key: KeyEvent) -> Option<Key> {
        let has_ctrl = key.modifiers.contains(KeyModifiers::CONTROL);
        let has_alt_gr = has_ctrl && key.modifiers.contains(KeyModifiers::ALT);
        match (key.kind, key.code) {
            (KeyEventKind::Release, KeyCode::Char(c)) => self.release(c),
            (KeyEventKind::Release, _) => None,
            (_, KeyCode::Char(c)) => {
                self.hold(c);
                Some(Key::pressed(key.code, has_ctrl && !has_alt_gr))
            }
            (_, code) => Some(Key::pressed(code, has_ctrl)),
        }
    }

    /// A key that repeats is held once. A character of two UTF-16 units is never released.
    fn hold(&mut self, c: char) {
        if c.len_utf16() == 1 && !self.held.contains(&c) {
            self.held.push(c);
        }
    }

    /// A key may come up as another character than it went down as, if Shift was let go first or
    /// a dead key went before.
    fn release(&mut self, c: char) -> Option<Key> {
        if self.held.is_empty() {
            let is_alt_code = !c.is_ascii() && !ACCENTS.contains(c);
            return is_alt_code.then_some(Key::char(c));
        }
        self.held.remove(self.held.iter().position(|&held| held == c).unwrap_or(0));
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is typed by keys that go down (`+a`) and come up (`-a`).
    fn typed(keys: &str) -> String {
        let mut keyboard = Keyboard::default();
        let event = |key: &str| {
            let (way, c) = key.split_at(1);
            let kind = if way == "+" { KeyEventKind::Press } else { KeyEventKind::Release };
            KeyEvent::new_with_kind(KeyCode::Char(c.parse().unwrap()), KeyModifiers::NONE, kind)
        };
        keys.split(' ').filter_map(|key| keyboard.translate(event(key))?.text()).collect()
    }

    #[test]
    fn alt_gr_types_and_ctrl_does_not() {
        let key = |c, modifiers| {
            Keyboard::default().translate(KeyEvent::new(KeyCode::Char(c), modifiers))
        };
        assert_eq!(key('ł', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Key::char('ł')));
        assert_eq!(key('c', KeyModifiers::CONTROL), Some(Key::QUIT));
        assert_eq!(key('C', KeyModifiers::CONTROL), Some(Key::QUIT), "with Caps Lock");
        assert_eq!(key('ы', KeyModifiers::CONTROL), Some(Key::ctrl('s')), "in Russian");
    }

    #[test]
    fn answers_are_picked_out_of_the_keys() {
        let key = |c| if c == '\x1b' { KeyCode::Esc } else { KeyCode::Char(c) };
        for text in ["a[6;20;10t[?61;4;6c[In", "a\x1b[6;20;10t\x1b[?61;4;6c[In"] {
            let keys: Vec<_> = text.chars().map(|c| console::Event::Key(key(c).into())).collect();
            let (mut typed, mut answers) = (String::new(), Vec::new());
            for event in translate_all(&keys, &mut Keyboard::default()) {
                match event {
                    Event::Input(Input::Key(key)) => typed.push(key.text().unwrap()),
                    Event::Answer(answer) => answers.push(answer),
                    other => panic!("{other:?}"),
                }
            }
            let cell = Answer::Cell(crate::tui::look::CellSize::USUAL);
            assert_eq!(
                (&*typed, answers),
                ("a[In", vec![cell, Answer::Attributes { has_sixel: true }])
            );
        }
    }

    #[test]
    fn an_alt_code_types_its_letter() {
        assert_eq!(typed("+a -a -ñ +o -o"), "año");
        assert_eq!(typed("+a +a +a -a -ñ -ñ"), "aaaññ");
        assert_eq!(typed("+🐈 -é"), "🐈é");
    }

    #[test]
    fn no_other_release_types_anything() {
        assert_eq!(typed("+é +t -é -t"), "ét", "keys that overlap");
        assert_eq!(typed("+2 -é"), "2", "Shift let go first, on a French keyboard");
        assert_eq!(typed("-´ +é -e"), "é", "a dead key");
        assert_eq!(typed("-h"), "", "a key that went down before the game began");
    }
}
