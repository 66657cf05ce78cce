//! How to make a fresh run: its occasion, and what deals its first grid.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::dealer::Dealer;
use super::{AnyOccasion, Run, RunId};
use crate::generator::{GenerateError, Watcher};
use crate::notes::Noted;

#[derive(Clone, Debug)]
pub struct Plan {
    occasion: AnyOccasion,
    dealer: Arc<dyn Dealer>,
    /// Without one, each run has a puzzle of its own.
    pub(super) seed: Option<u64>,
    pub(super) avoided: BTreeSet<String>,
}

impl Plan {
    pub(super) fn new(occasion: AnyOccasion, dealer: impl Dealer + 'static) -> Self {
        Self { occasion, dealer: Arc::new(dealer), seed: None, avoided: BTreeSet::new() }
    }

    /// The same plan for one puzzle only. The player may have seen it, so it sets no best.
    #[must_use]
    pub fn seeded(self, seed: u64) -> Self {
        Self { seed: Some(seed), occasion: self.occasion.unranked(), ..self }
    }

    pub fn occasion(&self) -> &AnyOccasion {
        &self.occasion
    }

    /// Makes a run, with its clock stopped. The id is its seed, unless the plan has one.
    pub fn make(&self, id: RunId, watcher: Watcher) -> Result<Noted<Run>, GenerateError> {
        let game = self.dealer.deal(self.seed.unwrap_or(id.0), &self.avoided, watcher)?;
        Ok(game.map(|game| {
            let mut run = Run::new(id, self.occasion.clone(), game);
            run.plan = Some(self.clone());
            run
        }))
    }
}
