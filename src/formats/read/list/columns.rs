//! Which of a table's columns hold the words, the clues and the names of the lists.

use std::collections::HashSet;
use std::str::FromStr;

use super::header;
use super::table::Part;
use crate::formats::read::document::{Cells, Row};
use crate::formats::read::names::{self, WORD_NAMES, is_clue_name, is_word_kind, kind};
use crate::formats::read::text::marks::SAMPLE_LINES;
use crate::formats::read::{Fault, Notes, ReadOptions, evidence::Witness, prose, report::quoted};
use crate::words::text;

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

/// The column that the user means by `name`: the one so headed, or else the only one whose
/// heading has it.
pub fn find_named(header: &Row, name: &str) -> Option<usize> {
    let padded = |text: &str| format!(" {} ", prose::name(text));
    let (name, headings) = (padded(name), Vec::from_iter(header.cells.iter().map(|it| padded(it))));
    let mut having = headings.iter().enumerate().filter(|(_, heading)| heading.contains(&name));
    let only = having.next().filter(|_| having.next().is_none()).map(|(column, _)| column);
    headings.iter().position(|heading| *heading == name).or(only)
}

#[derive(Default)]
pub struct Columns {
    /// None if every cell is a word.
    pub strands: Vec<Strand>,
    /// The column that names the list of each row.
    pub theme: Option<usize>,
}

/// A column of words.
pub struct Strand {
    pub word: usize,
    pub clue: Option<usize>,
    /// The name of the list that the column is.
    heading: String,
}

impl Strand {
    pub fn name<'a>(&'a self, theme: &'a str) -> &'a str {
        if theme.is_empty() { &self.heading } else { theme }
    }
}

impl Columns {
    pub fn choose(
        part: &Part,
        options: &ReadOptions,
        witness: Option<Witness>,
        notes: &mut Notes,
    ) -> Result<Self, Fault> {
        let chosen = options.column.as_ref().map(|column| part.find(column)).transpose()?;
        let useful = Vec::from_iter((0..part.width()).filter(|&column| part.is_useful(column)));
        if let Some(header) =
            part.header.filter(|header| part.has_lists_side_by_side(header, &useful, options))
        {
            let list = |word| {
                let heading = Some(header.cell(word)).filter(|name| !names::is_placeholder(name));
                Strand { word, clue: None, heading: heading.unwrap_or_default().to_owned() }
            };
            let columns = chosen.map_or(useful, |chosen| vec![chosen]);
            return Ok(Self { strands: columns.into_iter().map(list).collect(), theme: None });
        }
        if chosen.is_none() && witness.is_none() && part.has_a_list_on_each_row(options) {
            let strand = |word| Strand { word, clue: None, heading: String::new() };
            return Ok(Self { strands: (1..part.width()).map(strand).collect(), theme: Some(0) });
        }
        let theme = part.theme(&useful).filter(|&theme| Some(theme) != chosen);
        let is_open = part.header.is_none()
            && chosen.is_none()
            && theme.is_none()
            && part.cells != Cells::Declared;
        if is_open && part.has_only_words(witness, notes) {
            return Ok(Self::default());
        }
        let others = || useful.iter().copied().filter(|&column| Some(column) != theme);
        let named = |is_it: &dyn Fn(&str) -> bool| {
            let header = part.header?;
            (0..header.cells.len())
                .find(|&column| Some(column) != theme && is_it(header.cell(column)))
        };
        let word = chosen
            .or_else(|| WORD_NAMES.iter().find_map(|known| named(&|it| names::stem(it) == *known)))
            .or_else(|| named(&is_word_kind))
            .or_else(|| others().find(|&column| named(&is_clue_name) != Some(column)))
            .unwrap_or(0);
        let next = others().find(|&column| column > word);
        let clue = (named(&is_clue_name).or_else(|| named(&|it| is_clue_name(&kind(it)))))
            .filter(|&column| column != word)
            .or(next.filter(|&column| chosen.is_none() || column == word + 1))
            .or_else(|| others().find(|&column| column != word));
        if is_open {
            part.note_pairs(notes);
        }
        // A long list may go on in more columns, under the same headings.
        let heading = |column| part.header.map_or("", |header| header.cell(column));
        let goes_on = |&column: &usize| {
            chosen.is_none()
                && !heading(word).is_empty()
                && names::stem(heading(column)) == names::stem(heading(word))
        };
        let strand = |column: usize| {
            let clue = clue.map(|clue| clue + column - word).filter(|clue| !goes_on(clue));
            Strand { word: column, clue, heading: String::new() }
        };
        let more = (word + 1..part.width()).filter(goes_on);
        Ok(Self { strands: [word].into_iter().chain(more).map(strand).collect(), theme })
    }
}

