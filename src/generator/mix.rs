//! How the words are shared out between the four axes.
//!
//! The shares are dealt before any place is looked for. Picking directions at random and trying
//! again would favour the axes with the most room.

use std::str::FromStr;

use rand::RngExt;

use super::Rng;
use crate::puzzle::{Axis, Direction};

/// The weights of horizontal, vertical and diagonal words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mix([u16; 3]);

impl Default for Mix {
    fn default() -> Self {
        Self([40, 40, 20])
    }
}

impl FromStr for Mix {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let weights =
            text.split([',', '/']).map(|part| part.trim().trim_end_matches('%').parse::<u16>());
        let weights = weights.collect::<Result<Vec<u16>, _>>().ok();
        match weights.as_deref() {
            Some(&[across, down, diagonal]) if across | down | diagonal > 0 => {
                Ok(Self([across, down, diagonal]))
            }
            _ => Err("expected the horizontal, vertical and diagonal shares, as in 40,40,20"),
        }
    }
}

/// A number of words for each axis.
pub type PerAxis = [usize; 4];

/// The directions that a puzzle may use, and the mix among them.
#[derive(Clone, Debug)]
pub struct Compass {
    directions: [Vec<Direction>; 4],
    weights: [usize; 3],
}

impl Compass {
    /// `None` if the mix gives no share to any of the directions.
    pub fn new(allowed: &[Direction], mix: Mix) -> Option<Self> {
        let share = |axis: Axis| usize::from(mix.0[axis.orientation() as usize]);
        let directions: [Vec<Direction>; 4] = Axis::ALL.map(|axis| {
            axis.directions()
                .into_iter()
                .filter(|way| share(axis) > 0 && allowed.contains(way))
                .collect()
        });
        let mut weights = [0; 3];
        for axis in Axis::ALL.into_iter().filter(|&axis| !directions[axis as usize].is_empty()) {
            weights[axis.orientation() as usize] = share(axis);
        }
        (weights != [0; 3]).then_some(Self { directions, weights })
    }

    pub fn directions(&self, axis: Axis) -> &[Direction] {
        &self.directions[axis as usize]
    }

    pub fn axes(&self) -> impl Iterator<Item = Axis> {
        Axis::ALL.into_iter().filter(|&axis| !self.directions(axis).is_empty())
    }

    /// Shares out the words. Each count is its exact share rounded up or down, with odds that
    /// make it exact on average.
    pub fn deal(&self, words: usize, rng: &mut Rng) -> PerAxis {
        let [across, down, diagonal] = self.weights;
        let total = across + down + diagonal;
        let offset = rng.random_range(0..total);
        let up_to = |weight: usize| (words * weight + offset) / total;
        let (horizontal, straight) = (up_to(across), up_to(across + down));
        let diagonals = words - straight;
        let falling = match (self.directions(Axis::Falling), self.directions(Axis::Rising)) {
            ([], _) => 0,
            (_, []) => diagonals,
            _ => (diagonals + usize::from(rng.random::<bool>())) / 2,
        };
        [horizontal, straight - horizontal, falling, diagonals - falling]
    }

    /// Room for all the words on every axis in use, for when the mix gives way.
    pub fn unlimited(&self, words: usize) -> PerAxis {
        Axis::ALL.map(|axis| if self.directions(axis).is_empty() { 0 } else { words })
    }
}

/// Puts all the diagonal words on one of their axes. Side by side they leave few gaps, which is
/// what filling a grid exactly needs.
pub fn with_parallel_diagonals(dealt: PerAxis, rng: &mut Rng) -> PerAxis {
    let [across, down, falling, rising] = dealt;
    if falling > 0 && (rising == 0 || rng.random()) {
        [across, down, falling + rising, 0]
    } else {
        [across, down, 0, falling + rising]
    }
}
