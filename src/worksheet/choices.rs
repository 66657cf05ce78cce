//! What a form asks. [`super::fields`] says how it asks.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Job, Levels, WordSource};
use crate::content::{Listing, Presentation};
use crate::formats::Solution;
use crate::generator::{Difficulty, Directions, Options, SizeChoice};
use crate::print::{Book, Paper, Purpose, SheetOptions};
use crate::puzzle::{Direction, Shape, Size};
use crate::words::{Accents, Language, Spelling};

/// These are stored by their names, in `worksheet.json` and in a browser.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SheetChoices {
    /// If it is empty, the list's own is used.
    pub title: String,
    pub lists: ListUse,
    pub subtitle: String,
    pub author: String,
    pub copyright: String,
    pub trails: bool,
    pub level: SheetLevel,
    pub directions: Option<Ways>,
    pub size: Option<usize>,
    /// One of [`Shape::names`].
    pub shape: Option<String>,
    pub listed: Listed,
    pub lower_case: bool,
    pub language: Option<Language>,
    /// Each has a grid of its own.
    pub copies: usize,
    pub lowest_copies: usize,
    pub middle_copies: usize,
    pub highest_copies: usize,
    pub lowest_words: Option<usize>,
    /// As `--paper` takes it. Without one, the locale decides.
    pub paper: Option<String>,
    pub large_print: bool,
    pub name_line: bool,
    pub answers: bool,
    pub keep_order: bool,
    pub message: String,
    pub accents: Accents,
    pub omit_articles: bool,
    pub instructions_language: Option<Language>,
    pub seed: usize,
}

/// What becomes of several lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ListUse {
    Together,
    Each,
    Book,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SheetLevel {
    /// The lowest of the three, by itself.
    Beginner,
    Three,
    #[serde(untagged)]
    Preset(Difficulty),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ways {
    Across,
    AcrossAndDown,
    Forwards,
    All,
}

/// What the pupil is given to go by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Listed {
    Words,
    Clues,
    CluesAndBank,
    Pairs,
    Nothing,
}

impl Default for SheetChoices {
    fn default() -> Self {
        Self {
            title: String::new(),
            lists: ListUse::Together,
            subtitle: String::new(),
            author: String::new(),
            copyright: String::new(),
            trails: false,
            level: SheetLevel::Preset(Difficulty::Easy),
            directions: None,
            size: None,
            shape: None,
            listed: Listed::Words,
            lower_case: false,
            language: None,
            copies: 1,
            lowest_copies: 1,
            middle_copies: 1,
            highest_copies: 1,
            lowest_words: None,
            paper: None,
            large_print: false,
            name_line: true,
            answers: true,
            keep_order: false,
            message: String::new(),
            accents: Accents::Keep,
            omit_articles: false,
            instructions_language: None,
            seed: 1,
        }
    }
}

impl SheetChoices {
    /// The sizes that are offered.
    pub const SIDES: RangeInclusive<usize> = 6..=30;
    /// The papers that are offered, as `--paper` takes them and as people call them.
    pub const PAPERS: [(&str, &str); 6] = [
        ("a4", "A4"),
        ("letter", "Letter"),
        ("a5", "A5"),
        ("a3", "A3"),
        ("6x9in", "6×9 in"),
        ("8x10in", "8×10 in"),
    ];
    /// Short enough to type.
    pub const SEEDS: RangeInclusive<usize> = 0..=99_999;

    pub fn is_book(&self) -> bool {
        self.lists == ListUse::Book
    }

    pub fn shuffle(&mut self) {
        self.seed = if self.seed < *Self::SEEDS.end() { self.seed + 1 } else { 0 };
    }

    /// The paper is `usual_paper` unless one is chosen. `year` is for a book's copyright page.
    pub fn job(&self, sources: Vec<WordSource>, usual_paper: Paper, year: Option<i16>) -> Job {
        let it = self.in_force();
        let options = Options {
            difficulty: it.difficulty(),
            size: it.size.map(Size::square).map_or(SizeChoice::Roomy, SizeChoice::Fixed),
            directions: it.directions.map(Ways::directions),
            shape: it.shape.as_deref().and_then(Shape::named),
            message: given(&it.message),
            language: it.language.clone(),
            accents: it.accents,
            title: given(&it.title),
            ..Options::default().trails(it.trails)
        };
        let (levels, seed) = (it.levels(), it.seed as u64);
        let copies = if levels.is_some() { 1 } else { it.copies.max(1) };
        let job = Job {
            count: sources.len().saturating_mul(copies),
            sources,
            options,
            levels,
            omit_articles: it.omit_articles,
            seed,
            pages: it.pages(usual_paper, year),
        };
        job.with_book_rules(Some(seed))
    }

    pub(super) fn difficulty(&self) -> Difficulty {
        match self.level {
            SheetLevel::Preset(difficulty) => difficulty,
            SheetLevel::Beginner | SheetLevel::Three => Difficulty::Easy,
        }
    }

    pub(super) fn levels(&self) -> Option<Levels> {
        let counts = match self.level {
            SheetLevel::Preset(_) => return None,
            SheetLevel::Beginner => [self.copies, 0, 0],
            SheetLevel::Three => [self.lowest_copies, self.middle_copies, self.highest_copies],
        };
        let counts = if counts == [0; 3] { [1, 0, 0] } else { counts };
        Some(Levels { counts, lowest_words: self.lowest_words })
    }

    pub fn spelling(&self) -> Spelling {
        Spelling { language: self.language.clone().unwrap_or_default(), accents: self.accents }
    }

    fn pages(&self, usual_paper: Paper, year: Option<i16>) -> SheetOptions {
        let paper = self.paper.as_ref().and_then(|name| name.parse().ok());
        let book = Book {
            title: self.title.clone(),
            subtitle: self.subtitle.clone(),
            author: self.author.clone(),
            year,
            copyright: given(&self.copyright),
        };
        SheetOptions {
            paper: paper.unwrap_or(usual_paper),
            solution: if self.answers { Solution::Outline } else { Solution::None },
            name_line: self.name_line && !self.is_book(),
            large_print: self.large_print,
            purpose: if self.is_book() { Purpose::Book(book) } else { Purpose::Sheets },
            presentation: Presentation {
                listing: match self.listed {
                    Listed::Words | Listed::Nothing => Listing::Words,
                    Listed::Clues => Listing::Clues,
                    Listed::CluesAndBank => Listing::CluesAndBank,
                    Listed::Pairs => Listing::Pairs,
                },
                hides_words: self.listed == Listed::Nothing,
                language: self.instructions_language.clone(),
                lower_case: self.lower_case,
                own_order: self.keep_order,
                ..Presentation::default()
            },
            ..SheetOptions::default()
        }
    }
}

impl Ways {
    fn directions(self) -> Directions {
        Directions::AsRead(match self {
            Self::Across => vec![Direction::E],
            Self::AcrossAndDown => vec![Direction::E, Direction::S],
            Self::Forwards => Direction::FORWARD.into(),
            Self::All => Direction::ALL.into(),
        })
    }
}

pub(super) fn given(text: &str) -> Option<String> {
    (!text.trim().is_empty()).then(|| text.to_owned())
}
