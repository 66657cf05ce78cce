//! The one way in which a game changes: play, a save and a challenge all go through `apply`.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::assets::Gift;
use super::chain::Links;
use super::countdown::whole_millis;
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
    /// The riddle was answered.
    Solve,
    /// A wrong answer to it, which costs nothing.
    Guess {
        typed: String,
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
    /// Won or spent, with the multiplier and the bonuses counted in.
    pub points: i32,
    pub multiplier: u32,
    pub bonuses: Vec<Bonus>,
    /// How many of the points are owed to those.
    pub bonus_points: i32,
    pub is_out_of_turn: bool,
    /// Added to the clock, or taken off it.
    pub seconds: i32,
    pub earned_hint: bool,
}

/// What a twist or a perk has paid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bonus {
    pub name: String,
    pub gifts: Vec<Gift>,
}

impl Turn {
    /// One that has done nothing yet.
    pub(super) fn new(at: Duration, made: Move) -> Self {
        Self {
            at,
            made,
            spelled: String::new(),
            points: 0,
            multiplier: 1,
            bonuses: Vec::new(),
            bonus_points: 0,
            is_out_of_turn: false,
            seconds: 0,
            earned_hint: false,
        }
    }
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
            self.run_clock_to(elapsed);
        }
        Some(self)
    }

    /// Makes a move now, if it can be made.
    pub(super) fn make(&mut self, made: Move) -> Option<&Turn> {
        self.apply(whole_millis(self.countdown.elapsed()), made)
    }

    pub(super) fn apply(&mut self, at: Duration, made: Move) -> Option<&Turn> {
        self.run_clock_to(at);
        let previous = self.turns.last().map_or(Duration::ZERO, |turn| turn.at);
        if !(previous..=self.countdown.elapsed()).contains(&at) || !self.allows(&made) {
            return None;
        }
        let spelled = match &made {
            Move::Find { cells, .. } | Move::Extra { cells } => self.board.letters_at(cells),
            _ => String::new(),
        };
        let mut turn = Turn { spelled, ..Turn::new(at, made) };
        self.carry_out(&mut turn);
        if !self.is_scored() {
            (turn.points, turn.bonus_points, turn.multiplier) = (0, 0, 1);
            turn.bonuses.clear();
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
            Move::Solve => self.may_solve(),
            Move::Guess { .. } => self.guesses_left() > 0,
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
        match turn.made.clone() {
            Move::Find { word, cells } => {
                turn.is_out_of_turn = self.must_wait(word);
                let links = if turn.is_out_of_turn { Links::default() } else { links };
                turn.multiplier = links.multiplier(&self.rules);
                let twists =
                    [self.gold_bonus(&cells), self.spin_bonus(&cells), self.fuse_bonus(word)];
                turn.bonuses.extend(twists.into_iter().flatten());
                self.add_perk_bonuses(turn, Some(word), &cells);
                self.links = if turn.is_out_of_turn { links } else { links.lengthened(turn.at) };
                self.take_in_find(word, &cells, turn.at);
                self.pay(turn, self.points(word), self.rules.seconds_for_a_find.into());
            }
            Move::Extra { cells } => {
                turn.bonuses.extend(self.gold_bonus(&cells));
                self.add_perk_bonuses(turn, None, &cells);
                turn.earned_hint = self.bank.add_extra();
                self.links = links.renewed(turn.at);
                self.pay(turn, self.rules.points_for_an_extra.into(), 0);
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
            Move::Solve => {
                self.links = links.renewed(turn.at);
                turn.points = self.points_for_solving();
                (turn.bonus_points, turn.earned_hint) = (turn.points, !self.is_cleared());
                self.bank.free += u32::from(turn.earned_hint);
                self.last_call = self.last_call.filter(|_| self.missing_secret().is_some());
            }
            Move::PlayOn => self.countdown.lift_limit(),
            Move::GiveUp => self.last_call = None,
            Move::Buried { .. } | Move::Guess { .. } | Move::Reveal => {}
        }
    }

    fn take_in_find(&mut self, word: WordIndex, cells: &[Position], at: Duration) {
        self.states[word].is_found = true;
        (self.kind.on_find)(&mut self.board, word, cells);
        self.spin();
        self.put_out_a_spent_fuse(at);
        self.pass_the_baton();
        self.ease_misses();
        self.last_call = self.call_for_what_is_left();
    }

    fn ease_misses(&mut self) {
        let relief = f64::from(self.miss_price) * f64::from(self.rules.miss_relief_percent) / 100.0;
        let eased = self.miss_price.saturating_sub(relief as u32);
        self.miss_price = eased.max(self.rules.first_miss_price.into());
    }

    /// The clock of the last call, if only the secret word or the riddle is left and can still score.
    fn call_for_what_is_left(&self) -> Option<Countdown> {
        let seconds = self.rules.seconds_for_the_secret.into();
        let is_left = self.missing_secret().is_some() || self.may_solve();
        (is_left && seconds > 0 && self.is_cleared() && self.is_scored())
            .then(|| Countdown::new(TimeLimit::Seconds(seconds)))
    }
}
