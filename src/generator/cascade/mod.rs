//! Makes Cascade boards, whose letters fall. `docs/cascade.md` explains the method.
//!
//! A [`request`] is checked once. For each board the [`stacker`] slides the words into their best
//! [`slots`] for the [`level`], and asks [`strays`] about every state that play could reach.
//! If no board is found, [`advice`] finds what would work.

mod advice;
mod error;
mod level;
mod request;
mod slots;
mod stacker;
mod strays;

use std::cmp::Reverse;

pub use error::CascadeFault;
pub use level::Level;
pub use request::prepare;

use self::stacker::Stacker;
use self::strays::Strays;
use super::choose::{Capacity, Deck, Draw, Hand};
use super::error::Cause;
use super::forbidden::Forbidden;
use super::work::{Halt, Work};
use super::{Made, Rng, Seed, Watcher, nested};
use crate::puzzle::cascade::Stack;
use crate::puzzle::{Grid, Layout, Puzzle, Size, Tiles, Word};
use crate::words::{Alphabet, BlockList, Code, Entry, Flow};

/// The steps that one hand gets on one board. A step is about the work of checking one state.
const STEPS_FOR_A_ROUND: usize = 20_000;
/// A board on which most words can be read at once has little to fall, so another is tried.
const BOARDS_FOR_A_ROUND: usize = 5;
/// After each round the board grows, unless its size was asked for, and a list is drawn from again.
const ROUNDS: usize = 12;

#[derive(Clone, Debug)]
pub struct Cascade {
    draw: Draw,
    takes_all: bool,
    /// Whether the user is told which words a board has left out.
    names_the_rest: bool,
    asked_count: Option<usize>,
    asked_size: Option<Size>,
    level: Level,
    block_list: BlockList,
    title: String,
}

impl Cascade {
    /// The deck for a run, unless every board has all the words.
    pub fn deck(&self, seed: u64) -> Option<Deck<'_>> {
        let size = self.asked_size.unwrap_or(self.level.size);
        let may_grow = self.asked_size.is_none() && self.asked_count.is_some();
        let letters = if may_grow { usize::MAX } else { level::letters_for(size) };
        let room = Capacity { longest: size.longer_side(), letters, exact_letters: Vec::new() };
        let rng = Seed { seed, stream: u64::MAX }.rng();
        (!self.takes_all).then(|| Deck::new(&self.draw, room, rng))
    }

    pub fn make(&self, hand: &Hand, seed: Seed, watcher: Watcher) -> Result<Made, Cause> {
        match self.search(hand, seed, watcher) {
            Err(Cause::Cascade(CascadeFault::NeverSound { words })) => {
                Err(self.advise(hand, &words, seed, watcher)?.into())
            }
            outcome => outcome,
        }
    }

    fn entries(&self, hand: &Hand) -> Vec<Entry> {
        let list = self.draw.list.iter().enumerate();
        let held = list.filter(|(word, _)| self.takes_all || hand.contains(word));
        held.map(|(_, entry)| entry.clone()).collect()
    }

    fn search(&self, hand: &Hand, seed: Seed, watcher: Watcher) -> Result<Made, Cause> {
        let (rng, work) = (&mut seed.rng(), &mut Work::new(watcher));
        if let Some(asked) = self.asked_count.filter(|&it| !self.takes_all && hand.len() < it) {
            return Err(Cause::CountTooHigh { asked, has: hand.len() });
        }
        let (mut entries, mut least_size) = (self.entries(hand), self.level.size);
        let mut fault = CascadeFault::NeverSound { words: Vec::new() };
        let mut redeals = self.deck(!seed.seed ^ seed.stream);
        for _ in 0..ROUNDS {
            let grown = level::grown_for(least_size, entries.iter().map(Entry::len));
            let size = self.asked_size.unwrap_or(grown);
            fault = match self.round(&entries, size, rng, work) {
                Err(Cause::Cascade(fault)) => fault,
                made => return made,
            };
            least_size = level::larger(size);
            if let Some(again) = redeals.as_mut().map(Deck::deal)
                && again.len() >= hand.len()
            {
                entries = self.entries(&again);
            }
        }
        Err(fault.into())
    }

    fn round(
        &self,
        entries: &[Entry],
        size: Size,
        rng: &mut Rng,
        work: &mut Work,
    ) -> Result<Made, Cause> {
        // A deck tells nested words by their accents too.
        if let pairs @ [_, ..] = &nested::pairs(entries)[..] {
            return Err(CascadeFault::Nested(pairs.to_vec()).into());
        }
        let mut alphabet = Alphabet::default();
        let words = entries.iter().map(|entry| alphabet.intern_all(entry.letters()));
        let words: Vec<Vec<Code>> = words.collect::<Result<_, _>>()?;
        let unique: Vec<&[Code]> = words.iter().map(Vec::as_slice).collect();
        let forbidden = Forbidden::new(&alphabet, &unique, &self.block_list);
        let mut refusals = vec![0; words.len()];
        let mut stacker = Stacker {
            words: &words,
            flow: Flow::of(entries.iter().flat_map(Entry::letters)),
            level: self.level,
            size,
            strays: Strays::new(&forbidden, size),
            refusals: &mut refusals,
        };
        work.allow(STEPS_FOR_A_ROUND);
        let is_deep = |stack: &Stack| stack.readable(stack.words()).len() <= words.len() / 2;
        let mut boards = Vec::new();
        while boards.len() < BOARDS_FOR_A_ROUND && !boards.last().is_some_and(is_deep) {
            match stacker.stack(rng, work) {
                Ok(stack) => boards.extend(stack),
                Err(Halt::Cancelled) => return Err(Cause::Cancelled),
                Err(Halt::OutOfSteps) => break,
            }
        }
        if let Some(stack) = boards.pop() {
            return Ok(self.assemble(entries, alphabet, stack));
        }
        let mut worst: Vec<_> = entries.iter().zip(refusals).collect();
        worst.sort_by_key(|&(_, refusals)| Reverse(refusals));
        let words = worst.into_iter().map(|(entry, _)| entry.clone()).collect();
        Err(CascadeFault::NeverSound { words }.into())
    }

    fn assemble(&self, entries: &[Entry], alphabet: Alphabet, mut stack: Stack) -> Made {
        if self.asked_size.is_none() {
            stack.trim();
        }
        let (size, all) = (stack.size(), stack.words());
        let word = |(index, entry): (usize, &Entry)| {
            Word::stacked(entry.clone(), Tiles::new(stack.cells(index, all), size))
        };
        let puzzle = Puzzle {
            layout: Layout::Cascade,
            title: self.title.clone(),
            language: self.block_list.language().clone(),
            words: entries.iter().enumerate().map(word).collect(),
            ..Puzzle::new(Grid::from_codes(size, alphabet.into(), stack.codes(all)), [])
        };
        let rest = self.draw.list.iter().filter(|it| self.names_the_rest && !entries.contains(it));
        Made { puzzle, mix_gave_way: false, left_out: rest.cloned().collect() }
    }
}

#[cfg(test)]
mod tests;
