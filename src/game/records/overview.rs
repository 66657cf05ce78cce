//! What the records come to, for the records page and `stats`.

use jiff::civil::Date;

use super::{PlayedAs, RecentGame, Records, Streak};
use crate::game::journey::{self, STARS_FOR_A_LEVEL};
use crate::words::{Category, loose_key};

/// How many games make up a player's form.
const FORM_GAMES: usize = 10;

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

/// The last ten games, and the ten before them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend {
    pub latest: Form,
    pub before: Option<Form>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Form {
    pub games: usize,
    pub won: usize,
    pub stars: u32,
    /// `None` if no word was found.
    pub seconds_for_a_word: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Collection {
    pub found: usize,
    pub of: usize,
}

impl Form {
    fn of(games: &[&RecentGame]) -> Self {
        let seconds: f64 = games.iter().map(|game| game.seconds as f64).sum();
        let words: f64 = games.iter().map(|game| game.words as f64).sum();
        Self {
            games: games.len(),
            won: games.iter().filter(|game| game.won).count(),
            stars: games.iter().map(|game| u32::from(game.stars)).sum(),
            seconds_for_a_word: (words > 0.0).then(|| seconds / words),
        }
    }
}

impl Records {
    /// The totals and the streaks, each with its label.
    pub fn summary(&self, today: Date) -> Vec<(&'static str, String)> {
        let streak = |Streak { current, longest }| format!("{current}, longest {longest}");
        let mut lines = vec![
            ("Games won", format!("{} of {}", self.won, self.played)),
            ("Wins in a row", streak(self.wins_in_a_row)),
            ("Daily streak", streak(self.daily_streak(today))),
        ];
        if self.stars > 0 {
            lines.push(("Stars", self.stars.to_string()));
        }
        if self.journey.stars() > 0 {
            let all = journey::levels().count() * usize::from(STARS_FOR_A_LEVEL);
            lines.push(("Journey", format!("{} of {all} stars", self.journey.stars())));
        }
        if let Some(best) = self.rush.best.first() {
            lines.push(("Best rush", best.score.to_string()));
        }
        lines
    }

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

    /// The recent games whose scores can share a chart, the oldest first: no rush, and those from
    /// before there were chains only until there is a later one.
    pub fn comparable_games(&self) -> Vec<&RecentGame> {
        let is_earlier = |game: &&RecentGame| game.played_as == PlayedAs::Earlier;
        let games = self.recent.iter().filter(|game| game.played_as != PlayedAs::Rush);
        let (earlier, later): (Vec<_>, Vec<_>) = games.partition(is_earlier);
        if later.is_empty() { earlier } else { later }
    }

    pub fn trend(&self) -> Option<Trend> {
        let mut games = self.comparable_games();
        games.retain(|game| game.played_as != PlayedAs::Earlier);
        let mut forms = games.rchunks(FORM_GAMES).map(Form::of);
        Some(Trend { latest: forms.next()?, before: forms.next() })
    }

    /// How many of a category's words have been found, in any game.
    pub fn collection(&self, category: &Category) -> Collection {
        let found = self.collected.get(&category.id).map_or(0, |keys| {
            category.words().filter(|word| keys.contains(&loose_key(word))).count()
        });
        Collection { found, of: category.words().len() }
    }
}
