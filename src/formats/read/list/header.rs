//! Whether the first record of a table names its columns.

use super::columns::{self, Column, is_clue_name, is_word_kind, is_word_name, kind};
use super::records::Record;
use crate::formats::read::{Notes, prose, report::quoted};

/// Names that are hardly ever an entry or a clue.
const CERTAIN: [&str; 6] = ["word", "term", "expression", "vocabulary", "clue", "definition"];

/// A list of translations is often headed by its two languages.
#[rustfmt::skip]
const LANGUAGES: [&str; 22] = [
    "english", "spanish", "french", "german", "italian", "portuguese", "dutch", "danish",
    "swedish", "polish", "russian", "greek", "turkish", "latin", "japanese", "chinese", "español",
    "inglés", "français", "anglais", "deutsch", "englisch",
];

/// Headings are looked for in this many columns.
const WIDEST: usize = 50;

/// Whether the records start with a header. One that is only likely gets a note.
pub fn starts(records: &[Record], chosen: Option<&Column>, notes: &mut Notes) -> bool {
    let Some((first, below)) = records.split_first() else { return false };
    if is_known(first, chosen) {
        return true;
    }
    let is_likely = is_short(first)
        && first.filled().count() > 1
        && !below.is_empty()
        && (names_kinds(first, below) || has_the_only_capitals(first, below));
    if is_likely {
        let names = quoted(&first.filled().collect::<Vec<_>>().join(", "));
        let advice = "if it is an entry, move it down the list";
        notes.remark(first.line, format_args!("{names} is taken for a header; {advice}"));
    }
    is_likely
}

fn is_short(record: &Record) -> bool {
    record.filled().all(|field| prose::name(field).split(' ').count() <= 3)
}

/// "back,Rücken" and "name,Name" are entries of a vocabulary, so one known name is enough only if
/// it can hardly be anything else.
fn is_known(record: &Record, chosen: Option<&Column>) -> bool {
    let names: Vec<String> = record.filled().map(prose::name).collect();
    let among = |known: &[&str]| names.iter().filter(|name| known.contains(&name.as_str())).count();
    let is_chosen =
        matches!(chosen, Some(Column::Named(name)) if columns::find_named(record, name).is_some());
    let has_words = record.filled().any(|field| is_word_name(field) || is_word_kind(field));
    let is_pair = has_words && record.filled().any(is_clue_name) || among(&LANGUAGES) > 1;
    is_chosen || is_pair || among(&CERTAIN) > 0 && is_short(record)
}

/// Whether the fields are like "First name" and "Spelling word", and those below them are not.
fn names_kinds(first: &Record, below: &[Record]) -> bool {
    let is_heading = |&(column, field): &(usize, &str)| {
        let named = kind(field);
        (is_word_name(&named) || is_clue_name(&named))
            && below.iter().all(|record| kind(record.field(column)) != named)
    };
    let headings: Vec<_> =
        first.fields.iter().enumerate().take(WIDEST).filter(is_heading).collect();
    let is_qualified = headings.iter().any(|(_, field)| field.trim().contains([' ', '_']));
    let heads_words = headings.iter().any(|(_, field)| is_word_kind(field));
    is_qualified && (headings.len() > 1 || heads_words && is_capitalised(first))
}

fn has_the_only_capitals(first: &Record, below: &[Record]) -> bool {
    let fields = || below.iter().flat_map(Record::filled);
    below.len() > 1
        && is_capitalised(first)
        && fields().any(|field| field.starts_with(char::is_lowercase))
        && !fields().any(|field| field.starts_with(char::is_uppercase))
}

fn is_capitalised(record: &Record) -> bool {
    record.filled().all(|field| field.starts_with(char::is_uppercase))
}
