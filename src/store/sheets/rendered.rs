//! The pages of some puzzles, and the files that hold them.

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use tempfile::SpooledTempFile;

use crate::print::{self, FontSources, Printed, SheetOptions};
use crate::puzzle::Puzzle;
use crate::store::files::{FileError, InputFile, NewFile};
use crate::store::system_fonts::system_font;
use crate::worksheet::{self, JobError, OnStage, SheetFormat};

/// Files of more bytes than this, all together, wait on the disk.
const HELD_IN_MEMORY: usize = 64 * 1024 * 1024;

/// Files that have been drawn. None is put in place until all of them are ready.
pub struct Rendered {
    spool: SpooledTempFile,
    pub printed: Printed,
}

impl Rendered {
    /// Draws with this computer's fonts, and perhaps one of the user's.
    pub fn new(
        puzzles: &[Puzzle],
        options: &SheetOptions,
        format: SheetFormat,
        font: Option<Vec<u8>>,
        on_stage: OnStage,
    ) -> Result<Self, JobError> {
        let fonts = FontSources { user: font, system: &system_font };
        let mut spool = SpooledTempFile::new(HELD_IN_MEMORY);
        let printed = worksheet::render(puzzles, options, fonts, format, &mut spool, on_stage)?;
        Ok(Self { spool, printed })
    }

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
                && InputFile::read(other).is_ok_and(|file| print::was_made_beside(&file.bytes))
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
