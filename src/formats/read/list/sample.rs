//! What the first rows of a table show about its columns.

use std::collections::HashSet;

use super::header::{self, find_named};
use crate::formats::read::document::{CellSource, TableRow};
use crate::formats::read::names::{self, is_clue_name, is_word_kind, last_word};
use crate::formats::read::text::marks::SAMPLE_LINES;
use crate::formats::read::{Column, Fault, Notes, Setup, lookup::Lookup, prose, report::quoted};
use crate::notes::{Note, Remedy};
use crate::words::text;

/// Some rows under one header.
pub struct TablePart<'a> {
    pub cells: CellSource,
    pub header: Option<&'a TableRow>,
    /// The first few rows that list something.
    pub sample: Vec<&'a TableRow>,
    /// How many of those may be titles, and so say nothing about the columns.
    titles: usize,
}

impl<'a> TablePart<'a> {
    pub fn new(cells: CellSource, header: Option<&'a TableRow>, sample: Vec<&'a TableRow>) -> Self {
        let first_full = sample.iter().position(|row| row.lone_cell().is_none());
        let titles = if header.is_none() { first_full.unwrap_or(0) } else { 0 };
        Self { cells, header, sample, titles }
    }

    pub fn width(&self) -> usize {
        self.header.iter().chain(&self.sample).map(|row| row.cells.len()).max().unwrap_or(1)
    }

