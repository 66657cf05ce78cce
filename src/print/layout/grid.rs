//! The grid: its letters, its frame, and the marks of a solution.

use std::{collections::HashMap, rc::Rc};

use super::block::PageBlock;
use super::style::PageStyle;
use super::{backdrop, highlights, ribbons};
use crate::content::Content;
use crate::formats::Solution;
use crate::print::SheetOptions;
use crate::print::page::{Figure, GreyShade, GridRow, Mark, Pen, Point};
use crate::print::typeset::ShapedLine;
use crate::puzzle::{Orientation, Place, Position, Size, Word};
use crate::words::Letter;

/// The space between the outer cells and the frame, in cells.
pub const PADDING: f32 = 0.2;

/// How much of its cell a letter may span, either way.
const FULLEST: f32 = 0.86;

/// The same in bold, which is wider. The widest letters, such as Щ, then all but meet.
const FULLEST_BOLD: f32 = 0.99;

/// How many times as wide as high, and as high as wide, the cells of a book's solution may be.
const STRETCH: (f32, f32) = (2.0, 1.3);

/// The size of a puzzle's letters in cells, unless some are very wide or high.
pub fn usual_letter(options: &SheetOptions) -> f32 {
    if options.large_print { 0.74 } else { 0.62 }
}

/// How large a grid is drawn.
#[derive(Clone, Copy)]
pub struct Cells {
    /// From one cell to the next, across and down.
    pub pitch: Point,
    pub letter: f32,
}

/// A grid whose letters are shaped, and which can be drawn at any size.
pub struct GridPicture<'a> {
    content: Content<'a>,
    solution: Solution,
    /// Whether the words are in bold on a tint, which can be read at a smaller size than outlines.
    is_highlighted: bool,
    size: Size,
    /// In reading order.
    cells: Vec<Option<Rc<ShapedLine>>>,
    /// The size of the letters, in cells.
    letter: f32,
    /// How far the middle of a typical letter lies above the baseline, in ems.
    middle: f32,
    /// The width and the height that hold any of its letters, in ems.
    ink: Point,
    largest_cell: f32,
    thinnest_line: f32,
}

impl<'a> GridPicture<'a> {
    pub fn new(content: Content<'a>, style: &PageStyle) -> Self {
        let (puzzle, grid) = (content.puzzle, &content.puzzle.grid);
        let solution = if content.is_solution { style.options.solution } else { Solution::None };
        let is_highlighted = style.options.is_book()
            && solution == Solution::Outline
            && !puzzle.is_trails()
            && grid.rows().flatten().all(|cell| cell.is_some());
        let is_heavy = style.options.large_print && solution == Solution::None;
        let mut are_bold = vec![is_heavy; grid.size().area()];
        let places = puzzle.all_words().filter_map(Word::place).filter(|_| is_highlighted);
        places.flat_map(Place::positions).for_each(|at| are_bold[grid.size().index(at)] = true);

        let mut shaped: HashMap<(&Letter, bool), Rc<ShapedLine>> = HashMap::new();
        let shape = |&(letter, is_bold): &(&Letter, bool)| {
            if is_bold { style.typesetter.bold() } else { style.typesetter }
                .line(&content.letter(letter))
        };
        let mut line = |key| Rc::clone(shaped.entry(key).or_insert_with_key(shape));
        let cells = grid.rows().flatten().zip(are_bold);
        let mut cells: Vec<_> = cells.map(|(cell, is_bold)| Some(line((cell?, is_bold)))).collect();
        if solution == Solution::Letters {
            let dot = style.typesetter.line("·");
            for position in content.puzzle.unused_cells() {
                cells[grid.size().index(position)] = Some(Rc::clone(&dot));
            }
        }

        let middle = median(shaped.values().map(|it| (it.ascent - it.descent) / 2.0).collect());
        let most =
            |of: fn(&ShapedLine) -> f32| shaped.values().map(|it| of(it)).fold(0.0, f32::max);
        let (width, ascent, descent) =
            (most(|it| it.width), most(|it| it.ascent), most(|it| it.descent));
        let span = width.max(2.0 * (ascent - middle).max(descent + middle));
        let (usual, fullest) = match solution {
            Solution::Outline | Solution::Letters if content.puzzle.is_trails() => {
                (0.45, 0.6 * FULLEST)
            }
            Solution::Outline => (0.56, 0.9 * FULLEST),
            _ => (usual_letter(style.options), if is_heavy { FULLEST_BOLD } else { FULLEST }),
        };
        let letter = usual.min(fullest / span);
        Self {
            content,
            solution,
            is_highlighted,
            size: grid.size(),
            cells,
            letter,
            middle,
            ink: Point::new(width, ascent + descent),
            largest_cell: style.largest_cell,
            thinnest_line: style.thinnest_line,
        }
    }

    /// The largest cell with which the grid fits a space.
    pub fn cell_within(&self, width: f32, height: f32) -> f32 {
        (width / self.width(1.0)).min(height / self.height(1.0)).min(self.largest_cell)
    }

