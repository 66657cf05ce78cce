//! Relay: the list shows only the next word. A find out of turn counts, but breaks the chain.

use serde::{Deserialize, Serialize};

use super::Twist;
use crate::game::{Game, Given, WordIndex};

pub static RELAY: Twist = Twist {
    name: "relay",
    rule: "the list shows only the next word. Any other counts, but breaks the chain.",
    clock_percent: 140,
    needs_a_clock: false,
    refuses: &[("trails", "Trails has no list")],
    turn_on: |rules| {
        rules.relay = Relay { chain_seconds: 45 };
        // A length alone would not say which word is meant.
        if rules.given == Given::Length {
            rules.given = Given::FirstLetter;
        }
    },
    is_on: |rules| rules.relay.chain_seconds > 0,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Relay {
    /// In place of the usual, since one word takes longer to find than any of many.
    pub chain_seconds: u16,
}

impl Game {
    /// The word whose turn it is, in a relay.
    pub fn next_in_relay(&self) -> Option<WordIndex> {
        self.baton
    }

    pub(in crate::game) fn pass_the_baton(&mut self) {
        let is_open = |&word: &WordIndex| !self.is_found(word) && !self.is_buried(word);
        if (RELAY.is_on)(&self.rules) && !self.baton.iter().any(is_open) {
            self.baton = self.missing().filter(is_open).min_by_key(|&word| self.lots[word]);
        }
    }

    /// Whether it is a missing word of a relay whose turn has not come.
    pub(in crate::game) fn must_wait(&self, word: WordIndex) -> bool {
        self.baton.is_some_and(|next| next != word) && !self.is_found(word) && !self.is_secret(word)
    }
}
