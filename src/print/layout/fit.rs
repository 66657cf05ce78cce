//! How the grid and the list share a page.

use super::grid::GridPicture;
use super::list::{ListColumns, SheetList};
use super::style::PageStyle;

/// Sizes with which a grid and its whole list fit on one page.
pub struct SheetFit<'a> {
    pub cell: f32,
    pub columns: ListColumns<'a>,
    /// The width of the list, if it stands beside the grid and not below it.
    pub beside: Option<f32>,
}

/// A grid and a list, and the height that they have to share.
pub struct SharedSpace<'a> {
    pub grid: &'a GridPicture<'a>,
    pub list: &'a SheetList<'a>,
    pub height: f32,
    pub style: &'a PageStyle<'a>,
}

impl<'a> SharedSpace<'a> {
    /// Finds the largest list that leaves the grid its due. There is none if the grid, whose
    /// cells could be `full` on a page to itself, would suffer too much, or fall under `least`.
    pub fn fit(&self, full: f32, least: f32) -> Option<SheetFit<'a>> {
        self.style.list_sizes().find_map(|size| {
            let below = self.below(size);
            // A list is expected below its grid, so it moves only for a clear gain.
            let to_beat = below.as_ref().map_or(0.0, |fit| 1.15 * fit.cell);
            let best = self.beside(size).filter(|fit| fit.cell > to_beat).or(below)?;
            let is_large_enough = self.grid.letter_size(best.cell) >= letter_due(size, self.style);
            (best.cell >= least && (is_large_enough || best.cell >= 0.97 * full)).then_some(best)
        })
    }

    /// The side of the largest square grid that can be read above the whole list, if that
    /// leaves it as high as cells of `least` would make this one.
    pub fn side_that_fits(&self, least: f32) -> Option<usize> {
        let Self { grid, list, height, style } = *self;
        let room = height - style.gap();
        let room = room - list.columns_within(style.smallest_list, style.width, room)?.1;
        (room >= grid.height(least))
            .then(|| grid.cells_within(room.min(style.width), style.smallest_letter))
    }

    fn below(&self, size: f32) -> Option<SheetFit<'a>> {
        let room = self.height - self.style.gap();
        let (columns, height) = self.list.columns_within(size, self.style.width, room)?;
        let cell = self.grid.cell_within(self.style.width, room - height);
        Some(SheetFit { cell, columns, beside: None })
    }

    /// The list in the fewest columns that hold it, if they leave the grid a fair share.
    pub fn beside(&self, size: f32) -> Option<SheetFit<'a>> {
        let Self { grid, list, height, style } = *self;
        let widths = (1..).map(|count| (count, list.width(count, size)));
        let (width, columns) = (widths.take_while(|&(_, width)| width <= 0.6 * style.width))
            .filter(|&(count, _)| list.might_fit(count, size, height))
            .find_map(|(_, width)| Some((width, list.columns_within(size, width, height)?.0)))?;
        let cell = grid.cell_within(style.width - width - 2.0 * style.gap(), height);
        Some(SheetFit { cell, columns, beside: Some(width) })
    }
}

/// How large the grid's letters must be to afford a list of this size. They should stand out from
/// a large list, but may fall a little behind a small one, which needs its size more than they do.
pub fn letter_due(list_size: f32, style: &PageStyle) -> f32 {
    if list_size <= style.smallest_list {
        return style.smallest_letter;
    }
    (2.0 * list_size - 12.0).min(1.3 * list_size).max(style.smallest_letter + 1.0)
}
