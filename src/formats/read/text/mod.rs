//! The structure that people type: headings, bullets, and cells between commas or tabs.
//!
//! - [`marks`]: what parts a word from the rest of its line
//! - [`delimited`]: CSV, TSV and the like, as a table
//! - [`cards`]: the settings and the markup of flash cards
//! - [`outline`]: headings, lists and paragraphs
//! - [`title`]: a first line that names the list
//! - [`yaml`]: as much of YAML as reads like a typed list
//!
//! People type the same things in a word processor, so its paragraphs come through here too.

mod cards;
mod delimited;
pub mod marks;
mod outline;
mod title;
pub mod yaml;

use super::document::{Block, CellSource, DataTable, TableRow, TextLine, Tier, joined};
use super::{Fault, Notes, Section, Setup, names, prose};

/// The blocks of a text.
pub fn blocks(section: Section, setup: Setup, notes: &mut Notes) -> Result<Vec<Block>, Fault> {
    let unfolded = cards::unfolded(section.text);
    let section = Section { text: unfolded.as_deref().unwrap_or(section.text), ..section };
    match delimited::table(section, setup.column, notes)? {
        Some(table) => Ok(vec![Block::Table(table)]),
        None => outline::blocks(section, notes),
    }
}

/// The blocks of a text that starts a file or a sheet, and so may have a title.
pub fn titled(section: Section, setup: Setup, notes: &mut Notes) -> Result<Vec<Block>, Fault> {
    let (title, rest) = title::split(section, setup.lookup, notes);
    let title = title.map(|title| Block::Heading(Tier::Title, title));
    Ok(title.into_iter().chain(blocks(rest, setup, notes)?).collect())
}

/// A parser's blocks, with what was typed into them found as well.
pub fn refined(parsed: Vec<Block>, setup: Setup, notes: &mut Notes) -> Result<Vec<Block>, Fault> {
    let is_table = |block: &Block| matches!(block, Block::Table(table) if !is_one_column(table));
    // A column is one of a real table's, if there is any.
    let setup = Setup { column: setup.column.filter(|_| !parsed.iter().any(is_table)), ..setup };
    let has_structure =
        parsed.iter().any(|block| matches!(block, Block::List(_) | Block::Table(_)));
    let mut all = Vec::new();
    for block in parsed {
        let is_prose = has_structure && matches!(block, Block::Paragraphs(_));
        let is_column = matches!(block, Block::Table(_));
        let lines = match block {
            Block::Paragraphs(lines) | Block::List(lines) => lines,
            Block::Table(table) if is_one_column(&table) => lines_of(table, all.last()),
            settled => {
                all.push(settled);
                continue;
            }
        };
        let has_tabs = lines.iter().any(|line| line.text.contains('\t'));
        let first_line = lines.first().map_or(1, |line| line.number);
        let section = Section { text: &joined(lines, first_line), first_line };
        let found = match all.last() {
            // Beside real lists and tables, a comma is only punctuation.
            _ if is_prose && !has_tabs => outline::blocks(section, notes)?,
            None | Some(Block::Heading(Tier::Sheet, _)) => titled(section, setup, notes)?,
            Some(_) => blocks(section, setup, notes)?,
        };
        all.extend(found.into_iter().map(|block| match block {
            Block::Paragraphs(lines) if is_column => Block::List(lines),
            other => other,
        }));
    }
    Ok(all)
}

fn is_one_column(table: &DataTable) -> bool {
    table.cells == CellSource::Real && table.rows.iter().all(|row| row.lone_cell().is_some())
}

/// The cells of one column. As in any table, the top one may be its heading.
fn lines_of(table: DataTable, above: Option<&Block>) -> Vec<TextLine> {
    let cells: Vec<_> = table.rows.iter().filter_map(|row| Some((row, row.lone_cell()?))).collect();
    let has_plain_rows = table.rows.iter().any(|row| !row.stands_out);
    let texts: Vec<_> = cells.iter().map(|&(_, text)| text).collect();
    let is_headed = heads_column(&texts, above);
    let line = |(index, &(row, text)): (usize, &(&TableRow, &str))| {
        let is_heading = row.stands_out && has_plain_rows || index == 0 && is_headed;
        TextLine::new(row.line, &format!("{}{text}", if is_heading { "###### " } else { "" }))
    };
    cells.iter().enumerate().map(line).collect()
}

/// Whether the top cell repeats the name of its sheet, or is a topic above words in lower case.
fn heads_column(cells: &[&str], above: Option<&Block>) -> bool {
    let [top, below @ ..] = cells else { return false };
    let repeats_name = match above {
        Some(Block::Heading(_, name)) => prose::name(&name.text) == prose::name(top),
        _ => false,
    };
    let has_only_capital = top.starts_with(char::is_uppercase)
        && below.iter().all(|cell| cell.starts_with(char::is_lowercase));
    below.len() > 1 && (repeats_name || has_only_capital && names::is_topic(top))
}
