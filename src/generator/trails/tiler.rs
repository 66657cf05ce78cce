//! Lays a hand of words on a board, so that they fill it and nothing stray can be traced.
//!
//! The key word goes first, from side to side. Each other word starts in the hardest cell of
//! the smallest pocket of free cells, and is laid letter by letter, stepping back from any letter
//! that completes a stray. When no word will go into a pocket, its neighbours are lifted and laid
//! again, so a fault costs a repair and not the board.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::board::Board;
use super::cells::{Cell, Cells};
use super::sizes::Totals;
use super::strays::{Stray, Strays};
use crate::generator::work::{Halt, Work};
use crate::generator::{Progress, Rng};
use crate::words::Code;

/// How many letters are tried from one start, for each letter of the word.
const TRIES_A_LETTER: usize = 8;

/// How many of a pocket's hardest cells a word tries to start from.
const STARTS: usize = 2;

/// How many repairs are made, for each word, before the key word is laid anew.
const REPAIRS_A_WORD: usize = 2;

/// Chance adds up to this much to a cell's [`Board::ease`], so that words do not all curl alike.
const WHIM: usize = 3;

pub struct Tiler<'a, 'w> {
    words: &'a [&'a [Code]],
    board: Board,
    strays: Strays<'a>,
    /// For each word its cells, in the order in which they were laid. A waiting word has none.
    trails: Vec<Vec<Cell>>,
    /// For each word, how often it was the stray.
    pub strayed: Vec<usize>,
    rng: &'a mut Rng,
    work: &'a mut Work<'w>,
}

/// One try at laying one word.
struct Attempt {
    word: usize,
    /// Whether the last letter is laid first.
    backwards: bool,
    /// The side that a key word has to reach.
    goal: Option<Side>,
    /// What the words that are still waiting can fill.
    others: Totals,
    tries_left: usize,
}

#[derive(Clone, Copy)]
enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

impl Side {
    fn distance(self, cell: Cell, board: &Board) -> usize {
        let at = board.position(cell);
        match self {
            Self::Top => at.row,
            Self::Bottom => board.size.height - 1 - at.row,
            Self::Left => at.col,
            Self::Right => board.size.width - 1 - at.col,
        }
    }
}

