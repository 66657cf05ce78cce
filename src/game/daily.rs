//! The daily puzzle, which follows from the date alone.

use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Game, Hint, Minutes, Occasion, Plan};
use crate::generator::{Difficulty, Options};
use crate::words::{Catalog, Category};

pub const DIFFICULTY: Difficulty = Difficulty::Normal;

/// The plan and the seed of a day's puzzle. The user's own categories play no part in it.
pub fn puzzle(date: Date) -> Option<(Plan, u64)> {
    let catalog = Catalog::built_in();
    let is_fit = |c: &&Category| c.language.tag() == "en" && c.words().len() > DIFFICULTY.words();
    let categories: Vec<&Category> = catalog.categories().iter().filter(is_fit).collect();
    let day = date.duration_since(Date::MIN).as_hours() as u64 / 24;
    // A prime stride visits every category in turn, and neighbouring days far apart in the menu.
    let category = categories.get((day * 1009).checked_rem(categories.len() as u64)? as usize)?;
    let mut plan =
        Plan::for_category(category, &Options::default().difficulty(DIFFICULTY), None, None)
            .ok()?;
    plan.occasion = Occasion::Daily { date };
    Some((plan, day))
}

/// How the first try at a day's puzzle ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    pub won: bool,
    pub seconds: u64,
    pub score: u32,
    pub unaided: u16,
    pub hinted: u16,
    pub missed: u16,
}

impl DailyResult {
    /// Words count as hinted once all the answers have been shown.
    pub(super) fn of(game: &Game, won: bool) -> Self {
        let is_unaided = |&(word, _): &_| !game.is_revealed() && game.hint_of(word) == Hint::None;
        let unaided = game.finds().filter(is_unaided).count() as u16;
        Self {
            won,
            seconds: game.countdown().elapsed().as_secs(),
            score: if game.is_revealed() { 0 } else { game.score() },
            unaided,
            hinted: game.finds().count() as u16 - unaided,
            missed: game.missing().count() as u16,
        }
    }

    /// Lines to paste to friends, which give away no word and no place.
    pub fn to_share(&self, date: Date, streak: usize) -> String {
        let marks = [("🟩", self.unaided), ("🟨", self.hinted), ("⬜", self.missed)];
        let marks: String =
            marks.iter().map(|(mark, count)| mark.repeat((*count).into())).collect();
        let found = u32::from(self.unaided) + u32::from(self.hinted);
        let (words, time) =
            (found + u32::from(self.missed), Minutes(Duration::from_secs(self.seconds)));
        let streak = if streak > 1 { format!(" · {streak} days in a row") } else { String::new() };
        format!(
            "wordsearch daily {date}\n{marks}\n{found}/{words} in {time} · {} points{streak}",
            self.score
        )
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use jiff::{ToSpan, civil::date};

    use super::*;

    fn grid_and_title(date: Date) -> (String, String) {
        let (plan, seed) = puzzle(date).unwrap();
        let puzzle = plan.generator.generate(seed).unwrap();
        (puzzle.grid().to_string(), puzzle.title().to_owned())
    }

    #[test]
    fn a_date_always_has_the_same_puzzle_and_a_month_repeats_no_category() {
        assert_eq!(grid_and_title(date(2027, 1, 1)), grid_and_title(date(2027, 1, 1)));
        let month = date(2027, 1, 1).series(1.day()).take(31);
        assert_eq!(month.map(|day| grid_and_title(day).1).collect::<HashSet<_>>().len(), 31);
    }

    #[test]
    fn the_result_to_share_has_only_counts() {
        let result =
            DailyResult { won: false, seconds: 180, score: 415, unaided: 2, hinted: 1, missed: 1 };
        let text =
            "wordsearch daily 2027-01-01\n🟩🟩🟨⬜\n3/4 in 3:00 · 415 points · 2 days in a row";
        assert_eq!(result.to_share(date(2027, 1, 1), 2), text);
    }
}
