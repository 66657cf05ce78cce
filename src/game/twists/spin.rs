//! Spin: the board turns after each find, and upright again after the last. A word pays more while
//! it runs backwards, so it may be worth leaving for a turn or two.

use super::Twist;
use crate::game::rules::Spin;
use crate::game::{Bonus, Game, Gift};
use crate::puzzle::Position;

pub static SPIN: Twist = Twist {
    name: "spin",
    rule: "the board turns after each find. A word that runs backwards or up pays double.",
    clock_percent: 115,
    needs_a_clock: false,
    refuses: &[("cascade", "its letters must keep falling the same way")],
    turn_on: |rules| rules.spin = Spin { quarter_turns: 1, backwards_percent: 200 },
    is_on: |rules| rules.spin.quarter_turns > 0,
};

impl Game {
    pub fn spins(&self) -> bool {
        (SPIN.is_on)(&self.rules) && !self.kind.falls()
    }

    pub(in crate::game) fn spin_bonus(&self, cells: &[Position]) -> Option<Bonus> {
        let percent = self.rules.spin.backwards_percent;
        let pays = percent > 0 && !self.way_of(cells)?.as_read(self.puzzle.flow()).is_forward();
        pays.then(|| Bonus { name: "Backwards".into(), gifts: vec![Gift::Percent(percent)] })
    }

    pub(in crate::game) fn spin(&mut self) {
        let to_upright = 4 - self.board.quarter_turns();
        let quarters = if self.is_cleared() { to_upright } else { self.rules.spin.quarter_turns };
        if self.spins() {
            (0..quarters % 4).for_each(|_| self.board.turn());
        }
    }
}
