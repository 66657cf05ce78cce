//! What every kind of file comes to: rows of text, each a heading, a line or a table's cells.

use std::iter::repeat_n;

use compact_str::CompactString;

use crate::limits::{self, OverLimit};

#[derive(Debug, Default)]
pub struct Document {
    pub rows: Vec<Row>,
    /// Markup and sheets have no lines like a text's, so theirs are counted as they come, with a
    /// number left out for each break. This has the line or row of the file for each number.
    pub origins: Vec<usize>,
}

/// A line or a row with something in it.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<CompactString>,
    pub kind: RowKind,
    pub look: Look,
    /// How far it is indented, if it has a bullet or a number.
    pub indent: Option<u8>,
    /// Whether that is a number which was typed.
    pub is_numbered: bool,
    pub in_table: bool,
    pub after_break: bool,
    /// Whether it is the first of a table, or of the text after one.
    pub starts_block: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RowKind {
    /// Text in one piece.
    #[default]
    Line,
    Heading(HeadingLevel),
    /// The names of the columns, which the file states apart from its rows.
    Header,
    Cells,
    /// A word and its clue, which were typed with this between them.
    Pair(&'static str),
    /// Cells that the file says are one word and things about it.
    Record,
    /// Words after tick boxes, as we write them.
    Boxed,
}

/// A heading stands over what follows, up to the next whose level is not deeper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum HeadingLevel {
    /// The name of a spreadsheet's sheet.
    Sheet,
    Title,
    /// From 1, as in HTML.
    Section(u8),
    /// A line that only looks like a heading.
    Caption,
    /// An item of a list, above its own items.
    Item(u8),
    /// The head of a column, or a value of a column of themes.
    Column,
}

/// The plainest of a row's text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// Bold, underlined, or marked as a header.
    pub is_strong: bool,
    /// In points, or 0 if the file has no sizes.
    pub size: u8,
}

impl Look {
    pub fn stands_out_from(self, other: Self) -> bool {
        let is_larger = other.size > 0 && 4 * u16::from(self.size) > 5 * u16::from(other.size);
        self.is_strong && !other.is_strong || is_larger
    }
}

impl Row {
    pub fn new(line: usize, kind: RowKind, text: &str) -> Self {
        Self { line, kind, cells: vec![text.into()], ..Self::default() }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }

    pub fn head(&self) -> &str {
        self.filled().next().unwrap_or_default()
    }

    pub fn is_lone(&self) -> bool {
        self.filled().nth(1).is_none()
    }

    pub fn is_pair(&self) -> bool {
        matches!(self.kind, RowKind::Pair(_))
    }

    /// Whether it is an item within another. Numbers that line up on the right differ by one space.
    pub fn is_below(&self, outer: &Self) -> bool {
        self.indent.zip(outer.indent).is_some_and(|(inner, outer)| inner > outer + 1)
    }

    /// All of it, much as it was typed.
    pub fn text(&self) -> String {
        let between = if let RowKind::Pair(mark) = self.kind { mark } else { ", " };
        self.filled().collect::<Vec<_>>().join(between)
    }
}

pub fn blocks(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(|_, below| !below.starts_block)
}

/// The tables that each come after a heading or a bold line of their own, if there are several.
pub fn headed_tables(rows: &[Row]) -> Vec<&[Row]> {
    let heads = |row: &Row| match row.kind {
        RowKind::Heading(level) => level != HeadingLevel::Sheet,
        _ => row.look.is_strong && !row.in_table,
    };
    let pairs = blocks(rows).zip(blocks(rows).skip(1));
    let tables = pairs.filter(|(above, table)| table[0].in_table && above.iter().any(heads));
    let tables: Vec<_> = tables.map(|(_, table)| table).collect();
    if tables.len() > 1 { tables } else { Vec::new() }
}

/// Rows as a text in which each keeps its line, for the readers of puzzles. Cells have tabs
/// between them, and are padded to the width of their table.
pub fn text(rows: &[Row]) -> Result<String, OverLimit> {
    let (mut text, mut line, mut cells) = (String::new(), 1, 0);
    for block in blocks(rows) {
        let width = block.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        cells += width * block.len();
        limits::DOCUMENT_CELLS.check(cells)?;
        for row in block.iter().filter(|row| row.kind != RowKind::Heading(HeadingLevel::Sheet)) {
            text.extend(repeat_n('\n', row.line.saturating_sub(line)));
            line = row.line;
            text += &match (row.kind, row.indent) {
                (RowKind::Heading(_), _) => format!("# {}", row.head()),
                (_, Some(indent)) => format!("{}- {}", " ".repeat(indent.into()), row.head()),
                (RowKind::Line, _) => row.cells.concat(),
                _ if row.is_lone() && row.head().chars().count() > 3 => row.head().to_owned(),
                _ => (0..width).map(|column| row.cell(column)).collect::<Vec<_>>().join("\t"),
            };
        }
    }
    Ok(text)
}
