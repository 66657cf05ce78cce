//! The pages of some puzzles, and the files that hold them.

use std::path::{Path, PathBuf};

use super::{JobError, Observer, Stage};
use crate::print::{self, Medium, Printed, SheetOptions};
use crate::puzzle::Puzzle;
use crate::store::files::{self, FileError, Input};
use crate::store::sheets;

/// Lays the puzzles out, with this computer's fonts and perhaps one of the user's.
pub fn render(
    puzzles: &[Puzzle],
    options: &SheetOptions,
    medium: Medium,
    font: Option<Vec<u8>>,
    observer: Observer,
) -> Result<Printed, JobError> {
    let on_page = &mut |done, total| observer(Stage::Drawing { done, total });
    Ok(print::print(puzzles, options, sheets::fonts(font), medium, on_page)?)
}

impl Printed {
    /// The further files, each with its path if the first is at `path`.
    pub fn beside(&self, path: &Path) -> Vec<(PathBuf, &[u8])> {
        let with_suffix = |suffix| {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(suffix);
            path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
        };
        self.beside.iter().map(|(suffix, bytes)| (with_suffix(suffix), &bytes[..])).collect()
    }

    /// What the further files would replace, though the user has not named it. Files that were
    /// made beside the one at `path` do not count, as they go when it does.
    pub fn in_the_way(&self, path: &Path) -> Vec<PathBuf> {
        let goes_with_it = |other: &Path| {
            path.is_file()
                && other.is_file()
                && Input::read(other).is_ok_and(|file| print::was_made_beside(&file.bytes))
        };
        let others = self.beside(path).into_iter().map(|(other, _)| other);
        others.filter(|other| other.symlink_metadata().is_ok() && !goes_with_it(other)).collect()
    }

    /// Returns the paths of all the files, from `path` itself on.
    pub fn write(&self, path: &Path) -> Result<Vec<PathBuf>, FileError> {
        let mut paths = Vec::new();
        for (path, bytes) in
            [(path.to_owned(), &self.bytes[..])].into_iter().chain(self.beside(path))
        {
            files::write(&path, bytes).map_err(|error| FileError::writing(&path, error))?;
            paths.push(path);
        }
        Ok(paths)
    }
}
