//! How to make a fresh run: its occasion, and what deals its first grid.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::sync::Arc;

use super::{AnyOccasion, Game, Run, RunId};
use crate::generator::{GenerateError, Watcher};
use crate::notes::Noted;

pub type Deal = Result<Noted<Game>, GenerateError>;

pub trait Dealer: Debug + Send + Sync {
    /// A game with no move made. `avoided` has the loose keys of the words to deal last.
    fn deal(&self, seed: u64, avoided: &BTreeSet<String>, watcher: Watcher) -> Deal;
}

/// A game that is ready deals itself.
impl Dealer for Game {
    fn deal(&self, _: u64, _: &BTreeSet<String>, _: Watcher) -> Deal {
        Ok(Noted { value: self.clone(), notes: Vec::new() })
    }
}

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
