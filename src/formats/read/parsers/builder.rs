//! Makes a document of what a parser finds, within the limits.

use std::collections::BTreeSet;
use std::mem::take;

use super::cells::{HiddenRanges, OpenRow, tidy};
use super::{Document, Fault, Notes};
use crate::formats::read::document::{HeadingLevel, Look, Row, RowKind};
use crate::formats::read::report::quoted;
use crate::limits::{self, documents::PARAGRAPHS, documents::UNPACKED_BYTES};

/// What a line of text is part of.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum TextRole {
    #[default]
    Paragraph,
    Heading(HeadingLevel),
    /// In this many lists besides its own.
    Item(usize),
    /// A line of a table of contents, which is not read.
    Contents,
}

/// What a file holds and does not show.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unseen {
    Sheet,
    Rows,
    Columns,
    Text,
    Deleted,
    Struck,
    Comments,
    Contents,
}

impl Unseen {
    pub fn sheet(name: &str, notes: &mut Notes) -> Self {
        notes.has_hidden = true;
        notes.about_file(format_args!("the sheet {} is hidden, and was not read", quoted(name)));
        Self::Sheet
    }

    fn note(self, notes: &mut Notes) {
        notes.has_hidden = true;
        notes.about_file(match self {
            // Each has a note with its name.
            Self::Sheet => return,
            Self::Rows => "hidden rows were not read",
            Self::Columns => "hidden columns were not read",
            Self::Text => "hidden text was not read",
            Self::Deleted => "deleted text was not read",
            Self::Struck => "struck-out text was not read",
            Self::Comments => "comments were not read",
            Self::Contents => "the table of contents was not read",
        });
    }
}

#[derive(Default)]
pub struct Builder {
    document: Document,
    /// The line or row of the file that the parser has reached. Without one, lines are counted.
    pub origin: Option<usize>,
    /// That of the text that comes next.
    pub look: Look,
    /// Those of the open table.
    pub hidden_columns: HiddenRanges,
    unseen: BTreeSet<Unseen>,
    line: OpenLine,
    /// The lines that text boxes have interrupted.
    outer: Vec<OpenLine>,
    row: Option<OpenRow>,
    /// Whether the last block is complete, so that the next line or row starts another.
    is_closed: bool,
    after_break: bool,
    lines: usize,
    cells: usize,
    bytes: usize,
}

#[derive(Default)]
struct OpenLine {
    role: TextRole,
    text: String,
    origin: Option<usize>,
    /// The plainest so far, of the line or of the row.
    look: Option<Look>,
}

impl Builder {
    pub fn text(&mut self, text: &str) -> Result<(), Fault> {
        self.bytes += text.len();
        UNPACKED_BYTES.check(self.bytes)?;
        if !text.trim().is_empty() {
            let Look { is_strong, size } = self.line.look.unwrap_or(self.look);
            let (is_strong, size) = (is_strong && self.look.is_strong, size.min(self.look.size));
            (self.line.look, self.line.origin) =
                (Some(Look { is_strong, size }), self.line.origin.or(self.origin));
        }
        match &mut self.row {
            Some(row) => row.push(text),
            None => self.line.text.push_str(text),
        }
        Ok(())
    }

    /// Something that is not read, for the notes.
    pub fn leave_out(&mut self, what: Unseen) {
        self.unseen.insert(what);
        if let (Some(row), Unseen::Text | Unseen::Deleted | Unseen::Struck) = (&mut self.row, what)
        {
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
        let text = self.row.as_ref().map_or(&*self.line.text, OpenRow::cell);
        text.is_empty() || text.ends_with([' ', '\n'])
    }

    /// Ends the line, and says what the next ones are.
    pub fn start(&mut self, role: TextRole) -> Result<(), Fault> {
        self.end_line()?;
        self.line.role = role;
        Ok(())
    }

    /// A break that was typed. On an empty line, it leaves a gap.
    pub fn line_break(&mut self) -> Result<(), Fault> {
        match self.line.role {
            TextRole::Heading(_) => return self.text(" "),
            _ if self.row.is_none() && self.line.text.trim().is_empty() => self.gap(),
            _ => {}
        }
        self.end_line()
    }

    pub fn end_line(&mut self) -> Result<(), Fault> {
        if let Some(row) = &mut self.row {
            row.push("\n");
            return Ok(());
        }
        let text = tidy(&take(&mut self.line.text));
        let (kind, indent) = match self.line.role {
            _ if text.trim().is_empty() => return Ok(()),
            TextRole::Contents => {
                self.leave_out(Unseen::Contents);
                self.line.look = None;
                return Ok(());
            }
            TextRole::Heading(level) => (RowKind::Heading(level), None),
            TextRole::Item(depth) => (RowKind::Line, Some(2 * depth.min(9) as u8)),
            TextRole::Paragraph => (RowKind::Line, None),
        };
        let look = self.line.look.take().unwrap_or_default();
        self.add(Row { cells: vec![text], kind, indent, look, ..Row::default() })
    }

    /// The text of a box stands apart from the line that holds it.
    pub fn open_box(&mut self) {
        self.outer.push(take(&mut self.line));
        self.after_break |= self.row.is_none();
    }

    pub fn close_box(&mut self) -> Result<(), Fault> {
        self.end_line()?;
        self.line = self.outer.pop().unwrap_or_default();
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
        self.start(TextRole::Paragraph)?;
        (self.is_closed, self.after_break, self.hidden_columns) =
            (true, true, HiddenRanges::default());
        Ok(())
    }

    pub fn heading(&mut self, level: HeadingLevel, text: &str) -> Result<(), Fault> {
        self.close()?;
        self.start(TextRole::Heading(level))?;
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
        let mut look = self.line.look.take().unwrap_or_default();
        look.is_strong |= row.is_header;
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
            self.add(Row { cells, kind: RowKind::Cells, look, in_table: true, ..Row::default() })?;
        }
        Ok(())
    }

    pub fn finish(mut self, notes: &mut Notes) -> Result<Document, Fault> {
        self.close()?;
        self.unseen.iter().for_each(|what| what.note(notes));
        Ok(self.document)
    }

    fn add(&mut self, row: Row) -> Result<(), Fault> {
        let Document { rows, origins } = &mut self.document;
        let after_break = take(&mut self.after_break) || origins.is_empty();
        if after_break && !origins.is_empty() {
            origins.push(origins.len() + 1);
        }
        origins.push(self.line.origin.take().or(self.origin).unwrap_or(origins.len() + 1));
        let starts_block =
            take(&mut self.is_closed) || rows.last().is_none_or(|it| it.in_table != row.in_table);
        self.lines += usize::from(row.kind != RowKind::Heading(HeadingLevel::Sheet));
        rows.push(Row { line: origins.len(), after_break, starts_block, ..row });
        Ok(PARAGRAPHS.check(self.lines)?)
    }
}
