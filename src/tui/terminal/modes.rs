//! Taking over the terminal, and giving it back: after quitting, a panic, a signal or a suspend.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};

use super::{output, pictures, query, send};
use crate::tui::look::{Pixels, Protocol};

/// Terminals that put Hebrew and Arabic in order by themselves would mirror the rows of a grid.
/// We ask them not to, and order the rest of the text [ourselves](super::bidi).
const LEAVE_TEXT_IN_ORDER: &str = "\x1b[8l";
const REORDER_TEXT: &str = "\x1b[8h";

/// A mode that pictures may need: when they do, and what turns it on and off.
type Mode = (fn(Pixels) -> bool, &'static str, &'static str);

/// The mouse counts in pixels.
const FINE_MOUSE: Mode = (|it| it.has_fine_mouse, "\x1b[?1016h", "\x1b[?1016l\x1b[?1006h");
/// The window says when it comes to the front. xterm may then have lost what another one covered.
const FOCUS: Mode = (|it| it.protocol != Protocol::Kitty, "\x1b[?1004h", "\x1b[?1004l");

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
/// How the pictures on the screen were sent, if there may be any.
static PIXELS: Mutex<Option<Pixels>> = Mutex::new(None);

fn locked() -> MutexGuard<'static, Option<Pixels>> {
    PIXELS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn pixels() -> Option<Pixels> {
    *locked()
}

/// Returns what to send, so that the terminal is ready for such pictures.
pub fn change_to(pixels: Option<Pixels>) -> String {
    let before = std::mem::replace(&mut *locked(), pixels);
    let change =
        |(is_needed, on, off): Mode| match [before, pixels].map(|it| it.is_some_and(is_needed)) {
            [false, true] => on,
            [true, false] => off,
            _ => "",
        };
    [FINE_MOUSE, FOCUS].map(change).concat()
}

pub fn take_over() -> io::Result<()> {
    if !IS_TAKEN.swap(true, Ordering::SeqCst) {
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Print(LEAVE_TEXT_IN_ORDER))?;
        // The old Windows console has no bracketed paste. The game does without, or without a mouse.
        let _ = execute!(io::stdout(), EnableMouseCapture);
        let _ = execute!(io::stdout(), EnableBracketedPaste);
    }
    Ok(())
}

/// Each step is tried whatever became of the one before, since the terminal may be gone.
pub fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        // Some terminals keep the pictures of the other screen, or have no other screen.
        if let Some(Pixels { protocol, .. }) = pixels() {
            let removal = if protocol == Protocol::Kitty { pictures::REMOVE_ALL } else { "" };
            let _ = send(&[removal, output::ERASE_SCREEN, &change_to(None)].concat());
        }
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(
            io::stdout(),
            SetAttribute(Attribute::Reset),
            Print(REORDER_TEXT),
            EnableLineWrap,
            LeaveAlternateScreen,
            cursor::Show
        );
        query::wait_for_receipts();
        query::wait_for_answers();
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use std::mem::ManuallyDrop;

    use portable_pty::{CommandBuilder, PtySize};

    use super::*;
    use crate::tui::canvas::Picture;
    use crate::tui::look::{CellSize, Rgb};
    use crate::tui::pixels::Drawing;
    use crate::tui::terminal::Window;

    /// No input makes the game panic, so this test runs itself in a terminal, and panics there.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        const INSIDE: &str = "WORDSEARCH_TEST_PANICS";
        if std::env::var_os(INSIDE).is_some() {
            let mut window = ManuallyDrop::new(Window::open().unwrap());
            let pixels =
                Pixels { protocol: Protocol::Kitty, cell: CellSize::USUAL, has_fine_mouse: true };
            let drawing = Some(Drawing { pixels, background: Rgb::BLACK, marks: Vec::new() });
            window
                .show(Picture { buffer: Default::default(), drawing, cursor: Default::default() })
                .unwrap();
            panic!("on purpose");
        }
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let usual_modes = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env(INSIDE, "1");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = Vec::new();
        // On Linux the end of a terminal's output comes as an error.
        let _ = io::copy(&mut pair.master.try_clone_reader().unwrap(), &mut output);
        child.wait().unwrap();

        let output = String::from_utf8_lossy(&output);
        let (before, _) = output.split_once("on purpose").unwrap();
        for undone in [
            "\x1b[?1049l",
            "\x1b[?1000l",
            "\x1b[?2004l",
            "\x1b[?25h",
            REORDER_TEXT,
            pictures::REMOVE_ALL,
            FINE_MOUSE.2,
        ] {
            assert!(before.contains(undone), "{before:?}");
        }
        assert_eq!(format!("{:?}", pair.master.get_termios()), usual_modes);
    }
}
