//! Tells a paste from typing, where the terminal does not bracket it.

use std::time::{Duration, Instant};

/// Keys that come closer together than this are a paste.
const FASTER_THAN_TYPING: Duration = Duration::from_millis(25);

#[derive(Default)]
pub struct Pace {
    last_key: Option<Instant>,
}

impl Pace {
    /// Notes a key, and says whether it was pasted.
    pub fn is_pasted(&mut self, now: Instant) -> bool {
        let is_pasted = self.paste_ends().is_some_and(|end| now < end);
        self.last_key = Some(now);
        is_pasted
    }

    /// When a paste is over, if no more of it comes.
    pub fn paste_ends(&self) -> Option<Instant> {
        self.last_key.map(|last| last + FASTER_THAN_TYPING)
    }
}
