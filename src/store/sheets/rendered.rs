//! The pages of some puzzles, and the files that hold them.

use std::collections::HashSet;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use tempfile::SpooledTempFile;

use crate::notes::Note;
use crate::print::{self, FontSources, Printed, SheetOptions};
use crate::puzzle::Puzzle;
use crate::store::files::{self, FileError, InputFile, NewFile};
use crate::store::system_fonts::system_font;
use crate::words::text;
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
        let goes_with_it = |other: &Path| path.is_file() && was_made_beside(other);
        let others = self.beside(path).into_iter().map(|(other, _)| other);
        others.filter(|other| other.symlink_metadata().is_ok() && !goes_with_it(other)).collect()
    }

    /// Names the files that an earlier run made beside `path`, and that these do not replace.
    pub fn note_of_leftovers(&self, path: &Path) -> Option<Note> {
        let start = format!("{}-", path.file_stem()?.to_string_lossy());
        let ours: HashSet<PathBuf> = self.beside(path).into_iter().map(|it| it.0).collect();
        let is_left_over = |other: &PathBuf| {
            let stem = other.file_stem().unwrap_or_default().to_string_lossy();
            let is_suffix = |suffix: &str| {
                let number = suffix.strip_prefix("solution-").unwrap_or(suffix);
                suffix == "solution" || number.parse::<usize>().is_ok()
            };
            stem.strip_prefix(&start).is_some_and(is_suffix)
                && other.extension() == path.extension()
                && !ours.contains(other)
                && was_made_beside(other)
        };
        let folder = std::path::absolute(path).ok()?.parent()?.read_dir().ok()?;
        let others = folder.flatten().map(|entry| path.with_file_name(entry.file_name()));
        let mut names: Vec<_> = others.filter(is_left_over).map(|it| files::name(&it)).collect();
        names.sort_by_cached_key(|name| (name.len(), name.clone()));
        let names = text::some_of(names);
        (!names.is_empty()).then(|| {
            Note::new(format!("left from an earlier run, and no part of this one: {names}"))
        })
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

fn was_made_beside(path: &Path) -> bool {
    path.is_file() && InputFile::read(path).is_ok_and(|file| print::was_made_beside(&file.bytes))
}
