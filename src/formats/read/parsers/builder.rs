//! Makes a document of what a parser finds, within the limits.

use std::collections::{BTreeSet, HashSet};
use std::mem::take;

use super::cells::{HiddenRanges, OpenRow, tidy};
use super::{Document, Fault, Notes, bold};
use crate::formats::read::document::{Block, DataTable, TableRow, TextLine, Tier};
use crate::limits::{self, documents::PARAGRAPHS, documents::UNPACKED_BYTES};

/// What a line of text is part of.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Paragraph,
    Heading(Tier),
    /// In this many lists besides its own.
    Item(usize),
}

/// What a file holds and does not show.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unseen {
    Sheet,
    Rows,
    Columns,
    Text,
    Deleted,
    Comments,
}

impl Unseen {
    fn note(self, notes: &mut Notes) {
        notes.has_hidden = true;
        notes.about_file(match self {
            // Each has a note with its name.
            Self::Sheet => return,
            Self::Rows => "hidden rows were not read",
            Self::Columns => "hidden columns were not read",
            Self::Text => "hidden text was not read",
            Self::Deleted => "deleted text was not read",
            Self::Comments => "comments were not read",
        });
    }
}

#[derive(Default)]
pub struct Builder {
    document: Document,
    /// The line or row of the file that the parser has reached. Without one, lines are counted.
    pub origin: Option<usize>,
    pub is_bold: bool,
    /// Those of the open table.
    pub hidden_columns: HiddenRanges,
    unseen: BTreeSet<Unseen>,
    role: Role,
    line: String,
    line_origin: Option<usize>,
    /// Whether any of the line, or of the row, is not bold.
    has_plain_text: bool,
    bold_lines: HashSet<usize>,
    row: Option<OpenRow>,
    /// Whether the last block is complete, so that the next line or row starts another.
    is_closed: bool,
    after_break: bool,
    lines: usize,
    cells: usize,
    bytes: usize,
}

impl Builder {
    pub fn text(&mut self, text: &str) -> Result<(), Fault> {
        self.bytes += text.len();
        UNPACKED_BYTES.check(self.bytes)?;
        if !text.trim().is_empty() {
            self.has_plain_text |= !self.is_bold;
            self.line_origin = self.line_origin.or(self.origin);
        }
        match &mut self.row {
            Some(row) => row.push(text),
            None => self.line.push_str(text),
        }
        Ok(())
    }

    /// Something that is not read, for the notes.
    pub fn leave_out(&mut self, what: Unseen) {
        self.unseen.insert(what);
        if let (Some(row), Unseen::Text | Unseen::Deleted) = (&mut self.row, what) {
            row.has_hidden = true;
        }
    }

    pub fn leave_out_text(&mut self, what: Unseen, text: &str) {
        if !text.trim().is_empty() {
            self.leave_out(what);
        }
    }

    /// Text that keeps its own line breaks, and starts on line `first` of the file.
    pub fn verbatim(&mut self, text: &str, first: usize) -> Result<(), Fault> {
        for (number, piece) in (first..).zip(text.split_inclusive('\n')) {
            self.origin = Some(number);
            self.text(piece.trim_end_matches('\n'))?;
            if piece.ends_with('\n') {
                self.line_break()?;
            }
        }
        Ok(())
    }

    /// Whether a space here would be the first thing on its line, or follow another.
    pub fn is_at_space(&self) -> bool {
        let text = self.row.as_ref().map_or(&*self.line, OpenRow::cell);
        text.is_empty() || text.ends_with([' ', '\n'])
    }

    /// Ends the line, and says what the next ones are.
    pub fn start(&mut self, role: Role) -> Result<(), Fault> {
        self.end_line()?;
        self.role = role;
        Ok(())
    }

    /// A break that was typed. On an empty line, it leaves a gap.
    pub fn line_break(&mut self) -> Result<(), Fault> {
        match self.role {
            Role::Heading(_) => return self.text(" "),
            _ if self.row.is_none() && self.line.trim().is_empty() => self.gap(),
            _ => {}
        }
        self.end_line()
    }

