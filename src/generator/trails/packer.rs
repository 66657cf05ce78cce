//! Packs words into a board with an uneven edge, when they fill no rectangle.
//!
//! The words are laid on a board that is wider than they need. Then, over and over, a few that lie
//! by a gap are lifted and laid again. The change is kept if it leaves them closer together, or not
//! much looser, which is simulated annealing. No layout on the way has a stray.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::board::TrailBoard;
use super::cells::{CellMask, TrailCell};
use super::list::BothWays;
use super::strays::Strays;
use crate::generator::work::{Halt, Work};
use crate::generator::{Progress, Rng};
use crate::puzzle::Position;
use crate::words::Code;

type Cost = usize;

// These were tuned together, on spelling lists in no stated language.

/// What a letter costs for each of its sides that touches no other.
const FOR_AN_OPEN_SIDE: Cost = 50;
/// What it costs for each column that it lies from the middle.
const FOR_A_COLUMN: Cost = 30;
/// What a hole costs, or a letter that is cut off from the rest.
const FOR_A_FAULT: Cost = 500;
/// What a letter costs while its word is off the board.
const FOR_WAITING: Cost = 700;
/// About how much worse a change may be, in the first round and in the last.
const FIRST_HEAT: Cost = 60;
const LAST_HEAT: Cost = 10;
/// Chance adds up to this much to the price of a cell.
const NOISE: Cost = 100;
/// A word takes the cheapest of this many trails, or of those that so many steps find.
const TRAILS_COMPARED: usize = 4;
const STEPS_FOR_A_WORD: usize = 800;
/// A start is given up after this many steps for each letter of the word.
const STEPS_FOR_A_LETTER: usize = 3;

pub struct Packer<'a> {
    words: &'a [&'a BothWays],
    board: TrailBoard,
    strays: Strays<'a>,
    /// The word that joins the top row to the bottom one.
    key: usize,
    /// For each word its cells, from its first letter. A word that is off the board has none.
    trails: Vec<Vec<TrailCell>>,
    /// For each cell, those that share a side with it.
    sides: Vec<CellMask>,
    /// What each cell costs for its distance from the middle.
    pulls: Vec<Cost>,
    all: CellMask,
    rim: CellMask,
    /// Those taken in this round.
    steps: usize,
}

/// The search for a trail of one word, from one cell.
struct Walk<'a> {
    /// From the end that is laid first.
    letters: &'a [Code],
    is_key: bool,
    trail: Vec<TrailCell>,
    last_step: usize,
}

