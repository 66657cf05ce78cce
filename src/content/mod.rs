//! What a sheet says, whether as text, on paper or on a screen. Whatever a pupil must not see is
//! kept back here.
//!
//! - [`instructions`]: what the pupil is to do
//! - [`list`]: the words or their clues
//! - [`casing`]: capitals and small letters

mod casing;
mod instructions;
mod list;
#[cfg(test)]
mod tests;

pub use casing::PRIMER;
pub use list::ListedWord;

use crate::puzzle::{Puzzle, Tier};
use crate::words::{Entry, Flow, Language, Letter, Wording, Written, text};

/// How a puzzle is put to the pupil.
#[derive(Clone, Debug, Default)]
pub struct Presentation {
    pub listing: Listing,
    /// Whether a word that would be listed is only a line to write it on. Pairs are still listed.
    pub hides_words: bool,
    /// The language of instructions and headings, if it is not that of the words.
    pub language: Option<Language>,
    /// Whether the grid and the words are in lower case.
    pub lower_case: bool,
    /// Whether the list keeps its order instead of being sorted.
    pub own_order: bool,
    /// Stands in for the usual instructions. If it is empty, there are none.
    pub instructions: Option<String>,
    /// Whether a puzzle without a title goes without the general one too.
    pub no_general_title: bool,
    /// The list as a game sets it, in place of the listing.
    pub list: Option<Vec<ListedAs>>,
}

/// A word of the puzzle, by its index, and what is asked in its place if it is not to be given.
#[derive(Clone, Debug)]
pub struct ListedAs {
    pub word: usize,
    pub question: Option<String>,
}

/// What the list shows of a word that has a clue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Listing {
    #[default]
    Words,
    Clues,
    /// The clues, and apart from them the words to choose from.
    CluesAndBank,
    /// Each word beside its clue, which is its translation.
    Pairs,
}

/// One side of one puzzle: the pupil's, or the solution.
#[derive(Clone, Copy)]
pub struct Content<'a> {
    pub puzzle: &'a Puzzle,
    /// Its number, if it is one of several.
    pub number: Option<usize>,
    pub is_solution: bool,
    /// Whether the list is to be read back, and so has every word just as it was written.
    is_verbatim: bool,
    presentation: &'a Presentation,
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

impl Listing {
    fn asks_by_clue(self) -> bool {
        matches!(self, Self::Clues | Self::CluesAndBank)
    }

    /// A note of the entries that cannot be listed in this way.
    pub fn lacking<'e>(self, entries: impl IntoIterator<Item = &'e Entry>) -> Option<String> {
        let without = text::some_of(entries.into_iter().filter(|entry| entry.clue().is_none()));
        if self == Self::Words || without.is_empty() {
            return None;
        }
        Some(format!("these have no clue, so they are listed as they are: {without}"))
    }
}

/// What belongs to no one puzzle is in the language of the first.
pub fn shared_wording(contents: &[Content]) -> &'static Wording {
    contents.first().map_or(Wording::english(), Content::wording)
}

/// The title that all the puzzles have, or else a general one.
pub fn shared_title<'a>(contents: &[Content<'a>]) -> &'a str {
    match contents.first().map(Content::title) {
        Some(title) if contents.iter().all(|content| content.title() == title) => title,
        _ => &shared_wording(contents).word_search,
    }
}

impl<'a> Content<'a> {
    /// The pupil's side.
    pub fn new(puzzle: &'a Puzzle, presentation: &'a Presentation) -> Self {
        Self { puzzle, number: None, is_solution: false, is_verbatim: false, presentation }
    }

    /// The pupil's side of each of several puzzles.
    pub fn all(
        puzzles: &'a [Puzzle],
        presentation: &'a Presentation,
        is_numbered: bool,
    ) -> Vec<Self> {
        let content = |(puzzle, number)| Self {
            number: is_numbered.then_some(number),
            ..Self::new(puzzle, presentation)
        };
        puzzles.iter().zip(1..).map(content).collect()
    }

    pub fn solution(self) -> Self {
        Self { is_solution: true, ..self }
    }

    pub fn verbatim(self) -> Self {
        Self { is_verbatim: true, ..self }
    }

    pub fn wording(&self) -> &'static Wording {
        Wording::of(self.presentation.language.as_ref().unwrap_or(&self.puzzle.language))
    }

    pub fn title(&self) -> &'a str {
        match self.puzzle.title() {
            "" if !self.presentation.no_general_title => &self.wording().word_search,
            title => title,
        }
    }

    /// The small line above the title.
    pub fn kicker(&self) -> Option<String> {
        let Wording { puzzle, solution, .. } = self.wording();
        let kicker = self.marked(&match (self.is_solution, self.number) {
            (false, None) => String::new(),
            (false, Some(number)) => puzzle.replace("{n}", &number.to_string()),
            (true, None) => solution.clone(),
            (true, Some(number)) => format!("{solution} {number}"),
        });
        (!kicker.is_empty()).then_some(kicker)
    }

    /// A heading, with the mark of the puzzle's level if it has one.
    pub fn marked(&self, heading: &str) -> String {
        let mark = self.puzzle.tier.map(Tier::mark).unwrap_or_default();
        format!("{heading} {mark}").trim().to_owned()
    }

    /// The title, after its number and its mark if it has them, since a long one is cut short.
    pub fn caption(&self) -> String {
        let number = self.number.map(|number| format!("{number}.")).unwrap_or_default();
        format!("{} {}", self.marked(&number), self.title()).trim().to_owned()
    }

    /// A letter of the grid, in the case that was asked for.
    pub fn letter(&self, letter: &Letter) -> String {
        self.puzzle.cased(letter.as_str(), self.presentation.lower_case)
    }

    /// The bonus word, the hidden message, and in a solution the key word.
    pub fn extras(&self) -> Vec<Extra> {
        let wording = self.wording();
        let extra = |label, text: &str, letters: &[Letter], flow| {
            let answer = if self.is_solution {
                Answer::Given(text::clean(text))
            } else {
                Answer::Blanks(Written::new(text, letters).lengths_between_spaces(), flow)
            };
            Extra { label, answer }
        };
        let of_word = |label, entry: &Entry| {
            extra(label, entry.text(), entry.letters(), Flow::of(entry.letters()))
        };
        let (puzzle, mut extras) = (self.puzzle, Vec::new());
        if let Some(word) = &puzzle.secret {
            extras.push(of_word(&wording.bonus_word, &word.entry));
        }
        if let Some(message) = &puzzle.message {
            let letters = puzzle.grid.spell(&puzzle.message_cells()).unwrap_or_default();
            extras.push(extra(
                &wording.hidden_message,
                &message.text,
                &letters,
                puzzle.message_flow(),
            ));
        }
        if self.is_solution
            && let Some(word) = puzzle.key_word()
        {
            extras.push(of_word(&wording.key_word, &word.entry));
        }
        extras
    }
}
