//! Taking over the terminal, and giving it back: after quitting, a panic, a signal or a suspend.
//!
//! - [`output`], [`pictures`]: a frame, as the bytes that turn the last one into it
//! - `unix`, `windows`: the threads that wait for input and for signals. They feed one channel, so
//!   that the main thread can sleep until something happens. They are never joined.
//! - `decoder`: the bytes that come from a Unix terminal, as input
//! - [`answers`], [`query`]: what the terminal is asked, and the wait for what it says

mod answers;
#[cfg(unix)]
mod decoder;
mod output;
mod pictures;
mod query;
#[cfg(unix)]
mod unix;
// It builds anywhere, so that its tests run anywhere.
#[cfg(any(windows, test))]
#[cfg_attr(unix, allow(dead_code, reason = "only its tests run here"))]
mod windows;

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};
use ratatui::layout::Size;
use termina::escape::osc::{Osc, Selection};

pub(super) use self::output::Screen;
#[cfg(unix)]
use self::unix as platform;
#[cfg(windows)]
use self::windows as platform;
use super::canvas::Picture;
use super::event::{Batch, Event, Input};
use super::look::{Abilities, Answer, Background, CellSize, Pixels, Protocol};
use super::pointer::Pointer;
use crate::panics;

pub use platform::{listen_for_input, listen_for_signals};

/// Terminals that put Hebrew and Arabic in order by themselves would mirror the rows of a grid.
/// We ask them not to, and order the rest of the text [ourselves](super::bidi).
const LEAVE_TEXT_IN_ORDER: &str = "\x1b[8l";
const REORDER_TEXT: &str = "\x1b[8h";

/// Makes the mouse count in pixels, and in characters again.
const FINE_MOUSE: &str = "\x1b[?1016h";
const COARSE_MOUSE: &str = "\x1b[?1016l\x1b[?1006h";

/// No more of a window than this is used, so that no sum in a layout can overflow.
const LONGEST_SIDE: u16 = 1000;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
/// How the pictures on the screen were sent, if there may be any.
static PIXELS: Mutex<Option<Pixels>> = Mutex::new(None);

