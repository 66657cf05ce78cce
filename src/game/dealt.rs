//! The words that each category has dealt lately, so that its games repeat none until it is used up.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Plan, Run};

/// `dealt.json` holds it as it is.
#[derive(Default, Serialize, Deserialize)]
pub struct Dealt {
    /// Loose keys, by category.
    categories: BTreeMap<String, BTreeSet<String>>,
}

impl Dealt {
    /// Whether a new run's words are to be kept out of the next.
    pub fn counts(run: &Run) -> bool {
        run.plan.as_ref().and_then(Plan::category_to_vary).is_some()
    }

    /// A word comes again only when no other will do, so a repeat begins the count anew.
    pub fn add(&mut self, run: &Run) {
        let Some(origin) = run.game.origin() else { return };
        let dealt = self.categories.entry(origin.category.clone()).or_default();
        let hand = &run.game.keys[..run.game.listed()];
        if hand.iter().any(|key| dealt.contains(key)) {
            dealt.clear();
        }
        dealt.extend(hand.iter().cloned());
    }
}

impl Plan {
    /// The same plan, with the words that its category has not dealt lately coming first.
    #[must_use]
    pub fn avoiding(mut self, dealt: &Dealt) -> Self {
        let words = self.category_to_vary().and_then(|category| dealt.categories.get(category));
        self.avoided = words.cloned().unwrap_or_default();
        self
    }

    /// A seed must give the same puzzle whatever was played before.
    fn category_to_vary(&self) -> Option<&str> {
        self.occasion().avoids_repeats_in().filter(|_| self.seed.is_none())
    }
}
