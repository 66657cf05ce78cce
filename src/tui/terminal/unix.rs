//! Input, signals and job control on Unix.
//!
//! Input is a plain blocking read. It cannot stall with bytes still waiting, it ends when the
//! terminal does, and it needs no `poll`, which macOS does not offer for `/dev/tty`.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::os::fd::AsFd;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::Position;
use rustix::process::{self, Signal};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use termina::escape::osc::{ColorOrQuery, DynamicColorNumber, Osc};
use termina::event::{
    KeyCode as Code, KeyEvent, Modifiers, MouseButton, MouseEvent, MouseEventKind,
};
use termina::style::RgbColor;

use crate::tui::event::{Event, Input};
use crate::tui::key::Key;
use crate::tui::look::Rgb;

const BACKGROUND: DynamicColorNumber = DynamicColorNumber::TextBackgroundColor;
const ESC: u8 = 0x1b;
/// A read of more bytes than this is no key press, and may stop in the middle of a sequence.
const FLOOD: usize = 256;

/// Set while the SIGTSTP that we sent to our own job is on its way back to us.
static IS_STOPPING: AtomicBool = AtomicBool::new(false);

/// Whatever was read at once is sent at once.
pub fn listen_for_input(events: Sender<Vec<Event>>) -> io::Result<()> {
    let mut keyboard = if io::stdin().is_terminal() {
        File::from(io::stdin().as_fd().try_clone_to_owned()?)
    } else {
        File::open("/dev/tty")?
    };
    let listen = move || {
        let (mut decoder, mut bytes) = (Decoder::default(), [0; 4096]);
        loop {
            match keyboard.read(&mut bytes).map_err(|error| error.kind()) {
                Ok(len @ 1..) => match decoder.decode(&bytes[..len]) {
                    nothing if nothing.is_empty() => {}
                    decoded => events.send(decoded).ok()?,
                },
                Err(ErrorKind::Interrupted) => {}
                // Some other program has left the terminal unable to block.
                Err(ErrorKind::WouldBlock) => thread::sleep(Duration::from_millis(10)),
                Ok(0) | Err(_) => return events.send(vec![Event::Terminate]).ok(),
            }
        }
    };
    thread::Builder::new().spawn(listen).map(drop)
}

pub fn listen_for_signals(events: Sender<Vec<Event>>) -> io::Result<()> {
    let wanted = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ];
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    let listen = move || {
        let meaning = |signal| match signal {
            SIGTSTP if IS_STOPPING.swap(false, Ordering::SeqCst) => None,
            SIGTSTP => Some(Event::Suspend),
            SIGWINCH => Some(Event::Disturbed),
            // Caught only so that a limit on file size is a failed save, and not the end.
            SIGXFSZ => None,
            _ => Some(Event::Terminate),
        };
        signals.forever().filter_map(meaning).try_for_each(|event| events.send(vec![event]))
    };
    thread::Builder::new().spawn(listen).map(drop)
}

/// The answer comes with the keys, if it comes at all, so nothing waits for it.
pub fn background_query() -> String {
    Osc::ChangeDynamicColors(BACKGROUND, vec![ColorOrQuery::Query]).to_string()
}

/// A job that leads its session, as under `ssh -t` or `xterm -e`, has no shell to wake it again.
pub fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

/// Stops the whole job, as the terminal would: the shell takes over only once a script that wraps
/// us has stopped too. We catch SIGTSTP, so we need SIGSTOP for ourselves.
pub fn stop_job() -> io::Result<()> {
    IS_STOPPING.store(true, Ordering::SeqCst);
    process::kill_current_process_group(Signal::TSTP)?;
    signal_hook::low_level::raise(SIGSTOP)
}

/// Turns bytes into events.
#[derive(Default)]
struct Decoder {
    parser: termina::Parser,
    /// An escape from the end of a flood, whose meaning waits for the next bytes.
    held: Vec<u8>,
}

