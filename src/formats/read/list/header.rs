//! Whether the first row of a table names its columns.

use crate::formats::read::document::TableRow;
use crate::formats::read::names::{
    self, is_clue_name, is_word_kind, is_word_name, last_word, stem,
};
use crate::formats::read::{Column, Notes, Setup, only, prose};

/// Names that are hardly ever an entry or a clue.
const CERTAIN: [&str; 6] = ["word", "term", "expression", "vocabulary", "clue", "definition"];

/// How a clue starts, and no heading does.
const CLUE_OPENINGS: [&str; 8] = ["a", "an", "the", "to", "what", "when", "how", "something"];

/// A list of translations is often headed by its two languages.
#[rustfmt::skip]
const LANGUAGES: [&str; 22] = [
    "english", "spanish", "french", "german", "italian", "portuguese", "dutch", "danish",
    "swedish", "polish", "russian", "greek", "turkish", "latin", "japanese", "chinese", "español",
    "inglés", "français", "anglais", "deutsch", "englisch",
];

/// Whether the rows start with a header. One that is only likely gets a note.
pub fn starts(rows: &[TableRow], setup: Setup, notes: &mut Notes) -> bool {
    let Some((first, below)) = rows.split_first() else { return false };
    let is_chosen = match setup.column {
        Some(Column::Named(name)) => find_named(first, name).is_some(),
        _ => false,
    };
    // "English,inglés" may be the first entry of a list of languages.
    let lists_languages =
        has_languages(first) && below.first().is_some_and(|next| next.filled().any(is_language));
    let is_row_of_names = is_short(first) && first.lone_cell().is_none() && !below.is_empty();
    let is_expected = is_row_of_names && setup.lists.expects_lists() && names_lists(first, below);
    if is_chosen
        || is_expected
        || is_known(first) && !lists_languages
        || is_row_of_names && is_series(first)
    {
        return true;
    }
    let is_only_one_in_bold = first.stands_out
        && !first.filled().all(|cell| cell.starts_with(char::is_lowercase))
        && below.iter().any(|row| !row.stands_out);
    let is_likely = is_only_one_in_bold
        || lists_languages
        || names_a_column(first, below)
        || is_row_of_names
            && (names_kinds(first, below)
                || heads_empty_columns(first, below)
                || has_the_only_capitals(first, below)
                || has_the_only_topics(first, below));
    if is_likely {
        let names = first.filled().collect::<Vec<_>>().join(", ");
        let outcome = "is taken for a header; if it is an entry, move it down the list";
        notes.about(first.line, &names, outcome);
    }
    is_likely
}

/// The column that the user means by `name`: the one so headed, or else the only one whose
/// heading has it.
pub fn find_named(header: &TableRow, name: &str) -> Option<usize> {
    let padded = |text: &str| format!(" {} ", prose::name(text));
    let (name, headings) =
        (padded(name), header.cells.iter().map(|it| padded(it)).collect::<Vec<_>>());
    let having = (0..headings.len()).filter(|&column| headings[column].contains(&name));
    headings.iter().position(|heading| *heading == name).or_else(|| only(having))
}

pub fn is_certain(name: &str) -> bool {
    CERTAIN.contains(&stem(name).as_str())
}

pub fn is_language(name: &str) -> bool {
    LANGUAGES.contains(&prose::name(name).as_str())
}

/// Whether a row is a header beyond doubt. "back,Rücken" and "name,Name" are entries of a
/// vocabulary, so one known name is not enough.
pub fn is_known(row: &TableRow) -> bool {
    let has = |is_it: fn(&str) -> bool| row.filled().any(is_it);
    let is_name = |cell| is_certain(cell) || is_word_name(cell) || is_language(cell);
    (has(is_word_name) || has(is_word_kind))
        && (has(is_clue_name) || has(names::is_theme_name) && is_short(row))
        || has_languages(row)
        || has(is_certain) && row.filled().all(is_name)
        || row.cell(0) == "#" && is_short(row)
}

/// Whether a row is like "Animal,Clue", and unlike "clue,a hint" or the first of several "Clue 1".
pub fn names_a_column(row: &TableRow, below: &[TableRow]) -> bool {
    let heads_others = |(column, cell): (usize, &str)| {
        is_certain(cell) && below.first().is_none_or(|next| stem(next.cell(column)) != stem(cell))
    };
    is_short(row)
        && row.cells.iter().map(|cell| cell.as_str()).enumerate().any(heads_others)
        && !row.filled().any(is_explanation)
}

fn is_explanation(cell: &str) -> bool {
    let (first, _) = cell.split_once(' ').unwrap_or_default();
    CLUE_OPENINGS.contains(&first.to_lowercase().as_str())
}

fn has_languages(row: &TableRow) -> bool {
    row.filled().filter(|cell| is_language(cell)).count() > 1
}

/// Whether the names are like "Week 11" and "Week 12".
pub fn is_series(row: &TableRow) -> bool {
    let numbered =
        row.filled().filter(|cell| names::is_numbered(cell) || names::is_placeholder(cell));
    let count = numbered.count();
    count > 1 && count + 1 >= row.filled().count()
}

fn is_short(row: &TableRow) -> bool {
    row.filled().all(|cell| cell.split_whitespace().count() <= 3 || names::is_numbered(cell))
}

/// Whether each cell could be the name of the list below it.
fn names_lists(first: &TableRow, below: &[TableRow]) -> bool {
    let is_wide_and_small =
        first.filled().count() > 2 && !first.cell(0).starts_with(char::is_uppercase);
    first.filled().all(prose::is_short)
        && below.iter().all(|row| row.cell(0) != first.cell(0))
        && (is_capitalised(first) || is_wide_and_small)
}

/// Whether the cells are like "First name" and "Spelling word", and those below them are not.
fn names_kinds(first: &TableRow, below: &[TableRow]) -> bool {
    let is_heading = |&column: &usize| {
        let named = last_word(first.cell(column));
        (is_word_name(&named) || is_clue_name(&named))
            && !is_explanation(first.cell(column))
            && below.iter().all(|row| last_word(row.cell(column)) != named)
    };
    let headings: Vec<_> =
        (0..first.cells.len()).filter(is_heading).map(|it| first.cell(it)).collect();
    let is_qualified = headings.iter().any(|heading| heading.contains([' ', '_']));
    let heads_words = headings.iter().any(|heading| is_word_kind(heading));
    is_qualified && (headings.len() > 1 || heads_words && is_capitalised(first))
}

/// Whether the rows are like "Spellings,1st try,2nd try" above words with room to practise them.
fn heads_empty_columns(first: &TableRow, below: &[TableRow]) -> bool {
    is_word_name(first.cell(0)) && below.iter().all(|row| row.lone_cell().is_some())
}

/// A few names among the words below do not hide it.
fn has_the_only_capitals(first: &TableRow, below: &[TableRow]) -> bool {
    let count = |test: &dyn Fn(&str) -> bool| {
        below.iter().flat_map(TableRow::filled).filter(|cell| test(cell)).count()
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

fn has_the_only_topics(first: &TableRow, below: &[TableRow]) -> bool {
    let cells = || below.iter().flat_map(TableRow::filled);
    let topics = first.filled().filter(|cell| names::is_topic(cell)).count();
    below.len() > 1
        && topics > 2
        && topics + 1 >= first.filled().count()
        && 3 * cells().filter(|cell| names::is_topic(cell)).count() < cells().count()
}

fn is_capitalised(row: &TableRow) -> bool {
    row.filled().all(|cell| cell.starts_with(char::is_uppercase))
}
