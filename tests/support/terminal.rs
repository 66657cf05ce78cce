//! A pseudo-terminal, and the screen that its output makes.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

use super::{BINARY, Home};

/// Only a hung program takes this long. No test depends on speed.
const PATIENCE: Duration = Duration::from_secs(60);
const BEGIN_FRAME: &str = "\x1b[?2026h";
pub const END_FRAME: &str = "\x1b[?2026l";
pub const RECEIPT: &str = "\x1b[0n";
/// What a terminal says if it has each kind of picture, and how such a picture begins.
pub const KITTY: [&str; 2] = ["\x1b_Gi=31;OK\x1b\\\x1b[?62;22c", "\x1b_Ga=T"];
pub const SIXEL: [&str; 2] = ["\x1b[?62;4;22c", "\x1bP"];

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Program,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    usual_modes: String,
    /// Whether it leaves unanswered the one question that every real terminal answers.
    is_silent: bool,
    /// Whether it says, when asked, that it has read all so far.
    pub gives_receipts: bool,
    /// All that it has been sent.
    pub received: String,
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
            let (mut chunk, mut held, mut is_inside) = ([0; 1 << 14], Vec::new(), false);
            while let Ok(len @ 1..) = reader.read(&mut chunk) {
                let fresh = held.len().saturating_sub(BEGIN_FRAME.len());
                held.extend_from_slice(&chunk[..len]);
                is_inside = ends_inside_a_frame(&held[fresh..]).unwrap_or(is_inside);
                let is_cut =
                    [&b"\x1b"[..], b"\x1b[", b"\x1b[5"].iter().any(|it| held.ends_with(it));
                if !is_inside && !is_cut && sender.send(std::mem::take(&mut held)).is_err() {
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
        Self {
            master,
            keyboard,
            child,
            output,
            parser,
            usual_modes,
            is_silent: false,
            gives_receipts: false,
            received: String::new(),
        }
    }

    pub fn silent(self) -> Self {
        Self { is_silent: true, ..self }
    }

    fn process(&mut self, bytes: &[u8]) {
        self.parser.process(bytes);
        self.answer(bytes);
    }

    fn answer(&mut self, bytes: &[u8]) {
        let text = String::from_utf8_lossy(bytes);
        let times =
            |question, answers: bool| if answers { text.matches(question).count() } else { 0 };
        let answers = RECEIPT.repeat(times("\x1b[5n", self.gives_receipts))
            + &"\x1b[?62;22c".repeat(times("\x1b[c", !self.is_silent));
        // The program may have gone by now.
        let _ = self.keyboard.write_all(answers.as_bytes());
        self.received.push_str(&text);
    }

    /// Waits for the first frame, and then answers as one that has these pictures, a dark
    /// background, cells of 10×20 pixels and a mouse that counts in those.
    pub fn offer(&mut self, pictures: &str) -> &mut Self {
        self.is_silent = true;
        self.receives(END_FRAME).send("\x1b]11;rgb:1b/1e/26\x07\x1b[6;20;10t\x1b[?1016;2$y");
        (self.is_silent, self.gives_receipts) = (false, true);
        self.send(RECEIPT).send(pictures)
    }

    /// Waits for some bytes, and forgets them and all before them.
    #[track_caller]
    pub fn receives(&mut self, bytes: &str) -> &mut Self {
        while !self.received.contains(bytes) {
            let more = self.output.recv_timeout(PATIENCE);
            self.process(&more.unwrap_or_else(|_| panic!("{bytes:?} never came")));
        }
        self.received.drain(..self.received.find(bytes).unwrap() + bytes.len());
        self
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
        let end = Instant::now() + time;
        self.received.clear();
        while let Ok(bytes) =
            self.output.recv_timeout(end.saturating_duration_since(Instant::now()))
        {
            self.answer(&bytes);
        }
        self.received.matches(END_FRAME).count()
    }

    /// The next that arrives, likewise.
    pub fn next_output(&mut self) -> String {
        let bytes = self.output.recv_timeout(PATIENCE).unwrap();
        self.received.clear();
        self.answer(&bytes);
        std::mem::take(&mut self.received)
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
/// `None` if no frame begins or ends here.
fn ends_inside_a_frame(output: &[u8]) -> Option<bool> {
    let output = String::from_utf8_lossy(output);
    let (begin, end) = (output.rfind(BEGIN_FRAME), output.rfind(END_FRAME));
    begin.or(end).map(|_| begin > end)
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
