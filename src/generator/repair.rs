//! Repairing: makes room for the words that found no free slot.
//!
//! A waiting word takes the slot where the words it evicts weigh least, and those wait in their
//! turn. A word grows heavier each time it has to be placed, so the awkward ones settle and the
//! easy ones move round them.

use std::collections::VecDeque;

use rand::RngExt;

use super::board::LineBoard;
use super::cell_set::Cell;
use super::frame::{EMPTY, Slot, WALL};
use super::lexicon::WordId;
use super::wear::Wear;
use super::work::{Halt, Work};
use super::{Rng, constraints::Constraints};
use crate::puzzle::{Axis, Direction};

type Cost = u16;

// These were tuned together, on the lists in `benches/lists`.

/// What a word weighs for each letter, before it has given any trouble.
const WEIGHT_OF_A_LETTER: Cost = 16;
/// What a word gains each time that it has to be placed.
const WEIGHT_GAIN: Cost = 3;
const MAX_WEIGHT: Cost = 4_000;
/// In a dense grid, what it costs to use up a cell instead of sharing one.
const CELL_TOLL: Cost = 16;
/// How many of the words placed last are protected, and what they weigh meanwhile.
const PROTECTED_WORDS: usize = 3;
const PROTECTED_WEIGHT: Cost = 12_000;
/// What a slot costs a word that has just had it, and one that it made a stray with.
const WEAR_FROM_USE: Cost = 120;
const WEAR_FROM_A_STRAY: Cost = 2_000;
/// Random cost below this breaks ties.
const NOISE: Cost = 8;
/// In a large grid, each step looks at this many cells in a row, and not at all of them.
const WINDOW: usize = 1536;

/// Moves words about until none is waiting.
pub fn repair(
    board: &mut LineBoard,
    waiting: &mut Vec<WordId>,
    constraints: &Constraints,
    rng: &mut Rng,
    work: &mut Work,
) -> Result<(), Halt> {
    if waiting.is_empty() {
        return Ok(());
    }
    let words = board.lexicon.words();
    let steps_a_move = 1 + board.frame.cells.min(WINDOW) / (WINDOW / 2);
    let mut search = Search::new(board, constraints);
    let mut queue: VecDeque<WordId> = waiting.drain(..).collect();
    let mut fewest_waiting = queue.len();
    for step in 1_usize.. {
        let Some(word) = queue.pop_front() else { break };
        match search.best_slot(word, step, rng) {
            Some(slot) => search.settle(word, slot, &mut queue),
            None => queue.push_back(word),
        }
        if step % (2 * words) == 0 {
            search.decay();
        }
        fewest_waiting = fewest_waiting.min(queue.len());
        if is_hopeless(step, fewest_waiting, words) {
            return Err(Halt::OutOfSteps);
        }
        let steps = (1 + search.board.lexicon.len_of(word) / 16) * steps_a_move;
        work.spend(steps, search.board.progress())?;
    }
    Ok(())
}

/// A search that is far from home will not get there, and the farther it is, the sooner that shows.
fn is_hopeless(step: usize, fewest_waiting: usize, words: usize) -> bool {
    let milestones = [
        (0, 30 + words / 4),
        (2_000 + words, 12 + words / 12),
        (40_000 + 4 * words, 3 + words / 20),
    ];
    milestones
        .into_iter()
        .any(|(by_step, most_waiting)| step > by_step && fewest_waiting > most_waiting)
}

struct Search<'s, 'a> {
    board: &'s mut LineBoard<'a>,
    constraints: &'s Constraints<'s>,
    weights: Vec<Cost>,
    /// What each placed word counts for in `tolls`: its weight, or more while it is protected.
    charges: Vec<Cost>,
    /// The words placed last, oldest first.
    protected: VecDeque<WordId>,
    /// For each axis and cell, what it costs to write a different letter there: the words that
    /// cross the axis in that cell, and a little for using up a cell at all.
    tolls: [Vec<Cost>; 4],
    /// For each axis and cell, the words that lie along the axis there. They are kept apart from
    /// the tolls, where they would be counted once for each cell.
    along: [Vec<Cost>; 4],
    /// For each slot of the window, the sum of its tolls, and the least that it can cost in all.
    sums: Vec<Cost>,
    floors: Vec<Cost>,
    /// The words that the slot in hand evicts along its own line.
    in_line: Vec<WordId>,
    wear: Wear,
}

