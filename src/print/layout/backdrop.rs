//! The tinted figure behind a shaped grid.

use crate::print::page::{Figure, GreyShade, Mark, Pen, Point};
use crate::puzzle::{Direction, Position, Puzzle};

/// In cells. A broader pen would close a gap of one cell.
const PEN: f32 = 1.1;

/// A broad round pen goes along every unbroken line of cells, diagonals too, which smooths the
/// steps of the edge. It goes round twice, and the broader stroke is left showing as an outline.
pub fn marks(
    puzzle: &Puzzle,
    cell: f32,
    edge: f32,
    centre: impl Fn(Position) -> Point,
) -> Vec<Mark> {
    let (grid, size) = (puzzle.grid(), puzzle.grid().size());
    let next = |at: Position, way| at.moved(way, 1, size).filter(|&to| grid.letter(to).is_some());
    let mut lines = Vec::new();
    for start in size.positions().filter(|&at| grid.letter(at).is_some()) {
        for way in [Direction::E, Direction::S, Direction::SE, Direction::SW] {
            if next(start, way.reversed()).is_some() {
                continue;
            }
            match std::iter::successors(next(start, way), |&at| next(at, way)).last() {
                Some(end) => lines.push([centre(start), centre(end)]),
                // A cell may stand alone.
                None if way == Direction::E => {
                    lines.push([centre(start), centre(start) + Point::new(Pen::DOT, 0.0)])
                }
                None => {}
            }
        }
    }
    // The ribbons of Trails are grey themselves.
    let tint = if puzzle.is_trails() { GreyShade::White } else { GreyShade::LightGrey };
    let pens = [(2.0 * edge, GreyShade::Black), (0.0, tint)];
    let pens = pens.map(|(more, shade)| Pen::solid(PEN * cell + more, shade));
    pens.map(|pen| pen.draw(Figure::Rules(lines.clone()))).into()
}
