//! Makes Trails boards, whose words bend and fill every cell. `docs/trails.md` explains the method.
//!
//! A [`request`] is checked once, and settles the [`list`] and one of the [`sizes`]. For each
//! board a [`hand`] is drawn, and the [`tiler`] lays it on a [`board`] of [`cells`], asking
//! [`strays`] about every letter.

mod board;
mod cells;
mod error;
mod hand;
mod list;
mod request;
mod sizes;
mod strays;
mod tiler;

use std::cmp::Reverse;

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
use crate::words::{Alphabet, Code, Entry, Language};

/// How many letters are tried for one board, in all.
const STEPS: usize = 4_000_000;

/// A few hands are far harder than the rest. One is given up after this many letters for each
/// cell, and each further hand gets longer.
const STEPS_A_CELL: usize = 150;

#[derive(Debug)]
pub struct Trails {
    list: List,
    size: Size,
    /// There is none if every board takes the whole list.
    dealer: Option<Dealer>,
    /// The user's whole list, against which a board is told what it left out.
    own_words: Vec<Entry>,
    blocked: Blocked,
    title: String,
    language: Language,
}

impl Trails {
    pub fn make(&self, mut rng: Rng, watcher: Watcher) -> Result<Made, Fault> {
        let (list, mut work) = (&self.list, Work::new(watcher));
        let mut strayed = vec![0; list.entries.len()];
        let mut round = 0;
        while work.spent() < STEPS {
            round += 1;
            work.allow(round * STEPS_A_CELL * self.size.area());
            let hand = match &self.dealer {
                Some(dealer) => dealer.deal(&list.codes, &mut rng),
                None => Some((0..list.entries.len()).collect()),
            };
            let Some(hand) = hand else { if round > 100 { break } else { continue } };
            let words: Vec<&[Code]> = hand.iter().map(|&word| &list.codes[word][..]).collect();
            let board = Board::new(self.size, list.alphabet.len());
            let strays = Strays::new(&words, &self.blocked, list.alphabet.len());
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
