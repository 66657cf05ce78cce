//! A table as it was read, for the user to see and to change.

use super::columns::{Columns, Lists};
use super::table::Table;
use crate::formats::read::report::quoted;
use crate::words::text;

/// More of a table than this fits no screen.
const SHOWN: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub has_header: bool,
    /// Those that have something in them.
    pub columns: Vec<ReadColumn>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadColumn {
    /// Counted from 1.
    pub number: usize,
    pub heading: String,
    /// The first few.
    pub cells: Vec<String>,
    pub purpose: ColumnUse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnUse {
    Words,
    Clues,
    /// It names the list of each row.
    Lists,
    /// It says something of each list.
    Introductions,
    Nothing,
}

impl ColumnUse {
    /// What a form writes above the column.
    pub fn name(self) -> &'static str {
        match self {
            Self::Words => "words",
            Self::Clues => "clues",
            Self::Lists => "lists",
            Self::Introductions => "facts",
            Self::Nothing => "not used",
        }
    }
}

impl Reading {
    pub(super) fn of(table: &Table, columns: &Columns) -> Self {
        let shown = |cell: &str| text::clean(&cell[..cell.floor_char_boundary(4 * SHOWN)]);
        let column = |index: usize| ReadColumn {
            number: index + 1,
            heading: shown(table.heading(index)),
            cells: table.sample.iter().take(SHOWN).map(|row| shown(row.cell(index))).collect(),
            purpose: match index {
                0 if columns.lists == Lists::AfterLabels => ColumnUse::Lists,
                1 if columns.lists == Lists::AfterLabels => ColumnUse::Words,
                _ if columns.words.iter().any(|it| it.0 == index) => ColumnUse::Words,
                _ if columns.words.iter().any(|it| it.1 == Some(index)) => ColumnUse::Clues,
                _ if columns.theme == Some(index) => ColumnUse::Lists,
                _ if columns.introduction == Some(index) => ColumnUse::Introductions,
                _ => ColumnUse::Nothing,
            },
        };
        let columns = table.used.iter().copied().take(SHOWN).map(column).collect();
        Self { has_header: table.header.is_some(), columns }
    }

    pub fn used_for(&self, purpose: ColumnUse) -> impl Iterator<Item = &ReadColumn> + Clone {
        self.columns.iter().filter(move |column| column.purpose == purpose)
    }

    /// `"Spanish"` or `column 2` for each column with this purpose, unless there is none.
    pub(super) fn names(&self, purpose: ColumnUse) -> Option<String> {
        let name = |column: &ReadColumn| match column.heading.as_str() {
            "" => format!("column {}", column.number),
            heading => quoted(heading),
        };
        let mut names: Vec<_> = self.used_for(purpose).map(name).collect();
        names.dedup();
        (!names.is_empty()).then(|| text::some_of(names))
    }
}
