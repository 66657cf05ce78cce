//! Makes Trails boards, whose words bend and fill every cell. `docs/trails.md` explains the method.
//!
//! A [`request`] is checked once, and settles the [`list`], its [`blocked`] words and which of the
//! [`sizes`] it will [`fit`]. For each board a [`hand`] is drawn. The [`tiler`] tries many a
//! [`tiling`] of it on a [`board`] of [`cells`], and asks [`strays`] and [`lines`] about every
//! letter. Words that fill no rectangle go to the [`packer`].

mod blocked;
mod board;
mod cells;
mod error;
mod fit;
mod hand;
mod index;
mod letter_sets;
mod lines;
mod list;
mod packer;
mod request;
mod sizes;
mod strays;
mod tiler;
mod tiling;

use std::cmp::Reverse;
use std::iter::successors;

pub use error::TrailsFault;
pub use request::prepare;

use self::blocked::Blocked;
use self::board::TrailBoard;
use self::cells::TrailCell;
use self::fit::Fit;
use self::hand::HandDealer;
use self::list::TrailList;
use self::packer::Packer;
use self::strays::{Sought, Strays};
use self::tiler::Tiler;
use self::tiling::Tiling;
use super::choose::Hand;
use super::error::Cause;
use super::frame::WALL;
use super::work::{Halt, Work};
use super::{Made, Rng, Watcher};
use crate::puzzle::{Grid, Layout, Position, Puzzle, Size, Trail, Word};
use crate::words::{Alphabet, Entry, Language};

/// How many tilings the first search keeps. Each later one keeps half as many again, up to the last.
const FIRST_WIDTH: usize = 9;
const LAST_WIDTH: usize = 6_000;
/// The last width if the words can be packed instead. Wider searches take seconds.
const LAST_WIDTH_BEFORE_PACKING: usize = 500;

/// The rounds of each search for a board with an uneven edge.
const ROUNDS: [usize; 4] = [2_000, 4_000, 8_000, 16_000];
/// After the first of those, a mild word gives way if it has turned away this many letters.
const MILD_PATIENCE: usize = 100;

/// A hand is the safest of this many. More would be quicker, and would shun words of common letters.
const DEALS_FOR_A_HAND: usize = 12;

#[derive(Debug)]
pub struct Trails {
    list: TrailList,
    fit: Fit,
    /// There is none if every board takes the whole list.
    dealer: Option<HandDealer>,
    /// The user's whole list, against which a board is told what it left out.
    own_words: Vec<Entry>,
    blocked: Blocked,
    title: String,
    language: Language,
}

/// How many letters each word has turned away, over all the searches for one board.
struct Tallies {
    listed: Vec<usize>,
    bent: Vec<usize>,
    straight: Vec<usize>,
}

#[derive(Clone, Copy)]
enum Search {
    /// Fills the board, keeping so many tilings at a time.
    Tile(usize),
    /// Packs the words on it, for so many rounds.
    Pack(usize),
}

impl Trails {
    pub fn make(&self, mut rng: Rng, watcher: Watcher) -> Result<Made, Cause> {
        let mut work = Work::new(watcher);
        work.allow(usize::MAX);
        let mut tallies = Tallies {
            listed: vec![0; self.list.entries.len()],
            bent: vec![0; self.blocked.bent.len()],
            straight: vec![0; self.blocked.straight.len()],
        };
        let widths = successors(Some(FIRST_WIDTH), |width| Some(width + width / 2));
        let last = if self.fit.room.is_some() { LAST_WIDTH_BEFORE_PACKING } else { LAST_WIDTH };
        let widths = widths.take_while(|&width| width <= last).map(Search::Tile);
        let tilings = self.fit.rectangle.into_iter().cycle().zip(widths);
        let packings = self.fit.room.into_iter().cycle().zip(ROUNDS.map(Search::Pack));
        for (size, search) in tilings.chain(packings) {
            let Some(hand) = self.hand(&mut rng) else { continue };
            let words = self.list.codes_of(&hand);
            let board = TrailBoard::new(size);
            let trails = match search {
                Search::Tile(width) => {
                    let strays = self.strays(&hand, LAST_WIDTH / width, &mut tallies);
                    let (tiling, dangers) =
                        (Tiling::new(&words, board), self.blocked.dangers(&words));
                    Tiler::new(tiling, strays, &dangers, width).tile(&mut rng, &mut work)
                }
                Search::Pack(rounds) => {
                    // Mild words may have given way for a rectangle, and now count again.
                    let patience = if rounds == ROUNDS[0] { usize::MAX } else { MILD_PATIENCE };
                    let strays = self.strays(&hand, patience, &mut tallies);
                    Packer::new(&words, board, strays).pack(rounds, &mut rng, &mut work)
                }
            };
            match trails {
                Ok(trails) => return self.assemble(size, &hand, &trails),
                Err(Halt::Cancelled) => return Err(Cause::Cancelled),
                Err(Halt::OutOfSteps) => {}
            }
        }
        Err(self.blame(&tallies).into())
    }

