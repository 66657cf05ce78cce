//! Large inputs, made from a seed.

use std::collections::HashSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

pub const EVEN: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// Letters as common as they are in English. A grid of these holds several times as many words.
pub const ENGLISH: &[u8] = b"EEEEEEEEEEEETTTTTTTTAAAAAAAAOOOOOOOIIIIIIINNNNNNNSSSSSSSRRRRRRHHHHLLLLDDDDCCCUUUMMFFPPGGWWYYBBVKXJQZ";

fn letters(from: &[u8], len: usize, rng: &mut ChaCha8Rng) -> String {
    from.choose_iter(rng)
        .into_iter()
        .flatten()
        .take(len)
        .map(|&letter| char::from(letter))
        .collect()
}

pub fn grid(side: usize, from: &[u8]) -> String {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    (0..side).map(|_| letters(from, side, &mut rng) + "\n").collect()
}

/// Different words of 3 to 13 letters, 8 on average, one a line.
pub fn dictionary(words: usize) -> String {
    let (mut rng, mut seen) = (ChaCha8Rng::seed_from_u64(2), HashSet::new());
    let word =
        || letters(ENGLISH, 3 + rng.random_range(0..=5) + rng.random_range(0..=5), &mut rng) + "\n";
    std::iter::repeat_with(word).filter(|word| seen.insert(word.clone())).take(words).collect()
}
