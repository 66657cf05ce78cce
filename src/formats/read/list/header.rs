//! Whether the first row of a table names its columns.

use super::columns::{self, Column};
use crate::formats::read::document::Row;
use crate::formats::read::names::{self, is_clue_name, is_word_kind, is_word_name, kind};
use crate::formats::read::{Notes, ReadOptions, prose, report::quoted};

/// Names that are hardly ever an entry or a clue.
const CERTAIN: [&str; 6] = ["word", "term", "expression", "vocabulary", "clue", "definition"];

/// A list of translations is often headed by its two languages.
#[rustfmt::skip]
const LANGUAGES: [&str; 22] = [
    "english", "spanish", "french", "german", "italian", "portuguese", "dutch", "danish",
    "swedish", "polish", "russian", "greek", "turkish", "latin", "japanese", "chinese", "español",
    "inglés", "français", "anglais", "deutsch", "englisch",
];

/// Whether the rows start with a header. One that is only likely gets a note.
pub fn starts(rows: &[Row], options: &ReadOptions, notes: &mut Notes) -> bool {
    let Some((first, below)) = rows.split_first() else { return false };
    let is_chosen = match &options.column {
        Some(Column::Named(name)) => columns::find_named(first, name).is_some(),
        _ => false,
    };
    let is_row_of_names = is_short(first) && first.lone_cell().is_none() && !below.is_empty();
    let is_expected = options.lists.expects_lists()
        && first.filled().all(prose::is_short)
        && !repeats_first_cell(first, below);
    if is_chosen
        || is_known(first)
        || is_row_of_names
            && (is_series(first)
                || is_expected
                    && (is_capitalised(first)
                        || first.filled().count() > 2
                            && !first.cell(0).starts_with(char::is_uppercase)))
    {
        return true;
    }
    let is_likely = first.stands_out
        && !first.filled().all(|cell| cell.starts_with(char::is_lowercase))
        && below.iter().any(|row| !row.stands_out)
        || is_row_of_names
            && (names_kinds(first, below)
                || has_the_only_capitals(first, below)
                || has_the_only_topics(first, below));
    if is_likely {
        let names = quoted(&Vec::from_iter(first.filled()).join(", "));
        let advice = "if it is an entry, move it down the list";
        notes.remark(first.line, format_args!("{names} is taken for a header; {advice}"));
    }
    is_likely
}

pub fn is_certain(name: &str) -> bool {
    CERTAIN.contains(&names::stem(name).as_str())
}

pub fn is_language(name: &str) -> bool {
    LANGUAGES.contains(&prose::name(name).as_str())
}

/// "back,Rücken" and "name,Name" are entries of a vocabulary, so one known name is enough only if
/// it can hardly be anything else.
pub fn is_known(row: &Row) -> bool {
    let has = |is_it: fn(&str) -> bool| row.filled().any(is_it);
    (has(is_word_name) || has(is_word_kind))
        && (has(is_clue_name) || has(names::is_theme_name) && is_short(row))
        || row.filled().filter(|cell| is_language(cell)).count() > 1
        || (has(is_certain) || row.cell(0) == "#") && is_short(row)
}

/// Whether the names are like "Week 11" and "Week 12".
pub fn is_series(row: &Row) -> bool {
    let numbered =
        row.filled().filter(|cell| names::is_numbered(cell) || names::is_placeholder(cell));
    let count = numbered.count();
    count > 1 && count + 1 >= row.filled().count()
}

fn is_short(row: &Row) -> bool {
    row.filled().all(|cell| cell.split_whitespace().count() <= 3 || names::is_numbered(cell))
}

fn repeats_first_cell(first: &Row, below: &[Row]) -> bool {
    below.iter().any(|row| row.cell(0) == first.cell(0))
}

/// Whether the cells are like "First name" and "Spelling word", and those below them are not.
fn names_kinds(first: &Row, below: &[Row]) -> bool {
    let is_heading = |&column: &usize| {
        let named = kind(first.cell(column));
        (is_word_name(&named) || is_clue_name(&named))
            && below.iter().all(|row| kind(row.cell(column)) != named)
    };
    let headings =
        Vec::from_iter((0..first.cells.len()).filter(is_heading).map(|it| first.cell(it)));
    let is_qualified = headings.iter().any(|heading| heading.contains([' ', '_']));
    let heads_words = headings.iter().any(|heading| is_word_kind(heading));
    is_qualified && (headings.len() > 1 || heads_words && is_capitalised(first))
}

/// A few names among the words below do not hide it.
fn has_the_only_capitals(first: &Row, below: &[Row]) -> bool {
    let count = |test: &dyn Fn(&str) -> bool| {
        below.iter().flat_map(Row::filled).filter(|cell| test(cell)).count()
    };
    let (upper, lower) = (
        count(&|it| it.starts_with(char::is_uppercase)),
        count(&|it| it.starts_with(char::is_lowercase)),
    );
    let has_small_letters = |cell: &str| cell.contains(char::is_lowercase);
    let is_shouted =
        !first.filled().any(has_small_letters) && count(&|it| !has_small_letters(it)) == 0;
    let tolerated = if first.filled().count() > 2 { lower / 2 } else { 0 };
    below.len() > 1
        && is_capitalised(first)
        && (lower > 0 && upper <= tolerated
            || is_shouted
            || first.filled().all(has_small_letters) && count(&has_small_letters) == 0 && upper > 0)
}

fn has_the_only_topics(first: &Row, below: &[Row]) -> bool {
    let cells = || below.iter().flat_map(Row::filled);
    let topics = first.filled().filter(|cell| names::is_topic(cell)).count();
    below.len() > 1
        && topics > 2
        && topics + 1 >= first.filled().count()
        && 3 * cells().filter(|cell| names::is_topic(cell)).count() < cells().count()
}

fn is_capitalised(row: &Row) -> bool {
    row.filled().all(|cell| cell.starts_with(char::is_uppercase))
}
