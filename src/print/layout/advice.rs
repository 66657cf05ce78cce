//! Notes on a result that may disappoint, with what would help.

use std::fmt::Display;

use super::heading;
use super::sheet::{Sheet, SheetParts};
use super::style::PageStyle;
use crate::content::Content;
use crate::notes::{Note, Remedy};
use crate::print::{Bulk, Paper, SheetOptions};
use crate::words::text;

/// The papers to suggest, each a clear step up from the one before.
const PAPERS: [&str; 8] = ["a5", "a4", "a3", "a2", "a1", "a0", "1000x1400", "1400x2000"];

/// What has been seen of the pupils' sheets.
#[derive(Default)]
pub struct Advice<'a> {
    /// The smallest letters in any grid, and whose they are.
    smallest: Option<(f32, Content<'a>)>,
    /// The sheets that have to be turned over, with the side of a grid that would not.
    long_sheets: Vec<(Content<'a>, Option<usize>)>,
    has_cut_instructions: bool,
}

impl<'a> Advice<'a> {
    pub fn observe(&mut self, content: Content<'a>, sheet: &Sheet, style: &PageStyle) {
        if self.smallest.is_none_or(|(size, _)| sheet.letter_size < size) {
            self.smallest = Some((sheet.letter_size, content));
        }
        if sheet.pages.len() > 1 {
            self.long_sheets.push((content, sheet.side_that_fits));
        }
        self.has_cut_instructions |= heading::cuts_instructions(&content, style);
    }

    pub fn notes(&self, style: &PageStyle) -> Vec<Note> {
        let Some((size, content)) = self.smallest else { return Vec::new() };
        let mut notes = Vec::new();
        if size < style.smallest_letter {
            notes.push(small_letters(size, &content, style));
        }
        notes.extend(self.too_long(style));
        if self.has_cut_instructions {
            let lines = heading::INSTRUCTION_LINES;
            notes.push(Note::new(format!("the instructions are cut short after {lines} lines")));
        }
        notes
    }

    fn too_long(&self, style: &PageStyle) -> Option<Note> {
        let contents = || self.long_sheets.iter().map(|(content, _)| content);
        let fullest = contents().max_by_key(|content| Bulk::weight(content.puzzle))?;
        let which = match (self.long_sheets.len(), fullest.number) {
            (_, None) => "the puzzle continues".to_owned(),
            (1, Some(number)) => format!("puzzle {number} continues"),
            (count, _) => format!("{count} puzzles continue"),
        };
        let words = || contents().flat_map(|content| &content.puzzle.words);
        let longest_word = words().map(|word| word.entry.len()).max().unwrap_or(0);
        let letters = fullest.puzzle.words.iter().map(|word| word.entry.len()).sum();
        let side = self.long_sheets.iter().map(|(_, side)| *side).min().flatten();
        let side = side.filter(|&side| side >= longest_word && side * side >= letters);
        let paper = paper_for(fullest, style, |parts| parts.fit().is_some());
        Some(Note::new(format!("{which} on another page")).with(Remedy::OnePage(side, paper)))
    }
}

fn small_letters(size: f32, content: &Content, style: &PageStyle) -> Note {
    let whose = content.number.map_or("the grid".to_owned(), |number| format!("puzzle {number}"));
    let paper = paper_for(content, style, |parts| parts.letter_size() >= style.smallest_letter);
    let remedy = paper.map_or(Remedy::Plain("use a smaller grid".into()), Remedy::LargerPaper);
    let (size, verdict) = (shown(size), too_small(style));
    Note::new(format!("the letters of {whose} are {size} pt, {verdict}")).with(remedy)
}

/// The name of the smallest paper, larger than the present one, on which the sheet would do.
fn paper_for(
    content: &Content,
    style: &PageStyle,
    will_do: impl Fn(&SheetParts) -> bool,
) -> Option<&'static str> {
    let area = |paper: Paper| paper.width() * paper.height();
    let suits = |paper: Paper| {
        let options = SheetOptions { paper, ..style.options.clone() };
        area(paper) > area(style.options.paper)
            && will_do(&SheetParts::new(content, &PageStyle::new(&options, style.typesetter)))
    };
    PAPERS.into_iter().find(|name| name.parse().is_ok_and(suits))
}

/// What is said of letters under the least size.
pub fn too_small(style: &PageStyle) -> &'static str {
    if style.options.large_print { "too small for large print" } else { "too small to read" }
}

/// Rounding down keeps a size that is just too small from looking like the limit itself.
pub fn shown(size: f32) -> f32 {
    (size * 10.0).floor() / 10.0
}

/// A note that starts with the numbers of some puzzles, unless there are none.
pub fn note_on(numbers: &[impl Display], remark: &str) -> Option<Note> {
    let noun = if numbers.len() == 1 { "puzzle" } else { "puzzles" };
    (!numbers.is_empty()).then(|| Note::new(format!("{noun} {}: {remark}", text::some_of(numbers))))
}
