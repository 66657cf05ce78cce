//! A game together with the occasion it is played on, and the plan for making more like it.

use std::{fmt, sync::Arc};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Game, Mode, TimeLimit};
use crate::generator::{Difficulty, GenerateError, Generator, Options};
use crate::puzzle::Puzzle;
use crate::words::{Category, Entry};

/// Tells one run from every other, so that its save and its result are its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunId(pub u64);

impl fmt::Display for RunId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", tag = "kind")]
pub enum Occasion {
    /// `preset` is whether nothing but the difficulty and the mode was chosen. Only such games
    /// compete for a best time or score.
    Category {
        id: String,
        difficulty: Difficulty,
        preset: bool,
    },
    Daily {
        date: Date,
    },
    /// The player's own words, a file or a share code.
    Own,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub id: RunId,
    pub occasion: Occasion,
    pub game: Game,
}

impl Run {
    /// A run on a ready-made puzzle. Unless told otherwise it is classic, with a clock that
    /// suits the number of words.
    pub fn of_puzzle(
        id: RunId,
        puzzle: Puzzle,
        mode: Option<Mode>,
        limit: Option<TimeLimit>,
    ) -> Self {
        let limit =
            limit.unwrap_or_else(|| Difficulty::Expert.clock_for(puzzle.words.len()).into());
        Self {
            id,
            occasion: Occasion::Own,
            game: Game::new(puzzle, mode.unwrap_or(Mode::Classic), limit),
        }
    }

    /// "Animals · easy · hunt".
    pub fn heading(&self) -> String {
        let title = Some(self.game.puzzle().title()).filter(|title| !title.is_empty());
        let (title, mode) = (title.unwrap_or("Word search"), self.game.mode());
        match &self.occasion {
            Occasion::Category { difficulty, .. } => format!("{title} · {difficulty} · {mode}"),
            Occasion::Daily { date } => format!("{title} · daily {date}"),
            Occasion::Own => format!("{title} · {mode}"),
        }
    }
}

/// How to make a fresh run.
#[derive(Clone, Debug)]
pub struct Plan {
    pub generator: Arc<Generator>,
    pub(super) occasion: Occasion,
    difficulty: Difficulty,
    mode: Mode,
    limit: Option<TimeLimit>,
}

impl Plan {
    pub fn for_category(
        category: &Category,
        options: &Options,
        mode: Option<Mode>,
        limit: Option<TimeLimit>,
    ) -> Result<Self, GenerateError> {
        let difficulty = options.difficulty;
        let preset =
            options.are_preset() && limit.is_none_or(|limit| limit == difficulty.clock().into());
        Ok(Self {
            generator: Generator::from_category(category, options)?.into(),
            occasion: Occasion::Category { id: category.id.clone(), difficulty, preset },
            difficulty,
            mode: mode.unwrap_or(Mode::Hunt),
            limit,
        })
    }

    pub fn for_words(
        words: &[Entry],
        options: &Options,
        mode: Option<Mode>,
        limit: Option<TimeLimit>,
    ) -> Result<Self, GenerateError> {
        Ok(Self {
            generator: Generator::new(words, options)?.into(),
            occasion: Occasion::Own,
            difficulty: options.difficulty,
            mode: mode.unwrap_or(Mode::Classic),
            limit,
        })
    }

    /// The same plan, for a grid that the player may have seen before.
    #[must_use]
    pub fn unranked(mut self) -> Self {
        if let Occasion::Category { preset, .. } = &mut self.occasion {
            *preset = false;
        }
        self
    }

    /// A run on a puzzle from this plan's generator.
    pub fn run(&self, id: RunId, puzzle: Puzzle) -> Run {
        // A small category keeps its level's whole clock.
        let least = if self.occasion == Occasion::Own { 0 } else { self.difficulty.words() };
        let usual = self.difficulty.clock_for(puzzle.words.len().max(least));
        let game = Game::new(puzzle, self.mode, self.limit.unwrap_or(usual.into()));
        Run { id, occasion: self.occasion.clone(), game }
    }
}
