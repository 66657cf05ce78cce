//! What things are worth.

use super::{Ending, Game, WordIndex};

const FOR_A_WORD: u32 = 20;
const FOR_A_LETTER: u32 = 20;
const FOR_THE_SECRET: u32 = 250;
const FOR_A_SECOND_LEFT: u32 = 2;
pub const HINT_COST: u32 = 25;

impl Game {
    /// The points for finding a word.
    pub fn points(&self, index: WordIndex) -> u32 {
        let bonus = if self.is_secret(index) { FOR_THE_SECRET } else { 0 };
        FOR_A_WORD + FOR_A_LETTER * self.word(index).entry.len() as u32 + bonus
    }

    /// The points for the time that was left at a win.
    pub fn time_bonus(&self) -> u32 {
        let left = self.countdown.left().filter(|_| self.ending() == Some(Ending::Won));
        left.map_or(0, |left| FOR_A_SECOND_LEFT.saturating_mul(left.as_secs() as u32))
    }

    pub fn score(&self) -> u32 {
        let earned: u32 = self.finds().map(|(index, _)| self.points(index)).sum();
        earned
            .saturating_add(self.time_bonus())
            .saturating_sub(HINT_COST * self.hints_taken() as u32)
    }
}
