//! Splits lines into cells. People type the same things in a word processor, and in one column of
//! a sheet, so those come through here too.
//!
//! - [`marks`]: what parts a word from the rest of its line
//! - [`layout`]: which of those a list uses
//! - [`fields`]: CSV, TSV and the like
//! - [`cards`]: the settings and the markup of flash cards
//! - [`yaml`]: as much of YAML as reads like a typed list

mod cards;
mod fields;
mod layout;
pub mod marks;
pub mod yaml;

use super::document::{HeadingLevel, Row, RowKind};
use super::{Fault, Section, Setup, offset_in, prose};
use crate::limits;
use cards::Directives;
use layout::LineLayout;

/// The rows of a text.
pub fn rows(section: Section, setup: Setup) -> Result<Vec<Row>, Fault> {
    let unfolded = cards::unfolded(section.text).filter(|_| setup.table.separator.is_none());
    let section = Section { text: unfolded.as_deref().unwrap_or(section.text), ..section };
    let directives = Directives::of(section.text);
    let stated = setup.table.separator().or(directives.separator);
    let layout = LineLayout::of(section.text.lines(), stated);
    let (mut rows, mut cells, mut after_break) = (Vec::<Row>::new(), 0, true);
    let mut lines = section.lines();
    while let Some((number, line)) = lines.next() {
        if prose::is_blank(line) || line.starts_with("sep=") {
            rows.last_mut().filter(|_| !after_break).into_iter().for_each(|it| underline(it, line));
            after_break = true;
            continue;
        }
        let mut row = Row { after_break, ..Row::new(number, RowKind::Line, "") };
        let rest = &section.text[offset_in(section.text, line)..];
        lines.by_ref().take(layout.split(&mut row, line, rest)?).count();
        cells += row.cells.len();
        limits::DOCUMENT_CELLS.check(cells)?;
        limits::LIST_LINES.check(rows.len() + 1)?;
        after_break = row.cells.is_empty();
        rows.extend(Some(row).filter(|_| !after_break));
    }
    // Two columns may be lined up with any number of tabs.
    if stated.is_none() && rows.iter().all(|row| row.filled().nth(2).is_none()) {
        rows.iter_mut().filter(|row| layout.is_tab() && !row.head().is_empty()).for_each(close_up);
    }
    Ok(directives.apply(rows, stated.unwrap_or("\t"), setup.table.words.is_some()))
}

/// A rule makes a heading of the line above it, or a header of the row, as in Markdown.
fn underline(row: &mut Row, rule: &str) {
    match rule.trim_start() {
        _ if !row.is_lone() => row.look.is_strong |= row.after_break && rule.contains("--"),
        rule if rule.starts_with("===") => row.kind = RowKind::Heading(HeadingLevel::Section(1)),
        rule if rule.starts_with("---") && row.after_break => {
            row.kind = RowKind::Heading(HeadingLevel::Section(2));
        }
        _ => {}
    }
}

fn close_up(row: &mut Row) {
    let leading = row.cells.iter().take_while(|cell| cell.is_empty()).count();
    row.cells.retain(|cell| !cell.is_empty());
    row.cells.splice(..0, std::iter::repeat_n("".into(), leading));
}

/// Splits the lines among a parser's rows, and the cells of any table that has one column.
pub fn split_lines(mut rows: Vec<Row>, setup: Setup) -> Result<Vec<Row>, Fault> {
    for block in rows.chunk_by_mut(|_, below| !below.starts_block) {
        let column = |row: &Row| row.is_lone().then_some(row.cells.len());
        let last = block.last().and_then(column);
        let is_one_column = block.iter().all(Row::is_lone)
            && block.iter().skip(block.len() / 2).all(|row| column(row) == last);
        for row in block.iter_mut().filter(|row| is_one_column && row.kind == RowKind::Cells) {
            (row.kind, row.cells) = (RowKind::Line, vec![row.head().into()]);
        }
    }
    let lines = rows.iter().filter(|row| row.kind == RowKind::Line).map(Row::head);
    let layout = LineLayout::of(lines, setup.table.separator());
    for row in rows.iter_mut().filter(|row| row.kind == RowKind::Line) {
        let line = row.cells.concat();
        layout.split(row, &line, &line)?;
        if line.contains('\t') {
            row.cells.retain(|cell| !cell.is_empty());
        }
    }
    rows.retain(|row| !row.head().is_empty());
    Ok(rows)
}
