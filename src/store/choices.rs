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
    pub fn options(&self) -> Options {
        let options = Options::default().difficulty(self.difficulty);
        match self.size {
            Some((width, height)) => options.size(width, height),
            None => options,
        }
    }
}
