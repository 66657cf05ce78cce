//! Finds the grid among the lines of a file.
//!
//! - [`row`]: whether one line could be a row, and in which style
//! - [`line`](mod@line): the lines of a file, with the breaks between them
//! - [`separated`]: where a grid ends whose cells stand apart
//! - [`packed`]: where a grid ends whose rows look like words
//! - [`edges`]: damaged rows at the ends of such a grid
//! - [`size`]: the size line
//! - [`cells`]: from lines to cells, without row numbers and padding
//! - [`beside`]: words to the right of the rows
//! - [`fold`]: a grid that was pasted as one letter a line
//!
//! This file chooses among the runs of lines that could be the grid.

pub mod beside;
mod cells;
mod edges;
pub mod fold;
mod line;
mod packed;
mod row;
mod separated;
mod size;

use std::{cmp::Reverse, ops::Range};

pub use cells::RowReader;
pub use line::{PageLine, lines};
pub use row::{clusters, fields, read_row};

use super::{Fault, WordsAre, lookup::Lookup, prose};
use crate::limits;
use crate::puzzle::Grid;
use crate::words::Spelling;

/// Some consecutive lines, by their indices.
pub type LineRange = Range<usize>;

/// No list has three words this long in a row.
const WIDER_THAN_WORDS: usize = 30;
/// How many of the first runs, and of the largest, are searched for the words round them.
const FINALISTS: usize = 5;
/// How many lines on each side of a run are tried as its words.
const NEIGHBOURS: usize = 12;

/// A grid, and the lines that it takes with its size line and column numbers.
pub struct FoundGrid {
    pub grid: Grid,
    pub lines: LineRange,
}

pub struct Finder<'a> {
    pub lines: &'a [PageLine<'a>],
    pub spelling: &'a Spelling,
    pub words: WordsAre,
}

