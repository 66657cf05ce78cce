//! What the user has said about a file.

use std::str::FromStr;

use super::lookup::Lookup;
use crate::puzzle::Grid;
use crate::words::Spelling;

#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub spelling: Spelling,
    /// Where the words of a table are, if not where its header or its shape suggests.
    pub column: Option<Column>,
    pub lists: ListChoice,
}

/// What the readers of a list are given besides its file.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub spelling: &'a Spelling,
    pub column: Option<&'a Column>,
    pub lists: &'a ListChoice,
    /// With the puzzle's grid at hand, doubts are settled by what it holds.
    pub lookup: Option<Lookup<'a>>,
}

impl ReadOptions {
    pub(super) fn setup<'a>(&'a self, grid: Option<&'a Grid>) -> Setup<'a> {
        let Self { spelling, column, lists } = self;
        let lookup = grid.map(|grid| Lookup { grid, spelling });
        Setup { spelling, column: column.as_ref(), lists, lookup }
    }
}

/// A column of a table, as the user names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    /// Counted from 1.
    Number(usize),
    Named(String),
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

/// Which lists to use. The default is all of them, as one.
#[derive(Clone, Debug, Default)]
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
