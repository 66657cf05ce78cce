//! A board while it is filled: which cells hold which letter, and which steps are still open.

use super::cells::{CellMask, TrailCell};
use crate::puzzle::{Direction, Position, Size};
use crate::words::Code;

pub struct TrailBoard {
    pub size: Size,
    /// For each cell, the cells that touch it.
    neighbours: Vec<CellMask>,
    /// The same, without the diagonals that a word's step runs across.
    links: Vec<CellMask>,
    free: CellMask,
    /// Meaningless in a free cell.
    letters: Vec<Code>,
    /// For each letter, the cells that hold it.
    holders: Vec<CellMask>,
}

impl TrailBoard {
    pub fn new(size: Size, alphabet_len: usize) -> Self {
        let around = |cell: Position| {
            let moves = Direction::ALL.into_iter().filter_map(|step| cell.moved(step, 1, size));
            moves.map(|neighbour| size.index(neighbour)).collect()
        };
        let neighbours: Vec<CellMask> = size.positions().map(around).collect();
        Self {
            size,
            links: neighbours.clone(),
            neighbours,
            free: (0..size.area()).collect(),
            letters: vec![0; size.area()],
            holders: vec![CellMask::NONE; alphabet_len],
        }
    }

    pub fn position(&self, cell: TrailCell) -> Position {
        Position::new(cell / self.size.width, cell % self.size.width)
    }

    pub fn letter(&self, cell: TrailCell) -> Code {
        self.letters[cell]
    }

    pub fn neighbours(&self, cell: TrailCell) -> CellMask {
        self.neighbours[cell]
    }

    pub fn holders(&self, letter: Code) -> CellMask {
        self.holders[usize::from(letter)]
    }

    pub fn free(&self) -> CellMask {
        self.free
    }

    /// The free cells that a word can step to from `cell`.
    pub fn exits(&self, cell: TrailCell) -> CellMask {
        self.links[cell] & self.free
    }

    /// Writes a letter in a free cell, at the end of `trail`.
    pub fn extend(&mut self, trail: &mut Vec<TrailCell>, cell: TrailCell, letter: Code) {
        if let Some((a, b)) = trail.last().and_then(|&from| self.crossed_by(from, cell)) {
            self.links[a] -= CellMask::one(b);
            self.links[b] -= CellMask::one(a);
        }
        self.free -= CellMask::one(cell);
        self.letters[cell] = letter;
        self.holders[usize::from(letter)] |= CellMask::one(cell);
        trail.push(cell);
    }

    /// Frees the last cell of `trail`.
    pub fn retract(&mut self, trail: &mut Vec<TrailCell>) {
        let Some(cell) = trail.pop() else { return };
        self.holders[usize::from(self.letters[cell])] -= CellMask::one(cell);
        self.free |= CellMask::one(cell);
        if let Some((a, b)) = trail.last().and_then(|&from| self.crossed_by(from, cell)) {
            self.links[a] |= CellMask::one(b);
            self.links[b] |= CellMask::one(a);
        }
    }

    /// The ends of the diagonal that a step runs across, if the step is diagonal itself.
    fn crossed_by(&self, from: TrailCell, to: TrailCell) -> Option<(TrailCell, TrailCell)> {
        let (upper, lower) = (from.min(to), from.max(to));
        let width = self.size.width;
        let is_straight = lower - upper == 1 || lower - upper == width;
        if is_straight { None } else { Some((upper + width, lower - width)) }
    }

    /// The fewest more letters with which a trail would touch two opposite sides.
    pub fn letters_to_cross(&self, trail: &[TrailCell]) -> usize {
        let across = self.letters_to_join(trail, |at| at.col, self.size.width - 1);
        across.min(self.letters_to_cross_down(trail))
    }

    /// The same, for the top and the bottom.
    pub fn letters_to_cross_down(&self, trail: &[TrailCell]) -> usize {
        self.letters_to_join(trail, |at| at.row, self.size.height - 1)
    }

    fn letters_to_join(
        &self,
        trail: &[TrailCell],
        line: fn(Position) -> usize,
        last: usize,
    ) -> usize {
        let line = |&cell: &TrailCell| line(self.position(cell));
        let touches = |side| trail.iter().any(|cell| line(cell) == side);
        let to_first = trail.last().map_or(0, line);
        match (touches(0), touches(last)) {
            (true, true) => 0,
            (true, false) => last - to_first,
            (false, true) => to_first,
            (false, false) => to_first.min(last - to_first) + last,
        }
    }

    /// Whether a trail runs in one line.
    pub fn is_straight(trail: &[TrailCell]) -> bool {
        trail.windows(3).all(|cells| cells[0] + cells[2] == 2 * cells[1])
    }

    /// The free cells, in groups between which no word can pass.
    pub fn pockets(&self) -> impl Iterator<Item = CellMask> {
        let mut unseen = self.free;
        std::iter::from_fn(move || {
            let mut pocket = CellMask::one(unseen.pop()?);
            let mut edge = pocket;
            while let Some(cell) = edge.pop() {
                let reached = self.links[cell] & unseen;
                unseen -= reached;
                pocket |= reached;
                edge |= reached;
            }
            Some(pocket)
        })
    }
}
