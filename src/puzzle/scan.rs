//! Finds runs of letters in a grid. They all go into one automaton, which reads each line once in
//! each direction, so the time follows the number of cells and not cells × words.
//!
//! With a dictionary, the time goes in waiting for memory. So the automaton only notes where it
//! matched and in which state, and all the cells of one state are then recorded together. That also
//! counts the places beyond the limit without visiting them, however many there are.

use aho_corasick::automaton::{Automaton, StateID};
use aho_corasick::nfa::{contiguous, noncontiguous};
use aho_corasick::{Anchored, PatternID};
use rayon::prelude::*;

use super::sieve::Sieve;
use super::{Direction, Grid, Place, Position, Size};
use crate::limits::PLACES_LISTED;
use crate::words::Code;

/// A grid smaller than this is read before a thread could be started.
const CELLS_WORTH_THREADS: usize = 100_000;
/// The automaton of a shorter list is small already.
const PATTERNS_WORTH_A_SIEVE: usize = 5_000;
/// The automaton of a longer list would take too much memory, so the list is taken in parts.
const BYTES_IN_AN_AUTOMATON: usize = 1_500_000;

/// Where one pattern can be read. A palindrome's two readings are one place.
#[derive(Clone, Debug, Default)]
pub struct PlacesFound {
    /// By direction, the forward ones first, and then in reading order.
    pub places: Vec<Place>,
    /// How many there are beyond the limit.
    pub more: usize,
}

/// The readings of each pattern. `None` is one that has a letter from outside the grid.
/// Only `room` places may be listed before each pattern gets just one.
pub fn readings(grid: &Grid, patterns: &[Option<Vec<Code>>], mut room: usize) -> Vec<PlacesFound> {
    let size = grid.size();
    let mut sought: Vec<(usize, &[Code])> = (patterns.iter().enumerate())
        .filter_map(|(index, pattern)| Some((index, pattern.as_deref()?)))
        .filter(|(_, codes)| codes.len() <= size.longer_side())
        .collect();
    if sought.len() >= PATTERNS_WORTH_A_SIEVE {
        let sieve = Sieve::new(grid);
        sought.retain(|(_, codes)| sieve.may_hold(codes));
    }
    // Short patterns match most often. Put first, their states and their lists lie close together.
    sought.sort_unstable_by_key(|&(_, codes)| (codes.len(), codes));

    let mut all = vec![PlacesFound::default(); patterns.len()];
    let mut taken = 0;
    let letters_in_a_part = BYTES_IN_AN_AUTOMATON / bytes(0, is_wide(grid)).count();
    let share_a_part = |(_, codes): &(usize, &[Code]), _: &_| {
        let part = taken / letters_in_a_part;
        taken += codes.len();
        part == taken / letters_in_a_part
    };
    for part in sought.chunk_by(share_a_part) {
        for (&(index, _), tally) in part.iter().zip(search(grid, part, &mut room)) {
            all[index] = tally.readings;
        }
    }
    all
}

/// Reads the grid once for some patterns. `room` is how many more places may be listed.
fn search(grid: &Grid, sought: &[(usize, &[Code])], room: &mut usize) -> Vec<Tally> {
    let size = grid.size();
    let mut tallies: Vec<Tally> = sought.iter().map(|&(_, codes)| Tally::new(codes)).collect();
    // Building fails only past two thousand million states, which is far more than a part has.
    let Some(scanner) = Scanner::new(grid, sought.iter().map(|&(_, codes)| codes)) else {
        return tallies;
    };
    let is_large = size.area() >= CELLS_WORTH_THREADS;
    for pair in Direction::ALL.as_chunks::<2>().0 {
        let read = |index: usize| scanner.read(pair[index]);
        let matches: [_; 2] =
            if is_large { rayon::join(|| read(0), || read(1)).into() } else { [0, 1].map(read) };
        for (&direction, matches) in pair.iter().zip(matches) {
            for alike in matches.chunk_by(|a, b| a.state() == b.state()) {
                for pattern in scanner.patterns(alike[0].state()) {
                    tallies[pattern].add(alike, direction, size, room);
                }
            }
        }
    }
    let sort = Tally::sort;
    if is_large {
        tallies.par_iter_mut().for_each(sort)
    } else {
        tallies.iter_mut().for_each(sort)
    }
    tallies
}

