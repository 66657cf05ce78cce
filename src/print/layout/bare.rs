//! Grids alone, on no background, to be placed in another document.

use super::grid::GridPicture;
use super::style::PageStyle;
use crate::content::{Content, shared_title};
use crate::print::page::{Point, Printout};

/// In points.
const CELL: f32 = 28.0;

/// Room for the half of the frame's line that lies outside it.
const MARGIN: f32 = 2.0;

/// All the pages have one size, so that the pictures can take each other's place.
pub fn document(contents: &[Content], style: &PageStyle) -> Printout {
    let mut sides = contents.to_vec();
    if style.options.has_solutions() {
        sides.extend(contents.iter().map(|content| content.solution()));
    }
    let grids: Vec<_> = sides.into_iter().map(|content| GridPicture::new(content, style)).collect();
    let width = grids.iter().map(|grid| grid.width(CELL)).fold(0.0, f32::max);
    let height = grids.iter().map(|grid| grid.height(CELL)).fold(0.0, f32::max);
    let page = |grid: &GridPicture| {
        let block = grid.draw(grid.cell_within(width, height), width);
        let top = MARGIN + (height - block.height) / 2.0;
        block.into_marks_at(Point::new(MARGIN, top))
    };
    Printout {
        title: shared_title(contents).to_owned(),
        size: Point::new(width + 2.0 * MARGIN, height + 2.0 * MARGIN),
        is_transparent: true,
        pages: grids.iter().map(page).collect(),
        first_solution: contents.len(),
        bookmarks: Vec::new(),
        notes: Vec::new(),
    }
}
