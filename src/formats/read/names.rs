//! What people call their columns, keys and lists.

use super::vocabulary::{KNOWN, name, terms};

/// What a heading says that its column holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    /// The lower the number, the surer.
    Words(usize),
    Clues,
    Themes,
    Language(&'static str),
    Details,
    Bookkeeping,
}

impl Holds {
    /// How many of the first names for words are "word", "term" and their plurals.
    pub const SURE_RANKS: usize = 4;
    /// What is added to the rank of a name that has other words before it.
    pub const QUALIFIED: usize = 100;

    /// By the whole heading, or else by its last word: "Spelling word" is a kind of word.
    pub fn of(heading: &str) -> Option<Self> {
        let bare = stem(heading.split(['(', '[']).next().unwrap_or(heading));
        let (first, last) = (terms(&bare).next().unwrap_or(""), terms(&bare).next_back());
        let exactly = |name: &str| {
            let language =
                || KNOWN.languages.iter().find(|(tag, all)| *tag == name || all.has(name));
            let others = [
                (&KNOWN.clues, Self::Clues),
                (&KNOWN.themes, Self::Themes),
                (&KNOWN.details, Self::Details),
                (&KNOWN.bookkeeping, Self::Bookkeeping),
            ];
            (KNOWN.words.position(name).map(Self::Words))
                .or_else(|| Some(others.into_iter().find(|(names, _)| names.has(name))?.1))
                .or_else(|| Some(Self::Language(language()?.0)))
        };
        match (exactly(&bare), last.and_then(exactly)) {
            _ if heading.trim() == "#" => Some(Self::Bookkeeping),
            (Some(holds), _) => Some(holds),
            (_, Some(Self::Words(_) | Self::Bookkeeping)) if KNOWN.themes.has(first) => {
                Some(Self::Themes)
            }
            (_, Some(Self::Words(rank))) => Some(Self::Words(rank + Self::QUALIFIED)),
            (_, by_last_word) => by_last_word.filter(|holds| *holds == Self::Clues),
        }
    }
}

/// A heading without its number: "Word 2" is more of "Word 1".
pub fn stem(heading: &str) -> String {
    name(heading).trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ').to_owned()
}

pub fn is_plural(heading: &str) -> bool {
    heading.ends_with(['s', 'S']) && !heading.ends_with("ss")
}

/// Whether a name is one that a program gave, such as "Column 2" or "Sayfa1".
pub fn is_placeholder(text: &str) -> bool {
    let stem = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_joined = stem.len() > 3 && stem.chars().all(char::is_alphabetic);
    stem.len() < text.len()
        && (KNOWN.placeholders.has(stem) || is_joined && (stem == "List" || !is_numbered(text)))
}

/// Whether a cell is empty, or has only what pandas writes for an empty heading.
pub fn is_void(cell: &str) -> bool {
    cell.trim().is_empty() || cell.starts_with("Unnamed: ")
}

/// Whether a line has "Week 12" or "Set B" in it.
pub fn is_numbered(line: &str) -> bool {
    let is_number =
        |term: &str| term.parse::<u8>().is_ok() || term.len() == 1 && line.ends_with(term);
    let mut pairs = terms(line).zip(terms(line).skip(1)).take(8);
    pairs.any(|(period, term)| is_number(term) && KNOWN.periods.has(period))
        || line.ends_with(|c: char| c.is_ascii_digit()) && KNOWN.periods.has(&stem(line))
}

pub fn names_a_list(line: &str) -> bool {
    let ends_as_list = || {
        terms(line).skip(1).last().is_some_and(|last| KNOWN.lists.has(last))
            || name(line).ends_with(" word search")
    };
    line.contains(' ') && line.starts_with(char::is_uppercase) && ends_as_list()
        || is_numbered(line)
}

/// What follows the number of `1. Birds` or `Puzzle 1: Birds`.
pub fn after_number(heading: &str) -> Option<&str> {
    let (label, rest) = heading.split_at(heading.find(|c: char| c.is_ascii_digit())?);
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_count = rest.len() - after.len() <= 3 && terms(label).all(|it| KNOWN.counters.has(it));
    let name =
        after.trim_start().strip_prefix(['.', ':', ')', '-', '–', '—'])?.strip_prefix(' ')?;
    is_count.then_some(name)
}
