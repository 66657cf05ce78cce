//! Taking over the terminal, and giving it back: after quitting, a panic, a signal or a suspend.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Size;
use ratatui::{Frame, Terminal};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal, for as long as this lives.
pub struct Window {
    /// Never dropped: after a hang-up, its own clean-up would abort the process.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Window {
    pub fn open() -> io::Result<Self> {
        let usual_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            usual_hook(panic);
        }));
        // A whole frame goes out in one write, so that none is seen half drawn.
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let window = Self { terminal: ManuallyDrop::new(Terminal::new(backend)?) };
        take_over()?;
        Ok(window)
    }

    pub fn size(&self) -> io::Result<Size> {
        self.terminal.size()
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(draw).map(drop)
    }

    /// Makes the next frame start from a blank screen.
    pub fn repaint(&mut self) -> io::Result<()> {
        take_over()?;
        let size = self.size()?;
        self.terminal.resize(size.into())
    }

    /// Stops the process until the shell brings it back.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore();
            signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)?;
        }
        self.repaint()
    }

    pub fn ring(&mut self) -> io::Result<()> {
        self.send("\x07")
    }

    /// Offers text to the clipboard. Terminals that do not know the request ignore it.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        self.send(&format!("\x1b]52;c;{}\x07", data_encoding::BASE64.encode(text.as_bytes())))
    }

    fn send(&mut self, text: &str) -> io::Result<()> {
        let out = self.terminal.backend_mut();
        out.write_all(text.as_bytes()).and_then(|()| out.flush())
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        restore();
    }
}

fn take_over() -> io::Result<()> {
    if !IS_TAKEN.swap(true, Ordering::SeqCst) {
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, terminal::Clear(terminal::ClearType::All))?;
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
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}
