//! The few things that the form asks.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Job, Levels, WordSource};
use crate::content::{Listing, Presentation};
use crate::formats::Solution;
use crate::generator::{Difficulty, Options, SizeChoice};
use crate::print::{Paper, SheetOptions};
use crate::puzzle::{Shape, Size};
use crate::words::{Language, Spelling};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SheetChoices {
    /// If it is empty, the list's own is used.
    pub title: String,
    pub level: Difficulty,
    /// Easy, medium and hard versions together, in place of `level`.
    pub all_levels: bool,
    pub size: Option<usize>,
    /// One of [`Shape::names`].
    pub shape: Option<String>,
    pub message: String,
    pub clues: bool,
    pub lower_case: bool,
    pub large_print: bool,
    pub name_line: bool,
    pub language: Option<Language>,
    /// Each has a grid of its own.
    pub copies: usize,
    /// As `--paper` takes it. Without one, the locale decides.
    pub paper: Option<String>,
}

impl Default for SheetChoices {
    fn default() -> Self {
        Self {
            title: String::new(),
            level: Difficulty::default(),
            all_levels: false,
            size: None,
            shape: None,
            message: String::new(),
            clues: false,
            lower_case: false,
            large_print: false,
            name_line: true,
            language: None,
            copies: 1,
            paper: None,
        }
    }
}

impl SheetChoices {
    /// The sizes and the papers that are offered.
    pub const SIDES: RangeInclusive<usize> = 6..=30;
    pub const PAPERS: [&str; 3] = ["a4", "letter", "6x9in"];

    pub fn job(&self, source: WordSource, seed: u64) -> Job {
        let options = Options {
            difficulty: self.level,
            size: self.size.map(Size::square).map_or(SizeChoice::Roomy, SizeChoice::Fixed),
            shape: self.shape.as_deref().and_then(Shape::named),
            message: given(&self.message),
            language: self.language.clone(),
            title: given(&self.title),
            ..Options::default()
        };
        let (levels, count) = (self.all_levels.then_some(Levels::ONE_OF_EACH), self.copies.max(1));
        Job { sources: vec![source], options, levels, omit_articles: false, count, seed }
    }

    pub fn spelling(&self) -> Spelling {
        Spelling::from(self.language.clone().unwrap_or_default())
    }

    pub fn sheet_options(&self, usual_paper: Paper) -> SheetOptions {
        let paper = self.paper.as_ref().and_then(|name| name.parse().ok());
        SheetOptions {
            paper: paper.unwrap_or(usual_paper),
            solution: Solution::Outline,
            name_line: self.name_line,
            large_print: self.large_print,
            presentation: Presentation {
                listing: if self.clues { Listing::Clues } else { Listing::Words },
                lower_case: self.lower_case,
                ..Presentation::default()
            },
            ..SheetOptions::default()
        }
    }
}

pub(super) fn given(text: &str) -> Option<String> {
    (!text.trim().is_empty()).then(|| text.to_owned())
}
