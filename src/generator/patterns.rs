//! Finds which of many words starts at a cell.
//!
//! Each word is stored forwards and backwards, so only four axes need reading. A sieve of bits knows
//! the words' first four letters, so that most cells cost one look-up that finds nothing. The rest
//! are tried against a set of hashes, and only then against the words.

use super::cell_set::Cell;
use super::frame::WALL;
use crate::words::Code;

/// The sieve tells the third and the fourth letter by their remainder from this.
const SIEVE_WIDTH: u16 = u32::BITS as u16;
/// A word is filed under the hash of this many letters, or of all if it has fewer.
const HASHED_LETTERS: usize = 5;

/// Where the first four letters of a line fall in a sieve.
#[derive(Clone, Copy)]
pub struct Head {
    entry: u16,
    bit: u16,
}

impl Head {
    /// Among 32,768 entries, no two triples from one alphabet share one.
    #[inline(always)]
    pub fn of([first, second, third, fourth]: [Code; 4]) -> Self {
        let row = first.wrapping_mul(33).wrapping_add(second);
        let entry = row.wrapping_mul(SIEVE_WIDTH) | (third % SIEVE_WIDTH);
        Self { entry, bit: fourth % SIEVE_WIDTH }
    }
}

/// The more `ENTRIES` the sieve has, the more words it can tell apart. It is a power of two.
#[derive(Debug)]
pub struct Patterns<Label, const ENTRIES: usize> {
    codes: Vec<Code>,
    patterns: Vec<Pattern<Label>>,
    /// For each hash of three letters, the set of fourth ones.
    sieve: Box<[u32; ENTRIES]>,
    buckets: Vec<Bucket>,
    longest: usize,
}

#[derive(Clone, Copy, Debug)]
struct Pattern<Label> {
    start: u32,
    len: u16,
    /// The number of the next pattern in the same bucket.
    next: u32,
    /// Part of the hash that it is filed under.
    hash: u32,
    label: Label,
}

#[derive(Clone, Copy, Debug, Default)]
struct Bucket {
    /// The number of its first pattern. Patterns are numbered from 1.
    first: u32,
    /// A bit for each pattern's hash.
    marks: u32,
}

/// The cells from `first` onwards, `step` apart. A wall ends every line, and matches no letter.
#[derive(Clone, Copy)]
pub struct Ray<'a> {
    pub cells: &'a [Code],
    pub first: Cell,
    pub step: usize,
}

impl Ray<'_> {
    #[inline(always)]
    pub fn letters<const N: usize>(self) -> [Code; N] {
        let Self { cells, first, step } = self;
        std::array::from_fn(|index| cells.get(first + index * step).copied().unwrap_or(WALL))
    }

    #[inline(always)]
    fn starts_with(self, word: &[Code]) -> bool {
        (0..).zip(word).all(|(index, &code)| self.cells[self.first + index * self.step] == code)
    }
}

impl<Label: Copy, const ENTRIES: usize> Patterns<Label, ENTRIES> {
    /// Each word has two letters or more.
    pub fn new(words: impl Iterator<Item = (impl Iterator<Item = Code>, Label)>) -> Self {
        let (mut codes, mut patterns, mut longest) = (Vec::new(), Vec::new(), 0);
        for (word, label) in words {
            let start = codes.len();
            codes.extend(word);
            let len = codes.len() - start;
            codes.extend_from_within(start..);
            codes[start + len..].reverse();
            let pattern =
                |start| Pattern { start: start as u32, len: len as u16, next: 0, hash: 0, label };
            patterns.extend([start, start + len].map(pattern));
            longest = longest.max(len);
        }
        let buckets = vec![Bucket::default(); patterns.len().next_power_of_two()];
        let sieve = Box::new([0; ENTRIES]);
        let mut all = Self { codes, patterns, sieve, buckets, longest };
        (0..all.patterns.len()).for_each(|index| all.file(index));
        all
    }

    fn file(&mut self, index: usize) {
        let Pattern { start, len, .. } = self.patterns[index];
        let word = &self.codes[start as usize..][..len.into()];
        let hash = word.iter().take(HASHED_LETTERS).fold(0, hash_on);
        match *word {
            [a, b, c, d, ..] => {
                let Head { entry, bit } = Head::of([a, b, c, d]);
                self.sieve[usize::from(entry) % ENTRIES] |= 1 << bit;
            }
            [a, b, c] => self.let_through([a, b, c]),
            [a, b] => (0..SIEVE_WIDTH).for_each(|c| self.let_through([a, b, c])),
            _ => {}
        }
        let (bucket, mark) = self.bucket_of(hash);
        let bucket = &mut self.buckets[bucket];
        self.patterns[index].hash = hash as u32;
        bucket.marks |= mark;
        self.patterns[index].next = std::mem::replace(&mut bucket.first, index as u32 + 1);
    }

    /// Opens the sieve to every line that starts so.
    pub fn let_through(&mut self, [a, b, c]: [Code; 3]) {
        self.sieve[usize::from(Head::of([a, b, c, 0]).entry) % ENTRIES] = u32::MAX;
    }

    /// The length of the longest word.
    pub fn longest(&self) -> usize {
        self.longest
    }

    /// Whether a word may begin so. If not, none does.
    #[inline(always)]
    pub fn may_start(&self, head: Head) -> bool {
        self.sieve[usize::from(head.entry) % ENTRIES].wrapping_shr(head.bit.into()) & 1 == 1
    }

    /// Offers `test` the length and label of each word that starts `ray`, until one passes.
    /// `start` is the ray's first letters.
    #[inline(always)]
    pub fn any(
        &self,
        ray: Ray,
        start: [Code; HASHED_LETTERS],
        mut test: impl FnMut(usize, Label) -> bool,
    ) -> bool {
        let mut hash = 0;
        let hashes = start.map(|letter| {
            hash = hash_on(hash, &letter);
            hash
        });
        // Which lengths have a word is hard to predict, so all are looked up before any is followed.
        let mut lengths = (2..HASHED_LETTERS + 1).fold(0_u32, |lengths, hashed| {
            let (bucket, mark) = self.bucket_of(hashes[hashed - 1]);
            lengths | u32::from(self.buckets[bucket].marks & mark != 0) << hashed
        });
        while lengths != 0 {
            let hashed = lengths.trailing_zeros() as usize;
            lengths &= lengths - 1;
            let mut number = self.buckets[self.bucket_of(hashes[hashed - 1]).0].first as usize;
            while let Some(pattern) = self.patterns.get(number.wrapping_sub(1)) {
                number = pattern.next as usize;
                if pattern.hash != hashes[hashed - 1] as u32 {
                    continue;
                }
                let word = &self.codes[pattern.start as usize..][..pattern.len.into()];
                if word.len().min(HASHED_LETTERS) == hashed
                    && ray.starts_with(word)
                    && test(word.len(), pattern.label)
                {
                    return true;
                }
            }
        }
        false
    }

    /// The index of a hash's bucket, and its mark there.
    #[inline(always)]
    fn bucket_of(&self, hash: u64) -> (usize, u32) {
        ((hash >> 36) as usize & (self.buckets.len() - 1), 1 << (hash >> 59))
    }
}

/// The hash of some letters, from the hash of all but the last.
fn hash_on(hash: u64, &letter: &Code) -> u64 {
    (hash ^ u64::from(letter)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
