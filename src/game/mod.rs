//! The rules of play, shared by the full screen and the console.
//!
//! A [`Game`] is a dealt puzzle, one of the [`kinds`], its [`rules`], the [`moves`] made, and a
//! [`countdown`]. The [`board`] and all else are derived.
//!
//! - [`guesses`] and [`claim`] read what the player types, and [`attempt`] judges it
//! - [`extras`]: the unlisted words that count, found by [`reading`] the board and the dictionary
//! - [`buried`]: the words that cannot be read yet
//! - [`riddle`]: a title that hides the theme
//! - [`hints`], [`chain`], [`score`], [`bonuses`], [`stars`]: what is earned and spent
//! - [`twists`] and [`perks`]: the rules that change how one looks, and for what
//! - [`shown`], [`remark`]: what the player may see, and is told
//! - [`timeline`]: a game as a challenge code holds it
//! - [`first_rules`]: the figures of saves and codes that hold none
//!
//! A [`run`] is what is saved: one game or several, played on one of the [`occasions`], such as the
//! daily or one of the journey's [`levels`]. A [`plan`] makes one. Those three refer to each other,
//! since an occasion answers a finished run with the plan of the next. [`recording`] adds a run to
//! the [`records`], which know it by its [`run_id`].
//!
//! A plan's [`dealer`] most often draws words from a category, by the player's [`choices`] or by the
//! [`built_in`] [`assets`], and may add [`surprises`]. [`dealt`] keeps a category's games from repeating their
//! words.

pub mod assets;
mod attempt;
mod board;
mod bonuses;
mod built_in;
mod buried;
mod chain;
mod choices;
mod claim;
mod countdown;
mod dealer;
mod dealt;
mod extras;
mod first_rules;
mod guesses;
mod hints;
pub mod kinds;
mod levels;
mod moves;
mod occasions;
mod perks;
mod plan;
mod reading;
mod recording;
pub mod records;
mod remark;
mod riddle;
mod rules;
mod run;
mod run_id;
mod score;
mod shown;
mod stars;
mod surprises;
mod timeline;
pub mod twists;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

pub use attempt::{Outcome, SECRET_TABLE};
pub use board::{Board, WordIndex};
pub use choices::{Choices, Terms};
pub use claim::Claim;
pub use countdown::{Countdown, Minutes, TimeLimit};
pub use dealt::Dealt;
pub use extras::Origin;
pub use first_rules::FirstRules;
pub use hints::HintBank;
pub(crate) use kinds::Kind;
pub use moves::{Bonus, Move, Turn};
pub use occasions::challenge::Ghost;
pub use occasions::{
    AnyOccasion, Badge, Entrance, Next, PINNED, Poster, category, daily, journey, own, rush,
};
pub use plan::Plan;
pub use remark::{Remark, Tone};
pub use rules::{Given, Hint, Rules};
pub use run::{Briefing, Run};
pub use run_id::RunId;
pub use score::ScorePart;
pub use shown::{Fit, ListItem, Shown};
pub use stars::{Goal, stars_drawn};

use self::assets::Gift;
use self::chain::Links;
use self::twists::{Baton, FuseState};
use crate::puzzle::{Position, Puzzle, Word};
use crate::words::{Catalog, loose_key};

/// The categories that are the same for every player.
static BUILT_IN: LazyLock<Catalog> = LazyLock::new(Catalog::built_in);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    TimeUp,
    GaveUp,
    /// Every word was found, but only by playing on after the time was up.
    FinishedLate,
}

