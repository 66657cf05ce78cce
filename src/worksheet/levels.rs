//! Three versions of a worksheet, for a class whose pupils differ.

use std::borrow::Cow;
use std::str::FromStr;

use crate::generator::{Difficulty, Directions, Mix, Options};
use crate::puzzle::{Direction, Layout, Tier};
use crate::words::{Category, Entry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levels {
    /// How many there are of each [`Tier`].
    pub counts: [usize; 3],
    /// The most words that the lowest may have.
    pub lowest_words: Option<usize>,
}

impl Levels {
    pub const ONE_OF_EACH: Self = Self { counts: [1; 3], lowest_words: None };

    /// Those that are wanted, with how many of each.
    pub(super) fn tiers(&self) -> impl Iterator<Item = (Tier, usize)> {
        Tier::ALL.into_iter().zip(self.counts).filter(|&(_, count)| count > 0)
    }

    /// The user's options, as they are for one version.
    pub(super) fn options(&self, tier: Tier, options: Options) -> Options {
        match tier {
            Tier::Lowest if options.layout == Layout::Straight => Options {
                directions: Some(across_and_down(options.directions.as_ref())),
                mix: Mix::default(),
                is_snug: true,
                ..options.difficulty(Difficulty::Easy)
            },
            Tier::Lowest => options.difficulty(Difficulty::Easy),
            Tier::Middle => options.difficulty(Difficulty::Normal),
            Tier::Highest => options.difficulty(Difficulty::Hard),
        }
    }

    /// How many of a category's words one version draws, if not as many as its level would.
    pub(super) fn count(&self, tier: Tier, options: &Options) -> Option<usize> {
        let fewer = self.fewer(tier).filter(|_| options.layout != Layout::Trails);
        fewer.map(|most| most.max(Category::MIN_WORDS)).or(options.count)
    }

    /// The words of one version, in their order. The lowest may have only the shortest.
    pub(super) fn words<'a>(&self, tier: Tier, all: Cow<'a, [Entry]>) -> Cow<'a, [Entry]> {
        let Some(most) = self.fewer(tier) else { return all };
        let mut kept: Vec<usize> = (0..all.len()).collect();
        kept.sort_by_key(|&index| all[index].len());
        kept.truncate(most);
        kept.sort_unstable();
        kept.into_iter().map(|index| all[index].clone()).collect()
    }

    fn fewer(&self, tier: Tier) -> Option<usize> {
        self.lowest_words.filter(|_| tier == Tier::Lowest)
    }
}

/// Both, or the one of them that the user has allowed.
fn across_and_down(allowed: Option<&Directions>) -> Directions {
    let mut ways = vec![Direction::E, Direction::S];
    if let Some(Directions::AsRead(allowed) | Directions::These(allowed)) = allowed {
        let is_allowed = |way: &Direction| allowed.iter().any(|it| it.axis() == way.axis());
        if ways.iter().any(is_allowed) {
            ways.retain(is_allowed);
        }
    }
    Directions::AsRead(ways)
}

impl FromStr for Levels {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let counts: Option<Vec<usize>> = text.split(',').map(|it| it.trim().parse().ok()).collect();
        match counts.and_then(|counts| <[usize; 3]>::try_from(counts).ok()) {
            None => Err("expected three numbers, as in 8,14,6"),
            Some([0, 0, 0]) => Err("at least one level needs a puzzle"),
            Some(counts) => Ok(Self { counts, lowest_words: None }),
        }
    }
}
