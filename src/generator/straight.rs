//! Makes the puzzles of one request for straight words.

use std::sync::Arc;

use super::arrange::{Arrangement, Arranger, Effort};
use super::choose::{Capacity, Deck, Draw};
use super::difficulty::Crossings;
use super::error::Cause;
use super::lexicon::{Extras, Lexicon};
use super::mix::Compass;
use super::sizing::{ROOMY_PERCENT, Sizing};
use super::work::Work;
use super::{CATEGORY_SIDE, Difficulty, Made, Seed, SizeChoice, Watcher};
use crate::puzzle::{Layout, Message, Puzzle, Size, Word};
use crate::words::{Entry, Language};

#[derive(Clone, Debug)]
pub struct Straight {
    pub words: WordSupply,
    /// The count that was asked for. A hand short of it is an error.
    pub asked_count: Option<usize>,
    pub extras: Extras,
    pub compass: Compass,
    pub sizing: Sizing,
    pub difficulty: Difficulty,
    pub title: String,
    pub language: Language,
    pub message: Option<Message>,
}

#[derive(Clone, Debug)]
pub enum WordSupply {
    /// Every puzzle has them all, so they are prepared once.
    All(Arc<Lexicon>),
    Drawn(Draw),
}

impl Straight {
    pub fn words_in_a_puzzle(&self) -> usize {
        match &self.words {
            WordSupply::All(lexicon) => lexicon.listed,
            WordSupply::Drawn(draw) => draw.count,
        }
    }

    /// What the same request would have given with a fixed size.
    pub fn resized(&self, size: Size) -> Self {
        let mut resized = self.clone();
        resized.sizing.choice = SizeChoice::Fixed(size);
        resized
    }

    /// The deck for a run, unless every puzzle has all the words.
    pub fn deck(&self, seed: u64) -> Option<Deck<'_>> {
        let WordSupply::Drawn(draw) = &self.words else { return None };
        Some(Deck::new(draw, self.room(), Seed { seed, stream: u64::MAX }.rng()))
    }

    /// Tries for an exact fit of the message with the whole hand, and falls back on the usual one.
    pub fn make(&self, hand: &[usize], seed: Seed, watcher: Watcher) -> Result<Made, Cause> {
        let usual = self.lexicon(self.usual_part(hand)?)?;
        if self.message.is_some() {
            let whole = self.lexicon(hand)?;
            let mut arranger = self.arranger(&whole, seed, watcher);
            if let Some(arrangement) = self.sizing.fit_message(&mut arranger)? {
                return Ok(self.assemble(&whole, arrangement));
            }
        }
        let arrangement = self.sizing.arrange(&mut self.arranger(&usual, seed, watcher))?;
        Ok(self.assemble(&usual, arrangement))
    }

    /// Whether this much effort is enough for a grid of the first size.
    pub fn fits(
        &self,
        hand: &[usize],
        seed: Seed,
        effort: Effort,
        watcher: Watcher,
    ) -> Result<bool, Cause> {
        let usual = self.lexicon(self.usual_part(hand)?)?;
        let frame = self.sizing.frame(self.sizing.first_size());
        Ok(self.arranger(&usual, seed, watcher).arrange(&frame, effort, None)?.is_ok())
    }

    fn room(&self) -> Capacity {
        let may_grow = match self.sizing.choice {
            SizeChoice::Fixed(_) => false,
            SizeChoice::Roomy => self.asked_count.is_some(),
            SizeChoice::Tight => true,
        };
        if may_grow {
            return Capacity {
                longest: usize::MAX,
                letters: usize::MAX,
                exact_letters: Vec::new(),
            };
        }
        let frame = self.sizing.frame(self.sizing.first_size());
        Capacity {
            longest: frame.longest_line(self.compass.axes()),
            letters: (frame.cells * ROOMY_PERCENT / 100).saturating_sub(self.secret_letters()),
            exact_letters: self.exact_letters(frame.size),
        }
    }

    /// A hand that fills the usual grid is best; failing that, one that fills a smaller grid.
    fn exact_letters(&self, usual: Size) -> Vec<usize> {
        if self.message.is_none() || self.asked_count.is_some() {
            return Vec::new();
        }
        let sizes = match (self.sizing.choice, &self.sizing.shape) {
            (SizeChoice::Roomy, None) => {
                (CATEGORY_SIDE..=usual.width).rev().map(Size::square).collect()
            }
            _ => vec![usual],
        };
        let letters_to_fill = |size| {
            let cells = self.sizing.frame(size).cells;
            let shared = match self.difficulty.crossings() {
                Crossings::Never => 0,
                Crossings::Allowed => cells / 40,
                Crossings::Sought | Crossings::Most => cells / 20,
            };
            (cells + shared).checked_sub(self.extras.message.len() + self.secret_letters())
        };
        sizes.into_iter().filter_map(letters_to_fill).collect()
    }

    fn secret_letters(&self) -> usize {
        self.extras.secret.as_ref().map_or(0, Entry::len)
    }

    /// The hand without the words that were dealt only to make the message fit exactly.
    fn usual_part<'h>(&self, hand: &'h [usize]) -> Result<&'h [usize], Cause> {
        match (&self.words, self.asked_count) {
            (WordSupply::Drawn(_), Some(asked)) if hand.len() < asked => {
                Err(Cause::CountTooHigh { asked, has: hand.len() })
            }
            _ => Ok(&hand[..self.words_in_a_puzzle().min(hand.len())]),
        }
    }

    fn lexicon(&self, hand: &[usize]) -> Result<Arc<Lexicon>, Cause> {
        match &self.words {
            WordSupply::All(lexicon) => Ok(lexicon.clone()),
            WordSupply::Drawn(draw) => {
                let mut hand = hand.to_vec();
                hand.sort_unstable();
                let entries = hand.into_iter().map(|word| draw.list[word].clone()).collect();
                Ok(Lexicon::new(entries, &self.extras)?.into())
            }
        }
    }

    fn arranger<'a>(
        &'a self,
        words: &'a Lexicon,
        seed: Seed,
        watcher: Watcher<'a>,
    ) -> Arranger<'a> {
        Arranger::new(words, &self.compass, self.difficulty, seed, Work::new(watcher))
    }

    fn assemble(&self, lexicon: &Lexicon, arrangement: Arrangement) -> Made {
        let Arrangement { grid, places, mix_gave_way } = arrangement;
        let entries = lexicon.entries.iter().cloned();
        let mut words: Vec<Word> =
            entries.zip(places).map(|(entry, place)| Word::new(entry, place)).collect();
        let secret = words.drain(lexicon.listed..).next();
        let puzzle = Puzzle {
            layout: Layout::Straight,
            title: self.title.clone(),
            introduction: None,
            language: self.language.clone(),
            grid,
            words,
            secret,
            message: self.message.clone(),
            tier: None,
        };
        Made { puzzle, mix_gave_way, left_out: Vec::new() }
    }
}
