//! The table as it was read from a file or a paste, and the choices that read it otherwise.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{Maker, Panel};
use crate::formats::{Column, ColumnUse, ReadColumn, Reading, SEPARATORS, TableChoice};
use crate::notes::Note;
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::event::Effect;
use crate::tui::widgets::{Form, Row, cells, heading, take_left, take_top, turned};
use crate::tui::world::{Request, World};
use crate::words::text;
use crate::worksheet::{DraftWord, ListFile};

/// The fields stand beside the table in a window this wide, and above it in another.
const WIDE: u16 = 70;
const FIELDS_WIDTH: u16 = 27;
const NARROWEST_COLUMN: usize = 9;

pub struct Table {
    pub origin: Origin,
    pub choice: TableChoice,
    pub reading: Reading,
    /// Whether the next file to be read is this one again, and not one that the user has picked.
    pub is_awaited: bool,
    form: Form,
}

pub enum Origin {
    File(ListFile),
    /// The text, and the words that it added.
    Paste(String, Vec<DraftWord>),
}

#[derive(Clone, Copy)]
enum Field {
    Words,
    Clues,
    Header,
    Title,
    Separator,
}

const FIELDS: [(Field, &str); 5] = [
    (Field::Words, "Words"),
    (Field::Clues, "Clues"),
    (Field::Header, "Header"),
    (Field::Title, "Title line"),
    (Field::Separator, "Split at"),
];

impl Table {
    pub fn new(origin: Origin, reading: Reading) -> Self {
        let (choice, form) = (TableChoice::default(), Form::compact());
        Self { origin, choice, reading, is_awaited: false, form }
    }

    pub fn with_reading(self, reading: Reading) -> Self {
        Self { reading, ..self }
    }

    /// A column by its heading if that will do, since the words may go on under the same one.
    fn name(column: &ReadColumn) -> Column {
        column
            .heading
            .parse()
            .ok()
            .filter(|name| matches!(name, Column::Named(_)))
            .unwrap_or(Column::Number(column.number))
    }

    fn words(&self) -> Option<Column> {
        let mut used = self.reading.used_for(ColumnUse::Words).map(Self::name);
        let first = used.next();
        let are_several = used.any(|other| Some(other) != first);
        let read = if are_several { Some(Column::Named(Column::ALL.into())) } else { first };
        self.choice.words.clone().or(read)
    }

    fn clues(&self) -> Option<Column> {
        let read = self.reading.used_for(ColumnUse::Clues).next().map(Self::name);
        self.choice.clues.clone().or(read).or(Some(Column::Named(Column::NONE.into())))
    }

    /// Each column once, and then the choice that is no column.
    fn columns(&self, last: &str) -> Vec<Option<Column>> {
        let mut names = Vec::new();
        let all = self.reading.columns.iter().map(Self::name);
        for name in all.chain([Column::Named(last.into())]).map(Some) {
            names.extend((!names.contains(&name)).then_some(name));
        }
        names
    }

    /// Says whether there are two columns to swap.
    fn swap(&mut self) -> bool {
        let first = |purpose| self.reading.used_for(purpose).next();
        let Some(words) = first(ColumnUse::Words) else { return false };
        let other = || self.reading.columns.iter().find(|it| it.number > words.number);
        let Some(clues) = first(ColumnUse::Clues).or_else(other) else { return false };
        // The last swap may not have been read yet.
        let read = (Some(Self::name(words)), Some(Self::name(clues)));
        let said = (self.choice.words.clone(), self.choice.clues.clone());
        let is_swapped = (&said.1, &said.0) == (&read.0, &read.1);
        (self.choice.clues, self.choice.words) = if is_swapped { said } else { read };
        true
    }

