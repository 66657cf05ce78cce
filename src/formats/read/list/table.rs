//! What the first rows of a table show about its columns.

use std::collections::{BTreeSet, HashSet};

use super::role::header;
use crate::formats::read::document::{Row, RowKind};
use crate::formats::read::names::{self, Holds};
use crate::formats::read::report::{Fault, quoted};
use crate::formats::read::text::marks;
use crate::formats::read::vocabulary::KNOWN;
use crate::formats::read::{Column, SAMPLE_LINES, Setup, forms, prose};
use crate::words::text;

/// Some rows under one header.
pub struct Table<'a> {
    pub header: Option<&'a Row>,
    /// The first few that list something.
    pub sample: Vec<&'a Row>,
    pub width: usize,
    /// The columns that have anything in them.
    pub used: BTreeSet<usize>,
    /// Whether all its cells are words of one list, unless it has a header.
    pub is_one_list: bool,
}

impl<'a> Table<'a> {
    pub fn new(header: Option<&'a Row>, rows: impl Iterator<Item = &'a Row> + Clone) -> Self {
        let cells = rows.clone().flat_map(|row| row.cells.iter().enumerate());
        let mut used = BTreeSet::new();
        used.extend(cells.filter(|(_, cell)| !cell.trim().is_empty()).map(|(column, _)| column));
        let width = rows.clone().chain(header).map(|row| row.cells.len()).max().unwrap_or(1);
        Self { header, sample: rows.take(SAMPLE_LINES).collect(), width, used, is_one_list: false }
    }