/// What is known and found of one pattern.
struct Tally {
    len: usize,
    is_palindrome: bool,
    readings: PlacesFound,
}

impl Tally {
    fn new(codes: &[Code]) -> Self {
        Self {
            len: codes.len(),
            is_palindrome: codes.iter().eq(codes.iter().rev()),
            readings: PlacesFound::default(),
        }
    }

    fn add(&mut self, ends: &[Match], direction: Direction, size: Size, room: &mut usize) {
        if self.is_palindrome && !direction.is_forward() {
            return;
        }
        let PlacesFound { places, more } = &mut self.readings;
        let within_limits = (PLACES_LISTED - places.len()).min(*room);
        // A word that is there always gets one place, however many the others have taken.
        let allowed = if places.is_empty() { within_limits.max(1) } else { within_limits };
        let (listed, counted) = ends.split_at(allowed.min(ends.len()));
        let backwards =
            |end: &Match| Place::new(end.at(size), direction.reversed(), self.len, size);
        places.reserve_exact(listed.len());
        places.extend(listed.iter().filter_map(backwards).map(Place::reversed));
        *more += counted.len();
        *room = room.saturating_sub(listed.len());
    }

    fn sort(&mut self) {
        for places in self.readings.places.chunk_by_mut(|a, b| a.direction() == b.direction()) {
            places.sort();
        }
    }
}

/// A cell where one or more patterns end, and the automaton's state there. They are one number,
/// which is quick to sort.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Match(u64);

impl Match {
    fn new(state: StateID, cell: usize) -> Self {
        Self(state.as_u64() << 32 | cell as u64)
    }

    fn state(self) -> StateID {
        StateID::new_unchecked((self.0 >> 32) as usize)
    }

    fn at(self, size: Size) -> Position {
        let (cell, width) = (self.0 as u32, size.width as u32);
        Position::new((cell / width) as usize, (cell % width) as usize)
    }
}

struct Scanner<'a> {
    grid: &'a Grid,
    automaton: contiguous::NFA,
    start: StateID,
    is_wide: bool,
}

impl<'a> Scanner<'a> {
    fn new<'p>(grid: &'a Grid, patterns: impl Iterator<Item = &'p [Code]>) -> Option<Self> {
        let is_wide = is_wide(grid);
        let patterns = patterns
            .map(|codes| codes.iter().flat_map(|&code| bytes(code, is_wide)).collect::<Vec<_>>());
        let dense_depth = if grid.alphabet().len() <= 64 { 3 } else { 2 };
        let trie = noncontiguous::Builder::new()
            .prefilter(false)
            .dense_depth(dense_depth)
            .build(patterns)
            .ok()?;
        let automaton = contiguous::Builder::new()
            .dense_depth(dense_depth)
            .build_from_noncontiguous(&trie)
            .ok()?;
        Some(Self { grid, start: automaton.start_state(Anchored::No).ok()?, automaton, is_wide })
    }

    /// The patterns that end where the automaton is in this state.
    fn patterns(&self, state: StateID) -> impl Iterator<Item = PatternID> {
        let pattern = move |index| self.automaton.match_pattern(state, index);
        (0..self.automaton.match_len(state)).map(pattern)
    }

    /// Reads every line that runs in one direction, and sorts the matches by state.
    fn read(&self, direction: Direction) -> Vec<Match> {
        let mut matches = Vec::new();
        self.grid.size().sweep(direction, self.start, |state, cell| {
            for byte in bytes(self.grid.codes()[cell], self.is_wide) {
                *state = self.automaton.next_state(Anchored::No, *state, byte);
            }
            if self.automaton.is_match(*state) {
                matches.push(Match::new(*state, cell));
            }
        });
        matches.sort_unstable();
        matches
    }
}

/// Whether there are too many letters for each to be one byte.
fn is_wide(grid: &Grid) -> bool {
    grid.alphabet().len() > u8::MAX.into()
}

/// A code as the automaton reads it. Of a wide code's three bytes only the first has its top bit
/// set, so no match can start in the middle of one.
fn bytes(code: Code, is_wide: bool) -> impl Iterator<Item = u8> {
    let bits = if is_wide {
        [0x80 | code >> 12, code >> 6 & 0x3F, code & 0x3F]
    } else {
        [code.min(0xFF), 0, 0]
    };
    bits.into_iter().take(if is_wide { 3 } else { 1 }).map(|bits| bits as u8)
}
