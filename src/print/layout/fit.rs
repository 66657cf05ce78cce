//! How the grid and the list share a page.

use super::grid::GridPicture;
use super::list::{Columns, List};
use super::style::Style;

/// Sizes with which a grid and its whole list fit on one page.
pub struct Fit<'a> {
    pub cell: f32,
    pub columns: Columns<'a>,
    /// The width of the list, if it stands beside the grid and not below it.
    pub beside: Option<f32>,
}

/// The largest cell with which the grid alone fits in `height`.
pub fn full_cell(grid: &GridPicture, height: f32, style: &Style) -> f32 {
    grid.cell_within(style.width, height).min(style.largest_cell)
}

/// Finds the largest list that leaves the grid its due, unless the grid would suffer too much
/// from any list at all.
pub fn find<'a>(grid: &GridPicture, list: &'a List, height: f32, style: &Style) -> Option<Fit<'a>> {
    let full = full_cell(grid, height, style);
    let mut tightest = None;
    for size in style.list_sizes() {
        let below = below(grid, list, size, height, style);
        // A list is expected below its grid, so it moves only for a clear gain.
        let beside = beside(grid, list, size, height, style);
        let fit = beside.filter(|it| it.cell > 1.15 * below.cell.max(0.0)).unwrap_or(below);
        let letter = grid.letter_size(fit.cell);
        if letter >= style.smallest_letter.max(1.3 * size) || fit.cell >= 0.97 * full {
            return Some(fit);
        }
        tightest = Some(fit);
    }
    let is_comfortable = |cell| grid.letter_size(cell) >= style.smallest_letter.max(7.0);
    tightest.filter(|fit| is_comfortable(fit.cell))
}

fn below<'a>(grid: &GridPicture, list: &'a List, size: f32, height: f32, style: &Style) -> Fit<'a> {
    let columns = list.columns(size, style.width);
    let cell = full_cell(grid, height - style.gap() - columns.height(), style);
    Fit { cell, columns, beside: None }
}

/// The list in the fewest columns that hold it, if they leave the grid a fair share of the width.
fn beside<'a>(
    grid: &GridPicture,
    list: &'a List,
    size: f32,
    height: f32,
    style: &Style,
) -> Option<Fit<'a>> {
    let widths = (1..).map(|count| list.width(count, size));
    let (width, columns) = (widths.take_while(|&width| width <= 0.6 * style.width))
        .map(|width| (width, list.columns(size, width)))
        .find(|(_, columns)| columns.height() <= height)?;
    let cell = grid.cell_within(style.width - width - 2.0 * style.gap(), height);
    Some(Fit { cell: cell.min(style.largest_cell), columns, beside: Some(width) })
}
