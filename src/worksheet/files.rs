//! The pages of some puzzles, and the files that hold them.

use std::path::{Path, PathBuf};

use super::{JobError, Observer, Stage};
use crate::print::{self, Medium, Printed, SheetOptions};
use crate::puzzle::Puzzle;
use crate::store::files::{self, FileError};
use crate::store::sheets;

/// One file, and any that go beside it.
pub type Files = Printed;

/// Lays the puzzles out, with this computer's fonts and perhaps one of the user's.
pub fn render(
    puzzles: &[Puzzle],
    options: &SheetOptions,
    medium: Medium,
    font: Option<Vec<u8>>,
    observer: Observer,
) -> Result<Files, JobError> {
    let on_page = &mut |done, total| observer(Stage::Drawing { done, total });
    Ok(print::print(puzzles, options, sheets::fonts(font), medium, on_page)?)
}

impl Files {
    /// Every file that [`write`](Self::write) makes, from `path` itself on.
    pub fn paths(&self, path: &Path) -> Vec<PathBuf> {
        let beside = self.beside.iter().map(|(suffix, _)| {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(suffix);
            path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
        });
        [path.to_owned()].into_iter().chain(beside).collect()
    }

    pub fn write(&self, path: &Path) -> Result<(), FileError> {
        let contents = [&self.bytes].into_iter().chain(self.beside.iter().map(|(_, bytes)| bytes));
        self.paths(path).iter().zip(contents).try_for_each(|(path, bytes)| {
            files::write(path, bytes).map_err(|error| FileError::writing(path, error))
        })
    }
}
