//! What every kind of file comes to: headings, paragraphs, lists and tables, with no styling.

use std::iter::repeat_n;

use compact_str::CompactString;

use crate::limits::{self, OverLimit};

#[derive(Debug, Default)]
pub struct Document {
    pub blocks: Vec<Block>,
    /// Markup and sheets have no lines like a text's, so theirs are counted as they come, with a
    /// number left out for each break. This has the line or row of the file for each number.
    pub origins: Vec<usize>,
}

#[derive(Debug)]
pub enum Block {
    Heading(Tier, TextLine),
    Paragraphs(Vec<TextLine>),
    /// Each line has its bullet or number, and is indented if it is below another.
    List(Vec<TextLine>),
    Table(DataTable),
}

/// A heading stands over what follows, up to the next whose level is not deeper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Tier {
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

#[derive(Clone, Debug)]
pub struct TextLine {
    pub number: usize,
    pub text: CompactString,
}

#[derive(Debug, Default)]
pub struct DataTable {
    /// The names of the columns, if the file states them apart from its rows.
    pub header: Option<TableRow>,
    pub rows: Vec<TableRow>,
    pub cells: CellSource,
}

/// How sure it is that a table is one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CellSource {
    /// The file has cells.
    #[default]
    Real,
    /// Its lines are split by this, which may be just punctuation.
    Typed(char),
    /// It says that each line is one word and things about it.
    Declared,
}

/// A row with something in it.
#[derive(Clone, Debug, Default)]
pub struct TableRow {
    pub line: usize,
    pub cells: Vec<CompactString>,
    pub after_break: bool,
    /// Whether it is bold, or marked as a header.
    pub stands_out: bool,
}

impl TextLine {
    pub fn new(number: usize, text: &str) -> Self {
        Self { number, text: text.into() }
    }
}

impl TableRow {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }

    pub fn lone_cell(&self) -> Option<&str> {
        super::only(self.filled())
    }
}

impl DataTable {
    /// Each row with tabs between its cells, padded to the width of the widest.
    fn lines(&self) -> impl Iterator<Item = TextLine> {
        let width = self.width();
        self.rows.iter().map(move |row| match row.lone_cell() {
            Some(text) if text.chars().count() > 3 => TextLine::new(row.line, text),
            _ => {
                let cells: Vec<_> = (0..width).map(|column| row.cell(column)).collect();
                TextLine::new(row.line, &cells.join("\t"))
            }
        })
    }

    fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }
}

impl Document {
    /// All of it as text, for the readers of puzzles.
    pub fn text(&self) -> Result<String, OverLimit> {
        let (mut lines, mut cells) = (Vec::new(), 0);
        for block in &self.blocks {
            match block {
                Block::Heading(Tier::Sheet, _) => {}
                Block::Heading(_, TextLine { number, text }) => {
                    lines.push(TextLine::new(*number, &format!("# {text}")));
                }
                Block::Paragraphs(own) | Block::List(own) => lines.extend_from_slice(own),
                Block::Table(table) => {
                    cells += table.width() * table.rows.len();
                    limits::DOCUMENT_CELLS.check(cells)?;
                    lines.extend(table.lines());
                }
            }
        }
        Ok(joined(lines, 1))
    }
}

/// Lines as a text that starts at line `first`, in which each keeps its number.
pub fn joined(lines: impl IntoIterator<Item = TextLine>, mut first: usize) -> String {
    let mut text = String::new();
    for line in lines {
        text.extend(repeat_n('\n', line.number.saturating_sub(first)));
        text.push_str(&line.text);
        first = line.number;
    }
    text
}
