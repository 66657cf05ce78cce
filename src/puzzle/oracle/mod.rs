//! The search that the tests trust: every cell, every direction, every letter, and nothing clever.

pub mod clean;
pub mod falling;

use std::collections::BTreeSet;

use super::{Grid, Position};
use crate::words::Letter;

/// The cells of a reading. As a set, a palindrome's two readings are one.
pub type Positions = BTreeSet<Position>;

pub fn readings(grid: &Grid, word: &[Letter]) -> BTreeSet<Positions> {
    let mut found = BTreeSet::new();
    for row in 0..grid.height() {
        for col in 0..grid.width() {
            for (down, right) in
                [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]
            {
                let cell = |index: usize| Position {
                    row: row.wrapping_add_signed(down * index as isize),
                    col: col.wrapping_add_signed(right * index as isize),
                };
                if (0..word.len()).all(|index| grid.letter(cell(index)) == Some(&word[index])) {
                    found.insert((0..word.len()).map(cell).collect());
                }
            }
        }
    }
    found
}

/// Every order of cells that spells `word` from neighbour to neighbour.
pub fn walks(grid: &Grid, word: &[Letter]) -> Vec<Vec<Position>> {
    walks_by(grid, word, |cell, letter| cell == letter)
}

pub fn walks_by(
    grid: &Grid,
    word: &[Letter],
    same: impl Fn(&Letter, &Letter) -> bool,
) -> Vec<Vec<Position>> {
    let mut walks = vec![Vec::new()];
    for letter in word {
        let holds = |&cell: &Position| grid.letter(cell).is_some_and(|there| same(there, letter));
        let cells: Vec<Position> = grid.size().positions().filter(holds).collect();
        let mut longer = Vec::new();
        for walk in &walks {
            for &cell in &cells {
                if !walk.contains(&cell) && walk.last().is_none_or(|&last| touch(last, cell)) {
                    longer.push([&walk[..], &[cell]].concat());
                }
            }
        }
        walks = longer;
        if walks.is_empty() {
            break;
        }
    }
    walks
}

pub fn touch(a: Position, b: Position) -> bool {
    a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) == 1
}
