//! Builds a board backwards, from the word that could be found last.
//!
//! A word is slid in whole, so finding it gives back the stack as it was. All that could be reached
//! before can thus still be reached, and was checked then. Only the new states need a look.

use std::collections::HashSet;

use rand::{RngExt, seq::SliceRandom};

use super::Level;
use super::slots::{self, Slot, Wish};
use super::strays::Strays;
use crate::generator::Rng;
use crate::generator::work::{Halt, Progress, Work};
use crate::limits::CASCADE_STATES;
use crate::puzzle::Size;
use crate::puzzle::cascade::{Stack, WordSet};
use crate::words::{Code, Flow};

/// A word that is sound in none of its best slots waits for a later turn.
const SLOTS_TRIED: usize = 16;
/// How often a short word, and a long one, would like to run down.
const DOWN_PERCENT: [u32; 2] = [60, 15];
/// The share of a row that is kept free for each word that is still to come.
const HEADROOM_PERCENT: usize = 70;
/// Up to this is added to the cost of a slot by chance, so that boards differ.
const CHANCE: u32 = 14;

pub struct Stacker<'a> {
    pub words: &'a [Vec<Code>],
    pub flow: Flow,
    pub level: Level,
    pub size: Size,
    pub strays: Strays<'a>,
    /// How often each word found no slot.
    pub refusals: &'a mut [usize],
}

/// A stack, and all the states that it can reach. They are sound.
struct Heap {
    stack: Stack,
    states: HashSet<WordSet>,
}

impl Stacker<'_> {
    /// One try, which fails if none of the words that are left has a slot.
    pub fn stack(&mut self, rng: &mut Rng, work: &mut Work) -> Result<Option<Stack>, Halt> {
        let mut heap = Heap { stack: Stack::empty(self.size), states: HashSet::new() };
        let mut waiting: Vec<usize> = (0..self.words.len()).collect();
        waiting.shuffle(rng);
        // Long words tend to go in early, while there is room.
        waiting.sort_by_cached_key(|&word| {
            std::cmp::Reverse(self.words[word].len() + rng.random_range(0..12_u32) as usize)
        });
        let mut turn = 0;
        while let Some(&word) = waiting.get(turn) {
            if self.add(word, &mut heap, rng, work)? {
                waiting.remove(std::mem::take(&mut turn));
            } else {
                self.refusals[word] += 1;
                turn += 1;
            }
        }
        Ok(waiting.is_empty().then_some(heap.stack))
    }

    fn add(
        &mut self,
        word: usize,
        heap: &mut Heap,
        rng: &mut Rng,
        work: &mut Work,
    ) -> Result<bool, Halt> {
        let (codes, placed) = (&self.words[word], heap.stack.words().len());
        let progress = Progress { size: self.size, placed, words: self.words.len() };
        let is_backwards = rng.random_ratio(self.level.backwards_percent, 100);
        let slots = self.best_slots(word, &mut heap.stack, rng);
        work.spend(SLOTS_TRIED, progress)?;
        for slot in slots.into_iter().take(SLOTS_TRIED) {
            let is_mirrored = slot.is_across() && self.flow == Flow::RightToLeft;
            slot.fill(&mut heap.stack, word, codes, is_backwards != is_mirrored);
            let (seen, is_sound) = self.new_states(heap);
            work.spend(seen.len() + 1, progress)?;
            if is_sound {
                heap.states.extend(seen);
                return Ok(true);
            }
            heap.stack.remove(word);
        }
        Ok(false)
    }

    /// The slots of a word, the best first.
    fn best_slots(&self, word: usize, stack: &mut Stack, rng: &mut Rng) -> Vec<Slot> {
        let (codes, half) = (&self.words[word], self.words.len() / 2);
        let readable = self.level.readable.min(half).min(stack.words().len() / 2 + 1);
        let (height, to_come) = (self.size.height, self.words.len() - stack.words().len() - 1);
        let is_long = 3 * codes.len() > 2 * height;
        let wish = Wish {
            readable,
            is_across: !rng.random_ratio(DOWN_PERCENT[usize::from(is_long)], 100),
            height: height - (to_come * HEADROOM_PERCENT / 100).min(height / 2),
        };
        let mut slots = slots::all(stack, codes.len());
        slots.sort_by_cached_key(|slot| {
            slot.fill(stack, word, codes, false);
            let cost = slot.cost(stack, codes.len(), wish);
            stack.remove(word);
            cost + rng.random_range(0..CHANCE) as usize
        });
        slots
    }

    /// The states that the latest word has added, as far as they are sound, and whether all are.
    fn new_states(&mut self, Heap { stack, states }: &Heap) -> (Vec<WordSet>, bool) {
        let mut seen = Vec::new();
        let is_sound = stack.states_but(|left| states.contains(&left)).all(|state| {
            seen.push(state.left);
            CASCADE_STATES.check(states.len() + seen.len()).is_ok()
                && !state.is_stuck()
                && !self.strays.are_in(stack, state)
        });
        (seen, is_sound)
    }
}
