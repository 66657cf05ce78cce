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

impl Store {
    /// The same plan, kept clear of the words of its category's latest games.
    pub fn freshen(&mut self, plan: Plan) -> Plan {
        let stored: DealtV1 = self.load(&self.dealt_path()).unwrap_or_default();
        plan.avoiding(&Dealt(stored.categories))
    }

    /// Remembers the words of a run that has just been made, whether or not it is ever finished.
    pub fn note_dealt(&mut self, run: &Run) {
        if !Dealt::counts(run) {
            return;
        }
        self.update(&self.dealt_path(), |stored: &mut DealtV1| {
            let mut dealt = Dealt(std::mem::take(&mut stored.categories));
            dealt.add(run);
            stored.categories = dealt.0;
        });
    }

    fn dealt_path(&self) -> PathBuf {
        self.data_folder.join("dealt.json")
    }
}
