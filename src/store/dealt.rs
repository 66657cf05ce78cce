//! `dealt.json`: the words that each category has dealt lately.

use std::path::PathBuf;

use super::Store;
use super::versioned::Versioned;
use crate::game::{Dealt, Plan, Run};

impl Versioned for Dealt {
    const VERSION: u64 = 1;
}

impl Store {
    /// The same plan, kept clear of the words of its category's latest games.
    pub fn freshen(&mut self, plan: Plan) -> Plan {
        let mut dealt: Dealt = self.load(&self.dealt_path()).unwrap_or_default();
        self.unsaved.dealt.iter().for_each(|run| dealt.add(run));
        plan.avoiding(&dealt)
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
        let add = |stored: &mut Dealt| runs.iter().for_each(|run| stored.add(run));
        if !runs.is_empty() && !self.update(&self.dealt_path(), Dealt::default(), add).1 {
            self.unsaved.dealt = runs;
        }
    }

    fn dealt_path(&self) -> PathBuf {
        self.data_folder.join("dealt.json")
    }
}
