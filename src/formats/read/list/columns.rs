//! Which of a table's columns hold the words and the clues.

use std::str::FromStr;

use super::records::Record;
use crate::formats::read::{Fault, prose, report::quoted};
use crate::words::text;

#[rustfmt::skip]
const WORD_NAMES: [&str; 21] = [
    "word", "words", "term", "terms", "expression", "phrase", "vocabulary", "vocab", "entry",
    "text", "front", "answer", "name", "palabra", "mot", "wort", "begriff", "vokabel", "слово",
    "λέξη", "単語",
];

#[rustfmt::skip]
const CLUE_NAMES: [&str; 21] = [
    "clue", "clues", "hint", "hints", "definition", "definitions", "meaning", "translation",
    "description", "back", "question", "pista", "definición", "indice", "définition", "hinweis",
    "bedeutung", "übersetzung", "подсказка", "перевод", "意味",
];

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

pub fn is_word_name(text: &str) -> bool {
    WORD_NAMES.contains(&prose::name(text).as_str())
}

pub fn is_clue_name(text: &str) -> bool {
    CLUE_NAMES.contains(&prose::name(text).as_str())
}

/// The last word of a heading, which says what it is: "Spelling word" is a kind of word.
pub fn kind(heading: &str) -> String {
    prose::name(heading).rsplit(' ').next().unwrap_or_default().to_owned()
}

pub fn is_word_kind(heading: &str) -> bool {
    matches!(kind(heading).as_str(), "word" | "words" | "term" | "terms" | "vocabulary")
}

/// The column that the user means by `name`: the one so headed, or else the only one whose
/// heading has it.
pub fn find_named(header: &Record, name: &str) -> Option<usize> {
    let padded = |text| format!(" {} ", prose::name(text));
    let (name, headings) = (padded(name), header.fields.iter().map(padded).collect::<Vec<_>>());
    let mut having = headings.iter().enumerate().filter(|(_, heading)| heading.contains(&name));
    let only = having.next().filter(|_| having.next().is_none()).map(|(column, _)| column);
    headings.iter().position(|heading| *heading == name).or(only)
}

/// Indices into a record.
#[derive(Clone, Copy)]
pub struct Columns {
    pub word: usize,
    pub clue: Option<usize>,
}

impl Columns {
    /// `reserved` are the columns that a flash-card program keeps for itself.
    pub fn choose(
        header: Option<&Record>,
        sample: &[Record],
        reserved: &[usize],
        chosen: Option<&Column>,
    ) -> Result<Self, Fault> {
        let width = header.into_iter().chain(sample).map(|record| record.fields.len()).max();
        let width = width.unwrap_or(1);
        let named = |is_it: &dyn Fn(&str) -> bool| header?.fields.iter().position(is_it);
        let values = |column| sample.iter().map(move |record| record.field(column));
        let is_useful = |column: &usize| {
            !reserved.contains(column) && values(*column).any(|value| !value.is_empty())
        };
        let numbers_rows = |column| {
            let numbers = values(column).map(|value| value.trim_end_matches('.').parse::<usize>());
            let first = numbers.clone().next().and_then(Result::ok).filter(|&first| first <= 1);
            first.is_some_and(|first| (first..).zip(numbers).all(|(due, number)| number == Ok(due)))
        };
        let mut useful = (0..width).filter(is_useful).filter(|&column| !numbers_rows(column));
        let word = match chosen {
            Some(&Column::Number(number)) if (1..=width).contains(&number) => number - 1,
            Some(Column::Number(number)) => {
                let columns = text::counted(width, "column");
                return Err(Fault::new(format!(
                    "there is no column {number}; the list has {columns}"
                )));
            }
            Some(Column::Named(name)) => header
                .and_then(|header| find_named(header, name))
                .ok_or_else(|| no_such_name(name, header.or(sample.first())))?,
            None => {
                let by_name = |known: &&str| named(&|field| prose::name(field) == *known);
                let is_clue = |&column: &usize| named(&is_clue_name) == Some(column);
                let unnamed = || useful.clone().find(|column| !is_clue(column));
                WORD_NAMES
                    .iter()
                    .find_map(by_name)
                    .or_else(|| named(&is_word_kind))
                    .or_else(unnamed)
                    .unwrap_or(0)
            }
        };
        let next = useful.clone().find(|&column| column > word);
        let clue_kind = || named(&|field| is_clue_name(&kind(field)));
        let clue = (named(&is_clue_name).or_else(clue_kind).filter(|&column| column != word))
            .or(next.filter(|&column| chosen.is_none() || column == word + 1))
            .or_else(|| useful.find(|&column| column != word));
        Ok(Self { word, clue })
    }
}

fn no_such_name(name: &str, first: Option<&Record>) -> Fault {
    let names = text::some_of(first.into_iter().flat_map(Record::filled).map(quoted));
    let cause = format!("no column is headed {}; choose from {names}, or by number", quoted(name));
    Fault::at(first.map_or(1, |record| record.line), cause)
}
