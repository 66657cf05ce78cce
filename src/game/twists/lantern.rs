//! Lantern: only the letters near the cursor are lit. Found words stay lit, and light their
//! neighbours.

use std::collections::HashMap;

use super::{Sight, Twist};
use crate::game::Game;
use crate::game::rules::Lantern;
use crate::puzzle::{Direction, Position};

pub static LANTERN: Twist = Twist {
    name: "lantern",
    rule: "the arrows or the mouse carry your only light. Found words glow.",
    clock_percent: 150,
    needs_a_clock: false,
    refuses: &[("tide", "between them they would hide nearly every letter")],
    turn_on: |rules| rules.lantern = Lantern { reach_percent: 27 },
    is_on: |rules| rules.lantern.reach_percent > 0,
};

/// In cells. With less, not even a word of five letters could be seen whole.
const LEAST_REACH: f32 = 2.4;
/// The light is faint for so far inside its edge.
pub const FRINGE: f32 = 0.75;

impl Game {
    /// How many cells away the lantern's light ends, if there is one.
    pub fn lantern_reach(&self) -> Option<f32> {
        let (share, side) =
            (self.rules.lantern.reach_percent, (self.board.grid.size().area() as f32).sqrt());
        (share > 0 && self.is_twisting()).then(|| LEAST_REACH.max(side * f32::from(share) / 100.0))
    }

    pub(super) fn lantern_light(&self, lantern: Position) -> impl Fn(Position) -> Sight + use<> {
        let (reach, size) = (self.lantern_reach(), self.board.grid.size());
        let found = || self.board.marks().filter(|_| reach.is_some()).flat_map(|(_, cells)| cells);
        let beside = found().flat_map(|at| Direction::ALL.map(|way| at.moved(way, 1, size)));
        let glow: HashMap<_, _> = (beside.flatten().map(|at| (at, Sight::Faint)))
            .chain(found().map(|&at| (at, Sight::Clear)))
            .collect();
        move |at| {
            let [down, across] = [at.row.abs_diff(lantern.row), at.col.abs_diff(lantern.col)];
            let beam = match reach.map(|reach| reach - (down as f32).hypot(across as f32)) {
                None | Some(FRINGE..) => Sight::Clear,
                Some(0.0..) => Sight::Faint,
                Some(_) => Sight::Hidden,
            };
            glow.get(&at).map_or(beam, |&glow| beam.max(glow))
        }
    }
}
