//! Whether the spaces on a line are inside a phrase or between words. A grid can tell, since it
//! holds either NEWYORK or CAT and DOG.

use std::collections::HashSet;

use super::items::{Item, Items, Spaces};
use super::role::facts::{self, RowShape};
use crate::formats::read::{Fault, Notes, forms, lookup::Lookup, prose, report::quoted};
use crate::limits;

/// The most words in a phrase that is looked for among others on a line.
const LONGEST_PHRASE: usize = 4;

pub fn settle<'a>(
    items: Items<'a>,
    lookup: Option<Lookup>,
    notes: &mut Notes,
) -> Result<Items<'a>, Fault> {
    if !items.0.iter().any(is_doubtful) {
        return Ok(items);
    }
    let held = lookup.and_then(|lookup| held_phrases(&items, lookup)).unwrap_or_default();
    let is_run = |item: &Item| RowShape::of_text(prose::opening(&item.text)) == RowShape::Series;
    // A count may stand above the only line.
    let lines = items.0.iter().filter(|it| !matches!(it.text.parse(), Ok(2_usize..))).count();
    let are_runs = lines == 1
        || 2 * items.0.iter().filter(|it| is_doubtful(it) && is_run(it)).count() >= lines;
    let mut settled = Items::default();
    for item in items.0 {
        let is_split = || {
            let is_bare = || {
                forms::forms(prose::opening(&item.text)).first().is_some_and(|it| it.contains(' '))
            };
            let has_numbers =
                || item.text.split(' ').any(|it| it.ends_with('.') && prose::is_marked(it));
            facts::is_run_of_words(&item.text, 7)
                || has_numbers()
                || are_runs && item.spaces == Spaces::OnALine && is_bare()
        };
        let Some(parts) =
            is_doubtful(&item).then(|| parts(&item, is_split(), &held)).transpose()?.flatten()
        else {
            settled.push(item)?;
            continue;
        };
        if lookup.is_none() && (lines > 1 || prose::is_sentence(&item.text)) {
            notes.group(item.line, || quoted(&item.text), "read as several words");
        }
        parts.iter().try_for_each(|part| settled.push(item.part(part)))?;
    }
    Ok(settled)
}

fn is_doubtful(item: &Item) -> bool {
    matches!(item.spaces, Spaces::ProbablyInside | Spaces::OnALine)
        && item.clue.is_empty()
        && item.text.contains(char::is_whitespace)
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
fn parts(item: &Item, is_run: bool, held: &HashSet<String>) -> Result<Option<Vec<String>>, Fault> {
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
    Ok((are_words || is_run).then_some(parts))
}
