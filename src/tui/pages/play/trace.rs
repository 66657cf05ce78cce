//! A selection that is under way.

use crate::puzzle::{Grid, Place, Position};

pub struct Trace {
    /// Never empty.
    cells: Vec<Position>,
    bends: bool,
}

impl Trace {
    pub fn new(start: Position, bends: bool) -> Self {
        Self { cells: vec![start], bends }
    }

    pub fn cells(&self) -> &[Position] {
        &self.cells
    }

    pub fn ends_at(&self, at: Position) -> bool {
        self.cells.last() == Some(&at)
    }

    /// A straight trace swings round its start to point at the cell. A bending one goes on to it
    /// in a line, or back to it if it has been there, and says whether it could.
    pub fn reach(&mut self, at: Position, grid: &Grid) -> bool {
        let from = if self.bends { self.cells.len() - 1 } else { 0 };
        let line = Place::snapped(self.cells[from], at, grid.size());
        let line = Vec::from_iter(line.into_iter().flat_map(Place::positions).skip(1));
        if !self.bends {
            self.cells.truncate(1);
        } else if let Some(index) = self.cells.iter().position(|&cell| cell == at) {
            self.cells.truncate(index + 1);
            return true;
        } else if line.last() != Some(&at) || line.iter().any(|cell| self.cells.contains(cell)) {
            return false;
        }
        self.cells.extend(line);
        true
    }

    /// Undoes the last step, and returns the cell that it came from.
    pub fn step_back(&mut self) -> Option<Position> {
        let before = *self.cells.get(self.cells.len().checked_sub(2)?)?;
        self.cells.pop();
        Some(before)
    }
}
