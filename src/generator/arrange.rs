//! Makes a puzzle in a grid of one size: places, repairs and fills, trying harder in stages.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;

use super::board::LineBoard;
use super::constraints::Constraints;
use super::difficulty::Crossings;
use super::error::{Cause, Obstacle};
use super::fill::{Filler, Stuck};
use super::forbidden::Offence;
use super::frame::Frame;
use super::lexicon::{Lexicon, WordId};
use super::mix::{self, Compass};
use super::tolerance::Tolerance;
use super::work::{Halt, Work};
use super::{Difficulty, Rng, Seed, message, place, repair};
use crate::puzzle::{Axis, Grid, Place};
use crate::words::{Entry, Letter};

/// How hard to try. Each effort begins exactly as the one before it, so whatever a lesser one
/// finds, a greater one finds too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// Keep the mix and the even spread, or give up.
    Roomy,
    /// Pack for a moment, but keep the mix.
    Mixed,
    /// Pack for a moment, let blemishes stay, and at last let the mix give way.
    Brief,
    /// Pack, for some seconds.
    Full,
}

/// The steps for packing without the mix, which is the last resort.
pub const FULL_STEPS: usize = 1_000_000;
const BRIEF_STEPS: usize = 20_000;
/// The steps for the last try that keeps the mix.
const TOLERANT_STEPS: usize = 60_000;
/// After this many fills have failed, words are no longer moved for a blemish.
const FILLS_BEFORE_TOLERANCE: usize = 4;
/// Where room is short, a blemish is allowed between words once it has cost them this many slots.
const SHORT_PATIENCE: usize = 3;

/// The aim of leaving just the cells that a message needs.
#[derive(Clone, Copy)]
pub struct ExactFit {
    /// How many cells sharing must save.
    pub shared: usize,
    pub steps: usize,
}

/// A finished grid.
pub struct Arrangement {
    pub grid: Grid,
    /// In the order of the lexicon's entries.
    pub places: Vec<Option<Place>>,
    pub mix_gave_way: bool,
}

/// One set of words on its way into a grid.
pub struct Arranger<'a> {
    pub lexicon: &'a Lexicon,
    compass: &'a Compass,
    difficulty: Difficulty,
    pub seed: Seed,
    pub work: Work<'a>,
    /// How often each word could be read twice in a grid that was otherwise finished.
    pub repeated: BTreeMap<WordId, usize>,
    /// How often each blocked word could be read in such a grid, from one end or the other.
    pub blocked: BTreeMap<Vec<Letter>, usize>,
    /// How often all the words were placed, and the grid could not be filled.
    pub failed_fills: usize,
    /// Whether no filler comes near to keeping the words unique, which no size can help.
    pub is_unfillable: bool,
}

impl<'a> Arranger<'a> {
    pub fn new(
        lexicon: &'a Lexicon,
        compass: &'a Compass,
        difficulty: Difficulty,
        seed: Seed,
        work: Work<'a>,
    ) -> Self {
        Self {
            lexicon,
            compass,
            difficulty,
            seed,
            work,
            repeated: BTreeMap::new(),
            blocked: BTreeMap::new(),
            failed_fills: 0,
            is_unfillable: false,
        }
    }

    pub fn never_shares(&self) -> bool {
        self.difficulty.crossings() == Crossings::Never
    }

    /// What proves that the words cannot fit, if anything does.
    pub fn obstacle(&self, frame: &Frame) -> Option<Obstacle> {
        let lexicon = self.lexicon;
        let longest = &lexicon.entries[*lexicon.longest_first.first()?];
        if longest.len() > frame.longest_line(self.compass.axes()) {
            return Some(Obstacle::LongWord { word: longest.to_string(), letters: longest.len() });
        }
        if lexicon.letters + lexicon.message.len() <= frame.cells {
            return None;
        }
        let covered = if self.never_shares() { lexicon.letters } else { lexicon.fewest_cells() };
        let needed = covered + lexicon.message.len();
        (needed > frame.cells).then_some(Obstacle::TooFewCells { needed, cells: frame.cells })
    }

    /// The inner error says what is in the way. The outer one is for a search that was called off.
    pub fn arrange(
        &mut self,
        frame: &Frame,
        effort: Effort,
        exact: Option<ExactFit>,
    ) -> Result<Result<Arrangement, Obstacle>, Cause> {
        if let Some(obstacle) = self.obstacle(frame) {
            return Ok(Err(obstacle));
        }
        // Every size starts from the seed, so a size that was found to work does when asked for.
        let mut rng = self.seed.rng();
        let words = self.lexicon.words();
        let mut dealt = self.compass.deal(self.lexicon.listed, &mut rng);
        if exact.is_some() {
            dealt = mix::with_parallel_diagonals(dealt, &mut rng);
        }
        let roomy = Constraints {
            compass: self.compass,
            quota: dealt,
            crossings: if exact.is_some() { Crossings::Most } else { self.difficulty.crossings() },
            max_shared: match exact {
                Some(fit) => fit.shared,
                None if self.never_shares() => 0,
                None => usize::MAX,
            },
            dense: false,
            patience: if exact.is_some() { SHORT_PATIENCE } else { usize::MAX },
        };
        let dense = Constraints { crossings: Crossings::Most, dense: true, ..roomy };
        let tolerant = Constraints { patience: SHORT_PATIENCE, ..dense };
        let unmixed = Constraints { quota: self.compass.unlimited(words), ..tolerant };
        let [roomy_steps, dense_steps] = match exact {
            Some(fit) => [fit.steps / 8, fit.steps],
            None => {
                let enough = self.steps_to_exhaust(frame);
                [500 + 20 * words + 20 * fill_steps(frame), BRIEF_STEPS].map(|it| it.min(enough))
            }
        };
        let stages = [
            (Effort::Roomy, roomy, roomy_steps),
            (Effort::Mixed, dense, dense_steps),
            // The mix is a guarantee, so it does not give way for the sake of a blemish.
            (Effort::Brief, tolerant, TOLERANT_STEPS),
            (Effort::Brief, unmixed, if effort == Effort::Full { FULL_STEPS } else { BRIEF_STEPS }),
        ];
        for (_, constraints, steps) in stages.into_iter().filter(|stage| stage.0 <= effort) {
            self.work.allow(steps);
            match self.attempt(frame, constraints, exact.is_some(), &mut rng) {
                Ok(board) => return Ok(Ok(finish(&board, board.on_axis() != dealt))),
                Err(Halt::Cancelled) => return Err(Cause::Cancelled),
                Err(Halt::OutOfSteps) => {}
            }
        }
        Ok(Err(Obstacle::Crowded))
    }

