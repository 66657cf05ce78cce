//! Letters as small integers, so that the hot loops never see a string.

use std::collections::HashMap;

use super::Letter;
use crate::limits::{self, OverLimit};

/// A letter's number in an [`Alphabet`]. The highest values are never given out, which leaves
/// them free to mark cells without a letter.
pub type Code = u16;

/// The different letters of one puzzle, numbered in the order they were met.
#[derive(Clone, Debug)]
pub struct Alphabet {
    letters: Vec<Letter>,
    /// Most puzzles are all ASCII, and a table is far quicker than hashing.
    ascii: [Option<Code>; 128],
    others: HashMap<Letter, Code>,
}

impl Default for Alphabet {
    fn default() -> Self {
        Self { letters: Vec::new(), ascii: [None; 128], others: HashMap::new() }
    }
}

impl Alphabet {
    /// The code of `letter`, which is added if it is new.
    pub fn intern(&mut self, letter: &Letter) -> Result<Code, OverLimit> {
        if let Some(code) = self.code(letter) {
            return Ok(code);
        }
        limits::ALPHABET.check(self.len() + 1)?;
        let code = self.len() as Code;
        self.letters.push(letter.clone());
        match letter.as_str().as_bytes() {
            &[ascii] => self.ascii[usize::from(ascii)] = Some(code),
            _ => _ = self.others.insert(letter.clone(), code),
        }
        Ok(code)
    }

    pub fn intern_all(&mut self, word: &[Letter]) -> Result<Vec<Code>, OverLimit> {
        let mut codes = Vec::with_capacity(word.len());
        for letter in word {
            codes.push(self.intern(letter)?);
        }
        Ok(codes)
    }

    pub fn code(&self, letter: &Letter) -> Option<Code> {
        match letter.as_str().as_bytes() {
            &[ascii] => self.ascii[usize::from(ascii)],
            _ => self.others.get(letter).copied(),
        }
    }

    /// The codes of a word, unless it has a letter from outside the alphabet.
    pub fn encode(&self, word: &[Letter]) -> Option<Vec<Code>> {
        word.iter().map(|letter| self.code(letter)).collect()
    }

    pub fn letter(&self, code: Code) -> Option<&Letter> {
        self.letters.get(usize::from(code))
    }

    pub fn letters(&self) -> &[Letter] {
        &self.letters
    }

    pub fn len(&self) -> usize {
        self.letters.len()
    }

    /// The alphabet without accents, and for each code of this one its code there.
    pub fn unaccented(&self) -> (Self, Vec<Code>) {
        let mut bare = Self::default();
        // It has no more letters than this one, so it is within the limit too.
        let codes = self.letters.iter().flat_map(|l| bare.intern(&l.unaccented())).collect();
        (bare, codes)
    }
}
