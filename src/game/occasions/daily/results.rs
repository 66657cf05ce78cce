//! What the records keep of each day's puzzle, and the streaks that those make.

use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::name;
use crate::game::records::{Records, Streak};
use crate::game::rules::is_off;
use crate::game::{Game, Hint, Minutes, Move, stars_drawn};

/// A word that took less than the first was quick, and one that took the second was slow.
const QUICK: Duration = Duration::from_secs(8);
const SLOW: Duration = Duration::from_secs(30);

/// How the first try at a day's puzzle ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyResult {
    pub won: bool,
    /// `None` if it was played before there were stars.
    pub stars: Option<u8>,
    pub is_late: bool,
    /// Whether the answers were shown.
    pub is_revealed: bool,
    pub seconds: u64,
    pub score: i32,
    pub unaided: u16,
    pub hinted: u16,
    pub missed: u16,
    /// The finds in order. A result from before there were riddles has only the counts.
    #[serde(default, skip_serializing_if = "is_off")]
    pub shape: Vec<Beat>,
}

/// How one word was found, or how a guess at the riddle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Beat {
    Quick,
    Steady,
    Slow,
    Hinted,
    Guessed,
    Solved,
}

impl Beat {
    fn mark(self) -> &'static str {
        match self {
            Self::Quick => "⚡",
            Self::Steady => "🟩",
            Self::Slow => "🐢",
            Self::Hinted => "🟨",
            Self::Guessed => "❌",
            Self::Solved => "💡",
        }
    }
}

impl DailyResult {
    /// Words count as hinted once all the answers have been shown.
    pub(super) fn of(game: &Game, is_late: bool) -> Self {
        let is_unaided = |&word: &_| !game.is_revealed() && game.hint_of(word) == Hint::None;
        let unaided = game.finds().filter(is_unaided).count() as u16;
        let mut before = Duration::ZERO;
        let shape = game.turns().iter().filter_map(|turn| match turn.made {
            Move::Find { word, .. } => {
                Some(match turn.at - std::mem::replace(&mut before, turn.at) {
                    _ if !is_unaided(&word) => Beat::Hinted,
                    time if time < QUICK => Beat::Quick,
                    time if time < SLOW => Beat::Steady,
                    _ => Beat::Slow,
                })
            }
            Move::Guess { .. } => Some(Beat::Guessed),
            Move::Solve => Some(Beat::Solved),
            _ => None,
        });
        Self {
            shape: shape.collect(),
            won: game.is_fairly_won(),
            stars: game.rules().has_stars.then(|| game.stars()),
            is_late,
            is_revealed: game.is_revealed(),
            seconds: game.time_taken().as_secs(),
            score: game.score(),
            unaided,
            hinted: game.finds().count() as u16 - unaided,
            missed: game.missing().count() as u16,
        }
    }

    /// Lines to paste to friends, which give away no word, no place and no theme.
    pub fn to_share(&self, date: Date, streak: usize) -> String {
        let stars = self.stars.map(|stars| format!(" {}", stars_drawn(stars)));
        let heading =
            format!("wordsearch daily {} · {date}{}", name(date), stars.unwrap_or_default());
        let counted = [(Beat::Steady, self.unaided), (Beat::Hinted, self.hinted)];
        let counted = counted.map(|(beat, count)| vec![beat; count.into()]).concat();
        let shape = if self.shape.is_empty() { &counted } else { &self.shape };
        let marks = shape.iter().map(|beat| beat.mark()).collect::<String>()
            + &"⬜".repeat(self.missed.into());
        let found = u32::from(self.unaided) + u32::from(self.hinted);
        let (words, time) =
            (found + u32::from(self.missed), Minutes(Duration::from_secs(self.seconds)));
        let remark = if self.is_revealed {
            " · answers shown"
        } else if self.is_late {
            " · played later"
        } else if streak > 0 {
            &format!(" · streak {streak}")
        } else {
            ""
        };
        format!("{heading}\n{marks}\n{found}/{words} in {time} · {} points{remark}", self.score)
    }
}

/// A square of the calendar. A win from before there were stars has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    Unplayed,
    Won {
        stars: u8,
    },
    /// Won after its day, and so no part of a streak.
    WonLater {
        stars: u8,
    },
    Lost,
}

impl Records {
    /// Daily puzzles won on days in a row. A streak lives on while today's is still to be played.
    pub fn daily_streak(&self, today: Date) -> Streak {
        let (mut streak, mut last) = (Streak::default(), None);
        for (&date, result) in self.daily.range(..=today).filter(|(_, result)| !result.is_late) {
            if last != date.yesterday().ok() {
                streak.extend(false);
            }
            streak.extend(result.won);
            last = Some(date);
        }
        if last < today.yesterday().ok() {
            streak.extend(false);
        }
        streak
    }

    /// The text to share for a day's puzzle, once it has been played.
    pub fn daily_to_share(&self, date: Date) -> Option<String> {
        Some(self.daily.get(&date)?.to_share(date, self.daily_streak(date).current))
    }

    pub fn day(&self, date: Date) -> Day {
        let Some(result) = self.daily.get(&date) else { return Day::Unplayed };
        let stars = result.stars.unwrap_or(0);
        match (result.won, result.is_late) {
            (true, false) => Day::Won { stars },
            (true, true) => Day::WonLater { stars },
            (false, _) => Day::Lost,
        }
    }
}
