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

/// A list of translations is often headed by its two languages.
#[rustfmt::skip]
const LANGUAGES: [&str; 22] = [
    "english", "spanish", "french", "german", "italian", "portuguese", "dutch", "danish",
    "swedish", "polish", "russian", "greek", "turkish", "latin", "japanese", "chinese", "español",
    "inglés", "français", "anglais", "deutsch", "englisch",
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

/// Whether a record names the columns. "back,Rücken" and "name,Name" are entries of a vocabulary,
/// so one known name is enough only if it can hardly be anything else.
pub fn is_header(record: &Record, chosen: Option<&Column>) -> bool {
    let names: Vec<String> = record.filled().map(prose::name).collect();
    let among = |known: &[&str]| names.iter().filter(|name| known.contains(&name.as_str())).count();
    let is_chosen =
        |name: &String| matches!(chosen, Some(Column::Named(it)) if prose::name(it) == *name);
    let is_short = names.iter().all(|name| name.split(' ').count() <= 3);
    let is_certain = among(&["word", "term", "expression", "vocabulary", "clue", "definition"]) > 0;
    let is_pair = among(&WORD_NAMES) > 0 && among(&CLUE_NAMES) > 0 || among(&LANGUAGES) > 1;
    names.iter().any(is_chosen) || is_pair || is_certain && is_short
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
            Some(Column::Named(name)) => named(&|field| prose::name(field) == prose::name(name))
                .ok_or_else(|| no_such_name(name, header.or(sample.first())))?,
            None => {
                let by_name = |known: &&str| named(&|field| prose::name(field) == *known);
                let is_clue = |&column: &usize| named(&is_clue_name) == Some(column);
                let unnamed = || useful.clone().find(|column| !is_clue(column));
                WORD_NAMES.iter().find_map(by_name).or_else(unnamed).unwrap_or(0)
            }
        };
        let next = useful.clone().find(|&column| column > word);
        let clue = (named(&is_clue_name).filter(|&column| column != word))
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
