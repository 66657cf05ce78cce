//! Reading a file within the limits, and writing one so that a failure changes nothing.
//!
//! - [`new_file`]: a file that replaces the old one only once it is whole
//! - [`drafts`]: where its bytes are until then
//! - [`identity`]: whether two names lead to one file
//! - [`windows`]: the names that it forbids, and the files that it keeps busy

pub mod drafts;
mod identity;
mod new_file;
mod windows;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub use identity::Identity;
pub use new_file::NewFile;
pub use windows::patiently;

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
    pub fn reading(path: &Path, error: io::Error) -> Self {
        Self { action: "read", name: name(path), error }
    }

    pub fn writing(path: &Path, error: io::Error) -> Self {
        Self { action: "write", name: name(path), error }
    }
}

/// The system's words for an error, without its number or a full stop.
pub fn cause(error: &io::Error) -> String {
    let message = error.to_string();
    message.split(" (os error").next().unwrap_or(&message).trim_end_matches('.').to_owned()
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
pub struct InputFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl InputFile {
    /// Reads a file, or standard input for `-`.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        match patiently(|| read_within_limit(path)) {
            Ok(bytes) => Ok(Self { name: name(path), bytes }),
            Err(error) => Err(FileError::reading(path, error)),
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
    } else if path.is_dir() {
        return Err(not_a_file());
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

/// Windows would say only that access is denied.
fn not_a_file() -> io::Error {
    io::Error::new(io::ErrorKind::IsADirectory, "it is a folder")
}

/// The input that would be lost if `output` were replaced.
pub fn replaced_among<'a>(inputs: &'a [PathBuf], output: &Path) -> Option<&'a Path> {
    if !output.is_file() {
        return None;
    }
    let output = Some(Identity::of(output)?);
    inputs.iter().map(PathBuf::as_path).find(|input| Identity::of(input) == output)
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
