//! Journey: levels in themed worlds, from `assets/journey.toml`, and the player's way through them.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{AnyOccasion, Badge, Entrance, Next, Occasion, Poster};
use crate::game::assets::JOURNEY;
pub use crate::game::assets::{JourneyWorld, Level};
use crate::game::countdown::whole_millis;
use crate::game::draw::CategoryDealer;
use crate::game::records::{Feats, Records, ToBeat};
use crate::game::surprises::Surprises;
use crate::game::twists::Twists;
use crate::game::{BUILT_IN, Briefing, Game, Kind, Plan, Run, TimeLimit};
use crate::generator::{Difficulty, Directions, Options};
use crate::puzzle::{Direction, Position, Shape, Size};
use crate::words::{Catalog, text};

pub const STARS_FOR_A_LEVEL: u8 = 3;

pub fn worlds() -> &'static [JourneyWorld] {
    &JOURNEY.worlds
}

pub fn levels() -> impl Iterator<Item = &'static Level> + Clone {
    worlds().iter().flat_map(|world| &world.levels)
}

fn level(id: &str) -> Option<&'static Level> {
    levels().find(|level| level.id == id)
}

impl JourneyWorld {
    /// Where each level is on its map.
    pub fn stops(&self) -> Vec<Position> {
        let rows = self.road.iter().enumerate();
        let mut stops: Vec<_> = rows
            .flat_map(|(row, text)| {
                text.bytes().zip(0..).map(move |(c, col)| (c, Position::new(row, col)))
            })
            .filter(|(c, _)| c.is_ascii_digit())
            .collect();
        stops.sort_unstable();
        stops.into_iter().map(|(_, at)| at).collect()
    }

    pub fn map_size(&self) -> Size {
        Size::new(self.road.iter().map(String::len).max().unwrap_or(1), self.road.len())
    }
}

impl Level {
    /// Its place in the whole journey, from 1.
    pub fn number(&self) -> usize {
        levels().take_while(|level| level.id != self.id).count() + 1
    }

    /// Each try has a fresh grid, since a lost one has shown its answers.
    pub fn plan(&self) -> Option<Plan> {
        let level = Difficulty::named(&self.difficulty)?;
        let kind = self.kind()?;
        let directions = self.directions.as_ref().map(|names| {
            names.iter().map(|name| name.parse()).collect::<Result<Vec<Direction>, _>>()
        });
        let mut options = Options {
            count: self.words,
            directions: directions.transpose().ok()?.map(Directions::These),
            shape: self.shape.as_deref().and_then(Shape::named),
            message: self.message.clone(),
            any_size: true,
            ..kind.options(level)
        };
        if let Some(side) = self.size {
            options = options.size(side, side);
        }
        let limit = self.seconds.map_or(TimeLimit::Off, TimeLimit::Seconds);
        let rules = (kind.rules)(level, limit).twisted(Twists::named(&self.twists)?);
        let dealer = CategoryDealer {
            surprises: Surprises { secret: self.secret, message: false },
            ..CategoryDealer::new(BUILT_IN.find(&self.category).ok()?, options, kind, rules)
        };
        Some(Plan::new(AnyOccasion::Journey(AtLevel { id: self.id.clone() }), dealer))
    }

    fn kind(&self) -> Option<&'static Kind> {
        self.kind.as_deref().map_or(Some(Default::default()), Kind::named)
    }

    /// Its kind, or its twists.
    pub fn in_a_word(&self) -> String {
        self.kind().unwrap_or_default().with(Twists::named(&self.twists).unwrap_or_default())
    }

    /// The last of each world is one.
    pub fn is_boss(&self) -> bool {
        self.world().and_then(|world| world.levels.last()).is_some_and(|last| last.id == self.id)
    }

    pub fn following(&self) -> Option<&'static Self> {
        levels().nth(self.number())
    }

    pub fn world(&self) -> Option<&'static JourneyWorld> {
        worlds().iter().find(|world| world.levels.iter().any(|level| level.id == self.id))
    }
}

