//! A board while it is filled: which cells hold which letter, and which steps are still open.

use std::iter::{from_fn, successors};

use super::cells::{CellMask, TrailCell};
use super::letter_sets::LetterSet;
use crate::puzzle::Direction::{self, E, N, NE, NW, S, SE, SW, W};
use crate::puzzle::{Position, Size};
use crate::words::Code;

/// An index of [`WAYS`].
pub type Way = usize;
/// A bit for each way.
type Ways = u8;

/// In reading order, so that the second half are the opposites of the first, backwards.
const WAYS: [Direction; 8] = [NW, N, NE, W, E, SW, S, SE];
const UP_LEFT: Way = 0;
const UP_RIGHT: Way = 2;
/// One way of each line through a cell.
pub const AXES: [Way; 4] = [4, 5, 6, 7];

pub fn opposite(way: Way) -> Way {
    WAYS.len() - 1 - way
}

/// It is small, since the tiler copies it for each letter that it tries.
#[derive(Clone)]
pub struct TrailBoard {
    pub size: Size,
    /// What each way adds to a cell.
    offsets: [i16; 8],
    free: CellMask,
    squares: Vec<Square>,
}

/// What is known of one cell.
#[derive(Clone, Copy, Default)]
struct Square {
    /// The ways that stay on the board.
    neighbours: Ways,
    /// Those that lead to a letter.
    filled: Ways,
    /// The diagonals that a word's step runs across.
    barred: Ways,
    /// The letters of the neighbours.
    near: LetterSet,
    /// This and `before` are meaningless in a free cell.
    letter: Code,
    /// The cell that its word came from.
    before: Option<u8>,
}

impl TrailBoard {
    pub fn new(size: Size) -> Self {
        let square = |cell: Position| {
            let ways = (0..WAYS.len()).filter(|&way| cell.moved(WAYS[way], 1, size).is_some());
            Square { neighbours: ways.map(|way| 1 << way).sum(), ..Square::default() }
        };
        let width = size.width as i16;
        Self {
            size,
            offsets: [-width - 1, -width, 1 - width, -1, 1, width - 1, width, width + 1],
            free: (0..size.area()).collect(),
            squares: size.positions().map(square).collect(),
        }
    }

    pub fn position(&self, cell: TrailCell) -> Position {
        Position::new(cell / self.size.width, cell % self.size.width)
    }

    pub fn letter(&self, cell: TrailCell) -> Code {
        self.squares[cell].letter
    }

    pub fn letters_near(&self, cell: TrailCell) -> LetterSet {
        self.squares[cell].near
    }

    pub fn free(&self) -> CellMask {
        self.free
    }

    pub fn neighbours(&self, cell: TrailCell) -> impl ExactSizeIterator<Item = TrailCell> {
        self.cells_by(self.squares[cell].neighbours, cell)
    }

    pub fn free_neighbours(&self, cell: TrailCell) -> impl ExactSizeIterator<Item = TrailCell> {
        self.cells_by(self.squares[cell].neighbours & !self.squares[cell].filled, cell)
    }

    pub fn filled_neighbours(&self, cell: TrailCell) -> impl ExactSizeIterator<Item = TrailCell> {
        self.cells_by(self.squares[cell].filled, cell)
    }

    /// The next cell in a line, if it has a letter.
    pub fn filled_neighbour(&self, cell: TrailCell, way: Way) -> Option<TrailCell> {
        (self.squares[cell].filled >> way & 1 == 1).then(|| self.moved(cell, way))
    }

    /// The free cells that a word can step to from `cell`.
    pub fn exits(&self, cell: TrailCell) -> impl ExactSizeIterator<Item = TrailCell> {
        let Square { neighbours, filled, barred, .. } = self.squares[cell];
        self.cells_by(neighbours & !(filled | barred), cell)
    }

    fn cells_by(&self, ways: Ways, cell: TrailCell) -> impl ExactSizeIterator<Item = TrailCell> {
        EachWay(ways).map(move |way| self.moved(cell, way))
    }

    fn moved(&self, cell: TrailCell, way: Way) -> TrailCell {
        cell.wrapping_add_signed(self.offsets[way].into())
    }

    /// The cell that the word in `cell` came from.
    pub fn before(&self, cell: TrailCell) -> Option<TrailCell> {
        self.squares[cell].before.map(TrailCell::from)
    }

    /// The cells of a word, from `end` back to the one that was laid first.
    pub fn trail(&self, end: TrailCell) -> impl Iterator<Item = TrailCell> {
        successors(Some(end), |&cell| self.before(cell))
    }

