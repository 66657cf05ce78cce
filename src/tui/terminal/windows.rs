//! Input from the Windows console, which reports keys and not bytes.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{
    self as console, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};

use super::mouse_input;
use crate::tui::event::{Event, Input};
use crate::tui::key::Key;
use crate::tui::look::Background;

/// What a dead key reports when it is let go, though it has typed nothing.
const ACCENTS: &str = "´¨¸ˆˇ˘˙˚˛˜˝°΄΅";

/// Whatever is waiting is sent at once, which is how a paste is told from typing.
pub fn listen_for_input(events: Sender<Vec<Event>>) -> io::Result<()> {
    let listen = move || {
        let mut keyboard = Keyboard::default();
        while let Ok(waiting) = read_all(&mut keyboard) {
            if !waiting.is_empty() {
                events.send(waiting).ok()?;
            }
        }
        events.send(vec![Event::Terminate]).ok()
    };
    thread::Builder::new().spawn(listen).map(drop)
}

#[cfg(windows)]
pub fn listen_for_signals(events: Sender<Vec<Event>>) -> io::Result<()> {
    crate::closing::on_closing(move || _ = events.send(vec![Event::Terminate]))
}

/// The console is not asked, since an answer would arrive as keys.
pub fn ask_for_background(_: Sender<Vec<Event>>) -> io::Result<Background> {
    Ok(Background::Unknown)
}

fn read_all(keyboard: &mut Keyboard) -> io::Result<Vec<Event>> {
    let mut events: Vec<_> = translate(console::read()?, keyboard).into_iter().collect();
    while console::poll(Duration::ZERO)? {
        events.extend(translate(console::read()?, keyboard));
    }
    Ok(events)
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
