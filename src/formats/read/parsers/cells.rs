//! A table's row while it is read, and the rows and columns that it hides.

use std::ops::Range;

use compact_str::CompactString;

use crate::formats::read::{encoding, names, prose};

/// No spreadsheet has more columns.
const WIDEST: usize = 1 << 14;

#[derive(Default)]
pub struct OpenRow {
    /// The cells that have text, each with its column. Their lines are not yet joined.
    filled: Vec<(usize, String)>,
    column: usize,
    pub is_header: bool,
    /// Whether any of it was left out, so that it is no blank row.
    pub has_hidden: bool,
}

impl OpenRow {
    pub fn column(&self) -> usize {
        self.column
    }

    /// Sends the text that follows to this column.
    pub fn move_to(&mut self, column: usize) {
        self.column = column.min(WIDEST);
    }

    pub fn advance(&mut self, columns: usize) {
        self.move_to(self.column.saturating_add(columns));
    }

    /// The text of the current cell so far.
    pub fn cell(&self) -> &str {
        self.filled.last().filter(|(column, _)| *column == self.column).map_or("", |(_, text)| text)
    }

    pub fn push(&mut self, text: &str) {
        match self.filled.last_mut() {
            Some((column, cell)) if *column >= self.column => cell.push_str(text),
            _ if text.trim().is_empty() => {}
            _ => self.filled.push((self.column, text.to_owned())),
        }
    }

    /// Closes up the hidden columns, and says whether they had any text.
    pub fn remove(&mut self, hidden: &HiddenRanges) -> bool {
        let before = self.filled.len();
        self.filled
            .retain_mut(|(column, _)| hidden.place(*column).map(|it| *column = it).is_some());
        self.filled.len() < before
    }

    /// At most how many cells its rows will have.
    pub fn cells(&self) -> usize {
        self.filled.last().map_or(0, |(column, _)| column + 1) * self.height()
    }

    /// The bytes that its rows will have besides its own, if it is added this many times.
    pub fn copied_bytes(&self, repeats: usize) -> usize {
        let own: usize = self.filled.iter().map(|(_, text)| text.len()).sum();
        let labels = if self.has_label() {
            self.filled[0].1.len().saturating_mul(self.height() - 1)
        } else {
            0
        };
        own.saturating_add(labels).saturating_mul(repeats.max(1)) - own
    }

    /// One line at the left names the words beside it, and so goes into each of their rows.
    fn has_label(&self) -> bool {
        self.filled.first().is_some_and(|(_, text)| lines(text).nth(1).is_none())
    }

    /// More than 1 if the cells have a word on each of their lines, and so are really rows.
    fn height(&self) -> usize {
        let heights = || self.filled.iter().map(|(_, text)| lines(text).count());
        let tallest = heights().max().unwrap_or(0);
        let is_stacked = tallest > 2 || tallest == 2 && heights().all(|height| height == 2);
        let are_words =
            || self.filled.iter().flat_map(|(_, text)| lines(text)).all(prose::is_short);
        if is_stacked && (self.filled.len() == 1 || are_words()) { tallest } else { tallest.min(1) }
    }

    pub fn into_rows(self) -> Vec<Vec<CompactString>> {
        let height = self.height();
        let mut rows = vec![Vec::new(); height];
        for (index, (column, text)) in self.filled.iter().enumerate() {
            let texts = match height {
                1 => vec![tidy(text.trim())],
                _ if index == 0 && self.has_label() => vec![tidy(text.trim()); height],
                _ => lines(text).map(tidy).collect(),
            };
            for (row, text) in rows.iter_mut().zip(texts).filter(|(_, text)| !names::is_void(text))
            {
                row.resize(*column, CompactString::default());
                row.push(text);
            }
        }
        rows.retain(|row| !row.is_empty());
        rows
    }
}

/// The hidden rows or columns of a table: each run of them, and how many there are up to its end.
#[derive(Default)]
pub struct HiddenRanges(Vec<(Range<usize>, usize)>);

impl HiddenRanges {
    /// Runs are hidden in order.
    pub fn hide(&mut self, run: Range<usize>) {
        let (end, count) = self.0.last().map_or((0, 0), |(last, count)| (last.end, *count));
        let run = run.start.max(end)..run.end;
        if !run.is_empty() {
            self.0.push((run.clone(), count + run.len()));
        }
    }

    /// The place of a line among those that are shown, if it is one.
    pub fn place(&self, line: usize) -> Option<usize> {
        match self.0[..self.0.partition_point(|(run, _)| run.start <= line)].last() {
            Some((run, count)) => (line >= run.end).then(|| line - count),
            None => Some(line),
        }
    }
}

impl FromIterator<Range<usize>> for HiddenRanges {
    fn from_iter<I: IntoIterator<Item = Range<usize>>>(runs: I) -> Self {
        let (mut runs, mut lines): (Vec<_>, _) = (runs.into_iter().collect(), Self::default());
        runs.sort_by_key(|run| run.start);
        runs.into_iter().for_each(|run| lines.hide(run));
        lines
    }
}

/// Text as the readers expect it: composed, on one line, and with nothing invisible.
pub fn tidy(text: &str) -> CompactString {
    encoding::plain(text.into()).replace('\n', " ").into()
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}
