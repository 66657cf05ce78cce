//! Where a file's bytes are until it is whole. A draft is locked for as long as its writer lives,
//! so one that is not locked was left by a program that was killed, and can go.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use tempfile::NamedTempFile;

use super::{brief, cause};

/// If the program is killed, what it leaves is in plain sight, and says what it is.
const MARK: &str = ".wordsearch-";
const SUFFIX: &str = ".partial";

/// Starts a draft of `path`, beside it.
pub fn create(path: &Path) -> io::Result<NamedTempFile> {
    let open = |draft: &Path| {
        let file = File::create_new(draft)?;
        // Where there are no locks, no draft is ever cleared.
        let _ = file.lock();
        // Another run may have cleared it just before it was locked. This error asks for a new name.
        if draft.exists() { Ok(file) } else { Err(ErrorKind::AlreadyExists.into()) }
    };
    let prefix: String = brief(path).chars().take(40).chain(MARK.chars()).collect();
    let folder = path.parent().unwrap_or(path);
    let draft = tempfile::Builder::new().prefix(&prefix).suffix(SUFFIX).make_in(folder, open);
    draft.map_err(|error| io::Error::new(error.kind(), cause(&error)))
}

/// Removes the abandoned drafts from a folder of the user's, where nothing else may be touched.
pub fn clear(folder: &Path) {
    clear_named(folder, |name| name.contains(MARK));
}

/// Removes them from a folder of the game's own, with those of 0.1, which have no mark.
pub fn clear_own(folder: &Path) {
    clear_named(folder, |name| [MARK, ".json.", ".toml."].iter().any(|part| name.contains(part)));
}

fn clear_named(folder: &Path, is_ours: fn(&str) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        if name.to_str().is_some_and(|name| name.ends_with(SUFFIX) && is_ours(name))
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(draft) = File::open(entry.path())
            && draft.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_abandoned_drafts_are_cleared() {
        let folder = tempfile::tempdir().unwrap();
        let draft = |name| create(&folder.path().join(name)).unwrap();
        let (live, abandoned) = (draft("a.pdf"), draft("b.pdf").into_temp_path());
        // A process that another test is starting shares the lock for a moment.
        File::open(&abandoned).unwrap().lock().unwrap();
        let [users, old] = ["film.mp4.backup.partial", "records.json.x7Yq2a.partial"].map(|name| {
            fs::write(folder.path().join(name), "").unwrap();
            folder.path().join(name)
        });
        let left = || [live.path(), &abandoned, &users, &old].map(Path::exists);

        clear(folder.path());
        assert_eq!(left(), [true, false, true, true]);
        clear_own(folder.path());
        assert_eq!(left(), [true, false, true, false]);
    }
}
