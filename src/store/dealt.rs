//! `dealt.json`: the words that each category has dealt lately.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Store;
use super::versioned::Versioned;
use crate::game::{Dealt, Plan, Run};

#[derive(Default, Serialize, Deserialize)]
struct DealtV1 {
    categories: BTreeMap<String, BTreeSet<String>>,
}

impl Versioned for DealtV1 {
    const VERSION: u64 = 1;
}

impl DealtV1 {
    fn with(self, runs: &[Run]) -> Dealt {
        let mut dealt = Dealt(self.categories);
        runs.iter().for_each(|run| dealt.add(run));
        dealt
    }
}

impl Store {
    /// The same plan, kept clear of the words of its category's latest games.
    pub fn freshen(&mut self, plan: Plan) -> Plan {
        let stored: DealtV1 = self.load(&self.dealt_path()).unwrap_or_default();
        plan.avoiding(&stored.with(&self.unsaved.dealt))
    }

    /// Remembers the words of a run that has just been made, whether or not it is ever finished.
    pub fn note_dealt(&mut self, run: &Run) {
        if Dealt::counts(run) {
            self.unsaved.dealt.push(run.clone());
            self.write_dealt();
        }
    }

    pub(super) fn write_dealt(&mut self) {
        let runs = std::mem::take(&mut self.unsaved.dealt);
        let add = |stored: &mut DealtV1| stored.categories = std::mem::take(stored).with(&runs).0;
        if !runs.is_empty() && !self.update(&self.dealt_path(), DealtV1::default(), add).1 {
            self.unsaved.dealt = runs;
        }
    }

    fn dealt_path(&self) -> PathBuf {
        self.data_folder.join("dealt.json")
    }
}
