//! Tide: water climbs the grid and hides its rows, and each find pushes it back. At high water it
//! drains away and starts again, so that no word is ever out of reach for good.

use super::Twist;
use crate::game::rules::Tide;
use crate::game::{Game, Move};
use crate::generator::Difficulty;
use crate::puzzle::Position;

pub static TIDE: Twist = Twist {
    name: "tide",
    rule: "water hides rows until it ebbs. Each find pushes it back; sunken words count.",
    clock_percent: 125,
    needs_a_clock: false,
    refuses: &[
        ("fuse", "the water would hide the word that is burning"),
        ("cascade", "the heap would sink under the water"),
    ],
    turn_on: |rules| {
        let seconds_to_rise = if rules.level == Difficulty::Easy { 50 } else { 40 };
        rules.tide = Tide { seconds_at_low_water: 8, seconds_to_rise, seconds_for_a_find: 12 };
    },
    is_on: |rules| rules.tide.seconds_to_rise > 0,
};

/// High water covers this share of the rows.
const HIGH_WATER_PERCENT: usize = 67;

impl Game {
    /// The seconds until high water, if there is a tide.
    pub fn ebbs_in(&self) -> Option<u64> {
        let Tide { seconds_at_low_water, seconds_to_rise, seconds_for_a_find } = self.rules.tide;
        if seconds_to_rise == 0 || !self.is_twisting() {
            return None;
        }
        let period = u64::from(seconds_at_low_water) + u64::from(seconds_to_rise);
        let since = |ebb: u64, now: u64| now.saturating_sub(ebb) % period;
        let finds = self.turns.iter().filter(|turn| matches!(turn.made, Move::Find { .. }));
        let ebb = finds
            .map(|turn| turn.at.as_secs())
            .fold(0, |ebb, now| now - since(ebb, now).saturating_sub(seconds_for_a_find.into()));
        Some(period - since(ebb, self.countdown.elapsed().as_secs()))
    }

    /// The top left and the bottom right cell that are under water, if any are.
    pub fn water(&self) -> Option<[Position; 2]> {
        let size = self.board.grid.size();
        let corners =
            [Position::new(self.dry_rows(), 0), Position::new(size.height - 1, size.width - 1)];
        (self.flooded_rows() > 0).then_some(corners)
    }

    /// How many rows are under water, from the bottom.
    pub fn flooded_rows(&self) -> usize {
        let most = self.board.grid.height() * HIGH_WATER_PERCENT / 100;
        let rise = usize::from(self.rules.tide.seconds_to_rise);
        self.ebbs_in()
            .map_or(0, |left| (most * (rise + 1).saturating_sub(left as usize)).div_ceil(rise))
    }
}
