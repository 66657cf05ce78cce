//! The daily puzzle, which follows from the date alone. `assets/daily.toml` has its themes.

use std::time::Duration;

use jiff::civil::{Date, Weekday};

use super::assets::{CALENDAR, Calendar, Theme};
use super::plan::{Clock, Draw, Terms};
use super::{BUILT_IN, Game, Hint, Kind, Minutes, Mode, Occasion, Plan, Style, TimeLimit};
use crate::generator::{Difficulty, Options};
use crate::words::Category;

/// The day of daily number 1.
pub const FIRST: Date = jiff::civil::date(2024, 1, 1);

/// A day's puzzle. The user's own categories play no part in it.
#[derive(Clone, Copy, Debug)]
pub struct Daily {
    pub date: Date,
    pub number: u32,
    pub difficulty: Difficulty,
    pub style: Style,
    pub limit: TimeLimit,
    /// The name of its category.
    pub theme: &'static str,
    category: &'static Category,
    message: [&'static str; 2],
    side: usize,
}

impl Daily {
    /// `None` before [`FIRST`].
    pub fn on(date: Date) -> Option<Self> {
        use Difficulty::{Easy, Expert, Hard, Normal};
        let number = number(date)?;
        let theme = CALENDAR.theme(date, number)?;
        let category = BUILT_IN.find(&theme.category).ok()?;
        // The words take every cell that the message leaves, and are slow to place if that is much
        // more than two thirds. So a larger grid has a longer farewell.
        let (difficulty, side, seconds, farewell) = match date.weekday() {
            Weekday::Monday => (Easy, 9, 120, "A good start. See you tomorrow!"),
            Weekday::Tuesday => (Normal, 10, 135, "That was Tuesday, and tomorrow is harder."),
            Weekday::Wednesday => (Normal, 11, 150, "Halfway there. Tomorrow the words will bend."),
            Weekday::Thursday => (Easy, 0, 0, ""),
            Weekday::Friday => (Hard, 11, 180, "The week is nearly done, and so is this puzzle."),
            Weekday::Saturday => {
                (Hard, 12, 195, "Rest those eyes, for tomorrow is the hardest of them all.")
            }
            Weekday::Sunday => (
                Expert,
                14,
                285,
                "That was the hardest of the week. Tomorrow we begin gently again.",
            ),
        };
        let is_trails = date.weekday() == Weekday::Thursday;
        Some(Self {
            date,
            number,
            difficulty,
            style: Style::new(Mode::Hunt, is_trails),
            limit: if is_trails { TimeLimit::Off } else { TimeLimit::Seconds(seconds) },
            theme: &category.name,
            category,
            message: [&theme.message, farewell],
            side,
        })
    }

    pub fn plan(&self, today: Date) -> Plan {
        let options = Options::default().difficulty(self.difficulty);
        let options = if self.style == Style::Trails {
            options.trails(true)
        } else {
            let message = Some(self.message.join("! "));
            Options { message, any_size: true, ..options.size(self.side, self.side) }
        };
        let kind = Kind::Search { mode: Mode::Hunt, level: self.difficulty, own_words: false };
        let terms = Terms { has_overtime: true, ..Terms::new(kind, Clock::Set(self.limit)) };
        let occasion = Occasion::Daily { date: self.date, is_late: today > self.date };
        Draw::new(self.category, options, terms).plan(occasion).seeded(self.number.into())
    }
}

impl Calendar {
    fn theme(&self, date: Date, number: u32) -> Option<&Theme> {
        let date = date.to_string();
        let is_today = |theme: &&Theme| theme.on.iter().any(|day| date.ends_with(day));
        let in_turn = || self.ordinary.get((number as usize).checked_rem(self.ordinary.len())?);
        self.special.iter().find(is_today).or_else(in_turn)
    }
}

fn number(date: Date) -> Option<u32> {
    u32::try_from(date.duration_since(FIRST).as_hours() / 24).ok().map(|days| days + 1)
}

/// `#1090`, or the date if it has no number.
pub fn name(date: Date) -> String {
    number(date).map_or_else(|| date.to_string(), |number| format!("#{number}"))
}

/// How the first try at a day's puzzle ended.
#[derive(Clone, Debug, PartialEq, Eq)]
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
        let is_unaided = |&(word, _): &_| !game.is_revealed() && game.hint_of(word) == Hint::None;
        let unaided = game.finds().filter(is_unaided).count() as u16;
        Self {
            won: game.is_fairly_won(),
            stars: game.has_stars().then(|| game.stars()),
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
        let stars = self.stars.map(|stars| format!(" {}", super::stars::drawn(stars)));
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

#[cfg(test)]
mod tests;
