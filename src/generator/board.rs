//! A grid in the making: which word lies where, and what can be read that should not be.

use std::ops::Range;

use super::cell_set::{self, Cell, CellSet};
use super::forbidden::Reading;
use super::frame::{EMPTY, Frame, Slot, is_letter};
use super::lexicon::{Lexicon, WordId};
use super::patterns::Ray;
use super::tolerance::Tolerance;
use super::{Progress, mix::PerAxis};
use crate::words::{Code, Letter};

pub struct LineBoard<'a> {
    pub lexicon: &'a Lexicon,
    pub frame: &'a Frame,
    letters: Vec<Code>,
    /// The same as bare codes, which is how strays are looked for.
    bare: Vec<Code>,
    owners: Vec<Owners>,
    slots: Vec<Option<Slot>>,
    /// The cells that no word stands on.
    open: CellSet,
    /// For each letter in turn, the set of cells where a word has it.
    holding: Vec<u64>,
    /// How many listed words lie on each axis.
    on_axis: PerAxis,
    placed: usize,
    shared: usize,
    pub tolerance: Tolerance,
}

/// The words that stand on one cell.
#[derive(Clone, Copy, Default)]
struct Owners {
    ids: [u16; MAX_OWNERS],
    len: u8,
}

const MAX_OWNERS: usize = 4;

impl<'a> LineBoard<'a> {
    pub fn new(lexicon: &'a Lexicon, frame: &'a Frame, tolerance: Tolerance) -> Self {
        Self {
            lexicon,
            frame,
            letters: frame.blank.clone(),
            bare: frame.blank.clone(),
            owners: vec![Owners::default(); frame.blank.len()],
            slots: vec![None; lexicon.words()],
            open: frame.inside.clone(),
            holding: vec![0; lexicon.alphabet.len() * frame.inside.blocks().len()],
            on_axis: [0; 4],
            placed: 0,
            shared: 0,
            tolerance,
        }
    }

    pub fn letters(&self) -> &[Code] {
        &self.letters
    }

    pub fn open(&self) -> &CellSet {
        &self.open
    }

    pub fn holding(&self, letter: Code) -> &[u64] {
        let blocks = self.open.blocks().len();
        &self.holding[usize::from(letter) * blocks..][..blocks]
    }

    pub fn slot(&self, word: WordId) -> Option<Slot> {
        self.slots[word]
    }

    /// The words that stand on a cell, with their slots.
    pub fn owners(&self, cell: Cell) -> impl Iterator<Item = (WordId, Slot)> {
        let Owners { ids, len } = self.owners[cell];
        let ids = ids.into_iter().take(len.into()).map(usize::from);
        ids.filter_map(|word| Some((word, self.slots[word]?)))
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.owners[cell].len == 0
    }

    pub fn is_shared(&self, cell: Cell) -> bool {
        self.owners[cell].len > 1
    }

    /// Whether a cell can take no more words.
    pub fn is_full(&self, cell: Cell) -> bool {
        usize::from(self.owners[cell].len) == MAX_OWNERS
    }

    pub fn on_axis(&self) -> PerAxis {
        self.on_axis
    }

    /// How many cells have been saved by sharing.
    pub fn shared(&self) -> usize {
        self.shared
    }

    pub fn progress(&self) -> Progress {
        Progress { size: self.frame.size, placed: self.placed, words: self.slots.len() }
    }

