//! The size that a file states above its grid, which settles where the grid ends and must be true.

use super::{Finder, WIDER_THAN_WORDS};
use crate::formats::read::{Fault, prose};
use crate::puzzle::Grid;
use crate::words::text;

impl Finder<'_> {
    /// The size stated just above line `start`, on one line or on two.
    pub(super) fn size_above(&self, start: usize, width: usize) -> Option<StatedSize> {
        let sides = |back| prose::size(self.lines[start.checked_sub(back)?].text);
        let (lines, sides) = match (sides(2).as_deref(), &sides(1)?[..]) {
            (Some(&[first]), &[second]) if !is_year(first, width) => (2, vec![first, second]),
            (_, &[alone]) if is_year(alone, width) => return None,
            (_, sides) => (1, sides.to_vec()),
        };
        let (height, width) = match sides[..] {
            [height] => (height, None),
            [columns, rows] if columns == width && rows != width => (rows, Some(columns)),
            [rows, columns] => (rows, Some(columns)),
            _ => return None,
        };
        Some(StatedSize { line: self.lines[start - lines].number, lines, height, width })
    }
}

/// A year makes a likelier title than a size.
fn is_year(number: usize, width: usize) -> bool {
    (1900..2100).contains(&number) && number.abs_diff(width) > 1 && width < WIDER_THAN_WORDS
}

pub struct StatedSize {
    line: usize,
    /// How many lines state it.
    pub lines: usize,
    pub height: usize,
    width: Option<usize>,
}

impl StatedSize {
    pub fn check(&self, grid: &Grid) -> Result<(), Fault> {
        if self.height == grid.height() && self.width.is_none_or(|width| width == grid.width()) {
            return Ok(());
        }
        let rows = |height| text::counted(height, "row");
        let of_width = self.width.map(|width| format!(" of {width}")).unwrap_or_default();
        let cause = format!(
            "the size says {}{of_width}, but the grid has {} of {}; mend the one that is wrong",
            rows(self.height),
            rows(grid.height()),
            grid.width(),
        );
        Err(Fault::at(self.line, cause))
    }
}