impl Decoder {
    /// An escape that opens no sequence of ours is the Esc key. Left to the parser, it would be
    /// lost in an Alt key, or open a string that swallows all that follows.
    fn decode(&mut self, read: &[u8]) -> Vec<Event> {
        let mut bytes = std::mem::take(&mut self.held);
        bytes.extend(read);
        if read.len() > FLOOD {
            self.held.extend(bytes.pop_if(|last| *last == ESC));
        }
        for (index, &byte) in bytes.iter().enumerate() {
            let opens_sequence = matches!(bytes[index + 1..], [b'[' | b'O', ..] | [b']', b'1', ..]);
            self.parser.parse(&[byte], byte != ESC || opens_sequence);
        }
        std::iter::from_fn(|| self.parser.pop()).filter_map(translate).collect()
    }
}

fn translate(event: termina::Event) -> Option<Event> {
    match event {
        termina::Event::Key(key) => translate_key(key).map(Input::Key).map(Event::Input),
        termina::Event::Paste(text) => Some(Event::Input(Input::Paste(text))),
        termina::Event::Mouse(mouse) => translate_mouse(mouse).map(Event::Input),
        termina::Event::Osc(Osc::ChangeDynamicColors(BACKGROUND, colours)) => match colours[..] {
            [ColorOrQuery::Color(RgbColor { red, green, blue })] => {
                Some(Event::Background(Rgb([red, green, blue])))
            }
            _ => None,
        },
        _ => None,
    }
}

fn translate_key(key: KeyEvent) -> Option<Key> {
    let code = match key.code {
        Code::Char(c) => KeyCode::Char(c),
        Code::Function(number) => KeyCode::F(number),
        Code::Enter => KeyCode::Enter,
        Code::Escape => KeyCode::Esc,
        Code::Tab => KeyCode::Tab,
        Code::BackTab => KeyCode::BackTab,
        Code::Backspace => KeyCode::Backspace,
        Code::Delete => KeyCode::Delete,
        Code::Insert => KeyCode::Insert,
        Code::Up => KeyCode::Up,
        Code::Down => KeyCode::Down,
        Code::Left => KeyCode::Left,
        Code::Right => KeyCode::Right,
        Code::Home => KeyCode::Home,
        Code::End => KeyCode::End,
        Code::PageUp => KeyCode::PageUp,
        Code::PageDown => KeyCode::PageDown,
        _ => return None,
    };
    Some(Key::pressed(code, key.modifiers.contains(Modifiers::CONTROL)))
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

    fn keys(reads: &[&str]) -> String {
        let mut decoder = Decoder::default();
        let events = reads.iter().flat_map(|read| decoder.decode(read.as_bytes()));
        let name = |event| match event {
            Event::Input(Input::Key(key)) => key.to_string(),
            other => format!("{other:?}"),
        };
        events.map(name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn an_esc_is_itself_however_soon_the_next_key_comes() {
        assert_eq!(keys(&["\x1b\x03"]), "esc ctrl-c");
        assert_eq!(keys(&["\x1b\x1b\x1b[A"]), "esc esc up");
        assert_eq!(keys(&["\x1bPé\x1b]\n"]), "esc P é esc ] enter");
    }

    #[test]
    fn the_terminals_answer_does_not_disturb_the_keys_round_it() {
        let read = "a\x1b]11;rgb:ffff/8080/0000\x1b\\b";
        assert_eq!(keys(&[read]), "a Background(Rgb([255, 128, 0])) b");
    }

    #[test]
    fn a_sequence_may_be_split_between_reads() {
        let flood = "\x1b[<35;9;9M".repeat(40) + "\x1b";
        assert_eq!(keys(&[&flood, "[B\x1b[", "5~"]), "down pgup");
        assert_eq!(keys(&["\x1b[200~a\x1b", "b\x1b[20", "1~"]), r#"Input(Paste("a\u{1b}b"))"#);
    }
}
