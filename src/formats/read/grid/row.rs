//! One line as a row: how its cells are written, and what they are.

use unicode_segmentation::UnicodeSegmentation;

use crate::words::{Letter, Spelling};

const BARS: [char; 4] = ['|', '│', '┃', '║'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowStyle {
    /// `CAT`
    Packed,
    /// `C A T`
    Spaced,
    /// `C,A,T`, where an empty field is a cell outside the shape.
    Delimited(char),
    /// Packed, with spaces for the cells outside the shape.
    Drawn,
}

/// How a line is written, if it could be a row of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowFormat {
    pub style: RowStyle,
    /// How many fields it has, with any row number and padding.
    pub width: usize,
}

impl RowFormat {
    pub fn of(line: &str) -> Option<Self> {
        let packed = || {
            let width = RowStyle::Packed.fields(line).count();
            let is_row = width > 1 && RowStyle::Packed.fields(line).all(is_cell);
            is_row.then_some(Self { style: RowStyle::Packed, width })
        };
        // Nearly every line of a large file is a plain word or a packed row.
        if line.len() > 1 && line.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Some(Self { style: RowStyle::Packed, width: line.len() });
        }
        let delimiters = [',', ';', '\t'].into_iter().chain(BARS).filter(|&c| line.contains(c));
        let mut styles = delimiters.map(RowStyle::Delimited).chain([RowStyle::Spaced]);
        styles.find_map(|style| Self::separated(line, style)).or_else(packed)
    }

    /// A few bad fields do not stop a line from being a row. They must be reported as such, or
    /// the rest of the grid would be taken for words.
    fn separated(line: &str, style: RowStyle) -> Option<Self> {
        let (mut width, mut single, mut other, mut leading) = (0, 0, 0, 0);
        for field in style.fields(line) {
            width += 1;
            let is_row_number = single + other == 0 && row_number(field).is_some();
            match field.len() {
                0 => {}
                1 => single += 1,
                _ if field.graphemes(true).nth(1).is_none() => single += 1,
                _ if is_row_number => {}
                _ => other += 1,
            }
            if other == 0 {
                leading = single;
            }
        }
        (single > 0 && single >= 3 * other || leading > 3).then_some(Self { style, width })
    }
}

impl RowStyle {
    /// The text of each cell, without frames, brackets and quotes.
    pub fn fields(self, line: &str) -> Box<dyn Iterator<Item = &str> + '_> {
        let is_edge = |c: char| is_wrapping(c) || BARS.contains(&c) || matches!(c, ',' | ';');
        match self {
            Self::Packed => Box::new(clusters(line.trim_matches(is_edge))),
            Self::Drawn => Box::new(clusters(line).filter(|cell| !cell.trim().is_empty())),
            Self::Spaced => {
                let is_between = |c: char| is_wrapping(c) || c == '+' || BARS.contains(&c);
                let fields = line.trim_matches(is_edge).split(is_between);
                Box::new(fields.filter(|field| !field.is_empty()))
            }
            Self::Delimited(delimiter) => {
                let is_extra = |c: char| is_wrapping(c) || BARS.contains(&c);
                Box::new(line.split(delimiter).map(move |field| field.trim_matches(is_extra)))
            }
        }
    }
}

fn is_wrapping(c: char) -> bool {
    c.is_whitespace() || matches!(c, '"' | '\'' | '[' | ']' | '(' | ')' | '{' | '}')
}

/// The grapheme clusters of a text. ASCII needs no tables for that, and is far quicker.
pub fn clusters(text: &str) -> impl Iterator<Item = &str> {
    let (ascii, other) = if text.is_ascii() { (text, "") } else { ("", text) };
    ascii.matches(|_| true).chain(other.graphemes(true))
}

/// Whether a field stands for a cell outside the shape.
pub fn is_gap(field: &str) -> bool {
    matches!(field, "" | "." | "·" | "・" | "•" | "_" | "-" | "*" | "#" | "□" | "■")
}

pub fn is_cell(field: &str) -> bool {
    Letter::is_letter(field) || is_gap(field)
}

pub fn row_number(field: &str) -> Option<usize> {
    field.trim_end_matches(['.', ':']).parse().ok()
}

/// The cells of a text that is known to be a row. Spaces are gaps, unless they part every cell.
pub fn fields(text: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    let is_spaced = || text.trim().split(' ').all(|field| clusters(field).count() == 1);
    match RowFormat::of(text).map(|row| row.style) {
        Some(style @ RowStyle::Delimited(_)) => style.fields(text),
        Some(RowStyle::Spaced) if text.trim().contains(' ') && is_spaced() => {
            RowStyle::Spaced.fields(text)
        }
        _ => Box::new(clusters(text).map(str::trim)),
    }
}

/// The cells of one typed row, packed or separated, unless one of them is not a letter or a gap.
pub fn read_row(line: &str, spelling: &Spelling) -> Option<Vec<Option<Letter>>> {
    let line = line.trim().trim_end_matches([',', ';']);
    let cell = |field| if is_gap(field) { Some(None) } else { spelling.cell(field).map(Some) };
    RowFormat::of(line)?.style.fields(line).map(cell).collect()
}