impl Ending {
    pub fn heading(self) -> &'static str {
        match self {
            Self::Won => "Congratulations!",
            Self::TimeUp => "Time is up",
            Self::GaveUp => "You gave up",
            Self::FinishedLate => "Finished, after the time",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Arc<Puzzle>,
    kind: &'static Kind,
    rules: Rules,
    /// Each word's loose key, for matching what is typed.
    keys: Arc<[String]>,
    /// A number for each word, by which it takes its turn wherever chance seems to choose. A saved
    /// game depends on them, so they never change.
    lots: Arc<[u32]>,
    key_word: Option<WordIndex>,
    origin: Option<Arc<Origin>>,
    countdown: Countdown,
    /// The few seconds for the secret word or the riddle, after the last listed word. The countdown
    /// stands still.
    last_call: Option<Countdown>,
    /// In hundredths of a second.
    miss_price: u32,
    turns: Vec<Turn>,
    board: Board,
    /// What the moves have done to each word.
    states: Vec<WordState>,
    links: Links,
    bank: HintBank,
    asked: Option<WordIndex>,
    fuse: FuseState,
    baton: Baton,
    /// By name, the points that each growing perk has last paid.
    grown: BTreeMap<String, u16>,
}

#[derive(Clone, Copy, Debug, Default)]
struct WordState {
    is_found: bool,
    hint: Hint,
    /// How many have burnt out on it.
    fuses: u32,
}

impl Game {
    /// A game with its clock stopped. The puzzle must have the layout of the kind, and every word
    /// its cells.
    pub fn new(puzzle: impl Into<Arc<Puzzle>>, kind: &'static Kind, rules: Rules) -> Self {
        let puzzle = puzzle.into();
        let keys: Arc<[String]> =
            puzzle.all_words().map(|word| loose_key(word.entry.text())).collect();
        let lot = |(word, key): (&Word, &String)| {
            let dealt: String = word.cells().map(|at| format!(" {} {}", at.row, at.col)).collect();
            crc32fast::hash(format!("{key}{dealt}").as_bytes())
        };
        let mut game = Self {
            states: vec![WordState::default(); keys.len()],
            lots: puzzle.all_words().zip(keys.iter()).map(lot).collect(),
            keys,
            key_word: puzzle.key_index(),
            origin: None,
            board: Board::dealt(&puzzle),
            puzzle,
            kind,
            countdown: Countdown::new(rules.limit),
            last_call: None,
            miss_price: rules.first_miss_price.into(),
            turns: Vec::new(),
            links: Links::default(),
            bank: HintBank::new(&rules),
            asked: None,
            fuse: FuseState::default(),
            baton: Baton::default(),
            grown: BTreeMap::new(),
            rules,
        };
        game.pass_the_baton();
        game
    }

    /// A new game on the same grid.
    #[must_use]
    pub fn afresh(&self, rules: Rules) -> Self {
        Self { origin: self.origin.clone(), ..Self::new(self.puzzle.clone(), self.kind, rules) }
    }

    /// The same new game, with the chain, the hints and the growth that the grid before it ended on.
    #[must_use]
    pub fn following(self, before: &Self) -> Self {
        let bank = HintBank { free: before.bank.free, extras: before.bank.extras, ..self.bank };
        Self {
            links: before.links.renewed(Duration::ZERO),
            bank,
            grown: before.grown.clone(),
            ..self
        }
    }

    /// Tells the game the time, and whether its clock runs from now on. A front end calls this
    /// before each attempt, and whenever it hides or shows the grid.
    pub fn tick(&mut self, now: Instant, running: bool) {
        if let Some(clock) = &mut self.last_call {
            let elapsed = clock.lap(running, now);
            clock.advance_to(elapsed);
        } else if self.ending().is_none() {
            let elapsed = self.countdown.lap(running, now);
            self.run_clock_to(elapsed);
        }
        if self.last_call.is_some_and(|clock| clock.is_up()) {
            self.give_up();
        }
    }

    /// Gives up, declines to play on, or lets the secret word go.
    pub fn give_up(&mut self) {
        self.make(Move::GiveUp);
    }

    /// Goes on after the time is up, for no points, if the rules allow that.
    pub fn play_on(&mut self) {
        self.make(Move::PlayOn);
    }

    pub fn may_play_on(&self) -> bool {
        self.rules.has_overtime && self.ending() == Some(Ending::TimeUp) && !self.has_given_up()
    }

    pub fn ending(&self) -> Option<Ending> {
        if self.is_last_call() {
            None
        } else if self.is_cleared() {
            Some(if self.has_made(&Move::PlayOn) { Ending::FinishedLate } else { Ending::Won })
        } else if self.countdown.is_up() {
            Some(Ending::TimeUp)
        } else {
            self.has_given_up().then_some(Ending::GaveUp)
        }
    }