    /// After about this many steps, a search has found all that it is going to. That is soon for a
    /// few words nearly as long as the grid, and sooner if no lucky crossing can save them.
    fn steps_to_exhaust(&self, frame: &Frame) -> usize {
        let ways = Axis::ALL.map(|axis| self.compass.directions(axis).len());
        let slots_of = |word: &Entry| -> usize {
            frame.slots_at_most(word.len()).iter().zip(ways).map(|(slots, ways)| slots * ways).sum()
        };
        let slots = self.lexicon.entries.iter().map(slots_of).fold(0, usize::saturating_add);
        (slots / if self.never_shares() { 20 } else { 5 }).saturating_pow(2)
    }

    fn attempt<'b>(
        &mut self,
        frame: &'b Frame,
        constraints: Constraints,
        exact: bool,
        rng: &mut Rng,
    ) -> Result<LineBoard<'b>, Halt>
    where
        'a: 'b,
    {
        let lexicon = self.lexicon;
        let mut board = LineBoard::new(lexicon, frame, Tolerance::new(constraints.patience));
        let mut waiting = lexicon.longest_first.clone();
        let mut failed_fills = 0;
        loop {
            place::place_all(&mut board, &mut waiting, &constraints, rng);
            repair::repair(&mut board, &mut waiting, &constraints, rng, &mut self.work)?;

            let (open, needed) = (board.open().len(), lexicon.message.len());
            if open < needed || exact && open > needed {
                waiting.push(rng.random_range(0..lexicon.words()));
                self.work.spend(1 + frame.cells / 2048, board.progress())?;
            } else {
                let is_early = failed_fills < FILLS_BEFORE_TOLERANCE;
                if (1..open).contains(&needed) {
                    if is_early {
                        message::break_up(&mut board, &constraints, rng);
                    }
                    message::cut_strays(&mut board, &constraints, rng, &mut self.work)?;
                }
                let filler = Filler {
                    false_starts: self.difficulty.false_starts(),
                    constraints: &constraints,
                    spares_blemishes: !is_early,
                };
                let Err(stuck) = filler.fill(&mut board, rng) else { return Ok(board) };
                self.failed_fills += 1;
                failed_fills += 1;
                for letters in &stuck.blocked {
                    *self.blocked.entry(letters.clone()).or_default() += 1;
                }
                for stray in &stuck.strays {
                    if let Offence::Listed(word) = stray.offence {
                        *self.repeated.entry(word).or_default() += 1;
                    }
                }
                // A fill that fails all over is not cured by moving a few words.
                if stuck.for_want_of_letters && stuck.strays.len() > 16 + frame.cells / 16 {
                    self.is_unfillable = true;
                    return Err(Halt::OutOfSteps);
                }
                waiting = words_to_move(&board, &stuck, rng);
                let steps = fill_steps(frame) * if stuck.for_want_of_letters { 2 } else { 1 };
                self.work.spend(steps, board.progress())?;
            }
            waiting.iter().for_each(|&word| board.lift(word));
        }
    }
}

/// The steps that one fill is counted as.
fn fill_steps(frame: &Frame) -> usize {
    16 + frame.cells / 8
}

/// A word from each stray, and one more at random, which also shifts the message along.
fn words_to_move(board: &LineBoard, stuck: &Stuck, rng: &mut Rng) -> Vec<WordId> {
    let owners = stuck
        .strays
        .iter()
        .filter_map(|stray| stray.cells().find_map(|cell| board.owners(cell).next()));
    let mut words: BTreeSet<WordId> = owners.map(|(word, _)| word).collect();
    words.insert(rng.random_range(0..board.lexicon.words()));
    words.into_iter().collect()
}

fn finish(board: &LineBoard, mix_gave_way: bool) -> Arrangement {
    let LineBoard { lexicon, frame, .. } = board;
    Arrangement {
        grid: Grid::from_codes(frame.size, lexicon.alphabet.clone(), frame.crop(board.letters())),
        places: (0..lexicon.words()).map(|word| frame.place(board.slot(word)?)).collect(),
        mix_gave_way,
    }
}
