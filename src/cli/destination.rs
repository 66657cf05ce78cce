//! Where a command's result goes. It is opened before the work, so that no wait ends in a refusal.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::report::Failure;
use super::{interrupt, progress};
use crate::store::files::{self, FileError, Identity, NewFile, drafts};

pub enum Destination {
    StandardOutput,
    File { file: NewFile, path: PathBuf },
}

impl Destination {
    /// Refuses a file that is one of the command's `inputs`.
    pub fn open(path: Option<&Path>, inputs: &[PathBuf]) -> Result<Self, Failure> {
        let Some(path) = path else { return Ok(Self::StandardOutput) };
        if let Some(input) = files::replaced_among(inputs, path) {
            let (output, input) = (files::name(path), files::name(input));
            return Err(Failure::BadInput(format!(
                "writing {output} would destroy the input, {input}; give -o another name"
            )));
        }
        if Identity::of(path).is_some_and(|file| Some(file) == Identity::of_standard_output()) {
            return Ok(Self::StandardOutput);
        }
        let file = interrupt::new_file(path).map_err(|error| FileError::writing(path, error))?;
        if let Some(folder) = file.draft().and_then(Path::parent) {
            drafts::clear(folder);
        }
        Ok(Self::File { file, path: path.to_owned() })
    }

    pub fn is_screen(&self) -> bool {
        matches!(self, Self::StandardOutput) && io::stdout().is_terminal()
    }

    pub fn put(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        match self {
            Self::StandardOutput => Ok(progress::Stdout.write_all(bytes)?),
            Self::File { file, path } => {
                Ok(file.write_all(bytes).map_err(|error| FileError::writing(path, error))?)
            }
        }
    }

    /// Until this succeeds, any old file is as it was.
    pub fn finish(self) -> Result<(), Failure> {
        match self {
            Self::StandardOutput => Ok(io::stdout().flush()?),
            Self::File { file, path } => {
                let _task = progress::start("Saving");
                Ok(file.commit().map_err(|error| FileError::writing(&path, error))?)
            }
        }
    }
}
