//! Making a worksheet and saving it, in one step.

use std::path::{self, Path, PathBuf};

use super::{Job, JobError, Observer, Stage, WordSource, render};
use crate::formats::{ListChoice, ReadOptions};
use crate::generator::GenerateError;
use crate::notes::{Note, Noted};
use crate::print::{Medium, PrintError, SheetOptions};
use crate::puzzle::Puzzle;
use crate::store::files::{FileError, NewFile};
use crate::store::lists;
use crate::words::Spelling;

#[derive(Debug)]
pub struct Order {
    pub job: Job,
    pub options: SheetOptions,
    pub path: PathBuf,
    /// The files that the user has agreed to lose.
    pub may_replace: Vec<PathBuf>,
    /// The arguments that once read the job's words, if they came from a file.
    pub source: Vec<String>,
}

#[derive(Debug)]
pub struct Saved {
    /// In full, so that the user can find them.
    pub paths: Vec<PathBuf>,
    pub first: Puzzle,
    /// Whether the order's source still gives those words.
    pub source_holds: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum OrderError {
    #[error("there is already a file of that name")]
    Taken(PathBuf),
    #[error("a worksheet cannot be saved as that kind of file")]
    UnknownKind,
    #[error(transparent)]
    Job(#[from] JobError),
    #[error(transparent)]
    File(#[from] FileError),
}

impl Order {
    /// Trouble with the path comes before the work.
    pub fn fulfil(&self, observer: Observer) -> Result<Noted<Saved>, OrderError> {
        let medium = Medium::of(&self.path).ok_or(OrderError::UnknownKind)?;
        self.check_free(&self.path)?;
        NewFile::create(&self.path).map_err(|error| FileError::writing(&self.path, error))?;

        let Noted { value: puzzles, mut notes } = self.job.make(observer)?;
        let mut files = render(&puzzles, &self.options, medium, None, observer)?;
        self.check_free(&self.path)?;
        files.in_the_way(&self.path).iter().try_for_each(|other| self.check_free(other))?;
        if observer(Stage::Saving).is_break() {
            return Err(JobError::Print(PrintError::Cancelled).into());
        }
        let paths =
            files.write(&path::absolute(&self.path).unwrap_or_else(|_| self.path.clone()))?;
        notes.extend(self.job.notes(self.options.presentation.listing).iter().map(Note::new));
        notes.extend(files.printed.notes);
        let first = puzzles.into_iter().next().ok_or(JobError::from(GenerateError::no_words()))?;
        Ok(Noted { value: Saved { paths, first, source_holds: self.source_holds() }, notes })
    }

    /// The file may have changed since, or be named from another folder, or read otherwise in the
    /// language that has been chosen.
    fn source_holds(&self) -> bool {
        let (path, names) = match &self.source[..] {
            [_, path] => (path, Vec::new()),
            [_, path, _, name] => (path, vec![name.clone()]),
            _ => return false,
        };
        let is_like_a_flag = names.iter().chain([path]).any(|value| value.starts_with('-'));
        let path = PathBuf::from(path);
        // A pipe cannot be read twice.
        if is_like_a_flag || !(path.is_file() || path.is_dir()) {
            return false;
        }
        let options = ReadOptions {
            spelling: Spelling::from(self.job.options.language.clone().unwrap_or_default()),
            lists: ListChoice { names, is_each: false },
            ..ReadOptions::default()
        };
        let Ok(read) = lists::chosen(&[path], &options) else { return false };
        match (&read.value[..], &self.job.sources[..]) {
            ([read], [WordSource::List(ours)]) => {
                read.title == ours.title && read.entries == ours.entries
            }
            _ => false,
        }
    }

    fn check_free(&self, path: &Path) -> Result<(), OrderError> {
        if path.symlink_metadata().is_ok() && !self.may_replace.iter().any(|it| it == path) {
            return Err(OrderError::Taken(path.to_owned()));
        }
        Ok(())
    }
}
