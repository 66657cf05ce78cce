//! The count of finds behind a chain.

use std::time::Duration;

use super::Rules;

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
