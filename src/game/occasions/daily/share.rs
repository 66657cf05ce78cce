//! A day's result, as text to paste to friends.

use std::time::Duration;

use jiff::civil::Date;

use super::name;
use crate::game::records::Records;
use crate::game::records::daily::{DailyResult, Moment};
use crate::game::{Minutes, stars_drawn};

impl Records {
    /// The text to share for a day's puzzle, once it has been played.
    pub fn daily_to_share(&self, date: Date) -> Option<String> {
        Some(self.daily.get(&date)?.to_share(date, self.daily_streak(date).current))
    }
}

impl DailyResult {
    /// Lines to paste to friends, which give away no word, no place and no theme.
    pub fn to_share(&self, date: Date, streak: usize) -> String {
        let stars = self.stars.map(|stars| format!(" {}", stars_drawn(stars)));
        let heading =
            format!("wordsearch daily {} · {date}{}", name(date), stars.unwrap_or_default());
        let counted = [(Moment::Steady, self.unaided), (Moment::Hinted, self.hinted)];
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

impl Moment {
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
