//! The twists, each of which changes how one looks for words. Each is one file with a [`Twist`]
//! and what it does, and is in [`TWISTS`]. A [`set`] of them is what a player chooses.
//!
//! A twist is off while its figures in the [`Rules`] are 0. Whatever goes by the clock changes on a
//! whole second.

mod fuse;
mod gold;
mod lantern;
mod relay;
mod set;
mod spin;
mod tide;

use std::collections::HashSet;

pub use self::fuse::FuseState;
pub use self::lantern::FRINGE;
pub use self::relay::Baton;
pub use self::set::{Clash, Twists};
use super::{Game, Kind, Rules};
use crate::puzzle::Position;

/// In the order of the menu.
pub static TWISTS: [&Twist; 6] =
    [&lantern::LANTERN, &tide::TIDE, &spin::SPIN, &fuse::FUSE, &gold::GOLD, &relay::RELAY];

/// What stands in text for a letter that cannot be seen.
pub(super) const HIDDEN: &str = "·";

pub struct Twist {
    /// As it is shown, typed and stored.
    pub name: &'static str,
    /// All that the player needs to know, in a line.
    pub rule: &'static str,
    /// How long the usual clock is with it.
    clock_percent: u32,
    needs_a_clock: bool,
    /// The twists and kinds that it cannot go with, by name, and why not.
    refuses: &'static [(&'static str, &'static str)],
    turn_on: fn(&mut Rules),
    is_on: fn(&Rules) -> bool,
}

impl Twist {
    pub fn named(name: &str) -> Option<&'static Self> {
        TWISTS.into_iter().find(|twist| twist.name == name)
    }

    /// "Tide: water climbs…".
    pub fn explanation(&self) -> String {
        format!("{}: {}", self.title(), self.rule)
    }

    pub fn title(&self) -> String {
        self.name[..1].to_uppercase() + &self.name[1..]
    }
}

/// How well a letter can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    Hidden,
    Faint,
    Clear,
}

impl Game {
    /// How each letter looks to a player who holds the lantern over a cell. A hint always shows.
    pub fn sight(&self, lantern: Position) -> impl Fn(Position) -> Sight {
        let hinted: HashSet<_> = self.missing().flat_map(|word| self.hinted_cells(word)).collect();
        let (light, dry_rows) = (self.lantern_light(lantern), self.dry_rows());
        move |at| match at {
            _ if hinted.contains(&at) => Sight::Clear,
            _ if at.row >= dry_rows => Sight::Hidden,
            _ => light(at),
        }
    }

    /// The letters of a selection, which brings light with it but is no way to read under water.
    pub fn letters_in_sight(&self, cells: &[Position]) -> String {
        let dry_rows = self.dry_rows();
        let letter = |&at: &Position| match self.board.grid.letter(at)? {
            _ if at.row >= dry_rows => Some(HIDDEN),
            letter => Some(letter.as_str()),
        };
        cells.iter().filter_map(letter).collect()
    }

    pub(super) fn dry_rows(&self) -> usize {
        self.board.grid.height() - self.flooded_rows()
    }

    /// Twists hide nothing, and mark nothing, once the answers are out or the search is over.
    fn is_twisting(&self) -> bool {
        self.ending().is_none() && !self.is_cleared() && !self.is_revealed()
    }

    /// "hunt", "lantern + gold" or "trails + spin".
    pub fn in_a_word(&self) -> String {
        self.kind.with(self.rules.twists())
    }
}

impl Kind {
    /// Its name with those of some twists. A twisted hunt goes by its twists alone.
    pub fn with(&'static self, twists: Twists) -> String {
        let kind = (twists.is_empty() || self != <&Self>::default()).then_some(self.name);
        kind.into_iter().chain(twists.names()).collect::<Vec<_>>().join(" + ")
    }
}
