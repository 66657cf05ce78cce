//! Which of a table's columns hold the words, the clues and the names of the lists.

use super::role::facts;
use super::table::Table;
use crate::formats::read::document::{Row, RowKind};
use crate::formats::read::names::{self, Holds};
use crate::formats::read::text::marks::COLON;
use crate::formats::read::{Column, Fault, Notes, Setup, forms, report::quoted};
use crate::notes::Remedy;

#[derive(Default)]
pub struct Columns {
    /// Each column of words, with that of its clues.
    pub words: Vec<(usize, Option<usize>)>,
    /// The column that names the list of each row.
    pub theme: Option<usize>,
    /// The column that introduces each list.
    pub introduction: Option<usize>,
    pub lists: Lists,
}

/// Where a table has its lists, besides under a theme.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Lists {
    #[default]
    None,
    /// Each column is one, named by its heading.
    InColumns,
    /// Each cell of words has several.
    InCells,
    /// Rows like `Fruits: apple, pear` are lists, and not words with clues.
    AfterLabels,
}

impl Columns {
    pub fn choose(table: &Table, setup: Setup, notes: &mut Notes) -> Result<Self, Fault> {
        let (said_words, said_clues) = (setup.table.words.as_ref(), setup.table.clues.as_ref());
        let mut useful = table.useful();
        if table.is_keyword(said_words, Column::ALL) {
            return Ok(Self::without_clues(&useful, Lists::InColumns));
        }
        let word = said_words.map(|column| table.find(column)).transpose()?;
        let may_have_clues = table.width > 1 && !table.is_keyword(said_clues, Column::NONE);
        let clue = said_clues.filter(|_| may_have_clues).map(|it| table.find(it)).transpose()?;
        let theme = table.theme(&useful).filter(|&theme| ![word, clue].contains(&Some(theme)));
        let introduction =
            table.introduction(&useful, theme).filter(|&it| ![word, clue].contains(&Some(it)));
        useful.retain(|&column| Some(column) != introduction);
        if clue.is_none() && table.has_lists_side_by_side(&useful, theme.is_some(), setup) {
            return Ok(Self::without_clues(&word.map_or(useful, |it| vec![it]), Lists::InColumns));
        }
        let is_open = table.header.is_none() && word.or(clue).or(theme).is_none();
        if is_open && table.has_only_words(&useful, setup) {
            return Ok(Self::every(table, &useful, setup, notes));
        }

        let others = || useful.iter().copied().filter(|&it| ![theme, clue].contains(&Some(it)));
        let likeliest = || others().min_by_key(|&column| table.rank_as_words(column, setup));
        let word = word.or_else(likeliest).unwrap_or(0);
        // A long list may go on in more columns, under the same headings.
        let (heading, stem) = (table.heading(word), names::stem(table.heading(word)));
        let is_one_column = matches!(said_words, Some(Column::Number(_)))
            || stem.is_empty()
            || names::is_placeholder(heading);
        let goes_on =
            |column: &usize| !is_one_column && names::stem(table.heading(*column)) == stem;

        let has_clues = others().any(|column| table.holds(column) == Some(Holds::Clues));
        let is_list = |it: &str| forms::series_length(it) > 1 || facts::is_run_of_words(it, 4);
        let lists = if names::is_plural(heading) && !has_clues && table.most(word, is_list) {
            Lists::InCells
        } else if is_open && table.has_labels(setup) {
            Lists::AfterLabels
        } else {
            Lists::None
        };
        let rank = |it| Some((table.rank_as_clues(it)?, it.abs_diff(word), it < word, it));
        let likeliest = others().filter(|it| *it != word && !goes_on(it)).filter_map(rank).min();
        let clue =
            clue.or(likeliest.map(|it| it.3).filter(|_| may_have_clues && lists != Lists::InCells));
        if is_open && clue.is_some() && lists == Lists::None && setup.lookup.is_none() {
            note_pairs(table, notes);
        }
        let with_clue =
            |column| (column, clue.map(|it| it + column - word).filter(|it| !goes_on(it)));
        let words = [word].into_iter().chain((word + 1..table.width).filter(goes_on));
        Ok(Self { words: words.map(with_clue).collect(), theme, introduction, lists })
    }

    fn without_clues(columns: &[usize], lists: Lists) -> Self {
        let words = columns.iter().map(|&column| (column, None)).collect();
        Self { words, lists, ..Self::default() }
    }

    /// Every cell is a word, unless the rows are like `Ocean,whale,squid,crab`, each a named list.
    fn every(table: &Table, useful: &[usize], setup: Setup, notes: &mut Notes) -> Self {
        let is_named = |row: &&Row| row.head().starts_with(char::is_uppercase);
        let is_lower =
            |&column: &usize| table.most(column, |it| it.starts_with(char::is_lowercase));
        let are_unlike = useful.len() > 3 && useful[1..].iter().all(is_lower);
        let (&[first, _, ..], false) = (&table.sample[..], table.is_one_list) else {
            return Self::without_clues(useful, Lists::None);
        };
        if table.sample.iter().all(is_named) && (are_unlike || setup.lists.expects_lists()) {
            return Self {
                theme: Some(useful[0]),
                ..Self::without_clues(&useful[1..], Lists::None)
            };
        }
        if setup.lookup.is_none() && setup.table.separator.is_none() && !table.has_marks(useful) {
            let remark = "and every cell below are read as words";
            notes.about(first.line, &first.text(), remark, Remedy::OneColumn);
        }
        Self::without_clues(useful, Lists::None)
    }
}

/// Points out rows that may not be meant as a word and its clue: a few among many without, or
/// rows like `cat, dog`, unless a program wrote them.
fn note_pairs(table: &Table, notes: &mut Notes) {
    let pairs = || table.sample.iter().filter(|row| !row.is_lone() && row.kind != RowKind::Record);
    let Some(first) = pairs().next() else { return };
    let has_series = table.most(1, |cell| forms::series_length(cell) > 1);
    let is_typed = table.width == 2 && first.cells[1].starts_with(' ');
    let remedy = if first.kind == RowKind::Pair(COLON) && has_series {
        Remedy::Plain("if those are words, start a new line after the colon".into())
    } else if 3 * pairs().count() < table.sample.len() {
        Remedy::Plain("if it is not, put each word on a line of its own".into())
    } else if is_typed && table.filled(1).all(|cell| !cell.contains(' ')) {
        Remedy::AllColumns
    } else {
        return;
    };
    let remark = format!("is read as the clue to {}", quoted(first.head()));
    notes.about(first.line, first.filled().nth(1).unwrap_or_default(), &remark, remedy);
}
