//! The grids that suit a book's pages. They follow from the paper and the type alone, so that no
//! list has a say in the grid of another.

use super::{banner, binding, facing};
use crate::generator::PageFit;
use crate::limits::WORDS_TO_PLACE;
use crate::print::SheetOptions;
use crate::print::layout::grid::{self, PADDING};
use crate::print::layout::style::PageStyle;
use crate::print::page::Point;
use crate::print::typeset::{Fonts, Typesetter};
use crate::puzzle::Size;

/// The margins are taken to be those of a book this thick.
const USUAL_PAGES: usize = 300;

/// Words are counted up to a multiple of this, so that lists of much the same length get one grid.
const WORDS_ALIKE: usize = 6;

/// Words of the usual length then fill a little over half of the grid.
const CELLS_FOR_A_WORD: usize = 13;

/// The most rows for each column, on a page of the grid's own. One that shares its page is square.
const TALLEST: f32 = 1.4;

/// The width and the height that a word usually takes in a list, in ems.
const LISTED_WORD: (f32, f32) = (8.5, 1.4);

/// The space that a book's pages have for a grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridRoom {
    /// On a page that also has a title and the list.
    shared: Point,
    /// On a page that faces its list.
    alone: Point,
    list_size: f32,
    /// The cell whose letters are just large enough.
    least_cell: f32,
    /// Then a list may take no room from its grid.
    is_large_print: bool,
}

impl GridRoom {
    pub fn of(options: &SheetOptions) -> Self {
        let no_fonts = Fonts(Vec::new());
        let typesetter = Typesetter::new(&no_fonts);
        let gutter = binding::gutter_for(USUAL_PAGES);
        let style = PageStyle::new(options, &typesetter).with_gutter(gutter);
        let heading = banner::height(&style) + 2.0 * style.gap();
        Self {
            shared: Point::new(style.width, style.height - heading),
            alone: facing::grid_space(&style),
            list_size: style.smallest_list,
            least_cell: style.book_letter / grid::usual_letter(options),
            is_large_print: options.large_print,
        }
    }

    /// The grids for so many words, at a level whose own grid is `preset`.
    pub fn fit(&self, words: usize, preset: Size) -> PageFit {
        // The generator refuses any more, but only after this has been asked.
        let words = words.min(WORDS_TO_PLACE.max).next_multiple_of(WORDS_ALIKE);
        let cells = CELLS_FOR_A_WORD * words;
        let wanted = |rows_a_column: f32| {
            if cells <= preset.area() {
                return preset;
            }
            let width = (cells as f32 / rows_a_column).sqrt().round();
            Size::new(width as usize, (width * rows_a_column) as usize)
        };
        let (shared, limit) = (self.beside_list(words), self.largest(self.alone));
        let square = Size::square(self.largest(shared).shorter_side());
        let is_cramped = shared.x.min(shared.y) < self.alone.x.min(self.alone.y);
        if wanted(1.0).within(square) == wanted(1.0) && !(self.is_large_print && is_cramped) {
            return PageFit { usual: wanted(1.0), limits: vec![square, limit] };
        }
        let usual = wanted((self.alone.y / self.alone.x).clamp(1.0 / TALLEST, TALLEST));
        PageFit { usual: usual.within(limit), limits: vec![limit] }
    }

    fn beside_list(&self, words: usize) -> Point {
        let (Point { x: width, y: height }, size) = (self.shared, self.list_size);
        let (across, down) = (LISTED_WORD.0 * size, LISTED_WORD.1 * size);
        let lines =
            |length: f32, each: f32| words.div_ceil(((length / each) as usize).max(1)) as f32;
        if width > self.alone.y {
            Point::new(width - across * lines(height, down), height)
        } else {
            Point::new(width, height - down * lines(width, across))
        }
    }

    fn largest(&self, space: Point) -> Size {
        let cells = |length: f32| (length / self.least_cell - 2.0 * PADDING) as usize;
        Size::new(cells(space.x), cells(space.y))
    }
}
