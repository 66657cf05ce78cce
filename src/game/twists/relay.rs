//! Relay: the list shows only the next word, which is the one that starts nearest to where the last
//! ended. A find out of turn counts, but breaks the chain.

use super::Twist;
use crate::game::rules::Relay;
use crate::game::{Game, Given, WordIndex};
use crate::puzzle::Position;

pub static RELAY: Twist = Twist {
    name: "relay",
    rule: "one word is listed: the nearest to the end of the last. Others break the chain.",
    clock_percent: 140,
    needs_a_clock: false,
    refuses: &[("trails", "Trails has no list")],
    turn_on: |rules| {
        rules.relay = Relay { chain_seconds: 45 };
        // Taking gold may mean a find out of turn, so no star asks for it.
        rules.gold.for_a_star = 0;
        // A length alone would not say which word is meant.
        if rules.given == Given::Length {
            rules.given = Given::FirstLetter;
        }
    },
    is_on: |rules| rules.relay.chain_seconds > 0,
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Baton {
    from: Option<WordIndex>,
    to: Option<WordIndex>,
}

impl Game {
    /// The word whose turn it is, in a relay.
    pub fn next_in_relay(&self) -> Option<WordIndex> {
        self.baton.to
    }

    /// Where the word before it ends, unless that has vanished.
    pub fn baton(&self) -> Option<Position> {
        self.board.cells_of(self.baton.from?).last().copied().filter(|_| self.is_twisting())
    }

    pub(in crate::game) fn pass_the_baton(&mut self) {
        if !(RELAY.is_on)(&self.rules) || self.open_words().any(|word| self.baton.to == Some(word))
        {
            return;
        }
        self.baton.from = self.baton.to.filter(|&word| self.is_found(word));
        let end = self.baton();
        let distance = |word| {
            let (end, start) = (end?, self.board.cells_of(word).first()?);
            Some(end.row.abs_diff(start.row).pow(2) + end.col.abs_diff(start.col).pow(2))
        };
        self.baton.to = self.open_words().min_by_key(|&word| (distance(word), self.lots[word]));
    }

    /// Whether it is a missing word of a relay whose turn has not come.
    pub(in crate::game) fn must_wait(&self, word: WordIndex) -> bool {
        self.baton.to.is_some_and(|next| next != word)
            && !self.is_found(word)
            && !self.is_secret(word)
    }
}
