//! Results go to standard output; notes, progress and errors go to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use super::progress;
use crate::generator::GenerateError;
use crate::limits::OverLimit;
use crate::notes::Noted;
use crate::store::files::{self, FileError};
use crate::store::imports::ImportError;
use crate::words::text;
use crate::worksheet::JobError;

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

impl From<JobError> for Failure {
    fn from(error: JobError) -> Self {
        match &error {
            JobError::Generate(cause) | JobError::InList { error: cause, .. }
                if !cause.is_impossible() =>
            {
                Self::bad_input(error)
            }
            JobError::TooLarge(_) => Self::bad_input(error),
            _ => Self::impossible(error),
        }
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

pub fn notes(notes: &[impl Display]) {
    notes.iter().for_each(|line| note(&line.to_string()));
}

/// Passes on what a reader had to say, and returns what it read.
pub fn noted<T>(loaded: Noted<T>) -> T {
    notes(&loaded.notes);
    loaded.value
}

fn to_stderr(label: &str, message: &str) {
    // If even standard error is gone, there is nobody left to tell.
    let _ = progress::aside(|| writeln!(io::stderr(), "{label}: {}", text::clean(message)));
}

/// Writes a command's result.
pub fn to_stdout(
    write: impl FnOnce(&mut BufWriter<progress::Stdout>) -> io::Result<()>,
) -> Result<(), Failure> {
    // On the screen, the result is its own sign of progress.
    let _task = (!io::stdout().is_terminal()).then(|| progress::start("Writing"));
    let mut out = BufWriter::with_capacity(1 << 16, progress::Stdout);
    write(&mut out)?;
    Ok(out.flush()?)
}
