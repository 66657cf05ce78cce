//! The rules for finding a word: by selecting it, by typing it, and by saying where it is.

use super::claim::{self, Claim, ClaimError};
use super::{Game, Move, WordIndex};
use crate::puzzle::{Direction, Place, Position};
use crate::words::{Spelling, differ_in_number, loose_key, text};

/// Typing this shows every answer.
pub const SECRET_TABLE: &str = "SECTBL";
/// No more of a miss is kept than this.
const MISS_LETTERS: usize = 40;
/// Fewer letters are a slip and no guess, unless the list has words as short.
const LEAST_GUESS_LETTERS: usize = 3;
/// What a newcomer types to the game itself is no guess either.
const COMMAND_WORDS: [&str; 6] = ["HELP", "HINT", "PAUSE", "MENU", "QUIT", "EXIT"];

/// The answer to an attempt. What it won or cost is in the game's latest turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Found(WordIndex),
    FoundBefore(WordIndex),
    Extra,
    ExtraBefore,
    /// A word, but only as part of a listed one.
    PartOfWord,
    /// What was typed cannot be read in the grid.
    Miss,
    MissedBefore,
    /// The word is listed, but its letters have yet to fall into line.
    Buried(WordIndex),
    /// The same, when the player had been told so. It is a miss.
    BuriedAgain(WordIndex),
    /// Nothing to credit, and nothing to charge for.
    NotListed,
    /// The player asked for help, or to leave, in words.
    AskedForHelp,
    /// Not in the list, but a slip of the finger away from a word that is.
    NearMiss,
    /// The word is listed, and the player must now say where it is.
    WhereIs(WordIndex),
    NotThere(WordIndex),
    OffGrid(WordIndex),
    BadPlace(ClaimError),
    /// What was typed answers the riddle.
    Solved,
    SolvedBefore,
    /// It is warm if it is a word of the theme.
    NotTheAnswer {
        is_warm: bool,
    },
    /// The player asked for the secret table.
    Revealed,
    /// The game was already over.
    TooLate,
}

impl Game {
    /// Judges some cells by their letters, from either end.
    pub fn select(&mut self, cells: &[Position]) -> Outcome {
        if self.ending().is_some() {
            return Outcome::TooLate;
        }
        let readings = [cells.to_vec(), cells.iter().rev().copied().collect()];
        let words =
            readings.iter().flat_map(|cells| (0..self.states.len()).map(move |word| (word, cells)));
        let spelled = words.filter(|&(word, cells)| self.spells(word, cells));
        // STAR, traced from its end, is still STAR, though RATS may be on the board too.
        let is_borrowed = |word, cells: &[Position]| {
            self.kind.bends && cells != self.board.words[word] && self.is_part_of_word(cells)
        };
        let best = spelled.min_by_key(|&(word, at)| (is_borrowed(word, at), self.is_found(word)));
        match (best, self.asked) {
            (Some((word, _)), _) if self.is_found(word) => Outcome::FoundBefore(word),
            // The RAIN in TRAIN is marked on its own cells, so that the words fill the board.
            (Some((word, at)), _) if is_borrowed(word, at) => self.find(word, self.cells_of(word)),
            (Some((word, cells)), _) => self.find(word, cells.clone()),
            (None, _) if let Some(word) = self.meant_by(&readings) => {
                self.find(word, self.cells_of(word))
            }
            (None, Some(asked)) => Outcome::NotThere(asked),
            (None, None) if self.rules.judges_unlisted => {
                self.judge_extra(&readings).unwrap_or(Outcome::NotListed)
            }
            (None, None) => Outcome::NotListed,
        }
    }

    /// The missing word that a selection all but matches: its singular or its plural, or its own
    /// cells with one too many, or with a diagonal step taken round the corner.
    fn meant_by(&self, readings: &[Vec<Position>]) -> Option<WordIndex> {
        let is_meant = |word: WordIndex, cells: &Vec<Position>| {
            let (own, key) = (&self.board.words[word], loose_key(&self.board.letters_at(cells)));
            let overshoots =
                cells.len() == own.len() + 1 && (cells.starts_with(own) || cells.ends_with(own));
            overshoots
                || cells.first() == own.first()
                    && (differ_in_number(&key, &self.keys[word], &self.puzzle.language)
                        || goes_round_corners(cells, own))
        };
        let mut open =
            (0..self.states.len()).filter(|&word| !self.is_found(word) && !self.is_buried(word));
        open.find(|&word| readings.iter().any(|cells| is_meant(word, cells)))
    }