    pub fn end_line(&mut self) -> Result<(), Fault> {
        if let Some(row) = &mut self.row {
            row.push("\n");
            return Ok(());
        }
        let text = tidy(&take(&mut self.line));
        if text.trim().is_empty() {
            return Ok(());
        }
        let number = self.next_number()?;
        let is_bold = !take(&mut self.has_plain_text);
        let line = |text: &str| TextLine::new(number, text);
        let (is_open, blocks) = (!take(&mut self.is_closed), &mut self.document.blocks);
        match (self.role, blocks.last_mut()) {
            (Role::Heading(level), _) => blocks.push(Block::Heading(level, line(text.trim()))),
            (Role::Item(depth), last) => {
                let item = line(&format!("{}- {}", "  ".repeat(depth.min(9)), text.trim()));
                match last {
                    Some(Block::List(items)) if is_open => items.push(item),
                    _ => blocks.push(Block::List(vec![item])),
                }
            }
            (Role::Paragraph, Some(Block::Paragraphs(lines))) if is_open => lines.push(line(&text)),
            (Role::Paragraph, _) => blocks.push(Block::Paragraphs(vec![line(&text)])),
        }
        if is_bold && self.role == Role::Paragraph {
            self.bold_lines.insert(number);
        }
        Ok(())
    }

    /// A blank line or row.
    pub fn gap(&mut self) {
        self.after_break = true;
    }

    /// Ends a table, or a text that stands apart. A table within another ends the outer one too,
    /// which was there only to lay out the page.
    pub fn close(&mut self) -> Result<(), Fault> {
        self.end_row(1)?;
        self.start(Role::Paragraph)?;
        (self.is_closed, self.after_break, self.hidden_columns) =
            (true, true, HiddenRanges::default());
        Ok(())
    }

    pub fn heading(&mut self, level: Tier, text: &str) -> Result<(), Fault> {
        self.close()?;
        self.start(Role::Heading(level))?;
        self.text(text)?;
        self.close()
    }

    /// The row that is being read, which this starts if there is none.
    pub fn row(&mut self) -> Result<&mut OpenRow, Fault> {
        if self.row.is_none() {
            self.end_line()?;
        }
        Ok(self.row.get_or_insert_default())
    }

    /// Adds the row this many times.
    pub fn end_row(&mut self, repeats: usize) -> Result<(), Fault> {
        let Some(mut row) = self.row.take() else { return Ok(()) };
        if row.remove(&self.hidden_columns) {
            self.leave_out(Unseen::Columns);
        }
        let stands_out = !take(&mut self.has_plain_text) || row.is_header;
        let (cells, has_hidden) = (row.cells(), row.has_hidden);
        self.cells = self.cells.saturating_add(cells.saturating_mul(repeats));
        self.bytes = self.bytes.saturating_add(row.copied_bytes(repeats));
        limits::DOCUMENT_CELLS.check(self.cells)?;
        UNPACKED_BYTES.check(self.bytes)?;
        let rows = row.into_rows();
        if rows.is_empty() {
            self.after_break |= !has_hidden;
            return Ok(());
        }
        for cells in std::iter::repeat_n(rows, repeats).flatten() {
            let after_break = self.after_break;
            let row = TableRow { line: self.next_number()?, cells, after_break, stands_out };
            let blocks = &mut self.document.blocks;
            match blocks.last_mut() {
                Some(Block::Table(table)) if !self.is_closed => table.rows.push(row),
                _ => {
                    blocks.push(Block::Table(DataTable { rows: vec![row], ..DataTable::default() }))
                }
            }
            self.is_closed = false;
        }
        Ok(())
    }

    pub fn finish(mut self, notes: &mut Notes) -> Result<Document, Fault> {
        self.close()?;
        self.unseen.iter().for_each(|what| what.note(notes));
        let blocks = bold::with_headings(self.document.blocks, &self.bold_lines);
        Ok(Document { blocks, ..self.document })
    }

    fn next_number(&mut self) -> Result<usize, Fault> {
        let origins = &mut self.document.origins;
        if take(&mut self.after_break) && !origins.is_empty() {
            origins.push(origins.len() + 1);
        }
        origins.push(self.line_origin.take().or(self.origin).unwrap_or(origins.len() + 1));
        self.lines += usize::from(self.role != Role::Heading(Tier::Sheet));
        PARAGRAPHS.check(self.lines)?;
        Ok(origins.len())
    }
}
