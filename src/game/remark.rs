//! The status line's words for an attempt.

use super::{Bonus, Game, Gift, Move, Outcome, Turn, score};
use crate::words::text;

/// No more of what was typed or selected is said back than this.
const ECHO_WIDTH: usize = 24;
/// More would not fit on the line. The perks that paid light up in any case.
const BONUSES_NAMED: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub tone: Tone,
    pub text: String,
}

/// Only what has cost something, or was plainly wrong, is bad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Good,
    Neutral,
    Bad,
}

impl Game {
    /// What to say of the latest attempt. `letters` are what was typed or selected.
    pub fn remark(&self, outcome: &Outcome, letters: &str) -> Option<Remark> {
        use Tone::{Bad, Good, Neutral};
        let letters = text::shorten(letters, ECHO_WIDTH);
        let effects = self.turns.last().map(effects).unwrap_or_default();
        let name = |word: &_| self.name_of(*word);
        let (tone, text) = match outcome {
            Outcome::Found(word) if self.is_secret(*word) => {
                (Good, format!("The bonus word {} found{effects}", name(word)))
            }
            Outcome::Found(word) if self.is_key(*word) => {
                (Good, format!("The key word {} found{effects}", name(word)))
            }
            Outcome::Found(word) => (Good, format!("{} found{effects}", name(word))),
            Outcome::FoundBefore(word) => (Neutral, format!("{} was found before", name(word))),
            Outcome::Extra => {
                (Good, format!("{} is an extra word{effects}", self.extras().last()?))
            }
            Outcome::ExtraBefore => (Neutral, "That extra word was found before".into()),
            Outcome::PartOfWord => (Neutral, format!("{letters} is only part of a word")),
            Outcome::Miss => (Bad, format!("{letters} is not in the grid{effects}")),
            Outcome::MissedBefore => (Neutral, format!("{letters} is still not in the grid")),
            Outcome::Buried(word) => (Neutral, format!("{} is still buried", name(word))),
            Outcome::BuriedAgain(word) => (Bad, format!("{} is still buried{effects}", name(word))),
            Outcome::NotListed if self.is_too_short(&letters) => {
                let least = self.rules.least_letters_of_an_extra;
                (Neutral, format!("An extra word needs {least} letters"))
            }
            Outcome::NotListed => (Neutral, format!("{letters} is not in the list")),
            Outcome::NearMiss => (Neutral, "So close! Check your spelling".into()),
            Outcome::WhereIs(word) => (Neutral, format!("Where is {}?", name(word))),
            Outcome::NotThere(word) => (Bad, format!("{} is not at that place", name(word))),
            Outcome::OffGrid(word) => (Bad, format!("{} would run off the grid", name(word))),
            Outcome::BadPlace(cause) => (Bad, cause.to_string()),
            Outcome::Solved => {
                (Good, format!("Riddle solved: {}{effects}", self.riddle()?.theme()))
            }
            Outcome::SolvedBefore => (Neutral, "You have solved the riddle already".into()),
            Outcome::NotTheAnswer { is_warm } => {
                let verdict = if *is_warm { "is warm! Think wider" } else { "is not the answer" };
                let left = match self.guesses_left() {
                    _ if self.is_last_call() => String::new(),
                    1 => ". 1 free guess left".into(),
                    left => format!(". {left} free guesses left"),
                };
                (Neutral, format!("{letters} {verdict}{left}"))
            }
            Outcome::Revealed => {
                (Neutral, "All answers are shown; this game sets no record".into())
            }
            Outcome::AskedForHelp | Outcome::TooLate => return None,
        };
        Some(Remark { tone, text })
    }

    /// What to say of a line of several guesses, whose moves are the turns from `first` on. The
    /// `idle` ones made no move. `None` if all are.
    pub fn remark_on_line(&self, first: usize, idle: &[String]) -> Option<Remark> {
        let turns = self.turns.get(first..).filter(|turns| !turns.is_empty())?;
        let (mut found, mut buried, mut missed) = (Vec::new(), Vec::new(), Vec::new());
        for turn in turns {
            match &turn.made {
                Move::Find { word, .. } => found.push(self.name_of(*word)),
                Move::Extra { .. } => found.push(turn.spelled.clone()),
                Move::Solve => found.push("the answer".into()),
                Move::Buried { word } => buried.push(self.name_of(*word)),
                Move::Miss { typed } if self.keys.contains(typed) => buried.push(typed.clone()),
                Move::Miss { typed } | Move::Guess { typed } => missed.push(typed.clone()),
                _ => {}
            }
        }
        let idle: Vec<_> = idle.iter().map(|letters| text::shorten(letters, ECHO_WIDTH)).collect();
        let parts = [
            (&found, "found"),
            (&buried, "still buried"),
            (&missed, "not in the grid"),
            (&idle, "not counted"),
        ];
        let parts = parts.map(|(names, what)| match names.len() {
            0 => None,
            1..=3 => Some(format!("{} {what}", names.join(", "))),
            count => Some(format!("{count} words {what}")),
        });
        let sum = Turn {
            points: score::total(turns.iter().map(|turn| turn.points)),
            seconds: turns.iter().map(|turn| turn.seconds).sum(),
            bonuses: turns.iter().flat_map(|turn| turn.bonuses.clone()).collect(),
            is_out_of_turn: turns.iter().any(|turn| turn.is_out_of_turn),
            earned_hint: turns.iter().any(|turn| turn.earned_hint),
            ..Turn::new(turns[0].at, turns[0].made.clone())
        };
        let text = parts.into_iter().flatten().collect::<Vec<_>>().join("; ") + &effects(&sum);
        let has_miss = turns.iter().any(|turn| matches!(turn.made, Move::Miss { .. }));
        let otherwise = if has_miss { Tone::Bad } else { Tone::Neutral };
        Some(Remark { tone: if found.is_empty() { otherwise } else { Tone::Good }, text })
    }
}

/// `  +1080 (×3)  +8s  Gold ×3`.
fn effects(turn: &Turn) -> String {
    let parts = [
        (turn.is_out_of_turn, " out of turn".into()),
        (turn.points != 0, format!("  {:+}", turn.points)),
        (turn.multiplier > 1, format!(" (×{})", turn.multiplier)),
        (turn.seconds != 0, format!("  {:+}s", turn.seconds)),
        (turn.earned_hint, "  and a free hint".into()),
    ];
    // The seconds of a bonus are in the sum already.
    let named = |bonus: &Bonus| {
        let gifts = bonus.gifts.iter().filter(|gift| !matches!(gift, Gift::Seconds(_)));
        format!("  {}", Bonus { name: bonus.name.clone(), gifts: gifts.copied().collect() })
    };
    let bonuses = match turn.bonuses.len() {
        ..=BONUSES_NAMED => turn.bonuses.iter().map(named).collect(),
        count => format!("  {count} bonuses"),
    };
    parts
        .into_iter()
        .filter_map(|(applies, text)| applies.then_some(text))
        .chain([bonuses])
        .collect()
}
