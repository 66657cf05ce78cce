//! Whether the first row of a table names its columns.

use super::{Certainty, facts};
use crate::formats::read::document::{self, Row};
use crate::formats::read::names::{self, Holds};
use crate::formats::read::vocabulary::{KNOWN, name};
use crate::formats::read::{Column, ListChoice, SAMPLE_LINES, Setup, only, prose};

/// Whether the top row of a table is its header, and how surely.
pub fn judge(row: &Row, below: &[Row], setup: Setup) -> Option<Certainty> {
    // "English,inglés" may be the first entry of a list of languages.
    let lists_names = below.first().is_some_and(is_known);
    let is_alone = below.is_empty() && row.filled().count() > 2 && !row.look.is_strong;
    if is_chosen(row, setup) || is_known(row) && !lists_names && !is_alone {
        return Some(Certainty::Sure);
    }
    let is_names = is_short(row) && !below.is_empty() && !row.is_pair();
    let heads_lists = || is_capitalised(row) && below.iter().all(|it| it.cell(0) != row.cell(0));
    let is_titles = is_names
        || row.filled().count() > 2 && !below.is_empty() && row.filled().all(facts::could_head);
    if is_names && is_series(row) || is_titles && setup.lists.expects_lists() && heads_lists() {
        return Some(Certainty::Sure);
    }
    let is_likely = is_known(row) && !is_alone
        || is_plain(row, below) && !row.is_pair()
        || is_names && setup.lookup.is_none() && names_two_sorts(row, below)
        || is_names
            && [has_the_only_capitals, has_the_only_plurals, heads_numbers]
                .iter()
                .any(|sign| sign(row, below));
    is_likely.then_some(Certainty::Guessed)
}

/// Whether a document's tables only lay out the words of their headings. The headings name the
/// lists, so no header is expected, and most of the tables show none.
pub fn are_tables_bare(rows: &[Row], setup: Setup) -> bool {
    let (tables, setup) =
        (document::headed_tables(rows), Setup { lists: &ListChoice::default(), ..setup });
    let is_bare =
        |it: &&&[Row]| judge(&it[0], &it[1..it.len().min(SAMPLE_LINES / 4)], setup).is_none();
    2 * tables.iter().filter(is_bare).count() > tables.len()
}

/// Whether a row is a header wherever it stands: it is the only one in bold, or names a column.
pub fn is_plain(row: &Row, below: &[Row]) -> bool {
    let names_column = |(column, cell): (usize, &str)| {
        let Some(holds) = Holds::of(cell) else { return false };
        let is_telling = cell.contains([' ', '_']) || matches!(holds, Holds::Language(_));
        let is_certain = KNOWN.certain.has(&names::stem(cell)) || below.iter().all(Row::is_lone);
        (is_certain || is_telling && cell.len() > 2 && is_capitalised(row))
            && below.first().is_some_and(|next| Holds::of(next.cell(column)).is_none())
    };
    stands_out(row, below)
        || is_known(row)
        || is_short(row)
            && !row.filled().any(prose::opens_like_a_clue)
            && (0..).zip(row.cells.iter().map(|it| it.trim())).take(50).any(names_column)
}

/// Whether a row is a header even among bare tables, where "Mandarin" is a fruit.
pub fn is_beyond_doubt(row: &Row, below: &[Row], setup: Setup) -> bool {
    stands_out(row, below)
        || is_chosen(row, setup)
        || is_known(row) && row.filled().any(|cell| KNOWN.certain.has(cell))
}

fn stands_out(row: &Row, below: &[Row]) -> bool {
    2 * below.iter().filter(|other| row.look.stands_out_from(other.look)).count() > below.len()
}

/// Whether the row below a header says more about the columns, as a spelling rule does.
pub fn second(header: &Row, row: &Row, below: &[Row]) -> Option<Certainty> {
    let is_word = |cell: &str| cell.starts_with(char::is_lowercase) && !cell.contains(' ');
    let cells = || below.iter().flat_map(Row::filled);
    let is_unlike = !row.filled().any(is_word)
        && 4 * cells().filter(|it| is_word(it)).count() > 3 * cells().count();
    let heads_lists = is_series(header) || row.filled().count() > 2 && !is_known(header);
    let stands_out = !below.is_empty() && below.iter().all(|it| row.look.stands_out_from(it.look));
    let has_the_phrase = row.filled().any(|it| it.contains(' ')) && cells().all(is_word);
    if is_unlike && heads_lists || stands_out {
        return Some(Certainty::Sure);
    }
    (is_series(header) && has_the_phrase && !below.is_empty()).then_some(Certainty::Guessed)
}

