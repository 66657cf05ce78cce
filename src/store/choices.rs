//! What was last chosen in the menu.

use serde::{Deserialize, Serialize};

use crate::game::{Mode, TimeLimit};
use crate::generator::{Difficulty, Options};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub category: Option<String>,
    pub difficulty: Difficulty,
    pub mode: Mode,
    /// The width and the height, unless they are the difficulty's.
    pub size: Option<(usize, usize)>,
    /// The clock, unless it is the difficulty's.
    pub time: Option<TimeLimit>,
}

impl Choices {
    /// Makes the changes that lead from `before` to `after`.
    pub(super) fn follow(&mut self, before: &Self, after: &Self) {
        fn follow<T: Clone + PartialEq>(kept: &mut T, before: &T, after: &T) {
            if before != after {
                kept.clone_from(after);
            }
        }
        follow(&mut self.category, &before.category, &after.category);
        follow(&mut self.difficulty, &before.difficulty, &after.difficulty);
        follow(&mut self.mode, &before.mode, &after.mode);
        follow(&mut self.size, &before.size, &after.size);
        follow(&mut self.time, &before.time, &after.time);
    }

    pub fn options(&self) -> Options {
        let options = Options::default().difficulty(self.difficulty);
        match self.size {
            Some((width, height)) => options.size(width, height),
            None => options,
        }
    }
}
