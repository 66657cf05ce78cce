//! Reading a file within the limits, and writing one so that a failure changes nothing.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::formats::Source;
use crate::limits::FILE_BYTES;
use crate::words::text;

/// A file could not be read or written.
#[derive(Debug, thiserror::Error)]
#[error("cannot {action} {name}: {}", cause(.error))]
pub struct FileError {
    action: &'static str,
    name: String,
    pub error: io::Error,
}

impl FileError {
    pub fn writing(path: &Path, error: io::Error) -> Self {
        Self { action: "write", name: name(path), error }
    }
}

/// The system's words for an error, without its number.
pub fn cause(error: &io::Error) -> String {
    let message = error.to_string();
    message.split(" (os error").next().unwrap_or(&message).to_owned()
}

/// A path as text that is safe to show.
pub fn name(path: &Path) -> String {
    if is_standard_stream(path) {
        "standard input".into()
    } else {
        text::clean(&path.to_string_lossy())
    }
}

/// The last part of a path, for where there is little room.
pub fn brief(path: &Path) -> String {
    name(path.file_name().map_or(path, Path::new))
}

pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The contents of a file.
pub struct Input {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    /// Reads a file, or standard input for `-`.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        match read_within_limit(path) {
            Ok(bytes) => Ok(Self { name: name(path), bytes }),
            Err(error) => Err(FileError { action: "read", name: name(path), error }),
        }
    }

    pub fn source(&self) -> Source<'_> {
        Source { name: &self.name, bytes: &self.bytes }
    }
}

fn read_within_limit(path: &Path) -> io::Result<Vec<u8>> {
    let check = |len: usize| {
        FILE_BYTES.check(len).map_err(|over| io::Error::other(format!("it is {over}")))
    };
    let (reader, len): (Box<dyn Read>, u64) = if is_standard_stream(path) {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path)?;
        let len = file.metadata()?.len();
        (Box::new(file), len)
    };
    let len = usize::try_from(len).unwrap_or(usize::MAX);
    check(len)?;
    // A pipe or a device has no length, so the reading is bounded too.
    let mut bytes = Vec::with_capacity(len);
    check(reader.take(FILE_BYTES.max as u64 + 1).read_to_end(&mut bytes)?)?;
    Ok(bytes)
}

/// A file that is being written. It takes the place of any old one only when it is committed,
/// whole and on the disk; dropped before that, it leaves no trace.
pub enum NewFile {
    Regular {
        draft: BufWriter<NamedTempFile>,
        path: PathBuf,
    },
    /// A device or a pipe, which cannot be replaced.
    Special(File),
}

impl NewFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return File::create(path).map(Self::Special);
        }
        // Through a link, it is the file linked to that must change.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let open = |draft: &Path| File::create_new(draft);
        // If the program is killed, what it leaves is in plain sight, and says what it is.
        let prefix = format!("{}.", brief(&path).chars().take(40).collect::<String>());
        let draft = tempfile::Builder::new()
            .prefix(&prefix)
            .suffix(".partial")
            .make_in(path.parent().unwrap_or(&path), open);
        let draft = draft.map_err(|error| io::Error::new(error.kind(), cause(&error)))?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self::Regular { draft: BufWriter::new(draft), path })
    }

    /// Where the bytes are until they are committed.
    #[cfg(unix)]
    pub fn draft(&self) -> Option<&Path> {
        let Self::Regular { draft, .. } = self else { return None };
        Some(draft.get_ref().path())
    }

    pub fn commit(self) -> io::Result<()> {
        let Self::Regular { draft, path } = self else { return Ok(()) };
        let draft = draft.into_inner()?;
        draft.as_file().sync_all()?;
        draft.persist(&path)?;
        // This makes the new name last too. Not every system can sync a folder, and the file
        // is in place either way.
        if let Some(Ok(folder)) = path.parent().map(File::open) {
            let _ = folder.sync_all();
        }
        Ok(())
    }
}

impl Write for NewFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Regular { draft, .. } => draft.write(bytes),
            Self::Special(file) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Regular { draft, .. } => draft.flush(),
            Self::Special(file) => file.flush(),
        }
    }
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = NewFile::create(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// The first of `name(1)`, `name(2)` and so on that nothing is called yet.
pub fn unused_path(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    let is_unused = |path: &PathBuf| fs::symlink_metadata(path).is_err();
    (1..u32::MAX).map(&name).find(is_unused).unwrap_or_else(|| name(u32::MAX))
}