    /// Judges one typed guess. With a cursor on its first or last letter, a word needs no place.
    pub fn submit(&mut self, typed: &str, cursor: Option<Position>) -> Outcome {
        if self.ending().is_some() {
            return Outcome::TooLate;
        }
        if let Some(solved) = self.solve(typed) {
            return solved;
        }
        // Digits are letters too, so the whole text is first tried as a word.
        let whole = self.look_up(typed);
        let is_known = |word: &str| word.is_empty() || self.look_up(word).is_some();
        let claim = claim::claims_in(typed).min_by_key(|(word, _)| !is_known(word));
        match (claim, whole, self.asked) {
            (Some(("", claim)), _, Some(asked)) => self.judge_claim(asked, claim),
            (_, Some(index), _) => self.name(index, cursor),
            (Some(("", _)), None, None) => Outcome::NotListed,
            (Some((word, claim)), None, _) => match self.look_up(word) {
                Some(index) => self.judge_claim(index, claim),
                None => self.unlisted(word),
            },
            (None, None, _) if loose_key(typed) == SECRET_TABLE => {
                self.make(Move::Reveal);
                Outcome::Revealed
            }
            (None, None, Some(_))
                if typed.contains(char::is_numeric) || claim::is_part_of_a_place(typed) =>
            {
                Outcome::BadPlace(ClaimError::NotAPlace)
            }
            (None, None, _) if self.look_up(claim::without_numbers(typed)).is_some() => {
                Outcome::BadPlace(ClaimError::NotAPlace)
            }
            (None, None, _) => self.unlisted(typed),
        }
    }

    /// Judges a place that the player gives for a word.
    pub fn claim(&mut self, index: WordIndex, claim: Claim) -> Outcome {
        if self.ending().is_some() {
            return Outcome::TooLate;
        }
        if let Some(outcome) = self.refuse_unless_open(index) {
            return outcome;
        }
        let Some(direction) = claim.direction else { return self.find_at(index, claim.start) };
        let len = self.word(index).entry.len();
        match Place::new(claim.start, direction, len, self.board.grid.size()) {
            None => Outcome::OffGrid(index),
            Some(place) => self.find(index, place.positions().collect()),
        }
    }

    /// Answers "where is it?" with the word's first or last cell. `None` if nothing was asked.
    pub fn point(&mut self, cursor: Position) -> Option<Outcome> {
        Some(self.find_at(self.asked()?, cursor))
    }

    fn find_at(&mut self, index: WordIndex, end: Position) -> Outcome {
        self.cells_with_end(index, end)
            .map_or(Outcome::NotThere(index), |cells| self.find(index, cells))
    }

    /// The word whose place the player has been asked for.
    pub fn asked(&self) -> Option<WordIndex> {
        if self.ending().is_none() { self.asked } else { None }
    }

    pub fn forget_question(&mut self) {
        self.asked = None;
    }

    /// What comes of naming a word that has been found, or is buried.
    fn refuse_unless_open(&mut self, index: WordIndex) -> Option<Outcome> {
        if self.is_found(index) {
            return Some(Outcome::FoundBefore(index));
        }
        self.is_buried(index).then(|| self.name_buried(index))
    }

    fn name(&mut self, index: WordIndex, cursor: Option<Position>) -> Outcome {
        if let Some(outcome) = self.refuse_unless_open(index) {
            return outcome;
        }
        match cursor.and_then(|cursor| self.cells_with_end(index, cursor)) {
            Some(cells) => self.find(index, cells),
            None if !self.rules.asks_for_places() => self.find(index, self.cells_of(index)),
            None => {
                self.asked = Some(index);
                Outcome::WhereIs(index)
            }
        }
    }

    fn judge_claim(&mut self, index: WordIndex, claim: Result<Claim, ClaimError>) -> Outcome {
        claim.map_or_else(Outcome::BadPlace, |claim| self.claim(index, claim))
    }

    fn find(&mut self, word: WordIndex, cells: Vec<Position>) -> Outcome {
        if self.is_buried(word) {
            return Outcome::Buried(word);
        }
        if self.make(Move::Find { word, cells }).is_none() {
            return Outcome::NotThere(word);
        }
        self.asked = None;
        Outcome::Found(word)
    }

