//! The chooser, which finds the word lists in a document.
//!
//! - [`rank`], [`appendix`]: which blocks list words, and which are prose round them
//! - [`outline`]: which headings each word is under, and so what its list is called
//! - [`plain`]: a word a line, perhaps with a clue, or several words a line
//! - [`table`], [`header`], [`columns`], [`sample`]: rows, and which of their cells are words
//! - [`series`]: words listed as in a sentence
//! - [`phrases`]: whether spaces are inside a word or between words
//! - [`grammar`]: the marks and readings that stay out of the grid
//! - [`check`]: whether the result looks like words
//! - [`collection`]: the named lists, and the user's choice among them

mod appendix;
mod check;
mod collection;
mod columns;
mod grammar;
mod header;
mod outline;
mod phrases;
mod plain;
mod rank;
mod sample;
mod series;
mod table;

use std::borrow::Cow;

pub use check::note_merged;
pub use collection::{Collection, UnknownList, WordList};
pub use plain::COMMAS;

use super::document::Block;
use super::{Fault, Notes, Section, Setup, text};
use crate::limits;
use crate::words::Entry;
use outline::{HeadingTree, ListId};

/// What a list says, before it is checked.
#[derive(Clone)]
struct Item<'a> {
    list: ListId,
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

impl<'a> Item<'a> {
    fn word(list: ListId, line: usize, text: impl Into<Cow<'a, str>>, spaces: Spaces) -> Self {
        Self { list, line, text: text.into(), clue: Cow::default(), spaces }
    }

    /// One of the words that this turns out to be.
    fn part(&self, text: &str) -> Self {
        Self::word(self.list, self.line, text.to_owned(), Spaces::ProbablyInside)
    }
}

#[derive(Default)]
struct Items<'a>(Vec<Item<'a>>);

impl<'a> Items<'a> {
    fn push(&mut self, item: Item<'a>) -> Result<(), Fault> {
        limits::WORDS_TO_SEARCH.check(self.0.len() + 1)?;
        self.0.push(item);
        Ok(())
    }
}

/// The state of one reading.
struct Chooser<'a, 'n> {
    setup: Setup<'a>,
    outline: HeadingTree,
    items: Items<'a>,
    notes: &'n mut Notes,
}

/// The lists of a whole document.
pub fn choose(blocks: Vec<Block>, setup: Setup, notes: &mut Notes) -> Result<Collection, Fault> {
    let blocks = rank::without_prose(blocks, setup.lookup, notes);
    collect(&blocks, setup, notes)
}

/// The entries of some lines of a puzzle, which are known to be its list.
pub fn read(section: Section, setup: Setup, notes: &mut Notes) -> Result<Vec<Entry>, Fault> {
    let blocks = text::blocks(section, setup, notes)?;
    Ok(collect(&blocks, setup, notes)?.together().entries)
}

fn collect(blocks: &[Block], setup: Setup, notes: &mut Notes) -> Result<Collection, Fault> {
    let (outline, items) = Default::default();
    let mut chooser = Chooser { setup, outline, items, notes };
    let layout = plain::LineLayout::of(blocks);
    let mut lacks_column = None;
    for block in blocks {
        match block {
            Block::Heading(level, line) => chooser.outline.open(*level, &line.text),
            Block::Paragraphs(lines) | Block::List(lines) => chooser.read_lines(lines, &layout)?,
            Block::Table(table) => lacks_column = lacks_column.or(chooser.read_table(table)?),
        }
    }
    if let Some(fault) = lacks_column
        && chooser.items.0.is_empty()
    {
        return Err(fault);
    }
    if layout.has_colons {
        chooser.split_labelled_series()?;
    }
    let Chooser { setup: Setup { lookup, .. }, outline, items, notes } = chooser;
    let items = series::without_grammar(items, lookup, notes)?;
    let items = grammar::without_slashes(items, lookup, notes)?;
    if lookup.is_none() {
        check::refuse_markup(&items.0)?;
        check::note_prose(&items.0, notes);
    }
    let mut items = phrases::settle(items, lookup)?.0;
    drop_count(&mut items, notes);
    if lookup.is_none() {
        check::note_doubts(&items, blocks, notes);
    }
    let entries = grammar::entries(&items, setup, notes)?;
    // Lists that become puzzles of their own may share a word.
    let puzzle = |item: &Item| setup.lists.is_each.then_some(item.list);
    let mut by_puzzle: Vec<_> = entries.iter().collect();
    by_puzzle.sort_by_key(|(item, _)| puzzle(item));
    for entries in by_puzzle.chunk_by(|a, b| puzzle(a.0) == puzzle(b.0)) {
        note_merged(entries.iter().map(|(item, entry)| (item.line, entry)), notes);
    }
    Ok(outline.into_collection(entries.into_iter().map(|(item, entry)| (item.list, entry)))?)
}

/// A number alone on the first line is the count of the words, unless they are numbers too and
/// it does not count them.
fn drop_count(items: &mut Vec<Item>, notes: &mut Notes) {
    let [first, words @ ..] = &items[..] else { return };
    let is_alone = words.first().is_some_and(|second| second.line > first.line);
    let Ok(count) = first.text.parse::<usize>() else { return };
    if !is_alone || first.spaces == Spaces::InsideAPhrase {
        return;
    }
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
