//! Turns a terminal's bytes into input, however they are split between reads. It is handed the time.
//!
//! - [`grammar`]: where a sequence ends
//! - [`meaning`]: what it stands for
//!
//! A network may pause anywhere in a sequence, but Esc and Alt-[ are also keys, and look like the
//! start of one. So what comes after a pause is held for as long as it fits, and if the sequence
//! then comes to nothing, it counts as typed after all. No control key fits any sequence.

mod grammar;
mod meaning;
#[cfg(test)]
mod tests;

use std::mem;
use std::time::{Duration, Instant};

use self::grammar::{ByteRole, ESC};
use crate::tui::event::Input;
use crate::tui::look::Answer;

/// A silence that is too short to notice. An escape that nothing follows for so long is the key.
const PAUSE: Duration = Duration::from_millis(45);
/// The longest silence inside a sequence.
const PATIENCE: Duration = Duration::from_secs(2);
/// The same inside a paste. It is shorter, since any key fits there and so is held back.
const PASTE_PATIENCE: Duration = Duration::from_secs(1);
/// A read of more bytes than this does not end in a key press.
const FLOOD: usize = 256;

const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
const CTRL_C: u8 = 0x03;

#[derive(Debug, PartialEq, Eq)]
pub enum Decoded {
    Input(Input),
    Answer(Answer),
}

#[derive(Default)]
pub struct Decoder {
    state: State,
    last_read: Option<Instant>,
    /// Whether the end of a paste that was given up on may yet come.
    is_paste_unended: bool,
    decoded: Vec<Decoded>,
}

#[derive(Default)]
enum State {
    #[default]
    Idle,
    /// An escape was taken for the key, but may have been the start of a sequence.
    AfterEsc,
    Sequence(Sequence),
    Paste(Vec<u8>),
}

/// An unfinished sequence, or an unfinished letter of several bytes.
#[derive(Default)]
struct Sequence {
    bytes: Vec<u8>,
    /// How many of them came before the first pause, if there has been one.
    before_pause: Option<usize>,
    /// Whether what went before shows that its escape is not the key.
    is_foreseen: bool,
}

impl Decoder {
    /// When [`Self::decode`] has to be called, even if nothing has been read by then.
    pub fn deadline(&self) -> Option<Instant> {
        let wait = match &self.state {
            State::Idle => return None,
            State::AfterEsc => PATIENCE,
            State::Sequence(Sequence { bytes, before_pause, is_foreseen }) => {
                match (&bytes[..], before_pause) {
                    ([ESC], _) if !is_foreseen => PAUSE,
                    // The Esc key and then a capital.
                    ([ESC, b'O'], Some(1)) => PAUSE,
                    _ => PATIENCE,
                }
            }
            State::Paste(text) if text.ends_with(&[CTRL_C]) => PAUSE,
            State::Paste(_) => PASTE_PATIENCE,
        };
        Some(self.last_read? + wait)
    }

    /// Takes the bytes that were read at the time `now`, which may be none.
    pub fn decode(&mut self, read: &[u8], now: Instant) -> Vec<Decoded> {
        while self.deadline().is_some_and(|deadline| deadline <= now) {
            self.give_up();
        }
        if !read.is_empty() {
            let has_paused = self.last_read.replace(now).is_some_and(|last| now >= last + PAUSE);
            self.resume(read, has_paused);
            self.feed(read);
            if let State::Sequence(sequence) = &mut self.state {
                sequence.is_foreseen |= read.len() > FLOOD;
            }
        }
        mem::take(&mut self.decoded)
    }

