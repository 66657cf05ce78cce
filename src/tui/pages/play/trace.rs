//! A selection that is under way: some cells that are pinned, and a loose end that swings round
//! the last of them to point at the cursor. A straight word has only its first cell pinned.

use crate::puzzle::{Place, Position, Size};

pub struct Trace {
    cells: Vec<Position>,
    /// How many of the cells are pinned: at least one.
    pinned: usize,
    bends: bool,
}

impl Trace {
    pub fn new(start: Position, bends: bool) -> Self {
        Self { cells: vec![start], pinned: 1, bends }
    }

    pub fn cells(&self) -> &[Position] {
        &self.cells
    }

    pub fn last_pinned(&self) -> Position {
        self.cells[self.pinned - 1]
    }

    /// A straight word snaps to the nearest line. A bending one has a loose end only if that
    /// reaches the very cell, through none that is pinned.
    pub fn swing(&mut self, to: Position, size: Size) {
        self.cells.truncate(self.pinned);
        let line = Place::snapped(self.last_pinned(), to, size);
        let line: Vec<_> = line.into_iter().flat_map(Place::positions).skip(1).collect();
        let is_clear = line.last() == Some(&to) && !line.iter().any(|at| self.cells.contains(at));
        if is_clear || !self.bends {
            self.cells.extend(line);
        }
    }

    /// Takes the trace on to a cell, or back to one that it has been through, and says whether it
    /// could. A bending trace is pinned there.
    pub fn reach(&mut self, to: Position, size: Size) -> bool {
        self.swing(to, size);
        if self.bends {
            let Some(index) = self.cells.iter().position(|&at| at == to) else { return false };
            self.pinned = index + 1;
            self.cells.truncate(self.pinned);
        }
        true
    }

    /// Gives up the last cell, unless it is the only one, and returns the end that is left.
    pub fn step_back(&mut self) -> Position {
        let kept = (self.cells.len() - 1).max(1);
        self.cells.truncate(kept);
        self.pinned = self.pinned.min(kept);
        self.cells[kept - 1]
    }
}
