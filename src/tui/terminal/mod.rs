//! Taking over the terminal, and giving it back: after quitting, a panic, a signal or a suspend.
//!
//! - [`output`]: a frame, as the bytes that turn the last one into it
//! - `unix`, `windows`: the threads that wait for input and for signals. They feed one channel, so
//!   that the main thread can sleep until something happens. They are never joined.
//! - `decoder`: the bytes that come from a Unix terminal, as input
//! - `query`: the question about its background, and the wait for the answer

#[cfg(unix)]
mod decoder;
mod output;
#[cfg(unix)]
mod query;
#[cfg(unix)]
mod unix;
// It builds anywhere, so that its tests run anywhere.
#[cfg(any(windows, test))]
#[cfg_attr(unix, allow(dead_code, reason = "only its tests run here"))]
mod windows;

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use termina::escape::osc::{Osc, Selection};

#[cfg(unix)]
use self::unix as platform;
#[cfg(windows)]
use self::windows as platform;
use super::canvas::Picture;
use crate::panics;

pub use platform::{ask_for_background, listen_for_input, listen_for_signals};

/// Terminals that put Hebrew and Arabic in order by themselves would mirror the rows of a grid.
/// We ask them not to, and order the rest of the text [ourselves](super::bidi).
const LEAVE_TEXT_IN_ORDER: &str = "\x1b[8l";
const REORDER_TEXT: &str = "\x1b[8h";

/// No more of a window than this is used, so that no sum in a layout can overflow.
const LONGEST_SIDE: u16 = 1000;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// What a mouse event means. crossterm and termina each have a type for one, with the same names,
/// so this uses the `MouseEventKind` and `MouseButton` of its caller.
macro_rules! mouse_input {
    ($mouse:expr) => {{
        let at = ratatui::layout::Position::new($mouse.column, $mouse.row);
        match $mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Some(Input::Press(at)),
            MouseEventKind::Drag(MouseButton::Left) => Some(Input::Drag(at)),
            MouseEventKind::Up(MouseButton::Left) => Some(Input::Release(at)),
            MouseEventKind::ScrollUp => Some(Input::Wheel { at, down: -1, right: 0 }),
            MouseEventKind::ScrollDown => Some(Input::Wheel { at, down: 1, right: 0 }),
            MouseEventKind::ScrollLeft => Some(Input::Wheel { at, down: 0, right: -1 }),
            MouseEventKind::ScrollRight => Some(Input::Wheel { at, down: 0, right: 1 }),
            _ => None,
        }
    }};
}
use mouse_input;

/// The terminal, for as long as this lives.
pub struct Window {
    /// What it shows, if we can be sure of that.
    shown: Option<Buffer>,
    has_mouse: bool,
}

impl Window {
    pub fn open() -> io::Result<Self> {
        panics::report_after(restore);
        let window = Self { shown: None, has_mouse: true };
        take_over()?;
        Ok(window)
    }

    pub fn size(&self) -> io::Result<Size> {
        let (columns, rows) = terminal::size()?;
        Ok(Size::new(columns.min(LONGEST_SIDE), rows.min(LONGEST_SIDE)))
    }

    pub fn show(&mut self, picture: Picture) -> io::Result<()> {
        send(&output::frame(self.shown.as_ref(), &picture))?;
        self.shown = Some(picture.buffer);
        Ok(())
    }

    /// Terminals differ over which key, if any, selects text while a program has the mouse, but all
    /// of them select once it is given back. One that has no mouse is no cause to stop.
    pub fn take_mouse(&mut self, is_wanted: bool) {
        let _ = match (std::mem::replace(&mut self.has_mouse, is_wanted), is_wanted) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        };
    }

    /// Makes the next frame start from a blank screen.
    pub fn repaint(&mut self) -> io::Result<()> {
        self.shown = None;
        take_over()
    }

    /// Stops the process until the shell brings it back, if there is a shell to do so.
    pub fn suspend(&mut self) -> io::Result<()> {
        // Coming back takes the mouse again.
        self.take_mouse(true);
        #[cfg(unix)]
        if unix::has_job_control() {
            restore();
            unix::stop_job()?;
        }
        self.repaint()
    }

    pub fn ring(&mut self) -> io::Result<()> {
        send("\x07")
    }

    /// Offers text to the clipboard. Terminals that do not know the request ignore it.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        send(&Osc::SetSelection(Selection::CLIPBOARD, text).to_string())
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        restore();
    }
}

fn send(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush())
}

fn take_over() -> io::Result<()> {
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
fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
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
        #[cfg(unix)]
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

    /// No input makes the game panic, so this test runs itself in a terminal, and panics there.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        const INSIDE: &str = "WORDSEARCH_TEST_PANICS";
        if std::env::var_os(INSIDE).is_some() {
            let _window = ManuallyDrop::new(Window::open().unwrap());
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
        for undone in ["\x1b[?1049l", "\x1b[?1000l", "\x1b[?2004l", "\x1b[?25h", REORDER_TEXT] {
            assert!(before.contains(undone), "{before:?}");
        }
        assert_eq!(format!("{:?}", pair.master.get_termios()), usual_modes);
    }
}
