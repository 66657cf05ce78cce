//! The answers that the terminal still owes. They come with the keys, if they come at all, and
//! would be typed into the shell if we had left by then.
//!
//! A frame with pictures asks for a receipt. A network takes any number of frames at once, and
//! would show them ever later, so the next one waits while too many bytes are still on their way.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::answers;
use crate::tui::look::Answer;

/// A terminal that has been silent for this long will stay so.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);
const BETWEEN_ANSWERS: Duration = Duration::from_millis(250);
/// Longer than the round trip of a slow link, whose terminal would see our background flash.
const LONGEST_WAIT: Duration = Duration::from_secs(1);
/// A whole board takes this long at 100 kilobits a second.
const LONGEST_DELIVERY: Duration = Duration::from_secs(15);
/// In bytes. It is enough for several steps of the cursor.
const MOST_UNDER_WAY: usize = 32_000;

#[derive(Default)]
struct Owed {
    /// How many sets of questions are open, and until when an answer may come.
    sets: usize,
    due: Option<Instant>,
    gives_receipts: bool,
    /// The size of each frame that has no receipt yet, and since when the first has been next.
    frames: VecDeque<usize>,
    since: Option<Instant>,
    /// Whether a frame is waiting for room.
    is_holding: bool,
}

impl Owed {
    fn ask(&mut self, now: Instant) {
        (self.sets, self.due) = (self.sets + 1, Some(now + LONGEST_SILENCE));
    }

    fn send(&mut self, bytes: usize, now: Instant) -> bool {
        if self.gives_receipts {
            self.frames.push_back(bytes);
            self.since.get_or_insert(now);
        }
        self.gives_receipts
    }

    /// Says whether a frame was waiting for this.
    fn note(&mut self, answer: Answer, now: Instant) -> bool {
        match answer {
            Answer::Attributes { .. } => {
                self.sets = self.sets.saturating_sub(1);
                self.due = self.due.filter(|_| self.sets > 0);
            }
            Answer::Receipt => {
                self.gives_receipts = true;
                self.frames.pop_front();
                self.since = self.frames.front().map(|_| now);
                return std::mem::take(&mut self.is_holding);
            }
            Answer::Focused => {}
            _ => self.due = self.due.map(|_| now + BETWEEN_ANSWERS),
        }
        false
    }

    fn receipts_due(&self) -> Option<Instant> {
        self.since.map(|since| since + LONGEST_DELIVERY)
    }

    fn hold(&mut self, now: Instant) -> Option<Instant> {
        if self.receipts_due().is_some_and(|due| due <= now) {
            (self.gives_receipts, self.frames, self.since) = Default::default();
        }
        self.is_holding = self.frames.iter().sum::<usize>() > MOST_UNDER_WAY;
        self.receipts_due().filter(|_| self.is_holding)
    }
}

static OWED: Mutex<Owed> = Mutex::new(Owed {
    sets: 0,
    due: None,
    gives_receipts: false,
    frames: VecDeque::new(),
    since: None,
    is_holding: false,
});
static ANSWERED: Condvar = Condvar::new();

fn owed() -> MutexGuard<'static, Owed> {
    OWED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What to send to the terminal.
pub fn ask(questions: &str) -> String {
    owed().ask(Instant::now());
    [questions, answers::ATTRIBUTES].concat()
}

/// What to send after a frame of so many bytes.
pub fn receipt_for(bytes: usize) -> &'static str {
    if owed().send(bytes, Instant::now()) { answers::RECEIPT } else { "" }
}

/// If the next frame must wait, until when at the latest.
pub fn hold() -> Option<Instant> {
    owed().hold(Instant::now())
}

/// Says whether a frame was waiting for this answer.
pub fn note(answer: Answer) -> bool {
    let was_awaited = owed().note(answer, Instant::now());
    ANSWERED.notify_all();
    was_awaited
}

/// The terminal has gone.
pub fn expect_nothing() {
    *owed() = Owed::default();
    ANSWERED.notify_all();
}

pub fn wait_for_answers() {
    let latest = Instant::now() + LONGEST_WAIT;
    wait_until(|owed| owed.due.map(|due| due.min(latest)));
}

pub fn wait_for_receipts() {
    wait_until(Owed::receipts_due);
}

fn wait_until(end: impl Fn(&Owed) -> Option<Instant>) {
    let mut owed = owed();
    while let Some(left) = end(&owed).and_then(|end| end.checked_duration_since(Instant::now())) {
        (owed, _) = ANSWERED.wait_timeout(owed, left).unwrap_or_else(PoisonError::into_inner);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_waits_for_receipts_only_from_a_terminal_that_gives_them_and_not_for_ever() {
        let (mut owed, now) = (Owed::default(), Instant::now());
        assert!(!owed.send(1 << 20, now) && owed.hold(now).is_none());
        owed.note(Answer::Receipt, now);
        assert!(owed.send(20_000, now) && owed.hold(now).is_none());
        assert!(owed.send(20_000, now) && owed.hold(now).is_some());
        assert!(owed.note(Answer::Receipt, now) && owed.hold(now).is_none());
        assert!(!owed.note(Answer::Receipt, now) && owed.receipts_due().is_none());

        owed.send(1 << 20, now);
        let due = owed.hold(now).unwrap();
        assert!(owed.hold(due).is_none() && !owed.send(1 << 20, due));
    }
}
