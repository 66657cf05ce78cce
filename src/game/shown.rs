//! How much of each word the player may see.

use unicode_segmentation::UnicodeSegmentation;

use super::{Game, Hint, Mode, WordIndex};
use crate::puzzle::Puzzle;
use crate::words::Letter;

impl Game {
    /// Whether the list may spell a word out.
    pub fn shows(&self, index: WordIndex) -> bool {
        let is_given = self.mode == Mode::Classic && !self.is_secret(index);
        is_given || self.is_found(index) || self.is_revealed() || self.ending().is_some()
    }

    /// A word as the list spells it out.
    pub fn name_of(&self, index: WordIndex) -> String {
        self.puzzle.name_of(self.word(index))
    }

    /// A word's first letter, and a blank for each of the others: `N__ ____` for New York.
    pub fn blanks(&self, index: WordIndex) -> String {
        let entry = &self.word(index).entry;
        let mut blanks = String::new();
        for (part, word) in entry.text().split(' ').enumerate() {
            let capitals = self.puzzle.language.upper_case(word);
            blanks.extend((part > 0).then_some(' '));
            blanks.extend(capitals.graphemes(true).filter(|c| Letter::is_letter(c)).map(|_| '_'));
        }
        if blanks.matches('_').count() != entry.len() {
            blanks = "_".repeat(entry.len());
        }
        blanks.trim().replacen('_', entry.letters().first().map_or("_", Letter::as_str), 1)
    }

    /// The puzzle with blanks in the clue of each word that the list is still hiding.
    pub fn puzzle_as_shown(&self) -> Puzzle {
        let mut puzzle = self.puzzle().clone();
        for (index, word) in puzzle.words.iter_mut().enumerate() {
            let clue = format!("{} {}", self.blanks(index), word.entry.clue().unwrap_or_default());
            word.entry = word.entry.clone().with_clue(if self.shows(index) { "" } else { &clue });
        }
        puzzle
    }

    /// Says what the hints have given away about a word.
    pub fn hint_text(&self, index: WordIndex) -> String {
        let name = if self.shows(index) { self.name_of(index) } else { self.blanks(index) };
        match (self.hint_of(index), self.word(index).place()) {
            (Hint::Direction, Some(place)) => {
                format!("{name} runs {}", place.direction().in_plain_words())
            }
            (Hint::Start, Some(place)) => {
                format!("{name} starts at row {}, column {}", place.start().row, place.start().col)
            }
            _ => name,
        }
    }
}
