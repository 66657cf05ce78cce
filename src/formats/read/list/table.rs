//! The words of a table: its titles, its header, and then its rows.

use std::borrow::Cow;

use super::columns::{ColumnChoice, WordColumn};
use super::outline::ListId;
use super::sample::TablePart;
use super::{Chooser, Item, Spaces, header};
use crate::formats::read::document::{CellSource, DataTable, TableRow, Tier};
use crate::formats::read::text::marks::SAMPLE_LINES;
use crate::formats::read::{Fault, Notes, names, prose};
use crate::limits;

/// A header is looked for among this many rows, since titles may stand above it.
const TITLE_ROWS: usize = 8;

impl<'a> Chooser<'a, '_> {
    /// Returns the complaint, if the table lacks the column that the user chose. Another may have it.
    pub(super) fn read_table(&mut self, table: &'a DataTable) -> Result<Option<Fault>, Fault> {
        let mut complaint = None;
        // The list of a puzzle is one table, whatever its words.
        let parts =
            if self.setup.lookup.is_some() { vec![&table.rows[..]] } else { parts(&table.rows) };
        for rows in parts {
            let (header, rows) = match &table.header {
                Some(header) => (Some(header), rows),
                None => self.read_top(rows),
            };
            // "Column1" and "Column2" say nothing about the columns.
            let says_something = |row: &&TableRow| !row.filled().all(names::is_placeholder);
            let header = header.filter(|row| says_something(row) || self.setup.column.is_some());
            let is_listed = |row: &&TableRow| !is_aside(row, header.is_some());
            let sample = rows.iter().filter(is_listed).take(SAMPLE_LINES).collect();
            let part = TablePart::new(table.cells, header, sample);
            match ColumnChoice::choose(&part, self.setup, self.notes) {
                Ok(columns) => self.read_rows(rows, &part, &columns)?,
                Err(fault) => complaint = complaint.or(Some(fault)),
            }
        }
        Ok(complaint)
    }

    /// Reads any titles, and returns the header and the rows below it.
    fn read_top(&mut self, rows: &'a [TableRow]) -> (Option<&'a TableRow>, &'a [TableRow]) {
        let is_title = |row: &TableRow| row.lone_cell().is_some() || is_form(row);
        let start = rows.iter().take(TITLE_ROWS).position(|row| !is_title(row)).unwrap_or(0);
        let (titles, body) = rows.split_at(start);
        let has_header =
            header::starts(&body[..body.len().min(SAMPLE_LINES)], self.setup, self.notes)
                && (rows.len() > 1 || rows[0].filled().count() == 2);
        // Without a header, a lone cell is a title only if it is set apart, or says that it is one.
        let names_list = |row: &TableRow| {
            row.lone_cell()
                .is_some_and(|text| names::names_a_list(text) || header::is_certain(text))
        };
        let is_set_apart =
            body.len() > 1 && (body[0].after_break && start <= 2 || titles.iter().all(names_list));
        if !has_header && !is_set_apart {
            if let [first, rest @ ..] = rows
                && let Some(lone) = first.lone_cell()
                && !first.stands_out
                && !is_aside(first, false)
                && rest.len() > 1
                && rest.iter().all(|row| row.lone_cell().is_none())
            {
                self.notes.possible_title(first.line, lone);
            }
            return (None, rows);
        }
        for (index, row) in titles.iter().enumerate() {
            let Some(title) =
                row.lone_cell().filter(|text| !is_form(row) && !prose::is_sentence(text))
            else {
                note_aside(row, self.notes);
                continue;
            };
            if !row.stands_out && !prose::is_remark(title) && !header::is_certain(title) {
                self.notes.title(row.line, title);
            }
            let level =
                if index == 0 && titles.len() > 1 { Tier::Section(6) } else { Tier::Caption };
            self.outline.open(level, prose::heading(title).unwrap_or(title));
        }
        match body {
            [header, below @ ..] if has_header => (Some(header), below),
            _ => (None, body),
        }
    }

    fn read_rows(
        &mut self,
        rows: &'a [TableRow],
        part: &TablePart,
        columns: &ColumnChoice,
    ) -> Result<(), Fault> {
        limits::DOCUMENT_CELLS.check(rows.len() * columns.words.len())?;
        let full = part.sample.iter().filter(|row| row.lone_cell().is_none()).count();
        let is_mostly_full = 2 * full >= part.sample.len();
        let (mut theme, mut lists) = ("", Vec::new());
        for (index, row) in rows.iter().enumerate() {
            let heads_rows = rows.get(index + 1).is_some_and(|below| below.lone_cell().is_none());
            if let Some(name) =
                subheading(row, is_mostly_full && heads_rows && self.setup.lookup.is_none(), part)
            {
                if !row.stands_out && !prose::is_remark(row.cell(0)) {
                    self.notes.heading(row.line, name);
                }
                self.outline.open(Tier::Caption, name);
                lists.clear();
                continue;
            }
            // In a merged cell, a theme is written only once.
            if let Some(name) =
                columns.theme.map(|it| row.cell(it)).filter(|&it| !it.is_empty() && it != theme)
            {
                (theme, lists) = (name, Vec::new());
            }
            if is_aside(row, part.header.is_some())
                && (self.setup.lookup.is_none() || part.header.is_none())
            {
                note_aside(row, self.notes);
                continue;
            }
            if lists.is_empty() {
                let outer = self.outline.list()?;
                let names = columns.words.iter().map(|column| column.name(theme)).chain([theme]);
                lists = names
                    .map(|name| self.outline.list_within(outer, name))
                    .collect::<Result<_, _>>()?;
            }
            if columns.words.is_empty() {
                self.read_every_cell(row, lists[0])?;
            }
            for (column, &list) in columns.words.iter().zip(&lists) {
                self.read_entry(row, part, column, list, columns.words.len() > 1)?;
            }
        }
        Ok(())
    }

    fn read_every_cell(&mut self, row: &'a TableRow, list: ListId) -> Result<(), Fault> {
        let has_letters = row.filled().any(|cell| cell.contains(char::is_alphabetic));
        let words = row.filled().map(prose::without_words_label).map(prose::without_marker);
        let is_row_number = |word: &str| has_letters && word.parse::<u8>().is_ok();
        let is_word = |word: &&str| !prose::is_blank(word) && !is_row_number(word);
        for word in words.map(prose::unwrapped).filter(is_word) {
            self.items.push(Item::word(list, row.line, word, Spaces::ProbablyInside))?;
        }
        Ok(())
    }

    fn read_entry(
        &mut self,
        row: &'a TableRow,
        part: &TablePart,
        source: &WordColumn,
        list: ListId,
        is_one_of_several: bool,
    ) -> Result<(), Fault> {
        // Below a header, cells are taken as they stand. Without one they may have been typed.
        let is_typed = part.header.is_none();
        let word = row.cell(source.word);
        let word = if is_typed || is_one_of_several { prose::without_marker(word) } else { word };
        let is_gap = |cell: &str| cell.starts_with("__") && prose::is_blank(cell);
        let clue = match source.clue {
            Some(column) if is_typed && part.cells == CellSource::Typed(',') => {
                sentence(row, column)
            }
            Some(column) if !is_gap(row.cell(column)) => row.cell(column).into(),
            _ => Cow::default(),
        };
        let item = |word, spaces| Item::word(list, row.line, word, spaces);
        match (word.is_empty(), clue.is_empty()) {
            (true, true) => {}
            (true, false) => self.notes.leave_out(row.line, &clue, "has no word beside it"),
            (false, false) => {
                self.items.push(Item { clue, ..item(word, Spaces::InsideAPhrase) })?
            }
            (false, true) if is_typed => self.items.push(item(word, Spaces::ProbablyInside))?,
            (false, true) if holds_a_list(word, source, part) => {
                for word in word.split([',', ';']).map(str::trim).filter(|word| !word.is_empty()) {
                    self.items.push(item(word, Spaces::InsideAPhrase))?;
                }
            }
            (false, true) => self.items.push(item(word, Spaces::InsideAPhrase))?,
        }
        Ok(())
    }
}

