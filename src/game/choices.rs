//! What a player can choose of a game.

use serde::{Deserialize, Serialize};

use super::twists::Twists;
use super::{Kind, Rules, TimeLimit};
use crate::generator::Difficulty;

/// How the player has asked to play, whatever the puzzle is and wherever it comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub kind: Option<&'static Kind>,
    pub time: Option<TimeLimit>,
    pub twists: Twists,
}

impl Terms {
    /// The rules of a kind at a level, on these terms, with those of the twists that suit it.
    /// `usual_time` is the clock without them.
    pub(super) fn rules(self, kind: &Kind, level: Difficulty, usual_time: TimeLimit) -> Rules {
        let twists = self.twists.that_suit(kind, self.time.unwrap_or(usual_time));
        (kind.rules)(level, self.time.unwrap_or(twists.lengthen(usual_time))).twisted(twists)
    }
}

/// All that the title screen can choose. `menu.json` and saves hold it as it is.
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
    #[serde(skip_serializing_if = "Twists::is_empty")]
    pub twists: Twists,
}

impl Choices {
    pub fn terms(&self) -> Terms {
        Terms { kind: Some(self.kind), time: self.time, twists: self.twists }
    }

    /// The same choices, but for what some terms say.
    #[must_use]
    pub fn on(self, terms: Terms) -> Self {
        let (kind, time) = (terms.kind.unwrap_or(self.kind), terms.time.or(self.time));
        let twists = if terms.twists.is_empty() { self.twists } else { terms.twists };
        Self { kind, time, twists, ..self }
    }

    /// Without those that do not apply to the kind.
    #[must_use]
    pub fn that_apply(self) -> Self {
        let twists = self.rules().twists();
        if self.kind.can_be_shaped {
            return Self { twists, ..self };
        }
        Self { size: None, shape: None, message: false, secret: false, twists, ..self }
    }

    pub(super) fn rules(&self) -> Rules {
        let usual = self.kind.usual_limit(self.difficulty, self.kind.words(self.difficulty));
        self.terms().rules(self.kind, self.difficulty, usual)
    }

    pub fn usual_time(&self) -> TimeLimit {
        Self { time: None, ..self.clone() }.time_limit()
    }

    /// The time that was chosen, or else the usual one.
    pub fn time_limit(&self) -> TimeLimit {
        self.rules().limit
    }

    /// The same category at the same level, with nothing else chosen.
    #[must_use]
    pub fn reset(&self) -> Self {
        Self { category: self.category.clone(), difficulty: self.difficulty, ..Self::default() }
    }

    /// Whether a game with these choices competes for a best.
    pub fn are_usual(&self) -> bool {
        let Self { size, time, shape, message, secret, twists, .. } = self.clone().that_apply();
        let is_plain = size.is_none() && shape.is_none() && !message && !secret;
        is_plain && twists.is_empty() && time.is_none_or(|time| time == self.usual_time())
    }
}
