//! What is moving. Any number of things can, and none of them holds up a key.

use std::time::{Duration, Instant};

use crate::game::WordIndex;
use crate::puzzle::Position;
use crate::tui::look::Hue;
use crate::tui::world::World;

pub const FRAME: Duration = Duration::from_millis(16);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Motion {
    /// A found word's ribbon draws itself, and then fades to its usual strength.
    Draw(WordIndex),
    /// A ribbon that fades away.
    Glow(Vec<Position>, Hue),
    /// A hinted word's cells flash.
    Hint(WordIndex),
    /// Points float up from a cell.
    Points(Position, i32),
    /// The chain and the score light up.
    Pulse,
    /// The remark and the box shake, after a miss.
    Shake,
    /// Seconds won or lost show beside the clock.
    Seconds(i32),
    /// A band of colours runs from corner to corner.
    Wave,
    Confetti,
    /// The score counts up, and the stars come out one by one.
    Tally,
    /// So many missed words are drawn one by one.
    Reveal(u32),
    /// The water comes to its level from so many rows.
    Flow(usize),
    /// The board turns clockwise by so many quarters.
    Spin(i8),
}

impl Motion {
    fn length(&self) -> Duration {
        Duration::from_millis(match *self {
            Self::Shake => 360,
            Self::Pulse | Self::Flow(_) | Self::Spin(_) => 500,
            Self::Draw(_) | Self::Hint(_) => 650,
            Self::Points(..) | Self::Wave => 1000,
            Self::Glow(..) | Self::Seconds(_) | Self::Tally => 1300,
            Self::Confetti => 1900,
            Self::Reveal(words) => (400 * u64::from(words)).clamp(1, 3200),
        })
    }
}

#[derive(Default)]
pub struct Motions(Vec<(Motion, Instant)>);

impl Motions {
    pub fn start(&mut self, motion: Motion, world: &World) {
        let now = world.now.instant;
        self.0.retain(|(other, since)| *other != motion && now < *since + other.length());
        if world.settings.animations {
            self.0.push((motion, now));
        }
    }

    pub fn stop(&mut self, is_stopped: impl Fn(&Motion) -> bool) {
        self.0.retain(|(motion, _)| !is_stopped(motion));
    }

    /// Each with how far it has got, from 0 to 1.
    pub fn running(&self, now: Instant) -> impl Iterator<Item = (&Motion, f32)> {
        let progress = self.0.iter().map(move |(motion, since)| {
            (motion, now.saturating_duration_since(*since).div_duration_f32(motion.length()))
        });
        progress.filter(|&(_, progress)| progress < 1.0)
    }

    /// How far a motion has got, which is all the way if it is not running.
    pub fn progress(&self, motion: &Motion, now: Instant) -> f32 {
        self.running(now).find(|(other, _)| *other == motion).map_or(1.0, |(_, progress)| progress)
    }
}

/// Quick at first, and slow at the end.
pub fn eased(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(2)
}
