//! Finds runs of letters in a grid. They all go into one automaton, which reads each line once in
//! each direction, so the time follows the number of cells and not cells × words.
//!
//! With a dictionary, the time goes in waiting for memory. So the automaton only notes where it
//! matched, on every core, and the matches are filed afterwards in a loop with nothing else to do.

use aho_corasick::Anchored;
use aho_corasick::automaton::{Automaton, StateID};
use aho_corasick::nfa::{contiguous, noncontiguous};

use super::{Direction, Grid, Place, Position, Size};
use crate::limits::{PLACES_LISTED, PLACES_LISTED_IN_ALL};
use crate::words::Code;

/// A grid smaller than this is read before a thread could be started.
const CELLS_WORTH_THREADS: usize = 100_000;

/// Where one pattern can be read. A palindrome's two readings are one place.
#[derive(Clone, Debug, Default)]
pub struct Readings {
    /// By direction, the forward ones first.
    pub places: Vec<Place>,
    /// How many there are beyond the limit.
    pub more: usize,
}

/// The readings of each pattern. `None` is one that has a letter from outside the grid.
pub fn readings(grid: &Grid, patterns: &[Option<Vec<Code>>]) -> Vec<Readings> {
    let size = grid.size();
    let mut sought: Vec<(usize, &[Code])> = (patterns.iter().enumerate())
        .filter_map(|(index, pattern)| Some((index, pattern.as_deref()?)))
        .filter(|(_, codes)| codes.len() <= size.longer_side())
        .collect();
    // Short patterns match most often. Put first, their states and their lists lie close together.
    sought.sort_unstable_by_key(|&(_, codes)| (codes.len(), codes));

    let mut all = vec![Readings::default(); patterns.len()];
    if sought.is_empty() {
        return all;
    }
    // Building fails only past two thousand million states, which no list that fits in memory has.
    let Some(scanner) = Scanner::new(grid, sought.iter().map(|&(_, codes)| codes)) else {
        return all;
    };
    let mut files: Vec<File> = sought.iter().map(|&(_, codes)| File::new(codes)).collect();
    let mut room = PLACES_LISTED_IN_ALL;
    let is_large = size.area() >= CELLS_WORTH_THREADS;
    for pair in Direction::ALL.as_chunks::<2>().0 {
        let read = |index: usize| scanner.read(pair[index]);
        let matches: [_; 2] =
            if is_large { rayon::join(|| read(0), || read(1)).into() } else { [0, 1].map(read) };
        for (&direction, matches) in pair.iter().zip(matches) {
            for Match { state, row, col } in matches {
                let end = Position::new(row as usize, col as usize);
                for index in 0..scanner.automaton.match_len(state) {
                    files[scanner.automaton.match_pattern(state, index)]
                        .add(end, direction, size, &mut room);
                }
            }
        }
    }
    for ((index, _), file) in sought.into_iter().zip(files) {
        all[index] = file.readings;
    }
    all
}

/// What is known and found of one pattern.
struct File {
    len: u32,
    is_palindrome: bool,
    readings: Readings,
}

impl File {
    fn new(codes: &[Code]) -> Self {
        Self {
            len: codes.len() as u32,
            is_palindrome: codes.iter().eq(codes.iter().rev()),
            readings: Readings::default(),
        }
    }

    fn add(&mut self, end: Position, direction: Direction, size: Size, room: &mut usize) {
        if self.is_palindrome && !direction.is_forward() {
            return;
        }
        let listed = self.readings.places.len();
        if listed == 0 || listed < PLACES_LISTED && *room > 0 {
            *room = room.saturating_sub(1);
            let backwards = Place::new(end, direction.reversed(), self.len as usize, size);
            self.readings.places.extend(backwards.map(Place::reversed));
        } else {
            self.readings.more += 1;
        }
    }
}

/// A cell where one or more patterns end.
struct Match {
    state: StateID,
    row: u32,
    col: u32,
}

struct Scanner<'a> {
    grid: &'a Grid,
    automaton: contiguous::NFA,
    start: StateID,
    /// Whether there are too many letters for each to be one byte.
    is_wide: bool,
}

impl<'a> Scanner<'a> {
    fn new<'p>(grid: &'a Grid, patterns: impl Iterator<Item = &'p [Code]>) -> Option<Self> {
        let is_wide = grid.alphabet().len() > u8::MAX.into();
        let patterns = patterns
            .map(|codes| Vec::from_iter(codes.iter().flat_map(|&code| bytes(code, is_wide))));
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

    /// Reads every line that runs in one direction. The lines advance side by side, a row at a
    /// time, so that the processor can wait for several states at once.
    fn read(&self, direction: Direction) -> Vec<Match> {
        let (size, (down, right)) = (self.grid.size(), direction.step());
        let from_the_end =
            |step: isize, len: usize, index: usize| if step < 0 { len - 1 - index } else { index };
        let mut states = vec![self.start; size.width + size.height];
        let mut matches = Vec::new();
        for turn in 0..size.height {
            let row = from_the_end(down, size.height, turn);
            for col in (0..size.width).map(|index| from_the_end(right, size.width, index)) {
                let line = match (down, right) {
                    (0, _) => row,
                    (_, 0) => col,
                    _ if down == right => col + size.height - row,
                    _ => col + row,
                };
                let bytes = bytes(self.grid.codes()[row * size.width + col], self.is_wide);
                let state = bytes.fold(states[line], |state, byte| {
                    self.automaton.next_state(Anchored::No, state, byte)
                });
                states[line] = state;
                if self.automaton.is_match(state) {
                    matches.push(Match { state, row: row as u32, col: col as u32 });
                }
            }
        }
        matches
    }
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
