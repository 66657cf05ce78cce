//! What a sheet says. Whatever a pupil must not see is kept back here.

use crate::print::{KeyStyle, SheetOptions};
use crate::puzzle::Puzzle;
use crate::words::{Entry, Flow, Spelling, loose_key, text};

const UNTITLED: &str = "Word Search";

/// Where a pupil writes a word that the list does not give.
const WRITING_LINE: &str = "____________________";

/// Whom a sheet is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Pupil,
    Solution(KeyStyle),
}

/// One side of one puzzle.
#[derive(Clone, Copy)]
pub struct Content<'a> {
    pub puzzle: &'a Puzzle,
    /// Its number, if it is in a book.
    pub number: Option<usize>,
    pub side: Side,
    options: &'a SheetOptions,
}

/// Something to find besides the listed words.
pub struct Extra {
    pub label: &'static str,
    pub answer: Answer,
}

pub enum Answer {
    /// How many letters there are to fill in, word by word.
    Blanks(Vec<usize>, Flow),
    Given(String),
}

impl<'a> Content<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        number: Option<usize>,
        side: Side,
        options: &'a SheetOptions,
    ) -> Self {
        Self { puzzle, number, side, options }
    }

    pub fn title(&self) -> &'a str {
        shared_title(std::slice::from_ref(self.puzzle))
    }

    /// The small line above the title.
    pub fn kicker(&self) -> Option<String> {
        match (self.side, self.number) {
            (Side::Pupil, None) => None,
            (Side::Pupil, Some(number)) => Some(format!("Puzzle {number}")),
            (Side::Solution(_), None) => Some("Solution".to_owned()),
            (Side::Solution(_), Some(number)) => Some(format!("Solution {number}")),
        }
    }

    /// The title, after its number if it has one.
    pub fn caption(&self) -> String {
        let number = self.number.map(|number| format!("{number}. ")).unwrap_or_default();
        number + self.title()
    }

    /// What the pupil is to do.
    pub fn instructions(&self) -> Option<String> {
        let bonus =
            self.puzzle.secret.as_ref().map(|_| "One bonus word is not in the list.".into());
        let count = self.hides_words().then(|| {
            format!("Find {} on this theme.", text::counted(self.puzzle.words.len(), "word"))
        });
        let directions = Some(self.puzzle.directions_sentence()).filter(|it| !it.is_empty());
        let sentences: Vec<String> = [count, directions, bonus, self.puzzle.message_instruction()]
            .into_iter()
            .flatten()
            .collect();
        (self.side == Side::Pupil && !sentences.is_empty()).then(|| sentences.join(" "))
    }

    /// Whether the list has clues. They are numbered, so that the solution can answer them.
    pub fn has_clues(&self) -> bool {
        self.options.clues && self.puzzle.words.iter().any(|word| word.entry.clue().is_some())
    }

    /// The list. Both sides are sorted by what the pupil sees, so the order betrays no answer.
    pub fn labels(&self) -> Vec<String> {
        let mut entries: Vec<&Entry> = self.puzzle.words.iter().map(|word| &word.entry).collect();
        if !self.options.own_order {
            entries.sort_by_cached_key(|it| match self.clue(it) {
                None if self.hides_words() => (it.len(), String::new()),
                clue => (0, loose_key(clue.unwrap_or(it.text()))),
            });
        }
        let label = |entry| match (self.side, self.clue(entry)) {
            (Side::Pupil, Some(clue)) => format!("{clue}\u{A0}({})", entry.len()),
            (Side::Pupil, None) if self.hides_words() => {
                format!("{WRITING_LINE}\u{A0}({})", entry.len())
            }
            _ => self.cased(entry.text()),
        };
        entries.into_iter().map(label).collect()
    }

    /// The words of a Trails board are guessed from its theme, if it has a title to give one.
    fn hides_words(&self) -> bool {
        self.puzzle.is_trails() && !self.puzzle.title().is_empty()
    }

    /// The bonus word, the hidden message, and in a solution the key word.
    pub fn extras(&self) -> Vec<Extra> {
        let extra = |label, text: &str, letters, flow| {
            let answer = match self.side {
                Side::Pupil => Answer::Blanks(self.word_lengths(text, letters), flow),
                Side::Solution(_) => Answer::Given(text::clean(text)),
            };
            Extra { label, answer }
        };
        let of_word = |label, entry: &Entry| {
            extra(label, entry.text(), entry.len(), Flow::of(entry.letters()))
        };
        let secret = self.puzzle.secret.iter().map(|word| of_word("Bonus word:", &word.entry));
        let message = self.puzzle.message.iter().map(|message| {
            let (letters, flow) = (self.puzzle.message_cells().len(), self.puzzle.message_flow());
            extra("Hidden message:", &message.text, letters, flow)
        });
        let key = self.puzzle.key_word().filter(|_| self.side != Side::Pupil);
        let key = key.map(|word| of_word("Key word:", &word.entry));
        secret.chain(message).chain(key).collect()
    }

    /// A word or a letter, in the case that was asked for.
    pub fn cased(&self, text: &str) -> String {
        if self.options.lower_case { self.puzzle.language.lower_case(text) } else { text.into() }
    }

    fn clue<'e>(&self, entry: &'e Entry) -> Option<&'e str> {
        entry.clue().filter(|_| self.options.clues)
    }

    /// A loaded puzzle may spell `text` in a way of its own, and then only the total is known.
    fn word_lengths(&self, text: &str, total: usize) -> Vec<usize> {
        let spelling = Spelling::from(self.puzzle.language.clone());
        let lengths = text.split(' ').map(|word| spelling.letters(word).len());
        let lengths: Vec<usize> = lengths.filter(|&length| length > 0).collect();
        if lengths.iter().sum::<usize>() == total { lengths } else { vec![total] }
    }
}

/// The title that all of `puzzles` have, or else a general one.
pub fn shared_title(puzzles: &[Puzzle]) -> &str {
    let first = puzzles.first().map(Puzzle::title).filter(|title| !title.is_empty());
    first.filter(|&title| puzzles.iter().all(|it| it.title() == title)).unwrap_or(UNTITLED)
}
