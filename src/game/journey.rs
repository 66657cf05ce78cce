//! Journey: levels in themed worlds, from `assets/journey.toml`, and the player's way through them.

use std::collections::BTreeMap;
use std::time::Duration;

use super::assets::JOURNEY;
pub use super::assets::{Level, World};
use super::plan::{Clock, Draw, Terms};
use super::{BUILT_IN, Kind, Mode, Occasion, Plan, Surprises, TimeLimit};
use crate::generator::{Difficulty, Directions, Options};
use crate::puzzle::{Direction, Shape};

pub const STARS_FOR_A_LEVEL: u8 = 3;

pub fn worlds() -> &'static [World] {
    &JOURNEY.worlds
}

pub fn levels() -> impl Iterator<Item = &'static Level> + Clone {
    worlds().iter().flat_map(|world| &world.levels)
}

pub fn level(id: &str) -> Option<&'static Level> {
    levels().find(|level| level.id == id)
}

impl Level {
    /// Its place in the whole journey, from 1.
    pub fn number(&self) -> usize {
        levels().take_while(|level| level.id != self.id).count() + 1
    }

    /// Each try has a fresh grid, since a lost one has shown its answers.
    pub fn plan(&self) -> Option<Plan> {
        let level = Difficulty::ALL.into_iter().find(|level| level.name() == self.difficulty)?;
        let (mode, is_trails) = match self.kind.as_deref().unwrap_or("hunt") {
            "hunt" => (Mode::Hunt, false),
            "classic" => (Mode::Classic, false),
            "trails" => (Mode::Hunt, true),
            _ => return None,
        };
        let directions = self.directions.as_ref().map(|names| {
            names.iter().map(|name| name.parse()).collect::<Result<Vec<Direction>, _>>()
        });
        let mut options = Options {
            count: self.words,
            directions: directions.transpose().ok()?.map(Directions::These),
            shape: self.shape.as_deref().and_then(Shape::named),
            message: self.message.clone(),
            any_size: true,
            ..Options::default().difficulty(level).trails(is_trails)
        };
        if let Some(side) = self.size {
            options = options.size(side, side);
        }
        let kind = Kind::Search { mode, level, own_words: false };
        let clock = Clock::Set(self.seconds.map_or(TimeLimit::Off, TimeLimit::Seconds));
        let draw = Draw {
            surprises: Surprises { secret: self.secret, message: false },
            ..Draw::new(BUILT_IN.find(&self.category).ok()?, options, Terms::new(kind, clock))
        };
        Some(draw.plan(Occasion::Journey { level: self.id.clone() }))
    }

    pub fn following(&self) -> Option<&'static Self> {
        levels().nth(self.number())
    }

    pub fn world(&self) -> Option<&'static World> {
        worlds().iter().find(|world| world.levels.iter().any(|level| level.id == self.id))
    }
}

/// The levels that have been tried, by id. `None` is one that has not been won yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(pub BTreeMap<String, Option<LevelBest>>);

/// The three need not be from the same game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelBest {
    pub stars: u8,
    pub time: Duration,
    pub score: i32,
}

impl Progress {
    pub fn best(&self, id: &str) -> Option<LevelBest> {
        *self.0.get(id)?
    }

    pub fn stars_of(&self, level: &Level) -> u8 {
        self.best(&level.id).map_or(0, |best| best.stars)
    }

    pub fn stars(&self) -> u32 {
        self.0.values().flatten().map(|best| u32::from(best.stars)).sum()
    }

    /// One that has been entered stays open, even if a later release asks more stars for it.
    pub fn is_world_open(&self, world: &World) -> bool {
        self.stars() >= world.stars_to_open
            || world.levels.iter().any(|level| self.was_tried(level))
    }

    /// A level opens once the one before it has been tried, so that no single level bars the way.
    pub fn is_open(&self, level: &Level) -> bool {
        let Some(world) = level.world() else { return false };
        let before = world.levels.iter().take_while(|other| other.id != level.id).last();
        self.was_tried(level)
            || self.is_world_open(world) && before.is_none_or(|before| self.was_tried(before))
    }

    /// The level that was lost last, or the first that has not been tried, or else the one with
    /// most stars to gain. `None` once every star is won.
    pub fn next_level(&self) -> Option<&'static Level> {
        let open = levels()
            .filter(|level| self.stars_of(level) < STARS_FOR_A_LEVEL && self.is_open(level));
        let is_stuck_on =
            |level: &Level| level.following().is_none_or(|next| !self.was_tried(next));
        open.min_by_key(|level| match (self.was_tried(level), self.stars_of(level)) {
            (true, 0) if is_stuck_on(level) => (0, 0),
            (false, _) => (1, 0),
            (true, stars) => (2, stars),
        })
    }

    fn was_tried(&self, level: &Level) -> bool {
        self.0.contains_key(&level.id)
    }
}
