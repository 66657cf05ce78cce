//! The words that boards are made of.

use crate::limits::OverLimit;
use crate::words::{Alphabet, Code, Entry, Letter};

#[derive(Debug)]
pub struct TrailList {
    pub entries: Vec<Entry>,
    /// Without accents, since a player may type a word so, and blocked words are matched so.
    pub alphabet: Alphabet,
    /// Each entry, in that alphabet.
    pub codes: Vec<Vec<Code>>,
    /// For each entry, how late it is drawn. The words that suit the level come first.
    pub waits: Vec<u8>,
}

impl TrailList {
    pub fn new(entries: Vec<Entry>, waits: Vec<u8>) -> Result<Self, OverLimit> {
        let mut alphabet = Alphabet::default();
        let encode = |entry: &Entry| {
            alphabet.intern_all(&entry.letters().iter().map(Letter::unaccented).collect::<Vec<_>>())
        };
        let codes = entries.iter().map(encode).collect::<Result<_, _>>()?;
        Ok(Self { entries, alphabet, codes, waits })
    }

    pub fn codes_of(&self, hand: &[usize]) -> Vec<&[Code]> {
        hand.iter().map(|&word| &self.codes[word][..]).collect()
    }

    pub fn letters(&self) -> usize {
        self.codes.iter().map(Vec::len).sum()
    }

    pub fn longest(&self) -> usize {
        self.codes.iter().map(Vec::len).max().unwrap_or_default()
    }
}
