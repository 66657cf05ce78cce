//! Input from the Windows console, which reports keys and not bytes.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{
    self as console, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use ratatui::layout::Position;

use crate::tui::event::{Event, Input};
use crate::tui::key::Key;

/// Whatever is waiting is sent at once, which is how a paste is told from typing.
pub fn listen_for_input(events: Sender<Vec<Event>>) -> io::Result<()> {
    let listen = move || {
        while let Ok(waiting) = read_all() {
            if !waiting.is_empty() {
                events.send(waiting).ok()?;
            }
        }
        events.send(vec![Event::Terminate]).ok()
    };
    thread::Builder::new().spawn(listen).map(drop)
}

pub fn listen_for_signals(_: Sender<Vec<Event>>) -> io::Result<()> {
    Ok(())
}

fn read_all() -> io::Result<Vec<Event>> {
    let mut events = Vec::from_iter(translate(console::read()?));
    while console::poll(Duration::ZERO)? {
        events.extend(translate(console::read()?));
    }
    Ok(events)
}

fn translate(event: console::Event) -> Option<Event> {
    match event {
        console::Event::Resize(..) => Some(Event::Disturbed),
        console::Event::Key(key) => translate_key(key).map(Input::Key).map(Event::Input),
        console::Event::Paste(text) => Some(Event::Input(Input::Paste(text))),
        console::Event::Mouse(mouse) => translate_mouse(mouse).map(Event::Input),
        console::Event::FocusGained | console::Event::FocusLost => None,
    }
}

fn translate_key(key: KeyEvent) -> Option<Key> {
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    match key.code {
        _ if key.kind == KeyEventKind::Release => None,
        KeyCode::Char(c) if key.modifiers.contains(alt_gr) => Some(Key::char(c)),
        code => Some(Key::pressed(code, key.modifiers.contains(KeyModifiers::CONTROL))),
    }
}

/// Mere movement is dropped here, so that it never costs a frame.
fn translate_mouse(mouse: MouseEvent) -> Option<Input> {
    let at = Position::new(mouse.column, mouse.row);
    Some(match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Input::Press(at),
        MouseEventKind::Drag(MouseButton::Left) => Input::Drag(at),
        MouseEventKind::Up(MouseButton::Left) => Input::Release(at),
        MouseEventKind::ScrollUp => Input::Wheel { at, down: -1, right: 0 },
        MouseEventKind::ScrollDown => Input::Wheel { at, down: 1, right: 0 },
        MouseEventKind::ScrollLeft => Input::Wheel { at, down: 0, right: -1 },
        MouseEventKind::ScrollRight => Input::Wheel { at, down: 0, right: 1 },
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alt_gr_types_and_a_release_does_not() {
        let key = |c, modifiers| translate_key(KeyEvent::new(KeyCode::Char(c), modifiers));
        assert_eq!(key('ł', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Key::char('ł')));
        assert_eq!(key('c', KeyModifiers::CONTROL), Some(Key::QUIT));
        let release =
            KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(translate_key(release), None);
    }
}
