//! A list that is not a table: a word a line, perhaps with a clue, or several words a line.

use super::outline::ListId;
use super::{Chooser, Item, Items, Spaces, grammar};
use crate::formats::read::Fault;
use crate::formats::read::document::{Block, TextLine};
use crate::formats::read::prose::{self, Boxed, unwrapped};
use crate::formats::read::text::marks::{LineMark, LineMarks};

/// A line with more characters than this is too long to be one phrase.
const LONGEST_PHRASE: usize = 40;

/// What parts words in Latin, Arabic, Chinese and Japanese text.
pub const COMMAS: [char; 7] = [',', ';', '،', '؛', '、', '，', '；'];

/// The lines of all the paragraphs and lists.
pub fn lines(blocks: &[Block]) -> impl Iterator<Item = &TextLine> {
    blocks.iter().flat_map(|block| match block {
        Block::Paragraphs(lines) | Block::List(lines) => &lines[..],
        Block::Heading(..) | Block::Table(_) => &[],
    })
}

impl<'a> Chooser<'a, '_> {
    pub(super) fn read_lines(
        &mut self,
        mut lines: &'a [TextLine],
        layout: &LineLayout,
    ) -> Result<(), Fault> {
        if let [first, rest @ ..] = lines
            && self.items.0.is_empty()
            && !rest.is_empty()
            && is_header(&first.text)
        {
            self.notes.heading(first.number, &first.text);
            lines = rest;
        }
        let (list, mut first_clue) = (self.outline.list()?, None);
        for line in lines {
            match prose::boxed(&line.text) {
                Some(Boxed::Clue) => first_clue = first_clue.or(Some(line.number)),
                Some(Boxed::Word(words)) => {
                    for word in in_columns(words) {
                        self.items.push(Item::word(
                            list,
                            line.number,
                            word,
                            Spaces::InsideAPhrase,
                        ))?;
                    }
                }
                None => layout.read(list, line, &mut self.items)?,
            }
        }
        if let Some(number) = first_clue {
            self.notes.remark(number, "clues stand in place of their words, which cannot be read");
        }
        Ok(())
    }
}

/// The words after a tick box. Each further column may have a box of its own.
fn in_columns(words: &str) -> impl Iterator<Item = &str> {
    let columns = words.split("  ").filter(|word| !word.trim().is_empty());
    columns.map(|word| match prose::boxed(word) {
        Some(Boxed::Word(inner)) if word.len() < words.len() => inner,
        _ => word,
    })
}

/// "Word" and "Term" head a column of one, while "Front" and "Answer" are likelier to be words.
fn is_header(line: &str) -> bool {
    prose::boxed(line).is_none() && matches!(prose::name(line).as_str(), "word" | "term" | "terms")
}

/// What most lines of the list do, by which each doubtful one is read.
pub struct LineLayout {
    pub has_colons: bool,
    colons_start_clues: bool,
    colons_are_usual: bool,
    dashes_are_usual: bool,
    has_columns: bool,
    has_bare_numbers: bool,
    spaces: Spaces,
}

impl LineLayout {
    pub fn of(blocks: &[Block]) -> Self {
        let marks = LineMarks::of(lines(blocks).map(|line| line.text.as_str()));
        let lines = || marks.lines.iter().map(|line| line.0);
        let long = lines().filter(|line| line.chars().count() > LONGEST_PHRASE).count();
        let is_running_text = marks.lines.len() == 1 || 2 * long >= marks.lines.len();
        let numbers = lines().map(|line| split_number(line).map(|(number, _)| number));
        Self {
            has_colons: marks.with(LineMark::Colon).next().is_some(),
            colons_start_clues: 3 * marks.with(LineMark::Colon).count() > marks.lines.len(),
            colons_are_usual: marks.is_usual(LineMark::Colon)
                && marks.with(LineMark::Colon).count() > 1,
            dashes_are_usual: marks.is_usual(LineMark::Dash),
            has_columns: 2 * marks.with(LineMark::Gap).count() >= marks.lines.len(),
            has_bare_numbers: marks.lines.len() > 1
                && numbers.eq((1..=marks.lines.len()).map(Some)),
            spaces: if is_running_text { Spaces::ProbablyBetween } else { Spaces::ProbablyInside },
        }
    }

