//! The width and height of a grid.

use std::fmt;

use super::{Direction, Position};

/// How many columns and rows a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Position {
    /// The position `steps` cells away, unless that is outside a grid of this size.
    pub(crate) fn moved(self, direction: Direction, steps: usize, size: Size) -> Option<Self> {
        let (down, right) = direction.step();
        let steps = isize::try_from(steps).ok()?;
        let row = self.row.checked_add_signed(down * steps)?;
        let col = self.col.checked_add_signed(right * steps)?;
        let moved = Self { row, col };
        size.contains(moved).then_some(moved)
    }
}

impl Size {
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    pub const fn square(side: usize) -> Self {
        Self::new(side, side)
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    pub fn longer_side(self) -> usize {
        self.width.max(self.height)
    }

    pub fn shorter_side(self) -> usize {
        self.width.min(self.height)
    }

    /// The same, with neither side longer than that of `limit`.
    pub fn within(self, limit: Self) -> Self {
        Self::new(self.width.min(limit.width), self.height.min(limit.height))
    }

    /// Where a cell comes to when a grid of this size is turned a quarter clockwise.
    pub fn turned(self, at: Position) -> Position {
        Position::new(at.col, self.height - 1 - at.row)
    }

    pub fn contains(self, position: Position) -> bool {
        position.row < self.height && position.col < self.width
    }

    /// Where a position comes in reading order.
    pub fn index(self, position: Position) -> usize {
        position.row * self.width + position.col
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Position { row, col }))
    }

    /// Runs down every line of one direction, handing `visit` each cell's index with the state of
    /// its line. The lines advance side by side, a row at a time, so that the cells come in order
    /// and the processor can work on several lines at once.
    pub fn sweep<S: Clone>(
        self,
        direction: Direction,
        start: S,
        mut visit: impl FnMut(&mut S, usize),
    ) {
        let (down, right) = direction.step();
        let along = |step: isize, len: usize| {
            (0..len).map(move |index| if step < 0 { len - 1 - index } else { index })
        };
        let mut states = vec![start; self.width + self.height];
        for row in along(down, self.height) {
            for col in along(right, self.width) {
                let line = match (down, right) {
                    (0, _) => row,
                    (_, 0) => col,
                    _ if down == right => col + self.height - row,
                    _ => col + row,
                };
                visit(&mut states[line], self.index(Position { row, col }));
            }
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}
