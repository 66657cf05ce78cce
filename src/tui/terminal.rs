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

#[cfg(test)]
#[cfg(unix)]
mod tests {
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
        for undone in ["\x1b[?1049l", "\x1b[?1000l", "\x1b[?2004l", "\x1b[?25h"] {
            assert!(before.contains(undone), "{before:?}");
        }
        assert_eq!(format!("{:?}", pair.master.get_termios()), usual_modes);
    }
}
