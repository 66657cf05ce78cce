//! One side of a puzzle, on a page of its own and on as many more as its list needs.

use std::cell::OnceCell;

use super::block::{LEADING, PageBlock};
use super::fit::{SharedSpace, SheetFit};
use super::grid::GridPicture;
use super::list::SheetList;
use super::style::PageStyle;
use super::{extras, heading};
use crate::content::Content;
use crate::print::SheetOptions;
use crate::print::page::Point;

pub struct Sheet {
    pub pages: Vec<PageBlock>,
    /// The size of the grid's letters.
    pub letter_size: f32,
    /// If it has several pages, the side of a grid that would have left room for the list.
    pub side_that_fits: Option<usize>,
}

/// What a sheet is made of, before it is known how they share its pages.
pub struct SheetParts<'a> {
    heading: PageBlock,
    grid: GridPicture<'a>,
    list: SheetList<'a>,
    tight_list: OnceCell<SheetList<'a>>,
    extras: Vec<PageBlock>,
    /// Large print may not make the grid smaller than it would be without.
    least_cell: f32,
    style: &'a PageStyle<'a>,
}

impl Sheet {
    pub fn new(content: &Content, style: &PageStyle) -> Self {
        let parts = SheetParts::new(content, style);
        let (mut page, grid) = (parts.heading.clone(), &parts.grid);
        if let Some(fit) = parts.fit() {
            let letter_size = grid.letter_size(fit.cell);
            let (picture, width) = (grid.draw(fit.cell, style.width), grid.width(fit.cell));
            page.push(together(picture, width, fit, parts.shared_height(), style));
            page.push(PageBlock::stack(parts.extras));
            return Self { pages: vec![page], letter_size, side_that_fits: None };
        }

        let cell = parts.full_cell();
        let side_that_fits = parts.space_for(parts.tight_list()).side_that_fits(parts.least_cell);
        page.push(grid.draw(cell, style.width));
        page.push(PageBlock::space(style.gap()));
        let pages = run_on(page, &parts.list, &parts.extras, content, style);
        Self { pages, letter_size: grid.letter_size(cell), side_that_fits }
    }
}

impl<'a> SheetParts<'a> {
    pub fn new(content: &Content<'a>, style: &'a PageStyle<'a>) -> Self {
        let mut heading = heading::first_page(content, style);
        heading.push(PageBlock::space(style.gap()));
        let grid = GridPicture::new(*content, style);
        let list = SheetList::new(content, style.typesetter);
        let (extras, tight_list) = (extras::after_list(content, style), OnceCell::new());
        let mut parts = Self { heading, grid, list, tight_list, extras, least_cell: 0.0, style };
        if style.options.large_print && !content.is_solution {
            let options = SheetOptions { large_print: false, ..style.options.clone() };
            let ordinary = PageStyle::new(&options, style.typesetter);
            parts.least_cell = SheetParts::new(content, &ordinary).cell();
            if parts.full_cell() < parts.least_cell {
                // Its heading is too high, so the instructions go after the list.
                let instructions = heading::instructions(content, style);
                parts.heading = heading::without_instructions(content, style);
                parts.heading.push(PageBlock::space(0.5 * style.gap()));
                parts.extras.insert(0, instructions);
            }
            parts.least_cell = parts.least_cell.min(parts.full_cell());
        }
        parts
    }

    /// The size that the grid's letters would have.
    pub fn letter_size(&self) -> f32 {
        self.grid.letter_size(self.cell())
    }

    fn cell(&self) -> f32 {
        self.fit().map_or(self.full_cell(), |fit| fit.cell)
    }

    pub fn fit(&self) -> Option<SheetFit<'_>> {
        let fit = |list| self.space_for(list).fit(self.full_cell(), self.least_cell);
        fit(&self.list).or_else(|| fit(self.tight_list()))
    }

    fn tight_list(&self) -> &SheetList<'a> {
        self.tight_list.get_or_init(|| self.list.tightened())
    }

    fn space_for<'s>(&'s self, list: &'s SheetList) -> SharedSpace<'s> {
        SharedSpace { grid: &self.grid, list, height: self.shared_height(), style: self.style }
    }

    fn room(&self) -> f32 {
        self.style.height - self.heading.height
    }

    /// What is left for the grid and the list.
    fn shared_height(&self) -> f32 {
        self.room() - self.extras.iter().map(|line| line.height).sum::<f32>()
    }

    /// The size of a cell, if the grid has the page to itself.
    fn full_cell(&self) -> f32 {
        self.grid.cell_within(self.style.width, self.room())
    }
}

/// The picture of a grid and the whole list, in no more than `height`.
pub fn together(
    picture: PageBlock,
    grid_width: f32,
    mut fit: SheetFit,
    height: f32,
    style: &PageStyle,
) -> PageBlock {
    let list = fit.columns.take(height);
    let Some(list_width) = fit.beside else {
        let spare = height - picture.height - style.gap() - list.height;
        let air = (spare / 4.0).min(1.5 * style.gap());
        let gap = PageBlock::space(style.gap() + air);
        return PageBlock::stack([PageBlock::space(air / 2.0), picture, gap, list]);
    };
    let gap = (style.width - grid_width - list_width).min(4.0 * style.gap());
    let list_left = (style.width + grid_width + gap - list_width) / 2.0;
    let list_top = (picture.height - list.height).max(0.0) / 2.0;
    let mut block = PageBlock::default();
    block.put(Point::new(-(gap + list_width) / 2.0, 0.0), picture);
    block.put(Point::new(list_left, list_top), list);
    block
}

/// `page` with the list and its extras below it, and as many more pages as they need.
pub fn run_on(
    page: PageBlock,
    list: &SheetList,
    extras: &[PageBlock],
    content: &Content,
    style: &PageStyle,
) -> Vec<PageBlock> {
    let mut pages = Pages { done: Vec::new(), page, content, style };
    pages.add_list(list);
    extras.iter().for_each(|line| pages.add(line.clone()));
    pages.done.push(pages.page);
    pages.done
}

/// The pages of a sheet that is too long for one.
struct Pages<'a> {
    done: Vec<PageBlock>,
    page: PageBlock,
    content: &'a Content<'a>,
    style: &'a PageStyle<'a>,
}

impl Pages<'_> {
    /// The height that is free, above a line that says to turn over.
    fn room(&self) -> f32 {
        self.style.height - self.page.height - LEADING * self.style.body
    }

    fn add(&mut self, block: PageBlock) {
        if block.height > self.room() {
            self.turn();
        }
        self.page.push(block);
    }

    fn add_list(&mut self, list: &SheetList) {
        let size = self.style.long_list();
        let mut columns = list.columns(size, self.style.width);
        // A line or two under the grid would only be overlooked.
        if self.room() < 5.0 * size && !columns.is_empty() {
            self.turn();
        }
        loop {
            self.page.push(columns.take(self.room()));
            if columns.is_empty() {
                return;
            }
            self.turn();
        }
    }

    fn turn(&mut self) {
        let style = self.style;
        let notice = heading::grey_line(&self.content.wording().turn_over, style);
        // A grid may have taken the whole page, and is worth more than the notice.
        if self.page.height - style.gap() + notice.height <= style.height {
            self.page.put(Point::new(0.0, style.height - notice.height), notice);
        }
        self.done.push(std::mem::replace(&mut self.page, heading::continued(self.content, style)));
    }
}
