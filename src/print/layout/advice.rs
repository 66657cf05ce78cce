//! Notes on a result that may disappoint, with what would help.

use super::sheet::Sheet;
use super::style::Style;
use crate::content::Content;
use crate::print::{Paper, SheetOptions};

/// The papers to suggest, each a clear step up from the one before.
const PAPERS: [&str; 8] = ["a5", "a4", "a3", "a2", "a1", "a0", "1000x1400", "1400x2000"];

/// What has been seen of the pupils' sheets.
#[derive(Default)]
pub struct Advice<'a> {
    /// The smallest letters in any grid, and whose they are.
    smallest: Option<(f32, Content<'a>)>,
    long_sheets: usize,
    has_clues: bool,
}

impl<'a> Advice<'a> {
    pub fn observe(&mut self, content: Content<'a>, sheet: &Sheet) {
        if self.smallest.is_none_or(|(size, _)| sheet.letter_size < size) {
            self.smallest = Some((sheet.letter_size, content));
        }
        self.long_sheets += usize::from(sheet.pages.len() > 1);
        self.has_clues |= content.has_clues();
    }

    pub fn notes(&self, style: &Style) -> Vec<String> {
        let Some((size, content)) = self.smallest else { return Vec::new() };
        let mut notes = Vec::new();
        if size < style.smallest_letter {
            notes.push(too_small(size, &content, style));
        }
        match (self.long_sheets, content.number) {
            (0, _) => {}
            (_, None) => notes.push("the puzzle continues on another page".to_owned()),
            (1, _) => notes.push("one puzzle continues on another page".to_owned()),
            (count, _) => notes.push(format!("{count} puzzles continue on another page")),
        }
        if style.options.presentation.listing.asks_by_clue() && !self.has_clues {
            notes.push("no word has a clue, so the list shows the words themselves".to_owned());
        }
        notes
    }
}

fn too_small(size: f32, content: &Content, style: &Style) -> String {
    let whose = content.number.map_or("the grid".to_owned(), |number| format!("puzzle {number}"));
    let purpose = if style.options.large_print { "for large print" } else { "to read" };
    let remedy = match paper_for(content, style) {
        Some(name) => format!("--paper {name} would do, or a smaller grid"),
        None => "use a smaller grid".to_owned(),
    };
    // Rounding down keeps a size that is just too small from looking like the limit itself.
    let size = (size * 10.0).floor() / 10.0;
    format!("the letters of {whose} are {size} pt, too small {purpose}; {remedy}")
}

/// The name of the smallest paper on which the letters would be large enough.
fn paper_for(content: &Content, style: &Style) -> Option<&'static str> {
    let suits = |paper: Paper| {
        let options = SheetOptions { paper, ..style.options.clone() };
        let style = Style::new(&options, style.typesetter);
        Sheet::new(content, &style).letter_size >= style.smallest_letter
    };
    PAPERS.into_iter().find(|name| name.parse().is_ok_and(suits))
}