/// "Words" may head cells that each hold a whole list.
fn holds_a_list(cell: &str, source: &WordColumn, part: &TablePart) -> bool {
    cell.matches([',', ';']).count() > 1
        && part.cells != CellSource::Declared
        && part.header.is_some_and(|header| names::last_word(header.cell(source.word)) == "words")
}

/// A sheet may have several tables, one below the other. Each has its header, and perhaps a title.
fn parts(rows: &[TableRow]) -> Vec<&[TableRow]> {
    let (mut parts, mut start) = (Vec::new(), 0);
    let first_full = rows.iter().position(|row| row.lone_cell().is_none()).unwrap_or(rows.len());
    for (index, row) in rows.iter().enumerate().skip(first_full + 1) {
        let above = &rows[index - 1];
        let is_header = || header::is_known(row) || header::names_a_column(row, &rows[index + 1..]);
        let is_repeat = row.cells == rows[first_full].cells && is_header();
        let has_title = above.lone_cell().is_some() && (above.after_break || !row.after_break);
        let is_apart = row.after_break || has_title && (above.after_break || above.stands_out);
        let is_new = is_apart && (row.stands_out || is_header());
        if row.lone_cell().is_none() && (is_repeat || is_new) {
            let end = index - usize::from(has_title);
            parts.push(&rows[start..end]);
            start = end;
        }
    }
    parts.push(&rows[start..]);
    parts.retain(|rows| !rows.is_empty());
    parts
}

