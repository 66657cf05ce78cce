//! A selection that is under way. A straight one swings round its first cell to point at the
//! cursor, and a bending one is the way that the cursor has come.

use crate::game::Kind;
use crate::puzzle::{Place, Position, Size};

pub struct Trace {
    /// At least one. A bending trace may pass over itself, on its way round a corner.
    cells: Vec<Position>,
    bends: bool,
    /// Whether it may run along a diagonal.
    slants: bool,
}

impl Trace {
    pub fn new(start: Position, kind: &Kind) -> Self {
        let slants = (kind.may_follow)(&[Position::new(0, 0)], Position::new(1, 1));
        Self { cells: vec![start], bends: kind.bends, slants }
    }

    pub fn cells(&self) -> &[Position] {
        &self.cells
    }

    pub fn end(&self) -> Position {
        self.cells[self.cells.len() - 1]
    }

    /// Follows the cursor, which has moved by one cell. A step back the way it came is undone.
    pub fn follow(&mut self, to: Position, size: Size) {
        match self.cells[..] {
            _ if !self.bends => _ = self.reach(to, size),
            [.., last] if last == to => {}
            [.., before, _] if before == to => _ = self.cells.pop(),
            _ => self.cells.push(to),
        }
    }

    /// Follows the mouse, and says whether it could. A bending trace goes back to a cell that it
    /// has been through, or on in a clear line.
    pub fn reach(&mut self, to: Position, size: Size) -> bool {
        let kept = if self.bends { self.cells.iter().position(|&at| at == to) } else { Some(0) };
        self.cells.truncate(kept.map_or(usize::MAX, |index| index + 1));
        let line = Place::snapped(self.end(), self.aimed_at(to), size);
        let line: Vec<_> = line.into_iter().flat_map(Place::positions).skip(1).collect();
        let is_clear = line.last() == Some(&to) && !line.iter().any(|at| self.cells.contains(at));
        if is_clear || !self.bends {
            self.cells.extend(line);
        }
        !self.bends || self.end() == to
    }

    /// Where it points. One that cannot slant keeps to its row or its column, whichever is nearer.
    fn aimed_at(&self, to: Position) -> Position {
        let from = self.end();
        match from.row.abs_diff(to.row) > from.col.abs_diff(to.col) {
            _ if self.slants => to,
            true => Position::new(to.row, from.col),
            false => Position::new(from.row, to.col),
        }
    }

    /// Whether its last two steps went round a corner.
    fn has_corner(&self) -> bool {
        matches!(self.cells[..], [.., from, _, to] if from.row.abs_diff(to.row) == 1 && from.col.abs_diff(to.col) == 1)
    }

    /// Makes those two steps one diagonal.
    pub fn cut_corner(&mut self) {
        if self.has_corner() {
            self.cells.remove(self.cells.len() - 2);
        }
    }

    /// Gives up the last cell, unless it is the only one, and returns the end that is left.
    pub fn step_back(&mut self) -> Position {
        self.cells.truncate((self.cells.len() - 1).max(1));
        self.end()
    }
}
