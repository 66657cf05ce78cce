//! A board while it is filled: which cells hold which letter, and which steps are still open.

use super::cells::{Cell, Cells};
use crate::puzzle::{Direction, Position, Size};
use crate::words::Code;

pub struct Board {
    pub size: Size,
    /// For each cell, the cells that touch it.
    neighbours: Vec<Cells>,
    /// The same, without the diagonals that a word's step runs across.
    links: Vec<Cells>,
    free: Cells,
    /// Meaningless in a free cell.
    letters: Vec<Code>,
    /// For each letter, the cells that hold it.
    holders: Vec<Cells>,
}

impl Board {
    pub fn new(size: Size, alphabet_len: usize) -> Self {
        let around = |cell: Position| {
            let moves = Direction::ALL.into_iter().filter_map(|step| cell.moved(step, 1, size));
            moves.map(|neighbour| size.index(neighbour)).collect()
        };
        let neighbours: Vec<Cells> = size.positions().map(around).collect();
        Self {
            size,
            links: neighbours.clone(),
            neighbours,
            free: (0..size.area()).collect(),
            letters: vec![0; size.area()],
            holders: vec![Cells::NONE; alphabet_len],
        }
    }

    pub fn position(&self, cell: Cell) -> Position {
        Position::new(cell / self.size.width, cell % self.size.width)
    }

    pub fn letter(&self, cell: Cell) -> Code {
        self.letters[cell]
    }

    pub fn neighbours(&self, cell: Cell) -> Cells {
        self.neighbours[cell]
    }

    pub fn holders(&self, letter: Code) -> Cells {
        self.holders[usize::from(letter)]
    }

    pub fn free(&self) -> Cells {
        self.free
    }

    /// The free cells that a word can step to from `cell`.
    pub fn exits(&self, cell: Cell) -> Cells {
        self.links[cell] & self.free
    }

    /// Writes a letter in a free cell, at the end of `trail`.
    pub fn extend(&mut self, trail: &mut Vec<Cell>, cell: Cell, letter: Code) {
        if let Some((a, b)) = trail.last().and_then(|&from| self.crossed_by(from, cell)) {
            self.links[a] -= Cells::one(b);
            self.links[b] -= Cells::one(a);
        }
        self.free -= Cells::one(cell);
        self.letters[cell] = letter;
        self.holders[usize::from(letter)] |= Cells::one(cell);
        trail.push(cell);
    }

    /// Frees the last cell of `trail`.
    pub fn retract(&mut self, trail: &mut Vec<Cell>) {
        let Some(cell) = trail.pop() else { return };
        self.holders[usize::from(self.letters[cell])] -= Cells::one(cell);
        self.free |= Cells::one(cell);
        if let Some((a, b)) = trail.last().and_then(|&from| self.crossed_by(from, cell)) {
            self.links[a] |= Cells::one(b);
            self.links[b] |= Cells::one(a);
        }
    }

    /// The ends of the diagonal that a step runs across, if the step is diagonal itself.
    fn crossed_by(&self, from: Cell, to: Cell) -> Option<(Cell, Cell)> {
        let (upper, lower) = (from.min(to), from.max(to));
        let width = self.size.width;
        let is_straight = lower - upper == 1 || lower - upper == width;
        if is_straight { None } else { Some((upper + width, lower - width)) }
    }

    /// Whether a trail runs in one line.
    pub fn is_straight(trail: &[Cell]) -> bool {
        trail.windows(3).all(|cells| cells[0] + cells[2] == 2 * cells[1])
    }

    /// The free cells, in groups between which no word can pass.
    pub fn pockets(&self) -> impl Iterator<Item = Cells> {
        let mut unseen = self.free;
        std::iter::from_fn(move || {
            let mut pocket = Cells::one(unseen.pop()?);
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
