//! What can be read on a game's board, in the ways that its kind lets a word run.

use std::collections::HashMap;

use super::{Board, Game, WordIndex};
use crate::puzzle::{Direction, Position, Size};
use crate::words::{Letter, loose_key};

/// A board of few different letters has more trails than could ever be followed. This allows 64
/// steps from each cell of the largest grid.
const MOST_STEPS: usize = 4_000_000;

impl Game {
    /// Whether a word could lie on these cells, in this order.
    pub(super) fn is_path(&self, cells: &[Position]) -> bool {
        let has_letters = cells.iter().all(|&cell| self.board.grid.letter(cell).is_some());
        has_letters && (1..cells.len()).all(|at| (self.kind.may_follow)(&cells[..at], cells[at]))
    }

    /// The direction of a word on some cells. One that bends has none.
    pub(super) fn way_of(&self, cells: &[Position]) -> Option<Direction> {
        cells.first()?.step_to(*cells.get(1)?).filter(|_| !self.kind.bends)
    }

    pub(super) fn spells(&self, word: WordIndex, cells: &[Position]) -> bool {
        let letters = cells.iter().map(|&cell| self.board.grid.letter(cell));
        letters.eq(self.word(word).entry.letters().iter().map(Some)) && self.is_path(cells)
    }

    /// The first few paths along which a loose key can be read.
    pub(super) fn paths_of(&self, key: &str) -> Vec<Vec<Position>> {
        const ENOUGH: usize = 64;
        let mut paths = Vec::new();
        self.explore(&mut |text, cells| {
            if text == key {
                paths.push(cells.to_vec());
            }
            paths.len() < ENOUGH && key.starts_with(text)
        });
        paths
    }

    /// Shows `visit` the loose key of every path, and follows a path for as long as it says to.
    pub(super) fn explore(&self, visit: &mut dyn FnMut(&str, &[Position]) -> bool) {
        self.explore_on(&self.board, visit);
    }

    pub(super) fn explore_on(
        &self,
        board: &Board,
        visit: &mut dyn FnMut(&str, &[Position]) -> bool,
    ) {
        let grid = &board.grid;
        let letters = grid.alphabet().letters().iter();
        let keys: HashMap<&Letter, String> =
            letters.map(|letter| (letter, loose_key(letter.as_str()))).collect();
        let mut walk = Walk {
            size: grid.size(),
            keys: grid.rows().flatten().map(|cell| Some(keys.get(cell?)?.as_str())).collect(),
            may_follow: self.kind.may_follow,
            text: String::new(),
            path: Vec::new(),
            steps_left: MOST_STEPS,
        };
        grid.size().positions().for_each(|start| walk.step(start, visit));
    }
}

struct Walk<'a> {
    size: Size,
    /// Each cell's loose key, in reading order.
    keys: Vec<Option<&'a str>>,
    may_follow: fn(&[Position], Position) -> bool,
    text: String,
    path: Vec<Position>,
    steps_left: usize,
}

impl Walk<'_> {
    fn step(&mut self, cell: Position, visit: &mut dyn FnMut(&str, &[Position]) -> bool) {
        let Some(key) = self.keys[self.size.index(cell)] else { return };
        let Some(steps_left) = self.steps_left.checked_sub(1) else { return };
        self.steps_left = steps_left;
        self.text.push_str(key);
        self.path.push(cell);
        if visit(&self.text, &self.path) {
            for direction in Direction::ALL {
                if let Some(next) = cell.moved(direction, 1, self.size)
                    && (self.may_follow)(&self.path, next)
                {
                    self.step(next, visit);
                }
            }
        }
        self.path.pop();
        self.text.truncate(self.text.len() - key.len());
    }
}
