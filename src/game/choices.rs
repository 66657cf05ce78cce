//! What a player can choose of a game from a category, on the title screen.

use serde::{Deserialize, Serialize};

use super::{Kind, TimeLimit};
use crate::generator::Difficulty;

/// `menu.json` and saves hold it as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Choices {
    pub category: Option<String>,
    pub difficulty: Difficulty,
    pub kind: &'static Kind,
    /// The width and the height, unless they are the difficulty's.
    pub size: Option<(usize, usize)>,
    /// The clock, unless it is the difficulty's.
    pub time: Option<TimeLimit>,
    /// The name of a built-in shape.
    pub shape: Option<String>,
    pub message: bool,
    pub secret: bool,
}

impl Choices {
    /// Without those that do not apply to the kind.
    pub(super) fn that_apply(self) -> Self {
        if self.kind.can_be_shaped {
            return self;
        }
        Self { size: None, shape: None, message: false, secret: false, ..self }
    }

    pub fn usual_time(&self) -> TimeLimit {
        self.kind.usual_limit(self.difficulty, self.difficulty.words())
    }

    /// Whether a game with these choices competes for a best.
    pub fn are_usual(&self) -> bool {
        let Self { size, time, shape, message, secret, .. } = self.clone().that_apply();
        let is_plain = size.is_none() && shape.is_none() && !message && !secret;
        is_plain && time.is_none_or(|time| time == self.usual_time())
    }
}
