//! Where a grid ends whose rows are packed, and so look like words. A doubtful line is settled by
//! the stated size, then by its case and by whether the grid holds it, and is otherwise an error.

use std::collections::HashSet;

use super::line::Case;
use super::{Finder, LineRange, PageLine, WIDER_THAN_WORDS};
use crate::formats::read::{Fault, WordsAre, prose};
use crate::puzzle::Place;

/// Lines this wide are too unlikely to be words that all have one length and are all absent.
const WIDE: usize = 6;

impl Finder<'_> {
    pub(super) fn packed_rows(&self, run: LineRange) -> Result<LineRange, Fault> {
        let width = self.lines[run.start].width();
        let mut rows = self.without_numbers(self.joined_upwards(run));
        let height = self.size_above(rows.start, width).map(|size| size.height.max(1));
        while let Some(below) = self.lines.get(rows.end).filter(|line| line.is_packed()) {
            let more = self.run_at(rows.end);
            let is_due = height.map(|height| rows.len() < height && !self.holds(&rows, &more));
            if below.width() != width || !is_due.unwrap_or_else(|| self.belongs(&more, &rows)) {
                break;
            }
            rows.end = more.end;
        }
        rows = match height {
            Some(height) => rows.start..rows.start + rows.len().min(height),
            None => self.without_words(self.without_other_case(rows)),
        };
        let holds_words = || 3 * self.words_held(&rows) >= self.neighbours(&rows).count().max(1);
        let is_doubtful = width <= WIDER_THAN_WORDS && height != Some(rows.len()) && !holds_words();
        if is_doubtful && self.is_among_words(&rows) {
            return Err(Fault::no_grid());
        }
        self.check_edges(&rows, height)?;
        if is_doubtful && self.is_too_slight(&rows) { Err(Fault::no_grid()) } else { Ok(rows) }
    }

    fn joined_upwards(&self, mut rows: LineRange) -> LineRange {
        let row = self.lines[rows.start].row;
        while rows.start > 0 && self.lines[rows.start - 1].row == row {
            let opens =
                |&index: &usize| self.lines[index].after_break || self.lines[index - 1].row != row;
            let more = (0..rows.start).rfind(opens).unwrap_or(0)..rows.start;
            if !self.belongs(&more, &rows) {
                break;
            }
            rows.start = more.start;
        }
        rows
    }

    /// Whether lines of the grid's width, past a blank line, are more of its rows.
    fn belongs(&self, more: &LineRange, rows: &LineRange) -> bool {
        let width = self.lines[rows.start].width();
        let is_square = rows.len() + more.len() == width;
        let has_words = self.has_words_after(more.end.max(rows.end));
        let is_alone = self.lines[more.start].after_break && self.ends_paragraph(more.end);
        let is_title = more.len() == 1 && more.end == rows.start;
        let is_spare = is_alone && has_words && !is_title && rows.len() != width;
        let is_likely = is_square && (width > 3 || has_words)
            || !self.are_twins(rows, more) && (is_spare || more.len() > 1 && width >= WIDE);
        is_likely && self.has_case_of(more.start, rows) && !self.holds(rows, more)
    }

    /// Takes a title or words off the ends, if they are in another case than the rows.
    fn without_other_case(&self, mut rows: LineRange) -> LineRange {
        let cases: Vec<Case> = self.lines[rows.clone()].iter().map(PageLine::case).collect();
        let is_main = |pair: &&[Case]| pair[0] == pair[1] && pair[0] != Case::Capitalised;
        let Some(&[main, _]) = cases.windows(2).find(is_main) else { return rows };
        if !cases.contains(&Case::Other) && !self.is_whole_square(&rows) {
            rows.start += cases.iter().take_while(|&&case| case != main).count();
            if !self.ends_paragraph(rows.end) || !self.has_words_after(rows.end) {
                rows.end -= cases.iter().rev().take_while(|&&case| case != main).count();
            }
        }
        rows
    }

    /// Takes words as wide as the grid off the end where the list is.
    fn without_words(&self, rows: LineRange) -> LineRange {
        let has_words = self.has_words_after(rows.end);
        if self.is_whole_square(&rows) || self.ends_paragraph(rows.end) && has_words {
            return rows;
        }
        let mut lines = self.lines[rows.clone()].to_vec();
        if let Some(height) = self.rows_above_words(&lines) {
            return rows.start..rows.start + height;
        }
        if has_words {
            return rows;
        }
        lines.reverse();
        rows.end - self.rows_above_words(&lines).unwrap_or(rows.len())..rows.end
    }

    /// The number of lines after which the rest can be read in those above them.
    fn rows_above_words(&self, lines: &[PageLine]) -> Option<usize> {
        let width = lines.first().map(PageLine::width).filter(|&width| width > 2)?;
        let places = self.ask(lines, |lookup| lookup.places(lines.iter().map(|line| line.text)))?;
        let rows_needed = |place: &Place| place.start().row.max(place.end().row) + 1;
        let needed: Vec<_> = places.iter().map(|all| all.iter().map(rows_needed).min()).collect();
        // A grid that repeats its own rows proves nothing by holding them.
        let are_distinct = |lines: &[PageLine]| {
            lines.iter().map(|line| line.text).collect::<HashSet<_>>().len() == lines.len()
        };
        let is_cut = |&height: &usize| {
            let is_held = |needed: &Option<usize>| needed.is_some_and(|rows| rows <= height);
            let rest = &needed[height..];
            (is_held(&rest[0]) || height == width)
                && 2 * rest.iter().filter(|needed| is_held(needed)).count() >= rest.len()
                && are_distinct(&lines[..height])
                && are_distinct(&lines[height..])
        };
        (1..lines.len()).find(is_cut)
    }

    /// Whether the rows are just words of one length among others.
    fn is_among_words(&self, rows: &LineRange) -> bool {
        let paragraph = &self.lines[self.paragraph(rows)];
        let words = paragraph.iter().filter(|line| prose::size(line.text).is_none());
        let alike = words.clone().filter(|line| line.row == self.lines[rows.start].row).count();
        let others = words.count().saturating_sub(alike);
        let is_capitalised = |line: &PageLine| line.case() == Case::Capitalised;
        others > 1 && others >= alike && rows.len() != self.lines[rows.start].width()
            || self.lines[rows.clone()].iter().all(is_capitalised)
    }

    /// Whether one or two rows, which hold no words, have too much round them to be a grid.
    fn is_too_slight(&self, rows: &LineRange) -> bool {
        let has_company = self.paragraph(rows).end > rows.end;
        rows.len() < 3 && has_company || rows.len() == 1 && self.neighbours(rows).count() > 2
    }

    pub(super) fn holds(&self, rows: &LineRange, words: &LineRange) -> bool {
        let texts: Vec<&str> = self.texts(words.clone()).map(prose::without_marker).collect();
        self.ask(&self.lines[rows.clone()], |lookup| lookup.holds_most(&texts)) == Some(true)
    }

    pub(super) fn has_case_of(&self, index: usize, rows: &LineRange) -> bool {
        let case = self.lines[index].case();
        let mut cases = self.lines[rows.clone()].iter().take(8).map(PageLine::case);
        cases.any(|other| other == case || other == Case::Other)
    }

    fn is_whole_square(&self, rows: &LineRange) -> bool {
        rows.len() == self.lines[rows.start].width() && self.ends_paragraph(rows.end)
    }

    pub(super) fn has_words_after(&self, end: usize) -> bool {
        self.words == WordsAre::Elsewhere || end < self.lines.len()
    }
}
