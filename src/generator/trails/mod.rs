//! Makes Trails boards, whose words bend and fill every cell. `docs/trails.md` explains the method.
//!
//! A [`request`] is checked once, and settles the [`list`] and which of the [`sizes`] it will
//! [`fit`]. For each board a [`hand`] is drawn, and the [`tiler`] lays it on a [`board`] of
//! [`cells`], asking [`strays`] about every letter.

mod board;
mod cells;
mod error;
mod fit;
mod hand;
mod list;
mod request;
mod sizes;
mod strays;
mod tiler;

use std::cmp::Reverse;
use std::iter::repeat_n;

pub use error::TrailsFault;
pub use request::prepare;

use self::board::Board;
use self::cells::Cell;
use self::hand::{Dealer, Hand};
use self::list::List;
use self::strays::{Blocked, Strays};
use self::tiler::Tiler;
use super::error::Fault;
use super::work::{Halt, Work};
use super::{Made, Rng, Watcher};
use crate::puzzle::{Grid, Kind, Position, Puzzle, Size, Trail, Word};
use crate::words::{Alphabet, Entry, Language};

/// Work is counted in letters tried. This many for each cell are spent on a hand before another is
/// drawn, since a few hands are far harder than the rest.
const STEPS_FOR_A_HAND: usize = 100;

/// How many hands a board may take that keeps out the mild blocked words too.
const HANDS_WITH_MILD: usize = 20;

/// How many more it may take that keeps out the offensive ones alone.
const HANDS: usize = 600;

/// A hand is the safest of this many. More would be quicker, and would shun words of common letters.
const DEALS_FOR_A_HAND: usize = 12;

#[derive(Debug)]
pub struct Trails {
    list: List,
    size: Size,
    /// There is none if every board takes the whole list.
    dealer: Option<Dealer>,
    /// The user's whole list, against which a board is told what it left out.
    own_words: Vec<Entry>,
    offensive: Blocked,
    mild_or_offensive: Blocked,
    title: String,
    language: Language,
}

impl Trails {
    pub fn make(&self, mut rng: Rng, watcher: Watcher) -> Result<Made, Fault> {
        let (list, mut work) = (&self.list, Work::new(watcher));
        let mut strayed = vec![0; list.entries.len()];
        let bans = repeat_n(&self.mild_or_offensive, HANDS_WITH_MILD);
        for blocked in bans.chain(repeat_n(&self.offensive, HANDS)) {
            work.allow(STEPS_FOR_A_HAND * self.size.area());
            let Some(hand) = self.hand(blocked, &mut rng) else { continue };
            let words = list.codes_of(&hand);
            let board = Board::new(self.size, list.alphabet.len());
            let strays = Strays::new(&words, blocked, list.alphabet.len());
            let mut tiler = Tiler::new(&words, board, strays, &mut rng, &mut work);
            match tiler.tile() {
                Ok(trails) => return self.assemble(&hand, &trails),
                Err(Halt::Cancelled) => return Err(Fault::Cancelled),
                Err(Halt::OutOfSteps) => {
                    hand.iter().zip(tiler.strayed).for_each(|(&word, more)| strayed[word] += more);
                }
            }
        }
        Err(TrailsFault::NeverSound(self.most_often(&strayed)).into())
    }

    fn hand(&self, blocked: &Blocked, rng: &mut Rng) -> Option<Hand> {
        let list = &self.list;
        let Some(dealer) = &self.dealer else { return Some((0..list.entries.len()).collect()) };
        let hands = (0..DEALS_FOR_A_HAND).filter_map(|_| dealer.deal(list, rng));
        let risks = hands.map(|it| (blocked.risk(&list.codes_of(&it), list.alphabet.len()), it));
        risks.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, hand)| hand)
    }

    /// The words that were most in the way.
    fn most_often(&self, strayed: &[usize]) -> Vec<Entry> {
        let mut words: Vec<usize> = (0..strayed.len()).collect();
        words.sort_by_key(|&word| Reverse(strayed[word]));
        words.into_iter().take(2).map(|word| self.list.entries[word].clone()).collect()
    }

    fn assemble(&self, hand: &Hand, trails: &[Vec<Cell>]) -> Result<Made, Fault> {
        let size = self.size;
        let positions: Vec<Position> = size.positions().collect();
        let (mut alphabet, mut codes) = (Alphabet::default(), vec![0; size.area()]);
        let mut words = Vec::new();
        for (entry, trail) in hand.iter().map(|&word| &self.list.entries[word]).zip(trails) {
            for (letter, &cell) in entry.letters().iter().zip(trail) {
                codes[cell] = alphabet.intern(letter)?;
            }
            let trail = Trail::new(trail.iter().map(|&cell| positions[cell]).collect(), size);
            words.push(Word::bending(entry.clone(), trail));
        }
        let is_left_out = |entry: &&Entry| !words.iter().any(|word| word.entry == **entry);
        let left_out = self.own_words.iter().filter(is_left_out).cloned().collect();
        let puzzle = Puzzle {
            kind: Kind::Trails,
            title: self.title.clone(),
            language: self.language.clone(),
            grid: Grid::from_codes(size, alphabet.into(), codes),
            words,
            secret: None,
            message: None,
        };
        Ok(Made { puzzle, mix_gave_way: false, left_out })
    }
}

#[cfg(test)]
mod tests;
