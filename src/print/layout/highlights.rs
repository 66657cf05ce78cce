//! The words of a book's solution, each on a tinted band.

use super::grid::Cells;
use crate::print::page::{Figure, GreyShade, Mark, Pen, Point};
use crate::puzzle::{Orientation, Place, Position, Puzzle, Word};

/// The distance between neighbouring diagonals, in cells of this width and height.
pub fn diagonal_spacing(pitch: Point) -> f32 {
    pitch.y * pitch.unit().x
}

/// The tints go under all the edges, so that words can be told apart where they cross. The edge
/// of the bonus word is dashed.
pub fn marks(puzzle: &Puzzle, cells: Cells, centre: impl Fn(Position) -> Point) -> Vec<Mark> {
    let edge = Pen::solid((0.05 * cells.letter).min(1.0), GreyShade::DarkGrey);
    let dashed = Pen { dash: Some(0.2 * cells.letter), ..edge };
    let words = puzzle.words.iter().map(|word| (word, edge));
    let words = words.chain(puzzle.secret.iter().map(|word| (word, dashed)));
    let marks = |(word, pen): (&Word, Pen)| Some(band(word.place()?, cells, pen, &centre));
    let (tints, edges): (Vec<_>, Vec<_>) = words.filter_map(marks).unzip();
    [tints, edges].concat()
}

/// The tint and its edge.
fn band(place: Place, cells: Cells, edge: Pen, centre: impl Fn(Position) -> Point) -> (Mark, Mark) {
    let Cells { pitch, letter } = cells;
    let (spacing, reach) = match place.direction().axis().orientation() {
        Orientation::Horizontal => (pitch.y, 0.48 * pitch.x),
        Orientation::Vertical => (pitch.x, 0.5 * pitch.y),
        Orientation::Diagonal => (1.15 * diagonal_spacing(pitch), 0.5 * pitch.x.max(pitch.y)),
    };
    let radius = (0.47 * spacing).min(0.58 * letter);
    let (down, right) = place.direction().step();
    let along = Point::new(right as f32, down as f32).times(pitch).unit();
    let across = Point::new(-along.y, along.x) * radius;
    let reach = along * reach.min(0.75 * letter).max(radius);
    let (start, end) = (centre(place.start()) - reach, centre(place.end()) + reach);
    let tint = Pen::solid(2.0 * radius, GreyShade::LightGrey);
    let corners = [start - across, end - across, end + across, start + across];
    (
        tint.line(start + along * radius, end - along * radius),
        edge.draw(Figure::Outline { corners, radius }),
    )
}