impl<'a, 'w> Tiler<'a, 'w> {
    pub fn new(
        words: &'a [&'a [Code]],
        board: Board,
        strays: Strays<'a>,
        rng: &'a mut Rng,
        work: &'a mut Work<'w>,
    ) -> Self {
        let (trails, strayed) = (vec![Vec::new(); words.len()], vec![0; words.len()]);
        Self { words, board, strays, trails, strayed, rng, work }
    }

    /// The cells of each word, from its first letter.
    pub fn tile(&mut self) -> Result<Vec<Vec<Cell>>, Halt> {
        while !self.tile_afresh()? {
            (0..self.words.len()).for_each(|word| self.lift(word));
            self.spend(1)?;
        }
        let mut trails = std::mem::take(&mut self.trails);
        for (trail, word) in trails.iter_mut().zip(self.words) {
            if !trail.iter().map(|&cell| self.board.letter(cell)).eq(word.iter().copied()) {
                trail.reverse();
            }
        }
        Ok(trails)
    }

    fn tile_afresh(&mut self) -> Result<bool, Halt> {
        let Some(key) = self.lay_key()? else { return Ok(false) };
        let mut repairs_left = REPAIRS_A_WORD * self.words.len();
        loop {
            let Some(pocket) = self.board.pockets().min_by_key(|pocket| pocket.len()) else {
                return Ok(true);
            };
            if !self.lay_any_word(pocket)? {
                if repairs_left == 0 || !self.widen(pocket, key) {
                    return Ok(false);
                }
                repairs_left -= 1;
            }
        }
    }

    /// Lays a longest word from one side to the opposite one, and returns it.
    fn lay_key(&mut self) -> Result<Option<usize>, Halt> {
        use Side::*;
        let Some(key) = self.waiting().into_iter().max_by_key(|&word| self.words[word].len())
        else {
            return Ok(None);
        };
        let mut crossings = Vec::new();
        for (from, to) in [(Top, Bottom), (Bottom, Top), (Left, Right), (Right, Left)] {
            let can_cross = |&cell: &Cell| {
                from.distance(cell, &self.board) == 0
                    && to.distance(cell, &self.board) < self.words[key].len()
            };
            crossings.extend(self.board.free().iter().filter(can_cross).map(|cell| (cell, to)));
        }
        let Some(&(start, goal)) = crossings.choose(self.rng) else { return Ok(None) };
        let mut attempt = Attempt { goal: Some(goal), ..self.attempt(key, false) };
        Ok(self.lay(&mut attempt, start)?.then_some(key))
    }

    fn lay_any_word(&mut self, pocket: Cells) -> Result<bool, Halt> {
        let mut starts: Vec<Cell> = pocket.iter().collect();
        starts.shuffle(self.rng);
        starts.sort_by_cached_key(|&cell| self.board.ease(cell));
        for word in self.waiting() {
            let Some(rest) = pocket.len().checked_sub(self.words[word].len()) else { continue };
            if !self.totals_without(word).has(rest) {
                continue;
            }
            let backwards: bool = self.rng.random();
            for &start in starts.iter().take(STARTS) {
                for backwards in [backwards, !backwards] {
                    if self.lay(&mut self.attempt(word, backwards), start)? {
                        return Ok(true);
                    }
                }
            }
        }
        Ok(false)
    }

    fn attempt(&self, word: usize, backwards: bool) -> Attempt {
        let tries_left = TRIES_A_LETTER * self.words[word].len();
        Attempt { word, backwards, goal: None, others: self.totals_without(word), tries_left }
    }

    /// Puts the word's next letter in `cell`, and the rest after it. Failure changes nothing.
    fn lay(&mut self, attempt: &mut Attempt, cell: Cell) -> Result<bool, Halt> {
        let (word, letters) = (attempt.word, self.words[attempt.word]);
        let laid = self.trails[word].len();
        let index = if attempt.backwards { letters.len() - 1 - laid } else { laid };
        attempt.tries_left -= 1;
        self.spend(1)?;
        self.board.extend(&mut self.trails[word], cell, letters[index]);
        if self.has_prospects(attempt) && !self.completes_stray(word) {
            if laid + 1 == letters.len() {
                return Ok(true);
            }
            for next in self.next_cells(attempt, cell) {
                if attempt.tries_left > 0 && self.lay(attempt, next)? {
                    return Ok(true);
                }
            }
        }
        self.board.retract(&mut self.trails[word]);
        Ok(false)
    }

    /// A whole word must bend, and leave pockets that the others can fill. A part of one must not
    /// have shut in a cell.
    fn has_prospects(&self, attempt: &Attempt) -> bool {
        let (board, trail) = (&self.board, &self.trails[attempt.word]);
        match trail[..] {
            _ if trail.len() == self.words[attempt.word].len() => {
                !Board::is_straight(trail)
                    && board.pockets().all(|pocket| attempt.others.has(pocket.len()))
            }
            [.., before, last] => {
                let passed = (board.neighbours(before) & board.free()) - board.exits(last);
                passed.iter().all(|cell| !board.exits(cell).is_empty())
            }
            _ => true,
        }
    }

    fn completes_stray(&mut self, word: usize) -> bool {
        let stray = self.strays.find(&self.board, &self.trails[word]);
        if let Some(Stray::Listed(listed)) = stray {
            self.strayed[listed] += 1;
        }
        stray.is_some()
    }

    /// Where the word may go from `cell`, best first.
    fn next_cells(&mut self, attempt: &Attempt, cell: Cell) -> Vec<Cell> {
        let (board, trail) = (&self.board, &self.trails[attempt.word]);
        let mut cells: Vec<Cell> = board.exits(cell).iter().collect();
        cells.shuffle(self.rng);
        match attempt.goal {
            Some(side) => {
                let to_lay = self.words[attempt.word].len() - trail.len();
                let has_arrived = trail.iter().any(|&cell| side.distance(cell, board) == 0);
                cells.retain(|&next| has_arrived || side.distance(next, board) < to_lay);
            }
            None => {
                cells.sort_by_cached_key(|&next| board.ease(next) + self.rng.random_range(0..=WHIM))
            }
        }
        cells
    }

    /// Lifts one or two of the words beside a pocket, and says whether there was one.
    fn widen(&mut self, pocket: Cells, key: usize) -> bool {
        let rim = pocket.iter().fold(Cells::NONE, |rim, cell| rim | self.board.neighbours(cell));
        let is_beside = |&word: &usize| self.trails[word].iter().any(|&cell| rim.has(cell));
        let mut beside: Vec<usize> =
            (0..self.words.len()).filter(|&word| word != key).filter(is_beside).collect();
        beside.shuffle(self.rng);
        beside.truncate(self.rng.random_range(1..=2));
        beside.iter().for_each(|&word| self.lift(word));
        !beside.is_empty()
    }

    fn lift(&mut self, word: usize) {
        while !self.trails[word].is_empty() {
            self.board.retract(&mut self.trails[word]);
        }
    }

    /// The words that are not on the board, shuffled.
    fn waiting(&mut self) -> Vec<usize> {
        let mut waiting: Vec<usize> =
            (0..self.words.len()).filter(|&word| self.trails[word].is_empty()).collect();
        waiting.shuffle(self.rng);
        waiting
    }

    fn totals_without(&self, word: usize) -> Totals {
        let others = (0..self.words.len()).filter(|&it| it != word && self.trails[it].is_empty());
        Totals::of(others.map(|other| self.words[other].len()))
    }

    fn spend(&mut self, steps: usize) -> Result<(), Halt> {
        let placed = self.trails.iter().filter(|trail| !trail.is_empty()).count();
        self.work.spend(steps, Progress { size: self.board.size, placed, words: self.words.len() })
    }
}
