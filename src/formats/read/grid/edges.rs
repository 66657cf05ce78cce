//! A damaged row ends a run of packed rows, and would turn the rest of the grid into words or a
//! title. So a line that touches the grid has to show that it is something else.

use std::iter::successors;

use super::row::{self, RowStyle};
use super::{Finder, LineRange, PageLine, cells};
use crate::formats::read::{Fault, prose};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Above,
    Below,
}

impl Finder<'_> {
    /// Refuses a line next to the rows that is more like a damaged row than a word or a title.
    pub(super) fn check_edges(
        &self,
        rows: &LineRange,
        stated_height: Option<usize>,
    ) -> Result<(), Fault> {
        for (side, edge) in [(Side::Above, rows.start), (Side::Below, rows.end - 1)] {
            if let Some(index) = self.beyond(edge, side)
                && self.is_placed_like_a_row(index, side, rows, stated_height)
                && self.is_unexplained(index, rows)
            {
                return Err(damaged_row(&self.lines[index], self.lines[rows.start].width()));
            }
        }
        Ok(())
    }

    /// The next line to that side, unless a break comes first.
    fn beyond(&self, index: usize, side: Side) -> Option<usize> {
        match side {
            Side::Above => (!self.lines[index].after_break).then(|| index - 1),
            Side::Below => (!self.ends_paragraph(index + 1)).then_some(index + 1),
        }
    }

    fn is_placed_like_a_row(
        &self,
        index: usize,
        side: Side,
        rows: &LineRange,
        stated_height: Option<usize>,
    ) -> bool {
        let (line, model) = (&self.lines[index], &self.lines[rows.start]);
        let width = model.width();
        // Without a size, a square is the only sign that no row is missing.
        let due = stated_height.unwrap_or(width);
        let is_complete = rows.len() == due;

        let rows_resume = successors(self.beyond(index, side), |&at| self.beyond(at, side))
            .take(if is_complete { 1 } else { 2 })
            .any(|at| self.lines[at].row == model.row && self.is_unexplained(at, rows));
        let is_left_over = side == Side::Below
            && line.is_packed()
            && (self.beyond(index, side).is_none() || line.row == model.row)
            && self.has_words_after(self.paragraph(rows).end);
        let is_nearly_as_wide = (line.is_packed() || rows.len() + 1 == due)
            && RowStyle::Drawn.fields(line.text).count().abs_diff(width) <= (width / 8).max(1);
        let is_promised = side == Side::Below && stated_height.is_some();
        rows_resume || is_left_over || !is_complete && (is_nearly_as_wide || is_promised)
    }

    /// Whether nothing shows the line to be a heading, a number, a title or a word.
    fn is_unexplained(&self, index: usize, rows: &LineRange) -> bool {
        let text = self.lines[index].text;
        let is_lettered = self.lines[rows.start].text.contains(char::is_alphabetic);
        let is_number = (is_lettered || index < rows.start) && prose::size(text).is_some();
        let is_heading = prose::is_remark(text) || prose::is_words_heading(text);
        !(is_number || is_heading || prose::is_ruler(text))
            && self.has_case_of(index, rows)
            && !self.holds(rows, &(index..index + 1))
    }
}

fn damaged_row(line: &PageLine, width: usize) -> Fault {
    let advice = "if it is not a row, put a blank line between it and the grid";
    let cells = || row::clusters(prose::unpadded(line.text));
    let cause = match (cells().find(|cell| !row::is_cell(cell)), cells().count()) {
        (Some(" "), _) => format!("the row has a space in it; {advice}"),
        (Some(cell), _) => cells::not_a_letter(cell),
        (None, found) if found != width => return cells::ragged(line, found, width, advice),
        (None, _) => format!("there are more rows than the size says; {advice}"),
    };
    Fault::at(line.number, cause)
}
