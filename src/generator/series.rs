//! A run of puzzles, and the size that all of them fit.

use super::arrange::Effort;
use super::error::{Cause, Works};
use super::straight::Straight;
use super::{GenerateError, Generator, Method, Order, Progress, Watcher, sizing};
use crate::puzzle::Size;

/// A size is tried on as many puzzles as have this many words between them.
const WORDS_TRIED: usize = 100_000;
/// A run of more words than this is tried without packing, which takes too long.
const WORDS_PACKED: usize = 1_500;

/// Puzzles from one seed, for which the generators take turns.
#[derive(Clone, Copy)]
pub(crate) struct PuzzleSeries<'a> {
    pub generators: &'a [Generator],
    pub seed: u64,
    pub count: usize,
    /// Where each group of puzzles starts, after the first. A group has its own equal share of
    /// the generators.
    pub breaks: &'a [usize],
}

impl<'a> PuzzleSeries<'a> {
    pub fn orders(self) -> impl Iterator<Item = Order<'a>> {
        let mut turns: Vec<_> = (self.generators.iter().zip(0..))
            .map(|(generator, turn)| generator.orders(self.seed.wrapping_add(turn)))
            .collect();
        (0..self.count).filter_map(move |index| turns.get_mut(self.turn(index))?.next())
    }

    pub fn group(self, index: usize) -> usize {
        self.breaks.partition_point(|&start| start <= index)
    }

    /// Which generator makes a puzzle.
    pub fn turn(self, index: usize) -> usize {
        let (group, share) = (self.group(index), self.share());
        group * share + self.place_in_group(index) % share
    }

    /// Whether a puzzle is the first of its generator.
    pub fn is_first_turn(self, index: usize) -> bool {
        self.place_in_group(index) < self.share()
    }

    fn place_in_group(self, index: usize) -> usize {
        index - self.breaks[..self.group(index)].last().unwrap_or(&0)
    }

    fn share(self) -> usize {
        (self.generators.len() / (self.breaks.len() + 1)).max(1)
    }

    /// An order's error names a size that works for its own words. This makes it one that works for
    /// the whole run, in which each size deals other hands.
    pub fn advise(self, mut error: GenerateError, watcher: Watcher) -> GenerateError {
        if let Cause::NoRoom { works, .. } = &mut error.0
            && let Some(Works { size, .. }) = *works
        {
            match self.first_size_that_works(size, watcher) {
                Ok(found) => *works = found,
                Err(fault) => return fault.into(),
            }
        }
        error
    }

    fn first_size_that_works(self, from: Size, watcher: Watcher) -> Result<Option<Works>, Cause> {
        let straights = self.generators.iter().filter_map(Generator::straight);
        let words = straights.clone().map(Straight::words_in_a_puzzle).max().unwrap_or(0);
        let count = self.count.min(WORDS_TRIED / words.max(1));
        let packs = count == 1 || count * words <= WORDS_PACKED;
        let effort = if packs { Effort::Brief } else { Effort::Roomy };
        for size in sizing::growing(from) {
            let resized = |old: &Straight| Generator(Method::Straight(old.resized(size).into()));
            let generators: Vec<Generator> = straights.clone().map(resized).collect();
            let run = PuzzleSeries { generators: &generators, count, ..self };
            if run.fits(Progress { size, placed: 0, words: count * words }, effort, watcher)? {
                return Ok(Some(Works { size, for_first: (count < self.count).then_some(count) }));
            }
        }
        Ok(None)
    }

    fn fits(self, mut progress: Progress, effort: Effort, watcher: Watcher) -> Result<bool, Cause> {
        for Order { generator, hand, seed } in self.orders() {
            let Some(straight) = generator.straight() else { continue };
            if watcher(progress).is_break() {
                return Err(Cause::Cancelled);
            }
            if !straight.fits(&hand, seed, effort, &|_| watcher(progress))? {
                return Ok(false);
            }
            progress.placed += progress.words / self.count;
        }
        Ok(true)
    }
}