    /// Settles what a read goes on from.
    fn resume(&mut self, read: &[u8], has_paused: bool) {
        let find = |mark: &[u8]| read.windows(mark.len()).position(|bytes| bytes == mark);
        let ends_paste =
            || find(PASTE_END).is_some_and(|end| find(PASTE_START).is_none_or(|start| end < start));
        match &mut self.state {
            State::Idle if self.is_paste_unended && ends_paste() => {
                self.state = State::Paste(Vec::new());
            }
            State::AfterEsc if matches!(read[0], b'[' | b']' | b'O' | b'_') => {
                let (bytes, before_pause) = (vec![ESC], Some(1));
                self.state = State::Sequence(Sequence { bytes, before_pause, is_foreseen: false });
            }
            State::Sequence(sequence) if has_paused => {
                sequence.before_pause.get_or_insert(sequence.bytes.len());
            }
            _ => {}
        }
    }

    fn feed(&mut self, bytes: &[u8]) {
        for (index, &byte) in bytes.iter().enumerate() {
            self.take(byte, &bytes[index + 1..]);
        }
    }

    fn take(&mut self, byte: u8, more: &[u8]) {
        match mem::take(&mut self.state) {
            State::Idle | State::AfterEsc => self.extend(Sequence::default(), byte, more),
            State::Sequence(sequence) => self.extend(sequence, byte, more),
            State::Paste(mut text) => {
                text.push(byte);
                match text.strip_suffix(PASTE_END) {
                    Some(text) => {
                        self.is_paste_unended = false;
                        self.paste(text);
                    }
                    None => self.state = State::Paste(text),
                }
            }
        }
    }

    fn extend(&mut self, mut sequence: Sequence, byte: u8, more: &[u8]) {
        let is_typed =
            sequence.before_pause.is_some() && !grammar::is_expected(&sequence.bytes, byte, more);
        match if is_typed { ByteRole::Foreign } else { grammar::part(&sequence.bytes, byte) } {
            ByteRole::Middle => {
                sequence.bytes.push(byte);
                self.state = State::Sequence(sequence);
            }
            ByteRole::Last => {
                sequence.bytes.push(byte);
                if sequence.bytes == PASTE_START {
                    self.state = State::Paste(Vec::new());
                } else {
                    self.decoded.extend(meaning::of(&sequence.bytes));
                }
            }
            ByteRole::Terminator => {
                sequence.bytes.extend([ESC, b'\\']);
                self.decoded.extend(meaning::of(&sequence.bytes));
                let bytes = vec![ESC];
                self.state =
                    State::Sequence(Sequence { bytes, before_pause: None, is_foreseen: true });
            }
            ByteRole::Foreign => {
                self.type_out(match (&sequence.bytes[..], sequence.before_pause) {
                    // An Esc is itself, however soon the next key comes.
                    ([ESC], _) | ([ESC, b'O' | b']' | b'P' | b'_'], None) => &sequence.bytes,
                    _ => sequence.after_pause(),
                });
                self.take(byte, more);
            }
        }
    }

    /// Ends a wait that has gone on for too long.
    fn give_up(&mut self) {
        match mem::take(&mut self.state) {
            State::Idle | State::AfterEsc => {}
            State::Sequence(sequence) if sequence.bytes == [ESC] => {
                self.type_out(&sequence.bytes);
                self.state = State::AfterEsc;
            }
            State::Sequence(sequence) => self.type_out(sequence.after_pause()),
            State::Paste(text) => {
                // It stops at a key that was pressed, or at the start of its own end.
                let end = text.iter().position(|&byte| byte == CTRL_C || byte == ESC);
                let (text, rest) = text.split_at(end.unwrap_or(text.len()));
                self.is_paste_unended = true;
                self.paste(text);
                self.feed(rest);
            }
        }
    }

    /// Takes each byte for a key.
    fn type_out(&mut self, bytes: &[u8]) {
        self.decoded.extend(bytes.chunks(1).filter_map(meaning::of));
    }

    fn paste(&mut self, text: &[u8]) {
        let text = String::from_utf8_lossy(text).into_owned();
        self.decoded.push(Decoded::Input(Input::Paste(text)));
    }
}

impl Sequence {
    fn after_pause(&self) -> &[u8] {
        &self.bytes[self.before_pause.unwrap_or(self.bytes.len())..]
    }
}
