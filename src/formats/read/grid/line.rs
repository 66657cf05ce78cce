//! The lines of a puzzle file that say something, each knowing whether it could be a row.

use std::collections::HashSet;

use super::row::{self, RowFormat, RowStyle};
use crate::formats::read::{Fault, Section, prose};
use crate::limits;

#[derive(Clone, Copy, Debug)]
pub struct PageLine<'a> {
    pub number: usize,
    pub text: &'a str,
    /// Whether a blank or ruled line sets it apart from the one above.
    pub after_break: bool,
    pub(super) row: Option<RowFormat>,
}

/// How a line uses capitals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    Upper,
    Lower,
    Capitalised,
    /// Mixed, or in a script without case.
    Other,
}

impl PageLine<'_> {
    pub fn is_packed(&self) -> bool {
        self.row.is_some_and(|row| row.style == RowStyle::Packed)
    }

    pub fn is_separated(&self) -> bool {
        self.row.is_some() && !self.is_packed()
    }

    /// Whether both lines are separated rows of one style, too wide to be alike by chance.
    pub fn is_row_like(&self, other: &Self) -> bool {
        self.is_separated() && self.width() > 3 && self.row == other.row
    }

    pub(super) fn width(&self) -> usize {
        self.row.map_or(0, |row| row.width)
    }

    pub(super) fn case(&self) -> Case {
        // Grids in capitals often keep their ß.
        let cased = self.text.chars().filter(|&c| c.is_uppercase() || c.is_lowercase() && c != 'ß');
        let mut capitals = cased.map(char::is_uppercase);
        let first = capitals.next();
        match (first, capitals.clone().any(|is| is), capitals.any(|is| !is)) {
            (Some(true), _, false) => Case::Upper,
            (Some(true), false, true) => Case::Capitalised,
            (Some(false), false, _) => Case::Lower,
            _ => Case::Other,
        }
    }
}

pub fn lines(section: Section<'_>) -> Result<Vec<PageLine<'_>>, Fault> {
    // A row of nothing but dots is part of a shape, though it looks like a rule.
    let is_dotted = |text: &str| text.contains('.') && text.chars().all(|c| ".,; \t".contains(c));
    let filled = section.lines().filter(|&(_, text)| !prose::is_blank(text) || is_dotted(text));
    // Each line takes at least one cell or one word.
    limits::GRID_CELLS.check(filled.clone().count().saturating_sub(limits::WORDS_TO_SEARCH.max))?;

    let mut last = section.first_line;
    let mut lines: Vec<PageLine> = Vec::new();
    for (number, text) in filled {
        let row = if prose::boxed(text).is_some() { None } else { RowFormat::of(text) };
        let after_break = lines.is_empty() || number > last + 1;
        lines.push(PageLine { number, text, after_break, row });
        last = number;
    }
    close_up_double_spacing(&mut lines);
    lines.chunk_by_mut(|_, below| !below.after_break).for_each(mark_if_drawn);
    Ok(lines)
}

/// Rows that are evenly spaced out, by blank lines or by the rules of a table, have no breaks.
fn close_up_double_spacing(lines: &mut [PageLine]) {
    for end in 3..=lines.len() {
        let (above, [a, b, c]) = lines[..end].split_at_mut(end - 3) else { continue };
        if !c.after_break {
            continue;
        }
        let ends_a_list = above.last().is_some_and(|above| {
            above.number + 1 == a.number && above.is_packed() && above.case() == a.case()
        });
        let style = |line: &PageLine| line.row.map(|row| row.style);
        let is_one_style = a.row.is_some() && style(a) == style(b) && style(b) == style(c);
        // Two of one width are enough, so that a ragged row is reported and not cut off.
        let are_alike = a.row == b.row || a.row == c.row || b.row == c.row && a.case() == b.case();
        let is_even = b.number - a.number == c.number - b.number;
        if is_even && is_one_style && are_alike && !ends_a_list {
            (b.after_break, c.after_break) = (false, false);
        }
    }
}

/// Packed rows with several different indents are a shape, in which spaces are the gaps.
fn mark_if_drawn(paragraph: &mut [PageLine]) {
    let indents = paragraph.iter().map(|line| line.text.len() - line.text.trim_start().len());
    let is_drawing = |line: &PageLine| {
        let is_spaced = line.is_separated() && line.width() > 2;
        !is_spaced
            && line.case() != Case::Capitalised
            && RowStyle::Drawn.fields(line.text).all(row::is_cell)
    };
    if indents.filter(|&indent| indent > 0).collect::<HashSet<_>>().len() > 1
        && paragraph.len() > 2
        && paragraph.iter().any(PageLine::is_packed)
        && paragraph.iter().all(is_drawing)
    {
        for line in paragraph {
            line.row =
                Some(RowFormat { style: RowStyle::Drawn, width: row::clusters(line.text).count() });
        }
    }
}
