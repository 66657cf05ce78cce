//! The pages of some puzzles, and the files that hold them.

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use tempfile::SpooledTempFile;

use super::{JobError, Observer, Stage};
use crate::print::{self, Medium, Printed, SheetOptions};
use crate::puzzle::Puzzle;
use crate::store::files::{FileError, Input, NewFile};
use crate::store::sheets;

/// Files of more bytes than this, all together, wait on the disk.
const HELD_IN_MEMORY: usize = 64 * 1024 * 1024;

/// Files that have been drawn. None is put in place until all of them are ready.
pub struct Rendered {
    spool: SpooledTempFile,
    pub printed: Printed,
}

/// Lays the puzzles out, with this computer's fonts and perhaps one of the user's.
pub fn render(
    puzzles: &[Puzzle],
    options: &SheetOptions,
    medium: Medium,
    font: Option<Vec<u8>>,
    observer: Observer,
) -> Result<Rendered, JobError> {
    let on_page = &mut |done, total| observer(Stage::Drawing { done, total });
    let mut spool = SpooledTempFile::new(HELD_IN_MEMORY);
    let printed = print::print(puzzles, options, sheets::fonts(font), medium, &mut spool, on_page)?;
    Ok(Rendered { spool, printed })
}

impl Rendered {
    /// The further files, each with its path if the first is at `path`.
    pub fn beside(&self, path: &Path) -> Vec<(PathBuf, Range<u64>)> {
        let with_suffix = |suffix| {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(suffix);
            path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
        };
        let files = self.printed.beside.iter();
        files.map(|(suffix, file)| (with_suffix(suffix), file.clone())).collect()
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

    pub fn copy(&mut self, file: Range<u64>, out: &mut impl Write) -> io::Result<()> {
        self.spool.seek(SeekFrom::Start(file.start))?;
        io::copy(&mut (&mut self.spool).take(file.end - file.start), out).map(drop)
    }

    /// Writes one of the files, and commits it.
    pub fn save(&mut self, file: Range<u64>, mut to: NewFile) -> io::Result<()> {
        self.copy(file, &mut to)?;
        to.commit()
    }

    /// Returns the paths of all the files, from `path` itself on.
    pub fn write(&mut self, path: &Path) -> Result<Vec<PathBuf>, FileError> {
        let (first, mut paths) = ((path.to_owned(), self.printed.first.clone()), Vec::new());
        for (path, file) in [first].into_iter().chain(self.beside(path)) {
            let saved = NewFile::create(&path).and_then(|new| self.save(file, new));
            saved.map_err(|error| FileError::writing(&path, error))?;
            paths.push(path);
        }
        Ok(paths)
    }
}
