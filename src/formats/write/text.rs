//! A puzzle as plain text, to read, paste or print.

use std::fmt::{self, Display, Formatter};

use unicode_width::UnicodeWidthStr;

use super::Diagram;
use crate::puzzle::{Place, Position, Puzzle, Word};
use crate::words::{Letter, loose_key};

/// Stands before each listed word. The reader takes what follows it exactly as it is written.
pub const WORD_BOX: &str = "[ ]";
/// Stands before a clue that is listed in place of its word.
pub const CLUE_BOX: &str = "[?]";

/// How the answers are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Solution {
    /// No answer key
    #[default]
    None,
    /// The whole grid, with the words marked
    Outline,
    /// Only the letters of the words
    Letters,
}

/// What the text shows.
#[derive(Clone, Copy, Debug, Default)]
pub struct TextOptions {
    pub solution: Solution,
    /// List a word's clue in its place.
    pub clues: bool,
    pub lower_case: bool,
    /// Keep the order of the list, which is otherwise alphabetical.
    pub own_order: bool,
}

/// Adds the puzzle to `out`.
pub fn write_text(puzzle: &Puzzle, options: TextOptions, out: &mut Vec<u8>) {
    let mut words: Vec<&Word> = puzzle.words().iter().collect();
    if !options.own_order {
        words.sort_by_cached_key(|word| loose_key(word.entry.text()));
    }
    out.extend_from_slice(Page { puzzle, words, options }.to_string().as_bytes());
}

struct Page<'a> {
    puzzle: &'a Puzzle,
    /// In the order of the list.
    words: Vec<&'a Word>,
    options: TextOptions,
}

impl Display for Page<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let title = self.puzzle.title();
        if !title.is_empty() {
            writeln!(f, "{title}\n{}\n", underline(title))?;
        }
        f.write_str(&self.cased(self.puzzle.grid().to_string()))?;
        self.word_list(f)?;
        self.instructions(f)?;
        if self.options.solution != Solution::None {
            self.answers(f)?;
            if self.puzzle.is_trails() {
                Diagram { puzzle: self.puzzle, lower_case: self.options.lower_case }.fmt(f)?;
            } else {
                self.solved_grid(f)?;
            }
        }
        Ok(())
    }
}

/// The line below a title, by which the reader knows it whatever it says.
pub fn underline(title: &str) -> String {
    "=".repeat(title.width().max(3))
}

impl Page<'_> {
    fn cased(&self, text: String) -> String {
        if self.options.lower_case { self.puzzle.language.lower_case(&text) } else { text }
    }

    fn word_list(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if !self.words.is_empty() {
            writeln!(f, "\nWords to find:")?;
        }
        for Word { entry, .. } in &self.words {
            match entry.clue().filter(|_| self.options.clues) {
                Some(clue) => writeln!(f, "{CLUE_BOX} {clue} ({})", entry.len())?,
                None => writeln!(f, "{WORD_BOX} {}", self.cased(entry.text().to_owned()))?,
            }
        }
        Ok(())
    }

    fn instructions(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let one_to_a_line = self.puzzle.directions_sentence().replace(". ", ".\n");
        let directions = Some(one_to_a_line).filter(|text| !text.is_empty());
        let bonus = (self.puzzle.secret.as_ref())
            .map(|_| "There is also a bonus word that is not in the list.".to_owned());
        let sentences: Vec<String> =
            [directions, self.puzzle.message_instruction(), bonus].into_iter().flatten().collect();
        if sentences.is_empty() { Ok(()) } else { writeln!(f, "\n{}", sentences.join("\n")) }
    }

    fn answers(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let answer = |word: &Word| match (word.place(), word.trail()) {
            (Some(place), _) => format!("{}: {place}", word.entry),
            (_, Some(trail)) => format!("{}: {trail}", word.entry),
            _ => format!("{}: not in the grid", word.entry),
        };
        let key = self.puzzle.key_word();
        writeln!(f, "\nAnswer key:")?;
        for &word in &self.words {
            writeln!(f, "{}{}", answer(word), if key == Some(word) { " (key word)" } else { "" })?;
        }
        if let Some(secret) = &self.puzzle.secret {
            writeln!(f, "{} (bonus word)", answer(secret))?;
        }
        if let Some(message) = &self.puzzle.message {
            writeln!(f, "Hidden message: {}", message.text)?;
        }
        writeln!(f)
    }

    /// An outline is drawn with brackets as well as case, since many scripts have no case.
    fn solved_grid(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (grid, language) = (self.puzzle.grid(), &self.puzzle.language);
        let (size, letter_width) = (grid.size(), grid.letter_width());
        let mut is_answer = vec![false; size.area()];
        for at in self.puzzle.all_words().filter_map(Word::place).flat_map(Place::positions) {
            is_answer[size.index(at)] = true;
        }
        let outlined = self.options.solution == Solution::Outline;
        let cell = |at: Position| {
            let letter = grid.letter(at).map(Letter::as_str);
            let shown = match (letter, is_answer[size.index(at)]) {
                (None, _) => String::new(),
                (Some(letter), true) if outlined => format!("[{}]", self.cased(letter.into())),
                (Some(letter), true) => self.cased(letter.into()),
                (Some(letter), false) if outlined => format!(" {}", language.lower_case(letter)),
                (Some(_), false) => ".".to_owned(),
            };
            let pitch = letter_width + if outlined { 2 } else { 1 };
            let padding = " ".repeat(pitch.saturating_sub(shown.width()));
            shown + &padding
        };
        (0..size.height).try_for_each(|row| {
            let line: String = (0..size.width).map(|col| cell(Position::new(row, col))).collect();
            writeln!(f, "{}", line.trim_end())
        })
    }
}
