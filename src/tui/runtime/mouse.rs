//! Lending the mouse to the terminal. Terminals differ over which key, if any, selects text while a
//! program has the mouse, but all of them select once it is given back.

use std::io;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mouse {
    Taken,
    Free,
}

impl Mouse {
    /// A terminal that has no mouse is no cause to stop.
    pub fn set(&mut self, wanted: Self) {
        if std::mem::replace(self, wanted) != wanted {
            let _ = match wanted {
                Self::Taken => execute!(io::stdout(), EnableMouseCapture),
                Self::Free => execute!(io::stdout(), DisableMouseCapture),
            };
        }
    }
}