    fn hand(&self, rng: &mut Rng) -> Option<Hand> {
        let list = &self.list;
        let Some(dealer) = &self.dealer else { return Some((0..list.entries.len()).collect()) };
        let hands = (0..DEALS_FOR_A_HAND).filter_map(|_| dealer.deal(list, rng));
        let risk = |hand: &Hand| self.blocked.risks(&list.codes_of(hand)).iter().sum::<f32>();
        hands.map(|it| (risk(&it), it)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, hand)| hand)
    }

    /// What a hand must not spell. A mild word gives way once its tally has reached `patience`.
    fn strays<'a>(&'a self, hand: &Hand, patience: usize, tallies: &'a mut Tallies) -> Strays<'a> {
        let listed = self.list.codes.iter().zip(&mut tallies.listed).enumerate();
        let listed = listed.filter(|(word, _)| hand.contains(word)).map(|(_, it)| it);
        let stock = blocked::stock_of(&self.list.codes_of(hand));
        let bent = self.blocked.bent.iter().zip(&mut tallies.bent);
        let bent =
            bent.filter(|(it, _)| it.is_within(stock)).map(|(it, tally)| (&it.spelling, tally));
        let words = listed.chain(bent).map(|(spelling, tally)| Sought { spelling, tally });
        Strays::new(words.collect(), self.blocked.straight.watch(patience, &mut tallies.straight))
    }

    /// Names the words that were most in the way.
    fn blame(&self, tallies: &Tallies) -> TrailsFault {
        let mut listed: Vec<_> = self.list.entries.iter().zip(&tallies.listed).collect();
        listed.sort_by_key(|&(_, tally)| Reverse(tally));
        let foreign = self.blocked.bent.iter().zip(&tallies.bent).filter(|(it, _)| it.is_foreign);
        let by_foreign: usize = foreign.map(|(_, tally)| tally).sum();
        TrailsFault::NeverSound {
            words: listed.into_iter().take(2).map(|(entry, _)| entry.clone()).collect(),
            language_helps: by_foreign
                > tallies.bent.iter().chain(&tallies.straight).sum::<usize>() / 5,
        }
    }

    /// Makes a puzzle of the columns of `board` that have letters.
    fn assemble(&self, board: Size, hand: &Hand, trails: &[Vec<TrailCell>]) -> Result<Made, Cause> {
        let cols = || trails.iter().flatten().map(|cell| cell % board.width);
        let (first, last) = (cols().min().unwrap_or_default(), cols().max().unwrap_or_default());
        let size = Size::new(last + 1 - first, board.height);
        let position = |cell| Position::new(cell / board.width, cell % board.width - first);
        let (mut alphabet, mut codes) = (Alphabet::default(), vec![WALL; size.area()]);
        let mut words = Vec::new();
        for (entry, trail) in hand.iter().map(|&word| &self.list.entries[word]).zip(trails) {
            for (letter, &cell) in entry.letters().iter().zip(trail) {
                codes[size.index(position(cell))] = alphabet.intern(letter)?;
            }
            let trail = Trail::new(trail.iter().map(|&cell| position(cell)).collect(), size);
            words.push(Word::bending(entry.clone(), trail));
        }
        let is_left_out = |entry: &&Entry| !words.iter().any(|word| word.entry == **entry);
        let left_out = self.own_words.iter().filter(is_left_out).cloned().collect();
        let grid = Grid::from_codes(size, alphabet.into(), codes);
        let (title, language) = (self.title.clone(), self.language.clone());
        let puzzle =
            Puzzle { layout: Layout::Trails, title, language, words, ..Puzzle::new(grid, []) };
        Ok(Made { puzzle, mix_gave_way: false, left_out })
    }
}

#[cfg(test)]
mod tests;
