//! A game whose title is a riddle, and whose theme is its answer.

use super::assets::Topic;
use super::built_in::CALENDAR;
use super::{BUILT_IN, Game, Move, Outcome};
use crate::words::{Language, differ_in_number, loose_key};

fn topics() -> impl Iterator<Item = &'static Topic> {
    CALENDAR.special.iter().chain(&CALENDAR.ordinary)
}

impl Topic {
    /// The name of its category.
    pub fn theme(&self) -> &str {
        BUILT_IN.find(&self.category).map_or(&self.category, |category| &category.name)
    }

    fn is_answered_by(&self, typed: &str, language: &Language) -> bool {
        let typed = typed.trim().to_lowercase();
        let bare = ["the ", "a ", "an "].into_iter().find_map(|it| typed.strip_prefix(it));
        let keys = [&typed[..], bare.unwrap_or(&typed)].map(loose_key);
        let answers = self.answers.iter().map(String::as_str).chain([self.theme()]);
        answers.map(loose_key).any(|answer| {
            keys.iter().any(|key| *key == answer || differ_in_number(key, &answer, language))
        })
    }
}

impl Game {
    /// A stored game may have a riddle that has since been reworded.
    pub fn riddle(&self) -> Option<&'static Topic> {
        let origin = self.origin().filter(|_| self.rules.points_for_the_riddle > 0)?;
        let of_its_theme = topics().filter(|topic| topic.category == origin.category);
        of_its_theme.min_by_key(|topic| topic.riddle != self.puzzle.title())
    }

    fn is_solved(&self) -> bool {
        self.has_made(&Move::Solve)
    }

    /// Whether the theme must still be kept from the player.
    pub fn is_riddle_open(&self) -> bool {
        self.riddle().is_some() && !self.is_solved() && !self.shows_answers()
    }

    pub(super) fn may_solve(&self) -> bool {
        self.rules.points_for_the_riddle > 0 && !self.is_solved()
    }

    /// The sooner, the more.
    pub(super) fn points_for_solving(&self) -> i32 {
        i32::from(self.rules.points_for_the_riddle)
            .saturating_mul(1 + self.missing().count() as i32)
    }

    /// How many more words that are not in the grid will be taken for guesses, and not for misses.
    pub fn guesses_left(&self) -> usize {
        let made = self.moves().filter(|made| matches!(made, Move::Guess { .. })).count();
        if self.may_solve() { usize::from(self.rules.free_guesses).saturating_sub(made) } else { 0 }
    }

    /// Whether half of the answer, and at least four letters, stand side by side among the spare
    /// ones, so that it would be read before it was guessed.
    pub(super) fn gives_the_answer_away(&self) -> bool {
        const TELLING_LETTERS: usize = 4;
        let Some(answer) = self.riddle().and_then(|topic| topic.answers.first()) else {
            return false;
        };
        let (spare, letters) = (self.puzzle.message_cells(), loose_key(answer).len());
        let mut runs = spare[spare.len().saturating_sub(letters)..]
            .windows((letters / 2).max(TELLING_LETTERS).min(letters));
        runs.any(|cells| self.is_path(cells))
    }

    pub(super) fn is_the_answer(&self, typed: &str) -> bool {
        self.riddle().is_some_and(|topic| topic.is_answered_by(typed, &self.puzzle.language))
    }

    /// Takes a loose key for a guess at the riddle, unless it must be a miss.
    pub(super) fn guess(&mut self, key: &str) -> Option<Outcome> {
        let (category, language) =
            (BUILT_IN.find(&self.riddle()?.category).ok()?, &self.puzzle.language);
        let mut words = category.words().map(loose_key);
        let is_warm = words.any(|word| word == key || differ_in_number(key, &word, language));
        let guess = Move::Guess { typed: key.to_owned() };
        let is_free = self.has_made(&guess) || self.make(guess).is_some() || self.is_last_call();
        is_free.then_some(Outcome::NotTheAnswer { is_warm })
    }

    /// `None` unless it is the answer. A missing word that is also the answer is found first.
    pub(super) fn solve(&mut self, typed: &str) -> Option<Outcome> {
        let listed = self.look_up(typed);
        if !self.is_the_answer(typed) || listed.is_some_and(|word| !self.is_found(word)) {
            return None;
        }
        match self.make(Move::Solve) {
            Some(_) => Some(Outcome::Solved),
            None => listed.is_none().then_some(Outcome::SolvedBefore),
        }
    }
}