impl<'s, 'a> Search<'s, 'a> {
    fn new(board: &'s mut LineBoard<'a>, constraints: &'s Constraints<'s>) -> Self {
        let words = board.lexicon.words();
        let cell_toll = if constraints.dense { CELL_TOLL } else { 0 };
        let toll = |&blank| if blank == WALL { Cost::MAX } else { cell_toll };
        let tolls: Vec<Cost> = board.frame.blank.iter().map(toll).collect();
        let mut search = Self {
            weights: (0..words).map(|word| least_weight(board, word)).collect(),
            charges: vec![0; words],
            protected: VecDeque::new(),
            tolls: std::array::from_fn(|_| tolls.clone()),
            along: std::array::from_fn(|_| vec![0; tolls.len()]),
            sums: Vec::new(),
            floors: Vec::new(),
            in_line: Vec::new(),
            wear: Wear::new(),
            board,
            constraints,
        };
        (0..words).for_each(|word| search.charge(word, search.weights[word]));
        search
    }

    /// Sets what it costs to evict a word, if it is on the board.
    fn charge(&mut self, word: WordId, charge: Cost) {
        let Some(slot) = self.board.slot(word) else { return };
        let old = std::mem::replace(&mut self.charges[word], charge);
        for axis in Axis::ALL {
            let table =
                if axis == slot.direction.axis() { &mut self.along } else { &mut self.tolls };
            let tolls = &mut table[axis as usize];
            slot.cells().for_each(|cell| tolls[cell] = tolls[cell] - old + charge);
        }
    }

    fn best_slot(&mut self, word: WordId, step: usize, rng: &mut Rng) -> Option<Slot> {
        let (frame, len) = (self.board.frame, self.board.lexicon.len_of(word));
        let cells = frame.blank.len();
        let from =
            if cells > WINDOW { rng.random_range(0..cells).saturating_sub(WINDOW / 2) } else { 0 };
        let room = self.constraints.room(self.board, word);
        let axes = self.constraints.compass.axes().filter(|&axis| room[axis as usize] > 0);
        let (mut best, mut least) = (None, Cost::MAX);
        for &direction in axes.flat_map(|axis| self.constraints.compass.directions(axis)) {
            self.sum_tolls(word, direction, from);
            let mut next = 0;
            while let Some(skipped) = first_below(&self.floors[next..], least) {
                next += skipped + 1;
                let slot = frame.slot(from + next - 1, direction, len);
                let cost = self.sums[next - 1].saturating_add(self.wear.of(word, slot, step));
                let cost = self.add_line_cost(word, slot, cost, least);
                if cost < least {
                    let cost = cost.saturating_add(rng.random_range(0..NOISE));
                    (best, least) = if cost < least { (Some(slot), cost) } else { (best, least) };
                }
            }
        }
        // Looking for strays is slow, so only the winner is tried. If it fails, the word waits
        // another turn, and the wear sends it elsewhere.
        let slot = best?;
        let is_clean = !self.board.would_stray(word, slot);
        self.wear.add(word, slot, step, if is_clean { WEAR_FROM_USE } else { WEAR_FROM_A_STRAY });
        is_clean.then_some(slot)
    }

    /// Sums the tolls of every slot in the window. Whole rows at a time, this runs on vectors.
    fn sum_tolls(&mut self, word: WordId, direction: Direction, from: Cell) {
        let first = self.board.frame.slot(from, direction, self.board.lexicon.len_of(word));
        let (letters, tolls) = (self.board.letters(), &self.tolls[direction.axis() as usize]);
        let slots = letters.len().saturating_sub(first.last()).min(WINDOW);
        for costs in [&mut self.sums, &mut self.floors] {
            costs.clear();
            costs.resize(slots, 0);
        }
        if slots == 0 {
            return;
        }
        let (sums, floors) = (&mut self.sums[..slots], &mut self.floors[..slots]);
        let along = &self.along[direction.axis() as usize];
        let may_share = self.constraints.room_to_share(self.board) > 0;
        for (cell, &letter) in first.cells().zip(self.board.spelling(word, first)) {
            let free = if may_share { letter } else { EMPTY };
            let [letters, tolls, along] = [letters, tolls, along].map(|row| &row[cell..][..slots]);
            for index in 0..slots {
                let differs = Cost::from(letters[index] == free).wrapping_sub(1);
                sums[index] = sums[index].saturating_add(tolls[index] & differs);
                floors[index] = floors[index].max(along[index] & differs);
            }
        }
        floors.iter_mut().zip(sums).for_each(|(floor, sum)| *floor = floor.saturating_add(*sum));
    }

