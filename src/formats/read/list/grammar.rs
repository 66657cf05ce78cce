//! From items to entries. What a vocabulary adds to a word stays out of the grid: a bracket, a
//! reading, a gender, other endings. It is the clue, unless the list has clues of its own.

use std::collections::{HashMap, HashSet};

use super::{Item, Items};
use crate::formats::read::{
    Fault, Notes, Setup, lookup::Lookup, prose::ABBREVIATIONS, report::quoted,
};
use crate::limits;
use crate::words::{Entry, Letter, Spelling, text};

/// Each opening bracket with its closing one. Without a space, as in `friend(s)`, a round bracket
/// is part of the word.
const BRACKETS: [(&str, char); 7] =
    [(" (", ')'), ("[", ']'), ("（", '）'), ("【", '】'), ("〔", '〕'), ("《", '》'), (" {", '}')];

/// A longer text is no word with a remark, and is not searched for one.
const LONGEST_BYTES: usize = 1000;

pub fn entries<'i, 'a>(
    items: &'i [Item<'a>],
    Setup { lookup, spelling, .. }: Setup,
    notes: &mut Notes,
) -> Result<Vec<(&'i Item<'a>, Entry)>, Fault> {
    let whole = held_whole(items, lookup, |text| split(text).is_some() || has_inner_readings(text));
    let has_clues = items.iter().any(|item| !item.clue.is_empty());
    let shared = if has_clues { shared_stems(items, spelling) } else { HashSet::new() };
    let (mut entries, mut glued, mut letters) = (Vec::with_capacity(items.len()), Vec::new(), 0);
    for item @ Item { line, text, clue, .. } in items {
        let entry = match split(text) {
            _ if whole.contains(text.as_ref()) => Entry::spelled(text, spelling),
            _ if has_inner_readings(text) => {
                let written: String = text.split(['[', ']']).step_by(2).collect();
                Entry::with_letters(text, spelling.letters(&written))
            }
            Some((word, remark)) if !has_clues && !remark.is_empty() => {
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
            Ok(entry) if clue.is_empty() => entries.push((item, entry)),
            Ok(entry) => entries.push((item, entry.with_clue(clue))),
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

/// The word, if the text has more than that, and what its last bracket says.
pub fn split(text: &str) -> Option<(&str, &str)> {
    if text.len() > LONGEST_BYTES || text.chars().all(char::is_alphanumeric) {
        return None;
    }
    let text = text.trim();
    let (mut word, remark) = after_bracket(text).unwrap_or((text, ""));
    while let Some(shorter) = without_mark(word).filter(|word| is_word(word)) {
        word = shorter.trim();
    }
    (word.len() < text.len()).then_some((word, remark))
}

/// Whether a text is like `食[た]べる`, as flash cards write a reading after each character.
fn has_inner_readings(text: &str) -> bool {
    text.len() <= LONGEST_BYTES
        && !text.is_ascii()
        && text.split_once('[').is_some_and(|(word, rest)| {
            word.ends_with(|c| c >= '\u{3000}')
                && rest.split_once(']').is_some_and(|(_, after)| !after.is_empty())
        })
}

fn is_word(text: &str) -> bool {
    text.chars().filter(|c| c.is_alphanumeric()).count() > 1
}

fn after_bracket(text: &str) -> Option<(&str, &str)> {
    let reading = || {
        text.strip_suffix(')')?
            .split_once('(')
            .filter(|(word, _)| word.ends_with(|c| c >= '\u{3000}'))
    };
    let found = BRACKETS.iter().find_map(|&(open, close)| {
        let (word, remark) = text.strip_suffix(close)?.split_once(open)?;
        // In `a (b) c (d)` the first bracket ends too soon.
        let opens = |at: usize| remark[..at].contains(open.trim());
        remark.find(close).is_none_or(opens).then_some((word, remark))
    });
    found
        .or_else(reading)
        .map(|(word, remark)| (word.trim(), remark))
        .filter(|(word, _)| is_word(word))
}

/// The text without one mark: `(to) run`, `stella f.`, `longus/a/um`, `Hund, -e`, `night ____`.
fn without_mark(text: &str) -> Option<&str> {
    let leading = [('(', ") "), ('[', "] ")]
        .iter()
        .find_map(|&(open, close)| Some(text.strip_prefix(open)?.split_once(close)?.1));
    let last_word = text.rsplit_once(' ').filter(|(_, last)| {
        let is_ending = last.starts_with(['-', '¨', '~']) && last.len() > 1;
        let is_object = ["qch", "qqn", "qc", "qn", "sth", "sb"].contains(last);
        ABBREVIATIONS.contains(last) || is_ending || is_object || last.starts_with("__")
    });
    let endings = text.split_once('/').filter(|(word, rest)| {
        let is_sound = word.ends_with(' ') && rest.ends_with('/');
        let is_ending = |part: &str| part.starts_with('-') || part.chars().count() <= 2;
        is_sound || word.chars().count() > 3 && rest.split('/').all(is_ending)
    });
    let bracket = || after_bracket(text).map(|(word, _)| word);
    let shorter = leading.or(last_word.or(endings).map(|(word, _)| word)).or_else(bracket)?;
    Some(shorter.trim_end_matches([',', ' ']))
}

/// Whether a text is like `busy/business`, and not like `AC/DC` or `amigo/a`.
pub fn is_pair(text: &str) -> bool {
    let is_whole_word = |part: &str| {
        part.trim().chars().count() > 2 && !part.contains(['<', '>', '(', ')', ':', '.'])
    };
    text.len() <= LONGEST_BYTES
        && text.contains('/')
        && split(text).is_none()
        && text.split('/').all(is_whole_word)
}

/// Makes two items of such a pair, unless it has a clue as one, or the grid holds it as one.
pub fn without_slashes<'a>(
    items: Items<'a>,
    lookup: Option<Lookup>,
    notes: &mut Notes,
) -> Result<Items<'a>, Fault> {
    let whole = held_whole(&items.0, lookup, is_pair);
    let (mut settled, mut is_noted) = (Items::default(), false);
    for item in items.0 {
        if !is_pair(&item.text) || !item.clue.is_empty() || whole.contains(item.text.as_ref()) {
            settled.push(item)?;
            continue;
        }
        if !std::mem::replace(&mut is_noted, true) {
            let outcome = "is read as several words; if it is one, take out the slash";
            notes.about(item.line, &item.text, outcome);
        }
        for word in item.text.split('/') {
            settled.push(item.part(word))?;
        }
    }
    Ok(settled)
}

/// The doubtful texts that the grid holds, marks and all.
fn held_whole(
    items: &[Item],
    lookup: Option<Lookup>,
    is_doubtful: fn(&str) -> bool,
) -> HashSet<String> {
    let Some(lookup) = lookup else { return HashSet::new() };
    let texts = items.iter().map(|item| item.text.as_ref()).filter(|text| is_doubtful(text));
    lookup.among(texts.take(limits::WORDS_TO_PLACE.max))
}

/// The letters that differently written entries of one list would have in common without their marks.
fn shared_stems(items: &[Item], spelling: &Spelling) -> HashSet<Vec<Letter>> {
    let (mut first, mut shared) = (HashMap::new(), HashSet::new());
    if items.iter().any(|item| split(&item.text).is_some()) {
        for Item { text, list, .. } in items.iter().filter(|item| item.text.len() <= LONGEST_BYTES)
        {
            let letters = spelling.letters(split(text).map_or(text, |(word, _)| word));
            if *first.entry((list, Letter::join(&letters))).or_insert(text) != text {
                shared.insert(letters);
            }
        }
    }
    shared
}
