//! The words of a book's solution, each on a tinted band.

use crate::print::page::{Figure, GreyShade, Mark, Pen, Point};
use crate::puzzle::{Orientation, Place, Position, Puzzle, Word};

/// The distance between neighbouring diagonals, in cells of this width and height.
pub fn diagonal_spacing(pitch: Point) -> f32 {
    pitch.y * pitch.unit().x
}

/// The tints go under all the edges, so that words can be told apart where they cross. The edge
/// of the bonus word is dashed. `pitch` is from one cell to the next, and `letter` the size of type.
pub fn marks(
    puzzle: &Puzzle,
    pitch: Point,
    letter: f32,
    centre: impl Fn(Position) -> Point,
) -> Vec<Mark> {
    let edge = Pen::solid((0.05 * letter).min(1.0), GreyShade::DarkGrey);
    let dashed = Pen { dash: Some(0.2 * letter), ..edge };
    let words = puzzle.words.iter().map(|word| (word, edge));
    let words = words.chain(puzzle.secret.iter().map(|word| (word, dashed)));
    let marks = |(word, pen): (&Word, Pen)| Some(band(word.place()?, pitch, letter, pen, &centre));
    let (tints, edges): (Vec<_>, Vec<_>) = words.filter_map(marks).unzip();
    [tints, edges].concat()
}

/// The tint and its edge.
fn band(
    place: Place,
    pitch: Point,
    letter: f32,
    edge: Pen,
    centre: impl Fn(Position) -> Point,
) -> (Mark, Mark) {
    let (spacing, reach) = match place.direction().axis().orientation() {
        Orientation::Horizontal => (pitch.y, 0.48 * pitch.x),
        Orientation::Vertical => (pitch.x, 0.5 * pitch.y),
        Orientation::Diagonal => (1.15 * diagonal_spacing(pitch), 0.5 * pitch.x.max(pitch.y)),
    };
    let radius = (0.47 * spacing).min(0.58 * letter);
    let along = Point::step(place.direction()).times(pitch).unit();
    let reach = along * reach.min(0.75 * letter).max(radius);
    let (start, end) = (centre(place.start()) - reach, centre(place.end()) + reach);
    let tint = Pen::solid(2.0 * radius, GreyShade::LightGrey);
    (
        tint.line(start + along * radius, end - along * radius),
        edge.draw(Figure::band(start, end, along, radius)),
    )
}
