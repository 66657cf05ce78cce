//! What the records keep of each day's puzzle, and the streaks that those make.

use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::name;
use crate::game::records::{Records, Streak};
use crate::game::{Game, Hint, Minutes, stars_drawn};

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
}

impl DailyResult {
    /// Words count as hinted once all the answers have been shown.
    pub(super) fn of(game: &Game, is_late: bool) -> Self {
        let is_unaided = |&word: &_| !game.is_revealed() && game.hint_of(word) == Hint::None;
        let unaided = game.finds().filter(is_unaided).count() as u16;
        Self {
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

    /// Lines to paste to friends, which give away no word and no place.
    pub fn to_share(&self, date: Date, streak: usize) -> String {
        let stars = self.stars.map(|stars| format!(" {}", stars_drawn(stars)));
        let heading =
            format!("wordsearch daily {} · {date}{}", name(date), stars.unwrap_or_default());
        let marks = [("🟩", self.unaided), ("🟨", self.hinted), ("⬜", self.missed)];
        let marks: String =
            marks.iter().map(|(mark, count)| mark.repeat((*count).into())).collect();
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
