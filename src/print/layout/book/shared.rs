//! Every grid on one page with its whole list, if all of them can be.

use super::facing;
use super::puzzle::{self, Closeness, PagesOfOne, PuzzlePages, PuzzleParts};
use crate::print::layout::block::PageBlock;
use crate::print::layout::fit::{SharedSpace, SheetFit, letter_due};
use crate::print::layout::list::Setting;
use crate::print::layout::sheet::together;
use crate::print::layout::style::PageStyle;

/// More columns than this are hard to look through.
const MOST_COLUMNS: usize = 6;

/// The largest lists that leave every grid its due. There are none if the grids would gain by pages
/// of their own, and need that gain.
pub fn pages(parts: &[PuzzleParts], style: &PageStyle) -> Option<PuzzlePages> {
    let heading = |it: &PuzzleParts| {
        let (introduction, is_whole) = it.introduction(style.body, style.height / 2.0);
        let blocks = [it.heading.clone(), introduction, PageBlock::space(0.8 * style.gap())];
        is_whole.then(|| PageBlock::from_iter(blocks))
    };
    let headings: Vec<_> = parts.iter().map(heading).collect::<Option<_>>()?;
    let height = |it: &PuzzleParts, top: &PageBlock| style.height - top.height - it.extras_height();
    let alone = facing::grid_space(style);

    let roomy = style.list_sizes().map(|size| (size, Closeness::Roomy));
    let last = [Closeness::Close, Closeness::Tight].map(|it| (style.smallest_list, it));
    let fits: Vec<SheetFit> = roomy.chain(last).find_map(|(size, closeness)| {
        let due = letter_due(size, style).max(style.book_letter);
        let fit = |(it, top)| {
            let fit = fit(it, size, closeness, height(it, top), style)?;
            let is_full = fit.cell >= 0.97 * it.grid.cell_within(alone.x, alone.y);
            let could_reach = it.grid.letter_size(fit.cell / 0.97) >= style.book_letter;
            let size = it.grid.letter_size(fit.cell);
            (size >= due || is_full && (size >= style.book_letter || !could_reach)).then_some(fit)
        };
        parts.iter().zip(&headings).map(fit).collect()
    })?;

    let cells: Vec<f32> = fits.iter().map(|fit| fit.cell).collect();
    let (letter_size, note) = puzzle::letter_size(parts, &cells, style);
    let page = |((it, mut page), fit): ((&PuzzleParts, PageBlock), SheetFit)| {
        let width = it.grid.width(fit.cell);
        let picture = it.draw_grid(fit.cell, letter_size, style.width);
        page.push(together(picture, width, fit, height(it, &page), style));
        page.push(it.extras.iter().cloned().collect());
        PagesOfOne { pages: vec![page], grid_page: 0 }
    };
    let puzzles = parts.iter().zip(headings).zip(fits).map(page).collect();
    Some(PuzzlePages { puzzles, letter_size, are_facing: false, notes: note.into_iter().collect() })
}

/// The list below the grid in its lowest columns, or beside it on a page that lies on its side.
fn fit<'a>(
    parts: &'a PuzzleParts,
    size: f32,
    closeness: Closeness,
    height: f32,
    style: &'a PageStyle,
) -> Option<SheetFit<'a>> {
    let (grid, list) = (&parts.grid, parts.list(closeness));
    if style.width > style.height {
        return SharedSpace { grid, list, height, style }.beside(size);
    }
    let room = height - style.gap();
    let most = MOST_COLUMNS.max(list.most_columns(size, style.width));
    let settings = (1..=most).map(|count| Setting { size, count, spacing: closeness.spacing() });
    let columns = settings.filter_map(|setting| list.set_within(setting, style.width, room));
    let (columns, height) = columns.min_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(SheetFit { cell: grid.cell_within(style.width, room - height), columns, beside: None })
}