    fn unlisted(&mut self, typed: &str) -> Outcome {
        let key = loose_key(typed);
        let is_judged = self.rules.judges_unlisted && !key.is_empty();
        let paths = if is_judged { self.paths_of(&key) } else { Vec::new() };
        if let Some(outcome) = self.judge_extra(&paths) {
            return outcome;
        }
        if let Some(word) = self.finds().find(|&word| self.differs_in_number(word, &key)) {
            return Outcome::FoundBefore(word);
        }
        if self.missing().any(|word| self.is_near(word, &key)) {
            return Outcome::NearMiss;
        }
        if COMMAND_WORDS.contains(&key.as_str()) {
            return Outcome::AskedForHelp;
        }
        let is_a_slip = (0..self.keys.len()).any(|word| self.is_near(word, &key));
        let shortest = self.keys.iter().map(|key| key.chars().count()).min().unwrap_or(0);
        let is_about_a_place = self.asked.is_some()
            || self.rules.asks_for_places() && claim::is_part_of_a_place(typed);
        let is_a_guess =
            key.chars().count() >= LEAST_GUESS_LETTERS.min(shortest) && !is_about_a_place;
        if !is_judged || !is_a_guess || is_a_slip || !paths.is_empty() {
            return Outcome::NotListed;
        }
        let typed: String = key.chars().take(MISS_LETTERS).collect();
        if let Some(wrong) = self.guess(&typed) {
            return wrong;
        }
        let miss = Move::Miss { typed };
        if self.has_made(&miss) {
            return Outcome::MissedBefore;
        }
        self.make(miss).map_or(Outcome::NotListed, |_| Outcome::Miss)
    }

    /// Whether a loose key is a slip of the finger away from a word.
    pub(super) fn is_near(&self, word: WordIndex, key: &str) -> bool {
        let slips = match key.chars().count() {
            ..3 => return false,
            3..8 => 1,
            _ => 2,
        };
        let word = &self.keys[word];
        word.len().abs_diff(key.len()) <= 4 * slips && strsim::osa_distance(word, key) <= slips
    }

    fn differs_in_number(&self, word: WordIndex, key: &str) -> bool {
        differ_in_number(key, &self.keys[word], &self.puzzle.language)
    }

    /// The word that typed text means: the one with just these letters, or else one that differs
    /// only in its accents, or else a missing one of which it is the plural or the singular.
    pub(super) fn look_up(&self, typed: &str) -> Option<WordIndex> {
        let typed = text::clean(typed);
        let letters = Spelling::from(self.puzzle.language.clone()).letters(&typed);
        let exact = self.indexed_words().find(|(_, word)| word.entry.letters() == letters);
        let key = loose_key(&typed);
        let is_written_so = |index: usize| {
            let entry = &self.word(index).entry;
            let words: String = entry.written().words.iter().map(|word| word.text).collect();
            self.keys[index] == key
                || [words, entry.capitals()].iter().any(|it| loose_key(it) == key)
        };
        let loose = (0..self.keys.len()).filter(|&index| is_written_so(index));
        let mut open = (0..self.keys.len()).filter(|&index| !self.is_found(index));
        exact
            .map(|(index, _)| index)
            .or_else(|| loose.min_by_key(|&index| self.is_found(index)))
            .or_else(|| open.find(|&index| self.differs_in_number(index, &key)))
    }

    /// Where a word can be read with one of its ends on a cell. Its own place comes first.
    fn cells_with_end(&self, index: WordIndex, end: Position) -> Option<Vec<Position>> {
        let (len, size) = (self.word(index).entry.len(), self.board.grid.size());
        let outwards = Direction::ALL.into_iter().filter_map(|way| Place::new(end, way, len, size));
        let places = outwards.flat_map(|place| [place, place.reversed()]);
        let paths = places.map(|place| place.positions().collect::<Vec<_>>());
        let readable = paths.filter(|cells| self.spells(index, cells));
        readable.min_by_key(|cells| *cells != self.board.words[index])
    }
}

/// Whether a walk keeps to a path, but for taking some of its diagonals in two steps.
fn goes_round_corners(walk: &[Position], path: &[Position]) -> bool {
    match (walk, path) {
        ([from, corner, rest @ ..], [start, next, ..]) if from == start => {
            let is_diagonal = start.row != next.row && start.col != next.col;
            let rest = if is_diagonal && corner != next { rest } else { &walk[1..] };
            goes_round_corners(rest, &path[1..])
        }
        _ => walk == path,
    }
}
