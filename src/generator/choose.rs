//! Choosing: deals each puzzle its words from a longer list.
//!
//! The list is a shuffled deck, so a run of puzzles uses every word before it repeats one. The
//! words that suit the level lie on top.

use rand::{RngExt, seq::SliceRandom};

use super::Rng;
use crate::words::Entry;

/// A list, and how many of its words a puzzle has.
#[derive(Clone, Debug)]
pub struct Draw {
    pub list: Vec<Entry>,
    /// For each word of the list, how late in a round it comes up.
    pub waits: Vec<u8>,
    pub count: usize,
    /// Whether to keep out any word that can be read inside another of the hand.
    pub no_nesting: bool,
}

/// What the grid has room for.
pub struct Capacity {
    /// Longer words are passed over while there are others.
    pub longest: usize,
    /// A hand is kept to about this many letters, if the list has words short enough.
    pub letters: usize,
    /// Numbers of letters that would leave just enough cells for the message, best first.
    pub exact_letters: Vec<usize>,
}

/// The words of one puzzle, as indexes into the list.
pub type Hand = Vec<usize>;

pub struct Deck<'a> {
    draw: &'a Draw,
    room: Capacity,
    /// The words that are still to be dealt in this round.
    undealt: Vec<usize>,
    rng: Rng,
}

impl<'a> Deck<'a> {
    pub fn new(draw: &'a Draw, room: Capacity, rng: Rng) -> Self {
        Self { draw, room, undealt: Vec::new(), rng }
    }

    /// The next hand. It is short of words only if nesting leaves no more to give, and longer
    /// than the count if that makes the message fit.
    pub fn deal(&mut self) -> Hand {
        let order = self.order();
        let exact =
            self.room.exact_letters.iter().find_map(|&letters| self.with_exactly(letters, &order));
        let hand = exact.unwrap_or_else(|| self.with_count(&order));

        let mut dealt = vec![false; self.draw.list.len()];
        hand.iter().for_each(|&word| dealt[word] = true);
        let (this_round, next_round) = order.split_at(self.undealt.len());
        self.undealt = if next_round.iter().any(|&word| dealt[word]) {
            // The words that ended this round are still owed their turn in the next, at its end.
            let (ended, passed_over): (Vec<usize>, _) =
                this_round.iter().partition(|&&word| dealt[word]);
            let rest = next_round.iter().copied().filter(|&word| !dealt[word]);
            passed_over.into_iter().chain(rest).chain(ended).collect()
        } else {
            this_round.iter().copied().filter(|&word| !dealt[word]).collect()
        };
        hand
    }

    /// Every word once: those of this round, and then the others, shuffled for the next.
    fn order(&mut self) -> Vec<usize> {
        let mut is_undealt = vec![false; self.draw.list.len()];
        self.undealt.iter().for_each(|&word| is_undealt[word] = true);
        let waits = &self.draw.waits;
        let mut others: Vec<usize> = (0..waits.len()).filter(|&word| !is_undealt[word]).collect();
        others.sort_by_key(|&word| waits[word]);
        let mut order = self.undealt.clone();
        for alike in others.chunk_by(|&a, &b| waits[a] == waits[b]) {
            order.extend(self.shuffled(alike.to_vec()));
        }
        order
    }

    /// A shuffle in which any hand's worth of words has short ones and long ones. That makes the
    /// puzzles equally hard, and keeps long words from barring each other's way.
    fn shuffled(&mut self, mut words: Vec<usize>) -> Vec<usize> {
        const ROUND: usize = 1 << 10;
        words.shuffle(&mut self.rng);
        words.sort_by_key(|&word| self.draw.list[word].len());
        let (len, bands) = (words.len(), self.draw.count.min(words.len()));
        let mut timed = Vec::with_capacity(len);
        for band in 0..bands {
            // The words of each band of lengths come up at even intervals through the round.
            let band = &mut words[band * len / bands..(band + 1) * len / bands];
            band.shuffle(&mut self.rng);
            let offset = self.rng.random_range(0..ROUND);
            timed.extend(band.iter().enumerate().map(|(turn, &word)| {
                (((turn * ROUND + offset) as u64 * ROUND as u64) / band.len() as u64, word)
            }));
        }
        timed.sort_unstable();
        timed.into_iter().map(|(_, word)| word).collect()
    }

    fn goes_with(&self, hand: &[usize], word: usize) -> bool {
        let clashes = |&other: &usize| {
            let (a, b) = (&self.draw.list[word], &self.draw.list[other]);
            other == word || self.draw.no_nesting && (a.holds(b) || b.holds(a))
        };
        !hand.iter().any(clashes)
    }

    /// The first words that suit, with fewer scruples on each pass.
    fn with_count(&self, order: &[usize]) -> Hand {
        let Capacity { longest, letters, .. } = self.room;
        let mut lengths: Vec<usize> = self.draw.list.iter().map(Entry::len).collect();
        let count = self.draw.count.min(lengths.len());
        lengths.select_nth_unstable(count.saturating_sub(1));
        // What to keep back for each word still to come.
        let short = lengths[..count].iter().sum::<usize>().div_ceil(count.max(1));
        let letters = letters.max(short * count + count / 2);

        let (mut hand, mut total) = (Hand::new(), 0);
        for (longest, letters) in
            [(longest, letters), (longest, usize::MAX), (usize::MAX, usize::MAX)]
        {
            for &word in order {
                let Some(to_come) = count.checked_sub(hand.len() + 1) else { return hand };
                let len = self.draw.list[word].len();
                if len <= longest
                    && total + len + to_come * short <= letters
                    && self.goes_with(&hand, word)
                {
                    hand.push(word);
                    total += len;
                }
            }
        }
        hand
    }

    /// The earliest words whose lengths add up to `letters`.
    fn with_exactly(&self, letters: usize, order: &[usize]) -> Option<Hand> {
        let mut candidates = Vec::new();
        // For each total, the word that first made it reachable.
        let mut reached_by: Vec<Option<usize>> = vec![None; letters + 1];
        for &word in order {
            let len = self.draw.list[word].len();
            if len > self.room.longest || !self.goes_with(&candidates, word) {
                continue;
            }
            candidates.push(word);
            for total in (len..=letters).rev() {
                if total == len || reached_by[total - len].is_some() {
                    reached_by[total].get_or_insert(word);
                }
            }
            if reached_by[letters].is_some() {
                break;
            }
        }
        let (mut hand, mut left) = (Hand::new(), letters);
        while left > 0 {
            let word = reached_by[left]?;
            hand.push(word);
            left -= self.draw.list[word].len();
        }
        (hand.len() >= self.draw.count).then_some(hand)
    }
}
