//! The solution of a Trails board: a ribbon under the letters of each word.

use crate::print::page::{Figure, GreyShade, Mark, Pen, Point};
use crate::puzzle::{Position, Puzzle};

/// In cells. A diagonal passes 0.7 cells from the letters beside it, and must clear their ribbons.
const WIDTH: f32 = 0.54;

/// The radius of the disc under a word's first letter, in cells.
const HEAD: f32 = 0.35;

/// The ribbons are edged in black, so that they outlast a photocopier. The key word's is darker,
/// and each word starts on a white disc.
pub fn marks(
    puzzle: &Puzzle,
    cell: f32,
    thinnest_line: f32,
    centre: impl Fn(Position) -> Point,
) -> Vec<Mark> {
    let (edge, key) = ((0.02 * cell).clamp(thinnest_line, 0.9), puzzle.key_index());
    let mut marks = Vec::new();
    let mut edged = |points: Vec<Point>, width: f32, shade| {
        marks.push(
            Pen::solid(width + 2.0 * edge, GreyShade::Black).draw(Figure::Chain(points.clone())),
        );
        marks.push(Pen::solid(width, shade).draw(Figure::Chain(points)));
    };
    for (index, word) in puzzle.all_words().enumerate() {
        let Some(trail) = word.trail() else { continue };
        let shade = if key == Some(index) { GreyShade::Grey } else { GreyShade::LightGrey };
        edged(trail.cells().iter().map(|&at| centre(at)).collect(), WIDTH * cell, shade);
        let start = centre(trail.start());
        edged(vec![start, start + Point::new(Pen::DOT, 0.0)], 2.0 * HEAD * cell, GreyShade::White);
    }
    marks
}
