//! The shape of `assets/vocabulary.toml`, which says what each list is for.

use std::collections::BTreeMap;
use std::sync::LazyLock;

pub static KNOWN: LazyLock<Vocabulary> =
    LazyLock::new(|| crate::asset::parse(include_str!("../../../assets/vocabulary.toml")));

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vocabulary {
    pub words: Names,
    pub clues: Names,
    pub themes: Names,
    pub introductions: Names,
    pub details: Names,
    pub bookkeeping: Names,
    pub sorts: Names,
    pub certain: Names,
    pub placeholders: Names,
    pub list_headings: Names,
    pub lists: Names,
    pub periods: Names,
    pub counters: Names,
    pub appendices: Names,
    pub blanks: Names,
    pub labels: Names,
    pub puzzle_terms: Names,
    pub advice_verbs: Names,
    pub advice_objects: Names,
    pub small_words: Names,
    pub grammar: Names,
    pub objects: Names,
    pub languages: BTreeMap<String, Names>,
}

#[derive(serde::Deserialize)]
pub struct Names(Vec<String>);

impl Names {
    /// Where a text is among the names, whatever its case and punctuation.
    pub fn position(&self, text: &str) -> Option<usize> {
        if text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return self.0.iter().position(|known| known.eq_ignore_ascii_case(text));
        }
        let name = name(text);
        self.0.iter().position(|known| *known == name)
    }

    pub fn has(&self, text: &str) -> bool {
        self.position(text).is_some()
    }
}

pub fn terms(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_alphanumeric()).filter(|term| !term.is_empty())
}

/// The words of a text in lower case, to compare with known names. A long text has none.
pub fn name(text: &str) -> String {
    terms(if text.len() <= 200 { text } else { "" }).collect::<Vec<_>>().join(" ").to_lowercase()
}