/// What a mouse event means. crossterm and termina each have a type for one, with the same names,
/// so this uses the `MouseEventKind` and `MouseButton` of its caller.
macro_rules! mouse_input {
    ($mouse:expr) => {{
        let at = ratatui::layout::Position::new($mouse.column, $mouse.row).into();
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
    screen: Screen,
    has_mouse: bool,
    /// The size of a character, while the mouse counts in pixels.
    fine_mouse: Option<CellSize>,
    is_asked_about_pictures: bool,
}

impl Window {
    pub fn open() -> io::Result<Self> {
        panics::report_after(restore);
        let window = Self {
            screen: Screen::default(),
            has_mouse: true,
            fine_mouse: None,
            is_asked_about_pictures: false,
        };
        take_over()?;
        Ok(window)
    }

    pub fn size(&self) -> io::Result<Size> {
        let (columns, rows) = terminal::size()?;
        Ok(Size::new(columns.min(LONGEST_SIDE), rows.min(LONGEST_SIDE)))
    }

    /// Asks what the background is, and what pictures can be shown, if that is still unknown. It
    /// returns at once, and the answers come as events. A terminal may print a question that it
    /// does not know, so the next frame starts from a blank screen.
    pub fn ask(
        &mut self,
        about_background: bool,
        about_pictures: Option<Abilities>,
        events: &Sender<Batch>,
    ) -> io::Result<Background> {
        let about_pictures = about_pictures.filter(|_| !self.is_asked_about_pictures);
        let questions = platform::questions(about_background, about_pictures);
        if about_pictures.is_some() {
            self.is_asked_about_pictures = true;
            let _ = measured_cell().map(|cell| events.send(cell.into()));
        }
        if !questions.is_empty() {
            self.screen.forget();
            send(&query::ask(&questions))?;
        }
        if !questions.contains(answers::BACKGROUND) {
            return Ok(Background::Unknown);
        }
        let events = events.clone();
        std::thread::Builder::new().spawn(move || {
            query::wait_for_answers();
            events.send(Event::Answer(Answer::NoMore).into())
        })?;
        Ok(Background::Asked)
    }

    /// If a frame would only queue up behind others, until when at the latest it should wait.
    /// An event comes as soon as there is room.
    pub fn is_behind(&self) -> Option<Instant> {
        query::hold()
    }

    pub fn show(&mut self, picture: Picture) -> io::Result<()> {
        let pixels = picture.drawing.as_ref().map(|drawing| drawing.pixels);
        let fine_mouse = pixels.filter(|pixels| pixels.has_fine_mouse && self.has_mouse);
        self.count_mouse_in(fine_mouse.map(|pixels| pixels.cell))?;
        let mut frame = self.screen.frame(picture);
        if self.screen.has_sent_pictures() {
            frame += query::receipt_for(frame.len());
        }
        *pixels_in_use() = pixels;
        send(&frame)
    }

    fn count_mouse_in(&mut self, cell: Option<CellSize>) -> io::Result<()> {
        match (std::mem::replace(&mut self.fine_mouse, cell), cell) {
            (None, Some(_)) => send(FINE_MOUSE),
            (Some(_), None) => send(COARSE_MOUSE),
            _ => Ok(()),
        }
    }

    /// An event with the mouse in characters, as the app takes it.
    pub fn located(&self, mut event: Event) -> Event {
        use Input::{Drag, Press, Release, Wheel};
        if let Some(cell) = self.fine_mouse
            && let Event::Input(Press(at) | Drag(at) | Release(at) | Wheel { at, .. }) = &mut event
        {
            *at = Pointer::at_pixel(at.at, cell);
        }
        event
    }

    /// Terminals differ over which key, if any, selects text while a program has the mouse, but all
    /// of them select once it is given back. One that has no mouse is no cause to stop.
    pub fn take_mouse(&mut self, is_wanted: bool) {
        if !is_wanted {
            let _ = self.count_mouse_in(None);
        }
        let _ = match (std::mem::replace(&mut self.has_mouse, is_wanted), is_wanted) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        };
    }

    /// Makes the next frame start from a blank screen. The font may have another size by now, so
    /// that is asked again, and returned if the system knows it.
    pub fn repaint(&mut self) -> io::Result<Option<Event>> {
        self.screen.forget();
        take_over()?;
        if self.is_asked_about_pictures {
            send(&query::ask(answers::CELL))?;
        }
        Ok(measured_cell())
    }

    /// Stops the process until the shell brings it back, if there is a shell to do so.
    pub fn suspend(&mut self) -> io::Result<()> {
        // Coming back takes the mouse again.
        self.take_mouse(true);
        self.count_mouse_in(None)?;
        #[cfg(unix)]
        if unix::has_job_control() {
            restore();
            unix::stop_job()?;
        }
        Ok(())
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

fn pixels_in_use() -> MutexGuard<'static, Option<Pixels>> {
    PIXELS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Some terminals keep the pictures of the other screen, or have no other screen.
fn undoing(pixels: Pixels) -> String {
    let removal = if pixels.protocol == Protocol::Kitty { pictures::REMOVE_ALL } else { "" };
    [removal, output::ERASE_SCREEN, if pixels.has_fine_mouse { COARSE_MOUSE } else { "" }].concat()
}

/// The system knows the window's size in pixels where the terminal has told it.
fn measured_cell() -> Option<Event> {
    let window = terminal::window_size().ok()?;
    let (width, height) =
        (window.width.checked_div(window.columns)?, window.height.checked_div(window.rows)?);
    Some(Event::Answer(Answer::MeasuredCell(CellSize::new(width, height)?)))
}

/// Each step is tried whatever became of the one before, since the terminal may be gone.
fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = send(&pixels_in_use().take().map(undoing).unwrap_or_default());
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
    use crate::tui::look::Rgb;
    use crate::tui::pixels::Drawing;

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
            COARSE_MOUSE,
        ] {
            assert!(before.contains(undone), "{before:?}");
        }
        assert_eq!(format!("{:?}", pair.master.get_termios()), usual_modes);
    }
}
