//! Fuse: one word at a time has a fuse, and the line that it starts in is marked. Found in time, it
//! wins seconds. If the fuse burns out, some are lost, and after a rest another word has one.

use std::time::Duration;

use super::Twist;
use crate::game::rules::Fuse;
use crate::game::{Bonus, Game, Gift, TimeLimit, WordIndex};
use crate::generator::Difficulty;
use crate::puzzle::Position;

pub static FUSE: Twist = Twist {
    name: "fuse",
    rule: "the * word starts in the marked line. In time it wins seconds; late, it costs.",
    clock_percent: 100,
    needs_a_clock: true,
    refuses: &[("relay", "each would choose your next word")],
    turn_on: |rules| {
        let seconds = match rules.level {
            Difficulty::Easy => 15,
            Difficulty::Normal => 18,
            Difficulty::Hard => 22,
            Difficulty::Expert => 26,
        };
        let for_the_dark = if rules.lantern.reach_percent > 0 { 8 } else { 0 };
        rules.fuse = Fuse { seconds: seconds + for_the_dark, rest: 6, prize: 8, price: 6 };
    },
    is_on: |rules| rules.fuse.seconds > 0,
};

#[derive(Clone, Debug, Default)]
pub struct FuseState {
    word: Option<WordIndex>,
    /// The second at which it was lit, or at which the rest began.
    since: u64,
    /// What the last to burn out took off the clock.
    cost: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LitFuse {
    pub word: WordIndex,
    /// The ends of the marked row or column.
    pub line: [Position; 2],
    pub seconds_left: u64,
    pub seconds: u64,
}

impl Game {
    pub fn fuse(&self) -> Option<LitFuse> {
        let (word, seconds_left) = self.fuse.word.zip(self.fuse_changes_in())?;
        let (cells, size) = (self.board.cells_of(word), self.board.grid.size());
        let &Position { row, col } = cells.first()?;
        // On easy the line holds the whole of an upright or a level word. Otherwise it crosses it.
        let is_column = match self.rules.level {
            Difficulty::Easy => cells.iter().all(|at| at.col == col),
            _ => cells.iter().all(|at| at.row == row),
        };
        let line = if is_column {
            [Position::new(0, col), Position::new(size.height - 1, col)]
        } else {
            [Position::new(row, 0), Position::new(row, size.width - 1)]
        };
        Some(LitFuse { word, line, seconds_left, seconds: self.rules.fuse.seconds.into() })
    }

    /// The seconds until a fuse is lit, or until the one that is lit burns out.
    pub fn fuse_changes_in(&self) -> Option<u64> {
        let due = self.fuse_is_due().filter(|_| self.is_twisting())?;
        Some(due.as_secs().saturating_sub(self.countdown.elapsed().as_secs()))
    }

    /// How many have burnt out, and the seconds that the last of them cost.
    pub fn fuses_burnt_out(&self) -> (usize, u32) {
        (self.states.iter().map(|word| word.fuses as usize).sum(), self.fuse.cost)
    }

    /// When a fuse is next lit, or burns out.
    fn fuse_is_due(&self) -> Option<Duration> {
        let Fuse { seconds, rest, .. } = self.rules.fuse;
        let wait = if self.fuse.word.is_some() { seconds } else { rest };
        let is_live = seconds > 0 && self.countdown.limit() != TimeLimit::Off && !self.is_cleared();
        is_live.then(|| Duration::from_secs(self.fuse.since + u64::from(wait)))
    }

    /// Runs the clock on to some time. A fuse that burns out on the way may bring its end nearer.
    pub(in crate::game) fn run_clock_to(&mut self, elapsed: Duration) {
        while let Some(due) = self.fuse_is_due().filter(|&due| due <= elapsed) {
            self.countdown.advance_to(due);
            if !self.is_twisting() {
                break;
            }
            self.fuse.since = due.as_secs();
            if let Some(word) = self.fuse.word.take() {
                self.states[word].fuses += 1;
                self.fuse.cost = self.countdown.lose(self.rules.fuse.price.into());
            } else {
                let open = self.open_words();
                let word = open.min_by_key(|&word| (self.states[word].fuses, self.lots[word]));
                let Some(word) = word else { break };
                self.fuse.word = Some(word);
            }
        }
        self.countdown.advance_to(elapsed);
    }

    pub(in crate::game) fn fuse_bonus(&self, word: WordIndex) -> Option<Bonus> {
        let prize = Gift::Seconds(self.rules.fuse.prize.min(i16::MAX as u16).cast_signed());
        (self.fuse.word == Some(word)).then(|| Bonus { name: FUSE.title(), gifts: vec![prize] })
    }

    /// A fuse goes out when its word is found, or is buried by the find of another.
    pub(in crate::game) fn put_out_a_spent_fuse(&mut self, at: Duration) {
        if self.fuse.word.is_some_and(|word| self.is_found(word) || self.is_buried(word)) {
            (self.fuse.word, self.fuse.since) = (None, at.as_secs() + 1);
        }
    }
}