    /// Adds the words that must leave the slot's own line, giving up at `limit`.
    fn add_line_cost(&mut self, word: WordId, slot: Slot, mut cost: Cost, limit: Cost) -> Cost {
        let may_share = self.constraints.room_to_share(self.board);
        let mut shared = 0;
        self.in_line.clear();
        for (cell, &letter) in slot.cells().zip(self.board.spelling(word, slot)) {
            let agrees = may_share > 0 && self.board.letters()[cell] == letter;
            shared += usize::from(agrees);
            if shared > may_share || agrees && self.board.is_full(cell) {
                return Cost::MAX;
            }
            for (owner, other) in
                self.board.owners(cell).filter(|(_, other)| other.step == slot.step)
            {
                if self.clashes(slot, other, agrees) && !self.in_line.contains(&owner) {
                    self.in_line.push(owner);
                    cost = cost.saturating_add(self.charges[owner]);
                }
            }
            if cost >= limit {
                break;
            }
        }
        cost
    }

    /// Whether a word must leave a cell that `slot` needs. One word never lies inside another,
    /// since each must have a place of its own.
    fn clashes(&self, slot: Slot, other: Slot, letters_agree: bool) -> bool {
        let holds = |a: Slot, b: Slot| a.contains(b.first, b.last(), b.step);
        !letters_agree
            || slot.step == other.step
                && (!self.constraints.dense || holds(slot, other) || holds(other, slot))
    }

    /// Evicts the words in the way, and puts the word in.
    fn settle(&mut self, word: WordId, slot: Slot, queue: &mut VecDeque<WordId>) {
        let may_share = self.constraints.room_to_share(self.board) > 0;
        for (cell, &letter) in slot.cells().zip(self.board.spelling(word, slot)) {
            let agrees = may_share && self.board.letters()[cell] == letter;
            loop {
                let clashing =
                    self.board.owners(cell).find(|&(_, other)| self.clashes(slot, other, agrees));
                let Some((owner, _)) = clashing else { break };
                self.charge(owner, 0);
                self.board.lift(owner);
                queue.push_back(owner);
            }
        }
        self.board.put(word, slot);
        self.weights[word] = (self.weights[word] + WEIGHT_GAIN).min(MAX_WEIGHT);
        self.charge(word, PROTECTED_WEIGHT);
        self.protected.push_back(word);
        if self.protected.len() > PROTECTED_WORDS
            && let Some(oldest) = self.protected.pop_front()
        {
            self.charge(oldest, self.weights[oldest]);
        }
    }

    /// Lets old trouble fade, so that the weights tell of the grid as it is now.
    fn decay(&mut self) {
        for word in 0..self.weights.len() {
            let least = least_weight(self.board, word);
            self.weights[word] = least.midpoint(self.weights[word]);
            if !self.protected.contains(&word) {
                self.charge(word, self.weights[word]);
            }
        }
    }
}

fn least_weight(board: &LineBoard, word: WordId) -> Cost {
    WEIGHT_OF_A_LETTER * board.lexicon.len_of(word) as Cost
}

/// The index of the first cost below `limit`. Whole chunks are passed over on vectors.
fn first_below(costs: &[Cost], limit: Cost) -> Option<usize> {
    let (chunks, _) = costs.as_chunks::<16>();
    let is_dear = |chunk: &&[Cost; 16]| chunk.iter().fold(true, |all, &cost| all & (cost >= limit));
    let skipped = 16 * chunks.iter().take_while(is_dear).count();
    Some(skipped + costs[skipped..].iter().position(|&cost| cost < limit)?)
}