/// The name on a row that starts another list within a table.
fn subheading<'a>(row: &'a TableRow, heads_rows: bool, part: &TablePart) -> Option<&'a str> {
    let text = row.lone_cell().filter(|text| !prose::is_sentence(text) && !is_form(row))?;
    let is_set_apart = row.after_break
        && text.starts_with(char::is_uppercase)
        && part.sample.first().is_some_and(|first| first.line < row.line || part.header.is_some());
    let is_heading = row.stands_out || heads_rows && (is_set_apart || names::is_numbered(text));
    match prose::heading(text) {
        Some(typed) if part.header.is_none() || heads_rows => Some(typed),
        _ => is_heading.then_some(text),
    }
}

/// Whether a row is a remark, a sentence on its own, or something to fill in.
fn is_aside(row: &TableRow, is_under_header: bool) -> bool {
    match row.lone_cell() {
        _ if is_form(row) => true,
        Some(text) if is_under_header => prose::is_sentence(text),
        Some(text) => {
            row.stands_out
                || prose::is_remark(text)
                || prose::is_sentence(text)
                || row.after_break && prose::is_words_heading(text)
        }
        // The commas of an unquoted sentence split it like any other line.
        None => {
            !is_under_header
                && row.cell(0).split(' ').count() > 3
                && prose::is_remark(&row.cells.join(","))
        }
    }
}

fn is_form(row: &TableRow) -> bool {
    row.filled().all(|cell| prose::is_form(cell) || prose::is_blank(cell) && cell.contains("__"))
}

fn note_aside(row: &TableRow, notes: &mut Notes) {
    let text = row.filled().next().unwrap_or_default();
    if is_form(row) {
        notes.leave_out(row.line, text, "is a line to fill in");
    } else if !prose::is_remark(text) && prose::is_sentence(text) || prose::is_credit(text) {
        notes.leave_out(row.line, text, "is taken for prose");
    }
}

/// A cell with those after it that were typed as more of its sentence: `small, furry`.
fn sentence(row: &TableRow, column: usize) -> Cow<'_, str> {
    let rest = row.cells.iter().skip(column + 1).take_while(|cell| cell.starts_with(' '));
    rest.fold(Cow::from(row.cell(column)), |sentence, more| sentence + "," + more.as_str())
}
