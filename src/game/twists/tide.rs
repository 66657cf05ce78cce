//! Tide: water climbs the grid and hides its rows, and each find pushes it back. At high water it
//! drains away and starts again, so that no word is ever out of reach for good.

use serde::{Deserialize, Serialize};

use super::Twist;
use crate::game::{Game, Move};

pub static TIDE: Twist = Twist {
    name: "tide",
    rule: "water hides the rows, and each find pushes it back. Sunken words still count.",
    clock_percent: 125,
    needs_a_clock: false,
    refuses: &[
        ("fuse", "the water would hide the word that is burning"),
        ("cascade", "the heap would sink under the water"),
    ],
    turn_on: |rules| rules.tide = Tide { seconds_to_rise: 45, seconds_for_a_find: 12 },
    is_on: |rules| rules.tide.seconds_to_rise > 0,
};

/// High water covers this share of the rows.
const HIGH_WATER_PERCENT: usize = 75;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tide {
    pub seconds_to_rise: u16,
    /// A find undoes so many seconds of rising.
    pub seconds_for_a_find: u16,
}

impl Game {
    /// How far the tide has come, from 0 to just under 1, if there is one.
    pub fn tide(&self) -> Option<f32> {
        let Tide { seconds_to_rise, seconds_for_a_find } = self.rules.tide;
        let period = Some(u64::from(seconds_to_rise)).filter(|&it| it > 0 && self.is_twisting())?;
        let risen = |low_water: u64, now: u64| now.saturating_sub(low_water) % period;
        let finds = self.turns.iter().filter(|turn| matches!(turn.made, Move::Find { .. }));
        let low_water = finds.map(|turn| turn.at.as_secs()).fold(0, |low_water, now| {
            now - risen(low_water, now).saturating_sub(seconds_for_a_find.into())
        });
        Some(risen(low_water, self.countdown.elapsed().as_secs()) as f32 / period as f32)
    }

    /// How many rows are under water, from the bottom.
    pub fn flooded_rows(&self) -> usize {
        let most = self.board.grid.height() * HIGH_WATER_PERCENT / 100;
        self.tide().map_or(0, |tide| (tide * (most + 1) as f32) as usize)
    }
}