    /// The largest letters with which the grid fits a space. Highlighted words can be followed in
    /// cells that are not square, and those are stretched to fill it.
    pub fn filling(&self, space: Point) -> Cells {
        if !self.is_highlighted {
            return self.square(self.cell_within(space.x, space.y));
        }
        let (across, down) = (space.x / self.width(1.0), space.y / self.height(1.0));
        let pitch = Point::new(across.min(STRETCH.0 * down), down.min(STRETCH.1 * across));
        let (wide, high) = (0.82_f32.min(0.95 / self.ink.x), 0.98_f32.min(0.99 / self.ink.y));
        let slanting = 1.16 * highlights::diagonal_spacing(pitch);
        Cells { pitch, letter: (wide * pitch.x).min(high * pitch.y).min(slanting) }
    }

    fn square(&self, cell: f32) -> Cells {
        Cells { pitch: Point::new(cell, cell), letter: self.letter_size(cell) }
    }

    /// How many cells with letters of this size go into a length.
    pub fn cells_within(&self, length: f32, letter_size: f32) -> usize {
        (length * self.letter / letter_size - 2.0 * PADDING) as usize
    }

    pub fn width(&self, cell: f32) -> f32 {
        cell * (self.size.width as f32 + 2.0 * PADDING)
    }

    pub fn height(&self, cell: f32) -> f32 {
        cell * (self.size.height as f32 + 2.0 * PADDING)
    }

    pub fn letter_size(&self, cell: f32) -> f32 {
        self.letter * cell
    }

    /// The largest letters that still stand apart in such cells.
    pub fn fullest_letter(&self, cell: f32) -> f32 {
        cell * 0.84_f32.min(FULLEST_BOLD / self.ink.x.max(self.ink.y))
    }

    /// The grid, in the middle of `width`.
    pub fn draw(&self, cell: f32, width: f32) -> PageBlock {
        self.draw_cells(self.square(cell), width)
    }

    pub fn draw_cells(&self, cells: Cells, width: f32) -> PageBlock {
        let (Cells { pitch, letter: size }, cell) = (cells, cells.pitch.x.min(cells.pitch.y));
        let (puzzle, mut block) = (self.content.puzzle, PageBlock::space(self.height(pitch.y)));
        let left = (width - self.width(pitch.x)) / 2.0;
        let centre = |at: Position| {
            let steps = Point::new(at.col as f32, at.row as f32);
            Point::new(left, 0.0) + (steps + Point::new(0.5 + PADDING, 0.5 + PADDING)).times(pitch)
        };
        let pen = Pen::solid((0.04 * cell).clamp(0.5, 1.3).min(0.1 * cell), GreyShade::Black);

        if self.cells.iter().all(Option::is_some) {
            let far_corner = Point::new(left + self.width(pitch.x), block.height);
            block.marks.push(pen.frame(Point::new(left, 0.0), far_corner, (0.4 * cell).min(12.0)));
        } else {
            let edge = pen.width.max(self.thinnest_line);
            block.marks.extend(backdrop::marks(puzzle, cell, edge, centre));
        }
        if self.solution != Solution::None {
            block.marks.extend(ribbons::marks(puzzle, cell, self.thinnest_line, centre));
        }
        if self.is_highlighted {
            block.marks.extend(highlights::marks(puzzle, pitch, size, centre));
        }
        for (row, cells) in self.cells.chunks(self.size.width).enumerate() {
            let at = centre(Position::new(row, 0)) + Point::new(0.0, self.middle * size);
            block.marks.push(Mark::Row(GridRow {
                cells: cells.to_vec(),
                at,
                pitch: pitch.x,
                size,
            }));
        }
        if self.solution == Solution::Outline {
            let is_outlined = |_: &Place| !self.is_highlighted;
            for place in puzzle.words.iter().filter_map(Word::place).filter(is_outlined) {
                block.marks.push(pen.draw(outline(place, cell, centre)));
            }
            if let Some(place) = puzzle.secret.as_ref().and_then(Word::place).filter(is_outlined) {
                let dashed = Pen { dash: Some(0.14 * cell), ..pen };
                block.marks.push(dashed.draw(outline(place, cell, centre)));
            }
            let message = puzzle.message_cells();
            if !message.is_empty() {
                let starts = message
                    .into_iter()
                    .map(|at| centre(at) + Point::new(-0.2 * cell, (0.38 * cell).max(0.47 * size)));
                block.marks.push(
                    Pen::solid(0.7 * pen.width, GreyShade::DarkGrey).rules(starts, 0.4 * cell),
                );
            }
        }
        block
    }
}

/// An outline with round ends around a word.
fn outline(place: Place, cell: f32, centre: impl Fn(Position) -> Point) -> Figure {
    // Diagonals lie closer together than rows do, so theirs are slimmer to keep them apart.
    let is_diagonal = place.direction().axis().orientation() == Orientation::Diagonal;
    let radius = cell * if is_diagonal { 0.35 } else { 0.39 };
    let along = Point::step(place.direction()).unit();
    let reach = along * (0.44 * cell);
    Figure::band(centre(place.start()) - reach, centre(place.end()) + reach, along, radius)
}

pub fn median(mut values: Vec<f32>) -> f32 {
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or_default()
}
