//! Finds the word lists in the rows of a document.
//!
//! - [`role`]: which rows are entries, and which are headings or prose
//! - [`table`], [`columns`], [`gather`]: which of their cells are words
//! - [`items`], [`phrases`]: the words of a cell, and what of each goes into the grid
//! - [`check`]: whether the result looks like words
//! - [`outline`], [`collection`]: the named lists, and the user's choice among them
//! - [`scope`]: which of them the notes are about
//! - [`reading`]: what the user is shown of all this

mod check;
mod collection;
mod columns;
mod gather;
mod items;
mod outline;
mod phrases;
mod reading;
mod role;
mod scope;
mod table;

pub use check::note_merged;
pub use collection::{Collection, UnknownList, WordList};
pub use items::{entries_as_written, entry_as_given};
pub use reading::{ColumnUse, ReadColumn, Reading};

use super::{Fault, Notes, Section, Setup, document::Row, text};
use crate::limits;
use crate::words::Entry;
use columns::Columns;
use gather::Gathered;
use items::Item;
use role::Role;
use scope::Scope;
use table::Table;

/// The entries of some lines of a puzzle, which are known to be its list.
pub fn read(section: Section, setup: Setup, notes: &mut Notes) -> Result<Vec<Entry>, Fault> {
    Ok(choose(&text::rows(section, setup)?, setup, notes)?.together().entries)
}

/// The lists of a whole document, with notes about those that the user chose. Their names are known
/// only once all is read, so the notes then come from a second reading.
pub fn choose(rows: &[Row], setup: Setup, notes: &mut Notes) -> Result<Collection, Fault> {
    if !setup.lists.names.is_empty()
        && let (mut lists, Some(scope)) =
            lists(rows, setup, &Scope::default(), &mut Notes::default())?
    {
        notes.muted.clone_from(&scope.other_lines);
        // Any fault would have shown in the first reading.
        if let Ok((scoped, _)) = self::lists(rows, setup, &scope, notes) {
            lists.reading = scoped.reading;
        }
        notes.muted.clear();
        return Ok(lists);
    }
    Ok(lists(rows, setup, &Scope::default(), notes)?.0)
}

/// The lists within a scope, and the scope that the user's choice among them comes to.
fn lists(
    rows: &[Row],
    setup: Setup,
    scope: &Scope,
    notes: &mut Notes,
) -> Result<(Collection, Option<Scope>), Fault> {
    let has_bare_tables = role::header::are_tables_bare(rows, setup);
    let roles = role::judge(rows, has_bare_tables, setup, notes);
    let rows: Vec<(&Row, Role)> = rows.iter().zip(roles).collect();
    let (mut found, mut complaints) = (Gathered::default(), Vec::new());
    let (mut reading, mut most_items) = (Reading::default(), 0);
    let is_header = |role: &Role| matches!(role, Role::Header(_));
    for part in rows.chunk_by(|_, (row, role)| !row.starts_block && !is_header(role)) {
        let entries = part.iter().filter(|(_, role)| matches!(role, Role::Entry(_))).map(|it| it.0);
        let mut table = Table::new(is_header(&part[0].1).then_some(part[0].0), entries);
        table.is_one_list = has_bare_tables && setup.lists.expects_lists();
        limits::DOCUMENT_CELLS.check(table.width * table.sample.len())?;
        // Another table may have the column that the user chose.
        let columns = Columns::choose(&table, setup, notes).unwrap_or_else(|fault| {
            complaints.extend(table.sample.first().map(|&row| (row, fault)));
            Columns::default()
        });
        limits::DOCUMENT_CELLS.check(part.len() * columns.words.len())?;
        let before = found.items.0.len();
        found.add(part, &table, &columns, setup, notes)?;
        let added = found.items.0[before..].iter().filter(|item| scope.has(item.list)).count();
        if added > most_items {
            (reading, most_items) = (Reading::of(&table, &columns), added);
        }
    }
    let Gathered { outline, items } = found;
    for (row, fault) in complaints {
        if items.0.is_empty() {
            return Err(fault);
        }
        notes.leave_out(row.line, &row.text(), "starts rows that lack the chosen column");
    }

    let mut items =
        phrases::settle(items.split(setup.lookup, scope, notes)?, setup.lookup, notes)?.0;
    check::drop_count(&mut items, notes);
    if setup.lookup.is_none() {
        check::drop_contents(&mut items, &outline, notes);
    }
    items.retain(|item| scope.has(item.list));
    if setup.lookup.is_none() {
        check::note_doubts(&items, notes)?;
    }
    let entries = items::entries(&items, setup, notes)?;
    // Lists that become puzzles of their own may share a word.
    let puzzle = |item: &Item| setup.lists.is_each.then_some(item.list);
    let mut by_puzzle: Vec<_> = entries.iter().collect();
    by_puzzle.sort_by_key(|(item, _)| puzzle(item));
    for entries in by_puzzle.chunk_by(|a, b| puzzle(a.0) == puzzle(b.0)) {
        note_merged(entries.iter().map(|(item, entry)| (item.line, entry)), notes);
    }
    let places: Vec<_> = entries.iter().map(|(item, _)| (item.line, item.list)).collect();
    let entries = entries.into_iter().map(|(item, entry)| (item.list, entry));
    let mut lists = outline.into_collection(entries, notes)?;
    lists.reading = reading;
    let chosen = Scope::new(&rows, &places, &lists, &setup.lists.names);
    Ok((lists, chosen))
}
