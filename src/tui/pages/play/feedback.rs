//! How the screen answers an attempt: with a remark, a bell, and things that move.

use super::{Motion, Play};
use crate::game::{Move, Outcome, Tone};
use crate::tui::command::Command;
use crate::tui::event::{Bell, Effect};
use crate::tui::keymap::{HELP, Scope};
use crate::tui::look::Hue;
use crate::tui::world::{Request, World};

impl Play {
    /// Says what came of some letters, and perhaps asks for the bell.
    pub(super) fn answer(
        &mut self,
        outcome: &Outcome,
        letters: &str,
        world: &World,
    ) -> Option<Request> {
        self.remark = self.game().remark(outcome, letters);
        if *outcome == Outcome::AskedForHelp {
            let [hint, help, menu] =
                [Command::Hint, HELP, Command::Back].map(|it| world.keymap.key(Scope::Play, it));
            self.say(format!("{hint} for a hint, {help} for help, {menu} to pause"));
        }
        let tone = self.remark.as_ref()?.tone;
        if tone == Tone::Bad || *outcome == Outcome::NotListed {
            self.motions.start(Motion::Shake, world);
        }
        let bell = match tone {
            Tone::Good => Bell::Right,
            Tone::Bad => Bell::Wrong,
            Tone::Neutral => return None,
        };
        world.settings.bell.then_some(Request::Do(Effect::Ring(bell)))
    }

    /// Sets in motion whatever a move has done.
    pub(super) fn show_turn(&mut self, turn: usize, world: &World) {
        let Some([turn, later @ ..]) = self.run.game.turns().get(turn..) else { return };
        let has_turned_since = self.run.game.spins()
            && later.iter().any(|turn| matches!(turn.made, Move::Find { .. }));
        let points_from = match &turn.made {
            Move::Find { word, .. } if self.game().spins() => self.game().board().cells_of(*word),
            Move::Find { cells, .. } | Move::Extra { cells } => cells,
            _ => &[][..],
        };
        let points_from = points_from.get(points_from.len() / 2);
        let is_gone = self.fall.is_some() && matches!(turn.made, Move::Find { .. });
        let points_from = points_from.map(|&at| if is_gone { self.air_over(at.col) } else { at });
        let mut start = |motion| self.motions.start(motion, world);
        if turn.seconds != 0 {
            start(Motion::Seconds(turn.seconds));
        }
        match &turn.made {
            Move::Find { word, .. } => {
                start(Motion::Draw(*word));
                self.chosen.take_if(|chosen| chosen == word);
            }
            Move::Extra { .. } if has_turned_since => {}
            Move::Extra { cells } => start(Motion::Glow(cells.clone(), Hue::Gold)),
            Move::Solve => start(Motion::Confetti),
            Move::Hint { word } => return start(Motion::Hint(*word)),
            _ => return,
        }
        start(Motion::Pulse);
        if turn.points > 0
            && let Some(at) = points_from
        {
            start(Motion::Points(at, turn.points));
        }
    }
}
