//! The occasions: what a run is played for, and so how it is dealt, what is said of it, what the
//! records keep of it and what follows it. Each is one file with one [`Occasion`], and is in
//! [`AnyOccasion`]. One that is pinned to the title screen is in [`PINNED`] too.

pub mod category;
pub mod challenge;
pub mod daily;
pub mod journey;
pub mod own;
pub mod rush;

use std::ops::Deref;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::assets::JourneyWorld;
use super::kinds::{CASCADE, TRAILS};
use super::records::{Feats, Records};
use super::{Briefing, Ghost, Kind, Plan, Remark, Run};
use crate::words::Catalog;

/// A save holds it as it is, so the names of the variants and of their fields never change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", tag = "name")]
pub enum AnyOccasion {
    Category(category::FromCategory),
    Own(own::Own),
    Daily(daily::OfTheDay),
    Journey(journey::AtLevel),
    Rush(rush::Rush),
    Challenge(Ghost),
}

impl Deref for AnyOccasion {
    type Target = dyn Occasion;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Category(it) => it,
            Self::Own(it) => it,
            Self::Daily(it) => it,
            Self::Journey(it) => it,
            Self::Rush(it) => it,
            Self::Challenge(it) => it,
        }
    }
}

/// The games at the top of the title screen, in order.
pub const PINNED: [fn(&Records, Date) -> Poster; 5] = [
    daily::poster,
    journey::poster,
    rush::poster,
    |_, _| category::poster("Trails", "bend it", &TRAILS),
    |_, _| category::poster("Cascade", "drop it", &CASCADE),
];

/// The defaults are those of one grid that is played for its own sake.
pub trait Occasion {
    /// What the list of recent games calls it. It is stored.
    fn name(&self) -> &'static str {
        "single"
    }

    /// What follows the puzzle's title in the heading.
    fn label(&self, run: &Run) -> String;

    /// What is said as a grid begins, if the occasion has something to say.
    fn opening(&self, _: &Run) -> Option<String> {
        None
    }

    /// What the player reads before the grid is shown and the clock starts, besides its twists.
    fn briefing(&self, _: &Run) -> Option<Briefing> {
        None
    }

    /// Where on the map it is chosen. It has the look of that world, and leads back there.
    fn world(&self) -> Option<&'static JourneyWorld> {
        None
    }

    /// If the grid is a boss, what is said when it falls.
    fn boss(&self) -> Option<String> {
        None
    }

    /// Whether the grid is the same at the next try, so that a look at it must stay on the clock.
    fn keeps_its_grid(&self) -> bool {
        false
    }

    fn warning_on_giving_up(&self) -> &'static str {
        "The answers will be shown."
    }

    /// If only one such run can be under way, the name of its place, which suits a file.
    fn slot(&self) -> Option<String> {
        None
    }

    /// The category whose lately dealt words it avoids.
    fn avoids_repeats_in(&self) -> Option<&str> {
        None
    }

    /// What it is like, if it has more grids than one.
    fn series(&self) -> Option<Series> {
        None
    }

    /// The friend's game that it is a race against.
    fn ghost(&self) -> Option<&Ghost> {
        None
    }

    /// If the run will count for nothing, the notice that says so.
    fn only_for_practice(&self, _: &Records) -> Option<&'static str> {
        None
    }

    /// Keeps what is kept of any finish, even one with the answers shown.
    fn note_finish(&self, _: &Run, _: &mut Records, _today: Date) {}

    /// Enters a finished run that counts for the bests.
    fn compete(&self, _: &Run, _: &mut Records, _today: Date) -> Feats {
        Feats::default()
    }

    /// What is said of a fair win, once the records have it.
    fn after_a_win(&self, _: &Records) -> Option<Remark> {
        None
    }

    /// The result to paste to friends, in place of the puzzle's code. `is_kept` is whether the
    /// records reached the disk.
    fn to_share(&self, _: &Records, _is_kept: bool) -> Option<String> {
        None
    }

    /// The natural game to follow, once the records have this one. With none, the same grid is
    /// offered again.
    fn next(&self, run: &Run, records: &Records, catalog: &Catalog, today: Date) -> Option<Next>;
}

/// A run of many grids. It counts as neither won nor lost, and makes no challenge.
#[derive(Clone, Copy)]
pub struct Series {
    pub title: &'static str,
    pub grids: usize,
}

#[derive(Clone, Debug)]
pub struct Next {
    /// What its button says.
    pub label: String,
    pub plan: Plan,
}

impl Next {
    pub(super) fn new(label: impl Into<String>, plan: Plan) -> Self {
        Self { label: label.into(), plan }
    }
}

/// All that the title screen shows of a pinned game.
#[derive(Default)]
pub struct Poster {
    pub name: &'static str,
    /// What follows the name, where there is room.
    pub number: Option<String>,
    pub badge: Option<Badge>,
    pub text: String,
    /// What it has decided for itself, and how the player stands in it.
    pub standing: Vec<String>,
    /// What its picture spells.
    pub words: &'static str,
    pub entrance: Option<Entrance>,
}

impl Poster {
    pub fn title(&self) -> String {
        self.number.as_ref().map_or(self.name.into(), |number| format!("{} {number}", self.name))
    }
}

/// The few characters under a pinned game's name.
pub enum Badge {
    Good(&'static str),
    Bad(&'static str),
    Prize(String),
    Plain(&'static str),
}

/// What choosing a pinned game leads to.
pub enum Entrance {
    Play(Plan),
    /// A game of this kind from any category, at the level that the player has chosen.
    AnyCategory(&'static Kind),
    Map,
    Share(String),
}
