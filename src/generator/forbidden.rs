//! The words that must not be read by accident: the listed ones and the blocked ones.
//!
//! Each is stored forwards and backwards, so only four axes need reading, and is filed under a
//! hash of its first three letters, so that most cells cost one look-up that finds nothing.

use super::cell_set::Cell;
use crate::words::Code;

#[derive(Debug, Default)]
pub struct Forbidden {
    codes: Vec<Code>,
    patterns: Vec<Pattern>,
    /// For each hash, the number of its first pattern. Patterns are numbered from 1.
    buckets: Vec<u32>,
    longest: usize,
    has_two_letter_words: bool,
}

#[derive(Clone, Copy, Debug)]
struct Pattern {
    start: u32,
    len: u32,
    /// The number of the next pattern with the same hash.
    next: u32,
    word: Option<u16>,
}

/// A run of cells that spells a forbidden word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub first: Cell,
    pub step: usize,
    pub len: usize,
    /// The listed word that it spells, unless it is a blocked one.
    pub word: Option<usize>,
}

impl Reading {
    pub fn last(self) -> Cell {
        self.first + (self.len - 1) * self.step
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.len).map(move |index| self.first + index * self.step)
    }
}

/// Stands for the third letter of a two-letter word.
const NO_THIRD: Code = Code::MAX - 2;

pub struct Builder(Forbidden);

impl Builder {
    /// Adds a word, unless it has a letter that the grid cannot hold.
    pub fn add(
        &mut self,
        word: Option<usize>,
        letters: impl ExactSizeIterator<Item = Option<Code>>,
    ) {
        let Forbidden { codes, patterns, .. } = &mut self.0;
        let (start, len) = (codes.len(), letters.len());
        codes.extend(letters.map_while(|code| code));
        if codes.len() - start < len {
            return codes.truncate(start);
        }
        codes.extend_from_within(start..);
        codes[start + len..].reverse();
        let word = word.map(|id| id as u16);
        let pattern = |start| Pattern { start: start as u32, len: len as u32, next: 0, word };
        patterns.extend([start, start + len].map(pattern));
        self.0.longest = self.0.longest.max(len);
        self.0.has_two_letter_words |= len == 2;
    }

    pub fn finish(self) -> Forbidden {
        let mut forbidden = self.0;
        forbidden.buckets = vec![0; (16 * forbidden.patterns.len()).next_power_of_two()];
        for index in 0..forbidden.patterns.len() {
            let codes = forbidden.codes_of(forbidden.patterns[index]);
            let hash =
                forbidden.hash(codes[0], codes[1], codes.get(2).copied().unwrap_or(NO_THIRD));
            forbidden.patterns[index].next = forbidden.buckets[hash];
            forbidden.buckets[hash] = index as u32 + 1;
        }
        forbidden
    }
}

impl Forbidden {
    pub fn builder() -> Builder {
        Builder(Self::default())
    }

    /// The length of the longest word.
    pub fn longest(&self) -> usize {
        self.longest
    }

    /// The first reading that starts at `first` and passes `test`. Walls end every line of
    /// `cells`, and match no letter.
    #[inline(always)]
    pub fn find(
        &self,
        cells: &[Code],
        first: Cell,
        step: usize,
        test: &mut impl FnMut(Reading) -> bool,
    ) -> Option<Reading> {
        let (a, b, c) = (cells[first], cells[first + step], cells[first + 2 * step]);
        let longer = self.buckets[self.hash(a, b, c)];
        let pair =
            if self.has_two_letter_words { self.buckets[self.hash(a, b, NO_THIRD)] } else { 0 };
        if longer | pair == 0 {
            return None;
        }
        (self.search_bucket(longer, cells, first, step, test))
            .or_else(|| self.search_bucket(pair, cells, first, step, test))
    }

    #[inline(never)]
    fn search_bucket(
        &self,
        mut number: u32,
        cells: &[Code],
        first: Cell,
        step: usize,
        test: &mut impl FnMut(Reading) -> bool,
    ) -> Option<Reading> {
        while let Some(&pattern) = self.patterns.get((number as usize).wrapping_sub(1)) {
            let codes = self.codes_of(pattern);
            if codes.iter().enumerate().all(|(index, &code)| cells[first + index * step] == code) {
                let word = pattern.word.map(usize::from);
                let reading = Reading { first, step, len: codes.len(), word };
                if test(reading) {
                    return Some(reading);
                }
            }
            number = pattern.next;
        }
        None
    }

    fn codes_of(&self, pattern: Pattern) -> &[Code] {
        &self.codes[pattern.start as usize..][..pattern.len as usize]
    }

    fn hash(&self, a: Code, b: Code, c: Code) -> usize {
        let key = u64::from(a) | u64::from(b) << 13 | u64::from(c) << 26;
        (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 39) as usize & (self.buckets.len() - 1)
    }
}