    pub fn heading(&self, column: usize) -> &'a str {
        self.header.map_or("", |header| header.cell(column))
    }

    pub fn holds(&self, column: usize) -> Option<Holds> {
        Holds::of(self.header?.cell(column))
    }

    pub fn filled(&self, column: usize) -> impl Iterator<Item = &'a str> + Clone {
        self.sample.iter().map(move |row| row.cell(column)).filter(|cell| !prose::is_blank(cell))
    }

    pub fn most(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        2 * self.filled(column).filter(|cell| test(cell)).count() > self.filled(column).count()
    }

    fn kinds(&self, column: usize) -> usize {
        self.filled(column).collect::<HashSet<_>>().len()
    }

    /// The columns that have something in them besides the numbers of the rows and the like.
    pub fn useful(&self) -> Vec<usize> {
        let number =
            |cell: &str| cell.trim_end_matches(['.', ')']).parse::<u16>().ok().map(u32::from);
        let counts = |column| {
            let first = self.filled(column).next().and_then(number).filter(|&first| first < 1000);
            first.is_some_and(|it| {
                (it..).zip(self.filled(column)).all(|it| number(it.1) == Some(it.0))
            })
        };
        let is_ruled = |it| self.sample.len() < SAMPLE_LINES && self.filled(it).next().is_none();
        let is_useful = |&column: &usize| match self.holds(column) {
            Some(Holds::Words(_) | Holds::Clues) => true,
            Some(Holds::Bookkeeping) => false,
            _ => !counts(column) && !is_ruled(column),
        };
        let useful: Vec<_> = self.used.iter().copied().filter(is_useful).collect();
        if useful.is_empty() { self.used.iter().copied().collect() } else { useful }
    }

    /// Whether the user has said `all` or `none`, and no column is so headed.
    pub fn is_keyword(&self, column: Option<&Column>, keyword: &str) -> bool {
        matches!(column, Some(Column::Named(name)) if name == keyword)
            && !(0..self.width).any(|column| self.heading(column).eq_ignore_ascii_case(keyword))
    }

    pub fn find(&self, column: &Column) -> Result<usize, Fault> {
        match column {
            Column::Number(number) if (1..=self.width).contains(number) => Ok(number - 1),
            Column::Number(number) => {
                let columns = text::counted(self.width, "column");
                Err(Fault::new(format!("there is no column {number}; the list has {columns}")))
            }
            Column::Named(name) => {
                self.header.and_then(|it| header::find(it, name)).ok_or_else(|| {
                    let first = self.header.or(self.sample.first().copied());
                    let names = text::some_of(first.into_iter().flat_map(Row::filled).map(quoted));
                    let cause =
                        format!("no column is headed {}; choose from {names}", quoted(name));
                    Fault::at(first.map_or(1, |row| row.line), cause + ", or by number")
                })
            }
        }
    }

    /// The lowest is the column of words: by its heading, by the user's language, or by its place.
    pub fn rank_as_words(&self, column: usize, setup: Setup) -> (u8, usize) {
        let is_word = |cell: &str| {
            cell.split(['/', ',', ';']).next().is_some_and(prose::is_short)
                && (self.header.is_none() || cell.contains(char::is_alphabetic))
        };
        match self.holds(column) {
            Some(Holds::Words(rank)) => (0, rank),
            Some(Holds::Language(tag)) if tag == setup.spelling.language.tag() => (1, 0),
            Some(Holds::Clues | Holds::Details) => (4, 0),
            _ => (if self.most(column, is_word) { 2 } else { 3 }, 0),
        }
    }

    /// Likewise. A part of speech, or anything else that repeats, makes a poor clue.
    pub fn rank_as_clues(&self, column: usize) -> Option<u8> {
        let repeats = 3 * self.kinds(column) < 2 * self.filled(column).count();
        match self.holds(column) {
            Some(Holds::Clues) => Some(0),
            Some(Holds::Language(_)) => Some(1),
            Some(Holds::Themes) => None,
            Some(Holds::Details) => Some(4),
            _ => Some(if repeats || self.is_grammar(column) { 3 } else { 2 }),
        }
    }

    fn is_grammar(&self, column: usize) -> bool {
        self.most(column, |cell| KNOWN.grammar.has(cell))
    }

    /// A column that is headed as the theme, or else a first one whose values come in runs, or
    /// stand beside only the first word of each.
    pub fn theme(&self, useful: &[usize]) -> Option<usize> {
        let has_words = useful.iter().any(|&it| matches!(self.holds(it), Some(Holds::Words(_))));
        let mut headed = self.used.iter().copied().filter(|&column| {
            self.holds(column) == Some(Holds::Themes)
                && !names::is_numbered(self.heading(column))
                && (has_words || self.kinds(column) < self.sample.len())
                && useful.iter().any(|&other| other != column)
        });
        // A name is better than a number, if it tells as many lists apart.
        let is_number = |column| self.most(column, |it| it.ends_with(|c: char| c.is_ascii_digit()));
        let named = headed.next().map(|first| {
            let is_better = |&it: &usize| !is_number(it) && self.kinds(it) >= self.kinds(first);
            headed.find(is_better).filter(|_| is_number(first)).unwrap_or(first)
        });
        let (None, &[first, second, ..]) = (named, useful) else { return named };
        let runs = self.filled(first).collect::<Vec<_>>().chunk_by(|a, b| a == b).count();
        let is_sparse = self.heading(first).is_empty() && self.filled(first).count() == runs;
        let is_theme = runs == self.kinds(first)
            && (is_sparse || runs > 1 && self.filled(first).count() > runs)
            && 2 * runs <= self.kinds(second)
            && self.holds(first).is_none()
            && self.are_words(&[second], 5);
        is_theme.then_some(first)
    }

    /// A column that says something of each list, and not of each word. It is so headed, or has
    /// sentences.
    pub fn introduction(&self, useful: &[usize], theme: Option<usize>) -> Option<usize> {
        let others = || useful.iter().copied().filter(|&it| Some(it) != theme);
        let is_words = |it: &usize| matches!(self.holds(*it), Some(Holds::Words(_)));
        let has_a_row_for_each = theme.is_some_and(|it| self.kinds(it) == self.sample.len())
            && (others().filter(is_words).count() > 2
                || others().any(|it| self.most(it, |cell| forms::series_length(cell) > 2)));
        others().nth(1)?;
        others().find(|&column| {
            let is_headed = KNOWN.introductions.has(self.heading(column));
            let has_sentences =
                matches!(self.holds(column), None | Some(Holds::Words(Holds::QUALIFIED..)))
                    && self.header.is_some()
                    && self.most(column, prose::is_sentence);
            match (theme, self.kinds(column)) {
                (None, kinds) => is_headed && kinds == 1 && self.sample.len() > 2,
                (Some(theme), kinds) => {
                    let is_rare = 3 * kinds <= self.sample.len() && kinds <= 2 * self.kinds(theme);
                    (is_headed || has_sentences) && (is_rare || has_a_row_for_each)
                }
            }
        })
    }

    /// Whether cells are words, but for less than one in every so many. Facts about words repeat,
    /// or are numbers or sentences.
    fn are_words(&self, columns: &[usize], in_every: usize) -> bool {
        let cells = || columns.iter().flat_map(|&it| self.filled(it)).take(SAMPLE_LINES);
        let is_word = |it: &&str| it.contains(char::is_alphabetic) && it.split(' ').count() <= 2;
        let others = cells().count() - cells().filter(is_word).collect::<HashSet<_>>().len();
        in_every * others < cells().count() && !columns.iter().any(|&it| self.is_grammar(it))
    }

    /// Whether each column is a list of its own, and says nothing about its neighbour's words.
    pub fn has_lists_side_by_side(&self, useful: &[usize], has_theme: bool, setup: Setup) -> bool {
        let (Some(header), &[first, second, ..]) = (self.header, useful) else { return false };
        let headings = || useful.iter().map(|&column| self.heading(column));
        let says_what = |name: &str| {
            Holds::of(name).is_some_and(|it| !matches!(it, Holds::Words(Holds::QUALIFIED..)))
        };
        let is_repeated = headings().map(names::stem).collect::<HashSet<_>>().len() < useful.len();
        let is_one_list = headings().any(says_what) || is_repeated || has_theme;
        let first_ends_early = self.filled(first).count() < self.filled(second).count();
        let look_like_lists = useful.iter().all(|&column| self.are_words(&[column], 3))
            && (useful.len() > 2 || first_ends_early || headings().all(names::is_plural));
        let may_be_lists = !is_one_list && header.kind != RowKind::Header;
        header::is_series(header) && !headings().all(names::is_placeholder)
            || may_be_lists && (setup.lists.expects_lists() || look_like_lists)
    }

    /// Whether every cell has its own number, or its own clue.
    pub fn has_marks(&self, useful: &[usize]) -> bool {
        let is_pair = |it: &str| marks::pair(it, None).is_some_and(|it| prose::is_short(it.0));
        useful.iter().skip(1).all(|&it| self.most(it, prose::is_marked))
            || useful.iter().all(|&it| self.most(it, is_pair))
            || useful.iter().all(|it| it % 2 == 1 && self.used.contains(&(it - 1)))
    }

    /// Whether every cell is a word to find, as against a word and then things about it.
    pub fn has_only_words(&self, useful: &[usize], setup: Setup) -> bool {
        let are_entries = self.sample.iter().any(|it| it.is_pair() || it.kind == RowKind::Record);
        let ([_, later @ ..], false) = (useful, are_entries || useful.len() < 2) else {
            return false;
        };
        let cells: Vec<_> =
            later.iter().flat_map(|&it| self.filled(it)).take(SAMPLE_LINES).collect();
        let are_numbers =
            !useful.iter().any(|&it| self.most(it, |it| it.contains(char::is_alphabetic)));
        self.has_marks(useful)
            || setup.table.separator() == Some(" ")
            || setup.lookup.is_some_and(|lookup| lookup.holds_most(&cells))
            || later.len() > 1
                && (self.sample.len() == 1 || are_numbers || self.are_words(later, 5))
    }

    /// `Fruits: apple, pear` looks just like `happy: glad, merry`. What follows the colon is words
    /// if the grid holds them, if the user expects lists, if it is long, or if it is all there is.
    pub fn has_labels(&self, setup: Setup) -> bool {
        let lists = self.filled(1).filter(|cell| forms::series_length(cell) > 1);
        let lists: Vec<_> = lists.map(prose::opening).map(forms::series).collect();
        let are_long = lists.iter().all(|words| words.len() > 4);
        let are_lists = self.sample.len() == 1 || setup.lists.expects_lists() || are_long;
        self.sample.iter().any(|row| row.kind == RowKind::Pair(marks::COLON))
            && 2 * lists.len() > self.filled(1).count()
            && setup.lookup.map_or(are_lists, |lookup| lookup.holds_most(&lists.concat()))
    }
}
