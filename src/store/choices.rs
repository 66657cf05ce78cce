//! `menu.json`: what was last chosen in the menu.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Store;
use super::versioned::{Versioned, follow};
use crate::game::{Mode, Plan, Style, Surprises, TimeLimit};
use crate::generator::{Difficulty, GenerateError, Options};
use crate::puzzle::Shape;
use crate::words::Category;

/// This is also version 2 of the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub category: Option<String>,
    pub difficulty: Difficulty,
    pub mode: Mode,
    /// The width and the height, unless they are the difficulty's.
    pub size: Option<(usize, usize)>,
    /// The clock, unless it is the difficulty's.
    pub time: Option<TimeLimit>,
    /// The name of a built-in shape.
    pub shape: Option<String>,
    pub message: bool,
    pub secret: bool,
    /// A Trails board has no use for the mode, the size, the shape, the message or the secret.
    pub trails: bool,
}

#[derive(Deserialize)]
struct ChoicesV1 {
    category: Option<String>,
    difficulty: Difficulty,
    mode: Mode,
    size: Option<(usize, usize)>,
    time: Option<TimeLimit>,
}

impl Versioned for Choices {
    const VERSION: u64 = 2;

    fn migrate(version: u64, json: &[u8]) -> Option<Self> {
        let ChoicesV1 { category, difficulty, mode, size, time } = match version {
            1 => serde_json::from_slice(json).ok()?,
            _ => return None,
        };
        Some(Self { category, difficulty, mode, size, time, ..Self::default() })
    }
}

impl Choices {
    /// Makes the changes that lead from `before` to `after`.
    fn follow(&mut self, before: &Self, after: &Self) {
        follow(&mut self.category, &before.category, &after.category);
        follow(&mut self.difficulty, &before.difficulty, &after.difficulty);
        follow(&mut self.mode, &before.mode, &after.mode);
        follow(&mut self.size, &before.size, &after.size);
        follow(&mut self.time, &before.time, &after.time);
        follow(&mut self.shape, &before.shape, &after.shape);
        follow(&mut self.message, &before.message, &after.message);
        follow(&mut self.secret, &before.secret, &after.secret);
        follow(&mut self.trails, &before.trails, &after.trails);
    }

    pub fn style(&self) -> Style {
        Style::new(self.mode, self.trails)
    }

    pub fn options(&self) -> Options {
        let options = Options::default().difficulty(self.difficulty);
        if self.trails {
            return options.trails(true);
        }
        let options = Options { shape: self.shape.as_deref().and_then(Shape::named), ..options };
        match self.size {
            Some((width, height)) => options.size(width, height),
            None => options,
        }
    }

    /// The game that these choices make of a category.
    pub fn plan(&self, category: &Category) -> Result<Plan, GenerateError> {
        let plan = Plan::for_category(category, &self.options(), Some(self.mode), self.time)?;
        let surprises = Surprises { message: self.message, secret: self.secret };
        Ok(if self.trails { plan } else { plan.with_surprises(surprises) })
    }
}

impl Store {
    pub fn choices(&mut self) -> Choices {
        self.load(&self.choices_path()).unwrap_or_default()
    }

    /// Keeps what has changed. What a flag chose for this run only is thus never kept.
    pub fn remember(&mut self, before: &Choices, after: &Choices) {
        self.unsaved.choices.push((before.clone(), after.clone()));
        self.write_choices();
    }

    pub(super) fn write_choices(&mut self) {
        let changes = std::mem::take(&mut self.unsaved.choices);
        let apply = |kept: &mut Choices| {
            changes.iter().for_each(|(before, after)| kept.follow(before, after));
        };
        if !changes.is_empty() && !self.update(&self.choices_path(), Choices::default(), apply).1 {
            self.unsaved.choices = changes;
        }
    }

    fn choices_path(&self) -> PathBuf {
        self.data_folder.join("menu.json")
    }
}
