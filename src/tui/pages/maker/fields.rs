//! The choices for a worksheet.

use super::Maker;
use crate::generator::Difficulty;
use crate::puzzle::Shape;
use crate::tui::command::Command;
use crate::tui::event::Input;
use crate::tui::pages::settings::on_or_off;
use crate::tui::widgets::{self, Row, turned};
use crate::tui::world::World;
use crate::words::Wording;
use crate::worksheet::SheetChoices;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Title,
    Level,
    Size,
    Shape,
    Message,
    Clues,
    LowerCase,
    LargePrint,
    NameLine,
    Language,
    Copies,
    Paper,
}

/// Any two digits.
const MOST_COPIES: usize = 99;

const FIELDS: [(Field, &str); 12] = [
    (Field::Title, "Title"),
    (Field::Level, "Level"),
    (Field::Size, "Size"),
    (Field::Shape, "Shape"),
    (Field::Message, "Message"),
    (Field::Clues, "Clues"),
    (Field::LowerCase, "Lower case"),
    (Field::LargePrint, "Large print"),
    (Field::NameLine, "Name line"),
    (Field::Language, "Language"),
    (Field::Copies, "Copies"),
    (Field::Paper, "Paper"),
];

impl Field {
    /// The text, for a field that is typed in.
    fn text(self, choices: &mut SheetChoices) -> Option<&mut String> {
        match self {
            Self::Title => Some(&mut choices.title),
            Self::Message => Some(&mut choices.message),
            _ => None,
        }
    }

    fn value(self, choices: &SheetChoices) -> String {
        match self {
            Self::Title => choices.title.clone(),
            Self::Level if choices.all_levels => "3 levels".into(),
            Self::Level => choices.level.to_string(),
            Self::Size => choices.size.map_or("to suit".into(), |side| format!("{side}×{side}")),
            Self::Shape => choices.shape.as_deref().unwrap_or("square").into(),
            Self::Message => choices.message.clone(),
            Self::Clues => on_or_off(choices.clues),
            Self::LowerCase => on_or_off(choices.lower_case),
            Self::LargePrint => on_or_off(choices.large_print),
            Self::NameLine => on_or_off(choices.name_line),
            Self::Language => {
                Wording::of(&choices.language.clone().unwrap_or_default()).language.to_string()
            }
            Self::Copies => choices.copies.to_string(),
            Self::Paper => choices.paper.as_deref().unwrap_or("usual").into(),
        }
    }

    fn turn(self, choices: &mut SheetChoices, by: isize) {
        match self {
            Self::Title | Self::Message => {}
            Self::Level => {
                let now = (!choices.all_levels).then_some(choices.level);
                let level = turned(&or_none(Difficulty::ALL), now, by);
                (choices.level, choices.all_levels) = (level.unwrap_or_default(), level.is_none());
            }
            Self::Size => choices.size = turned(&or_none(SheetChoices::SIDES), choices.size, by),
            Self::Shape => {
                choices.shape = turned_name(Shape::names(), choices.shape.as_deref(), by)
            }
            Self::Clues => choices.clues ^= true,
            Self::LowerCase => choices.lower_case ^= true,
            Self::LargePrint => choices.large_print ^= true,
            Self::NameLine => choices.name_line ^= true,
            Self::Language => {
                let tags: Vec<_> = Wording::all().map(|(tag, _)| tag).collect();
                let now = choices.language.as_ref().map_or("en", |language| language.tag());
                choices.language = turned(&tags, now, by).parse().ok();
            }
            Self::Copies => {
                choices.copies = turned(&(1..=MOST_COPIES).collect::<Vec<_>>(), choices.copies, by)
            }
            Self::Paper => {
                choices.paper = turned_name(SheetChoices::PAPERS, choices.paper.as_deref(), by)
            }
        }
    }
}

fn or_none<T>(values: impl IntoIterator<Item = T>) -> Vec<Option<T>> {
    [None].into_iter().chain(values.into_iter().map(Some)).collect()
}

fn turned_name(
    names: impl IntoIterator<Item = &'static str>,
    now: Option<&str>,
    by: isize,
) -> Option<String> {
    turned(&or_none(names), now, by).map(String::from)
}

impl Maker {
    pub(super) fn field_rows(&self, world: &World) -> Vec<Row> {
        let row = |(index, (field, label)): (usize, (Field, &str))| {
            let (value, turn) = (field.value(&self.draft.choices), |by| Command::Adjust(index, by));
            if !matches!(field, Field::Title | Field::Message) {
                return Row::choice(label, value, turn);
            }
            let (text, style) = match (field, &self.draft.title) {
                _ if !value.is_empty() => (&*value, world.theme.strong),
                (Field::Title, Some(own)) => (own.as_str(), world.theme.muted),
                _ => ("type one", world.theme.muted),
            };
            Row::new(label, turn(0)).with_aside(text, style)
        };
        FIELDS.into_iter().enumerate().map(row).collect()
    }

    fn chosen_field(&self, world: &World) -> Option<Field> {
        match self.fields.chosen(&self.field_rows(world))? {
            Command::Adjust(index, _) => Some(FIELDS[index].0),
            _ => None,
        }
    }

    /// Says whether the input was for a field that is typed in.
    pub(super) fn type_field(&mut self, input: &Input, world: &World) -> bool {
        let (field, so_far) = (self.chosen_field(world), std::mem::take(&mut self.typed_copies));
        if field == Some(Field::Copies)
            && let Input::Key(key) = input
            && let Some(digit) = key.text().and_then(|c| c.to_digit(10))
        {
            self.typed_copies = 10 * so_far + digit as usize;
            if self.typed_copies > MOST_COPIES {
                self.typed_copies = digit as usize;
            }
            self.draft.choices.copies = self.typed_copies.max(1);
            return true;
        }
        let Some(text) = field.and_then(|field| field.text(&mut self.draft.choices)) else {
            return false;
        };
        let mut line = tui_input::Input::new(std::mem::take(text));
        let is_typed = widgets::type_into(&mut line, input);
        *text = line.into();
        is_typed
    }

    pub(super) fn change_field(&mut self, command: Command, world: &World) {
        let command = if command == Command::Select { Command::Choose } else { command };
        if let Some(Command::Adjust(index, by)) =
            self.fields.handle(command, &self.field_rows(world))
        {
            FIELDS[index].0.turn(&mut self.draft.choices, by);
        }
    }
}
