//! A pseudo-terminal, and the screen that its output makes.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

use super::{BINARY, Home};

/// Only a hung program takes this long. No test depends on speed.
const PATIENCE: Duration = Duration::from_secs(60);
const BEGIN_FRAME: &str = "\x1b[?2026h";
const END_FRAME: &str = "\x1b[?2026l";

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Program,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    usual_modes: String,
    /// Whether it leaves unanswered the one question that every real terminal answers.
    is_silent: bool,
}

impl Terminal {
    pub fn start(home: &Home, arguments: &str) -> Self {
        Self::spawn(
            home,
            &[&[BINARY], &arguments.split_whitespace().collect::<Vec<_>>()[..]].concat(),
            (80, 24),
        )
    }

    /// Runs a shell command, in which `$0` is the binary.
    pub fn shell(home: &Home, script: &str) -> Self {
        Self::spawn(home, &["sh", "-c", script, BINARY], (80, 24))
    }

    pub fn spawn(home: &Home, words: &[&str], (cols, rows): (u16, u16)) -> Self {
        let pair = portable_pty::native_pty_system()
            .openpty(PtySize { rows, cols, ..PtySize::default() })
            .unwrap();
        let usual_modes = modes(pair.master.as_ref());
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        command.cwd(home.0.path());
        command.env("WORDSEARCH_HOME", home.0.path());
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        let child = pair.slave.spawn_command(command).unwrap();

        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let (mut chunk, mut held) = ([0; 1 << 14], Vec::new());
            while let Ok(len @ 1..) = reader.read(&mut chunk) {
                held.extend_from_slice(&chunk[..len]);
                if !ends_inside_a_frame(&held) && sender.send(std::mem::take(&mut held)).is_err() {
                    return;
                }
            }
            let _ = sender.send(held);
        });
        let (keyboard, parser) = (
            pair.master.take_writer().unwrap(),
            vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
        );
        let (master, child) = (pair.master, Program(child));
        Self { master, keyboard, child, output, parser, usual_modes, is_silent: false }
    }

    pub fn silent(self) -> Self {
        Self { is_silent: true, ..self }
    }

    fn process(&mut self, bytes: &[u8]) {
        self.parser.process(bytes);
        if !self.is_silent && bytes.windows(3).any(|question| question == b"\x1b[c") {
            // The program may have gone by now.
            let _ = self.keyboard.write_all(b"\x1b[?62;22c");
        }
    }

    pub fn pid(&self) -> u32 {
        self.child.0.process_id().unwrap()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        super::signal(self.pid(), name);
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Counts the frames that arrive for a while, without the cost of showing them.
    pub fn count_frames(&mut self, time: Duration) -> usize {
        std::thread::sleep(time);
        let output: Vec<_> = self.output.try_iter().flatten().collect();
        String::from_utf8_lossy(&output).matches(END_FRAME).count()
    }

    /// Takes in all the output so far.
    pub fn catch_up(&mut self) -> &mut Self {
        while let Ok(bytes) = self.output.try_recv() {
            self.process(&bytes);
        }
        self
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self.screen()) {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.process(&bytes),
                Err(_) => panic!("it never happened; the screen is\n{}", self.screen().contents()),
            }
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }

    /// Waits for the screen to show something else.
    #[track_caller]
    pub fn sees_movement(&mut self) -> &mut Self {
        let before = self.screen().contents();
        self.until(|screen| screen.contents() != before && !screen.contents().trim().is_empty())
    }

    /// Waits for the program to end, and returns its exit status.
    pub fn wait(&mut self) -> u32 {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.process(&bytes);
        }
        self.child.0.wait().unwrap().exit_code()
    }

    /// Closes the terminal under the program, and returns its exit status.
    pub fn hang_up(self) -> u32 {
        let Self { master, mut keyboard, mut child, output, .. } = self;
        // The reader lets go once it has a frame with nowhere to send it. The keyboard types a
        // last line as it closes, and a paste that never ends keeps that from the program.
        drop(output);
        let _ = keyboard.write_all(b"\x0c\x1b[200~");
        drop((master, keyboard));
        eventually("the program ends", || child.0.try_wait().unwrap().is_some());
        child.0.wait().unwrap().exit_code()
    }

    /// Whether the terminal is as the program found it.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && modes(self.master.as_ref()) == self.usual_modes
    }
}

/// Waits for something that does not show on the screen.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < deadline, "it never happened that {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// A frame is shown whole, as in a real terminal, or a test could see parts of two screens at once.
fn ends_inside_a_frame(output: &[u8]) -> bool {
    let output = String::from_utf8_lossy(output);
    output.rfind(BEGIN_FRAME) > output.rfind(END_FRAME)
}

fn modes(master: &dyn MasterPty) -> String {
    #[cfg(unix)]
    return format!("{:?}", master.get_termios());
    #[cfg(not(unix))]
    return format!("{:?}", master.get_size().is_ok());
}

/// No program outlives its test.
struct Program(Box<dyn Child + Send + Sync>);

impl Drop for Program {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }
}
