//! Games in progress: a file for each, so that two at once cannot touch each other's.
//!
//! A save is the puzzle, as a share code, and the moves made on it. While a game is being played
//! its save is locked, so that no other window offers to continue it.

mod v1;
mod v2;

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use self::v2::Save;
use super::versioned::{self, Trouble};
use super::{Store, files};
use crate::game::{Run, RunId};

impl Store {
    pub fn save(&mut self, run: &Run) {
        let saved = self.claim(run.id).and_then(|is_ours| {
            let path = self.save_path(run.id);
            if is_ours { versioned::write(&path, &Save::of(run)) } else { Err(Trouble::Taken) }
        });
        if let Err(trouble) = saved {
            self.report(&trouble);
        }
    }

    /// The games that can be continued, the one played last first.
    pub fn saved_runs(&mut self) -> impl Iterator<Item = Run> {
        let mut paths = self.save_paths();
        paths.sort_by_cached_key(|path| {
            Reverse(fs::metadata(path).and_then(|file| file.modified()).ok())
        });
        paths
            .into_iter()
            .filter(|path| !is_being_played(path))
            .filter_map(|path| self.load_run(&path))
    }

    /// Whether another window has a game that could be continued here once it is closed.
    pub fn is_played_elsewhere(&self) -> bool {
        self.files_of_saves().any(|path| is_being_played(&path))
    }

    /// Takes up a saved game as it is now, unless another window has got there first.
    pub fn resume(&mut self, id: RunId) -> Option<Run> {
        // On a read-only disk there can be no lock, and the game is still worth finishing.
        let is_ours = self.claim(id).unwrap_or(true);
        if is_ours { self.load_run(&self.save_path(id)) } else { None }
    }

    /// Lets other windows continue the game that was being played here.
    pub fn release(&mut self) {
        self.claim = None;
    }

    /// Deletes a save, unless another window is playing it.
    pub fn discard(&mut self, id: RunId) {
        match self.claim(id) {
            Ok(true) => self.discard_save(id),
            Ok(false) => self.report(&Trouble::Taken),
            Err(trouble) => self.report(&trouble),
        }
    }

    pub(super) fn discard_save(&mut self, id: RunId) {
        let path = self.save_path(id);
        // A game that ended with no move has no save, and one left behind does no harm: a run
        // is counted only once.
        let _ = files::patiently(|| fs::remove_file(&path));
        self.release();
        let _ = fs::remove_file(path.with_extension("lock"));
    }

    /// No lock is waited for: a save is written by one window only, and is never there half done.
    fn load_run(&mut self, path: &Path) -> Option<Run> {
        let run = match versioned::read::<Save>(path) {
            Ok(save) => save?.restore().filter(|run| self.save_path(run.id) == path),
            Err(Trouble::Damaged(_)) => None,
            Err(trouble) => {
                self.report(&trouble);
                return None;
            }
        };
        if run.is_none()
            && let Err(trouble) = self.set_aside(path)
        {
            self.report(&trouble);
        }
        run
    }

    /// Whether the save is now ours.
    fn claim(&mut self, id: RunId) -> Result<bool, Trouble> {
        if self.claim.as_ref().is_none_or(|(claimed, _)| *claimed != id) {
            let lock = versioned::lock_file(&self.save_path(id))?;
            if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
                return Ok(false);
            }
            self.claim = Some((id, lock));
        }
        Ok(true)
    }

    pub(super) fn save_paths(&self) -> Vec<PathBuf> {
        let is_save = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "json");
        self.files_of_saves().filter(is_save).collect()
    }

    /// The saves, their locks, and any that were set aside.
    fn files_of_saves(&self) -> impl Iterator<Item = PathBuf> {
        fs::read_dir(self.saves_folder()).into_iter().flatten().flatten().map(|file| file.path())
    }

    pub(super) fn saves_folder(&self) -> PathBuf {
        self.data_folder.join("saves")
    }

    fn save_path(&self, id: RunId) -> PathBuf {
        self.saves_folder().join(format!("{id}.json"))
    }
}

fn is_being_played(save: &Path) -> bool {
    File::open(save.with_extension("lock"))
        .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}
