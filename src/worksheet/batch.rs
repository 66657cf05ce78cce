//! Makes a run of puzzles on every core, in constant memory.
//!
//! The words are dealt on one thread and each puzzle has its own stream of chance, so the output
//! is the same on any number of threads.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::{JobError, OnStage, Stage};
use crate::generator::{GenerateError, Generator, Made, Order, PuzzleSeries};
use crate::notes::Note;
use crate::print::Bulk;
use crate::puzzle::{Puzzle, Tier};

/// A chunk has about this [weight](Bulk::weight), so that large puzzles do not take more memory,
/// and what is written stays in the processor's cache.
const CHUNK_WEIGHT: usize = 60_000;
/// However large the puzzles, a chunk has enough to keep several cores busy.
const LEAST_CHUNK: usize = 4;

#[derive(Default)]
pub struct Batch {
    /// They take turns.
    pub(super) generators: Vec<Generator>,
    /// What to call each one's list in an error, if there are several lists.
    pub(super) names: Vec<String>,
    /// One for each generator, as are the introductions.
    pub(super) seeds: Vec<u64>,
    pub(super) introductions: Vec<Option<String>>,
    pub(super) count: usize,
    /// Where each level starts, after the first.
    pub(super) breaks: Vec<usize>,
    /// The mark of each level, if there are several.
    pub(super) tiers: Vec<Tier>,
}

/// One puzzle, and what was seen of it before it was converted.
struct Filled<T> {
    converted: T,
    weight: usize,
    mix_gave_way: bool,
    left_out: Option<String>,
}

impl Batch {
    /// Passes each puzzle and its index through `convert`, on any thread, and then to `take`, in
    /// order. Returns the notes.
    pub fn run<T: Send, E: From<JobError>>(
        &self,
        on_stage: OnStage,
        convert: impl Fn(Puzzle, usize) -> T + Sync,
        mut take: impl FnMut(Vec<T>) -> Result<(), E>,
    ) -> Result<Vec<Note>, E> {
        let Self { generators, seeds, count, breaks, .. } = self;
        let run = PuzzleSeries { generators, seeds, count: *count, breaks };
        let mut orders = run.orders().enumerate();
        let done = AtomicUsize::new(0);
        let making = |done| on_stage(Stage::Making { done, total: self.count });
        let packing = |progress| on_stage(Stage::Packing(progress));
        let fill = |(index, order): &(usize, Order)| {
            let watch = |progress| match index {
                0 => packing(progress),
                _ => making(done.load(Ordering::Relaxed)),
            };
            let made = order.fill(&watch).map_err(|error| (*index, error))?;
            if making(done.fetch_add(1, Ordering::Relaxed) + 1) == ControlFlow::Break(()) {
                return Err((*index, GenerateError::cancelled()));
            }
            let left_out = if run.is_first_turn(*index) { made.left_out_note() } else { None };
            let Made { mut puzzle, mix_gave_way, .. } = made;
            puzzle.tier = self.tiers.get(run.group(*index)).copied();
            puzzle.introduction.clone_from(&self.introductions[run.turn(*index)]);
            let weight = Bulk::weight(&puzzle);
            Ok(Filled { converted: convert(puzzle, *index), weight, mix_gave_way, left_out })
        };

        let (mut unmixed, mut left_out, mut chunk_len, mut heaviest) = (0, Vec::new(), 1, 250);
        loop {
            let chunk: Vec<(usize, Order)> = orders.by_ref().take(chunk_len).collect();
            // The first puzzle is made alone: it needs no threads, and fails fast if all would.
            let filled: Vec<_> = match chunk.first() {
                None => return Ok(self.notes(left_out, unmixed)),
                Some((0, _)) => chunk.iter().map(fill).collect(),
                Some(_) => chunk.par_iter().map(fill).collect(),
            };
            let filled = filled.into_iter().collect::<Result<Vec<_>, _>>();
            let filled = filled.map_err(|(index, error)| {
                self.blame(run.turn(index), run.advise(error, &packing))
            })?;
            heaviest = filled.iter().map(|it| it.weight).fold(heaviest, usize::max);
            unmixed += filled.iter().filter(|it| it.mix_gave_way).count();
            left_out.extend(filled.iter().filter_map(|it| it.left_out.clone()));
            take(filled.into_iter().map(|it| it.converted).collect())?;
            // Chunks start small, so that the first of some slow puzzles come out early.
            chunk_len = (2 * chunk_len).min((CHUNK_WEIGHT / heaviest).max(LEAST_CHUNK));
        }
    }

    pub(super) fn blame(&self, turn: usize, error: GenerateError) -> JobError {
        match self.names.get(turn) {
            Some(name) => JobError::InList { name: name.clone(), error },
            None => JobError::Generate(error),
        }
    }

    fn notes(&self, mut notes: Vec<String>, unmixed: usize) -> Vec<Note> {
        if self.count > self.generators.len() {
            notes.iter_mut().for_each(|it| *it += " (from the first board; each draws its own)");
        }
        match (unmixed, self.count) {
            (0, _) => {}
            (_, 1) => notes.push(Made::MIX_NOTE.to_owned()),
            (some, all) => notes.push(format!("{} (in {some} of {all} puzzles)", Made::MIX_NOTE)),
        }
        notes.iter().map(Note::new).collect()
    }
}
