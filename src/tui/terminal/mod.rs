//! The terminal, as a [`Window`] that shows frames.
//!
//! - [`modes`]: taking it over, and giving it back
//! - [`output`], [`pictures`]: a frame, as the bytes that turn the last one into it
//! - `unix`, `windows`: the threads that wait for input and for signals. They feed one channel, so
//!   that the main thread can sleep until something happens. They are never joined.
//! - `decoder`: the bytes that come from a Unix terminal, as input
//! - [`answers`], [`query`]: what the terminal is asked, and the wait for what it says

mod answers;
#[cfg(unix)]
mod decoder;
mod modes;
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
use std::sync::mpsc::Sender;
use std::time::Instant;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::{execute, terminal};
use ratatui::layout::Size;
use termina::escape::osc::{Osc, Selection};

use self::modes::{restore, take_over};
pub(super) use self::output::Screen;
#[cfg(unix)]
use self::unix as platform;
#[cfg(windows)]
use self::windows as platform;
use super::canvas::Picture;
use super::event::{Batch, Event, Input};
use super::look::{Abilities, Answer, Background, CellSize, Pixels};
use super::pointer::Pointer;
use crate::panics;

pub use platform::{listen_for_input, listen_for_signals};

/// No more of a window than this is used, so that no sum in a layout can overflow.
const LONGEST_SIDE: u16 = 1000;

/// What a mouse event means. crossterm and termina each have a type for one, with the same names,
/// so this uses the `MouseEventKind` and `MouseButton` of its caller.
macro_rules! mouse_input {
    ($mouse:expr) => {{
        let at = ratatui::layout::Position::new($mouse.column, $mouse.row).into();
        match $mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Some(Input::Press(at)),
            MouseEventKind::Drag(MouseButton::Left) => Some(Input::Drag(at)),
            MouseEventKind::Up(MouseButton::Left) => Some(Input::Release(at)),
            MouseEventKind::Moved => Some(Input::Hover(at)),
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
    is_asked_about_pictures: bool,
}

impl Window {
    pub fn open() -> io::Result<Self> {
        panics::report_after(restore);
        let window =
            Self { screen: Screen::default(), has_mouse: true, is_asked_about_pictures: false };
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
        // Taking the mouse back makes it count in characters.
        let as_taken =
            |it: Pixels| Pixels { has_fine_mouse: it.has_fine_mouse && self.has_mouse, ..it };
        let mut frame = modes::change_to(pixels.map(as_taken)) + &self.screen.frame(picture);
        if self.screen.has_sent_pictures() {
            frame += query::receipt_for(frame.len());
        }
        send(&frame)
    }

    /// An event as the app takes it: with the mouse in characters.
    pub fn take_in(&mut self, mut event: Event) -> Event {
        use Input::{Drag, Hover, Press, Release, Wheel};
        match (&mut event, modes::pixels()) {
            (Event::Answer(Answer::Focused), _) => self.screen.forget_sixel(),
            (
                Event::Input(Press(at) | Drag(at) | Release(at) | Hover(at) | Wheel { at, .. }),
                Some(pixels),
            ) if pixels.has_fine_mouse => *at = Pointer::at_pixel(at.at, pixels.cell),
            _ => {}
        }
        event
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

/// The system knows the window's size in pixels where the terminal has told it.
fn measured_cell() -> Option<Event> {
    let window = terminal::window_size().ok()?;
    let (width, height) =
        (window.width.checked_div(window.columns)?, window.height.checked_div(window.rows)?);
    Some(Event::Answer(Answer::MeasuredCell(CellSize::new(width, height)?)))
}
