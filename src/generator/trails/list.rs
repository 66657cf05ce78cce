//! The words that boards are made of.

use crate::limits::OverLimit;
use crate::words::{Alphabet, Code, Entry, Letter};

#[derive(Debug)]
pub struct TrailList {
    pub entries: Vec<Entry>,
    /// Without accents, since a player may type a word so, and blocked words are matched so.
    pub alphabet: Alphabet,
    /// Each entry, in that alphabet.
    pub codes: Vec<BothWays>,
    /// For each entry, how late it is drawn. The words that suit the level come first.
    pub waits: Vec<u8>,
}

/// A word's codes, and then the same backwards.
#[derive(Debug)]
pub struct BothWays(Vec<Code>);

impl BothWays {
    pub fn new(mut codes: Vec<Code>) -> Self {
        let len = codes.len();
        codes.extend_from_within(..);
        codes[len..].reverse();
        Self(codes)
    }

    pub fn len(&self) -> usize {
        self.0.len() / 2
    }

    pub fn read(&self, backwards: bool) -> &[Code] {
        &self.0[usize::from(backwards) * self.len()..][..self.len()]
    }

    pub fn forwards(&self) -> &[Code] {
        self.read(false)
    }

    /// The letters on each side of one, from the nearest. The longer side comes first.
    pub fn arms(&self, index: usize) -> [&[Code]; 2] {
        let (after, before) = (&self.0[index + 1..self.len()], &self.0[self.0.len() - index..]);
        if after.len() < before.len() { [before, after] } else { [after, before] }
    }
}

impl TrailList {
    pub fn new(entries: Vec<Entry>, waits: Vec<u8>) -> Result<Self, OverLimit> {
        let mut alphabet = Alphabet::default();
        let encode = |entry: &Entry| {
            let letters: Vec<Letter> = entry.letters().iter().map(Letter::unaccented).collect();
            alphabet.intern_all(&letters).map(BothWays::new)
        };
        let codes = entries.iter().map(encode).collect::<Result<_, _>>()?;
        Ok(Self { entries, alphabet, codes, waits })
    }

    pub fn codes_of(&self, hand: &[usize]) -> Vec<&BothWays> {
        hand.iter().map(|&word| &self.codes[word]).collect()
    }

    pub fn letters(&self) -> usize {
        self.codes.iter().map(BothWays::len).sum()
    }

    pub fn longest(&self) -> usize {
        self.codes.iter().map(BothWays::len).max().unwrap_or_default()
    }
}
