//! The readers and writers, tried through the functions that the rest of the program calls.

mod cascade;
mod choices;
mod code;
#[cfg(feature = "documents")]
mod documents;
mod doubts;
mod encodings;
#[cfg(feature = "documents")]
mod hidden;
mod json;
mod kinds;
mod layouts;
mod lists;
#[cfg(feature = "documents")]
mod manuscripts;
mod pasted;
mod refusals;
mod roles;
mod round_trip;
mod several;
#[cfg(feature = "documents")]
mod shown;
mod titles;
mod trails;
#[cfg(feature = "documents")]
mod workbooks;
mod written;

use super::*;
use crate::notes::{Noted, Remedy, concat};
use crate::puzzle::{Message, Puzzle, testing};
use crate::read_words;
use crate::words::{Entry, Letter};

fn file(bytes: &(impl AsRef<[u8]> + ?Sized)) -> Source<'_> {
    Source { name: "file", bytes: bytes.as_ref() }
}

fn load(bytes: &(impl AsRef<[u8]> + ?Sized)) -> Result<Noted<Puzzle>, ReadError> {
    read_puzzle(file(bytes), None, &ReadOptions::default())
}

fn settled(text: &str) -> Puzzle {
    let Noted { value: mut puzzle, notes } = load(text).unwrap();
    assert_eq!((puzzle.settle(), notes), (Ok(vec![]), vec![]), "{text}");
    puzzle
}

fn read_page(text: &str) -> String {
    summary(load(text))
}

fn notes(text: &str) -> Vec<String> {
    read_words("file", text.as_bytes()).unwrap().notes
}

/// `Title | ROW ROW | word, word=clue`, or the error.
fn summary(loaded: Result<Noted<Puzzle>, ReadError>) -> String {
    let puzzle = match loaded {
        Ok(loaded) => loaded.value,
        Err(error) => return error.to_string(),
    };
    let rows = puzzle.grid().rows().map(|row| row.map(|cell| cell.map_or(".", Letter::as_str)));
    let rows: Vec<String> = rows.map(Iterator::collect).collect();
    let words = listing(puzzle.words().iter().map(|word| word.entry()));
    format!("{} | {} | {words}", puzzle.title(), rows.join(" ")).trim().to_owned()
}

fn listing<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> String {
    let shown = |entry: &Entry| match entry.clue() {
        Some(clue) => format!("{entry}={clue}"),
        None => entry.to_string(),
    };
    entries.into_iter().map(shown).collect::<Vec<_>>().join(", ")
}

/// Checks a whole table, so that one run shows every case that is wrong.
#[track_caller]
fn check(cases: &[(&str, &str)], read: impl Fn(&str) -> String) {
    let results = cases.iter().map(|&(input, expected)| (input, expected, read(input)));
    let wrong: Vec<String> = results
        .filter(|(_, expected, found)| found != expected)
        .map(|(input, expected, found)| {
            format!("{input:?}\n  expected {expected}\n  found    {found}")
        })
        .collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

fn written(write: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut out = Vec::new();
    write(&mut out);
    String::from_utf8(out).unwrap()
}

/// A puzzle with everything that a format can hold. The frozen fixtures were made from it.
fn picnic() -> Puzzle {
    let mut puzzle =
        testing::unsolved(".CAFÉ. ICETEA YUMMYN PIEXQT .BUNZ.", "").titled("Picnic, \"al fresco\"");
    let words = [
        ("Iced", ""),
        ("ice tea", "Cold, with lemon"),
        ("café", "=coffee"),
        ("PIE", ""),
        ("Bun", ""),
        ("ant", ""),
    ];
    let entries = words.map(|(text, clue)| Entry::new(text).unwrap().with_clue(clue));
    puzzle.words = Puzzle::new(puzzle.grid.clone(), entries).words;
    puzzle.secret = puzzle.words.pop();
    puzzle.language = "en".parse().unwrap();
    puzzle.message = Some(Message { text: "Yummy!".to_owned(), letters: 5 });
    puzzle.solve();
    puzzle
}
