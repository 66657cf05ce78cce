//! Hints: earning them, choosing their word, and what they give away.

use super::{Game, Hint, Move, Rules, WordIndex};
use crate::puzzle::{Direction, Position};

/// The hints that are in hand, and the way to more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HintBank {
    pub free: u32,
    /// The extra words found since a hint was last earned.
    pub extras: u32,
    pub extras_needed: u32,
    /// The points for a hint when none is free.
    pub price: i32,
}

impl HintBank {
    pub(super) fn new(rules: &Rules) -> Self {
        let (free, extras_needed) = (rules.hints_at_start.into(), rules.extras_for_a_hint.into());
        Self { free, extras: 0, extras_needed, price: rules.hint_price.into() }
    }

    /// Whether this extra word earns a hint.
    pub(super) fn add_extra(&mut self) -> bool {
        self.extras = (self.extras + 1) % self.extras_needed.max(1);
        let is_earned = self.extras == 0;
        self.free += u32::from(is_earned);
        is_earned
    }

    /// Whether there was a free hint to take.
    pub(super) fn take_free(&mut self) -> bool {
        let had_one = self.free > 0;
        self.free -= u32::from(had_one);
        had_one
    }
}

impl Game {
    /// Gives the next hint for the chosen word. With none chosen, it is for the word that was
    /// asked about, or the next of a relay, or one that has had a hint already, or the first in the
    /// list. `None` if there is no more to give.
    pub fn hint(&mut self, chosen: Option<WordIndex>) -> Option<WordIndex> {
        let word = chosen.or_else(|| {
            let order = self.list_order();
            let begun = order.iter().filter(|&&word| self.hint_of(word) != Hint::None);
            let first = [self.asked, self.next_in_relay()].into_iter().flatten();
            first.chain(begun.chain(&order).copied()).find(|&word| self.can_hint(word))
        })?;
        self.make(Move::Hint { word })?;
        Some(word)
    }

    pub fn can_hint(&self, word: WordIndex) -> bool {
        let is_wanted = word < self.listed() && !self.is_found(word) && self.ending().is_none();
        is_wanted && self.next_hint(word).is_some() && self.readable_cells(word).is_some()
    }

    pub(super) fn next_hint(&self, word: WordIndex) -> Option<Hint> {
        let has_clue = self.word(word).entry.clue().is_some();
        let mut steps = self.rules.hints.iter().copied();
        steps.find(|&step| step > self.hint_of(word) && (has_clue || step != Hint::Clue))
    }

    pub fn hints(&self) -> HintBank {
        self.bank
    }

    pub fn hint_of(&self, word: WordIndex) -> Hint {
        self.states[word].hint
    }

    pub fn hints_bought(&self) -> usize {
        let hints = self.turns.iter().filter(|turn| matches!(turn.made, Move::Hint { .. }));
        hints.filter(|turn| turn.points < 0).count()
    }

    /// The cells of a word that its hints have given away. They are in the word's order, but for
    /// [`Hint::Cells`]. One that has been buried again keeps only the mark on its first letter.
    pub fn hinted_cells(&self, word: WordIndex) -> Vec<Position> {
        let mut cells = self.cells_of(word);
        match self.hint_of(word) {
            Hint::None | Hint::Clue => cells.clear(),
            Hint::Start => cells.truncate(1),
            _ if self.is_buried(word) => cells.truncate(1),
            Hint::Direction => cells.truncate(2),
            Hint::Cells => cells.sort_unstable(),
            Hint::Order => {}
        }
        cells
    }

    /// Says what the latest hint has given away about a word.
    pub fn hint_text(&self, word: WordIndex) -> String {
        let name = if self.shows(word) { self.name_of(word) } else { self.blanks(word) };
        let (entry, cells) = (&self.word(word).entry, self.hinted_cells(word));
        match (self.hint_of(word), &cells[..]) {
            (Hint::Clue, _) => format!("{name}: {}", entry.clue().unwrap_or_default()),
            (Hint::Start, [start]) => {
                format!("{name} starts at row {}, column {}", start.row, start.col)
            }
            (Hint::Direction, [start, next]) => {
                let way = start.step_to(*next).map_or("", Direction::in_plain_words);
                format!("{name} {} {way}", self.kind.texts.runs)
            }
            (Hint::Cells, _) => format!("These {} letters make a word", entry.len()),
            (Hint::Order, _) => format!("{name} follows this trail"),
            _ => name,
        }
    }
}
