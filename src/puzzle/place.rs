//! Where a straight word is in a grid.

use std::fmt;

use super::{Direction, Position, Size};

/// A straight run of cells, inside its grid. It is shown as `R4 C0 D9`: row, column, and the
/// direction as on a numeric keypad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Place {
    // Narrow fields, because solving with a dictionary keeps millions of places.
    row: u32,
    col: u32,
    direction: Direction,
    len: u16,
}

impl Place {
    /// The `len` cells from `start`, unless there are none or they leave a grid of this size.
    pub(crate) fn new(
        start: Position,
        direction: Direction,
        len: usize,
        size: Size,
    ) -> Option<Self> {
        if !size.contains(start) {
            return None;
        }
        start.moved(direction, len.checked_sub(1)?, size)?;
        Some(Self {
            row: start.row.try_into().ok()?,
            col: start.col.try_into().ok()?,
            direction,
            len: len.try_into().ok()?,
        })
    }

    /// The longest run from `start` along the one of the eight lines that passes nearest to
    /// `target`, ending level with it or at the grid's edge.
    pub(crate) fn snapped(start: Position, target: Position, size: Size) -> Option<Self> {
        let (rows, cols) = (start.row.abs_diff(target.row), start.col.abs_diff(target.col));
        // 5/12 is the tangent of 22.6°, halfway between a straight line and a diagonal.
        let down = if 12 * rows < 5 * cols { 0 } else { target.row.cmp(&start.row) as isize };
        let right = if 12 * cols < 5 * rows { 0 } else { target.col.cmp(&start.col) as isize };
        let direction = Direction::from_step((down, right)).unwrap_or(Direction::E);
        let steps =
            if down != 0 && right != 0 { (rows + cols).div_ceil(2) } else { rows.max(cols) };
        (1..=steps + 1).rev().find_map(|len| Self::new(start, direction, len, size))
    }

    /// The cell of the first letter.
    pub fn start(self) -> Position {
        Position::new(self.row as usize, self.col as usize)
    }

    /// The cell of the last letter.
    pub fn end(self) -> Position {
        self.position(self.len() - 1)
    }

    /// The way the word runs.
    pub fn direction(self) -> Direction {
        self.direction
    }

    pub(crate) fn len(self) -> usize {
        self.len.into()
    }

    /// Every cell, from the first letter to the last.
    pub fn positions(self) -> impl Iterator<Item = Position> + Clone {
        (0..self.len()).map(move |index| self.position(index))
    }

    fn position(self, index: usize) -> Position {
        let ((down, right), start) = (self.direction.step(), self.start());
        Position::new(
            start.row.wrapping_add_signed(down * index as isize),
            start.col.wrapping_add_signed(right * index as isize),
        )
    }

    /// The same cells, read from the other end.
    pub(crate) fn reversed(self) -> Self {
        let Position { row, col } = self.end();
        Self { row: row as u32, col: col as u32, direction: self.direction.reversed(), ..self }
    }

    /// The same cells, read in a forward direction.
    pub(crate) fn forward(self) -> Self {
        if self.direction.is_forward() { self } else { self.reversed() }
    }

    /// What [`fmt::Display`] shows, without the cost of a formatter, for when there are millions.
    pub(crate) fn write(self, out: &mut impl fmt::Write) -> fmt::Result {
        let parts = [("R", self.row), (" C", self.col), (" D", self.direction.keypad().into())];
        parts.into_iter().try_for_each(|(label, number)| {
            out.write_str(label)?;
            out.write_str(itoa::Buffer::new().format(number))
        })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: Size = Size::new(6, 5);

    #[test]
    fn a_place_that_exists_lies_inside_its_grid() {
        let place =
            |row, col, direction, len| Place::new(Position::new(row, col), direction, len, SIZE);
        assert_eq!(place(4, 0, Direction::NE, 5).unwrap().end(), Position::new(0, 4));
        assert_eq!(place(4, 0, Direction::NE, 6), None);
        assert_eq!(place(5, 0, Direction::N, 2), None);
        assert_eq!(place(0, 0, Direction::E, 0), None);
        assert_eq!(place(usize::MAX, usize::MAX, Direction::SE, usize::MAX), None);
    }

    #[test]
    fn a_selection_snaps_to_the_nearest_line_and_stops_at_the_edge() {
        let end = |row, col| {
            let end =
                Place::snapped(Position::new(1, 0), Position::new(row, col), SIZE).unwrap().end();
            (end.row, end.col)
        };
        assert_eq!(end(1, 0), (1, 0));
        assert_eq!(end(2, 5), (1, 5));
        assert_eq!(end(4, 1), (4, 0));
        assert_eq!(end(3, 3), (4, 3));
        assert_eq!(end(4, 5), (4, 3));
        assert_eq!(end(0, 2), (0, 1));
    }
}
