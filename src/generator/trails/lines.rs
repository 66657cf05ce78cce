//! The blocked words that count only in a straight line. They are most of the blocked words, so
//! they are filed once for a list, and only the four lines through a new letter are read.

use std::iter::successors;

use super::board::{AXES, TrailBoard, Way, opposite};
use super::cells::TrailCell;
use super::index::LetterIndex;
use super::list::BothWays;
use crate::words::{Code, Severity};

/// Only the user's own blocked words can be shorter, and those count however they bend.
const FILED_LETTERS: usize = 3;

#[derive(Debug)]
pub struct LineWords {
    words: Vec<(BothWays, Severity)>,
    /// Each word, and whether it is backwards, under its first letters.
    heads: LetterIndex<(u32, bool), FILED_LETTERS>,
}

/// Looks out for them during one search.
pub struct LineWatch<'a> {
    words: &'a LineWords,
    /// For each word, whether it has not given way.
    minded: Vec<bool>,
    /// How many letters each has turned away.
    tallies: &'a mut [usize],
    /// The letters of the line that is being read.
    line: Vec<Code>,
}

impl LineWords {
    pub fn new(words: Vec<(BothWays, Severity)>) -> Self {
        let mut heads = Vec::new();
        for (word, (spelling, _)) in (0..).zip(&words) {
            for backwards in [false, true] {
                let head = spelling.read(backwards).first_chunk();
                heads.extend(head.map(|&head| (head, (word, backwards))));
            }
        }
        Self { heads: LetterIndex::new(&heads), words }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    /// A mild word gives way if its tally has reached `patience` by now.
    pub fn watch<'a>(&'a self, patience: usize, tallies: &'a mut [usize]) -> LineWatch<'a> {
        let words = self.words.iter().zip(&*tallies);
        let minded = words.map(|((_, it), &tally)| *it > Severity::Mild || tally < patience);
        LineWatch { words: self, minded: minded.collect(), tallies, line: Vec::new() }
    }
}

impl LineWatch<'_> {
    /// Whether a word can be read through `cell`, other than along the word that is being laid there.
    pub fn finds_one(&mut self, board: &TrailBoard, cell: TrailCell) -> bool {
        let word = AXES.into_iter().find_map(|way| self.word_along(board, cell, way));
        word.inspect(|&word| self.tallies[word] += 1).is_some()
    }

    fn word_along(&mut self, board: &TrailBoard, cell: TrailCell, way: Way) -> Option<usize> {
        let (mut first, mut at) = (cell, 0);
        while let Some(next) = board.filled_neighbour(first, opposite(way)) {
            (first, at) = (next, at + 1);
        }
        let cells = || successors(Some(first), |&it| board.filled_neighbour(it, way));
        self.line.clear();
        for cell in cells() {
            self.line.push(board.letter(cell));
        }
        for (start, &head) in self.line.array_windows().enumerate().take(at + 1) {
            for (word, backwards) in self.words.heads.get(head) {
                let (word, line) = (word as usize, &self.line[start..]);
                let letters = self.words.words[word].0.read(backwards);
                let is_own = |it| board.trail(cell).take(letters.len()).any(|own| own == it);
                if start + letters.len() > at
                    && line.iter().take(letters.len()).eq(letters)
                    && self.minded[word]
                    && !cells().skip(start).take(letters.len()).all(is_own)
                {
                    return Some(word);
                }
            }
        }
        None
    }
}
