//! Where a command's result goes. It is opened before the work, so that no wait ends in a refusal.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::report::{self, Failure};
use super::{interrupt, progress};
use crate::store::files::{self, FileError, Identity, NewFile, drafts};
use crate::store::sheets::Rendered;
use crate::words::text;

pub enum Destination {
    StandardOutput,
    File { file: NewFile, path: PathBuf, inputs: Vec<PathBuf> },
}

impl Destination {
    /// Refuses a file that is one of the command's `inputs`.
    pub fn open(path: Option<&Path>, inputs: &[PathBuf]) -> Result<Self, Failure> {
        let Some(path) = path else { return Ok(Self::StandardOutput) };
        refuse_if_input(inputs, path)?;
        if Identity::of(path).is_some_and(|file| Some(file) == Identity::of_standard_output()) {
            return Ok(Self::StandardOutput);
        }
        let file = interrupt::new_file(path).map_err(|error| FileError::writing(path, error))?;
        if let Some(folder) = file.draft().and_then(Path::parent) {
            drafts::clear(folder);
        }
        Ok(Self::File { file, path: path.to_owned(), inputs: inputs.to_vec() })
    }

    pub fn is_screen(&self) -> bool {
        matches!(self, Self::StandardOutput) && io::stdout().is_terminal()
    }

    pub fn put(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        match self {
            Self::StandardOutput => Ok(progress::Stdout.write_all(bytes)?),
            Self::File { file, path, .. } => {
                Ok(file.write_all(bytes).map_err(|error| FileError::writing(path, error))?)
            }
        }
    }

    /// Puts the first file here, and writes the others beside it.
    pub fn put_all(&mut self, files: &mut Rendered) -> Result<(), Failure> {
        let first = files.printed.first.clone();
        match self {
            Self::StandardOutput => files.copy(first, &mut progress::Stdout)?,
            Self::File { file, path, .. } => {
                files.copy(first, file).map_err(|error| FileError::writing(path, error))?
            }
        }
        if let Self::File { path, .. } = self
            && let Some(note) = files.note_of_leftovers(path)
        {
            report::note(&note.to_string());
        }
        let (path, inputs) = match self {
            _ if files.printed.beside.is_empty() => return Ok(()),
            Self::File { file, path, inputs } if file.draft().is_some() => (path, inputs),
            _ => {
                report::note("only the first picture was written; for the others, give -o FILE");
                return Ok(());
            }
        };
        let others = files.beside(path);
        others.iter().try_for_each(|(other, _)| refuse_if_input(inputs, other))?;
        let in_the_way = text::some_of(files.in_the_way(path).iter().map(|it| files::name(it)));
        if !in_the_way.is_empty() {
            return Err(Failure::Impossible(format!(
                "the pictures beside {} would replace {in_the_way}; give -o another name",
                files::name(path)
            )));
        }
        for (other, file) in &others {
            let saved = interrupt::new_file(other).and_then(|new| files.save(file.clone(), new));
            saved.map_err(|error| FileError::writing(other, error))?;
        }
        let written = text::some_of(others.iter().map(|(other, _)| files::name(other)));
        report::note(&format!("also wrote {written}"));
        Ok(())
    }

    /// Until this succeeds, any old file is as it was.
    pub fn finish(self) -> Result<(), Failure> {
        match self {
            Self::StandardOutput => Ok(io::stdout().flush()?),
            Self::File { file, path, .. } => {
                let _task = progress::start("Saving");
                Ok(file.commit().map_err(|error| FileError::writing(&path, error))?)
            }
        }
    }
}

fn refuse_if_input(inputs: &[PathBuf], output: &Path) -> Result<(), Failure> {
    let Some(input) = files::replaced_among(inputs, output) else { return Ok(()) };
    let (output, input) = (files::name(output), files::name(input));
    Err(Failure::BadInput(format!(
        "writing {output} would destroy the input, {input}; give -o another name"
    )))
}