pub fn is_chosen(row: &Row, setup: Setup) -> bool {
    [&setup.table.words, &setup.table.clues].into_iter().any(|column| match column {
        Some(Column::Named(name)) if name != Column::ALL && name != Column::NONE => {
            find(row, name).is_some()
        }
        _ => false,
    })
}

/// The column that the user means by `wanted`: the one so headed, or else the only one whose
/// heading has it.
pub fn find(header: &Row, wanted: &str) -> Option<usize> {
    let padded = |text: &str| format!(" {} ", name(text));
    let (wanted, headings): (_, Vec<_>) =
        (padded(wanted), header.cells.iter().map(|it| padded(it)).collect());
    let having = (0..headings.len()).filter(|&column| headings[column].contains(&wanted));
    headings.iter().position(|heading| *heading == wanted).or_else(|| only(having))
}

/// Whether a row has two different names of columns. "back,Rücken" and "name,Name" are entries of
/// a vocabulary, and "cat,clue 0" has just one.
fn is_known(row: &Row) -> bool {
    let mut kinds = row.filled().take(50).filter_map(Holds::of);
    let Some(first) = kinds.next() else { return false };
    let is_other = |other| match (first, other) {
        (Holds::Words(one), Holds::Words(other)) => one.min(other) < Holds::SURE_RANKS,
        _ => other != first,
    };
    kinds.any(is_other) && !row.filled().any(prose::opens_like_a_clue) || row.cell(0) == "#"
}

/// Whether the names are like "Week 11" and "Week 12", or "Column1" and "Column2".
pub fn is_series(row: &Row) -> bool {
    let is_numbered = |cell: &&str| {
        names::is_numbered(cell)
            || KNOWN.placeholders.has(&names::stem(cell)) && names::is_placeholder(cell)
    };
    let count = row.filled().filter(is_numbered).count();
    count > 1 && count + 1 >= row.filled().count()
}

fn is_short(row: &Row) -> bool {
    row.filled().all(|cell| cell.split_whitespace().count() <= 3 || names::is_numbered(cell))
}

fn is_capitalised(row: &Row) -> bool {
    row.filled().all(|cell| cell.starts_with(char::is_uppercase))
}

/// Whether a row is like `State,Capital`, above examples of each. `city,country` may be the first of
/// some opposites, and `Animal,Animal` of some translations.
fn names_two_sorts(row: &Row, below: &[Row]) -> bool {
    let [one, other] = row.filled().take(3).collect::<Vec<_>>()[..] else { return false };
    let is_sort = |cell: &str| KNOWN.sorts.has(cell);
    is_sort(one)
        && is_sort(other)
        && name(one) != name(other)
        && (is_capitalised(row) || below.iter().all(is_capitalised))
        && !below.iter().any(|it| is_sort(it.head()))
}

/// A few names among the words below do not hide it.
fn has_the_only_capitals(row: &Row, below: &[Row]) -> bool {
    let count =
        |test: fn(&str) -> bool| below.iter().flat_map(Row::filled).filter(|it| test(it)).count();
    let (upper, lower) = (
        count(|it| it.starts_with(char::is_uppercase)),
        count(|it| it.starts_with(char::is_lowercase)),
    );
    let is_shouted = |cell: &str| !cell.contains(char::is_lowercase);
    let tolerated = if row.filled().count() > 2 { lower / 2 } else { 0 };
    below.len() > 1
        && is_capitalised(row)
        && (lower > 0 && upper <= tolerated
            || row.filled().all(is_shouted) && count(is_shouted) == 0
            || !row.filled().any(is_shouted)
                && upper > 0
                && count(|it| it.contains(char::is_lowercase)) == 0)
}

fn has_the_only_plurals(row: &Row, below: &[Row]) -> bool {
    let cells = || below.iter().flat_map(Row::filled);
    let plurals = row.filled().filter(|cell| names::is_plural(cell)).count();
    plurals > 1
        && row.filled().count() > 2
        && 2 * plurals > row.filled().count()
        && 4 * cells().filter(|it| names::is_plural(it)).count() < cells().count()
}

fn heads_numbers(row: &Row, below: &[Row]) -> bool {
    let is_number = |row: &Row, column| row.cell(column).parse::<f64>().is_ok();
    let heads = |column| {
        !row.cell(column).is_empty()
            && !is_number(row, column)
            && below.iter().all(|it| is_number(it, column))
    };
    below.len() > 1 && (0..row.cells.len()).any(heads)
}
