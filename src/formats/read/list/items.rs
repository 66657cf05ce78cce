//! From cells to entries. A cell without a clue gives each of its words. One with a clue gives its
//! first, and the rest stays in the written form.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};

use super::outline::ListId;
use super::role::facts;
use super::scope::Scope;
use crate::formats::read::forms::{self, forms};
use crate::formats::read::text::marks;
use crate::formats::read::{
    Fault, Notes, ReadOptions, Setup, lookup::Lookup, prose, report::quoted,
};
use crate::limits;
use crate::words::{Entry, EntryError, Spelling, text};

/// A longer text is no word with a remark, and is not searched for one.
const LONGEST_BYTES: usize = 1000;

/// What a list says, before it is checked.
#[derive(Clone)]
pub struct Item<'a> {
    pub list: ListId,
    pub line: usize,
    pub text: Cow<'a, str>,
    pub clue: Cow<'a, str>,
    pub spaces: Spaces,
}

/// What the spaces in an item's text are taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spaces {
    /// It is one entry, whatever it has in it, as in the list of one of our own puzzles.
    Exact,
    /// Inside a phrase, as in a cell under a header.
    Inside,
    /// Inside phrases, of which it is known to list several.
    InSeries,
    /// Inside a phrase, unless the grid shows otherwise.
    ProbablyInside,
    /// The same, unless the line is long or the only one.
    OnALine,
}

impl<'a> Item<'a> {
    pub fn new(list: ListId, line: usize, text: impl Into<Cow<'a, str>>, spaces: Spaces) -> Self {
        Self { list, line, text: text.into(), clue: Cow::default(), spaces }
    }

    /// One of the words that this turns out to be.
    pub fn part(&self, text: &str) -> Self {
        Self::new(self.list, self.line, bare(text).to_owned(), Spaces::ProbablyInside)
    }

    /// Nearly every entry of a dictionary is such a word, and needs no closer look.
    pub fn is_plain(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_alphanumeric())
    }
}

#[derive(Default)]
pub struct Items<'a>(pub Vec<Item<'a>>);

impl<'a> Items<'a> {
    pub fn push(&mut self, item: Item<'a>) -> Result<(), Fault> {
        limits::WORDS_TO_SEARCH.check(self.0.len() + 1)?;
        self.0.push(item);
        Ok(())
    }

    /// Makes an item of each word between commas or slashes, unless the grid holds them as one.
    pub fn split(
        self,
        lookup: Option<Lookup>,
        scope: &Scope,
        notes: &mut Notes,
    ) -> Result<Self, Fault> {
        let mut discarded = Notes::default();
        let (whole, mut all) =
            (held(&self.0, lookup, |text| vec![text.to_owned()]), Self::default());
        for mut item in self.0 {
            if item.is_plain() || item.spaces == Spaces::Exact {
                all.push(item)?;
                continue;
            }
            let notes = if scope.has(item.list) { &mut *notes } else { &mut discarded };
            item.text = bare(prose::without_words_label(&item.text)).to_owned().into();
            if !item.clue.is_empty() || whole.contains(&*item.text) {
                all.push(item)?;
            } else if let Some((word, _, clue)) = marks::pair(&item.text, None) {
                all.push(Item { clue: clue.to_owned().into(), ..item.part(word) })?;
            } else if let Some(words) = words_of(&item, lookup.is_some(), notes) {
                words.iter().try_for_each(|word| all.push(item.part(word)))?;
            } else {
                all.push(item)?;
            }
        }
        Ok(all)
    }
}

fn bare(text: &str) -> &str {
    prose::unwrapped(prose::without_marker(text))
}

/// The words of an item, if it lists several, without the "and" and the full stop of a sentence.
fn words_of(item: &Item, has_grid: bool, notes: &mut Notes) -> Option<Vec<String>> {
    let is_said = prose::is_sentence(&item.text) || item.text.ends_with(['?', '!']);
    let mut words = forms::series(&item.text);
    if is_said && forms::series_length(&item.text) == 0 {
        words = vec![&item.text];
    }
    if item.spaces == Spaces::InSeries && words.len() == 1 && facts::is_run_of_words(&item.text, 3)
    {
        return Some(item.text.split_whitespace().map(Into::into).collect());
    }
    if let [.., before, last] = words[..] {
        let own_stop = before.ends_with('.') || last.matches('.').count() > 1;
        let text = last.strip_suffix('.').filter(|_| !own_stop).unwrap_or(last);
        let and = text.to_ascii_lowercase().find(" and ");
        let last_two = match (text.get(..4), and) {
            (Some("and " | "AND "), _) => vec![&text[4..]],
            (_, Some(at)) if has_grid || text != last => vec![&text[..at], &text[at + 5..]],
            (_, Some(_)) => {
                notes.group(item.line, || quoted(text), "read as one entry, though it has \"and\"");
                vec![text]
            }
            _ => vec![text],
        };
        words.splice(words.len() - 1.., last_two);
    }
    let is_pair = words.len() == 2;
    let between_slashes =
        |word: &str| match word.len() <= LONGEST_BYTES && word.contains(['/', '／']) {
            true => Some(forms(word)).filter(|forms| forms.len() > 1 && !word.contains(['<', ':'])),
            false => None,
        };
    let count = words.len();
    let words: Vec<_> = words
        .into_iter()
        .flat_map(|it| between_slashes(it).unwrap_or_else(|| vec![it.to_owned()]))
        .collect();
    if !has_grid && (is_pair && item.spaces != Spaces::InSeries || words.len() > count) {
        notes.group(item.line, || quoted(&item.text), "read as several words");
    }
    (words.len() > 1).then_some(words)
}