    /// What a line lists, without its bullet and its clue.
    pub fn head<'a>(&self, line: &'a str) -> &'a str {
        let bare = prose::without_marker(self.without_label(line));
        self.split_clue(bare).map_or(prose::before_clue(bare), |(word, _)| word)
    }

    /// Among words and their clues, `find: to locate` is one more.
    fn without_label<'a>(&self, line: &'a str) -> &'a str {
        let is_entry = |(word, clue): (&str, &str)| !word.contains(' ') && !clue.contains(COMMAS);
        if self.colons_are_usual && line.split_once(": ").is_some_and(is_entry) {
            return line;
        }
        prose::without_words_label(line)
    }

    fn read<'a>(
        &self,
        list: ListId,
        line: &'a TextLine,
        items: &mut Items<'a>,
    ) -> Result<(), Fault> {
        let (number, line) = (line.number, line.text.as_str());
        if line.chars().all(char::is_alphanumeric) {
            return items.push(Item::word(list, number, line, Spaces::ProbablyInside));
        }
        let line = self.without_label(line).trim();
        let mut bare = prose::without_marker(line);
        if self.has_bare_numbers {
            bare = split_number(bare).map_or(bare, |(_, rest)| rest);
        }
        bare = bare.split_once(" # ").map_or(bare, |(before_comment, _)| before_comment);
        if let Some((word, clue)) = self.split_clue(bare) {
            let word = Item::word(list, number, unwrapped(word), Spaces::InsideAPhrase);
            return items.push(Item { clue: clue.trim().into(), ..word });
        }
        // One comma is usually part of a name, as in "Washington, D.C.".
        let has_commas = bare.matches([',', ';']).nth(1).is_some()
            && grammar::split(bare).is_none_or(|(word, _)| word.contains(COMMAS));
        let is_between =
            |c: char| c == '\t' || COMMAS.contains(&c) && (has_commas || !c.is_ascii());
        let gap = if self.has_columns { "  " } else { "\t" };
        let pieces = bare.split(is_between).flat_map(|piece| piece.split(gap));
        let is_one_item =
            pieces.clone().nth(1).is_some() || bare.len() < line.len() && !bare.contains('.');
        let is_word_and_remark = grammar::split(bare).is_some_and(|(word, _)| !word.contains(' '));
        let spaces =
            if is_one_item || is_word_and_remark { Spaces::ProbablyInside } else { self.spaces };
        let is_first = |piece: &str| piece.as_ptr() == bare.as_ptr();
        let words =
            pieces.map(|piece| if is_first(piece) { piece } else { prose::without_marker(piece) });
        for word in words.map(unwrapped).filter(|word| !word.is_empty()) {
            items.push(Item::word(list, number, word, spaces))?;
        }
        Ok(())
    }

    fn split_clue<'a>(&self, line: &'a str) -> Option<(&'a str, &'a str)> {
        if line.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return None;
        }
        let has_dash = || {
            LineMark::SPELLINGS
                .iter()
                .any(|&(text, mark)| mark == LineMark::Dash && line.contains(text))
        };
        let splits = LineMark::SPELLINGS.iter().filter_map(|&(text, mark)| {
            let (word, clue) = line.split_once(text)?;
            let is_clue = match mark {
                LineMark::Dash => true,
                LineMark::Colon => {
                    // Among lines with clues, one that has no dash is not likely to be a phrase.
                    let stands_for_dash = self.dashes_are_usual && !has_dash();
                    self.colons_start_clues || stands_for_dash || is_place(clue)
                }
                // A second column of whole phrases holds clues, and not more words.
                LineMark::Gap => {
                    self.has_columns
                        && !clue.trim().contains("  ")
                        && clue.split_whitespace().count() > 2
                }
                LineMark::Delimiter(_) => false,
            };
            is_clue.then_some((word, if is_place(clue) { "" } else { clue }))
        });
        splits.min_by_key(|(word, _)| word.len())
    }
}

/// Whether a text starts like `R4 C0 D9`, which would be a poor clue.
fn is_place(text: &str) -> bool {
    let numbered = |(part, letter): (&str, char)| {
        part.strip_prefix(letter).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    text.split(' ').zip(['R', 'C', 'D']).filter(|&pair| numbered(pair)).count() == 3
}

/// `3 musketeers` or `c. musketeers` as its number and the rest.
fn split_number(line: &str) -> Option<(usize, &str)> {
    let (label, rest) = line.split_once(' ')?;
    let number = match label.as_bytes() {
        [letter, b'.'] if letter.is_ascii_alphabetic() => {
            usize::from(letter.to_ascii_lowercase() - b'a') + 1
        }
        _ => label.trim_end_matches(':').parse().ok()?,
    };
    Some((number, rest.trim_start_matches([' ', '-'])))
}
