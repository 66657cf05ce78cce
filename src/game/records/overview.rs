//! What the records come to, for the records page and `stats`.

use jiff::civil::Date;

use super::{EARLIER, RecentGame, Records, Streak, rush};
use crate::game::levels::{STARS_FOR_A_LEVEL, levels};
use crate::words::{Category, loose_key};

/// How many games make up a player's form.
const FORM_GAMES: usize = 10;

/// The last ten games, and the ten before them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend {
    pub latest: Performance,
    pub before: Option<Performance>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Performance {
    pub games: usize,
    pub won: usize,
    /// `None` if no word was found.
    pub seconds_for_a_word: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Collected {
    pub found: usize,
    pub of: usize,
}

impl Performance {
    fn of(games: &[&RecentGame]) -> Self {
        let seconds: f64 = games.iter().map(|game| game.seconds as f64).sum();
        let words: f64 = games.iter().map(|game| game.words as f64).sum();
        Self {
            games: games.len(),
            won: games.iter().filter(|game| game.won).count(),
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
            let all = levels().count() * usize::from(STARS_FOR_A_LEVEL);
            lines.push(("Journey", format!("{} of {all} stars", self.journey.stars())));
        }
        if let Some(best) = self.rush.shown().first() {
            lines.push(("Best rush", best.score.to_string()));
        }
        lines
    }

    /// The recent games whose scores can share a chart, the oldest first: no rush, and the
    /// [`EARLIER`] ones only while there are no others.
    pub fn comparable_games(&self) -> Vec<&RecentGame> {
        let is_earlier = |game: &&RecentGame| game.occasion == EARLIER;
        let games = self.recent.iter().filter(|game| game.occasion != rush::NAME);
        let (earlier, later): (Vec<_>, Vec<_>) = games.partition(is_earlier);
        if later.is_empty() { earlier } else { later }
    }

    pub fn trend(&self) -> Option<Trend> {
        let mut games = self.comparable_games();
        games.retain(|game| game.occasion != EARLIER);
        let mut forms = games.rchunks(FORM_GAMES).map(Performance::of);
        Some(Trend { latest: forms.next()?, before: forms.next() })
    }

    /// Those of a category's words that have been found, in any game.
    pub fn collected_words<'a>(&self, category: &'a Category) -> Vec<&'a str> {
        let Some(keys) = self.collected.get(&category.id) else { return Vec::new() };
        category.words().filter(|word| keys.contains(&loose_key(word))).collect()
    }

    pub fn collection(&self, category: &Category) -> Collected {
        Collected { found: self.collected_words(category).len(), of: category.words().len() }
    }
}
