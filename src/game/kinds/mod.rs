//! The kinds of game: the ways in which one grid can be played. Each is one file that gives one
//! [`Kind`], and is in [`KINDS`].

mod cascade;
mod classic;
mod hunt;
mod trails;

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

pub use self::{cascade::CASCADE, classic::CLASSIC, hunt::HUNT, trails::TRAILS};
use super::board::{Board, WordIndex};
use super::countdown::TimeLimit;
use super::rules::Rules;
use crate::generator::{Difficulty, Options};
use crate::puzzle::{Layout, Position};

/// In the order of the menu.
pub static KINDS: [&Kind; 4] = [&HUNT, &CLASSIC, &TRAILS, &CASCADE];

pub(crate) struct Kind {
    /// As it is shown, typed and stored.
    pub name: &'static str,
    /// The puzzles that it is played on.
    pub layout: Layout,
    /// Whether the menu's size, shape, message and secret word apply to it.
    pub can_be_shaped: bool,
    /// Its clock for so many words, if it has one when none was asked for.
    pub clock: Option<fn(Difficulty, usize) -> Duration>,
    pub rules: fn(Difficulty, TimeLimit) -> Rules,
    /// Whether a word that has come along some cells may go on to another.
    pub may_follow: fn(&[Position], Position) -> bool,
    /// Whether a word is selected bend by bend, and not by its two ends.
    pub bends: bool,
    /// What becomes of the board when a word is found on some cells.
    pub on_find: fn(&mut Board, WordIndex, &[Position]),
    pub texts: Texts,
}

#[derive(Clone, Copy)]
pub struct Texts {
    /// For `--help`.
    pub help: &'static str,
    /// For the help page, if it has rules of its own.
    pub rules: Option<(&'static str, &'static str)>,
    /// The same in a line, to follow its name.
    pub gist: &'static str,
    /// For the title screen, where `{n}` is the number of words. The clock may be added to it.
    pub summary: &'static str,
    /// What a newcomer is told while the clock waits.
    pub introduction: [&'static str; 3],
    /// What is said as a game begins, in place of the directions.
    pub opening: Option<&'static str>,
    /// What the empty box says.
    pub prompt: &'static str,
    /// What a hint says that a word does, as in "runs down".
    pub runs: &'static str,
    /// The title screen's picture, if straight words would give the wrong idea.
    pub sample: Option<Sample>,
}

/// Rows of letters, and the row and column of each letter of some words in them.
#[derive(Clone, Copy)]
pub struct Sample {
    pub rows: &'static [&'static str],
    pub words: &'static [&'static [(usize, usize)]],
}

impl Kind {
    pub fn named(name: &str) -> Option<&'static Self> {
        KINDS.into_iter().find(|kind| kind.name == name)
    }

    /// This kind if it is played on such puzzles, and otherwise the first that is.
    pub fn or_one_for(&'static self, layout: Layout) -> &'static Self {
        [self].into_iter().chain(KINDS).find(|kind| kind.layout == layout).unwrap_or(self)
    }

    /// What the generator is asked for, when nothing but the level has been chosen.
    pub fn options(&self, level: Difficulty) -> Options {
        Options { layout: self.layout, ..Options::default().difficulty(level) }
    }

    /// How many words a level has.
    pub fn words(&self, level: Difficulty) -> usize {
        self.options(level).usual_count()
    }

    /// The clock for so many words, when none was asked for.
    pub fn usual_limit(&self, level: Difficulty, words: usize) -> TimeLimit {
        self.clock.map_or(TimeLimit::Off, |clock| clock(level, words).into())
    }

    /// Whether its letters fall, so that some of its words are buried.
    pub fn falls(&self) -> bool {
        self.layout == Layout::Cascade
    }

    /// Letters cannot fall on paper.
    pub fn can_be_printed(&self) -> bool {
        !self.falls()
    }

    /// Its name and its rule in a line, if it has rules of its own.
    pub fn explanation(&self) -> Option<String> {
        self.texts.rules.map(|(name, _)| format!("{name}: {}", self.texts.gist))
    }

    pub fn place_in_menu(&self) -> Option<usize> {
        KINDS.into_iter().position(|kind| kind == self)
    }
}

impl Default for &'static Kind {
    fn default() -> Self {
        &HUNT
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Kind {}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

impl<'de> Deserialize<'de> for &'static Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Kind::named(&name).ok_or_else(|| D::Error::unknown_variant(&name, &[]))
    }
}
