//! Where a grid ends whose cells stand apart. No word looks like such a row, so the only doubts
//! are blank lines among the rows, and lines of numbers round them.

use super::{Finder, LineRange, PageLine, row};
use crate::formats::read::prose;

impl Finder<'_> {
    pub(super) fn separated_rows(&self, run: LineRange) -> LineRange {
        let width = self.middle(&run).width();
        let is_part = |other: &LineRange| {
            let line = self.middle(other);
            line.is_separated() && line.width() == width && !self.are_twins(&run, other)
        };
        let mut rows = run.clone();
        let above: Vec<LineRange> =
            self.runs(0).take_while(|other| other.end <= run.start).collect();
        for other in above.iter().rev() {
            if other.end != rows.start || !is_part(other) {
                break;
            }
            rows.start = other.start;
        }
        for other in self.runs(run.end) {
            if other.start != rows.end || !is_part(&other) {
                break;
            }
            rows.end = other.end;
        }
        self.without_numbers(rows)
    }

    /// Whether a line stands between two rows, and so must be one however it looks.
    pub(super) fn is_damaged_row(&self, index: usize) -> bool {
        let Some([above, line, below]) = self.lines.get(index - 1..index + 2) else { return false };
        let is_between = below.is_separated() && !below.after_break && above.row == below.row;
        is_between && below.width() > 1 && !prose::is_remark(line.text)
    }

    /// Takes the size, the column numbers and the count of words off the ends of a run.
    pub(super) fn without_numbers(&self, mut rows: LineRange) -> LineRange {
        let width = self.middle(&rows).width();
        let is_numbers = |line: &PageLine| {
            prose::is_ruler(line.text) || line.is_separated() && prose::size(line.text).is_some()
        };
        let stands_apart = |index: usize, rest: LineRange| {
            let line = &self.lines[index];
            let is_size = || prose::size(line.text).is_some_and(|sides| sides[0] == rest.len());
            !rest.is_empty()
                && is_numbers(line)
                && (line.width() != width
                    || (width > 2 || is_size()) && self.has_only_letters(rest))
        };
        // There are at most two lines of size and one of column numbers.
        for _ in 0..3 {
            rows.start += usize::from(stands_apart(rows.start, rows.start + 1..rows.end));
            rows.end -= usize::from(stands_apart(rows.end - 1, rows.start..rows.end - 1));
        }
        if self.is_lettered_ruler(self.lines[rows.start].text, &(rows.start + 1..rows.end)) {
            rows.start += 1;
        }
        rows
    }

    /// Whether the rows have no digits, apart from row numbers and lines of nothing else.
    fn has_only_letters(&self, rows: LineRange) -> bool {
        let lines = &self.lines[rows];
        let mut lettered = lines.iter().filter(|line| line.text.contains(char::is_alphabetic));
        let has_digits = |line: &PageLine| {
            let cells = line.text.trim_start_matches(|c: char| !c.is_alphabetic());
            cells.contains(|c: char| c.is_ascii_digit())
        };
        2 * lettered.clone().count() > lines.len() && !lettered.any(has_digits)
    }

    /// Whether `line`, which is above the rows, names their columns.
    pub(super) fn is_ruler_of(&self, line: &str, rows: &LineRange) -> bool {
        // "1 2" is the size of a grid of one row.
        let is_size = prose::size(line).is_some_and(|sides| sides[0] == rows.len());
        prose::is_ruler(line) && !is_size || self.is_lettered_ruler(line, rows)
    }

    /// Columns are named A, B, C only where rows are numbered, as in a spreadsheet.
    fn is_lettered_ruler(&self, line: &str, rows: &LineRange) -> bool {
        let names = line.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_uppercase());
        let is_numbered = |line: &PageLine| {
            let mut fields = line.row.into_iter().flat_map(|row| row.style.fields(line.text));
            fields.find(|field| !field.is_empty()).and_then(row::row_number).is_some()
        };
        rows.len() > 2
            && names.clone().count() > 2
            && names.zip('A'..).all(|(name, due)| name == due)
            && self.lines[rows.clone()].iter().all(is_numbered)
    }
}
