//! The name by which saves and records know a run.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Tells one run from every other, so that its save and its result are its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunId(pub u64);

impl fmt::Display for RunId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
