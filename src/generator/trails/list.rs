//! The words that boards are made of, and which boards they can fill.

use rand::SeedableRng;

use super::error::{Remedy, TrailsFault};
use super::hand::{self, Dealer, Hand};
use super::sizes;
use crate::generator::Rng;
use crate::limits::{OverLimit, TRAILS_CELLS};
use crate::puzzle::{Size, Trail};
use crate::words::{Alphabet, Code, Entry, Letter};

#[derive(Debug)]
pub struct List {
    pub entries: Vec<Entry>,
    /// Without accents, since a player may type a word so, and blocked words are matched so.
    pub alphabet: Alphabet,
    /// Each entry, in that alphabet.
    pub codes: Vec<Vec<Code>>,
}

impl List {
    pub fn new(entries: Vec<Entry>) -> Result<Self, OverLimit> {
        let mut alphabet = Alphabet::default();
        let encode = |entry: &Entry| {
            alphabet.intern_all(&Vec::from_iter(entry.letters().iter().map(Letter::unaccented)))
        };
        let codes = entries.iter().map(encode).collect::<Result<_, _>>()?;
        Ok(Self { entries, alphabet, codes })
    }

    pub fn codes_of(&self, hand: &Hand) -> Vec<&[Code]> {
        hand.iter().map(|&word| &self.codes[word][..]).collect()
    }

    fn letters(&self) -> usize {
        self.codes.iter().map(Vec::len).sum()
    }

    /// The board that takes every word: the one that was asked for, or else the squarest.
    pub fn board_for_all(&self, asked: Option<Size>) -> Result<Size, TrailsFault> {
        let nested: Vec<[Entry; 2]> = self.nested_pairs().collect();
        if !nested.is_empty() {
            return Err(TrailsFault::Nested(nested));
        }
        let (letters, longest) = (self.letters(), self.longest_without(None));
        match (asked, sizes::with_cells(letters, longest)) {
            (Some(size), _) if size.area() == letters && size.shorter_side() <= longest => Ok(size),
            (Some(size), _) => Err(self.no_hand(size)),
            (None, Some(size)) => Ok(size),
            (None, None) => Err(TrailsFault::Untileable {
                words: self.entries.clone(),
                letters,
                uncrossed: sizes::with_cells(letters, usize::MAX),
                remedies: self.remedies(sizes::of_level(Default::default())),
            }),
        }
    }

    /// The board to draw words for: the one that was asked for, or else the largest within the
    /// usual one that some of them fill.
    pub fn board_for_some(&self, asked: Option<Size>, usual: Size) -> Result<Size, TrailsFault> {
        let size = match asked {
            Some(size) => self.can_deal(size).then_some(size),
            None => self.largest_within(usual),
        };
        size.ok_or_else(|| self.no_hand(asked.unwrap_or(usual)))
    }

    fn no_hand(&self, size: Size) -> TrailsFault {
        let whole = sizes::with_cells(self.letters(), self.longest_without(None));
        let upright = Size::new(size.shorter_side(), size.longer_side());
        let remedies = match whole.filter(|_| self.nested_pairs().next().is_none()) {
            Some(whole) => vec![Remedy::Size(whole)],
            None => Vec::from_iter(self.largest_within(upright).map(Remedy::Draw)),
        };
        TrailsFault::NoHand { words: self.entries.clone(), size, remedies }
    }

    fn remedies(&self, usual: Size) -> Vec<Remedy> {
        let (letters, longest) = (self.letters(), self.longest_without(None));
        let leave_out = self.entries.iter().enumerate().rev().find_map(|(word, entry)| {
            let size = sizes::with_cells(letters - entry.len(), self.longest_without(Some(word)))?;
            Some(Remedy::LeaveOut(entry.clone(), size))
        });
        let add = (Trail::LEAST_LETTERS..TRAILS_CELLS.max).find_map(|more| {
            let size = sizes::with_cells(letters + more, longest.max(more))?;
            Some(Remedy::Add { letters: more, size })
        });
        let draw = self.largest_within(usual).map(Remedy::Draw);
        [leave_out, add, draw].into_iter().flatten().collect()
    }

    fn largest_within(&self, usual: Size) -> Option<Size> {
        sizes::within(usual).into_iter().find(|&size| self.can_deal(size))
    }

    fn can_deal(&self, size: Size) -> bool {
        Dealer::new(&self.codes, size).deal(&self.codes, &mut Rng::seed_from_u64(0)).is_some()
    }

    fn longest_without(&self, left_out: Option<usize>) -> usize {
        let others = (0..self.codes.len()).filter(|&word| Some(word) != left_out);
        others.map(|word| self.codes[word].len()).max().unwrap_or_default()
    }

    /// Each word that can be read in another, and that other.
    fn nested_pairs(&self) -> impl Iterator<Item = [Entry; 2]> {
        let pairs = (0..self.codes.len()).flat_map(|later| (0..later).map(move |it| [it, later]));
        pairs.filter(|&[a, b]| hand::nest(&self.codes[a], &self.codes[b])).map(|mut pair| {
            pair.sort_by_key(|&word| self.codes[word].len());
            pair.map(|word| self.entries[word].clone())
        })
    }
}
