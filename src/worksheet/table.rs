//! The other ways in which a table that has been read could be read.

use serde::Serialize;

use super::Offer;
use crate::formats::{Column, ColumnUse, ReadColumn, Reading, SEPARATORS, TableChoice};

/// One question about a table. Each answer is all that it takes to read the table again.
#[derive(Serialize)]
pub struct TableField {
    pub label: &'static str,
    pub offers: Vec<Offer<TableChoice>>,
    /// Which of them holds now.
    pub chosen: usize,
}

/// A table, and what was said before it was read.
#[derive(Clone, Copy)]
pub struct ReadTable<'a> {
    pub choice: &'a TableChoice,
    pub reading: &'a Reading,
}

impl ReadTable<'_> {
    pub fn fields(self) -> [TableField; 5] {
        let (said, words) = (self.choice, self.words());
        let with_words = |words: &Column| TableChoice {
            words: Some(words.clone()),
            clues: said.clues.clone().filter(|clues| clues != words),
            ..said.clone()
        };
        let with_clues =
            |clues: &Column| TableChoice { clues: Some(clues.clone()), ..said.clone() };
        let mut for_clues = self.columns(Column::NONE);
        for_clues.retain(|(column, _)| *column != words);

        // After any other change the columns may be others, or have other names.
        let afresh = TableChoice { words: None, clues: None, ..said.clone() };
        let with_header = |&is: &bool| TableChoice { has_header: Some(is), ..afresh.clone() };
        let with_title = |&has_title: &_| TableChoice { has_title, ..afresh.clone() };
        let with_separator = |name: &Option<&str>| TableChoice {
            separator: name.map(String::from),
            ..afresh.clone()
        };
        let has_header = said.has_header.unwrap_or(self.reading.has_header);
        let titles = [(None, "to suit"), (Some(true), "yes"), (Some(false), "no")];
        let separators = SEPARATORS.map(|(name, _)| (Some(name), name));
        let separators = [(None, "to suit")].into_iter().chain(separators);
        [
            field("Words", self.columns(Column::ALL), words, with_words),
            field("Clues", for_clues, self.clues(), with_clues),
            field("Header", [(true, "yes"), (false, "no")], has_header, with_header),
            field("Title line", titles, said.has_title, with_title),
            field("Split at", separators, said.separator.as_deref(), with_separator),
        ]
    }

    /// With the words and their clues changed round, if there are two such columns.
    pub fn swapped(self) -> Option<TableChoice> {
        let first = |purpose| self.reading.used_for(purpose).next();
        let words = first(ColumnUse::Words)?;
        let other = || self.reading.columns.iter().find(|it| it.number > words.number);
        let clues = first(ColumnUse::Clues).or_else(other)?;
        // Another sheet may have another language in the same place, so places are swapped.
        let goes_on = self.reading.used_for(ColumnUse::Words).count() > 1;
        let place =
            |it: &ReadColumn| Some(if goes_on { name(it) } else { Column::Number(it.number) });
        // The last swap may not have been read yet.
        let read = (place(words), place(clues));
        let said = (self.choice.words.clone(), self.choice.clues.clone());
        let is_swapped = (&said.1, &said.0) == (&read.0, &read.1);
        let (clues, words) = if is_swapped { said } else { read };
        Some(TableChoice { words, clues, ..self.choice.clone() })
    }

    fn words(self) -> Column {
        let mut used = self.reading.used_for(ColumnUse::Words).map(name);
        let only = used.next().filter(|first| used.all(|other| other == *first));
        self.offered(&self.choice.words).or(only).unwrap_or(Column::Named(Column::ALL.into()))
    }

    fn clues(self) -> Column {
        let read = self.reading.used_for(ColumnUse::Clues).next().map(name);
        self.offered(&self.choice.clues).or(read).unwrap_or(Column::Named(Column::NONE.into()))
    }

    /// A column that was chosen by its number is offered by its heading.
    fn offered(self, said: &Option<Column>) -> Option<Column> {
        let is_said = |it: &&ReadColumn| *said == Some(Column::Number(it.number));
        self.reading.columns.iter().find(is_said).map(name).or_else(|| said.clone())
    }

    /// Each column once, and then the choice that is no column.
    fn columns(self, last: &str) -> Vec<(Column, String)> {
        let mut columns: Vec<(Column, String)> = Vec::new();
        for column in self.reading.columns.iter().map(name).chain([Column::Named(last.into())]) {
            if columns.iter().all(|(other, _)| *other != column) {
                let name = match &column {
                    Column::Number(number) => format!("column {number}"),
                    Column::Named(name) => name.clone(),
                };
                columns.push((column, name));
            }
        }
        columns
    }
}

/// A column by its heading if that will do, since the words may go on under the same one.
fn name(column: &ReadColumn) -> Column {
    let heading = column.heading.parse().ok();
    heading.filter(|it| matches!(it, Column::Named(_))).unwrap_or(Column::Number(column.number))
}

fn field<T: PartialEq>(
    label: &'static str,
    named: impl IntoIterator<Item = (T, impl Into<String>)>,
    now: T,
    choose: impl Fn(&T) -> TableChoice,
) -> TableField {
    let mut field = TableField { label, offers: Vec::new(), chosen: 0 };
    for (value, name) in named {
        if value == now {
            field.chosen = field.offers.len();
        }
        field.offers.push(Offer { value: choose(&value), name: name.into() });
    }
    field
}
