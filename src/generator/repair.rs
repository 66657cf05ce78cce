//! Repairing: makes room for the words that found no free slot.
//!
//! A waiting word takes the slot where the words it evicts weigh least, and those wait in their
//! turn. A word grows heavier each time it has to be placed, so the awkward ones settle and the
//! easy ones move round them. In a dense grid, a word also weighs more for each cell that it shares.

use std::collections::VecDeque;

use rand::RngExt;

use super::board::LineBoard;
use super::frame::{EMPTY, SPARE_CELLS, Slot, WALL};
use super::lexicon::WordId;
use super::wear::Wear;
use super::work::{Halt, Work};
use super::{Rng, constraints::Constraints};
use crate::puzzle::Axis;

type Cost = u16;

// These were tuned together, on the lists in `benches/lists`.

/// What a word gains each time that it has to be placed.
const WEIGHT_GAIN: Cost = 4;
/// The gains halve after this many steps for each word. A search for crossings needs a longer memory.
const STEPS_TO_DECAY: usize = 2;
const STEPS_TO_DECAY_WITH_SHARES: usize = 6;
/// In a dense grid, what a word weighs for each cell that it shares. Without this, the search
/// would give up well-crossed words as readily as any, and never gather enough crossings.
const WEIGHT_OF_A_SHARE: usize = 32;
const MAX_WEIGHT: Cost = 4_000;
/// In a dense grid, what it costs to use up a cell instead of sharing one.
const CELL_TOLL: Cost = 32;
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
/// How many slots are costed together.
const LANES: usize = SPARE_CELLS;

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
    let to_decay =
        if constraints.seeks_shares() { STEPS_TO_DECAY_WITH_SHARES } else { STEPS_TO_DECAY };
    let mut search = Search::new(board, constraints);
    let mut queue: VecDeque<WordId> = waiting.drain(..).collect();
    let mut fewest_waiting = queue.len();
    for step in 1_usize.. {
        let Some(word) = queue.pop_front() else { break };
        match search.best_slot(word, step, rng) {
            Some(slot) => search.settle(word, slot, &mut queue),
            None => queue.push_back(word),
        }
        if step % (to_decay * words) == 0 {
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

/// A search that always has many words waiting will not place them all. The more there are, the
/// sooner it is given up.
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
    /// What each placed word counts for in `tolls` and `along`.
    charges: Vec<Cost>,
    /// The words placed last, oldest first.
    protected: VecDeque<WordId>,
    /// For each axis and cell, what it costs to write a different letter there: the words that
    /// cross the axis in that cell, and a little for using up a cell at all.
    tolls: [Vec<Cost>; 4],
    /// For each axis and cell, the words that lie along the axis there. They are kept apart from
    /// the tolls, where they would be counted once for each cell.
    along: [Vec<Cost>; 4],
    /// The words that the slot in hand evicts along its own line.
    in_line: Vec<WordId>,
    /// The words that have gained or lost a crossing in this step.
    crossed: Vec<WordId>,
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
            in_line: Vec::new(),
            crossed: Vec::new(),
            wear: Wear::new(),
            board,
            constraints,
        };
        (0..words).for_each(|word| search.update_charge(word));
        search
    }

    /// Works out what it costs to evict a word, if it is on the board.
    fn update_charge(&mut self, word: WordId) {
        let Some(slot) = self.board.slot(word) else { return };
        let mut weight = usize::from(self.weights[word]);
        if self.constraints.seeks_shares() {
            weight +=
                WEIGHT_OF_A_SHARE * slot.cells().filter(|&cell| self.board.is_shared(cell)).count();
        }
        let is_protected = self.protected.contains(&word);
        self.charge(word, slot, if is_protected { PROTECTED_WEIGHT } else { capped(weight) });
    }

    fn charge(&mut self, word: WordId, slot: Slot, charge: Cost) {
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
            let end = frame.span().end.saturating_sub(frame.slot(0, direction, len).last());
            for first in (from.max(frame.span().start)..end.min(from + WINDOW)).step_by(LANES) {
                let (sums, floors) = self.sum_tolls(word, frame.slot(first, direction, len));
                if floors.iter().fold(true, |all, &floor| all & (floor >= least)) {
                    continue;
                }
                for lane in 0..LANES {
                    if floors[lane] >= least {
                        continue;
                    }
                    let slot = frame.slot(first + lane, direction, len);
                    let cost = sums[lane].saturating_add(self.wear.of(word, slot, step));
                    let cost = self.add_line_cost(word, slot, cost, least);
                    if cost < least {
                        let cost = cost.saturating_add(rng.random_range(0..NOISE));
                        (best, least) =
                            if cost < least { (Some(slot), cost) } else { (best, least) };
                    }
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

    /// For `slot` and those that start just after it, the sum of each one's tolls, and the least
    /// that it can cost in all. The processor works them out together, on its vectors.
    #[inline(always)]
    fn sum_tolls(&self, word: WordId, slot: Slot) -> ([Cost; LANES], [Cost; LANES]) {
        let axis = slot.direction.axis() as usize;
        let may_share = self.constraints.room_to_share(self.board) > 0;
        let letters = self.board.letters();
        let rows =
            [letters, &self.tolls[axis][..letters.len()], &self.along[axis][..letters.len()]];
        // Only for signed numbers has every processor a maximum. Overflow just lowers a floor.
        let (mut sums, mut heaviest) = ([0 as Cost; LANES], [0_i16; LANES]);
        for (cell, &letter) in slot.cells().zip(self.board.spelling(word, slot)) {
            let free = if may_share { letter } else { EMPTY };
            let lanes = |row: usize| &rows[row][cell..][..LANES];
            let (letters, tolls, along) = (lanes(0), lanes(1), lanes(2));
            for lane in 0..LANES {
                let differs = Cost::from(letters[lane] == free).wrapping_sub(1);
                sums[lane] = sums[lane].saturating_add(tolls[lane] & differs);
                heaviest[lane] = heaviest[lane].max((along[lane] & differs).cast_signed());
            }
        }
        (
            sums,
            std::array::from_fn(|lane| sums[lane].saturating_add(heaviest[lane].cast_unsigned())),
        )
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
                let Some((owner, other)) = clashing else { break };
                self.charge(owner, other, 0);
                self.note_crossed(other);
                self.board.lift(owner);
                queue.push_back(owner);
            }
        }
        self.note_crossed(slot);
        self.board.put(word, slot);
        self.weights[word] = (self.weights[word] + WEIGHT_GAIN).min(MAX_WEIGHT);
        self.protected.push_back(word);
        if self.protected.len() > PROTECTED_WORDS
            && let Some(oldest) = self.protected.pop_front()
        {
            self.update_charge(oldest);
        }
        self.update_charge(word);
        while let Some(crossed) = self.crossed.pop() {
            self.update_charge(crossed);
        }
    }

    /// Notes the words that meet a slot which is about to be taken or left.
    fn note_crossed(&mut self, slot: Slot) {
        if self.constraints.seeks_shares() {
            for (owner, other) in slot.cells().flat_map(|cell| self.board.owners(cell)) {
                if other != slot {
                    self.crossed.push(owner);
                }
            }
        }
    }

    /// Lets old trouble fade, so that the weights tell of the grid as it is now.
    fn decay(&mut self) {
        for word in 0..self.weights.len() {
            let least = least_weight(self.board, word);
            self.weights[word] = least.midpoint(self.weights[word]);
            self.update_charge(word);
        }
    }
}

/// What a word weighs before it has given any trouble. A long word is harder to place again than
/// two of half its length.
fn least_weight(board: &LineBoard, word: WordId) -> Cost {
    let len = board.lexicon.len_of(word);
    capped(4 * len + 3 * len * len / 2)
}

fn capped(weight: usize) -> Cost {
    weight.min(MAX_WEIGHT.into()) as Cost
}
