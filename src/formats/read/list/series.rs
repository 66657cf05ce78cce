//! Words listed as in a sentence: `Fruits: apple, pear and plum.`

use std::collections::HashSet;

use super::{Chooser, Item, Items, Spaces, plain};
use crate::formats::read::document::TextLine;
use crate::formats::read::text::marks::SAMPLE_LINES;
use crate::formats::read::{Fault, Notes, lookup::Lookup, prose};

impl Chooser<'_, '_> {
    /// `Fruits: apple, pear` looks just like `happy: glad, merry`. What follows the colon is words
    /// if the grid holds them, if the user expects lists, or if there would otherwise be one word.
    pub(super) fn split_labelled_series(&mut self) -> Result<(), Fault> {
        let items = &self.items.0;
        let series = || items.iter().filter(|item| is_series(&item.clue));
        let with_clues = items.iter().filter(|item| !item.clue.is_empty()).count();
        let Some(first) = series().next() else { return Ok(()) };
        if 2 * series().count() < with_clues {
            return Ok(());
        }
        let sample: Vec<&str> =
            series().flat_map(|item| pieces(&item.clue)).take(SAMPLE_LINES).collect();
        let are_lists = items.len() == 1
            || self.setup.lists.expects_lists()
            || series().all(|it| pieces(&it.clue).nth(4).is_some());
        if !self.setup.lookup.map_or(are_lists, |lookup| lookup.holds_most(&sample)) {
            let advice = "if those are words, start a new line after the colon";
            self.notes.possible_words(first.line, &first.text, &first.clue, advice);
            return Ok(());
        }
        for item in std::mem::take(&mut self.items.0) {
            if !is_series(&item.clue) {
                self.items.push(item)?;
                continue;
            }
            self.notes.heading(item.line, &item.text);
            let list = self.outline.list_within(item.list, &item.text)?;
            for word in pieces(&item.clue) {
                self.items.push(Item { list, ..item.part(word) })?;
            }
        }
        Ok(())
    }
}

/// Whether a line is three words or more between commas, perhaps after a label.
pub fn is_line_of_words(line: &TextLine) -> bool {
    let text = prose::without_marker(prose::opening(&line.text));
    let words = text.split_once(": ").map_or(text, |(_, words)| words);
    pieces(words).nth(2).is_some() && is_series(words)
}

fn pieces(clue: &str) -> impl Iterator<Item = &str> {
    clue.split(plain::COMMAS).map(str::trim).filter(|piece| !piece.is_empty())
}

/// Whether a clue is several things, most of them single words.
fn is_series(clue: &str) -> bool {
    let is_single =
        |piece: &&str| !last_two(piece).map_or(*piece, |(first, _)| first).contains(' ');
    let count = pieces(clue).count();
    count > 1 && 2 * pieces(clue).filter(is_single).count() > count
}

/// The two sides of "and", of which the first is empty after a comma.
fn last_two(text: &str) -> Option<(&str, &str)> {
    let after_comma =
        || ["and ", "AND "].iter().find_map(|and| Some(("", text.strip_prefix(and)?)));
    after_comma().or_else(|| [" and ", " AND "].iter().find_map(|and| text.split_once(and)))
}

/// Takes the full stop and the "and" out of the last of several items on a line.
pub fn without_grammar<'a>(
    items: Items<'a>,
    lookup: Option<Lookup>,
    notes: &mut Notes,
) -> Result<Items<'a>, Fault> {
    let lines = || items.0.chunk_by(|a, b| a.line == b.line);
    let ends: Vec<&Item> = lines().filter_map(sentence_end).take(SAMPLE_LINES).collect();
    if ends.is_empty() {
        return Ok(items);
    }
    let held = lookup.map(|lookup| lookup.among(ends.iter().map(|item| item.text.as_ref())));
    let held = held.unwrap_or_default();
    let ends: HashSet<usize> = ends.iter().map(|item| item.line).collect();

    let mut settled = Items::default();
    let mut items = items.0.into_iter().peekable();
    while let Some(item) = items.next() {
        if !ends.contains(&item.line) || items.peek().is_some_and(|next| next.line == item.line) {
            settled.push(item)?;
            continue;
        }
        let bare = without_stop(&item.text);
        let is_sentence = bare.len() < item.text.len() || lookup.is_some();
        let words = match last_two(bare) {
            _ if held.contains(item.text.as_ref()) => ["", bare],
            Some((first, second)) if is_sentence || first.is_empty() => [first, second],
            Some(_) => {
                let outcome = "is read as one entry; if it is two, put a comma in place of \"and\"";
                notes.about(item.line, bare, outcome);
                ["", bare]
            }
            None => ["", bare],
        };
        for word in words.into_iter().filter(|word| !word.is_empty()) {
            settled.push(Item { spaces: item.spaces, ..item.part(word) })?;
        }
    }
    Ok(settled)
}

/// The last item of a line, if it ends the line as it would a sentence.
fn sentence_end<'i, 'a>(line: &'i [Item<'a>]) -> Option<&'i Item<'a>> {
    let [.., before, last] = line else { return None };
    let has_stop = without_stop(&last.text) != last.text && !before.text.ends_with('.');
    let is_free = last.spaces != Spaces::InsideAPhrase;
    (is_free && (has_stop || last_two(&last.text).is_some())).then_some(last)
}

/// The last point of "D.C." is its own.
fn without_stop(text: &str) -> &str {
    let is_abbreviated =
        |bare: &str| bare.rsplit(' ').next().is_some_and(|word| word.contains('.'));
    text.strip_suffix('.').filter(|bare| !is_abbreviated(bare)).unwrap_or(text)
}
