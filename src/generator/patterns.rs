//! Finds which of many words starts at a cell.
//!
//! Each word is stored forwards and backwards, so only four axes need reading. A sieve of bits knows
//! the words' first four letters, so that most cells cost one look-up that finds nothing. The rest
//! are tried against a set of hashes, and only then against the words.

use super::cell_set::Cell;
use super::frame::WALL;
use crate::words::Code;

/// The first four letters of a line.
pub type Head = [Code; 4];

/// The sieve tells the third and the fourth letter by their remainder from this.
const SIEVE_WIDTH: usize = u32::BITS as usize;
/// A word is filed under the hash of this many letters, or of all if it has fewer.
const HASHED_LETTERS: usize = 5;

/// The more `ROWS` the sieve has, the more words it can tell apart. It is a power of two.
#[derive(Debug)]
pub struct Patterns<Label, const ROWS: usize> {
    codes: Vec<Code>,
    patterns: Vec<Pattern<Label>>,
    /// A row for each hash of two letters. In it, for each third letter, the set of fourth ones.
    sieve: Box<[[u32; SIEVE_WIDTH]; ROWS]>,
    buckets: Vec<Bucket>,
    longest: usize,
}

#[derive(Clone, Copy, Debug)]
struct Pattern<Label> {
    start: u32,
    len: u16,
    /// The number of the next pattern in the same bucket.
    next: u32,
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
}

impl<Label: Copy, const ROWS: usize> Patterns<Label, ROWS> {
    /// Each word has two letters or more.
    pub fn new(words: impl Iterator<Item = (impl Iterator<Item = Code>, Label)>) -> Self {
        let (mut codes, mut patterns, mut longest) = (Vec::new(), Vec::new(), 0);
        for (word, label) in words {
            let start = codes.len();
            codes.extend(word);
            let len = codes.len() - start;
            codes.extend_from_within(start..);
            codes[start + len..].reverse();
            let pattern = |start| Pattern { start: start as u32, len: len as u16, next: 0, label };
            patterns.extend([start, start + len].map(pattern));
            longest = longest.max(len);
        }
        let buckets = vec![Bucket::default(); patterns.len().next_power_of_two()];
        let sieve = Box::new([[0; SIEVE_WIDTH]; ROWS]);
        let mut all = Self { codes, patterns, sieve, buckets, longest };
        (0..all.patterns.len()).for_each(|index| all.file(index));
        all
    }

    fn file(&mut self, index: usize) {
        let Pattern { start, len, .. } = self.patterns[index];
        let word = &self.codes[start as usize..][..len.into()];
        let row = &mut self.sieve[row_of(word[0], word[1]) % ROWS];
        match *word {
            [_, _, third, fourth, ..] => row[remainder(third)] |= 1 << remainder(fourth),
            [_, _, third] => row[remainder(third)] = u32::MAX,
            _ => row.fill(u32::MAX),
        }
        let (bucket, mark) = self.bucket_of(word.iter().take(HASHED_LETTERS).fold(0, hash_on));
        let bucket = &mut self.buckets[bucket];
        bucket.marks |= mark;
        self.patterns[index].next = std::mem::replace(&mut bucket.first, index as u32 + 1);
    }

    /// The length of the longest word.
    pub fn longest(&self) -> usize {
        self.longest
    }

    /// Whether a word may begin so. If not, none does.
    #[inline(always)]
    pub fn may_start(&self, [first, second, third, fourth]: Head) -> bool {
        self.sieve[row_of(first, second) % ROWS][remainder(third)] >> remainder(fourth) & 1 == 1
    }

    /// Offers `test` the length and label of each word that starts `ray`, until one passes.
    #[inline(always)]
    pub fn any(&self, ray: Ray, mut test: impl FnMut(usize, Label) -> bool) -> bool {
        let Ray { cells, first, step } = ray;
        let mut hash = 0;
        for (hashed, letter) in (1..).zip(&ray.letters::<HASHED_LETTERS>()) {
            hash = hash_on(hash, letter);
            let (bucket, mark) = self.bucket_of(hash);
            if hashed == 1 || self.buckets[bucket].marks & mark == 0 {
                continue;
            }
            let mut number = self.buckets[bucket].first as usize;
            while let Some(pattern) = self.patterns.get(number.wrapping_sub(1)) {
                let word = &self.codes[pattern.start as usize..][..pattern.len.into()];
                if word.len().min(HASHED_LETTERS) == hashed
                    && (0..).zip(word).all(|(index, &code)| cells[first + index * step] == code)
                    && test(word.len(), pattern.label)
                {
                    return true;
                }
                number = pattern.next as usize;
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

/// Among 1,024 rows, no two pairs from one alphabet share one.
fn row_of(first: Code, second: Code) -> usize {
    usize::from(first) * 33 + usize::from(second)
}

fn remainder(code: Code) -> usize {
    usize::from(code) % SIEVE_WIDTH
}
