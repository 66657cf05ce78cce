//! The cells of a word that bends.

use std::collections::HashSet;
use std::fmt;

use super::{Direction, Position, Size};

/// Two cells or more, each a neighbour of the one before, and none of them twice.
///
/// It is shown as `R4 C0 D9632`: the first cell, and each step as on a numeric keypad.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Trail(Box<[Position]>);

impl Trail {
    /// The shortest word of a Trails board, since a shorter one cannot bend.
    pub const LEAST_LETTERS: usize = 3;

    /// `None` unless the cells make a trail inside a grid of this size.
    pub fn new(cells: Vec<Position>, size: Size) -> Option<Self> {
        let mut seen = HashSet::with_capacity(cells.len());
        let is_trail = cells.len() >= 2
            && cells.iter().all(|&cell| size.contains(cell) && seen.insert(cell))
            && cells.windows(2).all(|pair| pair[0].step_to(pair[1]).is_some());
        is_trail.then(|| Self(cells.into()))
    }

    /// The trail that takes these steps from `start`, if it is one.
    pub fn from_steps(start: Position, steps: &[Direction], size: Size) -> Option<Self> {
        let mut cells = vec![start];
        for &step in steps {
            cells.push(cells.last()?.moved(step, 1, size)?);
        }
        Self::new(cells, size)
    }

    /// Every cell, from the first letter to the last.
    pub fn cells(&self) -> &[Position] {
        &self.0
    }

    pub fn start(&self) -> Position {
        self.0[0]
    }

    pub fn steps(&self) -> impl Iterator<Item = Direction> {
        self.0.windows(2).filter_map(|pair| pair[0].step_to(pair[1]))
    }

    pub fn bends(&self) -> bool {
        self.steps().zip(self.steps().skip(1)).any(|(step, next)| step != next)
    }

    /// Whether `cells` are this trail's, in any order.
    pub fn has_same_cells(&self, cells: &[Position]) -> bool {
        cells.len() == self.0.len() && self.0.iter().all(|cell| cells.contains(cell))
    }

    /// Whether it touches two opposite sides of a grid of this size.
    pub fn spans(&self, size: Size) -> bool {
        let has_row = |row| self.0.iter().any(|cell| cell.row == row);
        let has_col = |col| self.0.iter().any(|cell| cell.col == col);
        has_row(0) && has_row(size.height - 1) || has_col(0) && has_col(size.width - 1)
    }
}

impl fmt::Display for Trail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Position { row, col } = self.start();
        write!(f, "R{row} C{col} D")?;
        self.steps().try_for_each(|step| write!(f, "{}", step.keypad()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: Size = Size::new(3, 4);

    fn trail(cells: &[(usize, usize)]) -> Option<Trail> {
        Trail::new(cells.iter().map(|&(row, col)| Position::new(row, col)).collect(), SIZE)
    }

    #[test]
    fn a_trail_steps_to_neighbours_inside_the_grid_and_never_returns() {
        assert_eq!(trail(&[(1, 0), (0, 1), (0, 2), (1, 2)]).unwrap().to_string(), "R1 C0 D962");
        assert_eq!(trail(&[(0, 0), (0, 2)]), None);
        assert_eq!(trail(&[(0, 2), (0, 3)]), None);
        assert_eq!(trail(&[(0, 0), (0, 1), (0, 0)]), None);
        assert_eq!(trail(&[(0, 0)]), None);
    }

    #[test]
    fn a_trail_spans_only_between_opposite_sides() {
        assert!(trail(&[(1, 0), (2, 1), (2, 2)]).unwrap().spans(SIZE));
        assert!(trail(&[(3, 1), (2, 1), (1, 1), (0, 1)]).unwrap().spans(SIZE));
        assert!(!trail(&[(2, 0), (1, 0), (0, 1)]).unwrap().spans(SIZE));
    }
}
