//! The rules of play, shared by the full screen and the console.
//!
//! A [`Game`] is a puzzle, the moves made on it, and a [`Countdown`]; all else is derived.
//! [`attempt`] judges what the player does, [`answer`] reads what they type, [`score`] says what
//! it is worth, and [`shown`] what they may see. A [`run`] is a game with its occasion, such as
//! the [`daily`] puzzle, and its result goes into the [`records`].

mod answer;
mod attempt;
mod countdown;
pub mod daily;
pub mod records;
mod run;
mod score;
mod shown;

use std::time::{Duration, Instant};
use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize};

pub use answer::{Claim, SECRET_TABLE};
pub use attempt::Outcome;
pub use countdown::{Countdown, Minutes, TimeLimit};
pub use run::{Occasion, Plan, Run, RunId};
pub use score::HINT_COST;

use crate::puzzle::{Place, Puzzle, Word};
use crate::words::loose_key;

/// What the list shows, and so what it takes to find a word.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// The list gives first letters; type a word or select it
    #[default]
    Hunt,
    /// The list gives the words; show where each one is
    Classic,
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["hunt", "classic"][*self as usize])
    }
}

/// A word's index in the list. The secret word comes after the listed ones.
pub type WordIndex = usize;

/// Something the player did that lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Find { word: WordIndex, place: Place },
    Hint { word: WordIndex },
    Reveal,
    GiveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    TimeUp,
    GaveUp,
}

/// How much of a word's place has been given away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    #[default]
    None,
    Start,
    Direction,
}

#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Arc<Puzzle>,
    mode: Mode,
    countdown: Countdown,
    moves: Vec<Move>,
    /// What the moves have done to each word.
    states: Vec<WordState>,
    /// Each word's loose key, for matching what is typed.
    keys: Arc<[String]>,
    asked: Option<WordIndex>,
}

#[derive(Clone, Copy, Debug, Default)]
struct WordState {
    found_at: Option<Place>,
    hint: Hint,
}

impl Game {
    /// A game with its clock stopped. Every word of the puzzle must have a place.
    pub fn new(puzzle: Puzzle, mode: Mode, limit: TimeLimit) -> Self {
        let keys: Arc<[String]> =
            puzzle.all_words().map(|word| loose_key(word.entry.text())).collect();
        Self {
            states: vec![WordState::default(); keys.len()],
            keys,
            puzzle: puzzle.into(),
            mode,
            countdown: Countdown::new(limit, Duration::ZERO),
            moves: Vec::new(),
            asked: None,
        }
    }

    /// The same game with no time limit.
    #[must_use]
    pub fn untimed(self) -> Self {
        Self { countdown: Countdown::new(TimeLimit::Off, self.countdown.elapsed()), ..self }
    }

    /// The game after some moves and some time. `None` if a move could not have been made.
    pub fn replayed(mut self, moves: &[Move], elapsed: Duration) -> Option<Self> {
        for &next in moves {
            let is_open = |word| {
                self.states.get(word).is_some_and(|state: &WordState| state.found_at.is_none())
            };
            let is_legal = match next {
                Move::Find { word, place } => is_open(word) && self.is_at(self.word(word), place),
                Move::Hint { word } => is_open(word) && self.hint_of(word) < Hint::Direction,
                Move::Reveal | Move::GiveUp => true,
            };
            if !is_legal || self.moves.last() == Some(&Move::GiveUp) {
                return None;
            }
            self.apply(next);
        }
        self.countdown = Countdown::new(self.countdown.limit(), elapsed);
        Some(self)
    }

    fn apply(&mut self, next: Move) {
        match next {
            Move::Find { word, place } => self.states[word].found_at = Some(place),
            Move::Hint { word } => {
                let hint = &mut self.states[word].hint;
                *hint = if *hint == Hint::None { Hint::Start } else { Hint::Direction };
            }
            Move::Reveal | Move::GiveUp => {}
        }
        self.moves.push(next);
    }

    /// Tells the game the time, and whether its clock runs from now on. A front end calls this
    /// before each attempt, and whenever it hides or shows the grid.
    pub fn tick(&mut self, now: Instant, running: bool) {
        if self.ending().is_none() {
            self.countdown.set_running(running, now);
        }
    }

    /// Gives away a word's start, and the next time its direction. `None` if there is no more
    /// to give.
    pub fn hint(&mut self) -> Option<WordIndex> {
        let can_be_hinted = |&word: &WordIndex| self.hint_of(word) < Hint::Direction;
        let word = self.asked.into_iter().chain(self.missing()).find(can_be_hinted);
        let word = word.filter(|_| self.ending().is_none())?;
        self.apply(Move::Hint { word });
        Some(word)
    }

    pub fn give_up(&mut self) {
        if self.ending().is_none() {
            self.apply(Move::GiveUp);
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        if self.missing().next().is_none() {
            Some(Ending::Won)
        } else if self.moves.last() == Some(&Move::GiveUp) {
            Some(Ending::GaveUp)
        } else {
            self.countdown.is_up().then_some(Ending::TimeUp)
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn countdown(&self) -> &Countdown {
        &self.countdown
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether the player has asked for all the answers.
    pub fn is_revealed(&self) -> bool {
        self.moves.contains(&Move::Reveal)
    }

    /// The word at an index that this game gave out.
    pub fn word(&self, index: WordIndex) -> &Word {
        match &self.puzzle.secret {
            Some(secret) if self.is_secret(index) => secret,
            _ => &self.puzzle.words[index],
        }
    }

    pub fn indexed_words(&self) -> impl Iterator<Item = (WordIndex, &Word)> {
        self.puzzle.all_words().enumerate()
    }

    /// How many words are listed.
    pub fn listed(&self) -> usize {
        self.puzzle.words.len()
    }

    pub fn is_secret(&self, index: WordIndex) -> bool {
        index == self.listed()
    }

    pub fn is_found(&self, index: WordIndex) -> bool {
        self.states[index].found_at.is_some()
    }

    pub fn hint_of(&self, index: WordIndex) -> Hint {
        self.states[index].hint
    }

    pub fn hints_taken(&self) -> usize {
        self.moves.iter().filter(|made| matches!(made, Move::Hint { .. })).count()
    }

    /// The found words and where they were found, the earliest first.
    pub fn finds(&self) -> impl Iterator<Item = (WordIndex, Place)> {
        self.moves.iter().filter_map(|made| match *made {
            Move::Find { word, place } => Some((word, place)),
            _ => None,
        })
    }

    /// The listed words that are still to be found.
    pub fn missing(&self) -> impl Iterator<Item = WordIndex> {
        (0..self.listed()).filter(|&index| !self.is_found(index))
    }

    /// How many listed words have been found.
    pub fn found(&self) -> usize {
        self.listed() - self.missing().count()
    }
}

#[cfg(test)]
mod tests;
