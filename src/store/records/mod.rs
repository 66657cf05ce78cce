//! `records.json`.

mod v1;
mod v2;

use std::path::PathBuf;

use jiff::civil::Date;

use super::Store;
use super::versioned::Versioned;
use crate::game::Run;
use crate::game::records::{Feats, Records};

impl Versioned for Records {
    const VERSION: u64 = 3;

    fn migrate(version: u64, json: &[u8]) -> Option<Self> {
        let records = serde_json::from_slice(json).ok()?;
        let version_2 = match version {
            1 => v1::migrate(records)?,
            2 => records,
            _ => return None,
        };
        serde_json::from_value(v2::migrate(version_2)?).ok()
    }
}

impl Store {
    /// They include the results that could not be written yet.
    pub fn records(&mut self) -> Records {
        let mut records: Records = self.load(&self.records_path()).unwrap_or_default();
        add_results(&mut records, &self.unsaved.results);
        records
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
        let (added, is_kept) = self.update(&self.records_path(), Records::default(), |stored| {
            let feats = add_results(stored, &results);
            (stored.clone(), feats)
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
fn add_results(records: &mut Records, results: &[(Run, Date)]) -> Feats {
    results.iter().fold(Feats::default(), |_, (run, day)| records.add(run, *day))
}
