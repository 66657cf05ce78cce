//! Goes through the rows of each table, and gathers their words under their headings.

use std::borrow::Cow;

use super::columns::{Columns, Lists};
use super::items::{Item, Items, Spaces};
use super::outline::HeadingTree;
use super::role::{Role, facts, introduction};
use super::table::Table;
use crate::formats::read::document::{Row, RowKind};
use crate::formats::read::names::{self, Holds};
use crate::formats::read::{Fault, Notes, Setup, forms, prose};

#[derive(Default)]
pub struct Gathered<'a> {
    pub outline: HeadingTree,
    pub items: Items<'a>,
}

impl<'a> Gathered<'a> {
    pub fn add(
        &mut self,
        rows: &[(&'a Row, Role)],
        table: &Table,
        columns: &Columns,
        setup: Setup,
        notes: &mut Notes,
    ) -> Result<(), Fault> {
        let Self { outline, items } = self;
        let (mut theme, mut lists) = ("", Vec::new());
        for &(row, role) in rows {
            match role {
                Role::Heading(level, _) => {
                    let text = row.text();
                    outline.open(level, facts::heading(&text).map_or(&text, |(_, name)| name));
                    lists.clear();
                }
                Role::Clue
                    if let Some(item) =
                        items.0.last_mut().filter(|it| it.clue.is_empty() && !is_detail(row)) =>
                {
                    let is_labelled = facts::is_labelled_clue(row);
                    item.clue = if is_labelled { row.cell(1).into() } else { row.text().into() };
                }
                Role::Clue => notes.leave_out(row.line, &row.text(), "is taken for prose"),
                Role::Introduction if columns.lists == Lists::InColumns && !row.is_lone() => {
                    for &(column, _) in &columns.words {
                        let list = outline.list_within(table.heading(column))?;
                        outline.introduce(list, row.line, row.cell(column));
                    }
                }
                Role::Introduction => {
                    let list = outline.list_within(theme)?;
                    outline.introduce(list, row.line, &introduction::text(row));
                }
                Role::Header(_) | Role::Aside(_) => {}
                Role::Entry(_) if row.kind == RowKind::Boxed && is_boxed_clue(row) => {
                    notes.leave_out(row.line, row.head(), "is a clue in place of its word");
                }
                Role::Entry(_) if row.kind == RowKind::Boxed => {
                    for word in row.filled() {
                        items.push(Item::new(outline.list()?, row.line, word, Spaces::Exact))?;
                    }
                }
                Role::Entry(_)
                    if columns.lists == Lists::AfterLabels
                        && forms::series_length(row.cell(1)) > 1 =>
                {
                    notes.heading(row.line, row.head());
                    let list = outline.list_within(row.head())?;
                    items.push(Item::new(list, row.line, row.cell(1), Spaces::InSeries))?;
                }
                Role::Entry(_) => {
                    // In a merged cell, a theme is written only once.
                    let name = columns.theme.map_or("", |column| row.cell(column));
                    if ![theme, ""].contains(&name) || lists.is_empty() {
                        theme = if name.is_empty() { theme } else { name };
                        let list = |&(word, _): &(usize, _)| match table.heading(word) {
                            own if columns.lists == Lists::InColumns
                                && !names::is_placeholder(own) =>
                            {
                                outline.list_within(own)
                            }
                            _ => outline.list_within(theme),
                        };
                        lists = columns.words.iter().map(list).collect::<Result<_, _>>()?;
                    }
                    if let Some((column, &list)) = columns.introduction.zip(lists.first()) {
                        outline.introduce(list, row.line, row.cell(column));
                    }
                    let spaces = spaces(row, table, columns, setup);
                    for (&(word, clue), &list) in columns.words.iter().zip(&lists) {
                        let clue =
                            clue.map_or("".into(), |it| clue_of(row, it, table.header.is_none()));
                        match word_of(row, word) {
                            "" if clue.is_empty() => {}
                            "" => notes.leave_out(row.line, &clue, "has no word beside it"),
                            word => items
                                .push(Item { clue, ..Item::new(list, row.line, word, spaces) })?,
                        }
                    }
                }
            }
        }
        Ok(())
    }
}

/// Whether a row is like `Part of speech: noun`, which would be a poor clue.
fn is_detail(row: &Row) -> bool {
    row.is_pair() && Holds::of(row.head()) == Some(Holds::Details)
}

fn is_boxed_clue(row: &Row) -> bool {
    matches!(prose::boxed(row.head()), Some(prose::Boxed::Clue))
}

fn spaces(row: &Row, table: &Table, columns: &Columns, setup: Setup) -> Spaces {
    match (table.header, setup.lookup) {
        (Some(_), Some(_)) => Spaces::Exact,
        _ if setup.table.separator() == Some("") => Spaces::Exact,
        _ if columns.lists == Lists::InCells => Spaces::InSeries,
        _ if row.kind == RowKind::Line && row.indent.is_none() && !row.in_table => Spaces::OnALine,
        (Some(_), None) => Spaces::Inside,
        (None, _) => Spaces::ProbablyInside,
    }
}

/// The word of a glossary may be written as a heading, and an empty cell may be ruled.
fn word_of(row: &Row, column: usize) -> &str {
    match row.cell(column) {
        cell if prose::is_blank(cell) => "",
        cell if row.kind == RowKind::Line
            && let Some((_, word)) = facts::heading(cell).filter(|_| cell.starts_with('#')) =>
        {
            word
        }
        cell => cell,
    }
}

/// A cell, with those after it that were typed as more of its sentence: `small, furry`.
fn clue_of(row: &Row, column: usize, is_typed: bool) -> Cow<'_, str> {
    let rest = row.cells.iter().skip(column + 1).take_while(|it| is_typed && it.starts_with(' '));
    let first = Some(row.cell(column)).filter(|it| !(it.starts_with("__") && prose::is_blank(it)));
    rest.fold(Cow::from(first.unwrap_or_default()), |sentence, more| sentence + "," + more.as_str())
}
