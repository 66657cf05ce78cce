//! A game whose title is a riddle, and whose theme is its answer.

use super::assets::{CALENDAR, Topic};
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
    pub fn riddle(&self) -> Option<&'static Topic> {
        let title = Some(self.puzzle.title()).filter(|_| self.rules.points_for_the_riddle > 0)?;
        topics().find(|topic| topic.riddle == title)
    }

    /// Whether the theme must still be kept from the player.
    pub fn is_riddle_open(&self) -> bool {
        self.riddle().is_some() && !self.has_made(&Move::Solve) && !self.shows_answers()
    }

    /// Whether the answer can be read along the spare letters before a word is found.
    pub(super) fn blurts_out_the_answer(&self) -> bool {
        let answer = self.riddle().and_then(|topic| topic.answers.first());
        let (Some(answer), spare) = (answer, self.puzzle.message_cells()) else { return false };
        self.paths_of(&loose_key(answer))
            .iter()
            .any(|cells| cells.iter().all(|at| spare.contains(at)))
    }

    pub(super) fn is_the_answer(&self, typed: &str) -> bool {
        self.riddle().is_some_and(|topic| topic.is_answered_by(typed, &self.puzzle.language))
    }

    /// Whether it would answer some riddle, and so is a fair guess and no miss.
    pub(super) fn is_an_answer(&self, typed: &str) -> bool {
        self.is_riddle_open()
            && topics().any(|topic| topic.is_answered_by(typed, &self.puzzle.language))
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