    /// The letters of a word in the order of the slot's cells.
    pub fn spelling(&self, word: WordId, slot: Slot) -> &'a [Code] {
        self.lexicon.spelling(word, slot.is_backwards())
    }

    /// Puts a word in a slot whose cells are open or hold the right letters.
    pub fn put(&mut self, word: WordId, slot: Slot) {
        for (cell, &letter) in slot.cells().zip(self.spelling(word, slot)) {
            if self.is_open(cell) {
                self.write(cell, letter);
                self.toggle(cell, letter);
            } else {
                debug_assert_eq!(self.letters[cell], letter);
                self.shared += 1;
            }
            let owners = &mut self.owners[cell];
            owners.ids[usize::from(owners.len)] = word as u16;
            owners.len += 1;
        }
        self.slots[word] = Some(slot);
        self.placed += 1;
        self.on_axis[slot.direction.axis() as usize] += usize::from(word < self.lexicon.listed);
    }

    /// Takes a word off the board, leaving the letters that other words use.
    pub fn lift(&mut self, word: WordId) {
        let Some(slot) = self.slots[word].take() else { return };
        for cell in slot.cells() {
            let Owners { ids, len } = &mut self.owners[cell];
            *len -= 1;
            if let Some(index) = ids.iter().position(|&id| usize::from(id) == word) {
                ids.swap(index, usize::from(*len));
            }
            if self.is_open(cell) {
                self.toggle(cell, self.letters[cell]);
                self.erase(cell);
            } else {
                self.shared -= 1;
            }
        }
        self.placed -= 1;
        self.on_axis[slot.direction.axis() as usize] -= usize::from(word < self.lexicon.listed);
    }

    fn toggle(&mut self, cell: Cell, letter: Code) {
        let start = usize::from(letter) * self.open.blocks().len();
        cell_set::toggle(&mut self.holding[start..], cell);
        cell_set::toggle(self.open.blocks_mut(), cell);
    }

    /// Writes a letter in an open cell.
    pub fn write(&mut self, cell: Cell, letter: Code) {
        self.letters[cell] = letter;
        self.bare[cell] = self.lexicon.forbidden.bare_codes[usize::from(letter)];
    }

    pub fn erase(&mut self, cell: Cell) {
        (self.letters[cell], self.bare[cell]) = (EMPTY, EMPTY);
    }

    /// Whether a word in this slot would make a stray that is not tolerated. A stray is something
    /// forbidden that can be read, and not inside a placed word.
    pub fn would_stray(&mut self, word: WordId, slot: Slot) -> bool {
        let (bare_codes, spelling) =
            (&self.lexicon.forbidden.bare_codes, self.spelling(word, slot));
        for (cell, &letter) in slot.cells().zip(spelling) {
            self.bare[cell] = bare_codes[usize::from(letter)];
        }
        let mut stray = None;
        let mut is_stray = |reading: Reading| {
            let is_stray = !slot.contains(reading.first, reading.last(), reading.step)
                && self.is_stray(reading)
                && self.tolerance.minds(reading);
            stray = is_stray.then_some(reading);
            is_stray
        };
        let found = self.frame.steps().into_iter().any(|step| {
            let mut search = |from, to| self.any_reading(from, to, step, &mut is_stray);
            if step == slot.step {
                search(slot.first, slot.last())
            } else {
                let mut changed = slot
                    .cells()
                    .zip(spelling)
                    .filter(|&(cell, &letter)| self.letters[cell] != letter);
                changed.any(|(cell, _)| search(cell, cell))
            }
        });
        for cell in slot.cells() {
            let letter = self.letters[cell];
            self.bare[cell] = bare_codes.get(usize::from(letter)).copied().unwrap_or(letter);
        }
        if let Some(stray) = stray {
            self.tolerance.lose_slot_to(stray);
        }
        found
    }

    /// Changes the letter of an open cell, unless a stray would then run through it.
    pub fn write_if_clean(&mut self, cell: Cell, letter: Code) -> bool {
        let old = self.letters[cell];
        self.write(cell, letter);
        let is_clean = !self.has_stray_through(cell);
        if !is_clean {
            self.write(cell, old);
        }
        is_clean
    }

    fn has_stray_through(&self, cell: Cell) -> bool {
        let search = |step| self.any_reading(cell, cell, step, &mut |found| self.is_stray(found));
        self.frame.steps().into_iter().any(search)
    }

    pub fn strays_through(&self, cell: Cell) -> Vec<Reading> {
        let mut strays = Vec::new();
        for step in self.frame.steps() {
            self.any_reading(cell, cell, step, &mut |reading| {
                if self.is_stray(reading) {
                    strays.push(reading);
                }
                false
            });
        }
        strays
    }

    /// The strays that start in this span of cells.
    pub fn strays(&self, span: Range<Cell>) -> Vec<Reading> {
        let mut strays = Vec::new();
        for step in self.frame.steps() {
            self.lexicon.forbidden.scan(&self.bare, span.clone(), step, |reading| {
                if self.is_stray(reading) {
                    strays.push(reading);
                }
            });
        }
        strays
    }

    /// The letters of a reading, from its first cell.
    pub fn letters_of(&self, reading: Reading) -> Vec<Letter> {
        let letter = |cell: Cell| self.lexicon.alphabet.letter(self.letters[cell]).cloned();
        reading.cells().filter_map(letter).collect()
    }

    /// Whether a reading that was found earlier is still there.
    pub fn still_reads(&self, reading: Reading) -> bool {
        let Reading { first, step, .. } = reading;
        self.lexicon.forbidden.any(Ray { cells: &self.bare, first, step }, &mut |r| r == reading)
    }

    fn is_stray(&self, reading: Reading) -> bool {
        let covers =
            |(_, slot): (_, Slot)| slot.contains(reading.first, reading.last(), reading.step);
        !self.owners(reading.first).any(covers)
    }

    /// Whether a reading passes `test`, of those that join the run `from..=to` to a letter beyond it.
    #[inline(always)]
    fn any_reading(
        &self,
        from: Cell,
        to: Cell,
        step: usize,
        test: &mut impl FnMut(Reading) -> bool,
    ) -> bool {
        let (cells, forbidden) = (self.bare.as_slice(), &self.lexicon.forbidden);
        if !(is_letter(cells[from - step]) | is_letter(cells[to + step])) {
            return false;
        }
        let earliest = from.saturating_sub(forbidden.longest() * step);
        let mut test = |reading: Reading| reading.last() >= from && test(reading);
        forbidden.any_back(Ray { cells, first: to, step }, earliest, &mut test)
    }
}
