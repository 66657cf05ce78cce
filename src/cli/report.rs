//! Results go to standard output; notes, progress and errors go to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::formats::Loaded;
use crate::generator::{GenerateError, Generator, Made, Progress};
use crate::limits::OverLimit;
use crate::store::files::{self, FileError};
use crate::store::imports::ImportError;
use crate::words::text;

/// Why a command ends without its result.
#[derive(Debug)]
pub enum Failure {
    /// The request makes sense, but cannot be met.
    Impossible(String),
    BadInput(String),
    /// A check found faults, and has listed them.
    Faults,
    /// Whoever reads the output has seen enough.
    ClosedPipe,
}

impl Failure {
    pub fn impossible(cause: impl Display) -> Self {
        Self::Impossible(cause.to_string())
    }

    pub fn too_much_tracing(over: OverLimit) -> Self {
        Self::Impossible(format!("the work is {over}; use a smaller grid, or fewer words"))
    }

    pub fn bad_input(cause: impl Display) -> Self {
        Self::BadInput(cause.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Impossible(format!("cannot write the output: {}", files::cause(&error))),
        }
    }
}

impl From<GenerateError> for Failure {
    fn from(error: GenerateError) -> Self {
        if error.is_impossible() { Self::impossible(error) } else { Self::bad_input(error) }
    }
}

impl From<ImportError> for Failure {
    fn from(error: ImportError) -> Self {
        match error {
            ImportError::AllAbsent(_) => Self::impossible(error),
            _ => Self::bad_input(error),
        }
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::impossible(error)
    }
}

pub fn conclude(result: Result<(), Failure>) -> ExitCode {
    let (status, cause) = match result {
        Ok(()) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::Faults) => return ExitCode::FAILURE,
        Err(Failure::Impossible(cause)) => (1, cause),
        Err(Failure::BadInput(cause)) => (2, cause),
    };
    to_stderr("error", &cause);
    ExitCode::from(status)
}

pub fn note(note: &str) {
    to_stderr("note", note);
}

pub fn notes(notes: &[String]) {
    notes.iter().for_each(|line| note(line));
}

/// Passes on what a reader had to say, and returns what it read.
pub fn noted<T>(loaded: Loaded<T>) -> T {
    notes(&loaded.notes);
    loaded.value
}

fn to_stderr(label: &str, message: &str) {
    // If even standard error is gone, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{label}: {}", text::clean(message));
}

/// Makes one puzzle, showing its progress.
pub fn make(generator: &Generator, seed: u64) -> Result<Made, Failure> {
    let meter = Meter::new(true);
    Ok(generator.make(seed, &|progress| meter.watch(progress))?)
}

/// Writes a command's result.
pub fn to_stdout(
    write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>,
) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out)?;
    Ok(out.flush()?)
}

/// A progress bar that shows only on a terminal, only once work turns out to be long, and leaves
/// nothing behind.
pub struct Meter {
    bar: ProgressBar,
    is_wanted: bool,
}

impl Meter {
    const PATIENCE_MILLIS: u128 = 250;

    pub fn new(is_wanted: bool) -> Self {
        let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        Self {
            bar: ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear),
            is_wanted,
        }
    }

    pub fn show(&self, doing: impl Display, done: usize, total: usize) {
        if self.is_wanted && self.bar.elapsed().as_millis() > Self::PATIENCE_MILLIS {
            self.bar.update(|state| {
                state.set_len(total as u64);
                state.set_pos(done as u64);
            });
            self.bar.set_message(doing.to_string());
        }
    }

    /// Shows how a search for one puzzle is getting on.
    pub fn watch(&self, Progress { size, placed, words }: Progress) -> ControlFlow<()> {
        self.show(format_args!("Packing the words into {size}"), placed, words);
        ControlFlow::Continue(())
    }
}
