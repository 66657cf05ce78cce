//! What is remembered of finished games. Totals and bests are kept up to date as each game ends,
//! so the records stay small however much is played.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::daily::DailyResult;
use super::{Ending, Mode, Occasion, Run, RunId};
use crate::generator::Difficulty;

const RECENT_GAMES_KEPT: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    pub played: u64,
    pub won: u64,
    /// Games won in a row.
    pub wins_in_a_row: Streak,
    pub bests: Vec<Best>,
    /// The oldest first.
    pub recent: VecDeque<RecentGame>,
    pub daily: BTreeMap<Date, DailyResult>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    pub current: usize,
    pub longest: usize,
}

impl Streak {
    fn extend(&mut self, goes_on: bool) {
        self.current = if goes_on { self.current.saturating_add(1) } else { 0 };
        self.longest = self.longest.max(self.current);
    }
}

/// The best time and the best score at one preset, which need not be from the same game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub category: String,
    pub difficulty: Difficulty,
    pub mode: Mode,
    pub millis: u64,
    pub score: u32,
    pub wins: u64,
}

impl Best {
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.millis)
    }

    fn key(&self) -> (&str, Difficulty, Mode) {
        (&self.category, self.difficulty, self.mode)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecentGame {
    pub id: RunId,
    pub date: Date,
    pub title: String,
    pub won: bool,
    pub seconds: u64,
    pub score: u32,
}

/// What a finished game has to celebrate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feats {
    pub best_time: bool,
    pub best_score: bool,
}

