//! The table as it was read from a file or a paste, and the choices that read it otherwise.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{Maker, Panel};
use crate::formats::{ColumnUse, ListChoice, ReadOptions, Reading, TableChoice};
use crate::notes::Note;
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::event::Effect;
use crate::tui::widgets::{Form, Row, cells, heading, take_left, take_top, turned};
use crate::tui::world::{Request, World};
use crate::words::text;
use crate::worksheet::{DraftWord, ListFile, ListUse, ReadTable, TableField};

/// The fields stand beside the table in a window this wide, and above it in another.
const WIDE: u16 = 70;
const FIELDS_WIDTH: u16 = 27;
const NARROWEST_COLUMN: usize = 9;

pub struct Table {
    pub read_from: ReadFrom,
    pub choice: TableChoice,
    pub reading: Reading,
    /// Whether the next file to be read is this one again, and not one that the user has picked.
    pub is_awaited: bool,
    /// The lists that it was read for, which decide the notes, the table and any introductions.
    lists: ListChoice,
    form: Form,
}

pub enum ReadFrom {
    File(ListFile),
    /// The text, and the words that it added.
    Paste(String, Vec<DraftWord>),
}

impl Table {
    pub fn new(read_from: ReadFrom, reading: Reading) -> Self {
        let (choice, form) = (TableChoice::default(), Form::compact());
        Self { read_from, choice, reading, is_awaited: false, lists: ListChoice::default(), form }
    }

    pub fn with_reading(self, reading: Reading) -> Self {
        Self { reading, ..self }
    }

    /// Asks for its file again, if it is of a file.
    fn read_again(&mut self) -> Option<Request> {
        let ReadFrom::File(file) = &self.read_from else { return None };
        let (table, lists) = (self.choice.clone(), self.lists.clone());
        let options = ReadOptions { table, lists, ..ReadOptions::default() };
        self.is_awaited = true;
        Some(Request::Do(Effect::ReadLists(file.path.clone(), options)))
    }

    fn read(&self) -> ReadTable<'_> {
        ReadTable { choice: &self.choice, reading: &self.reading }
    }

    fn turn(&mut self, index: usize, by: isize) {
        let TableField { offers, chosen, .. } = &self.read().fields()[index];
        let next = turned(&(0..offers.len()).collect::<Vec<_>>(), *chosen, by);
        if let Some(offer) = offers.get(next) {
            self.choice = offer.value.clone();
        }
    }

    fn rows(&self) -> Vec<Row> {
        let row = |(index, field): (usize, &TableField)| {
            let name = field.offers.get(field.chosen).map_or("", |offer| &offer.name);
            Row::choice(field.label, text::shorten(name, 12), |by| Command::Adjust(index, by))
        };
        self.read().fields().iter().enumerate().map(row).collect()
    }

    pub fn draw(&self, mut area: Rect, count: &str, canvas: &mut Canvas, world: &World) {
        let (theme, rows) = (&world.theme, self.rows());
        let fields = if area.width < WIDE {
            take_top(&mut area, cells(rows.len() + 2))
        } else {
            let fields = take_left(&mut area, FIELDS_WIDTH);
            take_left(&mut area, 2);
            fields
        };
        self.form.draw(&rows, heading("Read it as", "", fields, canvas, theme), canvas, theme);
        let mut area = heading("The table", count, area, canvas, theme);

        // Those in use come into view first.
        let mut shown: Vec<_> = self.reading.columns.iter().collect();
        shown.sort_by_key(|column| column.purpose == ColumnUse::Nothing);
        shown.truncate((usize::from(area.width) / (NARROWEST_COLUMN + 2)).max(1));
        shown.sort_by_key(|column| column.number);
        for (left, column) in (1..=shown.len()).rev().zip(shown) {
            let widest = column.cells.iter().chain([&column.heading]).map(|it| it.width()).max();
            let width = widest
                .unwrap_or(0)
                .max(NARROWEST_COLUMN)
                .min((usize::from(area.width) / left).saturating_sub(2));
            let mut own = take_left(&mut area, cells(width + 2));
            let purpose = column.purpose.name();
            let style = match column.purpose {
                ColumnUse::Words => theme.strong,
                ColumnUse::Clues => Style::new(),
                _ => theme.muted,
            };
            let label_style =
                if column.purpose == ColumnUse::Nothing { theme.muted } else { theme.accent };
            let rule = "─".repeat(width);
            let header =
                [(&*column.heading, theme.gold)].into_iter().filter(|_| self.reading.has_header);
            let top =
                [(purpose, label_style)].into_iter().chain(header).chain([(&*rule, theme.faint)]);
            for (text, style) in
                top.chain(column.cells.iter().map(|cell| (&**cell, style))).take(own.height.into())
            {
                canvas.draw(
                    Line::from(Span::styled(text::shorten(text, width), style)),
                    take_top(&mut own, 1),
                );
            }
        }
    }
}

impl Maker {
    pub(super) fn use_table(&mut self, command: Command) -> Vec<Request> {
        let Some(table) = &mut self.table else {
            self.notes = vec![Note::new("To swap two columns, first open or paste a table.")];
            return Vec::new();
        };
        match command {
            Command::SwapColumns => {
                let Some(swapped) = table.read().swapped() else {
                    self.notes = vec![Note::new("The list has no second column to swap with.")];
                    return Vec::new();
                };
                table.choice = swapped;
            }
            Command::Choose | Command::Back | Command::NextPanel(_) => {
                self.focus = Panel::Words;
                return Vec::new();
            }
            _ => match table.form.handle(
                if command == Command::Select { Command::Choose } else { command },
                &table.rows(),
            ) {
                Some(Command::Adjust(index, by)) => table.turn(index, by),
                _ => return Vec::new(),
            },
        }
        let Some(request) = table.read_again() else {
            self.paste_again();
            return Vec::new();
        };
        self.focus = Panel::Table;
        vec![request]
    }

    /// Reads the file again if its lists are to be used otherwise, unless its words have been changed.
    pub(super) fn follow_list_use(&mut self) -> Option<Request> {
        let is_each = self.draft.choices.lists != ListUse::Together;
        let table = self.table.as_mut().filter(|_| !self.draft.source.is_empty())?;
        let ReadFrom::File(file) = &table.read_from else { return None };
        let lists = ListChoice { names: file.list.iter().cloned().collect(), is_each };
        let has_changed = std::mem::replace(&mut table.lists, lists) != table.lists;
        has_changed.then(|| table.read_again()).flatten()
    }
}
