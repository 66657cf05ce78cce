//! How much of each word the player may see, and in what order.

use unicode_segmentation::UnicodeSegmentation;

use super::{Game, Given, Hint, WordIndex};
use crate::content::ListedAs;
use crate::words::{Letter, loose_key};

/// One word of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListItem<'a> {
    pub word: WordIndex,
    pub shown: Shown,
    pub clue: Option<&'a str>,
    pub is_found: bool,
    pub is_buried: bool,
    pub hint: Hint,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shown {
    Word(String),
    /// `N__ ____` for New York, or `___ ____`.
    Blanks(String),
    /// Only that there is a bonus word.
    Secret,
}

/// Whether typed text suits what the list shows of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    No,
    SoFar,
    Whole,
}

impl Game {
    /// The list as the player may see it, with a relay's next word first and the secret word last.
    pub fn list(&self) -> Vec<ListItem<'_>> {
        let words = self.list_order().into_iter().chain(self.listed()..self.states.len());
        let item = |word| ListItem {
            word,
            shown: match (self.shows(word), self.is_secret(word)) {
                (true, _) => Shown::Word(self.name_of(word)),
                (false, true) => Shown::Secret,
                (false, false) => Shown::Blanks(self.blanks(word)),
            },
            clue: self.clue_of(word),
            is_found: self.is_found(word),
            is_buried: self.is_buried(word),
            hint: self.hint_of(word),
        };
        let mut words: Vec<_> = words.filter(|&word| self.is_in_list(word)).collect();
        words.sort_by_key(|&word| self.next_in_relay() != Some(word) || self.ending().is_some());
        words.into_iter().map(item).collect()
    }

    /// The listed words in the list's order. A category's words are in alphabetical order, which
    /// would hint at the first letters, so without those they go by length and then by lot.
    pub(super) fn list_order(&self) -> Vec<WordIndex> {
        let mut order: Vec<WordIndex> = (0..self.listed()).collect();
        if matches!(self.rules.given, Given::Length | Given::Nothing) {
            order.sort_by_key(|&word| (self.word(word).entry.len(), self.lots[word]));
        }
        order
    }

    fn is_in_list(&self, word: WordIndex) -> bool {
        let is_listed = match self.rules.given {
            _ if self.must_wait(word) => self.was_named(word) || self.shows_answers(),
            Given::Nothing => self.shows(word),
            _ => true,
        };
        is_listed || self.hint_of(word) != Hint::None
    }

    /// Whether the words that were not found may be named, and shown on the grid.
    pub fn shows_answers(&self) -> bool {
        let has_spared_some = self.is_cleared() && !self.has_found_all();
        self.is_revealed() || self.ending().is_some() && !self.may_play_on() && !has_spared_some
    }

    /// Whether the list may spell a word out.
    pub fn shows(&self, word: WordIndex) -> bool {
        let is_given = self.rules.given == Given::Word && !self.is_secret(word);
        is_given || self.is_found(word) || self.was_named(word) || self.shows_answers()
    }

    /// A word as the list spells it out.
    pub fn name_of(&self, word: WordIndex) -> String {
        self.puzzle.name_of(self.word(word))
    }

    pub fn clue_of(&self, word: WordIndex) -> Option<&str> {
        let is_a_hint = self.rules.hints.contains(&Hint::Clue);
        let is_kept_back = is_a_hint && self.hint_of(word) == Hint::None && !self.shows(word);
        if is_kept_back || self.is_secret(word) { None } else { self.word(word).entry.clue() }
    }

    /// A blank for each letter of a word, but for the first if that is given.
    pub fn blanks(&self, word: WordIndex) -> String {
        let lengths = self.word(word).entry.written().lengths_between_spaces();
        let blanks: Vec<_> = lengths.into_iter().map(|length| "_".repeat(length)).collect();
        blanks.join(" ").replacen('_', self.given_letter(word).map_or("_", Letter::as_str), 1)
    }

    fn given_letter(&self, word: WordIndex) -> Option<&Letter> {
        let is_hinted = matches!(self.hint_of(word), Hint::Start | Hint::Direction | Hint::Order);
        let is_given = is_hinted || matches!(self.rules.given, Given::Word | Given::FirstLetter);
        if is_given { self.word(word).entry.letters().first() } else { None }
    }

    /// Goes only by what the list shows, so that typing gives nothing away.
    pub fn fit(&self, word: WordIndex, typed: &str) -> Fit {
        // Mütze may be MUETZE in the grid, and be typed either way.
        let (typed, in_grid) = (loose_key(typed), loose_key(&self.word(word).entry.capitals()));
        let is_as_written = self.shows(word) && self.keys[word].starts_with(&typed);
        let key = if is_as_written { &self.keys[word] } else { &in_grid };
        if typed.is_empty() || self.is_found(word) || self.is_secret(word) || !self.is_in_list(word)
        {
            return Fit::No;
        }
        let agrees = match self.given_letter(word) {
            _ if self.shows(word) => key.starts_with(&typed),
            Some(letter) => typed.starts_with(&loose_key(letter.as_str())),
            None => true,
        };
        match key.graphemes(true).count().checked_sub(typed.graphemes(true).count()) {
            Some(0) if agrees => Fit::Whole,
            Some(_) if agrees => Fit::SoFar,
            _ => Fit::No,
        }
    }

    /// The list for a printed sheet, which gives away no more than the screen does.
    pub fn list_to_print(&self) -> Vec<ListedAs> {
        let question = |word| match self.clue_of(word) {
            Some(clue) => format!("{} {clue}", self.blanks(word)),
            None => self.blanks(word),
        };
        let listed =
            |word| ListedAs { word, question: (!self.shows(word)).then(|| question(word)) };
        self.list_order().into_iter().map(listed).collect()
    }
}
