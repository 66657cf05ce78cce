//! The game's own files. Each is JSON with a version. A damaged one is set aside and never
//! overwritten, and one from a newer release is left as it is.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::Store;
use super::files::{self, InputFile, brief, cause, patiently};

/// The latest version of a file's contents. Each kind has its own, so that one can change alone.
pub trait Versioned: Serialize + DeserializeOwned {
    const VERSION: u64;

    /// Reads a file of an earlier version. `None` if it is damaged.
    fn migrate(_version: u64, _json: &[u8]) -> Option<Self> {
        None
    }
}

/// Makes a change that this window has made, and otherwise leaves what another may have stored.
pub fn follow<T: Clone + PartialEq>(kept: &mut T, before: &T, after: &T) {
    if before != after {
        kept.clone_from(after);
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("{} is from a newer release, so it is left as it is", brief(.0))]
    Newer(PathBuf),
    #[error("{} is damaged", brief(.0))]
    Damaged(PathBuf),
    #[error("{} was damaged, and is set aside as {}", brief(.0), brief(.1))]
    SetAside(PathBuf, PathBuf),
    #[error("cannot save: this game has been taken up in another window")]
    Taken,
    #[error(transparent)]
    Unreadable(files::FileError),
    #[error("cannot save: {} ({})", cause(.1), files::name(.0))]
    Unwritable(PathBuf, io::Error),
}

#[derive(Serialize)]
struct Stamped<'a, T> {
    version: u64,
    #[serde(flatten)]
    contents: &'a T,
}

/// The bytes of a file, or `None` if there is none.
pub fn read_bytes(path: &Path) -> Result<Option<InputFile>, Trouble> {
    match InputFile::read(path) {
        Ok(input) => Ok(Some(input)),
        Err(e) if matches!(e.error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(Trouble::Unreadable(error)),
    }
}

pub fn read<T: Versioned>(path: &Path) -> Result<Option<T>, Trouble> {
    let Some(InputFile { bytes, .. }) = read_bytes(path)? else { return Ok(None) };
    let mut fields: Map<String, Value> = serde_json::from_slice(&bytes).unwrap_or_default();
    let contents = match fields.remove("version").and_then(|version| version.as_u64()) {
        Some(version) if version > T::VERSION => return Err(Trouble::Newer(path.into())),
        Some(version) if version < T::VERSION => T::migrate(version, &bytes),
        Some(_) => match serde_json::from_value(fields.into()) {
            // A later release may add fields and variants without taking a new version.
            Err(error) if error.to_string().starts_with("unknown ") => {
                return Err(Trouble::Newer(path.into()));
            }
            contents => contents.ok(),
        },
        None => None,
    };
    contents.map(Some).ok_or_else(|| Trouble::Damaged(path.into()))
}

pub fn write<T: Versioned>(path: &Path, contents: &T) -> Result<(), Trouble> {
    let write = || {
        let mut bytes = serde_json::to_vec(&Stamped { version: T::VERSION, contents })?;
        bytes.push(b'\n');
        files::write(path, &bytes)
    };
    write().map_err(|error| Trouble::Unwritable(path.into(), error))
}

/// Opens the file that is locked on behalf of `path`, and makes its folder. A lock on the file
/// itself would be defeated by the rename that replaces it.
pub fn lock_file(path: &Path) -> Result<File, Trouble> {
    let open = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        File::options().create(true).append(true).read(true).open(path.with_extension("lock"))
    };
    patiently(open).map_err(|error| Trouble::Unwritable(path.into(), error))
}

/// Waits until no other game is changing `path`, and keeps them out while the result lives.
pub fn lock(path: &Path) -> Result<File, Trouble> {
    let file = lock_file(path)?;
    match file.lock() {
        Err(error) if error.kind() != ErrorKind::Unsupported => {
            Err(Trouble::Unwritable(path.into(), error))
        }
        _ => Ok(file),
    }
}

impl Store {
    /// The contents of a file, if it exists and can be used.
    pub(super) fn load<T: Versioned>(&mut self, path: &Path) -> Option<T> {
        let contents = match read(path) {
            // Another game may be setting it aside too, and writing a good one in its place.
            Err(Trouble::Damaged(_)) => lock(path).and_then(|_lock| self.read_or_set_aside(path)),
            other => other,
        };
        contents.inspect_err(|trouble| self.report(trouble)).ok().flatten()
    }

    /// Changes a file under its lock, or changes `fresh` if there is no file to use. Returns what
    /// `change` gave, and whether it reached the disk.
    pub(super) fn update<T: Versioned, R>(
        &mut self,
        path: &Path,
        fresh: T,
        change: impl FnOnce(&mut T) -> R,
    ) -> (R, bool) {
        let lock = lock(path);
        let old = if lock.is_ok() { self.read_or_set_aside(path) } else { read(path) };
        let (mut contents, may_write) = match old {
            Ok(old) => (old.unwrap_or(fresh), lock),
            Err(trouble) => (fresh, Err(trouble)),
        };
        let result = change(&mut contents);
        let written = may_write.and_then(|_lock| write(path, &contents));
        (result, self.note_write(path, written))
    }

    fn read_or_set_aside<T: Versioned>(&mut self, path: &Path) -> Result<Option<T>, Trouble> {
        match read(path) {
            Err(Trouble::Damaged(_)) => self.set_aside(path).map(|()| None),
            other => other,
        }
    }

    pub(super) fn set_aside(&mut self, path: &Path) -> Result<(), Trouble> {
        let aside =
            files::unused_path(|number| path.with_added_extension(format!("damaged-{number}")));
        patiently(|| fs::rename(path, &aside))
            .map_err(|error| Trouble::Unwritable(path.into(), error))?;
        self.report(&Trouble::SetAside(path.into(), aside));
        Ok(())
    }
}