    fn turn(&mut self, field: Field, by: isize) {
        match field {
            Field::Words => {
                self.choice.words = turned_among(&self.columns(Column::ALL), &self.words(), by);
                self.choice.clues.take_if(|clues| Some(&*clues) == self.choice.words.as_ref());
                return;
            }
            Field::Clues => {
                let mut others = self.columns(Column::NONE);
                others.retain(|column| *column != self.words());
                self.choice.clues = turned_among(&others, &self.clues(), by);
                return;
            }
            Field::Header => self.choice.has_header = Some(!self.has_header()),
            Field::Title => {
                self.choice.has_title =
                    turned(&[None, Some(true), Some(false)], self.choice.has_title, by);
            }
            Field::Separator => {
                let names: Vec<_> =
                    [None].into_iter().chain(SEPARATORS.map(|(name, _)| Some(name))).collect();
                self.choice.separator =
                    turned(&names, self.choice.separator.as_deref(), by).map(Into::into);
            }
        }
        // The columns may now be others, or have other names.
        (self.choice.words, self.choice.clues) = (None, None);
    }

    fn has_header(&self) -> bool {
        self.choice.has_header.unwrap_or(self.reading.has_header)
    }

    fn rows(&self) -> Vec<Row> {
        let column = |column: Option<Column>| match column {
            Some(Column::Number(number)) => format!("column {number}"),
            name => text::shorten(&name.map(|it| it.to_string()).unwrap_or_default(), 12),
        };
        let answer = |is_so| if is_so { "yes" } else { "no" }.to_owned();
        let row = |(index, (field, label)): (usize, (Field, &str))| {
            let value = match field {
                Field::Words => Some(column(self.words())),
                Field::Clues => Some(column(self.clues())),
                Field::Header => Some(answer(self.has_header())),
                Field::Title => self.choice.has_title.map(answer),
                Field::Separator => self.choice.separator.clone(),
            };
            Row::choice(label, value.unwrap_or("to suit".into()), |by| Command::Adjust(index, by))
        };
        FIELDS.into_iter().enumerate().map(row).collect()
    }

    pub fn draw(&self, mut area: Rect, count: &str, canvas: &mut Canvas, world: &World) {
        let theme = &world.theme;
        let fields = if area.width < WIDE {
            take_top(&mut area, cells(FIELDS.len() + 2))
        } else {
            let fields = take_left(&mut area, FIELDS_WIDTH);
            take_left(&mut area, 2);
            fields
        };
        self.form.draw(
            &self.rows(),
            heading("Read it as", "", fields, canvas, theme),
            canvas,
            theme,
        );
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
            let (purpose, style) = match column.purpose {
                ColumnUse::Words => ("words", theme.strong),
                ColumnUse::Clues => ("clues", Style::new()),
                ColumnUse::Lists => ("lists", theme.muted),
                ColumnUse::Introductions => ("facts", theme.muted),
                ColumnUse::Nothing => ("not used", theme.muted),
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

fn turned_among(all: &[Option<Column>], now: &Option<Column>, by: isize) -> Option<Column> {
    turned(&all.iter().collect::<Vec<_>>(), now, by).clone()
}

impl Maker {
    pub(super) fn use_table(&mut self, command: Command) -> Vec<Request> {
        let Some(table) = &mut self.table else {
            self.notes = vec![Note::new("To swap two columns, first open or paste a table.")];
            return Vec::new();
        };
        match command {
            Command::SwapColumns if table.swap() => {}
            Command::SwapColumns => {
                self.notes = vec![Note::new("The list has no second column to swap with.")];
                return Vec::new();
            }
            Command::Choose | Command::Back | Command::NextPanel(_) => {
                self.focus = Panel::Words;
                return Vec::new();
            }
            _ => match table.form.handle(
                if command == Command::Select { Command::Choose } else { command },
                &table.rows(),
            ) {
                Some(Command::Adjust(index, by)) => table.turn(FIELDS[index].0, by),
                _ => return Vec::new(),
            },
        }
        match &table.origin {
            Origin::File(file) => {
                table.is_awaited = true;
                vec![Request::Do(Effect::ReadLists(file.path.clone(), table.choice.clone()))]
            }
            Origin::Paste(..) => {
                self.paste_again();
                Vec::new()
            }
        }
    }
}
