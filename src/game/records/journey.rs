//! The player's way through the journey.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::game::assets::{JourneyWorld, Level};
use crate::game::countdown::whole_millis;
use crate::game::levels::{STARS_FOR_A_LEVEL, levels};

/// The levels that have been tried, by id. `None` is one that has not been won yet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct JourneyProgress(pub BTreeMap<String, Option<LevelBest>>);

/// The three need not be from the same game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelBest {
    pub stars: u8,
    pub time: Duration,
    pub score: i32,
}

impl JourneyProgress {
    pub(in crate::game) fn add(&mut self, id: &str, game: &Game) {
        let best = self.0.entry(id.to_owned()).or_default();
        if game.is_fairly_won() {
            let (stars, time, score) =
                (game.stars(), whole_millis(game.time_taken()), game.score());
            let best = best.get_or_insert(LevelBest { stars, time, score });
            best.stars = best.stars.max(stars);
            best.time = best.time.min(time);
            best.score = best.score.max(score);
        }
    }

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
    pub fn is_world_open(&self, world: &JourneyWorld) -> bool {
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
