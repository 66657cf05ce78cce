//! `records.json`.

mod v1;
mod v2;

use std::path::PathBuf;

use jiff::civil::Date;

use super::Store;
use crate::game::Run;
use crate::game::records::{Feats, Records};

impl Store {
    pub fn records(&mut self) -> Records {
        self.load(&self.records_path()).map(v2::Records::restore).unwrap_or_default()
    }

    /// Adds a finished run to the records as they are on disk now, since another game may have
    /// added to them. Its save goes only once the result is safe.
    pub fn finish(&mut self, run: &Run, today: Date) -> (Records, Feats) {
        let (result, is_kept) = self.update(&self.records_path(), |stored: &mut v2::Records| {
            let mut records = std::mem::take(stored).restore();
            let feats = records.add(run, today);
            *stored = v2::Records::of(records.clone());
            (records, feats)
        });
        if is_kept {
            self.discard_save(run.id);
        }
        result
    }

    /// Whether no game has ever been finished or saved here.
    pub fn is_first_game(&self) -> bool {
        !self.records_path().exists() && self.save_paths().is_empty()
    }

    fn records_path(&self) -> PathBuf {
        self.data_folder.join("records.json")
    }
}
