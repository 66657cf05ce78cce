//! What a find or an extra wins beyond its own points, and how it all adds up.

use std::fmt;
use std::time::Duration;

use super::assets::Gift;
use super::{Bonus, Game, Hint, Turn};

impl Game {
    /// Pays a turn that is worth `points` by itself. Added points come first, then the chain, and
    /// then each factor.
    pub(super) fn pay(&mut self, turn: &mut Turn, points: i32, mut seconds: i32) {
        let mut sum = f64::from(points);
        let mut factor = self.rules.stakes.times();
        for &gift in turn.bonuses.iter().flat_map(|bonus| &bonus.gifts) {
            match gift {
                Gift::Points(more) => sum += f64::from(more),
                Gift::Percent(percent) => factor *= f64::from(percent) / 100.0,
                Gift::Seconds(more) => seconds = seconds.saturating_add(more.into()),
                Gift::Links(more) => {
                    self.links.finds = self.links.finds.saturating_add(more.into())
                }
                Gift::Wait(more) => self.links.since += Duration::from_secs(more.into()),
                Gift::Light(words) => (0..words).for_each(|_| self.light_a_word()),
            }
        }
        turn.points = (sum * f64::from(turn.multiplier) * factor).round() as i32;
        turn.bonus_points =
            turn.points.saturating_sub(points.saturating_mul(turn.multiplier.cast_signed()));
        turn.seconds = match seconds {
            _ if self.is_revealed() => 0,
            0.. => self.countdown.gain(seconds.unsigned_abs()).cast_signed(),
            _ => -self.countdown.lose(seconds.unsigned_abs()).cast_signed(),
        };
    }

    /// Marks the first letter of a word that has no mark yet.
    fn light_a_word(&mut self) {
        let unlit = self.open_words().filter(|&word| self.hint_of(word) < Hint::Start);
        if let Some(word) = unlit.min_by_key(|&word| self.lots[word]) {
            self.states[word].hint = Hint::Start;
        }
    }
}

/// "Gold ×3".
impl fmt::Display for Bonus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.gifts.iter().try_for_each(|gift| write!(f, " {gift}"))
    }
}

impl fmt::Display for Gift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Points(points) => write!(f, "+{points}"),
            Self::Percent(percent) => write!(f, "×{}", f32::from(percent) / 100.0),
            Self::Seconds(seconds) => write!(f, "{seconds:+}s"),
            Self::Links(links) => write!(f, "chain+{links}"),
            Self::Wait(seconds) => write!(f, "waits {seconds}s"),
            Self::Light(_) => f.write_str("lights"),
        }
    }
}
