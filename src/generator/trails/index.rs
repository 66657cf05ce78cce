//! Things filed under a few letters.

use crate::words::Code;

/// A hash table that is quick to build, and may have many things under one key.
#[derive(Debug)]
pub struct LetterIndex<T, const LETTERS: usize> {
    /// Where each bucket begins in `entries`, and then where the last one ends.
    starts: Vec<u32>,
    entries: Vec<([Code; LETTERS], T)>,
}

impl<T: Copy, const LETTERS: usize> LetterIndex<T, LETTERS> {
    pub fn new(unsorted: &[([Code; LETTERS], T)]) -> Self {
        let mut index =
            Self { starts: vec![0; 2 * unsorted.len() + 2], entries: unsorted.to_vec() };
        for &(key, _) in unsorted {
            let bucket = index.bucket(key);
            index.starts[bucket] += 1;
        }
        // Each start is first the end of its bucket, and moves down as the bucket is filled.
        let mut total = 0;
        for start in &mut index.starts {
            total += *start;
            *start = total;
        }
        for &entry in unsorted {
            let bucket = index.bucket(entry.0);
            index.starts[bucket] -= 1;
            index.entries[index.starts[bucket] as usize] = entry;
        }
        index
    }

    #[inline]
    pub fn get(&self, key: [Code; LETTERS]) -> impl Iterator<Item = T> {
        let bucket = self.bucket(key);
        let entries = &self.entries[self.starts[bucket] as usize..self.starts[bucket + 1] as usize];
        entries.iter().filter(move |entry| entry.0 == key).map(|entry| entry.1)
    }

    fn bucket(&self, key: [Code; LETTERS]) -> usize {
        let joined = key.into_iter().fold(0, |all: u32, letter| all << 8 ^ u32::from(letter));
        let hash = u64::from(joined.wrapping_mul(0x9E37_79B9));
        ((hash * (self.starts.len() as u64 - 1)) >> u32::BITS) as usize
    }
}
