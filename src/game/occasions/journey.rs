//! Journey: a try at one of its [`levels`](mod@crate::game::levels), and what follows it.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{AnyOccasion, Badge, Entrance, Next, Occasion, Poster};
pub use crate::game::assets::{JourneyWorld, Level};
use crate::game::dealer::CategoryDealer;
use crate::game::levels::level;
pub use crate::game::levels::{STARS_FOR_A_LEVEL, levels, worlds};
pub use crate::game::records::journey::{JourneyProgress, LevelBest};
use crate::game::records::{Feats, Records, ToBeat};
use crate::game::surprises::Surprises;
use crate::game::twists::Twists;
use crate::game::{BUILT_IN, Briefing, Kind, Plan, Run, TimeLimit};
use crate::generator::{Difficulty, Directions, Options};
use crate::puzzle::{Direction, Shape};
use crate::words::{Catalog, text};

impl Level {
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
            ..Feats::against(to_beat, &run.game)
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
