//! What a puzzle's pages are made of, whether the grid and the list share one or not.

use super::banner;
use crate::content::Content;
use crate::notes::Note;
use crate::print::layout::block::{LEADING, PageBlock};
use crate::print::layout::grid::{Cells, GridPicture};
use crate::print::layout::list::{ListSetting, SheetList};
use crate::print::layout::style::PageStyle;
use crate::print::layout::{extras, heading};
use crate::print::page::{Point, TextLook};

/// A longer introduction is hard to read unless its lines start level.
const CENTRED_LINES: usize = 3;

pub struct PuzzleParts<'a> {
    pub content: Content<'a>,
    /// The title, and what instructions the book has not given.
    pub heading: PageBlock,
    pub grid: GridPicture<'a>,
    list: SheetList<'a>,
    tight_list: SheetList<'a>,
    /// What follows the list, line by line.
    pub extras: Vec<PageBlock>,
    style: &'a PageStyle<'a>,
}

/// All the puzzles of a book.
pub struct PuzzlePages {
    pub puzzles: Vec<PagesOfOne>,
    pub letter_size: f32,
    pub are_facing: bool,
    pub notes: Vec<Note>,
}

pub struct PagesOfOne {
    pub pages: Vec<PageBlock>,
    /// Which of them has the grid.
    pub grid_page: usize,
}

/// How closely a list is set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Closeness {
    Roomy,
    /// A phrase may take two lines.
    Close,
    /// Without boxes to tick, or lines to write on.
    Tight,
}

impl Closeness {
    pub fn setting(self, size: f32, count: usize) -> ListSetting {
        let (spacing, overhang) =
            if self == Self::Roomy { (0.3, f32::INFINITY) } else { (0.0, 0.0) };
        ListSetting { size, count, spacing, overhang, is_level: self != Self::Tight }
    }
}

impl<'a> PuzzleParts<'a> {
    pub fn new(content: &Content<'a>, instructions: &[String], style: &'a PageStyle<'a>) -> Self {
        let mut heading = PageBlock::default();
        if style.options.name_line {
            heading.push(heading::name_line(content.wording(), style));
        }
        heading.push(banner::numbered(content, style));
        if !instructions.is_empty() {
            heading.push(PageBlock::space(0.4 * style.gap()));
            heading.push(heading::sentences(instructions, style));
        }
        let is_bold = style.options.large_print && !content.has_clues();
        let typesetter = if is_bold { style.typesetter.bold() } else { style.typesetter };
        let list = SheetList::new(content, typesetter);
        Self {
            content: *content,
            heading,
            grid: GridPicture::new(*content, style),
            tight_list: list.tightened(),
            list,
            extras: extras::after_list(content, style),
            style,
        }
    }

    pub fn number(&self) -> usize {
        self.content.number.unwrap_or(1)
    }

    pub fn list(&self, closeness: Closeness) -> &SheetList<'a> {
        if closeness == Closeness::Tight { &self.tight_list } else { &self.list }
    }

    pub fn extras_height(&self) -> f32 {
        self.extras.iter().map(|line| line.height).sum()
    }

    /// The introduction in no more than `height`, with the space above it, and whether it is whole.
    pub fn introduction(&self, size: f32, height: f32) -> (PageBlock, bool) {
        let Some(text) = &self.content.puzzle.introduction else {
            return (PageBlock::default(), true);
        };
        let PageStyle { typesetter, width, .. } = *self.style;
        let mut block = PageBlock::space(0.6 * self.style.gap());
        let count = ((height - block.height) / (LEADING * size)) as usize;
        if count == 0 {
            return (PageBlock::default(), false);
        }
        let lines = typesetter.abridge(text, width / size, count);
        let set = if lines.len() > CENTRED_LINES { PageBlock::flush } else { PageBlock::centred };
        block.push(set(lines, TextLook::plain(size), width));
        (block, typesetter.holds(text, width / size, count))
    }

    /// The letters for such cells. Those of large print fill more of them rather than miss their aim.
    pub fn letter_size(&self, cell: f32) -> f32 {
        let usual = self.grid.letter_size(cell);
        if !self.style.options.large_print {
            return usual;
        }
        usual.max(self.style.book_letter.min(self.grid.fullest_letter(cell)))
    }

    /// The grid in the middle of `width`, with letters of the book's size if it has room for them.
    pub fn draw_grid(&self, cell: f32, letter_size: f32, width: f32) -> PageBlock {
        /// In cells. Letters any further apart would not be seen as words.
        const SMALLEST_LETTER: f32 = 0.45;

        let letter = letter_size.min(self.letter_size(cell));
        let cell = cell.min(letter / SMALLEST_LETTER.min(self.grid.letter_size(1.0)));
        self.grid.draw_cells(Cells { pitch: Point::new(cell, cell), letter }, width)
    }
}
