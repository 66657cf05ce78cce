//! The last look at a list: is this words? What is not gets a note with its line, or a refusal.

use std::collections::HashMap;

use super::{Item, Spaces, grammar, plain};
use crate::formats::read::document::Block;
use crate::formats::read::{Fault, Notes, encoding, names, prose, report::quoted};
use crate::words::{Entry, text};

/// An entry with more words than this is hardly a phrase to find.
const LONGEST_PHRASE: usize = 6;

type Test = fn(&str) -> bool;

/// Refuses a list that is largely tags or program code.
pub fn refuse_markup(items: &[Item]) -> Result<(), Fault> {
    let mut markup =
        items.iter().filter(|item| !is_plain(&item.text) && is_markup(prose::opening(&item.text)));
    match markup.next() {
        Some(first) if 3 * markup.count() >= items.len() => {
            let cause =
                "looks like markup or code, and so does much else; list the words one a line";
            Err(Fault::at(first.line, format_args!("{} {cause}", quoted(&first.text))))
        }
        _ => Ok(()),
    }
}

/// Nearly every entry of a dictionary is such a word, and needs no closer look.
fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

fn is_markup(text: &str) -> bool {
    let has_pair =
        |open, close| text.split_once(open).is_some_and(|(_, rest)| rest.contains(close));
    has_pair('<', '>')
        || has_pair('&', ';') && !text.contains("& ")
        || text.contains(['\\', '=']) && text.contains(['{', '"', '[', '(', '\''])
        || text.ends_with(['{', '['])
        || text.starts_with(['}', ']'])
        || text.contains("{{")
        || text.contains("://")
}

/// Points out running text, each word of which is about to become an entry.
pub fn note_prose(items: &[Item], notes: &mut Notes) {
    let is_prose =
        |item: &&Item| item.spaces == Spaces::ProbablyBetween && prose::is_sentence(&item.text);
    if let Some(item) = items.iter().find(is_prose) {
        let outcome =
            "reads like prose, and each word of it is taken; for phrases, keep them short";
        notes.about(item.line, &item.text, outcome);
    }
}

/// Points out the entries that were taken, and do not look like words.
pub fn note_doubts(items: &[Item], blocks: &[Block], notes: &mut Notes) {
    let is_long = |text: &str| {
        let word = grammar::split(text).map_or(text, |(word, _)| word);
        prose::is_sentence(word) || word.split(' ').nth(LONGEST_PHRASE).is_some()
    };
    let doubts: [(Test, &str); 7] = [
        (is_markup, "like markup"),
        (|text| grammar::is_pair(text) || is_two_words(text), "like two words"),
        (is_heading, "like a heading"),
        (|text| text.contains(" + ") || text.starts_with("= "), "like a sum"),
        (is_long, "like a sentence"),
        (|text| text.contains("__"), "like a line to fill in"),
        (|text| !text.is_ascii() && encoding::is_garbled(text), "garbled, as by a wrong encoding"),
    ];
    let odd: Vec<_> = items.iter().filter(|item| !is_plain(&item.text)).collect();
    for (is_doubtful, look) in doubts {
        let doubtful: Vec<_> =
            odd.iter().filter(|it| is_doubtful(prose::opening(&it.text))).collect();
        if let Some(first) = doubtful.first() {
            let names = text::some_of(doubtful.iter().map(|item| quoted(&item.text)));
            let remark = format!("read as an entry, though it looks {look}: {names}");
            notes.remark(first.line, remark);
        }
    }
    note_glued(items, blocks, notes);
}

/// Whether a text is like "friend, people", and unlike "Washington, D.C.".
fn is_two_words(text: &str) -> bool {
    let is_word = |word: &str| word.trim().chars().all(char::is_lowercase);
    text.split_once(',').is_some_and(|(first, second)| is_word(first) && is_word(second))
}

/// Whether a text is like "Challenge words" or "Rule: add -ly".
fn is_heading(text: &str) -> bool {
    names::names_a_list(text) && !names::is_numbered(text)
        || text.split_once(": ").is_some_and(|(_, rest)| rest.starts_with(char::is_lowercase))
}

/// Points out a list whose lines all have spaces, as they would if it were words in rows.
fn note_glued(items: &[Item], blocks: &[Block], notes: &mut Notes) {
    // The last row may be a short one.
    let Some((_, full @ [first, ..])) = items.split_last() else { return };
    let words = |item: &Item| item.text.split_whitespace().count();
    let is_name = |item: &Item| words(item) == 2 && item.text.starts_with(char::is_uppercase);
    let is_row = |item: &Item| {
        item.spaces == Spaces::ProbablyInside && words(item) > 1 && !item.text.ends_with(')')
    };
    let is_whole_line = || plain::lines(blocks).any(|line| line.text.trim() == first.text);
    let is_enough = full.len() > 1 || words(first) > 2 || items.iter().all(is_row);
    if full.iter().all(is_row) && is_enough && !full.iter().all(is_name) && is_whole_line() {
        let outcome = "are read as phrases; if they are separate words, list them one a line";
        notes.remark(first.line, format_args!("lines such as {} {outcome}", quoted(&first.text)));
    }
}

/// Names the entries, each given with its line, that an earlier one stands for in a grid.
pub fn note_merged<'a>(entries: impl Iterator<Item = (usize, &'a Entry)>, notes: &mut Notes) {
    let mut firsts = HashMap::with_capacity(entries.size_hint().0);
    for (line, entry) in entries {
        let first: &Entry = firsts.entry(entry.letters()).or_insert(entry);
        if std::ptr::eq(first, entry) {
            continue;
        }
        if first.text().to_lowercase() == entry.text().to_lowercase() {
            notes.merged(line, || quoted(entry.text()), "listed more than once, and hidden once");
        } else {
            let pair = || format!("{} and {}", quoted(first.text()), quoted(entry.text()));
            notes.merged(line, pair, "the same letters in a grid, so only the first is kept");
        }
    }
}
