//! A list that is not a table: a word a line, perhaps with a clue, or several words a line.

use super::{Item, Items, Mark, Marks, Spaces, brackets, is_word_name};
use crate::formats::read::prose::{self, Boxed};
use crate::formats::read::{Fault, Notes, Section, report::quoted};

/// A line with more characters than this is too long to be one phrase.
const LONGEST_PHRASE: usize = 40;

/// The lines that list something: all but blanks, rules, comments and headings.
pub fn listed(section: Section<'_>) -> impl Iterator<Item = (usize, &str)> {
    let mut lines = section.lines().peekable();
    let mut after_break = true;
    std::iter::from_fn(move || {
        loop {
            let (number, line) = lines.next()?;
            let opens_paragraph = std::mem::replace(&mut after_break, prose::is_blank(line));
            let below = lines.peek().map_or("", |(_, below)| below.trim());
            let is_underlined = below.starts_with("===") && prose::is_blank(below)
                || opens_paragraph && below.starts_with("---") && prose::is_blank(below);
            let is_heading = prose::boxed(line).is_none()
                && (is_underlined || opens_paragraph && prose::is_words_heading(line));
            if !(after_break || is_heading || prose::is_remark(line)) {
                return Some((number, line));
            }
        }
    })
}

pub fn items<'a>(
    section: Section<'a>,
    marks: &Marks,
    notes: &mut Notes,
) -> Result<Items<'a>, Fault> {
    let layout = Layout::of(marks);
    let mut items = Items::default();
    let mut lines = listed(section).peekable();
    let is_header = |&(_, line): &(usize, &str)| prose::boxed(line).is_none() && is_header(line);
    if marks.lines.len() > 1
        && let Some((number, header)) = lines.next_if(is_header)
    {
        notes.remark(number, format_args!("{} is taken for a heading; left out", quoted(header)));
    }
    let mut first_clue = None;
    for (number, line) in lines {
        match prose::boxed(line) {
            Some(Boxed::Clue) => first_clue = first_clue.or(Some(number)),
            Some(Boxed::Word(words)) => {
                for word in words.split("  ").filter(|word| !word.trim().is_empty()) {
                    let word = match prose::boxed(word).filter(|_| word.len() < words.len()) {
                        Some(Boxed::Word(in_next_column)) => in_next_column,
                        _ => word,
                    };
                    items.push_word(number, word, Spaces::InsideAPhrase)?;
                }
            }
            None => layout.read(number, line, &mut items)?,
        }
    }
    if let Some(number) = first_clue {
        notes.remark(number, "clues stand in place of their words, which cannot be read");
    }
    Ok(items)
}

/// "Word" and "Term" head a column of one, while "Front" and "Answer" are likelier to be words.
fn is_header(line: &str) -> bool {
    is_word_name(line) && matches!(prose::name(line).as_str(), "word" | "term" | "terms")
}

/// What most lines of the list do, by which each doubtful one is read.
struct Layout {
    colons_start_clues: bool,
    dashes_are_usual: bool,
    has_columns: bool,
    has_bare_numbers: bool,
    spaces: Spaces,
}

impl Layout {
    fn of(marks: &Marks) -> Self {
        let lines = || marks.lines.iter().map(|line| line.0);
        let long = lines().filter(|line| line.chars().count() > LONGEST_PHRASE).count();
        let is_running_text = marks.lines.len() == 1 || 2 * long >= marks.lines.len();
        let numbers = lines().map(|line| split_number(line).map(|(number, _)| number));
        Self {
            colons_start_clues: 3 * marks.with(Mark::Colon).count() > marks.lines.len(),
            dashes_are_usual: marks.is_usual(Mark::Dash),
            has_columns: 2 * marks.with(Mark::Gap).count() >= marks.lines.len(),
            has_bare_numbers: marks.lines.len() > 1
                && numbers.eq((1..=marks.lines.len()).map(Some)),
            spaces: if is_running_text { Spaces::ProbablyBetween } else { Spaces::ProbablyInside },
        }
    }

    fn read<'a>(&self, number: usize, line: &'a str, items: &mut Items<'a>) -> Result<(), Fault> {
        if line.chars().all(char::is_alphanumeric) {
            return items.push_word(number, line, Spaces::ProbablyInside);
        }
        let line = prose::without_words_label(line).trim();
        let mut bare = prose::without_marker(line);
        if self.has_bare_numbers {
            bare = split_number(bare).map_or(bare, |(_, rest)| rest);
        }
        bare = bare.split_once(" # ").map_or(bare, |(before_comment, _)| before_comment);
        if let Some((word, clue)) = self.split_clue(bare) {
            let (text, clue) = (unwrapped(word).into(), clue.trim().into());
            return items.push(Item { line: number, text, clue, spaces: Spaces::InsideAPhrase });
        }
        // One comma is usually part of a name, as in "Washington, D.C.".
        let has_commas = bare.matches([',', ';']).nth(1).is_some();
        let is_between =
            |c| matches!(c, '\t' | '、' | '，') || has_commas && matches!(c, ',' | ';');
        let gap = if self.has_columns { "  " } else { "\t" };
        let pieces = bare.split(is_between).flat_map(|piece| piece.split(gap));
        let is_one_item =
            pieces.clone().nth(1).is_some() || bare.len() < line.len() && !bare.contains('.');
        let is_word_and_remark = brackets::split(bare).is_some_and(|(word, _)| !word.contains(' '));
        let spaces =
            if is_one_item || is_word_and_remark { Spaces::ProbablyInside } else { self.spaces };
        let is_first = |piece: &str| piece.as_ptr() == bare.as_ptr();
        let words =
            pieces.map(|piece| if is_first(piece) { piece } else { prose::without_marker(piece) });
        for word in words.map(unwrapped).filter(|word| !word.is_empty()) {
            items.push_word(number, word, spaces)?;
        }
        Ok(())
    }

    fn split_clue<'a>(&self, line: &'a str) -> Option<(&'a str, &'a str)> {
        let has_dash = || {
            Mark::SPELLINGS.iter().any(|&(text, mark)| mark == Mark::Dash && line.contains(text))
        };
        let splits = Mark::SPELLINGS.iter().filter_map(|&(text, mark)| {
            let (word, clue) = line.split_once(text)?;
            let is_clue = match mark {
                Mark::Dash => true,
                Mark::Colon => {
                    // Among lines with clues, one that has no dash is not likely to be a phrase.
                    let stands_for_dash = self.dashes_are_usual && !has_dash();
                    self.colons_start_clues || stands_for_dash || is_place(clue)
                }
                // A second column of whole phrases holds clues, and not more words.
                Mark::Gap => {
                    self.has_columns
                        && !clue.trim().contains("  ")
                        && clue.split_whitespace().count() > 2
                }
                Mark::Delimiter(_) => false,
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

/// `3 musketeers` as its number and the rest.
fn split_number(line: &str) -> Option<(usize, &str)> {
    let (number, rest) = line.split_once(' ')?;
    Some((number.trim_end_matches(':').parse().ok()?, rest.trim_start_matches([' ', '-'])))
}

/// A word without the quotes or emphasis round it and the comma after it.
pub fn unwrapped(word: &str) -> &str {
    let word = word.trim().trim_end_matches([',', ';']);
    let inside = |mark: &str| word.strip_prefix(mark)?.strip_suffix(mark);
    ["\"", "'", "**", "`"].into_iter().find_map(inside).unwrap_or(word)
}
