//! The last look at a list: is this words? What is not gets a note with its line, or a refusal.

use std::collections::HashMap;

use super::items::{Item, Spaces};
use super::outline::HeadingTree;
use super::role::facts;
use crate::formats::read::{Fault, Notes, forms, prose, report::quoted};
use crate::notes::Remedy;
use crate::words::Entry;

/// An entry with more words than this is hardly a phrase to find.
const LONGEST_PHRASE: usize = 6;

/// A number alone on the first line is the count of the words, unless they are numbers too and
/// it does not count them.
pub fn drop_count(items: &mut Vec<Item>, notes: &mut Notes) {
    let [first, words @ ..] = &items[..] else { return };
    let is_alone = words.first().is_some_and(|second| second.line > first.line);
    let is_typed =
        matches!(first.spaces, Spaces::OnALine | Spaces::ProbablyInside) && first.clue.is_empty();
    let (Ok(count), true) = (first.text.parse::<usize>(), is_alone && is_typed) else { return };
    let found = words.len();
    if count != found {
        // A year is likelier to be a word than a count that is so far out.
        if count > 10 * found + 100 || words.iter().any(|word| word.text.parse::<u64>().is_ok()) {
            return;
        }
        notes.remark(first.line, format_args!("the count says {count}, but the list has {found}"));
    }
    items.remove(0);
}

/// Leaves out a first list that only names the headings below it.
pub fn drop_contents(items: &mut Vec<Item>, outline: &HeadingTree, notes: &mut Notes) {
    let count = items.iter().take_while(|item| item.list == items[0].list).count();
    if count > 1
        && count < items.len()
        && outline.has_all(items[..count].iter().map(|it| &*it.text))
    {
        for item in items.drain(..count) {
            notes.leave_out(item.line, &item.text, "is taken for a line of the contents");
        }
    }
}

/// Points out the entries that do not look like words, and refuses a list that is largely markup.
pub fn note_doubts(items: &[Item], notes: &mut Notes) -> Result<(), Fault> {
    let mut markup = Vec::new();
    for item in items.iter().filter(|item| !item.is_plain()) {
        let text = prose::opening(&item.text);
        let word: String = forms::outside_brackets(text).map(|(_, c)| c).collect();
        let doubt = if is_markup(text) {
            markup.push(item);
            "read as an entry, though it looks like markup"
        } else if prose::is_sentence(&word) || word.split(' ').nth(LONGEST_PHRASE).is_some() {
            "read as an entry, though it looks like a sentence"
        } else if facts::is_run_of_words(&word, 5)
            || word.contains(": ")
            || word.contains(['|', '\t'])
        {
            "read as an entry, though it looks like several"
        } else if word.contains("__") {
            "read as an entry, though it looks like a line to fill in"
        } else {
            continue;
        };
        notes.group(item.line, || quoted(text), doubt);
    }
    if let Some(first) = markup.first().filter(|_| 3 * (markup.len() - 1) >= items.len()) {
        let cause = "looks like markup or code, and so does much else; list the words one a line";
        return Err(Fault::at(first.line, format_args!("{} {cause}", quoted(&first.text))));
    }
    note_rows_of_words(items, notes);
    Ok(())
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

/// Points out a list whose lines all have spaces, as they would if it were words in rows.
fn note_rows_of_words(items: &[Item], notes: &mut Notes) {
    // The last row may be a short one.
    let Some((_, full @ [first, ..])) = items.split_last() else { return };
    let words = |item: &Item| item.text.split_whitespace().count();
    let is_name = |item: &Item| words(item) == 2 && item.text.starts_with(char::is_uppercase);
    let is_row = |item: &Item| {
        item.spaces == Spaces::OnALine
            && item.clue.is_empty()
            && words(item) > 1
            && !item.text.contains(',')
            && forms::with_remark(prose::opening(&item.text)).is_none()
    };
    let is_enough = full.len() > 1 || words(first) > 2 || items.iter().all(is_row);
    if full.iter().all(is_row) && is_enough && !full.iter().all(is_name) {
        notes.about(
            first.line,
            &first.text,
            "and the lines like it are read as phrases",
            Remedy::SplitAtSpaces,
        );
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
            notes.group(line, || quoted(entry.text()), "listed more than once, and hidden once");
        } else {
            let pair = || format!("{} and {}", quoted(first.text()), quoted(entry.text()));
            notes.group(line, pair, "the same letters in a grid, so only the first is kept");
        }
    }
}
