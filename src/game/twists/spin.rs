//! Spin: the board turns after each find. The last find turns it upright again.

use serde::{Deserialize, Serialize};

use super::Twist;
use crate::game::Game;

pub static SPIN: Twist = Twist {
    name: "spin",
    rule: "the board turns a quarter after each find.",
    clock_percent: 115,
    needs_a_clock: false,
    refuses: &[("cascade", "its letters must keep falling the same way")],
    turn_on: |rules| rules.spin = Spin { quarter_turns: 1 },
    is_on: |rules| rules.spin.quarter_turns > 0,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spin {
    /// Clockwise, for each find.
    pub quarter_turns: u16,
}

impl Game {
    pub fn spins(&self) -> bool {
        (SPIN.is_on)(&self.rules) && !self.kind.falls()
    }

    pub(in crate::game) fn spin(&mut self) {
        let to_upright = 4 - self.board.quarter_turns();
        let quarters = if self.is_cleared() { to_upright } else { self.rules.spin.quarter_turns };
        if self.spins() {
            (0..quarters % 4).for_each(|_| self.board.turn());
        }
    }
}
