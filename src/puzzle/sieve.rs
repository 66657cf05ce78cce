//! Rules out most of the words that a grid does not hold, without looking for any of them.
//!
//! Few of a dictionary's long words are in any grid, yet they would be nearly all of the search's
//! automaton. The sieve has a bit for every run of six letters in the grid, and a word with a run
//! whose bit is clear cannot be there. Runs may share a bit, which only lets an absent word through.

use super::{Direction, Grid};
use crate::words::Code;

/// A million cells hold most runs that are any shorter.
const RUN: usize = 6;
/// Four runs start in each cell, so about one bit in eight is set.
const BITS_FOR_A_CELL: usize = 32;

pub struct Sieve {
    blocks: Vec<u64>,
}

impl Sieve {
    pub fn new(grid: &Grid) -> Self {
        let size = grid.size();
        let mut sieve = Self { blocks: vec![0; 1 + size.area() * BITS_FOR_A_CELL / 64] };
        for direction in Direction::FORWARD {
            size.sweep(direction, Latest::default(), |run, cell| {
                *run = run.then(grid.codes()[cell]);
                let (block, bit) = sieve.bit(*run);
                sieve.blocks[block] |= bit;
            });
        }
        sieve
    }

    /// Never false for letters that can be read in the grid.
    pub fn may_hold(&self, codes: &[Code]) -> bool {
        self.has_runs(codes.iter()) || self.has_runs(codes.iter().rev())
    }

    fn has_runs<'a>(&self, codes: impl Iterator<Item = &'a Code>) -> bool {
        let runs = codes.scan(Latest::default(), |run, &code| {
            *run = run.then(code);
            Some(*run)
        });
        runs.skip(RUN - 1)
            .map(|run| self.bit(run))
            .all(|(block, bit)| self.blocks[block] & bit != 0)
    }

    fn bit(&self, run: Latest) -> (usize, u64) {
        // Fibonacci hashing: the upper bits of the product depend on every letter.
        let hash = run.0.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let block = ((hash >> 32) * self.blocks.len() as u64) >> 32;
        (block as usize, 1 << (hash >> 26 & 63))
    }
}

/// The last few letters read, by the low byte of each one's code.
#[derive(Clone, Copy, Default)]
struct Latest(u64);

impl Latest {
    fn then(self, code: Code) -> Self {
        Self((self.0 << 8 | u64::from(code as u8)) & ((1 << (8 * RUN)) - 1))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::Place;
    use crate::puzzle::testing::{seeded, unsolved};

    proptest! {
        #![proptest_config(seeded(20))]

        #[test]
        fn whatever_can_be_read_passes_and_little_else_does(
            rows in prop::collection::vec("[A-Z]{11}", 9),
            others in prop::collection::vec(prop::collection::vec(0..20 as Code, 9), 100),
        ) {
            let grid = unsolved(&rows.join(" "), "").grid;
            let (size, sieve) = (grid.size(), Sieve::new(&grid));
            for (start, direction) in size.positions().flat_map(|at| Direction::ALL.map(|way| (at, way))) {
                for place in (1..).map_while(|len| Place::new(start, direction, len, size)) {
                    let codes: Vec<_> = place.positions().map(|at| grid.codes()[size.index(at)]).collect();
                    prop_assert!(sieve.may_hold(&codes), "{place}");
                }
            }
            prop_assert!(others.iter().filter(|codes| sieve.may_hold(codes)).count() < 3);
        }
    }
}
