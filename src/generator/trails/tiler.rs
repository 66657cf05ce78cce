//! Lays a hand of words on a board, so that they fill it and nothing stray can be traced.
//!
//! The first words could go almost anywhere, and the last ones almost nowhere. So this is a beam
//! search: many tilings grow side by side, a letter at a time, and only those go on whose rest
//! looks easiest. They have used up their dangerous letters, and their free cells lie together
//! by the edge, where a cell has few neighbours to spell things with.

use rand::RngExt;

use super::board::TrailBoard;
use super::cells::{CellMask, TrailCell};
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
/// Chance adds up to this much, so that boards differ.
const NOISE: Hardness = 200;
/// How many of a pocket's tightest cells a word may start from. A wide search can afford more, and
/// a small board of awkward words may have no tiling without them.
const STARTS: usize = 2;
const WIDTH_FOR_ANOTHER_START: usize = 500;
/// A key word that is steered like the others hugs the edge, which is dull. So it is left to chance
/// until the words have proved hard enough to need a search this wide.
const WIDTH_TO_STEER_THE_KEY: usize = 150;

/// A tiling, as one step more than a tiling of the round before.
#[derive(Clone, Copy, Default)]
struct Branch {
    parent: usize,
    step: TilingStep,
    /// How hard the rest looks, compared with the empty board.
    hardness: Hardness,
    rank: Hardness,
}

pub struct Tiler<'a> {
    tiling: Tiling,
    strays: Strays<'a>,
    /// By letter, where the average is 1.
    dangers: Vec<f32>,
    /// How many tilings each round keeps.
    width: usize,
    /// For each number of letters laid, the tilings that were kept.
    rounds: Vec<Vec<Branch>>,
    /// Which branch of each round `tiling` has taken.
    taken: Vec<usize>,
}

impl<'a> Tiler<'a> {
    pub fn new(tiling: Tiling, strays: Strays<'a>, dangers: Vec<f32>, width: usize) -> Self {
        Self {
            tiling,
            strays,
            dangers,
            width,
            rounds: vec![vec![Branch::default()]],
            taken: vec![0],
        }
    }

    /// The cells of each word, unless all the tilings come to a dead end.
    pub fn tile(mut self, rng: &mut Rng, work: &mut Work) -> Result<Vec<Vec<TrailCell>>, Halt> {
        let size = self.tiling.board.size;
        let starts = STARTS + self.width / WIDTH_FOR_ANOTHER_START;
        for round in 0..size.area() {
            let mut branches = Vec::new();
            for parent in 0..self.rounds[round].len() {
                self.go_to(round, parent);
                let steps = self.tiling.next_steps(starts, rng);
                work.spend(steps.len(), self.tiling.progress())?;
                branches.extend(steps.into_iter().filter_map(|it| self.branch(parent, it, rng)));
            }
            if branches.is_empty() {
                return Err(Halt::OutOfSteps);
            }
            // Stable sorts give the same order on every platform. Siblings are put together
            // again, so that it is a short way from each tiling to the next.
            branches.sort_by_key(|branch| branch.rank);
            branches.truncate(self.width);
            branches.sort_by_key(|branch| branch.parent);
            branches.shrink_to_fit();
            self.rounds.push(branches);
        }
        self.go_to(size.area(), 0);
        Ok(self.tiling.into_trails())
    }

    /// Makes `tiling` that of a branch, undoing only the steps that the two do not share.
    fn go_to(&mut self, round: usize, branch: usize) {
        if self.taken.get(round) == Some(&branch) {
            self.taken.drain(round + 1..).for_each(|_| self.tiling.pop());
        } else {
            let Branch { parent, step, .. } = self.rounds[round][branch];
            self.go_to(round - 1, parent);
            self.tiling.push(step);
            self.taken.push(branch);
        }
    }

    /// What one more step would make of the present tiling, if it may be taken.
    fn branch(&mut self, parent: usize, step: TilingStep, rng: &mut Rng) -> Option<Branch> {
        let tiling = &mut self.tiling;
        let changed = tiling.board.neighbours(step.cell) | CellMask::one(step.cell);
        tiling.push(step);
        let is_sound = tiling.has_prospects(step)
            && !self.strays.finds_one(&tiling.board, tiling.trail(step), tiling.to_come(step));
        let after = is_sound.then(|| hardness(&tiling.board, changed));
        tiling.pop();

        let change = after? - hardness(&tiling.board, changed);
        let danger = (FOR_DANGER * self.dangers[usize::from(tiling.to_come(step)[0])]) as Hardness;
        let is_by_chance = tiling.is_key(step) && self.width < WIDTH_TO_STEER_THE_KEY;
        let change = if is_by_chance { 0 } else { change - danger };
        let hardness = self.rounds.last()?[parent].hardness + change;
        Some(Branch { parent, step, hardness, rank: hardness + rng.random_range(0..=NOISE) })
    }
}

/// How hard the free ones of some cells will be to fill.
fn hardness(board: &TrailBoard, cells: CellMask) -> Hardness {
    let of_cell = |cell| {
        let neighbours = board.neighbours(cell).len() as Hardness;
        FOR_A_NEIGHBOUR * neighbours + FOR_EXITS[board.exits(cell).len()]
    };
    (cells & board.free()).iter().map(of_cell).sum()
}
