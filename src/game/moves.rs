//! The one way in which a game changes: play, a save and a challenge all go through `apply`.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::countdown::whole_millis;
use super::links::Links;
use super::{Countdown, Game, TimeLimit, WordIndex};
use crate::puzzle::Position;

/// Something the player did that lasts. A save holds it as it is. Its cells are those of the board
/// as it then was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", tag = "move")]
pub enum Move {
    Find {
        word: WordIndex,
        #[serde(with = "rows_and_columns")]
        cells: Vec<Position>,
    },
    Extra {
        #[serde(with = "rows_and_columns")]
        cells: Vec<Position>,
    },
    /// `typed` is kept so that the same miss is not charged twice.
    Miss {
        typed: String,
    },
    /// The word was named while it could not be read, for the first time.
    Buried {
        word: WordIndex,
    },
    Hint {
        word: WordIndex,
    },
    Reveal,
    GiveUp,
    PlayOn,
}

mod rows_and_columns {
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::puzzle::Position;

    pub fn serialize<S: Serializer>(cells: &[Position], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(cells.iter().map(|at| [at.row, at.col]))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Position>, D::Error> {
        let pairs = Vec::<[usize; 2]>::deserialize(from)?;
        Ok(pairs.into_iter().map(|[row, col]| Position::new(row, col)).collect())
    }
}

/// A move, and what it did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The time played until then, in whole milliseconds.
    pub at: Duration,
    pub made: Move,
    /// The letters of a find or an extra, which may since have left their cells.
    pub spelled: String,
    /// Won or spent, with the multiplier counted in.
    pub points: i32,
    pub multiplier: u32,
    /// Added to the clock, or taken off it.
    pub seconds: i32,
    pub earned_hint: bool,
}

impl Game {
    /// The game after some moves and some time. `None` if they could not have happened.
    pub fn replayed(
        mut self,
        moves: impl IntoIterator<Item = (Duration, Move)>,
        elapsed: Duration,
    ) -> Option<Self> {
        for (at, made) in moves {
            self.apply(at, made)?;
        }
        if self.ending().is_none() {
            self.countdown.advance_to(elapsed);
        }
        Some(self)
    }

    /// Makes a move now, if it can be made.
    pub(super) fn make(&mut self, made: Move) -> Option<&Turn> {
        self.apply(whole_millis(self.countdown.elapsed()), made)
    }

    pub(super) fn apply(&mut self, at: Duration, made: Move) -> Option<&Turn> {
        self.countdown.advance_to(at);
        let previous = self.turns.last().map_or(Duration::ZERO, |turn| turn.at);
        if !(previous..=self.countdown.elapsed()).contains(&at) || !self.allows(&made) {
            return None;
        }
        let spelled = match &made {
            Move::Find { cells, .. } | Move::Extra { cells } => self.board.letters_at(cells),
            _ => String::new(),
        };
        let mut turn =
            Turn { at, made, spelled, points: 0, multiplier: 1, seconds: 0, earned_hint: false };
        self.carry_out(&mut turn);
        if !self.is_scored() {
            (turn.points, turn.multiplier) = (0, 1);
        }
        self.turns.push(turn);
        self.turns.last()
    }

    fn allows(&self, made: &Move) -> bool {
        if self.ending().is_some() {
            return matches!(made, Move::PlayOn | Move::GiveUp) && self.may_play_on();
        }
        let is_open = |word| word < self.states.len() && !self.is_found(word);
        match made {
            Move::Find { word, cells } => {
                is_open(*word) && self.spells(*word, cells) && !self.is_buried(*word)
            }
            _ if self.is_last_call() => *made == Move::GiveUp,
            Move::Extra { cells } => self.rules.judges_unlisted && self.could_be_extra(cells),
            Move::Miss { .. } => self.rules.judges_unlisted,
            Move::Buried { word } => {
                is_open(*word) && self.is_buried(*word) && !self.was_named(*word)
            }
            Move::Hint { word } => self.can_hint(*word),
            Move::Reveal => !self.is_revealed(),
            Move::GiveUp => true,
            Move::PlayOn => false,
        }
    }

    fn carry_out(&mut self, turn: &mut Turn) {
        let links = self.links.at(turn.at, self.rules.chain_window());
        match turn.made {
            Move::Find { word, ref cells } => {
                self.states[word].is_found = true;
                (self.kind.on_find)(&mut self.board, word, cells);
                self.links = links.lengthened(turn.at);
                self.ease_misses();
                self.last_call = self.wait_for_the_secret();
                turn.multiplier = links.multiplier(&self.rules);
                turn.points = self.points(word).saturating_mul(turn.multiplier.cast_signed());
                if !self.is_revealed() {
                    turn.seconds =
                        self.countdown.gain(self.rules.seconds_for_a_find.into()).cast_signed();
                }
            }
            Move::Extra { .. } => {
                self.links = links.renewed(turn.at);
                turn.points = self.rules.points_for_an_extra.into();
                turn.earned_hint = self.bank.add_extra();
            }
            Move::Miss { .. } => {
                self.links = Links::default();
                turn.seconds = -self.countdown.lose(self.price_of_a_miss()).cast_signed();
                self.miss_price = self.miss_price.saturating_mul(self.rules.miss_factor.into());
            }
            Move::Hint { word } => {
                self.states[word].hint = self.next_hint(word).unwrap_or_default();
                if !self.bank.take_free() {
                    self.links = Links::default();
                    turn.points = -self.bank.price;
                }
            }
            Move::PlayOn => self.countdown.lift_limit(),
            Move::GiveUp => self.last_call = None,
            Move::Buried { .. } | Move::Reveal => {}
        }
    }

    fn ease_misses(&mut self) {
        let relief = f64::from(self.miss_price) * f64::from(self.rules.miss_relief_percent) / 100.0;
        let eased = self.miss_price.saturating_sub(relief as u32);
        self.miss_price = eased.max(self.rules.first_miss_price.into());
    }

    /// The clock of the last call, if only the secret word is left and it can still score.
    fn wait_for_the_secret(&self) -> Option<Countdown> {
        let is_left = self.puzzle.secret.is_some() && !self.is_found(self.listed());
        let seconds = self.rules.seconds_for_the_secret.into();
        (is_left && seconds > 0 && self.missing().next().is_none() && self.is_scored())
            .then(|| Countdown::new(TimeLimit::Seconds(seconds)))
    }
}
