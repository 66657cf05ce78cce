//! How the twists look, and what the page does when one of them changes the board.

use std::f32::consts::FRAC_PI_2;

use super::Play;
use super::motion::{Motion, eased};
use crate::game::twists::{FRINGE, Sight};
use crate::game::{Game, Remark, Tone};
use crate::puzzle::{Position, Size};
use crate::tui::board::{Beam, FuseLine, Light, Marking, Scene};
use crate::tui::pointer::Pointer;
use crate::tui::world::World;

/// The state of the twists that the page has last shown.
#[derive(Clone, Copy)]
pub struct Seen {
    size: Size,
    quarter_turns: u16,
    flooded_rows: usize,
    fuses_burnt_out: usize,
    has_a_fuse: bool,
    baton: Option<Position>,
}

impl Seen {
    pub fn of(game: &Game) -> Self {
        Self {
            size: game.board().grid().size(),
            quarter_turns: game.board().quarter_turns(),
            flooded_rows: game.flooded_rows(),
            fuses_burnt_out: game.fuses_burnt_out().0,
            has_a_fuse: game.fuse().is_some(),
            baton: game.baton(),
        }
    }
}

impl Play {
    fn lantern(&self) -> Position {
        self.pointed.filter(|_| self.trace.is_some()).unwrap_or(self.cursor)
    }

    /// The cursor goes with the light, unless it is holding the end of a selection.
    pub(super) fn carry_lantern(&mut self, mouse: Pointer, world: &World) {
        match self.layout(world).board.hit(mouse) {
            Some(at) if self.trace.is_none() => self.cursor = at,
            at => self.pointed = at.or(self.pointed),
        }
    }

    pub(super) fn follow_twists(&mut self, world: &World) {
        let now = Seen::of(self.game());
        let before = std::mem::replace(&mut self.seen, now);
        if now.flooded_rows != before.flooded_rows {
            self.motions.stop(|motion| matches!(motion, Motion::Flow(_)));
            self.motions.start(Motion::Flow(before.flooded_rows), world);
        }
        if now.has_a_fuse && !before.has_a_fuse {
            self.remark.take_if(|remark| remark.tone == Tone::Bad);
        }
        if now.fuses_burnt_out > before.fuses_burnt_out {
            let seconds = -self.game().fuses_burnt_out().1.cast_signed();
            let text = format!("The fuse burnt out  {seconds:+}s");
            self.remark = Some(Remark { tone: Tone::Bad, text });
            self.motions.start(Motion::Seconds(seconds), world);
        }
        match (4 + now.quarter_turns - before.quarter_turns) % 4 {
            0 => {}
            quarters => self.turn(before.size, quarters, world),
        }
        // A relay's search goes on from there. Under a lantern, the view must keep to the light.
        if let Some(baton) = now.baton
            && now.baton != before.baton
            && self.game().lantern_reach().is_none()
        {
            self.show_cell(baton, world);
        }
    }

    /// The cursor keeps to its letter, and a selection is called off.
    fn turn(&mut self, mut size: Size, quarters: u16, world: &World) {
        for _ in 0..quarters {
            (self.cursor, size) = (size.turned(self.cursor), Size::new(size.height, size.width));
        }
        (self.lettering, self.trace, self.held) = (self.lettering.with_size(size), None, None);
        self.show_cell(self.cursor, world);
        self.motions.stop(|motion| matches!(motion, Motion::Glow(..) | Motion::Spin(_)));
        self.motions.start(Motion::Spin(if quarters == 3 { -1 } else { quarters as i8 }), world);
    }
}

pub fn add_to(scene: &mut Scene, play: &Play, world: &World) {
    let (game, sight) = (play.game(), play.game().sight(play.lantern()));
    let selected = play.selection().filter(|_| game.lantern_reach().is_some()).unwrap_or_default();
    for (&at, tile) in scene.tiles.iter_mut().filter(|(at, _)| !selected.contains(at)) {
        tile.light = match sight(at) {
            Sight::Hidden => Light::Dark,
            Sight::Faint => Light::Dim,
            Sight::Clear => tile.light,
        };
    }
    scene.beam =
        game.lantern_reach().map(|reach| Beam { at: play.lantern(), reach: reach - FRINGE });
    scene.water = game.flooded_rows() as f32;
    scene.fuse = game.fuse().map(|fuse| FuseLine {
        line: fuse.line,
        left: fuse.seconds_left as f32 / fuse.seconds as f32,
    });
    for (nth, (at, _)) in game.gold().into_iter().enumerate() {
        scene.markings.push((at, Marking::Gold { is_fading: nth == 0 }));
    }
    scene.markings.extend(game.baton().map(|at| (at, Marking::Baton)));
    for (motion, progress) in play.motions.running(world.now.instant) {
        let to_go = 1.0 - eased(progress);
        match *motion {
            Motion::Flow(from) => scene.water += to_go * (from as f32 - scene.water),
            Motion::Spin(quarters) => turn_back(scene, to_go * f32::from(quarters) * FRAC_PI_2),
            _ => {}
        }
    }
}

/// The board shrinks as it turns, so that its corners stay on the card.
fn turn_back(scene: &mut Scene, angle: f32) {
    let (sin, cos) = (-angle).sin_cos();
    let pivot = [scene.size.width, scene.size.height].map(|side| (side as f32 - 1.0) / 2.0);
    scene.zoom = 1.0 / (sin.abs() + cos.abs());
    for (at, tile) in &mut scene.tiles {
        let [x, y] = [at.col as f32 - pivot[0], at.row as f32 - pivot[1]];
        tile.offset = [scene.zoom * (x * cos - y * sin) - x, scene.zoom * (x * sin + y * cos) - y];
    }
    (scene.cursor, scene.fuse) = (None, None);
}