impl Finder<'_> {
    pub fn find(&self) -> Result<FoundGrid, Fault> {
        let run = self.likeliest_run().ok_or_else(Fault::no_grid)?;
        let rows = match self.lines[run.start].is_packed() {
            true => self.packed_rows(run)?,
            false => self.separated_rows(run),
        };
        let above = |index: usize| index.checked_sub(1).map(|above| self.lines[above].text);
        let has_ruler = above(rows.start).is_some_and(|line| self.is_ruler_of(line, &rows));
        let grid = cells::grid(&self.lines[rows.clone()], has_ruler, self.spelling)?;
        let mut start = rows.start - usize::from(has_ruler);
        if let Some(size) = self.size_above(start, grid.width()) {
            size.check(&grid)?;
            start -= size.lines;
        }
        let ruler_below = self.lines.get(rows.end).filter(|line| prose::is_ruler(line.text));
        Ok(FoundGrid {
            grid,
            lines: start..rows.end + usize::from(has_ruler && ruler_below.is_some()),
        })
    }

    /// The first run from line `from` on that is laid out like the grid, and so is another one.
    pub fn next_grid(&self, found: &FoundGrid, from: usize) -> Option<LineRange> {
        let model = self.lines[found.lines.end - 1].row?;
        self.runs(from).find(|run| {
            let alike = |line: &&PageLine| line.row == self.lines[run.start].row;
            let even_rows = self.lines[run.clone()].iter().take_while(alike).count();
            match self.lines[run.start].row {
                Some(row) if row.style != model.style || row.width < 2 => false,
                Some(row) if self.lines[run.start].is_packed() => {
                    let is_same_size = row == model && run.len() == found.grid.height();
                    let texts = || self.texts(run.clone());
                    let lookup = Lookup { grid: &found.grid, spelling: self.spelling };
                    is_same_size && run.len() > 3 && row.width > 3 && lookup.count(texts()) == 0
                }
                row => even_rows >= if row == Some(model) { 2 } else { 4 },
            }
        })
    }

    /// Each unbroken stretch of separated rows, or of packed rows of one width.
    fn runs(&self, from: usize) -> impl Iterator<Item = LineRange> {
        let mut next = from;
        std::iter::from_fn(move || {
            let start = (next..self.lines.len()).find(|&index| self.lines[index].row.is_some())?;
            let run = self.run_at(start);
            next = run.end;
            Some(run)
        })
    }

    fn run_at(&self, start: usize) -> LineRange {
        let first = self.lines[start];
        let continues = |index: usize| match first.is_packed() {
            true => self.lines[index].row == first.row,
            false => self.lines[index].is_separated() || self.is_damaged_row(index),
        };
        let is_end = |&index: &usize| self.lines[index].after_break || !continues(index);
        start..(start + 1..self.lines.len()).find(is_end).unwrap_or(self.lines.len())
    }

    /// The run that holds most of the words round it, or failing that the first large one.
    fn likeliest_run(&self) -> Option<LineRange> {
        let (mut first, mut largest) = (Vec::new(), Vec::new());
        for run in self.runs(0) {
            if self.is_unmistakable(&run) {
                return Some(run);
            }
            if first.len() < FINALISTS {
                first.push(run);
            } else {
                largest.push((Reverse(self.area(&run)), run.start, run.end));
                largest.sort_unstable();
                largest.truncate(FINALISTS);
            }
        }
        let runs = first.into_iter().chain(largest.into_iter().map(|(_, start, end)| start..end));
        let mut finalists: Vec<(usize, LineRange)> =
            runs.map(|run| (self.words_held(&run), run)).collect();
        let mut keep_near_best = |score: &dyn Fn(&(usize, LineRange)) -> usize, ratio: usize| {
            let best = finalists.iter().map(score).max().unwrap_or(0);
            finalists.retain(|finalist| score(finalist) * ratio >= best);
        };
        keep_near_best(&|(_, run)| usize::from(run.len() > 1 || self.paragraph(run) == *run), 1);
        keep_near_best(&|(held, _)| *held, 2);
        keep_near_best(&|(_, run)| usize::from(run.len() > 1), 1);
        keep_near_best(&|(_, run)| self.area(run), 3);
        finalists.into_iter().map(|(_, run)| run).min_by_key(|run| run.start)
    }

    fn is_unmistakable(&self, run: &LineRange) -> bool {
        let middle = self.middle(run);
        let before_heading =
            || self.lines.get(run.end).is_some_and(|line| prose::is_words_heading(line.text));
        if middle.is_packed() {
            run.len() > 2 && middle.width() > WIDER_THAN_WORDS
        } else {
            middle.is_separated() && ((run.len() > 2 && middle.width() > 2) || before_heading())
        }
    }

    /// A typical line of a run, since those at its ends may be sizes or counts.
    fn middle(&self, run: &LineRange) -> PageLine<'_> {
        self.lines[run.start + run.len() / 2]
    }

    fn area(&self, run: &LineRange) -> usize {
        run.len() * self.middle(run).width()
    }

    fn ends_paragraph(&self, end: usize) -> bool {
        self.lines.get(end).is_none_or(|line| line.after_break)
    }

    /// The rows, with all the lines that no break parts from them.
    fn paragraph(&self, rows: &LineRange) -> LineRange {
        let start = (0..=rows.start).rfind(|&index| self.lines[index].after_break).unwrap_or(0);
        start..(rows.end..).find(|&end| self.ends_paragraph(end)).unwrap_or(rows.end)
    }

    /// The first few texts of a run.
    fn texts(&self, run: LineRange) -> impl Iterator<Item = &str> {
        self.lines[run].iter().take(NEIGHBOURS).map(|line| line.text)
    }

    /// The lines on both sides of a run that could be words.
    fn neighbours(&self, run: &LineRange) -> impl Iterator<Item = &str> {
        let above = self.texts(run.start.saturating_sub(NEIGHBOURS)..run.start);
        let texts = above.chain(self.texts(run.end..self.lines.len()));
        texts.filter(|text| !prose::is_remark(text)).map(prose::without_marker)
    }

    fn words_held(&self, run: &LineRange) -> usize {
        let pieces = self.neighbours(run).flat_map(|text| {
            let pieces = text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
            // Two letters can be read almost anywhere, so they count only as a line of their own.
            pieces.filter(move |&piece| piece.chars().count() > 2 || piece == text).take(NEIGHBOURS)
        });
        self.ask(&self.lines[run.clone()], |lookup| lookup.count(pieces)).unwrap_or(0)
    }

    /// Puts a question to some rows as a grid, unless they make none or a very large one.
    fn ask<T>(&self, rows: &[PageLine], question: impl FnOnce(Lookup) -> T) -> Option<T> {
        limits::GRID_SIDE.check(rows.len().max(rows.first()?.width())).ok()?;
        let grid = cells::grid(rows, false, self.spelling).ok()?;
        Some(question(Lookup { grid: &grid, spelling: self.spelling }))
    }

    /// Whether a run is a second grid of the same size, and not the other half of the first.
    fn are_twins(&self, first: &LineRange, second: &LineRange) -> bool {
        first.len() == second.len()
            && first.len() > 2
            && 2 * first.len() > self.middle(first).width()
    }
}
