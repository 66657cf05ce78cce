//! Finds what a new letter lets a player trace that they should not: a blocked word, or a word of
//! the board away from its own trail.
//!
//! Any such stray runs through the new cell, and has an arm on each side of it. So each letter of
//! each word is filed under that letter and the next one of its longer arm, with a summary of two
//! more. One test of bits dismisses nearly all of them, and only the rest are traced.

use super::board::TrailBoard;
use super::cells::{CellMask, TrailCell};
use super::index::LetterIndex;
use super::letter_sets::{LetterSet, LetterSets};
use super::lines::LineWatch;
use super::list::BothWays;
use crate::words::Code;

/// A word that must not be traced, however it bends, except along a word of the board.
pub struct Sought<'a> {
    pub spelling: &'a BothWays,
    /// Where to count the letters that it turns away.
    pub tally: &'a mut usize,
}

pub struct Strays<'a> {
    words: Vec<Sought<'a>>,
    uses: LetterIndex<LetterUse, 2>,
    lines: LineWatch<'a>,
}

/// One letter of one word.
#[derive(Clone, Copy)]
struct LetterUse {
    /// The first letter of the shorter arm, and the second of the longer one.
    needs: LetterSets,
    word: u32,
    index: u32,
}

impl<'a> Strays<'a> {
    pub fn new(words: Vec<Sought<'a>>, lines: LineWatch<'a>) -> Self {
        let mut uses = Vec::new();
        for (word, Sought { spelling, .. }) in (0..).zip(&words) {
            for (index, &letter) in (0..).zip(spelling.forwards()) {
                let [longer, shorter] = spelling.arms(index as usize);
                let needs =
                    LetterSets::new(LetterSet::of(shorter.first()), LetterSet::of(longer.get(1)));
                let letter_use = LetterUse { needs, word, index };
                uses.extend(longer.first().map(|&next| ([letter, next], letter_use)));
            }
        }
        Self { words, uses: LetterIndex::new(&uses), lines }
    }

    /// Whether a stray runs through `cell`, which has the latest letter of the word that is being
    /// laid. One that only lacks the word's letters `to_come` is as good as there.
    ///
    /// Each earlier letter of the word must have passed this test. That leaves no need to trace
    /// what only goes back along the word, which is no accident, or leaves it further back.
    pub fn finds_one(&mut self, board: &TrailBoard, cell: TrailCell, to_come: &[Code]) -> bool {
        let word = self.traced_word(board, cell, to_come);
        word.inspect(|&word| *self.words[word].tally += 1).is_some()
            || self.lines.finds_one(board, cell)
    }

    fn traced_word(&self, board: &TrailBoard, cell: TrailCell, to_come: &[Code]) -> Option<usize> {
        let (letter, before) = (board.letter(cell), board.before(cell));
        let near = board.letters_near(cell) | LetterSet::of(to_come.first());
        let is_coming = |arm: &[Code]| to_come.iter().take(arm.len()).eq(arm);
        let mut tracing = Tracing { board, start: cell, used: CellMask::one(cell) };
        // The longer arm is on the board, and the shorter one is there too or is coming.
        for next in board.filled_neighbours(cell) {
            let around = LetterSets::new(near, board.letters_near(next));
            for (word, [longer, shorter]) in self.uses_of([letter, board.letter(next)], around) {
                let is_stray = if before != Some(next) && is_coming(shorter) {
                    tracing.goes_through(next, &longer[1..], &[])
                } else {
                    !shorter.is_empty() && tracing.goes_through(next, &longer[1..], shorter)
                };
                if is_stray {
                    return Some(word);
                }
            }
        }
        // The longer arm is coming.
        let around = LetterSets::new(near, LetterSet::of(to_come.get(1)));
        let mut uses = self.uses_of([letter, *to_come.first()?], around);
        let stray = uses.find(|&(_, [longer, shorter])| {
            let mut aside = board.filled_neighbours(cell).filter(|&next| before != Some(next));
            is_coming(longer)
                && aside.any(|next| {
                    shorter.first() == Some(&board.letter(next))
                        && tracing.goes_through(next, &shorter[1..], &[])
                })
        });
        stray.map(|(word, _)| word)
    }

    /// The words that have a letter and a next one where `around` allows, each with its arms.
    #[inline]
    fn uses_of(
        &self,
        letters: [Code; 2],
        around: LetterSets,
    ) -> impl Iterator<Item = (usize, [&'a [Code]; 2])> {
        let uses = self.uses.get(letters).filter(move |it| it.needs.is_within(around));
        uses.map(|it| {
            (it.word as usize, self.words[it.word as usize].spelling.arms(it.index as usize))
        })
    }
}

struct Tracing<'a> {
    board: &'a TrailBoard,
    start: TrailCell,
    used: CellMask,
}

impl Tracing<'_> {
    /// Whether the `rest` of an arm can be traced on from `cell`, and then the other arm from the start.
    fn goes_through(&mut self, cell: TrailCell, rest: &[Code], other_arm: &[Code]) -> bool {
        let (from, letter, rest, other_arm) = match (rest, other_arm) {
            ([letter, rest @ ..], _) => (cell, *letter, rest, other_arm),
            ([], [letter, rest @ ..]) => (self.start, *letter, rest, &[][..]),
            ([], []) => return true,
        };
        let board = self.board;
        self.used.toggle(cell);
        let mut is_traced = false;
        for next in board.filled_neighbours(from) {
            is_traced = is_traced
                || board.letter(next) == letter
                    && rest.first().is_none_or(|&it| board.letters_near(next).may_have(it))
                    && !self.used.has(next)
                    && self.goes_through(next, rest, other_arm);
        }
        self.used.toggle(cell);
        is_traced
    }
}
