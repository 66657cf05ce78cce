//! What the records keep of rushes.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::game::rules::is_default;

/// What the list of recent games calls a rush.
pub const NAME: &str = "rush";

/// In each list, the highest score is first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RushBests {
    pub played: u64,
    /// Those that were played without perks. No other score is measured against them.
    #[serde(rename = "best")]
    pub earlier: Vec<RushResult>,
    #[serde(rename = "best_with_perks", default, skip_serializing_if = "is_default")]
    pub best: Vec<RushResult>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub grids_cleared: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RushResult {
    pub date: Date,
    pub score: i32,
    pub words: usize,
    /// How many were cleared.
    pub grids: usize,
    pub seconds: u64,
}

impl RushBests {
    /// The best scores, which are the earlier ones until there is another.
    pub fn shown(&self) -> &[RushResult] {
        if self.best.is_empty() { &self.earlier } else { &self.best }
    }
}
