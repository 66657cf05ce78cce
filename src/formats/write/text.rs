//! A puzzle as plain text, to read, paste or print.

use std::fmt::{self, Display, Formatter};

use unicode_width::UnicodeWidthStr;

use super::{Diagram, NumberedTiles};
use crate::content::{Content, ListedWord, Presentation};
use crate::puzzle::{Layout, Place, Position, Puzzle, Word};
use crate::words::Letter;

/// Stands before each listed word. The reader takes what follows it exactly as it is written.
pub const WORD_BOX: &str = "[ ]";
/// Stands before a clue that is listed in place of its word.
pub const CLUE_BOX: &str = "[?]";
/// Stands between a word and its translation. No word has two spaces in a row.
pub const TRANSLATION_MARK: &str = "  – ";

/// How the answers are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Solution {
    /// No answer key.
    #[default]
    None,
    /// The whole grid, with the words marked.
    Outline,
    /// Only the letters of the words.
    Letters,
}

/// What the text shows.
#[derive(Clone, Debug, Default)]
pub struct TextOptions {
    pub solution: Solution,
    pub presentation: Presentation,
}

/// Adds the puzzle to `out`.
pub fn write_text(puzzle: &Puzzle, options: &TextOptions, out: &mut Vec<u8>) {
    let content = Content::new(puzzle, &options.presentation).verbatim();
    let page = TextPage { puzzle, content, items: content.items(), options };
    out.extend_from_slice(page.to_string().as_bytes());
}

struct TextPage<'a> {
    puzzle: &'a Puzzle,
    content: Content<'a>,
    items: Vec<ListedWord<'a>>,
    options: &'a TextOptions,
}

impl Display for TextPage<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let title = self.content.marked(self.puzzle.title());
        if !title.is_empty() {
            writeln!(f, "{title}\n{}\n", underline(&title))?;
        }
        f.write_str(&self.cased(&self.puzzle.grid().to_string()))?;
        self.word_list(f)?;
        self.instructions(f)?;
        if self.options.solution != Solution::None {
            self.answers(f)?;
            let (puzzle, lower_case) = (self.puzzle, self.options.presentation.lower_case);
            match puzzle.layout {
                Layout::Straight => self.solved_grid(f)?,
                Layout::Trails => Diagram { puzzle, lower_case }.fmt(f)?,
                Layout::Cascade => NumberedTiles { puzzle, lower_case }.fmt(f)?,
            }
        }
        Ok(())
    }
}

/// The line below a title, by which the reader knows it whatever it says.
pub fn underline(title: &str) -> String {
    "=".repeat(title.width().max(3))
}

impl TextPage<'_> {
    fn cased(&self, letters: &str) -> String {
        self.puzzle.cased(letters, self.options.presentation.lower_case)
    }

    fn word_list(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (wording, bank) = (self.content.wording(), self.content.word_bank());
        if !self.items.is_empty() {
            writeln!(f, "\n{}", wording.words_to_find)?;
        }
        for ListedWord { label, gives_word, translation, .. } in &self.items {
            let mark = if *gives_word { WORD_BOX } else { CLUE_BOX };
            match translation {
                Some(translation) => writeln!(f, "{mark} {label}{TRANSLATION_MARK}{translation}")?,
                None => writeln!(f, "{mark} {label}")?,
            }
        }
        if !bank.is_empty() {
            writeln!(f, "\n{}", wording.word_bank)?;
        }
        bank.iter().try_for_each(|word| writeln!(f, "{WORD_BOX} {word}"))
    }

    /// The reader knows the usual sentences, and knows the user's own by their label.
    fn instructions(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let sentences = self.content.instructions().join("\n");
        match self.options.presentation.instructions {
            _ if sentences.is_empty() => Ok(()),
            Some(_) => writeln!(f, "\n{} {sentences}", self.content.wording().instructions),
            None => writeln!(f, "\n{sentences}"),
        }
    }

    fn answers(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let wording = self.content.wording();
        let answer = |word: &Word| match (word.place(), word.trail()) {
            (Some(place), _) => format!("{}: {place}", word.entry),
            (_, Some(trail)) => format!("{}: {trail}", word.entry),
            _ => format!("{}: {}", word.entry, wording.is_absent),
        };
        let key = self.puzzle.key_word();
        writeln!(f, "\n{}", wording.answer_key)?;
        if self.puzzle.is_cascade() {
            for (turn, (word, place)) in (1..).zip(self.puzzle.steps()) {
                writeln!(f, "{turn}. {}: {place}", word.entry)?;
            }
            return writeln!(f);
        }
        for &ListedWord { word, .. } in &self.items {
            if key == Some(word) {
                writeln!(f, "{} ({})", answer(word), wording.is_key_word)?;
            } else {
                writeln!(f, "{}", answer(word))?;
            }
        }
        if let Some(secret) = &self.puzzle.secret {
            writeln!(f, "{} ({})", answer(secret), wording.is_bonus_word)?;
        }
        if let Some(message) = &self.puzzle.message {
            writeln!(f, "{} {}", wording.hidden_message, message.text)?;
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
                (Some(letter), true) if outlined => format!("[{}]", self.cased(letter)),
                (Some(letter), true) => self.cased(letter),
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
