//! Makes a run of puzzles on every core, in constant memory.
//!
//! The words are dealt on one thread and each puzzle has its own stream of chance, so the output
//! is the same on any number of threads.

use std::ops::ControlFlow;

use rayon::prelude::*;

use super::progress;
use super::report::{self, Failure};
use crate::generator::{GenerateError, Generator, Made, Order, Run};
use crate::print::Bulk;
use crate::puzzle::Puzzle;

/// A chunk has about this [weight](Bulk::weight), so that large puzzles do not take more memory.
const CHUNK_WEIGHT: usize = 500_000;

pub struct Batch<'a> {
    /// They take turns.
    pub generators: &'a [Generator],
    pub seed: u64,
    pub count: usize,
}

impl Batch<'_> {
    /// Passes each puzzle and its index through `convert`, on any thread, and then to `take`, in
    /// order.
    pub fn run<T: Send>(
        &self,
        convert: impl Fn(Puzzle, usize) -> T + Sync,
        mut take: impl FnMut(Vec<T>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let run = Run { generators: self.generators, seed: self.seed, count: self.count };
        let (mut orders, turns) = (run.orders().enumerate(), self.generators.len());
        let task = progress::start("Making the puzzle");
        let (mut done, mut unmixed, mut chunk_len) = (0, 0, 1);
        let mut left_out = Vec::new();
        let mut heaviest = 250;

        while done < self.count {
            let chunk: Vec<(usize, Order)> = orders.by_ref().take(chunk_len).collect();
            let fill = |(index, order): &(usize, Order)| -> Result<_, GenerateError> {
                let watch = |progress| {
                    if *index == 0 { task.watch(progress) } else { ControlFlow::Continue(()) }
                };
                let made = order.fill(&watch)?;
                let note = if *index < turns { made.left_out_note() } else { None };
                let Made { puzzle, mix_gave_way, .. } = made;
                task.advance();
                Ok((
                    usize::from(mix_gave_way),
                    Bulk::of(&puzzle).weight(),
                    note,
                    convert(puzzle, *index),
                ))
            };
            // The first puzzle is made alone: it needs no threads, and fails fast if all would.
            let made: Vec<_> = match done {
                0 => chunk.iter().map(fill).collect(),
                _ => chunk.par_iter().map(fill).collect(),
            };
            let made = made.into_iter().collect::<Result<Vec<_>, _>>();
            let made = made.map_err(|error| run.advise(error, &|progress| task.watch(progress)))?;
            heaviest = made.iter().map(|(_, weight, ..)| *weight).fold(heaviest, usize::max);
            unmixed += made.iter().map(|(unmixed, ..)| unmixed).sum::<usize>();
            left_out.extend(made.iter().filter_map(|(_, _, note, _)| note.clone()));
            done += chunk.len();
            take(made.into_iter().map(|(.., converted)| converted).collect())?;
            // Chunks start small, so that the first of some slow puzzles come out early.
            chunk_len = (2 * chunk_len).min(CHUNK_WEIGHT / heaviest).max(2);
            task.show("Making puzzles", done, self.count);
        }
        drop(task);
        let later =
            if self.count > turns { " (from the first board; each draws its own)" } else { "" };
        left_out.iter().for_each(|note| report::note(&format!("{note}{later}")));
        match (unmixed, self.count) {
            (0, _) => {}
            (_, 1) => report::note(Made::MIX_NOTE),
            (some, all) => {
                report::note(&format!("{} (in {some} of {all} puzzles)", Made::MIX_NOTE))
            }
        }
        Ok(())
    }
}
