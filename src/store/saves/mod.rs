//! Games in progress: a file for each, so that two at once cannot touch each other's.
//!
//! A save is the puzzle, as a share code, and the moves made on it. While a game is being played
//! its save is claimed, so that no other window offers to continue it. So is its
//! slot, if its occasion has one, so that no other window begins it again.

mod v1;
mod v2;
mod v3;

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use self::v3::Save;
use super::claims::is_claimed;
use super::versioned::{self, Trouble, Versioned};
use super::{Store, files};
use crate::game::{AnyOccasion, Plan, Run, RunId};

impl Versioned for Save {
    const VERSION: u64 = 3;

    fn migrate(version: u64, json: &[u8]) -> Option<Self> {
        match version {
            1 => serde_json::from_slice::<v1::Save>(json).ok()?.migrate()?.migrate(),
            2 => serde_json::from_slice::<v2::Save>(json).ok()?.migrate(),
            _ => None,
        }
    }
}

/// Why a game cannot be played here.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unavailable {
    #[error("the game is open in another window; go on there, or quit it first")]
    Elsewhere,
    #[error("that game is no longer there to continue")]
    Gone,
}

impl Store {
    pub fn save(&mut self, run: &Run) {
        self.in_play = Some(run.id);
        // A daily can be played on after it has ended, and then needs its save again.
        self.unsaved.finished.retain(|id| *id != run.id);
        self.unsaved.runs.retain(|other| other.id != run.id);
        self.unsaved.runs.insert(0, run.clone());
        self.write_saves();
    }

    pub(super) fn write_saves(&mut self) {
        for run in std::mem::take(&mut self.unsaved.runs).into_iter().rev() {
            let path = self.save_path(run.id);
            self.claim_slot(run.id, &run.occasion);
            let written = match self.claims.take(run.id, &path) {
                Ok(true) => versioned::write(&path, &Save::of(&run)),
                // A later try would replace what has been played there.
                Ok(false) => {
                    self.forget_unsaved(run.id);
                    self.report(&Trouble::Taken);
                    continue;
                }
                Err(trouble) => Err(trouble),
            };
            if !self.note_write(&path, written) {
                self.unsaved.runs.insert(0, run);
            }
        }
        self.drop_idle_claims();
    }

    /// Gives up on saving a run's moves.
    pub(super) fn forget_unsaved(&mut self, id: RunId) {
        self.unsaved.runs.retain(|run| run.id != id);
        self.note_write(&self.save_path(id), Ok(()));
    }

    /// The games that can be continued, the one played last first.
    pub fn saved_runs(&mut self) -> impl Iterator<Item = Run> {
        self.runs(|path| !is_claimed(path))
    }

    /// Those that could not be saved, and then those whose files are wanted.
    fn runs(&mut self, is_wanted: fn(&Path) -> bool) -> impl Iterator<Item = Run> {
        let unsaved: Vec<Run> = self.unsaved.runs.iter().filter_map(as_if_saved).collect();
        let mut paths = self.save_paths();
        paths.sort_by_cached_key(|path| {
            Reverse(fs::metadata(path).and_then(|file| file.modified()).ok())
        });
        let saved = paths
            .into_iter()
            .filter(move |path| is_wanted(path))
            .filter_map(|path| self.load_run(&path).filter(|run| !self.unsaved.outdates(run.id)));
        unsaved.into_iter().chain(saved)
    }

    /// Whether another window has a game that could be continued here once it is closed.
    pub fn is_played_elsewhere(&self) -> bool {
        self.files_of_saves().any(|path| is_claimed(&path))
    }

    /// Whether some window has the daily, level or rush that a plan would begin.
    pub fn is_under_way(&self, plan: &Plan) -> bool {
        self.slot_path(plan.occasion()).is_some_and(|path| is_claimed(&path))
    }

    /// Makes way for a new run. If its daily, level or rush was left unfinished, that is taken up
    /// and returned instead.
    pub fn begin(&mut self, id: RunId, plan: &Plan) -> Result<Option<Run>, Unavailable> {
        let slot @ Some(_) = plan.occasion().slot() else { return Ok(None) };
        if !self.claim_slot(id, plan.occasion()) {
            return Err(Unavailable::Elsewhere);
        }
        let saved = self.runs(|_| true).find(|saved| saved.occasion.slot() == slot);
        let Some(saved) = saved else {
            self.in_play = Some(id);
            return Ok(None);
        };
        self.resume(saved.id).map(Some)
    }

    /// Takes up a saved game as it is now, unless another window has got there first.
    pub fn resume(&mut self, id: RunId) -> Result<Run, Unavailable> {
        let resumed = self.claim_saved(id).inspect(|_| self.in_play = Some(id));
        self.drop_idle_claims();
        resumed
    }

    fn claim_saved(&mut self, id: RunId) -> Result<Run, Unavailable> {
        let path = self.save_path(id);
        if !self.claim_if_possible(id, &path) {
            return Err(Unavailable::Elsewhere);
        }
        let run = match self.unsaved.runs.iter().find(|run| run.id == id) {
            Some(unsaved) => as_if_saved(unsaved),
            None => self.load_run(&path),
        };
        let run = run.ok_or(Unavailable::Gone)?;
        if self.claim_slot(id, &run.occasion) { Ok(run) } else { Err(Unavailable::Elsewhere) }
    }

    /// Lets other windows continue the game that was being played here, once it is saved.
    pub fn release(&mut self) {
        self.in_play = None;
        self.drop_idle_claims();
    }

    /// Deletes a save, unless another window is playing it.
    pub fn discard(&mut self, id: RunId) {
        self.forget_unsaved(id);
        match self.claims.take(id, &self.save_path(id)) {
            Ok(true) => self.discard_save(id),
            Ok(false) => self.report(&Unavailable::Elsewhere),
            Err(trouble) => self.report(&trouble),
        }
    }

    pub(super) fn discard_save(&mut self, id: RunId) {
        // A game that ended with no move has no save, and one left behind does no harm: a run
        // is counted only once.
        let _ = files::patiently(|| fs::remove_file(self.save_path(id)));
        self.claims.remove(id);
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

    /// Returns false if another window has the slot.
    fn claim_slot(&mut self, id: RunId, occasion: &AnyOccasion) -> bool {
        self.slot_path(occasion).is_none_or(|path| self.claim_if_possible(id, &path))
    }

    /// On a read-only disk there can be no lock, and the game is still worth playing.
    fn claim_if_possible(&mut self, id: RunId, path: &Path) -> bool {
        self.claims.take(id, path).unwrap_or(true)
    }

    fn drop_idle_claims(&mut self) {
        self.claims.keep_only(|id| self.in_play == Some(id) || self.unsaved.outdates(id));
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

    /// There is no such file, only its lock.
    fn slot_path(&self, occasion: &AnyOccasion) -> Option<PathBuf> {
        Some(self.saves_folder().join(occasion.slot()?))
    }
}

/// A run as it would come back from its save, with its clock stopped.
fn as_if_saved(run: &Run) -> Option<Run> {
    Save::of(run).restore()
}
