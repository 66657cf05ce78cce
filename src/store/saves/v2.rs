//! Version 2 of a save: it names its rules, and does not say how its game was chosen.

use std::time::Duration;

use jiff::civil::Date;
use serde::Deserialize;

use super::v3;
use crate::formats;
use crate::game::{AnyOccasion, Choices, FirstRules, Ghost, TimeLimit};
use crate::game::{
    category::FromCategory, daily::OfTheDay, journey::AtLevel, own::OWN, rush::Rush,
};
use crate::generator::Difficulty;

#[derive(Deserialize)]
pub struct Save {
    pub id: u64,
    pub occasion: Occasion,
    pub games: Vec<Game>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase", tag = "kind")]
pub enum Occasion {
    Category { id: String, difficulty: Difficulty, preset: bool },
    Daily { date: Date, late: bool },
    Journey { level: String },
    Rush,
    Challenge { finds_millis: Vec<u64>, millis: u64, score: i32, won: bool },
    Own,
}

#[derive(Deserialize)]
pub struct Game {
    pub rules: FirstRules,
    pub limit: TimeLimit,
    pub overtime: bool,
    pub category: Option<String>,
    pub strays: Vec<String>,
    pub elapsed_millis: u64,
    pub puzzle: String,
    pub moves: Vec<v3::Turn>,
}

impl Save {
    pub fn migrate(self) -> Option<v3::Save> {
        let games: Vec<_> = self.games.into_iter().map(Game::migrate).collect();
        Some(v3::Save { id: self.id, occasion: self.occasion.migrate(games.last()?)?, games })
    }
}

impl Occasion {
    fn migrate(self, game: &v3::Game) -> Option<AnyOccasion> {
        Some(match self {
            Self::Category { id, difficulty, preset } => {
                let mut choices = Choices {
                    category: Some(id),
                    difficulty,
                    kind: game.kind,
                    ..Choices::default()
                };
                if !preset {
                    let size = formats::from_code(&game.puzzle).ok()?.grid.size();
                    choices.size = Some((size.width, size.height));
                    choices.time = Some(game.rules.limit);
                }
                AnyOccasion::Category(FromCategory { choices, is_preset: preset })
            }
            Self::Daily { date, late } => AnyOccasion::Daily(OfTheDay { date, is_late: late }),
            Self::Journey { level } => AnyOccasion::Journey(AtLevel { id: level }),
            Self::Rush => AnyOccasion::Rush(Rush::default()),
            Self::Challenge { finds_millis, millis, score, won } => {
                let finds = finds_millis.into_iter().map(Duration::from_millis).collect();
                let time = Duration::from_millis(millis);
                AnyOccasion::Challenge(Ghost { finds, time, score, won })
            }
            Self::Own => OWN,
        })
    }
}

impl Game {
    fn migrate(self) -> v3::Game {
        let Self {
            rules: named, category, strays: unlisted, elapsed_millis, puzzle, moves, ..
        } = self;
        let mut rules = named.figures(self.limit);
        rules.has_overtime = self.overtime;
        v3::Game { kind: named.kind(), rules, category, unlisted, elapsed_millis, puzzle, moves }
    }
}
