//! The question about the terminal's background. Its answer comes with the keys, if it comes at
//! all, and would be typed into the shell if we had left by then.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::decoder::Decoded;

/// The colour, and then the device attributes. Every terminal gives those, and answers in order,
/// so they show that no colour is still to come.
const QUESTIONS: &str = "\x1b]11;?\x1b\\\x1b[c";

/// A terminal that has been silent for this long will stay so.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);
const BETWEEN_ANSWERS: Duration = Duration::from_millis(250);
/// Longer than the round trip of a slow link, whose terminal would see our background flash.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

/// Until when an answer may come.
static DUE: Mutex<Option<Instant>> = Mutex::new(None);
static ANSWERED: Condvar = Condvar::new();

fn due() -> MutexGuard<'static, Option<Instant>> {
    DUE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What to send to the terminal.
pub fn ask() -> &'static str {
    *due() = Some(Instant::now() + LONGEST_SILENCE);
    QUESTIONS
}

pub fn note(decoded: &Decoded) {
    match decoded {
        Decoded::Input(_) => {}
        Decoded::Background(_) => {
            due().iter_mut().for_each(|due| *due = Instant::now() + BETWEEN_ANSWERS);
            ANSWERED.notify_all();
        }
        Decoded::Attributes => expect_nothing(),
    }
}

pub fn expect_nothing() {
    *due() = None;
    ANSWERED.notify_all();
}

pub fn wait_for_answers() {
    let (mut due, latest) = (due(), Instant::now() + LONGEST_WAIT);
    while let Some(left) = due.and_then(|it| it.min(latest).checked_duration_since(Instant::now()))
    {
        (due, _) = ANSWERED.wait_timeout(due, left).unwrap_or_else(PoisonError::into_inner);
    }
}
