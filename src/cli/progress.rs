//! One line on standard error that shows a long wait moving.
//!
//! A thread of its own turns it, so it moves even through work that reports nothing. It shows only
//! on a terminal, only after a silence, and leaves nothing behind. There is one for the whole
//! program, because whatever else writes to the terminal has to take it out of the way.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::generator::Progress;
use crate::store::files;
use crate::worksheet::Stage;

const PATIENCE: Duration = Duration::from_millis(400);
const FRAME: Duration = Duration::from_millis(100);

struct Meter {
    /// The tasks under way. The last is shown.
    tasks: Vec<Status>,
    silent_since: Instant,
    line: Option<ProgressBar>,
    is_turning: bool,
}

struct Status {
    doing: String,
    done: usize,
    /// Zero if the work cannot be counted.
    total: usize,
}

fn meter() -> MutexGuard<'static, Meter> {
    static METER: LazyLock<Mutex<Meter>> = LazyLock::new(|| {
        let silent_since = Instant::now();
        Mutex::new(Meter { tasks: Vec::new(), silent_since, line: None, is_turning: false })
    });
    METER.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Meter {
    /// Draws a frame, and says whether there will be another.
    fn turn(&mut self) -> bool {
        self.is_turning = !self.tasks.is_empty();
        if let Some(Status { doing, done, total }) = self.tasks.last()
            && self.silent_since.elapsed() > PATIENCE
        {
            let count = if *total > 0 { " {bar:24} {pos}/{len}" } else { "" };
            let style = ProgressStyle::with_template(&format!("{{spinner}} {{msg}}{count}"));
            let line = self.line.get_or_insert_with(ProgressBar::no_length);
            line.set_style(style.unwrap_or_else(|_| line.style()).tick_chars(r"|/-\ "));
            line.set_message(doing.clone());
            line.update(|state| {
                state.set_len(*total as u64);
                state.set_pos(*done as u64);
            });
        }
        self.is_turning
    }

    fn clear(&mut self) {
        if let Some(line) = self.line.take() {
            line.finish_and_clear();
        }
    }
}

/// Some work, which is shown until this is dropped.
#[must_use]
pub struct Task {
    depth: usize,
}

pub fn start(doing: &str) -> Task {
    let mut locked = meter();
    locked.tasks.push(Status { doing: doing.to_owned(), done: 0, total: 0 });
    if !locked.is_turning && io::stderr().is_terminal() {
        let turn = || {
            while meter().turn() {
                thread::sleep(FRAME);
            }
        };
        locked.is_turning = thread::Builder::new().spawn(turn).is_ok();
    }
    Task { depth: locked.tasks.len() - 1 }
}

/// The reading of some files, unless one of them is being typed.
pub fn reading(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Option<Task> {
    let reads_input = paths.into_iter().any(|path| files::is_standard_stream(path.as_ref()));
    let is_typed = reads_input && io::stdin().is_terminal();
    (!is_typed).then(|| start("Reading"))
}

impl Task {
    pub fn show(&self, doing: impl Display, done: usize, total: usize) {
        if let Some(status) = meter().tasks.get_mut(self.depth) {
            *status = Status { doing: doing.to_string(), done, total };
        }
    }

    pub fn observe(&self, stage: Stage) -> ControlFlow<()> {
        match stage {
            Stage::Packing(progress) => return self.watch(progress),
            Stage::Making { done, total } => self.show("Making puzzles", done, total),
            Stage::Drawing { done, total } => self.show("Drawing pages", done, total),
            Stage::Saving => self.show("Saving", 0, 0),
        }
        ControlFlow::Continue(())
    }

    /// Shows how a search for one puzzle is getting on.
    pub fn watch(&self, Progress { size, placed, words }: Progress) -> ControlFlow<()> {
        self.show(format_args!("Packing the words into {size}"), placed, words);
        ControlFlow::Continue(())
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        let mut meter = meter();
        meter.tasks.truncate(self.depth);
        meter.clear();
    }
}

/// Takes the line out of the way of something that is written to the terminal.
pub fn aside<T>(write: impl FnOnce() -> T) -> T {
    let mut meter = meter();
    meter.clear();
    let result = write();
    meter.silent_since = Instant::now();
    result
}

/// Standard output. The line stands still while a write waits, or it would scribble on a pager.
pub struct Stdout;

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut out = io::stdout();
        if out.is_terminal() {
            return aside(|| out.write(bytes));
        }
        let _still = meter();
        out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
