//! Plays a Cascade board in every order, with none of the program's own code for the fall. Tiles
//! sink a row at a time, and words are found by their letters, as a player finds them.

use std::collections::BTreeSet;

use super::{Positions, clean, readings};
use crate::puzzle::{GridBuilder, Place, Position, Puzzle, Word};
use crate::words::Letter;

/// Rows of cells. A tile is a word's index and its letter.
type Rows = Vec<Vec<Option<(usize, Letter)>>>;

/// A board as it lies after some finds.
#[derive(Clone)]
pub struct Heap(Rows);

impl Heap {
    #[track_caller]
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut rows: Rows = vec![vec![None; puzzle.grid().width()]; puzzle.grid().height()];
        for (index, word) in puzzle.words().iter().enumerate() {
            assert!(word.places().is_empty() && word.tiles().len() == word.entry().len());
            for (at, letter) in word.tiles().iter().zip(word.entry().letters()) {
                assert!(rows[at.row][at.col].replace((index, letter.clone())).is_none());
            }
        }
        let heap = Self(rows).without(usize::MAX);
        assert_eq!(
            &heap.as_puzzle().unwrap().grid,
            puzzle.grid(),
            "a tile is spare, or in the air"
        );
        heap
    }

    pub fn without(&self, word: usize) -> Self {
        let mut rows = self.0.clone();
        rows.iter_mut().flatten().for_each(|cell| _ = cell.take_if(|tile| tile.0 == word));
        for _ in 0..rows.len() {
            for (row, col) in
                (1..rows.len()).flat_map(|row| (0..self.0[0].len()).map(move |col| (row, col)))
            {
                if rows[row][col].is_none() {
                    rows[row][col] = rows[row - 1][col].take();
                }
            }
        }
        Self(rows)
    }

    /// Its letters, with no words. `None` once it is cleared.
    pub fn as_puzzle(&self) -> Option<Puzzle> {
        let mut grid = GridBuilder::default();
        for row in &self.0 {
            let letters: Vec<_> = row.iter().map(|cell| Some(cell.as_ref()?.1.clone())).collect();
            grid.push_row(&letters).unwrap();
        }
        Some(Puzzle::new(grid.finish().ok()?, []))
    }

    fn tiles_of(&self, word: usize) -> Positions {
        let cells = (0..self.0.len())
            .flat_map(|row| (0..self.0[0].len()).map(move |col| Position { row, col }));
        cells
            .filter(|at| self.0[at.row][at.col].as_ref().is_some_and(|tile| tile.0 == word))
            .collect()
    }

    /// The words that can be read. Any reading must be across or down, and on the word's own tiles.
    #[track_caller]
    pub fn readable(&self, puzzle: &Puzzle) -> Vec<usize> {
        let Some(now) = self.as_puzzle() else { return Vec::new() };
        let bare = now.grid.unaccented();
        let is_readable = |&index: &usize| {
            let entry = puzzle.words()[index].entry();
            let letters: Vec<_> = entry.letters().iter().map(Letter::unaccented).collect();
            let found = readings(&bare, &letters);
            for cells in &found {
                let (first, last) = (cells.first().unwrap(), cells.last().unwrap());
                let is_square = first.row == last.row || first.col == last.col;
                assert!(is_square && *cells == self.tiles_of(index), "{entry} in {bare:?}");
            }
            !found.is_empty()
        };
        (0..puzzle.words().len()).filter(is_readable).collect()
    }

    /// The blocked words that can be read other than inside a word that is whole.
    fn blocked(&self, readable: &[usize], puzzle: &Puzzle) -> clean::Findings {
        let mut now = Puzzle { language: puzzle.language.clone(), ..self.as_puzzle().unwrap() };
        for &index in readable {
            let cells: Vec<_> = self.tiles_of(index).into_iter().collect();
            let way = cells[0].step_to(cells[1]).unwrap();
            let place = Place::new(cells[0], way, cells.len(), now.grid.size());
            now.words.push(Word::new(puzzle.words()[index].entry().clone(), place));
        }
        clean::search(&now)
    }
}

/// Checks every guarantee in every state, and returns how many states there are.
#[track_caller]
pub fn assert_sound(puzzle: &Puzzle) -> usize {
    let mut waiting = vec![(BTreeSet::new(), Heap::of(puzzle))];
    let mut seen = BTreeSet::from([BTreeSet::new()]);
    while let Some((found, heap)) = waiting.pop() {
        let Some(now) = heap.as_puzzle() else { continue };
        let readable = heap.readable(puzzle);
        assert!(!readable.is_empty(), "stuck at {:?}", now.grid);
        let blocked = heap.blocked(&readable, puzzle).never_allowed;
        assert!(blocked.is_empty(), "{blocked:?} in {:?}", now.grid);
        for word in readable {
            let found: BTreeSet<usize> = found.iter().copied().chain([word]).collect();
            if seen.insert(found.clone()) {
                waiting.push((found, heap.without(word)));
            }
        }
    }
    seen.len()
}
