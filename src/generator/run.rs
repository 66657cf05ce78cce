//! A run of puzzles, and the size that all of them fit.

use super::arrange::Effort;
use super::error::{Fault, Works};
use super::{GenerateError, Generator, Method, Order, Progress, Watcher, request, sizing};
use crate::puzzle::Size;

/// A size is tried on as many puzzles as have this many words between them.
const WORDS_TRIED: usize = 100_000;
/// A run of more words than this is tried without packing, which takes too long.
const WORDS_PACKED: usize = 1_500;

/// Puzzles from one seed, for which the generators take turns.
#[derive(Clone, Copy)]
pub(crate) struct Run<'a> {
    pub generators: &'a [Generator],
    pub seed: u64,
    pub count: usize,
}

impl<'a> Run<'a> {
    pub fn orders(self) -> impl Iterator<Item = Order<'a>> {
        let mut turns: Vec<_> = (self.generators.iter().zip(0..))
            .map(|(generator, turn)| generator.orders(self.seed.wrapping_add(turn)))
            .collect();
        (0..self.count).filter_map(move |index| {
            let turn = index.checked_rem(turns.len())?;
            turns[turn].next()
        })
    }

    /// An order's error names a size that works for its own words. This makes it one that works for
    /// the whole run, in which each size deals other hands.
    pub fn advise(self, mut error: GenerateError, watcher: Watcher) -> GenerateError {
        if let Fault::NoRoom { works, .. } = &mut error.0
            && let Some(Works { size, .. }) = *works
        {
            match self.first_size_that_works(size, watcher) {
                Ok(found) => *works = found,
                Err(fault) => return fault.into(),
            }
        }
        error
    }

    fn first_size_that_works(self, from: Size, watcher: Watcher) -> Result<Option<Works>, Fault> {
        let words = self.generators.iter().map(Generator::words_in_a_puzzle).max().unwrap_or(0);
        let count = self.count.min(WORDS_TRIED / words.max(1));
        let packs = count == 1 || count * words <= WORDS_PACKED;
        let effort = if packs { Effort::Brief } else { Effort::Roomy };
        for size in sizing::growing(from) {
            let generators: Vec<Generator> =
                self.generators.iter().filter_map(|generator| generator.resized(size)).collect();
            let run = Run { generators: &generators, seed: self.seed, count };
            if run.fits(Progress { size, placed: 0, words: count * words }, effort, watcher)? {
                return Ok(Some(Works { size, for_first: (count < self.count).then_some(count) }));
            }
        }
        Ok(None)
    }

    fn fits(self, mut progress: Progress, effort: Effort, watcher: Watcher) -> Result<bool, Fault> {
        for order in self.orders() {
            if watcher(progress).is_break() {
                return Err(Fault::Cancelled);
            }
            if !order.fits(effort, &|_| watcher(progress))? {
                return Ok(false);
            }
            progress.placed += progress.words / self.count;
        }
        Ok(true)
    }
}

impl Generator {
    fn words_in_a_puzzle(&self) -> usize {
        match &self.0 {
            Method::Straight(straight) => straight.words.count(),
            Method::Trails(_) => 0,
        }
    }

    /// The generator that the same request would give with this size, if its words are straight.
    fn resized(&self, size: Size) -> Option<Self> {
        match &self.0 {
            Method::Straight(old) => {
                Some(Self(Method::Straight(request::resized(old, size).into())))
            }
            Method::Trails(_) => None,
        }
    }
}
