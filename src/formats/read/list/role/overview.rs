//! What is known of a whole document, by which each of its rows is judged.

use std::collections::HashSet;

use super::facts::{self, Facts, RowShape};
use crate::formats::read::document::{HeadingLevel, Row, RowKind};
use crate::formats::read::{Notes, SAMPLE_LINES, vocabulary::KNOWN};

/// A row is compared with this many below it.
pub const NEIGHBOURS: usize = 8;

pub struct Overview<'a> {
    pub rows: &'a [Row],
    pub facts: Vec<Facts>,
    /// Whether there are words in a list or a table.
    pub has_structure: bool,
    /// Whether there are words on lines of their own.
    pub has_list: bool,
    /// Whether anything looks like words. If not, the sentences are all that there is to take.
    pub has_words: bool,
    pub has_few_pairs: bool,
    pub has_labelled_clues: bool,
    /// Whether several paragraphs open with a capital, and go on without.
    pub has_captions: bool,
    /// The level whose headings are the words, as there are only sentences below them.
    pub glossary: Option<HeadingLevel>,
}

impl<'a> Overview<'a> {
    pub fn of(rows: &'a [Row], notes: &mut Notes) -> Self {
        let mut facts: Vec<Facts> = rows.iter().map(Facts::of).collect();
        for at in 0..rows.len() {
            if is_numbered_heading(rows, &facts, at) {
                facts[at].shape = RowShape::Heading(HeadingLevel::Caption);
            }
        }
        drop_appendices(rows, &mut facts, notes);
        let sample = || rows.iter().zip(&facts).take(SAMPLE_LINES);
        let count =
            |test: &dyn Fn(&Row, Facts) -> bool| sample().filter(|it| test(it.0, *it.1)).count();
        let shaped = |shape| count(&|_, it| it.shape == shape);

        let labels: Vec<_> = sample().filter(|it| facts::is_labelled_clue(it.0)).collect();
        let has_labelled_clues =
            labels.iter().map(|it| it.0.head()).collect::<HashSet<_>>().len() < labels.len();
        let is_clue = |row: &Row| has_labelled_clues && facts::is_labelled_clue(row);
        let short = count(&|row, it| it.is_short() && !is_clue(row));
        let has_structure = count(&|row, it| it.lists_words() && !it.is_loose && !is_clue(row)) > 1;
        let has_list = has_structure || short > 1 && 2 * short >= shaped(RowShape::Sentence);
        let has_words = has_list || shaped(RowShape::Series) > 0;
        let deepest =
            sample().filter_map(|(_, it)| it.level()).max().filter(|&it| it > HeadingLevel::Title);
        let glossary = deepest.filter(|&level| !has_words && shaped(RowShape::Heading(level)) > 1);
        let captions = sample().zip(sample().skip(1)).filter(|((row, first), (next, second))| {
            row.after_break && !next.after_break && first.is_upper && second.is_lower
        });
        Self {
            has_few_pairs: 3 * count(&|row, _| row.is_pair()) <= short + 1,
            has_captions: captions.count() > 1,
            rows,
            facts,
            has_structure,
            has_list,
            has_words,
            has_labelled_clues,
            glossary,
        }
    }

    pub fn after(&self, at: usize) -> impl Iterator<Item = (&'a Row, Facts)> + Clone {
        self.rows[at + 1..].iter().zip(self.facts[at + 1..].iter().copied())
    }

    /// The next few rows that list words, up to a heading.
    pub fn words_below(&self, at: usize) -> Vec<(&'a Row, Facts)> {
        let rows = self.after(at).take(2 * NEIGHBOURS).take_while(|(_, it)| it.level().is_none());
        rows.filter(|(_, it)| it.lists_words()).take(NEIGHBOURS).collect()
    }

    /// The first rows of a table that are below this one.
    pub fn body(&self, at: usize) -> &'a [Row] {
        let block = self.after(at).take(SAMPLE_LINES / 4).take_while(|it| !it.0.starts_block);
        &self.rows[at + 1..][..block.count()]
    }
}

/// Whether a row is like a bold `1. Birds`: an item with no other beside it, above plainer words.
fn is_numbered_heading(rows: &[Row], facts: &[Facts], at: usize) -> bool {
    let row = &rows[at];
    let is_sibling = |it: &Row| it.indent.is_some() && it.is_numbered == row.is_numbered;
    let has_sibling = || rows[..at].last().into_iter().chain(rows.get(at + 1)).any(is_sibling);
    if row.indent.is_none() || !facts[at].is_lone || has_sibling() {
        return false;
    }
    let below = rows.iter().zip(facts).skip(at + 1).take(NEIGHBOURS);
    let plainer = below.take_while(|(it, _)| row.look.stands_out_from(it.look));
    let words = plainer.filter(|(row, it)| it.lists_words() && !facts::is_labelled_clue(row));
    let has_several = |(row, it): (&Row, &Facts)| row.in_table || it.shape == RowShape::Series;
    (words.clone().count() > 2 || words.clone().any(has_several)) && facts::could_head(row.head())
}

/// Leaves out a sheet or a section such as "Read me", unless there is nothing else.
fn drop_appendices(rows: &[Row], facts: &mut [Facts], notes: &mut Notes) {
    let (mut open, mut inside, mut has_more) = (None, Vec::new(), false);
    for (at, (row, facts)) in rows.iter().zip(&*facts).enumerate() {
        if let Some(level) = facts.level()
            && open.is_none_or(|(outer, _)| {
                level <= outer || row.kind == RowKind::Line && outer != HeadingLevel::Sheet
            })
        {
            open = (level < HeadingLevel::Caption && KNOWN.appendices.has(row.head()))
                .then_some((level, at));
        }
        inside.extend(open.map(|(_, heading)| (at, heading)));
        has_more |= open.is_none() && facts.lists_words();
    }
    for (at, heading) in inside.into_iter().filter(|_| has_more) {
        facts[at].shape = RowShape::Appendix;
        if at == heading {
            notes.leave_out(rows[at].line, rows[at].head(), "heads a part that is about the file");
        }
    }
}
