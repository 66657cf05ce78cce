//! The categories that are compiled in, as a table that needs no parsing.

use std::sync::OnceLock;

use super::{Category, Grades, Words};

#[derive(Debug)]
pub struct Row {
    id: &'static str,
    name: &'static str,
    group: &'static str,
    language: &'static str,
    grades: Grades,
    pub words: &'static [&'static str],
    /// One for each word, or none at all.
    pub clues: &'static [&'static str],
}

static TABLE: &[Row] = &include!(concat!(env!("OUT_DIR"), "/categories.rs"));

#[expect(clippy::expect_used, reason = "the build has read each tag")]
pub fn categories() -> Vec<Category> {
    let category = |row: &'static Row| Category {
        id: row.id.to_owned(),
        name: row.name.to_owned(),
        group: row.group.to_owned(),
        language: row.language.parse().expect("a language tag"),
        words: Words::BuiltIn(row),
        grades: row.grades,
        places: OnceLock::new(),
    };
    TABLE.iter().map(category).collect()
}
