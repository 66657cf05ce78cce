//! `records.json`.

mod v1;
mod v2;

use std::path::PathBuf;

use jiff::civil::Date;

use super::Store;
use crate::game::Run;
use crate::game::records::{Feats, Records};

impl Store {
    /// They include the results that could not be written yet.
    pub fn records(&mut self) -> Records {
        let stored: v2::Records = self.load(&self.records_path()).unwrap_or_default();
        with_results(stored, &self.unsaved.results).0
    }

    /// Adds a finished run to the records as they are on disk now, since another game may have
    /// added to them. Its save goes only once the result is safe.
    pub fn finish(&mut self, run: &Run, today: Date) -> (Records, Feats) {
        self.forget_unsaved(run.id);
        self.unsaved.results.push((run.clone(), today));
        self.unsaved.finished.push(run.id);
        self.write_results()
    }

    pub(super) fn write_results(&mut self) -> (Records, Feats) {
        let results = std::mem::take(&mut self.unsaved.results);
        let (added, is_kept) =
            self.update(&self.records_path(), v2::Records::default(), |stored| {
                let (records, feats) = with_results(std::mem::take(stored), &results);
                *stored = v2::Records::of(records.clone());
                (records, feats)
            });
        if is_kept {
            for id in std::mem::take(&mut self.unsaved.finished) {
                self.discard_save(id);
            }
        } else {
            self.unsaved.results = results;
        }
        added
    }

    /// Whether no game has ever been finished or saved here.
    pub fn is_first_game(&self) -> bool {
        !self.records_path().exists() && self.save_paths().is_empty()
    }

    fn records_path(&self) -> PathBuf {
        self.data_folder.join("records.json")
    }
}

/// The feats are those of the last result.
fn with_results(stored: v2::Records, results: &[(Run, Date)]) -> (Records, Feats) {
    let (mut records, mut feats) = (stored.restore(), Feats::default());
    for (run, day) in results {
        feats = records.add(run, *day);
    }
    (records, feats)
}