/// Of the readings that `readings` gives for each doubtful item, those that the grid holds.
fn held(
    items: &[Item],
    lookup: Option<Lookup>,
    readings: fn(&str) -> Vec<String>,
) -> HashSet<String> {
    let Some(lookup) = lookup else { return HashSet::new() };
    let doubtful = items.iter().filter(|item| !item.is_plain() && item.text.len() <= LONGEST_BYTES);
    let texts: Vec<_> = doubtful
        .flat_map(|item| readings(bare(&item.text)))
        .take(limits::WORDS_TO_PLACE.max)
        .collect();
    lookup.among(texts.iter().map(String::as_str))
}

pub fn entries<'i, 'a>(
    items: &'i [Item<'a>],
    Setup { lookup, spelling, .. }: Setup,
    notes: &mut Notes,
) -> Result<Vec<(&'i Item<'a>, Entry)>, Fault> {
    let held = held(items, lookup, |text| [forms(text), vec![text.to_owned()]].concat());
    let has_clues = items.iter().any(|item| !item.clue.is_empty());
    let (mut entries, mut letters) = (Vec::with_capacity(items.len()), 0);
    let mut taken = HashMap::new();
    let plain = LazyCell::new(|| {
        let plain = items.iter().filter(|item| item.is_plain());
        plain.map(|item| spelling.letters(&item.text)).collect::<HashSet<_>>()
    });
    for item @ Item { line, text, clue, .. } in items {
        let is_whole = item.is_plain() || text.len() > LONGEST_BYTES || held.contains(bare(text));
        let is_exact = item.spaces == Spaces::Exact;
        let remark =
            (!is_whole && !has_clues && !is_exact).then(|| forms::with_remark(text)).flatten();
        let (text, clue) = remark.unwrap_or((text, clue));
        let mut forms = if is_whole { Vec::new() } else { forms(text) };
        // What is known to be one entry stays whole, unless a grid or a clue shows a part to be it.
        let is_one = forms.len() < 2 || !clue.is_empty() || !is_exact || !would_be_split(item);
        // A later part does not stand for this entry if the grid holds it for another.
        let is_anothers =
            |it: &mut String| held.contains(it) && plain.contains(&spelling.letters(it));
        forms.extract_if(forms.len().min(1).., is_anothers).for_each(drop);
        forms.retain(|form| !is_exact || lookup.map_or(is_one, |_| held.contains(form)));
        // Two entries that start alike, and have other forms, stay apart by those.
        let mut is_free = |form: &&String| {
            forms.len() < 2 || *taken.entry((item.list, form.to_string())).or_insert(text) == text
        };
        let form = forms
            .iter()
            .find(|form| held.contains(*form))
            .or_else(|| forms.iter().find(|it| is_free(it)));
        let entry = match form.or(forms.first()) {
            Some(form) => Entry::with_letters(text, spelling.letters(&text::clean(form))),
            None => Entry::spelled(text, spelling),
        };
        letters += entry.as_ref().map_or(0, Entry::len);
        limits::LIST_LETTERS.check(letters)?;
        if forms.len() > 1 && entry.is_ok() && lookup.is_none() {
            notes.group(*line, || quoted(text), "only one part of each goes into the grid");
        }
        match entry {
            Ok(entry) if clue.is_empty() => entries.push((item, entry)),
            Ok(entry) => entries.push((item, entry.with_clue(clue))),
            Err(error) => notes.unusable(|| *line, &error),
        }
    }
    Ok(entries)
}

/// Whether an item would be several words, or a word and its clue, were it not known to be one.
fn would_be_split(item: &Item) -> bool {
    marks::pair(&item.text, None).is_some()
        || words_of(item, false, &mut Notes::default()).is_some()
}

/// The entry of a text that was given as one word, without its brackets and endings.
pub fn entry_as_given(text: &str, spelling: &Spelling) -> Result<Entry, EntryError> {
    let forms = if text.len() <= LONGEST_BYTES { forms(text) } else { Vec::new() };
    match &forms[..] {
        [] => Entry::spelled(text, spelling),
        [_, _, ..] if would_be_split(&Item::new(0, 0, text, Spaces::Exact)) => {
            Entry::spelled(text, spelling)
        }
        [first, ..] => Entry::with_letters(text, spelling.letters(&text::clean(first))),
    }
}

/// Entries of words and their clues that were read before, with the letters that they had then.
pub fn entries_as_written<'a>(
    words: impl Iterator<Item = (&'a str, &'a str)>,
    spelling: Spelling,
) -> Vec<Entry> {
    let item = |(text, clue): (&'a str, &'a str)| Item {
        clue: clue.into(),
        ..Item::new(0, 0, text, Spaces::Exact)
    };
    let (items, options): (Vec<_>, _) =
        (words.map(item).collect(), ReadOptions { spelling, ..ReadOptions::default() });
    let entries = entries(&items, options.setup(None), &mut Notes::default()).unwrap_or_default();
    entries.into_iter().map(|(_, entry)| entry).collect()
}
