//! The chain: finds in quick succession, which multiply the points of the next.

use std::time::Duration;

use super::{Game, Rules};

/// The finds made in a row, and when the chain's timer last started.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Links {
    pub finds: u32,
    pub since: Duration,
}

impl Links {
    /// What is left of the chain at a later time: all of it, or nothing.
    pub fn at(self, time: Duration, window: Option<Duration>) -> Self {
        if window.is_none_or(|window| time < self.since + window) { self } else { Self::default() }
    }

    pub fn renewed(self, since: Duration) -> Self {
        Self { since, ..self }
    }

    pub fn lengthened(self, since: Duration) -> Self {
        Self { finds: self.finds.saturating_add(1), since }
    }

    pub fn multiplier(self, rules: &Rules) -> u32 {
        self.finds.saturating_add(1).min(rules.highest_multiplier.max(1).into())
    }
}

/// A chain that is alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chain {
    /// What the points of the next find are multiplied by.
    pub multiplier: u32,
    /// How long it will wait for that find, out of how long. `None` if it waits for ever.
    pub left: Option<Duration>,
    pub window: Option<Duration>,
}

impl Game {
    pub fn chain(&self) -> Option<Chain> {
        let (now, window) = (self.countdown.elapsed(), self.rules.chain_window());
        let links = self.links.at(now, window);
        if links.finds == 0
            || !self.rules.has_chains()
            || !self.is_scored()
            || self.ending().is_some()
        {
            return None;
        }
        let left = window.map(|window| (links.since + window).saturating_sub(now));
        Some(Chain { multiplier: links.multiplier(&self.rules), left, window })
    }
}
