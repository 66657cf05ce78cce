//! Writing a file so that a failure changes nothing.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use tempfile::NamedTempFile;

use super::{brief, drafts, not_a_file, patiently, windows};

/// No system follows more links in a row than this.
const MOST_LINKS: usize = 40;

/// A file that is being written. It takes the place of any old one only when it is committed,
/// whole and on the disk; dropped before that, it leaves no trace.
pub enum NewFile {
    Regular {
        draft: BufWriter<NamedTempFile>,
        path: PathBuf,
    },
    /// A device, a pipe or a stream that is open already, which is added to and never replaced.
    Special(File),
}

impl NewFile {
    /// Fails now, and not at the end, if the file cannot be written.
    pub fn create(path: &Path) -> io::Result<Self> {
        if cfg!(windows) {
            windows::check_name(&brief(path))?;
            if windows::is_device(&brief(path)) {
                return File::options().write(true).open(path).map(Self::Special);
            }
        }
        let old = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            other => Some(other?),
        };
        let names_folder = path.to_string_lossy().ends_with(path::is_separator);
        if names_folder || old.as_ref().is_some_and(|old| old.is_dir()) {
            return Err(not_a_file());
        }
        if let Some(old) = &old {
            // A rename asks only the folder's leave, so the file's own is asked here.
            if old.is_file() && old.permissions().readonly() {
                return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
            }
            let file = patiently(|| File::options().append(true).open(path))?;
            if !old.is_file() || links(path).any(|link| is_descriptor(&link)) {
                return Ok(Self::Special(file));
            }
        }
        // Through a link, it is the file linked to that must change.
        let path = path::absolute(links(path).last().as_deref().unwrap_or(path))?;
        let draft = drafts::create(&path)?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self::Regular { draft: BufWriter::new(draft), path })
    }

    /// Where the bytes are until they are committed.
    pub fn draft(&self) -> Option<&Path> {
        let Self::Regular { draft, .. } = self else { return None };
        Some(draft.get_ref().path())
    }

    pub fn commit(self) -> io::Result<()> {
        let Self::Regular { draft, path } = self else { return Ok(()) };
        let mut draft = draft.into_inner()?;
        draft.as_file().sync_all()?;
        // Unlike `persist`, this can replace a file that a reader on Windows has open.
        patiently(|| fs::rename(draft.path(), &path))?;
        draft.disable_cleanup(true);
        // On Windows its lock keeps readers out.
        drop(draft);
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

/// A path, and then each that its links lead to. The last need not exist.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS)
}

/// Whether a path is like `/dev/fd/3`, and so names a stream that the shell has opened.
fn is_descriptor(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok()).unwrap_or_default();
    folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd")
}
