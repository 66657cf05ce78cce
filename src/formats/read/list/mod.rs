//! Word lists.
//!
//! - [`plain`]: a word a line, perhaps with a clue, or several words a line
//! - [`table`]: CSV, TSV and flash-card exports
//! - [`records`]: a table's lines as fields
//! - [`columns`]: which of a table's columns hold the words and the clues
//! - [`header`]: whether a table's first record names its columns
//! - [`html`]: the markup in flash cards
//! - [`phrases`]: whether spaces are inside a word or between words
//! - [`title`]: a first line that names the list
//! - [`series`]: words listed as in a sentence
//! - [`brackets`]: a remark in brackets after a word
//! - [`doubts`]: notes on lines that could be read another way
//!
//! This file tells a table from a plain list, and turns what either lists into entries.

mod brackets;
mod columns;
mod doubts;
mod header;
mod html;
mod phrases;
mod plain;
mod records;
mod series;
mod table;
mod title;

use std::borrow::Cow;

pub use columns::{Column, is_clue_name, is_word_name};

use super::evidence::Witness;
use super::{Fault, Notes, ReadOptions, Section, WordList, prose};
use crate::limits;
use crate::puzzle::Grid;
use crate::words::{merge_duplicates, text};
use table::Table;

/// The layout of a list is judged by this many of its first lines.
const SAMPLE_LINES: usize = 200;

/// What a list says, before it is checked.
struct Item<'a> {
    line: usize,
    text: Cow<'a, str>,
    clue: Cow<'a, str>,
    spaces: Spaces,
}

/// What the spaces in an item's text are taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spaces {
    InsideAPhrase,
    /// Inside a phrase, unless the grid shows otherwise.
    ProbablyInside,
    /// Between words, unless the grid shows otherwise.
    ProbablyBetween,
}

#[derive(Default)]
struct Items<'a>(Vec<Item<'a>>);

impl<'a> Items<'a> {
    fn push(&mut self, item: Item<'a>) -> Result<(), Fault> {
        limits::WORDS_TO_SEARCH.check(self.0.len() + 1)?;
        self.0.push(item);
        Ok(())
    }

    fn push_word(
        &mut self,
        line: usize,
        text: impl Into<Cow<'a, str>>,
        spaces: Spaces,
    ) -> Result<(), Fault> {
        self.push(Item { line, text: text.into(), clue: Cow::default(), spaces })
    }
}

/// A list that is a whole file, and so may start with a title.
pub fn read_titled(
    section: Section,
    grid: Option<&Grid>,
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<WordList, Fault> {
    let witness = grid.map(|grid| Witness { grid, spelling: &options.spelling });
    let top = title::Top::of(section, witness, notes);
    let list = read(top.rest, grid, options, notes)?;
    if let Some((line, first)) = top.doubtful
        && list.entries.first().is_some_and(|entry| entry.text() == text::clean(first))
    {
        doubts::note_possible_title(line, first, notes);
    }
    let title = top.title.map(text::clean).or(list.title).filter(|title| !title.is_empty());
    Ok(WordList { title, ..list })
}

/// The entries of a list. With the puzzle's grid at hand, doubts are settled by what it holds.
pub fn read(
    section: Section,
    grid: Option<&Grid>,
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<WordList, Fault> {
    let witness = grid.map(|grid| Witness { grid, spelling: &options.spelling });
    let marks = Marks::of(section);
    let (title, items) = match Table::recognise(section, &marks, options.column.as_ref()) {
        Some(table) => table.items(witness, notes)?,
        None => {
            series::after_labels(plain::items(section, &marks, notes)?, &marks, witness, notes)?
        }
    };
    doubts::note_skipped(section, &items, notes);
    let items = series::without_grammar(items, witness, notes)?;
    let mut items = phrases::settle(items, witness)?.0;
    drop_count(&mut items, notes);
    if witness.is_none() {
        doubts::note_glued(section, &items, notes);
    }
    let entries = brackets::entries(&items, witness, &options.spelling, notes)?;
    Ok(WordList { title, entries: merge_duplicates(&entries) })
}

/// A number alone on the first line is the count of the words, unless they are numbers too and
/// it does not count them.
fn drop_count(items: &mut Vec<Item>, notes: &mut Notes) {
    let [first, words @ ..] = &items[..] else { return };
    let is_alone = words.first().is_some_and(|second| second.line > first.line);
    let is_plain = first.spaces != Spaces::InsideAPhrase;
    let Some(count) = first.text.parse::<usize>().ok().filter(|_| is_alone && is_plain) else {
        return;
    };
    if count != words.len() {
        // A year is likelier to be a word than a count that is so far out.
        if count > 10 * words.len() + 100
            || words.iter().any(|word| word.text.parse::<u64>().is_ok())
        {
            return;
        }
        let found = words.len();
        notes.remark(first.line, format_args!("the count says {count}, but the list has {found}"));
    }
    items.remove(0);
}

/// What parts a word from whatever follows it on its line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Delimiter(u8),
    Dash,
    Colon,
    /// Two spaces or more.
    Gap,
}

impl Mark {
    const SPELLINGS: [(&str, Self); 11] = [
        ("\t", Self::Delimiter(b'\t')),
        (";", Self::Delimiter(b';')),
        (",", Self::Delimiter(b',')),
        ("|", Self::Delimiter(b'|')),
        (" - ", Self::Dash),
        (" – ", Self::Dash),
        ("—", Self::Dash),
        (" = ", Self::Dash),
        (": ", Self::Colon),
        ("：", Self::Colon),
        ("  ", Self::Gap),
    ];

    /// The first mark on a line. No word or clue has a tab in it, so a tab outranks the others.
    fn first(line: &str) -> Option<Self> {
        let after_quoted = line.strip_prefix('"').and_then(|rest| rest.split_once('"'));
        let line = after_quoted.map_or(line, |(_, after)| after);
        let found =
            Self::SPELLINGS.iter().filter_map(|&(text, mark)| Some((line.find(text)?, mark)));
        let rank =
            |&(at, mark): &(usize, Self)| (mark != Self::Delimiter(b'\t'), mark == Self::Gap, at);
        found.min_by_key(rank).map(|(_, mark)| mark)
    }
}

/// The first lines of a list, each with its mark.
struct Marks<'a> {
    lines: Vec<(&'a str, Option<Mark>)>,
}

impl<'a> Marks<'a> {
    fn of(section: Section<'a>) -> Self {
        let listed = plain::listed(section).filter(|(_, line)| prose::boxed(line).is_none());
        let bare = listed.map(|(_, line)| prose::without_marker(prose::without_words_label(line)));
        let mut lines: Vec<_> =
            bare.take(SAMPLE_LINES).map(|line| (line, Mark::first(line))).collect();
        if lines.len() > 1 && lines[0].0.parse::<usize>().is_ok_and(|count| count > 1) {
            lines.remove(0);
        }
        Self { lines }
    }

    fn with(&self, mark: Mark) -> impl Iterator<Item = &'a str> {
        self.lines.iter().filter(move |line| line.1 == Some(mark)).map(|line| line.0)
    }

    fn commonest(&self) -> Option<Mark> {
        let marks = self.lines.iter().filter_map(|line| line.1);
        marks.max_by_key(|&mark| self.with(mark).count())
    }

    fn is_usual(&self, mark: Mark) -> bool {
        2 * self.with(mark).count() > self.lines.len()
    }
}
