//! Whether two names lead to one file, whatever links and spellings lie between.

use std::path::Path;

/// What tells a file from every other.
#[derive(PartialEq, Eq)]
pub struct Identity(FileNumbers);

/// The device, and the file's number on it.
type FileNumbers = (u64, u64);

impl Identity {
    /// `None` if there is no such file. `-` is whatever standard input reads.
    pub fn of(path: &Path) -> Option<Self> {
        let key = if super::is_standard_stream(path) {
            platform::of_stream(std::io::stdin())
        } else {
            platform::of_path(path)
        };
        key.map(Self)
    }

    pub fn of_standard_output() -> Option<Self> {
        platform::of_stream(std::io::stdout()).map(Self)
    }
}

#[cfg(unix)]
mod platform {
    use std::fs::{self, File, Metadata};
    use std::os::{fd::AsFd, unix::fs::MetadataExt};
    use std::path::Path;

    use super::FileNumbers;

    pub fn of_path(path: &Path) -> Option<FileNumbers> {
        fs::metadata(path).ok().map(key)
    }

    pub fn of_stream(stream: impl AsFd) -> Option<FileNumbers> {
        File::from(stream.as_fd().try_clone_to_owned().ok()?).metadata().ok().map(key)
    }

    fn key(file: Metadata) -> FileNumbers {
        (file.dev(), file.ino())
    }
}

#[cfg(windows)]
mod platform {
    use std::path::Path;

    use winapi_util::{AsHandleRef, Handle, file};

    use super::FileNumbers;

    pub fn of_path(path: &Path) -> Option<FileNumbers> {
        of_stream(Handle::from_path(path).ok()?)
    }

    pub fn of_stream(stream: impl AsHandleRef) -> Option<FileNumbers> {
        let file = file::information(stream).ok()?;
        Some((file.volume_serial_number(), file.file_index()))
    }
}
