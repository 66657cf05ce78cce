//! Changes that have not reached the disk. Every change is put here first, and leaves once it is
//! written. So one that fails is tried again, and is applied once, to the file as it then is.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::versioned::Trouble;
use super::{Setting, Store};
use crate::game::{AnyOccasion, Choices, Run, RunId};

#[derive(Debug, Default)]
pub struct Unsaved {
    /// The latest state of each, the one played last first.
    pub runs: Vec<Run>,
    /// Each with the day that it ended on.
    pub results: Vec<(Run, Date)>,
    /// The saves to remove once those results are written.
    pub finished: Vec<RunId>,
    pub dealt: Vec<Run>,
    /// Each as it was before and after.
    pub choices: Vec<(Choices, Choices)>,
    pub settings: Vec<Setting>,
    /// What the user has been told of each file that could not be written.
    failures: BTreeMap<PathBuf, String>,
    withdrawn: Vec<String>,
}

impl Unsaved {
    /// Whether a run's save on the disk is out of date.
    pub fn outdates(&self, id: RunId) -> bool {
        self.finished.contains(&id) || self.runs.iter().any(|run| run.id == id)
    }
}

impl Store {
    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.failures.is_empty()
    }

    /// Writes whatever could not be written before.
    pub fn retry(&mut self) {
        if !self.unsaved.results.is_empty() {
            self.write_results();
        }
        self.write_saves();
        self.write_settings();
        self.write_choices();
        self.write_dealt();
    }

    /// The notices that have stopped being true since the last call.
    pub fn take_withdrawn(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unsaved.withdrawn)
    }

    /// What the player loses if the program ends now.
    pub fn losses(&self) -> Vec<String> {
        let Unsaved { runs, results, settings, .. } = &self.unsaved;
        let results = results.iter().map(|(run, _)| {
            format!("the result of {}, so it counts for no record or streak", run.heading())
        });
        let moves = runs.iter().map(|run| format!("your latest moves in {}", run.heading()));
        let settings = settings.first().map(|_| "your changes to the settings".to_owned());
        results.chain(moves).chain(settings).collect()
    }

    /// The occasions of the results among those losses.
    pub fn unrecorded(&self) -> Vec<AnyOccasion> {
        self.unsaved.results.iter().map(|(run, _)| run.occasion.clone()).collect()
    }

    /// Takes note of how a write went, and returns whether it succeeded. A failure gives a notice,
    /// unless it is the same as last time, and a success withdraws that.
    pub(super) fn note_write(&mut self, path: &Path, written: Result<(), Trouble>) -> bool {
        let failure = written.err().map(|trouble| trouble.to_string());
        let Unsaved { failures, withdrawn, .. } = &mut self.unsaved;
        if failures.get(path) != failure.as_ref() {
            withdrawn.extend(failures.remove(path));
            if let Some(notice) = &failure {
                withdrawn.retain(|other| other != notice);
                failures.insert(path.into(), notice.clone());
                self.report(notice);
            }
        }
        failure.is_none()
    }
}
