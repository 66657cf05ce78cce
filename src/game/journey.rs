//! Journey: levels in themed worlds, from `assets/journey.toml`, and the player's way through them.

use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::time::Duration;

use serde::Deserialize;

use super::plan::{Clock, Draw, Terms};
use super::{BUILT_IN, Kind, Mode, Occasion, Plan, Surprises, TimeLimit};
use crate::generator::{Difficulty, Directions, Options};
use crate::puzzle::{Direction, Shape};

pub const STARS_FOR_A_LEVEL: u8 = 3;

/// A test proves that the file is sound.
static WORLDS: LazyLock<Vec<World>> =
    LazyLock::new(|| read(include_str!("../../assets/journey.toml")).unwrap_or_default());

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct World {
    pub name: String,
    pub stars_to_open: u32,
    pub levels: Vec<Level>,
}

/// The data file explains the fields.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub id: String,
    /// Its place in the whole journey, from 1.
    #[serde(skip)]
    pub number: usize,
    pub title: String,
    /// What it brings, in a line for the player.
    #[serde(rename = "brings")]
    pub novelty: String,
    category: String,
    #[serde(rename = "rules")]
    pub difficulty: Difficulty,
    #[serde(default)]
    mode: Mode,
    size: Option<usize>,
    words: Option<usize>,
    seconds: Option<u32>,
    directions: Option<Vec<Direction>>,
    shape: Option<String>,
    message: Option<String>,
    #[serde(default)]
    secret: bool,
    #[serde(default, rename = "trails")]
    pub is_trails: bool,
}

pub fn worlds() -> &'static [World] {
    &WORLDS
}

pub fn levels() -> impl Iterator<Item = &'static Level> + Clone {
    WORLDS.iter().flat_map(|world| &world.levels)
}

pub fn level(id: &str) -> Option<&'static Level> {
    levels().find(|level| level.id == id)
}

pub(super) fn read(text: &str) -> Result<Vec<World>, toml::de::Error> {
    #[derive(Deserialize)]
    struct Journey {
        world: Vec<World>,
    }
    let mut worlds = toml::from_str::<Journey>(text)?.world;
    for (level, number) in worlds.iter_mut().flat_map(|world| &mut world.levels).zip(1..) {
        level.number = number;
    }
    Ok(worlds)
}

impl Level {
    /// Each try has a fresh grid, since a lost one has shown its answers.
    pub fn plan(&self) -> Option<Plan> {
        let mut options = Options {
            count: self.words,
            directions: self.directions.clone().map(Directions::These),
            shape: self.shape.as_deref().and_then(Shape::named),
            message: self.message.clone(),
            any_size: true,
            ..Options::default().difficulty(self.difficulty).trails(self.is_trails)
        };
        if let Some(side) = self.size {
            options = options.size(side, side);
        }
        let kind = Kind::Search { mode: self.mode, level: self.difficulty, own_words: false };
        let clock = Clock::Set(self.seconds.map_or(TimeLimit::Off, TimeLimit::Seconds));
        let draw = Draw {
            surprises: Surprises { secret: self.secret, message: false },
            ..Draw::new(BUILT_IN.find(&self.category).ok()?, options, Terms::new(kind, clock))
        };
        Some(draw.plan(Occasion::Journey { level: self.id.clone() }))
    }

    pub fn following(&self) -> Option<&'static Self> {
        levels().nth(self.number)
    }

    pub fn world(&self) -> Option<&'static World> {
        WORLDS.iter().find(|world| world.levels.iter().any(|level| level.id == self.id))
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
