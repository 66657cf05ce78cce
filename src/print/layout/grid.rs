//! The grid: its letters, its frame, and the marks of a solution.

use std::{collections::HashMap, rc::Rc};

use super::block::PageBlock;
use super::style::PageStyle;
use super::{backdrop, ribbons};
use crate::content::Content;
use crate::formats::Solution;
use crate::print::page::{Figure, GreyShade, GridRow, Mark, Pen, Point};
use crate::print::typeset::ShapedLine;
use crate::puzzle::{Orientation, Place, Position, Size, Word};
use crate::words::Letter;

/// The space between the outer cells and the frame, in cells.
const PADDING: f32 = 0.2;

/// How much of its cell a letter may span, either way.
const FULLEST: f32 = 0.86;

/// A grid whose letters are shaped, and which can be drawn at any size.
pub struct GridPicture<'a> {
    content: Content<'a>,
    solution: Solution,
    size: Size,
    /// In reading order.
    cells: Vec<Option<Rc<ShapedLine>>>,
    /// The size of the letters, in cells.
    letter: f32,
    /// How far the middle of a typical letter lies above the baseline, in ems.
    middle: f32,
    largest_cell: f32,
    thinnest_line: f32,
}

impl<'a> GridPicture<'a> {
    pub fn new(content: Content<'a>, style: &PageStyle) -> Self {
        let grid = &content.puzzle.grid;
        let mut shaped: HashMap<&Letter, Rc<ShapedLine>> = HashMap::new();
        let mut cells = Vec::with_capacity(grid.size().area());
        for cell in grid.rows().flatten() {
            let shape = |letter: &&Letter| style.typesetter.line(&content.letter(letter));
            let line = cell.map(|letter| Rc::clone(shaped.entry(letter).or_insert_with_key(shape)));
            cells.push(line);
        }
        let solution = if content.is_solution { style.options.solution } else { Solution::None };
        if solution == Solution::Letters {
            let dot = style.typesetter.line("·");
            for position in content.puzzle.unused_cells() {
                cells[grid.size().index(position)] = Some(Rc::clone(&dot));
            }
        }

        let middle = median(shaped.values().map(|it| (it.ascent - it.descent) / 2.0).collect());
        let span =
            |it: &ShapedLine| it.width.max(2.0 * (it.ascent - middle).max(it.descent + middle));
        let (usual, fullest) = match solution {
            Solution::Outline | Solution::Letters if content.puzzle.is_trails() => {
                (0.45, 0.6 * FULLEST)
            }
            Solution::Outline => (0.56, 0.9 * FULLEST),
            _ if style.options.large_print => (0.72, FULLEST),
            _ => (0.62, FULLEST),
        };
        let letter = shaped.values().map(|it| fullest / span(it)).fold(usual, f32::min);
        Self {
            content,
            solution,
            size: grid.size(),
            cells,
            letter,
            middle,
            largest_cell: style.largest_cell,
            thinnest_line: style.thinnest_line,
        }
    }

    /// The largest cell with which the grid fits a space.
    pub fn cell_within(&self, width: f32, height: f32) -> f32 {
        (width / self.width(1.0)).min(height / self.height(1.0)).min(self.largest_cell)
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

    /// The grid, in the middle of `width`.
    pub fn draw(&self, cell: f32, width: f32) -> PageBlock {
        let (puzzle, mut block) = (self.content.puzzle, PageBlock::space(self.height(cell)));
        let left = (width - self.width(cell)) / 2.0;
        let centre = |at: Position| {
            let steps = Point::new(at.col as f32, at.row as f32);
            Point::new(left, 0.0) + (steps + Point::new(0.5 + PADDING, 0.5 + PADDING)) * cell
        };
        let pen = Pen::solid((0.04 * cell).clamp(0.5, 1.3).min(0.1 * cell), GreyShade::Black);

        if self.cells.iter().all(Option::is_some) {
            let far_corner = Point::new(left + self.width(cell), block.height);
            block.marks.push(pen.frame(Point::new(left, 0.0), far_corner, (0.4 * cell).min(12.0)));
        } else {
            let edge = pen.width.max(self.thinnest_line);
            block.marks.extend(backdrop::marks(puzzle, cell, edge, centre));
        }
        if self.solution != Solution::None {
            block.marks.extend(ribbons::marks(puzzle, cell, self.thinnest_line, centre));
        }
        let size = self.letter_size(cell);
        for (row, cells) in self.cells.chunks(self.size.width).enumerate() {
            let at = centre(Position::new(row, 0)) + Point::new(0.0, self.middle * size);
            block.marks.push(Mark::Row(GridRow { cells: cells.to_vec(), at, pitch: cell, size }));
        }
        if self.solution == Solution::Outline {
            for place in puzzle.words.iter().filter_map(Word::place) {
                block.marks.push(pen.draw(outline(place, cell, centre)));
            }
            if let Some(place) = puzzle.secret.as_ref().and_then(Word::place) {
                let dashed = Pen { dash: Some(0.14 * cell), ..pen };
                block.marks.push(dashed.draw(outline(place, cell, centre)));
            }
            let message = puzzle.message_cells();
            if !message.is_empty() {
                let starts =
                    message.into_iter().map(|at| centre(at) + Point::new(-0.2, 0.38) * cell);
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
    let (down, right) = place.direction().step();
    let along = Point::new(right as f32, down as f32).unit();
    let across = Point::new(-along.y, along.x) * radius;
    let reach = along * (0.44 * cell);
    let (start, end) = (centre(place.start()) - reach, centre(place.end()) + reach);
    Figure::Outline {
        corners: [start - across, end - across, end + across, start + across],
        radius,
    }
}

fn median(mut values: Vec<f32>) -> f32 {
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or_default()
}
