//! The daily puzzle, which follows from the date alone. `assets/daily.toml` has its riddles,
//! and [`share`] puts its result into words.

mod share;

use jiff::civil::{Date, Weekday};
use serde::{Deserialize, Serialize};

use super::{AnyOccasion, Badge, Entrance, Next, Occasion, Poster, category};
use crate::game::assets::{Calendar, Topic};
use crate::game::built_in::CALENDAR;
use crate::game::dealer::CategoryDealer;
use crate::game::kinds::{CASCADE, HUNT, TRAILS};
use crate::game::records::Records;
pub use crate::game::records::daily::{DailyResult, Day};
use crate::game::twists::Twists;
use crate::game::{
    BUILT_IN, Briefing, Kind, Plan, Remark, Rules, Run, TimeLimit, Tone, stars_drawn,
};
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
    pub twists: Twists,
    pub topic: &'static Topic,
    category: &'static Category,
    side: usize,
}

impl Daily {
    /// `None` before [`FIRST`].
    pub fn on(date: Date) -> Option<Self> {
        use Difficulty::{Easy, Expert, Hard, Normal};
        let number = number(date)?;
        let topic = CALENDAR.topic(date, number)?;
        // The words take every cell that the message leaves, which in a larger grid would be slow.
        let (kind, difficulty, twists, side, seconds): (_, _, &[&str], _, _) = match date.weekday()
        {
            Weekday::Monday => (&HUNT, Easy, &[], 9, 120),
            Weekday::Tuesday => (&HUNT, Normal, &["gold"], 10, 150),
            Weekday::Wednesday => (&CASCADE, Normal, &[], 0, 195),
            Weekday::Thursday => (&TRAILS, Easy, &[], 0, 0),
            Weekday::Friday => (&HUNT, Normal, &["tide"], 11, 180),
            Weekday::Saturday => (&HUNT, Hard, &["lantern"], 11, 255),
            Weekday::Sunday => (&HUNT, Expert, &["spin", "fuse"], 12, 165),
        };
        Some(Self {
            date,
            number,
            difficulty,
            kind,
            limit: if kind.clock.is_some() { TimeLimit::Seconds(seconds) } else { TimeLimit::Off },
            twists: Twists::named(twists)?,
            topic,
            category: BUILT_IN.find(&topic.category).ok()?,
            side,
        })
    }

    pub fn plan(&self, today: Date) -> Plan {
        let mut options = self.kind.options(self.difficulty).title(&self.topic.riddle);
        if self.kind.can_be_shaped {
            let message = Some(self.topic.message.clone());
            options = Options { message, any_size: true, ..options.size(self.side, self.side) };
        }
        let usual = (self.kind.rules)(self.difficulty, self.limit).twisted(self.twists);
        let rules = Rules {
            has_overtime: true,
            points_for_the_riddle: 150,
            free_guesses: 3,
            seconds_for_the_secret: 20,
            ..usual
        };
        let occasion = AnyOccasion::Daily(OfTheDay { date: self.date, is_late: today > self.date });
        let dealer = CategoryDealer::new(self.category, options, self.kind, rules);
        Plan::new(occasion, dealer).seeded(self.number.into())
    }

    /// Its kind, or its twists.
    pub fn in_a_word(&self) -> String {
        self.kind.with(self.twists)
    }

    /// Its riddle, until the day has been played, and then its theme.
    pub fn title(&self, records: &Records) -> &'static str {
        if records.daily.contains_key(&self.date) { self.topic.theme() } else { &self.topic.riddle }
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

    fn briefing(&self, run: &Run) -> Option<Briefing> {
        let heading = format!("“{}”", run.game.riddle()?.riddle);
        let rule = "The words share a theme, which answers this riddle. Type it: sooner pays more.";
        let lines = [rule.to_owned()].into_iter().chain(run.game.kind().explanation()).collect();
        Some(Briefing { heading, lines })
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
    let title = daily.map_or("", |daily| daily.title(records));
    let facts = daily.map(|daily| match daily.limit {
        TimeLimit::Off => format!("{} · {}", daily.difficulty, daily.in_a_word()),
        limit => format!("{} · {} · {limit}", daily.difficulty, daily.in_a_word()),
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
            Some(stars) => format!("{title} {}\nEnter shares your result.", stars_drawn(stars)),
            None => format!("“{title}”\nOne try counts, the same for all."),
        },
        standing: facts.into_iter().chain([format!("Streak of {streak}")]).collect(),
        words: "TODAY RIDDLE DAILY SHARE STREAK WEEK",
        entrance: match records.daily_to_share(today) {
            Some(result) => Some(Entrance::Share(result)),
            None => daily.map(|daily| Entrance::Play(daily.plan(today))),
        },
    }
}

impl Calendar {
    fn topic(&self, date: Date, number: u32) -> Option<&Topic> {
        let date = date.to_string();
        let is_today = |topic: &&Topic| topic.on.iter().any(|day| date.ends_with(day));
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
