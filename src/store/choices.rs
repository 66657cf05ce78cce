//! `menu.json`: what was last chosen in the menu.

use std::path::PathBuf;

use serde_json::{Map, Value};

use super::Store;
use super::versioned::{Versioned, follow};
use crate::game::Choices;

impl Versioned for Choices {
    const VERSION: u64 = 3;

    /// Versions 1 and 2 have a mode, and version 2 may say that it is Trails instead.
    fn migrate(version: u64, json: &[u8]) -> Option<Self> {
        let mut old: Map<String, Value> =
            serde_json::from_slice(json).ok().filter(|_| version > 0)?;
        let (mode, trails) = (old.remove("mode")?, old.remove("trails").unwrap_or_default());
        old.insert("kind".into(), if trails == true { "trails".into() } else { mode });
        old.remove("version");
        serde_json::from_value(old.into()).ok()
    }
}

impl Choices {
    /// Makes the changes that lead from `before` to `after`.
    fn follow(&mut self, before: &Self, after: &Self) {
        follow(&mut self.category, &before.category, &after.category);
        follow(&mut self.difficulty, &before.difficulty, &after.difficulty);
        follow(&mut self.kind, &before.kind, &after.kind);
        follow(&mut self.size, &before.size, &after.size);
        follow(&mut self.time, &before.time, &after.time);
        follow(&mut self.shape, &before.shape, &after.shape);
        follow(&mut self.message, &before.message, &after.message);
        follow(&mut self.secret, &before.secret, &after.secret);
        follow(&mut self.twists, &before.twists, &after.twists);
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