    /// Whether all the words that it asks for are found.
    pub fn is_cleared(&self) -> bool {
        self.missing().nth(self.rules.stakes.words_to_spare.into()).is_none()
    }

    /// Whether every listed word is found, with none to spare.
    pub fn has_found_all(&self) -> bool {
        self.missing().next().is_none()
    }

    /// The secret word, if there is one and it has not been found.
    pub fn missing_secret(&self) -> Option<WordIndex> {
        self.puzzle.secret.as_ref().map(|_| self.listed()).filter(|&word| !self.is_found(word))
    }

    /// How many words it asks for.
    pub fn needed(&self) -> usize {
        self.listed().saturating_sub(self.rules.stakes.words_to_spare.into())
    }

    /// Whether the listed words are found, and the game waits a moment for what is left.
    pub fn is_last_call(&self) -> bool {
        self.last_call.is_some()
    }

    /// Whether the game was won in time, and with the answers unseen.
    pub fn is_fairly_won(&self) -> bool {
        self.ending() == Some(Ending::Won) && !self.is_revealed()
    }

    /// Whether points can still be won and lost.
    pub fn is_scored(&self) -> bool {
        (self.rules.is_lenient || !self.is_revealed()) && !self.has_made(&Move::PlayOn)
    }

    /// Whether the player has asked for all the answers.
    pub fn is_revealed(&self) -> bool {
        self.has_made(&Move::Reveal)
    }

    fn has_given_up(&self) -> bool {
        self.moves().next_back() == Some(&Move::GiveUp)
    }

    fn has_made(&self, wanted: &Move) -> bool {
        self.moves().any(|made| made == wanted)
    }

    /// As it was dealt. The letters in play are on the [board](Self::board).
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn kind(&self) -> &'static Kind {
        self.kind
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn countdown(&self) -> &Countdown {
        &self.countdown
    }

    /// The clock that the player is racing now.
    pub fn clock(&self) -> &Countdown {
        self.last_call.as_ref().unwrap_or(&self.countdown)
    }

    /// The seconds that the next miss would take off the clock.
    pub fn price_of_a_miss(&self) -> u32 {
        let can_cost = self.rules.judges_unlisted && self.countdown.limit() != TimeLimit::Off;
        if can_cost && !self.is_last_call() { self.miss_price.div_ceil(100) } else { 0 }
    }

    /// The time played, and the seconds that misses have cost.
    pub fn time_taken(&self) -> Duration {
        self.countdown.elapsed() + self.countdown.lost()
    }

    /// The moves so far, each with what it did.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    fn moves(&self) -> impl DoubleEndedIterator<Item = &Move> {
        self.turns.iter().map(|turn| &turn.made)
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

    /// The cells that the answers give for a word, from its first letter to its last.
    pub fn cells_of(&self, index: WordIndex) -> Vec<Position> {
        self.board.cells_of(index).to_vec()
    }

    /// The same, if the word can be read there now.
    pub fn readable_cells(&self, index: WordIndex) -> Option<Vec<Position>> {
        Some(self.cells_of(index)).filter(|cells| self.spells(index, cells))
    }

    /// How many words are listed.
    pub fn listed(&self) -> usize {
        self.puzzle.words.len()
    }

    pub fn is_secret(&self, index: WordIndex) -> bool {
        index == self.listed()
    }

    /// Whether it is the word that touches two opposite sides.
    pub fn is_key(&self, index: WordIndex) -> bool {
        self.key_word == Some(index)
    }

    pub fn is_found(&self, index: WordIndex) -> bool {
        self.states[index].is_found
    }

    /// The found words, the earliest first.
    pub fn finds(&self) -> impl Iterator<Item = WordIndex> {
        self.moves().filter_map(|made| match made {
            Move::Find { word, .. } => Some(*word),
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

    pub fn misses(&self) -> usize {
        self.moves().filter(|made| matches!(made, Move::Miss { .. })).count()
    }
}

#[cfg(test)]
pub mod tests;
