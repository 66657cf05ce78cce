//! The locks that keep other windows out of a game. The system lets go of them if we are killed.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::versioned::{self, Trouble};
use crate::game::RunId;

#[derive(Debug, Default)]
pub struct Claims(Vec<SaveClaim>);

#[derive(Debug)]
struct SaveClaim {
    run: RunId,
    path: PathBuf,
    /// Two of our runs share it if a level is played again while its last result is unsaved.
    lock: Arc<File>,
}

impl Claims {
    /// Claims `path` for a run. Returns false if another window has it.
    pub fn take(&mut self, run: RunId, path: &Path) -> Result<bool, Trouble> {
        if self.0.iter().any(|claim| claim.run == run && claim.path == path) {
            return Ok(true);
        }
        let lock = if let Some(shared) = self.0.iter().find(|claim| claim.path == path) {
            Arc::clone(&shared.lock)
        } else {
            let lock = versioned::lock_file(path)?;
            if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
                return Ok(false);
            }
            Arc::new(lock)
        };
        self.0.push(SaveClaim { run, path: path.into(), lock });
        Ok(true)
    }

    pub fn keep_only(&mut self, is_needed: impl Fn(RunId) -> bool) {
        self.0.retain(|claim| is_needed(claim.run));
    }

    /// Lets go of a run that is over, and removes its lock files.
    pub fn remove(&mut self, run: RunId) {
        for claim in self.0.extract_if(.., |claim| claim.run == run) {
            if Arc::into_inner(claim.lock).is_some() {
                let _ = fs::remove_file(claim.path.with_extension("lock"));
            }
        }
    }
}

/// Whether any window has claimed `path`.
pub fn is_claimed(path: &Path) -> bool {
    File::open(path.with_extension("lock"))
        .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}
