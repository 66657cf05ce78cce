//! Which letters a language has, and how common each is.

use std::{cmp::Reverse, collections::BTreeMap};

use unicode_script::{Script, UnicodeScript};

use super::{Language, Letter};

const TABLES: &str = include_str!("../../assets/letters.txt");

/// How often a letter comes up. The values are in proportion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Frequency {
    Rare = 1,
    Common = 6,
    Frequent = 20,
}

/// The letters of one language.
#[derive(Clone, Copy, Debug)]
pub struct LetterTable {
    tag: &'static str,
    /// The frequent, the common and the rare letters, with a space after each kind.
    letters: &'static str,
}

impl LetterTable {
    /// The table for words with these letters. Of those in their main script, it is the stated
    /// language's, or else the one that has the most of the letters. Some scripts have none.
    pub fn for_words<'a>(
        letters: impl IntoIterator<Item = &'a Letter>,
        language: &Language,
    ) -> Option<Self> {
        let mut counts: BTreeMap<char, usize> = BTreeMap::new();
        for first in letters.into_iter().filter_map(|letter| letter.as_str().chars().next()) {
            *counts.entry(first).or_default() += 1;
        }
        let script = main_script(&counts)?;
        let shared = |table: &Self| -> usize {
            table.letters.chars().filter_map(|letter| counts.get(&letter)).sum()
        };
        Self::all()
            .filter(|table| table.script() == Some(script))
            .min_by_key(|table| Reverse((table.tag == language.tag(), shared(table))))
    }

    fn all() -> impl Iterator<Item = Self> {
        let lines = TABLES.lines().filter(|line| !line.starts_with('#'));
        lines.filter_map(|line| line.split_once(' ')).map(|(tag, letters)| Self { tag, letters })
    }

    fn script(self) -> Option<Script> {
        self.letters.chars().next().map(|letter| letter.script())
    }

    pub fn letters(self) -> impl Iterator<Item = (Letter, Frequency)> {
        let frequencies = [Frequency::Frequent, Frequency::Common, Frequency::Rare];
        self.letters.split(' ').zip(frequencies).flat_map(|(letters, frequency)| {
            letters.chars().filter_map(Letter::from_char).map(move |letter| (letter, frequency))
        })
    }
}

fn main_script(counts: &BTreeMap<char, usize>) -> Option<Script> {
    let mut totals: Vec<(Script, usize)> = Vec::new();
    for (letter, &count) in counts {
        let script = letter.script();
        match totals.iter_mut().find(|(known, _)| *known == script) {
            Some((_, total)) => *total += count,
            None => totals.push((script, count)),
        }
    }
    totals.into_iter().max_by_key(|&(_, total)| total).map(|(script, _)| script)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Spelling;

    #[test]
    fn the_table_follows_the_script_then_the_language_then_the_letters() {
        for (tag, words, expected) in [
            ("und", "cat dog H2O", Some("en")),
            ("it", "gatto cane", Some("it")),
            ("und", "año niño", Some("es")),
            ("und", "кошка", Some("ru")),
            ("und", "кіт їжак", Some("uk")),
            ("en", "γάτα", Some("el")),
            ("und", "1066 1492", Some("zxx")),
            ("und", "ᚠᚢᚦ", None),
        ] {
            let letters = Spelling::default().letters(words);
            let table = LetterTable::for_words(&letters, &tag.parse().unwrap());
            assert_eq!(table.map(|table| table.tag), expected, "{words}");
        }
    }
}
