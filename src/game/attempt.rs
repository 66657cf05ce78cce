//! The rules for finding a word: by selecting it, by typing it, and by saying where it is.

use super::answer::{self, Claim, ClaimError, SECRET_TABLE};
use super::{Game, Mode, Move, WordIndex};
use crate::puzzle::{Place, Position, Word};
use crate::words::{Spelling, loose_key, text};

/// The answer to an attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Found(WordIndex),
    FoundBefore(WordIndex),
    NotListed,
    /// Not in the list, but a slip of the finger away from a word that is.
    NearMiss,
    /// The word is listed, and the player must now say where it is.
    WhereIs(WordIndex),
    NotThere(WordIndex),
    OffGrid(WordIndex),
    BadPlace(ClaimError),
    /// The player asked for the secret table.
    Revealed,
    /// The game was already over.
    TooLate,
}

impl Game {
    /// Judges a run of cells by its letters, from either end.
    pub fn select(&mut self, place: Place) -> Outcome {
        if self.ending().is_some() {
            return Outcome::TooLate;
        }
        let readings = [place, place.reversed()].into_iter().flat_map(|place| {
            let words =
                self.indexed_words().filter(move |(_, word)| word.entry.len() == place.len());
            words.map(move |(index, word)| (index, word, place))
        });
        let matches = readings.filter(|&(_, word, place)| self.is_at(word, place));
        match matches
            .map(|(index, _, place)| (index, place))
            .min_by_key(|&(index, _)| self.is_found(index))
        {
            Some((index, _)) if self.is_found(index) => Outcome::FoundBefore(index),
            Some((index, place)) => self.find(index, place),
            None => self.asked.map_or(Outcome::NotListed, Outcome::NotThere),
        }
    }

    /// Judges typed text. With a cursor on its first or last letter, a word needs no place.
    pub fn submit(&mut self, typed: &str, cursor: Option<Position>) -> Outcome {
        if self.ending().is_some() {
            return Outcome::TooLate;
        }
        // Digits are letters too, so the whole text is first tried as a word.
        let whole = self.look_up(typed);
        match (answer::split_claim(typed), whole, self.asked) {
            (Some(("", claim)), _, Some(asked)) => self.judge_claim(asked, claim),
            (_, Some(index), _) => self.name(index, cursor),
            (Some((word, claim)), None, _) => match self.look_up(word) {
                Some(index) => self.judge_claim(index, claim),
                None => self.unlisted(word),
            },
            (None, None, _) if loose_key(typed) == SECRET_TABLE => {
                if !self.is_revealed() {
                    self.apply(Move::Reveal);
                }
                Outcome::Revealed
            }
            (None, None, Some(_)) if typed.starts_with(|c: char| c.is_ascii_digit()) => {
                Outcome::BadPlace(ClaimError::NotAPlace)
            }
            (None, None, _) if self.look_up(answer::without_numbers(typed)).is_some() => {
                Outcome::BadPlace(ClaimError::NotAPlace)
            }
            (None, None, _) => self.unlisted(typed),
        }
    }

    /// Judges a place that the player gives for a word.
    pub fn claim(&mut self, index: WordIndex, claim: Claim) -> Outcome {
        let word = self.word(index);
        match Place::new(claim.start, claim.direction, word.entry.len(), self.puzzle.grid.size()) {
            _ if self.ending().is_some() => Outcome::TooLate,
            _ if self.is_found(index) => Outcome::FoundBefore(index),
            None => Outcome::OffGrid(index),
            Some(place) if self.is_at(word, place) => self.find(index, place),
            Some(_) => Outcome::NotThere(index),
        }
    }

    /// Answers "where is it?" with the word's first or last cell. `None` if nothing was asked.
    pub fn point(&mut self, cursor: Position) -> Option<Outcome> {
        let index = self.asked()?;
        Some(match self.place_with_end(index, cursor) {
            Some(place) => self.find(index, place),
            None => Outcome::NotThere(index),
        })
    }

    /// The word whose place the player has been asked for.
    pub fn asked(&self) -> Option<WordIndex> {
        self.asked.filter(|_| self.ending().is_none())
    }

    pub fn forget_question(&mut self) {
        self.asked = None;
    }

    fn name(&mut self, index: WordIndex, cursor: Option<Position>) -> Outcome {
        if self.is_found(index) {
            return Outcome::FoundBefore(index);
        }
        let pointed_at = cursor.and_then(|cursor| self.place_with_end(index, cursor));
        match pointed_at.or(self.word(index).place().filter(|_| self.mode == Mode::Hunt)) {
            Some(place) => self.find(index, place),
            None => {
                self.asked = Some(index);
                Outcome::WhereIs(index)
            }
        }
    }

    fn judge_claim(&mut self, index: WordIndex, claim: Result<Claim, ClaimError>) -> Outcome {
        claim.map_or_else(Outcome::BadPlace, |claim| self.claim(index, claim))
    }

    fn find(&mut self, word: WordIndex, place: Place) -> Outcome {
        self.asked = None;
        self.apply(Move::Find { word, place });
        Outcome::Found(word)
    }

    fn unlisted(&self, typed: &str) -> Outcome {
        let key = loose_key(typed);
        let slips = match key.chars().count() {
            ..3 => return Outcome::NotListed,
            3..8 => 1,
            _ => 2,
        };
        let is_near = |index: WordIndex| {
            let word = &self.keys[index];
            word.len().abs_diff(key.len()) <= 4 * slips && strsim::osa_distance(word, &key) <= slips
        };
        if self.missing().any(is_near) { Outcome::NearMiss } else { Outcome::NotListed }
    }

    /// The word that typed text means: the one with just these letters, or else one that differs
    /// only in its accents.
    fn look_up(&self, typed: &str) -> Option<WordIndex> {
        let typed = text::clean(typed);
        let letters = Spelling::from(self.puzzle.language.clone()).letters(&typed);
        let exact = self.indexed_words().find(|(_, word)| word.entry.letters() == letters);
        let key = loose_key(&typed);
        let loose = (0..self.keys.len()).filter(|&index| self.keys[index] == key);
        exact.map(|(index, _)| index).or_else(|| loose.min_by_key(|&index| self.is_found(index)))
    }

    pub(super) fn is_at(&self, word: &Word, place: Place) -> bool {
        self.puzzle.reads(place, word.entry.letters())
    }

    fn place_with_end(&self, index: WordIndex, cursor: Position) -> Option<Place> {
        self.word(index)
            .places
            .iter()
            .copied()
            .find(|place| place.start() == cursor || place.end() == cursor)
    }
}
