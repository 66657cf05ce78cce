//! Large inputs, made from a seed, with letters as common as they are in English.

use std::collections::HashSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

const LETTERS: &[u8] = b"EEEEEEEEEEEETTTTTTTTAAAAAAAAOOOOOOOIIIIIIINNNNNNNSSSSSSSRRRRRRHHHHLLLLDDDDCCCUUUMMFFPPGGWWYYBBVKXJQZ";

fn letters(len: usize, rng: &mut ChaCha8Rng) -> String {
    LETTERS
        .choose_iter(rng)
        .into_iter()
        .flatten()
        .take(len)
        .map(|&letter| char::from(letter))
        .collect()
}

pub fn grid(side: usize) -> String {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    (0..side).map(|_| letters(side, &mut rng) + "\n").collect()
}

/// Different words of 3 to 13 letters, 8 on average, one a line.
pub fn dictionary(words: usize) -> String {
    let (mut rng, mut seen) = (ChaCha8Rng::seed_from_u64(2), HashSet::new());
    let word = || letters(3 + rng.random_range(0..=5) + rng.random_range(0..=5), &mut rng) + "\n";
    std::iter::repeat_with(word).filter(|word| seen.insert(word.clone())).take(words).collect()
}
