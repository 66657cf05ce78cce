//! Whether the spaces on a line are inside a phrase or between words. A grid can tell, since it
//! holds either NEWYORK or CAT and DOG.

use std::collections::HashSet;

use super::{Item, Items, Spaces};
use crate::formats::read::{Fault, lookup::Lookup, prose};
use crate::limits;

/// The most words in a phrase that is looked for among others on a line.
const LONGEST_PHRASE: usize = 4;

pub fn settle<'a>(items: Items<'a>, lookup: Option<Lookup>) -> Result<Items<'a>, Fault> {
    if !items.0.iter().any(is_doubtful) {
        return Ok(items);
    }
    let held = lookup.and_then(|lookup| held_phrases(&items, lookup)).unwrap_or_default();
    let mut settled = Items::default();
    for item in items.0 {
        let parts = if is_doubtful(&item) { parts(&item, &held)? } else { None };
        match parts {
            None => settled.push(item)?,
            Some(parts) => {
                for part in parts {
                    settled.push(item.part(&part))?;
                }
            }
        }
    }
    Ok(settled)
}

fn is_doubtful(item: &Item) -> bool {
    item.spaces != Spaces::InsideAPhrase && item.text.contains(char::is_whitespace)
}

fn words<'a>(item: &'a Item) -> impl Iterator<Item = &'a str> {
    let words = item.text.split_whitespace().map(prose::without_marker).map(prose::unwrapped);
    words.filter(|word| !prose::is_blank(word))
}

/// Each doubtful item, and each few words in a row within one, that can be read in the grid.
/// A dictionary is too long to be worth a second search.
fn held_phrases(items: &Items, lookup: Lookup) -> Option<HashSet<String>> {
    let doubtful = items.0.iter().filter(|item| is_doubtful(item));
    limits::WORDS_TO_PLACE.check(doubtful.clone().flat_map(words).count()).ok()?;
    let mut phrases = Vec::new();
    for item in doubtful {
        let words: Vec<&str> = words(item).collect();
        phrases.push(item.text.to_string());
        let runs = (1..=LONGEST_PHRASE).flat_map(|len| words.windows(len));
        phrases.extend(runs.map(|run| run.join(" ")));
    }
    Some(lookup.among(phrases.iter().map(String::as_str)))
}

/// The words and phrases of an item, unless it is just one.
fn parts(item: &Item, held: &HashSet<String>) -> Result<Option<Vec<String>>, Fault> {
    if held.contains(item.text.as_ref()) {
        return Ok(None);
    }
    limits::WORDS_TO_SEARCH.check(words(item).count())?;
    let words: Vec<&str> = words(item).collect();
    let (mut parts, mut rest) = (Vec::new(), &words[..]);
    while !rest.is_empty() {
        let is_held = |&len: &usize| held.contains(&rest[..len].join(" "));
        let len = (2..=LONGEST_PHRASE.min(rest.len())).rfind(is_held).unwrap_or(1);
        parts.push(rest[..len].join(" "));
        rest = &rest[len..];
    }
    let are_words = 2 * parts.iter().filter(|&part| held.contains(part)).count() > parts.len();
    Ok((are_words || item.spaces == Spaces::ProbablyBetween).then_some(parts))
}
