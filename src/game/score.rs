//! What things are worth, and the parts of a score.

use super::{Ending, Game, Move, WordIndex};

/// A line of the sum that gives a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScorePart {
    pub label: &'static str,
    pub points: i64,
}

impl Game {
    /// The points for finding a word, before any chain.
    pub(super) fn points(&self, index: WordIndex) -> i32 {
        let rules = &self.rules;
        let bonus = if self.is_secret(index) {
            rules.points_for_the_secret
        } else if self.is_key(index) {
            rules.points_for_the_key_word
        } else {
            0
        };
        let letters = i32::from(rules.points_for_a_letter) * self.word(index).entry.len() as i32;
        i32::from(rules.points_for_a_word) + letters + i32::from(bonus)
    }

    /// The points for the time that was left at a win.
    fn time_bonus(&self) -> i32 {
        match self.countdown.left() {
            Some(left) if self.ending() == Some(Ending::Won) && self.is_scored() => {
                (left.as_secs() as i32).saturating_mul(self.rules.points_for_a_second_left.into())
            }
            _ => 0,
        }
    }

    /// The sum of all that has been won and spent.
    pub fn score(&self) -> i32 {
        let sum = total(self.turns.iter().map(|turn| turn.points).chain([self.time_bonus()]));
        if self.rules.is_lenient { sum.max(0) } else { sum }
    }
}

/// Stored figures may be large enough to overflow a plain sum.
pub(super) fn total(points: impl Iterator<Item = i32>) -> i32 {
    points.fold(0, i32::saturating_add)
}

/// Where the points of some games came from. Parts that are worth nothing are left out.
pub(super) fn parts_of<'a>(games: impl IntoIterator<Item = &'a Game>) -> Vec<ScorePart> {
    let (mut words, mut chains, mut extras, mut bonuses) = (0, 0, 0, 0);
    let (mut time, mut total) = (0, 0);
    for game in games {
        total += i64::from(game.score());
        time += i64::from(game.time_bonus());
        for turn in &game.turns {
            let points = i64::from(turn.points) - i64::from(turn.bonus_points);
            bonuses += i64::from(turn.bonus_points);
            match turn.made {
                Move::Find { .. } => {
                    let unchained = points / i64::from(turn.multiplier);
                    words += unchained;
                    chains += points - unchained;
                }
                Move::Extra { .. } => extras += points,
                _ => {}
            }
        }
    }
    // A score that stops at zero has not paid for all of its hints.
    let hints = total - words - chains - extras - bonuses - time;
    [
        ("Words", words),
        ("Chains", chains),
        ("Extras", extras),
        ("Bonuses", bonuses),
        ("Time left", time),
        ("Hints", hints),
    ]
    .into_iter()
    .filter(|&(_, points)| points != 0)
    .map(|(label, points)| ScorePart { label, points })
    .collect()
}
