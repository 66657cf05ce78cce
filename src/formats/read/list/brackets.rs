//! From items to entries. A bracket after a word, as in `colour (noun)`, is about the word and
//! stays out of the grid. It is the clue, unless the list has clues of its own.

use std::collections::{HashMap, HashSet};

use super::Item;
use crate::formats::read::{Fault, Notes, evidence::Witness, report::quoted};
use crate::limits;
use crate::words::{Entry, Letter, Spelling, text};

pub fn entries(
    items: &[Item],
    witness: Option<Witness>,
    spelling: &Spelling,
    notes: &mut Notes,
) -> Result<Vec<Entry>, Fault> {
    let whole = held_whole(items, witness);
    let has_clues = items.iter().any(|item| !item.clue.is_empty());
    let shared = if has_clues { shared_stems(items, spelling) } else { HashSet::new() };
    let (mut entries, mut glued) = (Vec::with_capacity(items.len()), Vec::new());
    let mut letters = 0;
    for Item { line, text, clue, .. } in items {
        let parts = split(text).filter(|_| !whole.contains(text.as_ref()));
        let entry = match parts {
            Some((word, remark)) if !has_clues => {
                Entry::spelled(word, spelling).map(|entry| entry.with_clue(remark))
            }
            // Without its bracket it would be merged with another entry, and lose its clue.
            Some((word, _)) if shared.contains(&spelling.letters(word)) => {
                glued.push((*line, text));
                Entry::spelled(text, spelling)
            }
            Some((word, _)) => Entry::with_letters(text, spelling.letters(&text::clean(word))),
            None => Entry::spelled(text, spelling),
        };
        letters += entry.as_ref().map_or(0, Entry::len);
        limits::LIST_LETTERS.check(letters)?;
        match entry {
            Ok(entry) if clue.is_empty() => entries.push(entry),
            Ok(entry) => entries.push(entry.with_clue(clue)),
            Err(error) => notes.unusable(|| *line, &error),
        }
    }
    if let Some(&(line, _)) = glued.first() {
        let names = text::some_of(glued.iter().map(|(_, text)| quoted(text)));
        let cause = "the bracket goes into the grid, as the word is listed twice";
        notes.remark(line, format_args!("{cause}: {names}; to keep it out, move it to the clue"));
    }
    Ok(entries)
}

/// The word and what the bracket says. In `friend(s)` the bracket is part of the word.
pub fn split(text: &str) -> Option<(&str, &str)> {
    let (word, remark) = text.trim_end().strip_suffix(')')?.split_once(" (")?;
    let is_one_bracket =
        !remark.contains(')') || remark.find('(') < remark.find(')') && remark.contains('(');
    let is_word = word.chars().filter(|c| c.is_alphanumeric()).count() > 1;
    (is_word && is_one_bracket).then_some((word, remark))
}

/// The texts that the grid holds bracket and all.
fn held_whole<'i>(items: &'i [Item], witness: Option<Witness>) -> HashSet<&'i str> {
    let texts = items.iter().map(|item| item.text.as_ref()).filter(|text| split(text).is_some());
    let texts: Vec<&str> = texts.take(limits::WORDS_TO_PLACE.max).collect();
    let Some(witness) = witness.filter(|_| !texts.is_empty()) else { return HashSet::new() };
    let places = witness.places(texts.iter().copied());
    texts.into_iter().zip(places).filter(|(_, places)| !places.is_empty()).map(|it| it.0).collect()
}

/// The letters that differently written entries would have in common without their brackets.
fn shared_stems(items: &[Item], spelling: &Spelling) -> HashSet<Vec<Letter>> {
    let (mut first, mut shared) = (HashMap::new(), HashSet::new());
    if items.iter().any(|item| split(&item.text).is_some()) {
        for Item { text, .. } in items {
            let letters = spelling.letters(split(text).map_or(text, |(word, _)| word));
            if *first.entry(letters.clone()).or_insert(text) != text {
                shared.insert(letters);
            }
        }
    }
    shared
}
