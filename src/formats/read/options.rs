//! What the user has said about a file.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::lookup::Lookup;
use crate::puzzle::Grid;
use crate::words::Spelling;

/// What lines may be split at, by the names that Anki's files and the user give.
#[rustfmt::skip]
pub const SEPARATORS: [(&str, &str); 8] = [
    ("comma", ","), ("semicolon", ";"), ("tab", "\t"), ("space", " "), ("colon", ":"), ("dash", " - "),
    ("pipe", "|"), ("none", ""),
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub spelling: Spelling,
    pub table: TableChoice,
    pub lists: ListChoice,
}

/// How a list is laid out. The reader works out whatever is not said.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TableChoice {
    pub words: Option<Column>,
    pub clues: Option<Column>,
    pub has_header: Option<bool>,
    /// Whether the first line is a title.
    pub has_title: Option<bool>,
    /// What lines are split at: one of [`SEPARATORS`] by its name, or any text.
    pub separator: Option<String>,
}

impl TableChoice {
    pub(in crate::formats) fn separator(&self) -> Option<&str> {
        let said = self.separator.as_deref()?;
        Some(SEPARATORS.iter().find(|(name, _)| *name == said).map_or(said, |(_, sign)| sign))
    }
}

/// What the readers of a list are given besides its file.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub spelling: &'a Spelling,
    pub table: &'a TableChoice,
    pub lists: &'a ListChoice,
    /// With the puzzle's grid at hand, doubts are settled by what it holds.
    pub lookup: Option<Lookup<'a>>,
}

impl ReadOptions {
    pub(super) fn setup<'a>(&'a self, grid: Option<&'a Grid>) -> Setup<'a> {
        let Self { spelling, table, lists } = self;
        Setup { spelling, table, lists, lookup: grid.map(|grid| Lookup { grid, spelling }) }
    }
}

/// Some of a table's columns, as the user names them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Column {
    /// Counted from 1.
    Number(usize),
    /// By its heading. Unless a column is so headed, `all` is all of them, and `none` is none.
    Named(String),
}

impl Column {
    pub const ALL: &str = "all";
    pub const NONE: &str = "none";
}

impl FromStr for Column {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match (text.trim(), text.trim().parse()) {
            ("", _) | (_, Ok(0)) => Err("a column is a number from 1, or its header".to_owned()),
            (_, Ok(number)) => Ok(Self::Number(number)),
            (name, Err(_)) => Ok(Self::Named(name.to_owned())),
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Named(name) => name.fmt(f),
        }
    }
}

/// Which lists to use. The default is all of them, as one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListChoice {
    /// Only the lists with these names, or under these headings.
    pub names: Vec<String>,
    /// Whether each list makes a puzzle of its own.
    pub is_each: bool,
}

impl ListChoice {
    /// Whether the user expects several lists, which settles a table that could be read either way.
    pub fn expects_lists(&self) -> bool {
        self.is_each || !self.names.is_empty()
    }
}
