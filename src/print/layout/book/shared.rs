//! Every grid on one page with its whole list, if all of them can be.

use super::puzzle::{Closeness, PagesOfOne, PuzzlePages, PuzzleParts};
use super::{facing, lettering};
use crate::print::layout::block::PageBlock;
use crate::print::layout::fit::{SharedSpace, SheetFit, letter_due};
use crate::print::layout::sheet::together;
use crate::print::layout::style::PageStyle;

/// More columns than this are hard to look through.
const MOST_COLUMNS: usize = 6;

/// The largest lists that leave every grid its due. In large print, that is all the room that it
/// would have on a page of its own.
pub fn pages(parts: &[PuzzleParts], style: &PageStyle) -> Option<PuzzlePages> {
    let heading = |it: &PuzzleParts| {
        let (introduction, is_whole) = it.introduction(style.body, style.height / 2.0);
        let blocks = [it.heading.clone(), introduction, PageBlock::space(0.8 * style.gap())];
        is_whole.then(|| PageBlock::stack(blocks))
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
            let is_full = fit.cell >= 0.99 * it.grid.cell_within(alone.x, alone.y);
            let is_enough = !style.options.large_print && it.grid.letter_size(fit.cell) >= due;
            (is_full || is_enough).then_some(fit)
        };
        parts.iter().zip(&headings).map(fit).collect()
    })?;

    let cells: Vec<f32> = fits.iter().map(|fit| fit.cell).collect();
    let (letter_size, notes) = lettering::size(parts, &cells, style);
    let page = |((it, mut page), fit): ((&PuzzleParts, PageBlock), SheetFit)| {
        let width = it.grid.width(fit.cell);
        let picture = it.draw_grid(fit.cell, letter_size, style.width);
        page.push(together(picture, width, fit, height(it, &page), style));
        page.push(PageBlock::stack(it.extras.clone()));
        PagesOfOne { pages: vec![page], grid_page: 0 }
    };
    let puzzles = parts.iter().zip(headings).zip(fits).map(page).collect();
    Some(PuzzlePages { puzzles, letter_size, are_facing: false, notes })
}

/// The list below the grid, in the fewest columns that leave the grid most room. On a page that lies
/// on its side, it is beside the grid.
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
    let even = list.most_columns(size, style.width);
    // Clues in narrower columns would be a word to a line.
    let most = if parts.content.has_clues() { even } else { even.max(MOST_COLUMNS) };
    let fits = (1..=most).filter_map(|count| {
        let (columns, height) =
            list.set_within(closeness.setting(size, count), style.width, room)?;
        Some(SheetFit { cell: grid.cell_within(style.width, room - height), columns, beside: None })
    });
    fits.reduce(|best, it| if it.cell > 1.005 * best.cell { it } else { best })
}