impl<'a> Packer<'a> {
    pub fn new(words: &'a [&'a BothWays], board: TrailBoard, strays: Strays<'a>) -> Self {
        let (size, all) = (board.size, board.free());
        let sides = |cell| {
            let is_beside = |other: &TrailCell| [1, size.width].contains(&other.abs_diff(cell));
            board.neighbours(cell).filter(is_beside).collect()
        };
        let sides: Vec<CellMask> = all.iter().map(sides).collect();
        let pull = |at: Position| FOR_A_COLUMN * (2 * at.col).abs_diff(size.width - 1) / 2;
        Self {
            key: (0..words.len()).max_by_key(|&word| words[word].len()).unwrap_or_default(),
            trails: vec![Vec::new(); words.len()],
            pulls: size.positions().map(pull).collect(),
            rim: all.iter().filter(|&cell| sides[cell].len() < 4).collect(),
            steps: 0,
            words,
            board,
            strays,
            sides,
            all,
        }
    }

    /// The cells of each word in the closest layout that was in one piece and had no hole.
    pub fn pack(
        mut self,
        rounds: usize,
        rng: &mut Rng,
        work: &mut Work,
    ) -> Result<Vec<Vec<TrailCell>>, Halt> {
        let (mut kept, mut least, mut best) = (Cost::MAX, Cost::MAX, None);
        for round in 0..rounds {
            let before = self.trails.clone();
            self.lift_some(rng);
            let mut moved: Vec<usize> = self.waiting().collect();
            moved.shuffle(rng);
            moved.sort_by_key(|&word| word != self.key);
            moved.iter().for_each(|&word| self.lay(word, rng));

            let faults = self.faults();
            let cost = self.looseness() + faults;
            if faults == 0 && cost < least {
                (least, best) = (cost, Some(self.trails.clone()));
            }
            // Each further helping of heat is half as likely. Floats could differ between platforms.
            let heat = FIRST_HEAT - (FIRST_HEAT - LAST_HEAT) * round / rounds;
            let helpings = rng.random::<u32>().leading_zeros() as Cost;
            if cost.saturating_sub(heat * helpings + rng.random_range(0..=heat)) <= kept {
                kept = cost;
            } else {
                moved.iter().for_each(|&word| self.lift(word));
                moved.iter().for_each(|&word| self.put(word, &before[word]));
            }
            let (size, words) = (self.board.size, self.words.len());
            let progress = Progress { size, placed: words - self.waiting().count(), words };
            work.spend(std::mem::take(&mut self.steps), progress)?;
        }
        best.ok_or(Halt::OutOfSteps)
    }

    /// Lifts a word or two by a gap, which is most often a hole, and sometimes any other word.
    fn lift_some(&mut self, rng: &mut Rng) {
        let (free, holes) = (self.board.free(), self.holes());
        let gaps = if !holes.is_empty() && rng.random_ratio(3, 5) { holes } else { free };
        let gaps: Vec<_> = gaps.iter().filter(|&it| !(self.sides[it] - free).is_empty()).collect();
        let drawn = (0..2).filter_map(|_| gaps.choose(rng).copied());
        let Some(gap) = drawn.min_by_key(|&cell| self.price(cell)) else { return };
        let mut near: CellMask = self.board.neighbours(gap).collect();
        for _ in 0..rng.random_range(1..=2) {
            let is_near = |&word: &usize| self.trails[word].iter().any(|&cell| near.has(cell));
            let words: Vec<usize> = (0..self.words.len()).filter(is_near).collect();
            if let Some(&word) = words.choose(rng) {
                near = self.trails[word].iter().fold(near, |all, &cell| all | self.sides[cell]);
                self.lift(word);
            }
        }
        if rng.random_ratio(1, 5) {
            self.lift(rng.random_range(0..self.words.len()));
        }
    }

    /// Puts a word where it costs little, if it finds room.
    fn lay(&mut self, word: usize, rng: &mut Rng) {
        let (mut found, last_step) = (Vec::new(), self.steps + STEPS_FOR_A_WORD);
        for start in self.cheapest_first(self.board.free().iter(), rng) {
            let backwards = rng.random();
            let letters = self.words[word].read(backwards);
            let mut walk = Walk {
                last_step: self.steps + STEPS_FOR_A_LETTER * letters.len(),
                is_key: word == self.key,
                trail: Vec::new(),
                letters,
            };
            if let Some((cost, mut trail)) = self.walk_on(&mut walk, start, rng) {
                if backwards {
                    trail.reverse();
                }
                found.push((cost, trail));
            }
            if found.len() == TRAILS_COMPARED || self.steps > last_step {
                break;
            }
        }
        if let Some((_, trail)) = found.into_iter().min() {
            self.put(word, &trail);
        }
    }

    /// The first whole trail that goes on through `cell`, and the price of its cells from there.
    fn walk_on(
        &mut self,
        walk: &mut Walk,
        cell: TrailCell,
        rng: &mut Rng,
    ) -> Option<(Cost, Vec<TrailCell>)> {
        if self.steps >= walk.last_step {
            return None;
        }
        self.steps += 1;
        let (price, letter) = (self.price(cell), walk.letters[walk.trail.len()]);
        self.board.write(cell, letter, walk.trail.last().copied());
        walk.trail.push(cell);
        let (board, trail) = (&self.board, &walk.trail);
        let to_come = &walk.letters[trail.len()..];
        let falls_short = walk.is_key && board.letters_to_cross_down(cell) > to_come.len();
        let found = if falls_short || self.strays.finds_one(board, cell, to_come) {
            None
        } else if to_come.is_empty() {
            (!board.is_straight(cell)).then(|| (0, trail.clone()))
        } else {
            let exits = self.cheapest_first(board.exits(cell), rng);
            exits.into_iter().find_map(|exit| self.walk_on(walk, exit, rng))
        };
        walk.trail.pop();
        self.board.erase(cell);
        found.map(|(rest, trail)| (price + rest, trail))
    }

    fn cheapest_first(
        &self,
        cells: impl Iterator<Item = TrailCell>,
        rng: &mut Rng,
    ) -> Vec<TrailCell> {
        let mut cells: Vec<TrailCell> = cells.collect();
        cells.sort_by_cached_key(|&cell| self.price(cell) + rng.random_range(0..=NOISE));
        cells
    }

    fn lift(&mut self, word: usize) {
        self.trails[word].drain(..).for_each(|cell| self.board.erase(cell));
    }

    fn put(&mut self, word: usize, trail: &[TrailCell]) {
        for (&cell, &letter) in trail.iter().zip(self.words[word].forwards()) {
            self.board.write(cell, letter, self.trails[word].last().copied());
            self.trails[word].push(cell);
        }
    }

    fn waiting(&self) -> impl Iterator<Item = usize> {
        (0..self.words.len()).filter(|&word| self.trails[word].is_empty())
    }

    fn open_sides(&self, cell: TrailCell) -> usize {
        4 - (self.sides[cell] - self.board.free()).len()
    }

    /// For choosing among free cells. A side that is closed counts for both of its cells.
    fn price(&self, cell: TrailCell) -> Cost {
        self.pulls[cell] + 2 * FOR_AN_OPEN_SIDE * self.open_sides(cell)
    }

    fn looseness(&self) -> Cost {
        let filled = self.all - self.board.free();
        filled.iter().map(|cell| self.pulls[cell] + FOR_AN_OPEN_SIDE * self.open_sides(cell)).sum()
    }

    /// The cost of all that keeps this layout from being a board.
    fn faults(&self) -> Cost {
        let waiting: usize = self.waiting().map(|word| self.words[word].len()).sum();
        let apart = self.trails[self.key].first().map_or(0, |&start| {
            self.cut_off(self.all - self.board.free(), CellMask::one(start)).len()
        });
        FOR_A_FAULT * (self.holes().len() + apart) + FOR_WAITING * waiting
    }

    fn holes(&self) -> CellMask {
        self.cut_off(self.board.free(), self.rim & self.board.free())
    }

    /// Those of `cells` that no chain of them joins, side to side, with `from`.
    fn cut_off(&self, cells: CellMask, mut from: CellMask) -> CellMask {
        let mut unseen = cells - from;
        while let Some(cell) = from.pop() {
            from |= self.sides[cell] & unseen;
            unseen -= from;
        }
        unseen
    }
}