    fn values(&self, column: usize) -> impl Iterator<Item = &'a str> + Clone {
        self.sample[self.titles..].iter().map(move |row| row.cell(column))
    }

    fn filled(&self, column: usize) -> impl Iterator<Item = &'a str> + Clone {
        self.values(column).filter(|value| !prose::is_blank(value))
    }

    /// Whether a column has something in it besides the numbers of the rows.
    pub fn is_useful(&self, column: usize) -> bool {
        let numbers =
            self.filled(column).map(|value| value.trim_end_matches(['.', ')']).parse::<usize>());
        let is_first = |&first: &usize| {
            first <= 1 || first < 1000 && self.header.is_some() && self.width() > 1
        };
        let first = numbers.clone().next().and_then(Result::ok).filter(is_first);
        let counts =
            first.is_some_and(|first| (first..).zip(numbers).all(|(due, it)| it == Ok(due)));
        let is_number_sign = self
            .header
            .is_some_and(|header| matches!(header.cell(column), "#" | "No." | "Nr." | "id"));
        self.filled(column).next().is_some() && !counts && !is_number_sign
    }

    pub fn find(&self, column: &Column) -> Result<usize, Fault> {
        match *column {
            Column::Number(number) if number <= self.width() => Ok(number - 1),
            Column::Number(number) => {
                let columns = text::counted(self.width(), "column");
                Err(Fault::new(format!("there is no column {number}; the list has {columns}")))
            }
            Column::Named(ref name) => {
                self.header.and_then(|it| find_named(it, name)).ok_or_else(|| self.no_column(name))
            }
        }
    }

    fn no_column(&self, name: &str) -> Fault {
        let first = self.header.or(self.sample.first().copied());
        let names = text::some_of(first.into_iter().flat_map(TableRow::filled).map(quoted));
        let cause =
            format!("no column is headed {}; choose from {names}, or by number", quoted(name));
        Fault::at(first.map_or(1, |row| row.line), cause)
    }

    /// Whether each column is a list of its own, and says nothing about its neighbour's words.
    pub fn has_lists_side_by_side(
        &self,
        header: &TableRow,
        useful: &[usize],
        setup: Setup,
    ) -> bool {
        let says_what = |name: &str| {
            names::is_word_name(name)
                || is_clue_name(&last_word(name))
                || names::is_theme_name(name)
                || header::is_language(name)
        };
        let headings = || useful.iter().map(|&column| header.cell(column));
        if useful.len() < 2
            || self.cells == CellSource::Declared
            || headings().any(says_what) && !headings().all(names::is_numbered)
        {
            return false;
        }
        let cells: Vec<_> = useful.iter().flat_map(|&column| self.filled(column)).collect();
        let first_ends_early = self.filled(useful[0]).count() < self.filled(useful[1]).count();
        let are_words =
            useful.iter().all(|&column| are_words(&self.filled(column).collect::<Vec<_>>()));
        let are_phrases = 2 * cells.iter().filter(|cell| cell.contains(' ')).count() > cells.len();
        header::is_series(header) && !headings().all(names::is_placeholder)
            || setup.lists.expects_lists() && self.theme(useful).is_none()
            || are_words
                && (useful.len() > 2
                    || first_ends_early
                    || headings().all(names::is_topic) && !are_phrases
                    || headings().all(is_word_kind))
    }

    /// Whether the rows are like `Ocean,whale,squid,crab`.
    pub fn has_a_list_on_each_row(&self, setup: Setup) -> bool {
        let is_list = |row: &&TableRow| {
            let words: Vec<_> = row.filled().skip(1).collect();
            row.cell(0).starts_with(char::is_uppercase) && words.len() > 2 && are_words(&words)
        };
        let topics = self.values(0).filter(|name| names::is_topic(name)).count();
        self.header.is_none()
            && self.sample.len() > 1
            && self.sample.iter().all(is_list)
            && (setup.lists.expects_lists() || 2 * topics > self.sample.len())
            && self.values(1).any(|word| word.starts_with(char::is_lowercase))
    }

    /// A column that is headed as the theme, or else a first one whose values come in runs.
    pub fn theme(&self, useful: &[usize]) -> Option<usize> {
        let runs = |column| self.filled(column).collect::<Vec<_>>().chunk_by(|a, b| a == b).count();
        let kinds = |column| HashSet::<&str>::from_iter(self.filled(column)).len();
        let is_named =
            |&column: &usize| self.header.is_some_and(|it| names::is_theme_name(it.cell(column)));
        let has_words = self.header.is_some_and(|it| it.filled().any(names::is_word_name));
        let named = (0..self.width()).filter(is_named).find(|&column| {
            kinds(column) > 0
                && (has_words || kinds(column) < self.sample.len())
                && useful.iter().any(|&other| other != column)
        });
        let (None, &[first, second, ..]) = (named, useful) else { return named };
        let heads_words = self.header.is_some_and(|it| names::is_word_name(it.cell(first)));
        let is_theme = runs(first) == kinds(first)
            && kinds(first) > 1
            && 2 * kinds(first) <= kinds(second)
            && self.filled(first).count() > kinds(first)
            && !heads_words
            && are_words(&self.filled(second).collect::<Vec<_>>());
        is_theme.then_some(first)
    }

    /// Whether every cell is a word to find, as against a word and then things about it.
    pub fn has_only_words(&self, lookup: Option<Lookup>, notes: &mut Notes) -> bool {
        let Self { sample, cells, .. } = self;
        let later: Vec<&str> =
            sample.iter().flat_map(|row| row.filled().skip(1)).take(SAMPLE_LINES).collect();
        let ([first, ..], [second_cell, ..]) = (&sample[..], &later[..]) else { return false };
        let is_labelled = prose::without_words_label(first.cell(0)) != first.cell(0);
        let is_number = |cell: &str| cell.trim_end_matches(['.', ')']).parse::<u8>().is_ok();
        let numbered_words = later.iter().filter(|cell| prose::is_marked(cell)).count();
        let alternates = first.filled().count() > 3 && first.filled().step_by(2).all(is_number);
        if is_labelled
            || alternates
            || 2 * numbered_words > later.len()
            || lookup.is_some_and(|it| it.holds_most(&later))
        {
            return true;
        }
        let widths: Vec<usize> = sample.iter().map(|row| row.filled().count()).collect();
        if widths.iter().all(|&width| width <= 2) {
            return sample.len() == 1
                && *cells != CellSource::Typed('\t')
                && !is_clue_like(second_cell);
        }
        let is_one_row =
            widths.iter().filter(|&&width| width > 1).count() == 1 && sample.len() <= 2;
        let has_letters = |cell: &str| cell.contains(char::is_alphabetic);
        let is_like_first = |cell: &&&str| {
            first.filled().next().is_some_and(|it| has_letters(it) == has_letters(cell))
        };
        let is_numbers = !later.iter().any(|cell| has_letters(cell));
        let is_alike = 5 * later.iter().filter(is_like_first).count() > 4 * later.len()
            && (is_numbers || are_words(&later));
        // A table of three languages would look just the same.
        let could_be_table = sample.len() > 1
            && widths.windows(2).all(|pair| pair[0] == pair[1])
            && !first.cells.iter().any(|cell| cell.starts_with(' '));
        if (is_one_row || is_alike) && could_be_table {
            let note = Note::new("every column is read as words").with(Remedy::OneColumn);
            notes.suggest(Some(first.line), note);
        }
        is_one_row || is_alike
    }

    /// Points out rows like `cat, dog`, which may be meant as two words, unless a program wrote them.
    pub fn note_pairs(&self, notes: &mut Notes) {
        let is_laid_out = matches!(self.cells, CellSource::Real | CellSource::Typed('\t'));
        let is_word =
            |cell: &str| (is_laid_out || cell.starts_with(' ')) && !cell.trim().contains(' ');
        let is_pair =
            |row: &&TableRow| row.cells.iter().skip(1).all(|it| it.is_empty() || is_word(it));
        if let Some(first) = self.sample.first()
            && let [word, clue] = first.filled().collect::<Vec<_>>()[..]
            && self.sample.iter().all(is_pair)
            && first.filled().all(|cell| cell.contains(char::is_alphabetic))
        {
            notes.possible_words(first.line, word, clue, "if both are words, list them one a line");
        }
    }
}

/// Whether cells are words. Facts about words repeat, or are numbers or sentences.
fn are_words(cells: &[&str]) -> bool {
    let is_unlike = |cell: &&&str| !cell.contains(char::is_alphabetic) || is_clue_like(cell);
    let repeated = cells.len() - HashSet::<&&str>::from_iter(cells).len();
    5 * (cells.iter().filter(is_unlike).count() + repeated) < cells.len()
}

fn is_clue_like(cell: &str) -> bool {
    prose::without_marker(cell).split_whitespace().count() > 2
}