impl Records {
    /// Counts a finished run, once. One whose answers were revealed sets no record, and only
    /// uses up the day's puzzle.
    pub fn add(&mut self, run: &Run, today: Date) -> Feats {
        let game = &run.game;
        let won = game.ending() == Some(Ending::Won) && !game.is_revealed();
        if let Occasion::Daily { date } = run.occasion {
            if self.daily.contains_key(&date) {
                return Feats::default();
            }
            self.daily.insert(date, DailyResult::of(game, won));
        }
        if game.is_revealed() || self.recent.iter().any(|recent| recent.id == run.id) {
            return Feats::default();
        }
        self.played = self.played.saturating_add(1);
        self.won = self.won.saturating_add(won.into());
        self.wins_in_a_row.extend(won);

        let (time, score) = (game.countdown().elapsed(), game.score());
        let title = game.puzzle().title().to_owned();
        self.recent.push_back(RecentGame {
            id: run.id,
            date: today,
            title,
            won,
            seconds: time.as_secs(),
            score,
        });
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_GAMES_KEPT));
        match &run.occasion {
            Occasion::Category { id, difficulty, preset: true } if won => self.compete(Best {
                category: id.clone(),
                difficulty: *difficulty,
                mode: game.mode(),
                millis: time.as_millis() as u64,
                score,
                wins: 1,
            }),
            _ => Feats::default(),
        }
    }

    fn compete(&mut self, new: Best) -> Feats {
        let Some(best) = self.bests.iter_mut().find(|best| best.key() == new.key()) else {
            self.bests.push(new);
            self.bests.sort_by(|a, b| a.key().cmp(&b.key()));
            return Feats { best_time: true, best_score: true };
        };
        let feats =
            Feats { best_time: new.millis < best.millis, best_score: new.score > best.score };
        best.millis = best.millis.min(new.millis);
        best.score = best.score.max(new.score);
        best.wins = best.wins.saturating_add(1);
        feats
    }

    pub fn best(&self, category: &str, difficulty: Difficulty, mode: Mode) -> Option<&Best> {
        self.bests.iter().find(|best| best.key() == (category, difficulty, mode))
    }

    /// Daily puzzles won on days in a row. A streak lives on while today's is still to be played.
    pub fn daily_streak(&self, today: Date) -> Streak {
        let (mut streak, mut last) = (Streak::default(), None);
        for (&date, result) in self.daily.range(..=today) {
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

    /// The totals and the streaks, each with its label.
    pub fn summary(&self, today: Date) -> [(&'static str, String); 3] {
        let streak = |Streak { current, longest }| format!("{current}, longest {longest}");
        [
            ("Games won", format!("{} of {}", self.won, self.played)),
            ("Wins in a row", streak(self.wins_in_a_row)),
            ("Daily streak", streak(self.daily_streak(today))),
        ]
    }

    /// The text to share for a day's puzzle, once it has been played.
    pub fn daily_to_share(&self, date: Date) -> Option<String> {
        Some(self.daily.get(&date)?.to_share(date, self.daily_streak(date).current))
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::game::{Game, TimeLimit};
    use crate::puzzle::testing::trick_or_treat;

    const TODAY: Date = date(2027, 3, 10);

    /// A run that ends after `seconds`, with these words typed.
    fn run(id: u64, occasion: Occasion, seconds: u64, typed: &str) -> Run {
        let game = Game::new(trick_or_treat(), Mode::Hunt, TimeLimit::Seconds(120));
        let mut game = game.replayed(&[], Duration::from_secs(seconds)).unwrap();
        typed.split(' ').for_each(|word| _ = game.submit(word, None));
        game.give_up();
        Run { id: RunId(id), occasion, game }
    }

    fn animals(preset: bool) -> Occasion {
        Occasion::Category { id: "animals".into(), difficulty: Difficulty::Easy, preset }
    }

    const ALL: &str = "trick or treat";

    #[test]
    fn a_faster_win_at_a_preset_is_a_new_best() {
        let mut records = Records::default();
        let both = Feats { best_time: true, best_score: true };
        assert_eq!(records.add(&run(1, animals(true), 50, ALL), TODAY), both);
        assert_eq!(records.add(&run(2, animals(true), 60, ALL), TODAY), Feats::default());
        assert_eq!(records.add(&run(3, animals(true), 40, ALL), TODAY), both);
        let best = records.best("animals", Difficulty::Easy, Mode::Hunt).unwrap();
        assert_eq!((best.millis, best.score, best.wins), (40_000, 460, 3));
        assert_eq!(records.best("animals", Difficulty::Easy, Mode::Classic), None);
    }

    #[test]
    fn custom_lost_and_revealed_games_set_no_best() {
        let mut records = Records::default();
        records.add(&run(1, animals(false), 5, ALL), TODAY);
        records.add(&run(2, animals(true), 5, "trick"), TODAY);
        records.add(&run(3, animals(true), 5, "sectbl trick or treat"), TODAY);
        assert_eq!(records.bests, []);
        assert_eq!((records.played, records.won), (2, 1));
        assert_eq!(records.wins_in_a_row, Streak { current: 0, longest: 1 });
    }

    #[test]
    fn a_round_counts_once_and_the_records_stay_small() {
        let mut records = Records::default();
        for id in (0..150).flat_map(|id| [id, id]) {
            records.add(&run(id, Occasion::Own, 5, ALL), TODAY);
        }
        assert_eq!((records.played, records.recent.len()), (150, RECENT_GAMES_KEPT));
    }

    #[test]
    fn the_first_finish_of_a_daily_counts_and_a_missed_day_ends_the_streak() {
        let mut records = Records::default();
        let days =
            [(1, ALL), (2, ALL), (3, ALL), (4, "or"), (4, ALL), (6, ALL), (8, ALL), (9, ALL)];
        for (id, (day, typed)) in (0..).zip(days) {
            records.add(&run(id, Occasion::Daily { date: date(2027, 3, day) }, 5, typed), TODAY);
        }
        assert!(!records.daily[&date(2027, 3, 4)].won);
        assert_eq!(records.daily_streak(TODAY), Streak { current: 2, longest: 3 });
        assert_eq!(records.daily_streak(date(2027, 3, 11)), Streak { current: 0, longest: 3 });
    }
}