    /// Writes a letter in a free cell, which its word reaches from `before`.
    pub fn write(&mut self, cell: TrailCell, letter: Code, before: Option<TrailCell>) {
        self.free.toggle(cell);
        self.squares[cell].letter = letter;
        self.squares[cell].before = before.map(|it| it as u8);
        self.toggle_bar(cell);
        for way in EachWay(self.squares[cell].neighbours) {
            let next = self.moved(cell, way);
            let next = &mut self.squares[next];
            next.filled |= 1 << opposite(way);
            next.near = next.near.with(letter);
        }
    }

    /// Frees a cell that has a letter. The cells of a word may be freed in any order.
    pub fn erase(&mut self, cell: TrailCell) {
        self.free.toggle(cell);
        self.toggle_bar(cell);
        for way in EachWay(self.squares[cell].neighbours) {
            let next = self.moved(cell, way);
            self.squares[next].filled &= !(1 << opposite(way));
            let letters = self.filled_neighbours(next).map(|it| self.letter(it));
            self.squares[next].near = letters.fold(LetterSet::default(), LetterSet::with);
        }
    }

    /// Bars or opens the diagonal that the step to `cell` runs across.
    fn toggle_bar(&mut self, cell: TrailCell) {
        let crossed = self.before(cell).and_then(|before| self.crossed_by(before, cell));
        if let Some([lower, upper]) = crossed {
            let way = if lower - upper > self.size.width { UP_LEFT } else { UP_RIGHT };
            self.squares[lower].barred ^= 1 << way;
            self.squares[upper].barred ^= 1 << opposite(way);
        }
    }

    /// The lower and the upper end of the diagonal that a step runs across, if the step is
    /// diagonal itself.
    pub fn crossed_by(&self, from: TrailCell, to: TrailCell) -> Option<[TrailCell; 2]> {
        let (upper, lower) = (from.min(to), from.max(to));
        let width = self.size.width;
        let is_straight = lower - upper == 1 || lower - upper == width;
        if is_straight { None } else { Some([upper + width, lower - width]) }
    }

    /// The fewest more letters with which the trail to `end` would touch two opposite sides.
    pub fn letters_to_cross(&self, end: TrailCell) -> usize {
        let across = self.letters_to_join(end, |at| at.col, self.size.width - 1);
        across.min(self.letters_to_cross_down(end))
    }

    /// The same, for the top and the bottom.
    pub fn letters_to_cross_down(&self, end: TrailCell) -> usize {
        self.letters_to_join(end, |at| at.row, self.size.height - 1)
    }

    fn letters_to_join(
        &self,
        end: TrailCell,
        line: impl Fn(Position) -> usize,
        last: usize,
    ) -> usize {
        let line = |cell| line(self.position(cell));
        let touches = |side| self.trail(end).any(|cell| line(cell) == side);
        let to_first = line(end);
        match (touches(0), touches(last)) {
            (true, true) => 0,
            (true, false) => last - to_first,
            (false, true) => to_first,
            (false, false) => to_first.min(last - to_first) + last,
        }
    }

    /// Whether the trail to `end` runs in one line.
    pub fn is_straight(&self, end: TrailCell) -> bool {
        let step = |cell: TrailCell| self.before(cell).map(|before| cell.wrapping_sub(before));
        self.trail(end).filter_map(step).all(|it| Some(it) == step(end))
    }

    /// The free cells, in groups between which no word can pass.
    pub fn pockets(&self) -> impl Iterator<Item = CellMask> {
        let mut unseen = self.free;
        from_fn(move || {
            let (all, first) = (unseen, unseen.pop()?);
            self.take_reached(first, &mut unseen);
            Some(all - unseen)
        })
    }

    /// Takes out of `unseen` what a word could reach from `cell`.
    fn take_reached(&self, cell: TrailCell, unseen: &mut CellMask) {
        for exit in self.exits(cell) {
            if unseen.has(exit) {
                unseen.toggle(exit);
                self.take_reached(exit, unseen);
            }
        }
    }
}

/// The ways whose bits are set.
struct EachWay(Ways);

impl Iterator for EachWay {
    type Item = Way;

    #[inline]
    fn next(&mut self) -> Option<Way> {
        let first = (self.0 != 0).then(|| self.0.trailing_zeros() as Way)?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        // A table is quicker than `count_ones`, which may not assume the processor's instruction.
        const IN_FOUR_BITS: [usize; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        let len = IN_FOUR_BITS[usize::from(self.0 & 15)] + IN_FOUR_BITS[usize::from(self.0 >> 4)];
        (len, Some(len))
    }
}

impl ExactSizeIterator for EachWay {}
