//! Random numbers that a seed repeats.

use std::hash::{BuildHasher, RandomState};

use rand::SeedableRng;

/// The one random number generator whose output is the same on every platform.
pub type Rng = rand::rngs::ChaCha8Rng;

/// A seed that nobody has chosen.
pub fn fresh_seed() -> u64 {
    // The standard library keys each hasher from the system's randomness, and cannot fail to.
    RandomState::new().hash_one(())
}

/// The random numbers for one puzzle of a run.
#[derive(Clone, Copy, Debug)]
pub struct Seed {
    pub seed: u64,
    pub stream: u64,
}

impl Seed {
    pub fn rng(self) -> Rng {
        let mut rng = Rng::seed_from_u64(self.seed);
        rng.set_stream(self.stream);
        rng
    }
}
