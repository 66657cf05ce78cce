//! Tiles that pop, drop and settle. The game has already moved them; this is only where they are seen.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use crate::game::{Board, WordIndex};
use crate::puzzle::Position;
use crate::words::Letter;

/// In rows a second, each second.
const GRAVITY: f32 = 75.0;
/// A tile bounces by this share of its drop, up to so much of a row.
const BOUNCE: f32 = 0.07;
const HIGHEST_BOUNCE: f32 = 0.22;
/// A bounce is slower than gravity would have it, or it could not be seen.
const BOUNCE_SECONDS: f32 = 0.16;

/// The row from which a tile is too high to be seen.
pub const OUT_OF_SIGHT: f32 = -1.5;

const POP: Duration = Duration::from_millis(300);
/// From one letter's pop to the next one's.
const RIPPLE: Duration = Duration::from_millis(22);
/// How long a popping tile still holds up those above it.
const HOLD: Duration = Duration::from_millis(160);

/// The board that is on the screen, and how its tiles are getting there.
pub struct Fall {
    board: Board,
    /// By the cell that each is bound for.
    flights: BTreeMap<Position, Flight>,
    pops: Vec<Pop>,
}

#[derive(Clone, Copy)]
struct Flight {
    /// The row from which it was let go.
    from: f32,
    since: Instant,
}

pub struct Pop {
    pub at: Position,
    pub letter: Letter,
    pub word: WordIndex,
    since: Instant,
}

impl Flight {
    /// The seconds since it first touched down on a row, which are negative until then.
    fn landed(self, row: usize, now: Instant) -> f32 {
        let falling = (2.0 * (row as f32 - self.from).max(0.0) / GRAVITY).sqrt();
        now.saturating_duration_since(self.since).as_secs_f32() - falling
    }

    fn row_at(self, row: usize, now: Instant) -> f32 {
        let (end, bounce) = (row as f32, self.landed(row, now) / BOUNCE_SECONDS);
        if bounce < 0.0 {
            let seconds = now.saturating_duration_since(self.since).as_secs_f32();
            return self.from + GRAVITY * seconds * seconds / 2.0;
        }
        let height = (BOUNCE * (1.0 + end - self.from)).min(HIGHEST_BOUNCE);
        end - 4.0 * height * (bounce * (1.0 - bounce)).max(0.0)
    }
}

impl Fall {
    pub fn at_rest(board: Board) -> Self {
        Self { board, flights: BTreeMap::new(), pops: Vec::new() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Pours a whole board in from above. Until the `start`, its tiles wait out of sight.
    pub fn pour(&mut self, board: Board, start: Instant) {
        let (grid, height) = (board.grid(), board.grid().height());
        let flight = |at: Position| {
            let turn = (at.col + (height - 1 - at.row)) as u32;
            Flight {
                from: at.row as f32 - height as f32 + OUT_OF_SIGHT,
                since: start + RIPPLE * turn * 2 / 3,
            }
        };
        let tiles = grid.size().positions().filter(|&at| grid.letter(at).is_some());
        self.flights = tiles.map(|at| (at, flight(at))).collect();
        self.board = board;
    }

    /// Pops the tiles that a `later` board lacks, and drops the rest to their cells on it. One that
    /// is in the air falls on without a check.
    pub fn drop_to(&mut self, later: Board, now: Instant) {
        self.pops.retain(|pop| now < pop.since + POP);
        let (offsets, moves) = (self.offsets(now), self.board.moves_to(&later).collect::<Vec<_>>());
        let mut let_go = vec![now; self.board.grid().width()];
        for (nth, &(word, at, _)) in (0..).zip(moves.iter().filter(|(.., to)| to.is_none())) {
            let since = now + RIPPLE * nth.min(12);
            let_go[at.col] = since + HOLD;
            let letter = self.board.grid().letter(at).cloned();
            self.pops.extend(letter.map(|letter| Pop { at, letter, word, since }));
        }
        let flights = moves.into_iter().filter_map(|(_, at, to)| {
            let (to, flight) = (to?, self.flights.get(&at).copied());
            let is_in_the_air = flight.is_some_and(|flight| flight.landed(at.row, now) < 0.0);
            let from = at.row as f32 + offsets.get(&at).unwrap_or(&0.0);
            let anew = Flight { from, since: let_go[at.col] };
            Some((to, if is_in_the_air || to == at { flight? } else { anew }))
        });
        self.flights = flights.collect();
        self.board = later;
    }

    /// How many rows each tile is from its cell. None passes through the one below it.
    pub fn offsets(&self, now: Instant) -> BTreeMap<Position, f32> {
        let mut offsets = BTreeMap::new();
        for (&at, flight) in self.flights.iter().rev() {
            let below = offsets.get(&Position::new(at.row + 1, at.col)).copied().unwrap_or(0.0);
            offsets.insert(at, (flight.row_at(at.row, now) - at.row as f32).min(below));
        }
        offsets
    }

    /// Each with how far it has gone, from 0 to 1.
    pub fn pops(&self, now: Instant) -> impl Iterator<Item = (&Pop, f32)> {
        let gone = move |pop: &Pop| now.saturating_duration_since(pop.since).div_duration_f32(POP);
        self.pops.iter().map(move |pop| (pop, gone(pop))).filter(|&(_, gone)| gone < 1.0)
    }

    pub fn is_moving(&self, now: Instant) -> bool {
        self.pops(now).next().is_some()
            || self.flights.iter().any(|(at, flight)| flight.landed(at.row, now) < BOUNCE_SECONDS)
    }

    /// The cell of the tile that is seen at some height in a column.
    pub fn tile_at(&self, col: usize, row: f32, now: Instant) -> Option<Position> {
        let (grid, offsets) = (self.board.grid(), self.offsets(now));
        let cells = (0..grid.height()).map(|row| Position::new(row, col));
        let away = |at: Position| (at.row as f32 + offsets.get(&at).unwrap_or(&0.0) - row).abs();
        let near = cells.filter(|&at| grid.letter(at).is_some() && away(at) <= 0.55);
        near.min_by(|&a, &b| away(a).total_cmp(&away(b)))
    }
}