impl<'a> Part<'a> {
    fn width(&self) -> usize {
        self.header.iter().chain(&self.sample).map(|row| row.cells.len()).max().unwrap_or(1)
    }

    /// The cells of a column. A title above a table without a header says nothing about them.
    fn values(&self, column: usize) -> impl Iterator<Item = &'a str> + Clone {
        let first_full = self.sample.iter().position(|row| row.lone_cell().is_none());
        let body = &self.sample[first_full.filter(|_| self.header.is_none()).unwrap_or(0)..];
        body.iter().map(move |row| row.cell(column))
    }

    fn filled(&self, column: usize) -> impl Iterator<Item = &'a str> + Clone {
        self.values(column).filter(|value| !prose::is_blank(value))
    }

    /// Whether a column has something in it besides the numbers of the rows.
    fn is_useful(&self, column: usize) -> bool {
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

    fn find(&self, column: &Column) -> Result<usize, Fault> {
        match *column {
            Column::Number(number) if number <= self.width() => Ok(number - 1),
            Column::Number(number) => {
                let columns = text::counted(self.width(), "column");
                Err(Fault::new(format!("there is no column {number}; the list has {columns}")))
            }
            Column::Named(ref name) => {
                self.header.and_then(|it| find_named(it, name)).ok_or_else(|| {
                    let first = self.header.or(self.sample.first().copied());
                    let names = text::some_of(first.into_iter().flat_map(Row::filled).map(quoted));
                    let cause = format!(
                        "no column is headed {}; choose from {names}, or by number",
                        quoted(name)
                    );
                    Fault::at(first.map_or(1, |row| row.line), cause)
                })
            }
        }
    }

    /// Whether each column is a list of its own, and says nothing about its neighbour's words.
    fn has_lists_side_by_side(
        &self,
        header: &Row,
        useful: &[usize],
        options: &ReadOptions,
    ) -> bool {
        let says_what = |name: &str| {
            names::is_word_name(name)
                || is_clue_name(&kind(name))
                || names::is_theme_name(name)
                || header::is_language(name)
        };
        let headings = || useful.iter().map(|&column| header.cell(column));
        if useful.len() < 2
            || self.cells == Cells::Declared
            || headings().any(says_what) && !headings().all(names::is_numbered)
        {
            return false;
        }
        let cells = Vec::from_iter(useful.iter().flat_map(|&column| self.filled(column)));
        let first_ends_early = self.filled(useful[0]).count() < self.filled(useful[1]).count();
        let are_words =
            useful.iter().all(|&column| are_words(&Vec::from_iter(self.filled(column))));
        let are_phrases = 2 * cells.iter().filter(|cell| cell.contains(' ')).count() > cells.len();
        header::is_series(header) && !headings().all(names::is_placeholder)
            || options.lists.expects_lists() && self.theme(useful).is_none()
            || are_words
                && (useful.len() > 2
                    || first_ends_early
                    || headings().all(names::is_topic) && !are_phrases
                    || headings().all(is_word_kind))
    }

    /// Whether the rows are like `Ocean,whale,squid,crab`.
    fn has_a_list_on_each_row(&self, options: &ReadOptions) -> bool {
        let is_list = |row: &&Row| {
            let words = Vec::from_iter(row.filled().skip(1));
            row.cell(0).starts_with(char::is_uppercase) && words.len() > 2 && are_words(&words)
        };
        let topics = self.values(0).filter(|name| names::is_topic(name)).count();
        self.header.is_none()
            && self.sample.len() > 1
            && self.sample.iter().all(is_list)
            && (options.lists.expects_lists() || 2 * topics > self.sample.len())
            && self.values(1).any(|word| word.starts_with(char::is_lowercase))
    }

    /// A column that is headed as the theme, or else a first one whose values come in runs.
    fn theme(&self, useful: &[usize]) -> Option<usize> {
        let runs = |column| Vec::from_iter(self.filled(column)).chunk_by(|a, b| a == b).count();
        let kinds = |column| HashSet::<&str>::from_iter(self.filled(column)).len();
        let is_named =
            |&column: &usize| self.header.is_some_and(|it| names::is_theme_name(it.cell(column)));
        let has_words = self.header.is_some_and(|it| it.filled().any(names::is_word_name));
        let named = (0..self.width()).filter(is_named).find(|&column| {
            kinds(column) > 0
                && (has_words || kinds(column) < self.sample.len())
                && useful.iter().any(|&other| other != column)
        });
        named.or_else(|| {
            let &[first, second, ..] = useful else { return None };
            let is_grouped = runs(first) == kinds(first)
                && kinds(first) > 1
                && 2 * kinds(first) <= kinds(second);
            let repeats = self.filled(first).count() > kinds(first);
            let heads_words = self.header.is_some_and(|it| names::is_word_name(it.cell(first)));
            (is_grouped
                && repeats
                && !heads_words
                && are_words(&Vec::from_iter(self.filled(second))))
            .then_some(first)
        })
    }

    /// Whether every cell is a word to find, as against a word and then things about it.
    fn has_only_words(&self, witness: Option<Witness>, notes: &mut Notes) -> bool {
        let Self { sample, cells, .. } = self;
        let later: Vec<&str> =
            sample.iter().flat_map(|row| row.filled().skip(1)).take(SAMPLE_LINES).collect();
        let Some(first) = sample.first().filter(|_| !later.is_empty()) else { return false };
        let is_labelled = prose::without_words_label(first.cell(0)) != first.cell(0);
        let is_number = |cell: &str| cell.trim_end_matches(['.', ')']).parse::<u8>().is_ok();
        let numbered_words = later.iter().filter(|cell| prose::is_marked(cell)).count();
        let alternates = first.filled().count() > 3 && first.filled().step_by(2).all(is_number);
        if is_labelled
            || alternates
            || 2 * numbered_words > later.len()
            || witness.is_some_and(|it| it.holds_most(&later))
        {
            return true;
        }
        let widths: Vec<usize> = sample.iter().map(|row| row.filled().count()).collect();
        if widths.iter().all(|&width| width <= 2) {
            return sample.len() == 1 && *cells != Cells::Typed('\t') && !is_clue_like(later[0]);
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
            notes.remark(
                first.line,
                "every column is read as words; --column reads one, and --each-list takes the first row for their names",
            );
        }
        is_one_row || is_alike
    }

    /// Points out rows like `cat, dog`, which a person typed and may have meant as two words.
    fn note_pairs(&self, notes: &mut Notes) {
        let is_word = |cell: &str| {
            (cell.starts_with(' ') || self.cells == Cells::Real) && !cell.trim().contains(' ')
        };
        let is_pair = |row: &&Row| row.cells.iter().skip(1).all(|it| it.is_empty() || is_word(it));
        if let Some(first) = self.sample.first()
            && let [word, clue] = Vec::from_iter(first.filled().map(quoted)).as_slice()
            && self.sample.iter().all(is_pair)
            && first.filled().all(|cell| cell.contains(char::is_alphabetic))
        {
            let advice = "if both are words, list them one a line";
            notes
                .remark(first.line, format_args!("{clue} is read as the clue to {word}; {advice}"));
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
