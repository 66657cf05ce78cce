//! The threads that wait for keys and for signals. Both feed one channel, so the main thread can
//! sleep until something happens. They are never joined: after a hang-up, the wait for a key
//! may never return.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self as terminal, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Size};

use super::event::{Event, Input};
use super::key::Key;

pub fn listen_for_input(events: Sender<Event>) -> io::Result<()> {
    let listen = move || {
        while let Ok(event) = terminal::read() {
            translate(event).into_iter().try_for_each(|event| events.send(event).ok())?;
        }
        events.send(Event::Terminate).ok()
    };
    thread::Builder::new().spawn(listen).map(drop)
}

fn translate(event: terminal::Event) -> Vec<Event> {
    let inputs = match event {
        terminal::Event::Resize(width, height) => {
            return vec![Event::Resize(Size::new(width, height))];
        }
        terminal::Event::Key(key) => Key::from_terminal(key).into_iter().map(Input::Key).collect(),
        terminal::Event::Paste(text) => vec![Input::Paste(text)],
        terminal::Event::Mouse(mouse) => Vec::from_iter(translate_mouse(mouse)),
        terminal::Event::FocusGained | terminal::Event::FocusLost => Vec::new(),
    };
    inputs.into_iter().map(Event::Input).collect()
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

#[cfg(unix)]
pub fn listen_for_signals(events: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ])?;
    let listen = move || {
        signals.forever().try_for_each(|signal| match signal {
            SIGTSTP => events.send(Event::Suspend).ok(),
            // Caught only so that a limit on file size is a failed save, and not the end.
            SIGXFSZ => Some(()),
            _ => events.send(Event::Terminate).ok(),
        })
    };
    thread::Builder::new().spawn(listen).map(drop)
}

#[cfg(not(unix))]
pub fn listen_for_signals(_: Sender<Event>) -> io::Result<()> {
    Ok(())
}
