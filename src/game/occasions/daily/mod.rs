//! The daily puzzle, which follows from the date alone. `assets/daily.toml` has its themes,
//! and [`results`] what the records keep of it.

mod results;

use jiff::civil::{Date, Weekday};
use serde::{Deserialize, Serialize};

pub use self::results::{DailyResult, Day};
use super::{AnyOccasion, Badge, Entrance, Next, Occasion, Poster, category};
use crate::game::assets::{CALENDAR, Calendar, Topic};
use crate::game::draw::CategoryDealer;
use crate::game::kinds::{HUNT, TRAILS};
use crate::game::records::Records;
use crate::game::{BUILT_IN, Kind, Plan, Remark, Rules, Run, TimeLimit, Tone, stars_drawn};
use crate::generator::{Difficulty, Options};
use crate::words::{Catalog, Category, text};

/// The day of daily number 1.
pub const FIRST: Date = jiff::civil::date(2024, 1, 1);

/// A day's puzzle. The user's own categories play no part in it.
#[derive(Clone, Copy, Debug)]
pub struct Daily {
    pub date: Date,
    pub number: u32,
    pub difficulty: Difficulty,
    pub kind: &'static Kind,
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
        let kind = if date.weekday() == Weekday::Thursday { &TRAILS } else { &HUNT };
        Some(Self {
            date,
            number,
            difficulty,
            kind,
            limit: if kind.clock.is_some() { TimeLimit::Seconds(seconds) } else { TimeLimit::Off },
            theme: &category.name,
            category,
            message: [&theme.message, farewell],
            side,
        })
    }

    pub fn plan(&self, today: Date) -> Plan {
        let mut options = self.kind.options(self.difficulty);
        if self.kind.can_be_shaped {
            let message = Some(self.message.join("! "));
            options = Options { message, any_size: true, ..options.size(self.side, self.side) };
        }
        let rules = Rules { has_overtime: true, ..(self.kind.rules)(self.difficulty, self.limit) };
        let occasion = AnyOccasion::Daily(OfTheDay { date: self.date, is_late: today > self.date });
        let dealer = CategoryDealer::new(self.category, options, self.kind, rules);
        Plan::new(occasion, dealer).seeded(self.number.into())
    }

    /// Its kind, or for an ordinary hunt its difficulty.
    pub fn in_a_word(&self) -> &'static str {
        if self.kind == &HUNT { self.difficulty.name() } else { self.kind.name }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OfTheDay {
    pub date: Date,
    /// One that is begun after its day does nothing for a streak.
    pub is_late: bool,
}

impl Occasion for OfTheDay {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn label(&self, _: &Run) -> String {
        format!("daily {}", name(self.date))
    }

    fn warning_on_giving_up(&self) -> &'static str {
        "Only your first try at a daily counts."
    }

    fn keeps_its_grid(&self) -> bool {
        true
    }

    fn slot(&self) -> Option<String> {
        Some(format!("daily-{}", self.date))
    }

    fn only_for_practice(&self, records: &Records) -> Option<&'static str> {
        let notice = "you have played this daily, so this game is only for practice";
        records.daily.contains_key(&self.date).then_some(notice)
    }

    fn note_finish(&self, run: &Run, records: &mut Records, today: Date) {
        // A game may run past midnight, but not be kept to mend a streak with.
        let is_late = self.is_late || today.yesterday().is_ok_and(|before| self.date < before);
        records.daily.insert(self.date, DailyResult::of(&run.game, is_late));
    }

    fn after_a_win(&self, records: &Records) -> Option<Remark> {
        let days = records.daily_streak(self.date).current;
        let text = format!("Daily streak: {}", text::counted(days, "day"));
        (days > 0 && !self.is_late).then_some(Remark { tone: Tone::Good, text })
    }

    /// A result that was not kept claims no streak.
    fn to_share(&self, records: &Records, is_kept: bool) -> Option<String> {
        if is_kept {
            return records.daily_to_share(self.date);
        }
        Some(records.daily.get(&self.date)?.to_share(self.date, 0))
    }

    fn next(&self, run: &Run, records: &Records, catalog: &Catalog, today: Date) -> Option<Next> {
        match Daily::on(today).filter(|_| !records.daily.contains_key(&today)) {
            Some(daily) => Some(Next::new("Today's daily", daily.plan(today))),
            None => category::more_like(&run.game, catalog),
        }
    }
}

pub(super) fn poster(records: &Records, today: Date) -> Poster {
    let daily = Daily::on(today);
    let theme = daily.map_or("", |daily| daily.theme);
    let facts = daily.map(|daily| match daily.limit {
        TimeLimit::Off => format!("{} · {}", daily.difficulty, daily.kind.name),
        limit => format!("{} · {limit}", daily.difficulty),
    });
    let streak = text::counted(records.daily_streak(today).current, "day");
    Poster {
        name: "Daily",
        number: Some(name(today)),
        badge: match records.day(today) {
            Day::Unplayed => daily.map(|_| Badge::Good("new")),
            Day::Won { stars: 0 } | Day::WonLater { stars: 0 } => Some(Badge::Good("✓")),
            Day::Won { stars } | Day::WonLater { stars } => Some(Badge::Prize(stars_drawn(stars))),
            Day::Lost => Some(Badge::Bad("✗")),
        },
        text: match records.daily.get(&today).map(|result| result.stars.unwrap_or(0)) {
            Some(stars) => format!("{theme} {}\nEnter shares your result.", stars_drawn(stars)),
            None => format!("{theme}\nThe same for all. Your first try counts."),
        },
        standing: facts.into_iter().chain([format!("Streak of {streak}")]).collect(),
        words: "TODAY STREAK DAILY SHARE PUZZLE WEEK",
        entrance: match records.daily_to_share(today) {
            Some(result) => Some(Entrance::Share(result)),
            None => daily.map(|daily| Entrance::Play(daily.plan(today))),
        },
    }
}

impl Calendar {
    fn theme(&self, date: Date, number: u32) -> Option<&Topic> {
        let date = date.to_string();
        let is_today = |theme: &&Topic| theme.on.iter().any(|day| date.ends_with(day));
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

#[cfg(test)]
mod tests;
