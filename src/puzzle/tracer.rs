//! Finds words that bend: a depth-first walk from every cell, steered by a trie of the words.
//!
//! The number of walks can grow exponentially with a word's length, so the work is counted and
//! has a limit.

use std::collections::HashSet;

use super::{Direction, Grid, Position, Trail};
use crate::limits::{self, OverLimit, TRAILS_LISTED};
use crate::words::Code;

/// What noting a trail costs in steps. This makes the limit on work a limit on memory too.
const STEPS_FOR_A_TRAIL: usize = 100;
const STEPS_FOR_EACH_OF_ITS_CELLS: usize = 20;

/// The trails that a search found.
pub struct Traced {
    /// For each word, a trail for each set of cells. One more than are listed shows that there are
    /// more.
    pub trails: Vec<Vec<Trail>>,
    /// Whether the search came to its end.
    pub outcome: Result<(), OverLimit>,
}

/// Traces each word, given in the grid's codes. `None` is a word that the grid cannot spell.
pub fn trace(grid: &Grid, words: &[Option<Vec<Code>>]) -> Traced {
    let mut walk = Tracer {
        grid,
        trie: Trie::of(words),
        cells: Vec::new(),
        is_taken: vec![false; grid.size().area()],
        noted: HashSet::new(),
        trails: vec![Vec::new(); words.len()],
        steps: 0,
    };
    let outcome = grid.size().positions().try_for_each(|start| walk.enter(start, Trie::ROOT));
    Traced { trails: walk.trails, outcome }
}

struct Trie(Vec<TrieNode>);

#[derive(Default)]
struct TrieNode {
    /// Sorted by letter.
    children: Vec<(Code, u32)>,
    parent: u32,
    /// The words that end here and still have room for a trail.
    words: Vec<u32>,
    /// How many such words end here or below.
    wanted: u32,
}

impl Trie {
    const ROOT: usize = 0;

    fn of(words: &[Option<Vec<Code>>]) -> Self {
        let mut trie = Self(vec![TrieNode::default()]);
        for (word, codes) in (0..).zip(words) {
            let Some(codes) = codes else { continue };
            let end = codes.iter().fold(Self::ROOT, |node, &code| trie.grow(node, code));
            trie.0[end].words.push(word);
        }
        trie
    }

    fn grow(&mut self, node: usize, code: Code) -> usize {
        let fresh = self.0.len();
        let children = &mut self.0[node].children;
        let child = match children.binary_search_by_key(&code, |child| child.0) {
            Ok(index) => children[index].1 as usize,
            Err(index) => {
                children.insert(index, (code, fresh as u32));
                self.0.push(TrieNode { parent: node as u32, ..TrieNode::default() });
                fresh
            }
        };
        self.0[child].wanted += 1;
        child
    }

    /// The node that `code` leads to, if a word is still wanted that way.
    fn child(&self, node: usize, code: Code) -> Option<usize> {
        let children = &self.0[node].children;
        let index = children.binary_search_by_key(&code, |child| child.0).ok()?;
        let child = children[index].1 as usize;
        (self.0[child].wanted > 0).then_some(child)
    }

    /// Stops looking for the words that end at `node`.
    fn retire(&mut self, mut node: usize) {
        let retired = std::mem::take(&mut self.0[node].words).len() as u32;
        while node != Self::ROOT {
            self.0[node].wanted -= retired;
            node = self.0[node].parent as usize;
        }
    }
}

struct Tracer<'a> {
    grid: &'a Grid,
    trie: Trie,
    /// The walk so far.
    cells: Vec<Position>,
    is_taken: Vec<bool>,
    /// The node and the sorted cells of each trail that has been found.
    noted: HashSet<(usize, Box<[u32]>)>,
    trails: Vec<Vec<Trail>>,
    steps: usize,
}

impl Tracer<'_> {
    fn enter(&mut self, cell: Position, parent: usize) -> Result<(), OverLimit> {
        self.steps += 1;
        let size = self.grid.size();
        let index = size.index(cell);
        if self.is_taken[index] {
            return Ok(());
        }
        let Some(node) = self.trie.child(parent, self.grid.codes()[index]) else { return Ok(()) };
        limits::TRACING_STEPS.check(self.steps)?;
        self.cells.push(cell);
        self.is_taken[index] = true;
        if !self.trie.0[node].words.is_empty() {
            self.note(node);
        }
        if !self.trie.0[node].children.is_empty() {
            for next in Direction::ALL.into_iter().filter_map(|step| cell.moved(step, 1, size)) {
                self.enter(next, node)?;
            }
        }
        self.is_taken[index] = false;
        self.cells.pop();
        Ok(())
    }

    fn note(&mut self, node: usize) {
        let size = self.grid.size();
        self.steps += STEPS_FOR_A_TRAIL + STEPS_FOR_EACH_OF_ITS_CELLS * self.cells.len();
        let mut set: Box<[u32]> = self.cells.iter().map(|&at| size.index(at) as u32).collect();
        set.sort_unstable();
        if !self.noted.insert((node, set)) {
            return;
        }
        let trail = Trail::new(self.cells.clone(), size);
        let mut is_full = false;
        for &word in &self.trie.0[node].words {
            let trails = &mut self.trails[word as usize];
            trails.extend(trail.clone());
            is_full = trails.len() > TRAILS_LISTED;
        }
        if is_full {
            self.trie.retire(node);
        }
    }
}
