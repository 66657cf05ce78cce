//! When no board is found, tries larger ones and shorter lists, so that the error names one that works.

use super::{Cascade, CascadeFault, level};
use crate::generator::choose::Hand;
use crate::generator::error::Cause;
use crate::generator::{Seed, Watcher};
use crate::words::Entry;

impl Cascade {
    /// `worst` has the words that were most in the way first.
    pub(super) fn advise(
        &self,
        hand: &Hand,
        worst: &[Entry],
        seed: Seed,
        watcher: Watcher,
    ) -> Result<CascadeFault, Cause> {
        if let Some(size) = self.asked_size {
            let words = self.entries(hand);
            let roomy = level::grown_for(level::larger(size), words.iter().map(Entry::len));
            for works in [roomy, level::larger(level::larger(roomy))] {
                if (Self { asked_size: Some(works), ..self.clone() }).works(seed, watcher)? {
                    return Ok(CascadeFault::NoRoom { words, size, works });
                }
            }
        }
        let counts = (0..).map(|doublings| 1 << doublings);
        for count in counts.take_while(|&count| self.takes_all && count < worst.len()) {
            let mut shorter = self.clone();
            shorter.draw.list.retain(|word| !worst[..count].contains(word));
            if shorter.works(seed, watcher)? {
                return Ok(CascadeFault::NeverSound { words: worst[..count].to_vec() });
            }
        }
        Ok(CascadeFault::NeverSound { words: Vec::new() })
    }

    fn works(&self, seed: Seed, watcher: Watcher) -> Result<bool, Cause> {
        let hand = self.deck(seed.seed).map(|mut deck| deck.deal()).unwrap_or_default();
        match self.search(&hand, seed, watcher) {
            Err(Cause::Cancelled) => Err(Cause::Cancelled),
            outcome => Ok(outcome.is_ok()),
        }
    }
}
