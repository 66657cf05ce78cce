//! Lays a hand of words on a board, so that they fill it and nothing stray can be traced.
//!
//! The first words could go almost anywhere, and the last ones almost nowhere. So this is a beam
//! search: many tilings grow side by side, a letter at a time, and only those go on whose rest
//! looks easiest. They have used up their dangerous letters, and their free cells lie together
//! by the edge, where a cell has few neighbours to spell things with.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rand::RngExt;

use super::cells::TrailCell;
use super::strays::Strays;
use super::tiling::{Tiling, TilingStep};
use crate::generator::Rng;
use crate::generator::work::{Halt, Work};

type Hardness = i32;

// These were tuned together, on lists of eleven words in no stated language.

/// What a free cell counts for each of its neighbours.
const FOR_A_NEIGHBOUR: Hardness = 100;
/// What is added to that, by how many of them a word can step to.
const FOR_EXITS: [Hardness; 9] = [600, 225, -50, -225, -300, -375, -450, -525, -600];
/// What a letter of average danger counts until it is laid.
const FOR_DANGER: f32 = 400.0;
/// Once it is laid, that divided by this counts for each free cell beside it.
const EXPOSURE: Hardness = 6;
/// Chance adds up to this much, so that boards differ, and so do the tilings of one search.
const NOISE: Hardness = 400;
/// How many of a pocket's tightest cells a word may start from. A wide search can afford more, and
/// a small board of awkward words may have no tiling without them.
const STARTS: usize = 2;
const WIDTH_FOR_ANOTHER_START: usize = 500;
/// A key word that is steered like the others hugs the edge, which is dull. So it is left to chance
/// until the words have proved hard enough to need a search this wide.
const WIDTH_TO_STEER_THE_KEY: usize = 150;
/// While it is left to chance, one in so many of the usual tilings are enough.
const FEWER_KEYS: usize = 3;

/// A tiling, as one step more than a tiling of the round before.
#[derive(Clone, Copy)]
struct Branch {
    parent: usize,
    step: TilingStep,
    /// How hard the rest looks, compared with the empty board.
    hardness: Hardness,
}

pub struct Tiler<'a> {
    strays: Strays<'a>,
    /// What each letter counts until it is laid.
    dangers: Vec<Hardness>,
    /// How many tilings each round keeps.
    width: usize,
    /// Those that the last round kept.
    tilings: Vec<Tiling<'a>>,
    /// For each round, how its tilings came about.
    rounds: Vec<Vec<Branch>>,
}

impl<'a> Tiler<'a> {
    /// `dangers` are by letter, where the average is 1.
    pub fn new(empty: Tiling<'a>, strays: Strays<'a>, dangers: &[f32], width: usize) -> Self {
        let dangers = dangers.iter().map(|danger| (FOR_DANGER * danger) as Hardness).collect();
        Self { strays, dangers, width, tilings: vec![empty], rounds: Vec::new() }
    }

    /// The cells of each word, unless all the tilings come to a dead end.
    pub fn tile(mut self, rng: &mut Rng, work: &mut Work) -> Result<Vec<Vec<TrailCell>>, Halt> {
        while let Some(best) = self.tilings.first() {
            if best.board.free().is_empty() {
                return Ok(self.trails(best.progress().words));
            }
            let is_by_chance = best.lacks_the_key() && self.width < WIDTH_TO_STEER_THE_KEY;
            let branches = self.branches(is_by_chance, rng);
            work.spend(branches.len(), best.progress())?;
            let width = if is_by_chance { self.width / FEWER_KEYS } else { self.width };
            self.keep_the_best(&branches, width, rng);
        }
        Err(Halt::OutOfSteps)
    }

    /// Every step that might come next.
    fn branches(&self, is_by_chance: bool, rng: &mut Rng) -> Vec<Branch> {
        let starts = STARTS + self.width / WIDTH_FOR_ANOTHER_START;
        let (mut branches, mut steps) = (Vec::with_capacity(8 * self.width), Vec::new());
        for (parent, tiling) in self.tilings.iter().enumerate() {
            let so_far = self.rounds.last().map_or(0, |round| round[parent].hardness);
            tiling.next_steps(starts, rng, &mut steps);
            for to_one_cell in steps.chunk_by(|a, b| a.cell == b.cell) {
                let cell = to_one_cell[0].cell;
                let (change, exposed) =
                    (self.change(tiling, cell), tiling.board.free_neighbours(cell).len());
                for &step in to_one_cell {
                    let danger = self.dangers[usize::from(tiling.letters_from(step)[0])];
                    let change = change - danger + danger * exposed as Hardness / EXPOSURE;
                    let hardness = if is_by_chance { 0 } else { so_far + change };
                    branches.push(Branch { parent, step, hardness });
                }
            }
            steps.clear();
        }
        branches
    }

    /// How much harder the rest would look if the next letter took a cell, whatever that letter.
    fn change(&self, tiling: &Tiling, cell: TrailCell) -> Hardness {
        let board = &tiling.board;
        let own = FOR_A_NEIGHBOUR * board.neighbours(cell).len() as Hardness
            + FOR_EXITS[board.exits(cell).len()];
        let danger = |other| self.dangers[usize::from(board.letter(other))];
        let covered: Hardness = board.filled_neighbours(cell).map(danger).sum();
        // Its exits lose the way to it, and the ends of a diagonal that it crosses lose each other too.
        let loss = |other, lost_before: usize| {
            let exits = board.exits(other).len() - lost_before;
            FOR_EXITS[exits - 1] - FOR_EXITS[exits]
        };
        let by_filling: Hardness = board.exits(cell).map(|exit| loss(exit, 0)).sum();
        let crossed = tiling.open_end().and_then(|from| board.crossed_by(from, cell));
        let crossed = crossed.filter(|ends| ends.iter().all(|&end| board.free().has(end)));
        let by_crossing = crossed.map_or(0, |[a, b]| loss(a, 1) + loss(b, 1));
        by_filling + by_crossing - own - covered / EXPOSURE
    }

    /// Tries the branches from the easiest, so that most are never searched for strays.
    fn keep_the_best(&mut self, branches: &[Branch], width: usize, rng: &mut Rng) {
        let rank = |(index, it): (u32, &Branch)| {
            Reverse((it.hardness + rng.random_range(0..=NOISE), index))
        };
        let mut queue: BinaryHeap<_> = (0..).zip(branches).map(rank).collect();
        let (mut tilings, mut kept) = (Vec::with_capacity(width), Vec::with_capacity(width));
        while kept.len() < width
            && let Some(Reverse((_, index))) = queue.pop()
        {
            let branch @ Branch { parent, step, .. } = branches[index as usize];
            let mut tiling = self.tilings[parent].clone();
            if tiling.take(step) && !self.strays.finds_one(&tiling.board, step.cell, tiling.to_come)
            {
                tilings.push(tiling);
                kept.push(branch);
            }
        }
        self.tilings = tilings;
        self.rounds.push(kept);
    }

    /// The cells of each word of the best tiling, from its first letter.
    fn trails(&self, words: usize) -> Vec<Vec<TrailCell>> {
        let (mut trails, mut index) = (vec![Vec::new(); words], 0);
        for round in self.rounds.iter().rev() {
            let Branch { parent, step, .. } = round[index];
            let trail = &mut trails[usize::from(step.word)];
            trail.insert(if step.backwards { trail.len() } else { 0 }, step.cell);
            index = parent;
        }
        trails
    }
}