/// A try at a level. A later release may have no level of this id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AtLevel {
    pub id: String,
}

impl AtLevel {
    fn next_world(&self) -> Option<&'static JourneyWorld> {
        self.world()?.levels.last()?.following()?.world()
    }
}

impl Occasion for AtLevel {
    fn name(&self) -> &'static str {
        "journey"
    }

    fn label(&self, _: &Run) -> String {
        level(&self.id).map_or("journey".into(), |level| format!("level {}", level.number()))
    }

    /// A save may hold what the level was in an earlier release.
    fn opening(&self, run: &Run) -> Option<String> {
        let level = level(&self.id).filter(|level| level.in_a_word() == run.game.in_a_word())?;
        Some(level.brings.clone())
    }

    fn briefing(&self, run: &Run) -> Option<Briefing> {
        let level = level(&self.id)?;
        let rank =
            if level.is_boss() { "Boss".into() } else { format!("Level {}", level.number()) };
        let lines = [level.brings.clone()].into_iter().chain(run.game.kind().explanation());
        Some(Briefing { heading: format!("{rank} · {}", level.title), lines: lines.collect() })
    }

    fn world(&self) -> Option<&'static JourneyWorld> {
        level(&self.id)?.world()
    }

    fn boss(&self) -> Option<String> {
        let level = level(&self.id).filter(|level| level.is_boss())?;
        Some(format!("{} cleared!", level.world()?.name))
    }

    fn slot(&self) -> Option<String> {
        Some(text::slug("level", &self.id))
    }

    fn compete(&self, run: &Run, records: &mut Records, _: Date) -> Feats {
        let progress = &mut records.journey;
        let shut = self.next_world().filter(|world| !progress.is_world_open(world));
        let best = progress.best(&self.id);
        let to_beat = best.map(|best| ToBeat { time: Some(best.time), score: Some(best.score) });
        progress.add(&self.id, &run.game);
        let opened = shut.filter(|world| progress.is_world_open(world));
        Feats {
            unlocked: opened.map(|world| format!("Stars enough for {}", world.name)),
            ..Feats::against(to_beat, run, run.game.is_fairly_won())
        }
    }

    /// The same level after a loss, and after a win the next, if that is open.
    fn next(&self, run: &Run, records: &Records, _: &Catalog, _: Date) -> Option<Next> {
        let played = level(&self.id);
        if let Some(lost) = played.filter(|_| !run.game.is_fairly_won()) {
            return Some(Next::new("Try again", lost.plan()?));
        }
        match played.and_then(Level::following).filter(|next| records.journey.is_open(next)) {
            Some(next) => Some(Next::new(format!("Level {}", next.number()), next.plan()?)),
            None => go_on(records),
        }
    }
}

/// The level that the journey has reached, or one with stars still to win, or else a rush.
pub(super) fn go_on(records: &Records) -> Option<Next> {
    let Some(level) = records.journey.next_level() else {
        return Some(Next::new("Rush", Plan::rush(records)));
    };
    let label = match records.journey.stars_of(level) {
        0 => format!("Level {}", level.number()),
        _ => format!("More stars on level {}", level.number()),
    };
    Some(Next::new(label, level.plan()?))
}

pub(super) fn poster(records: &Records, _: Date) -> Poster {
    let (stars, next) = (records.journey.stars(), records.journey.next_level());
    let standing = |level: &Level| format!("Next: level {}, {}", level.number(), level.title);
    Poster {
        name: "Journey",
        number: None,
        badge: Some(Badge::Prize(format!("★ {stars}"))),
        text: format!("{} worlds, each with a twist to learn and a boss.", worlds().len()),
        standing: next.map(standing).into_iter().collect(),
        words: "STARS WORLD LEVEL MAP QUEST ONWARD",
        entrance: Some(Entrance::Map),
    }
}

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
    fn add(&mut self, id: &str, game: &Game) {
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
