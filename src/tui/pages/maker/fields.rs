//! The choices for a worksheet, as rows of the form.

use serde_json::Value;

use super::{Maker, Picking};
use crate::tui::command::Command;
use crate::tui::event::Input;
use crate::tui::pages::picker::Picker;
use crate::tui::pages::settings::on_or_off;
use crate::tui::widgets::{self, Row, turned};
use crate::tui::world::{Request, World};
use crate::worksheet::{Control, FIELDS, Field, ListUse, Offer};

/// More values than this are picked from a list.
const MOST_TURNED: usize = 7;

/// The values of a field that has too many to go through one by one.
pub fn long_list(field: &Field) -> Option<Vec<Offer<Value>>> {
    let Control::OneOf(offers) = field.control else { return None };
    Some(offers()).filter(|offers| offers.len() > MOST_TURNED)
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap_or_default() as usize
}

/// A stored value may be one that the form does not offer, such as a category's language.
fn shown(field: &Field, value: &Value) -> String {
    let name = match field.control {
        Control::Switch => Some(on_or_off(*value == true)),
        Control::OneOf(offers) => {
            offers().into_iter().find(|it| it.value == *value).map(|it| it.name)
        }
        Control::Text | Control::Number(_) => None,
    };
    name.unwrap_or_else(|| value.as_str().map_or_else(|| value.to_string(), String::from))
}

fn turned_value(field: &Field, value: &Value, by: isize) -> Value {
    match &field.control {
        Control::Text => value.clone(),
        Control::Switch => (*value != true).into(),
        Control::Number(range) => {
            turned(&range.clone().collect::<Vec<_>>(), number(value), by).into()
        }
        Control::OneOf(offers) => {
            let offers = offers();
            turned(&offers.iter().map(|it| &it.value).collect::<Vec<_>>(), value, by).clone()
        }
    }
}

impl Maker {
    pub(super) fn field_rows(&self, world: &World) -> Vec<Row> {
        let (choices, theme) = (&self.draft.choices, &world.theme);
        let (values, has_lists) = (choices.values(), self.draft.has_lists());
        let row = |(index, field): (usize, &Field)| {
            let (value, turn) = (shown(field, &values[field.key]), |by| Command::Adjust(index, by));
            let row = Row::new(field.label, turn(0));
            match (&field.control, &self.draft.title) {
                (Control::Text, _) if !value.is_empty() => row.with_aside(&value, theme.strong),
                (Control::Text, Some(own))
                    if field.key == "title" && choices.lists == ListUse::Together =>
                {
                    row.with_aside(own, theme.muted)
                }
                (Control::Text, _) => row.with_aside("type one", theme.muted),
                _ if long_list(field).is_some() => row.with_note(value + " ▾", theme.strong),
                _ => Row::choice(field.label, value, turn),
            }
        };
        let fields = FIELDS.iter().enumerate().filter(|(_, field)| field.applies(choices));
        let (common, rare): (Vec<_>, Vec<_>) =
            fields.partition(|(_, field)| field.is_common(choices, has_lists));
        let fold = if self.is_unfolded { "Fewer choices" } else { "More choices…" };
        let rare = rare.into_iter().filter(|_| self.is_unfolded).map(row);
        common.into_iter().map(row).chain([Row::new(fold, Command::Unfold)]).chain(rare).collect()
    }

    pub(super) fn chosen_field(&self, world: &World) -> Option<&'static Field> {
        match self.fields.chosen(&self.field_rows(world))? {
            Command::Adjust(index, _) => FIELDS.get(index),
            _ => None,
        }
    }

    /// Says whether the input was for a field that is typed in.
    pub(super) fn type_field(&mut self, input: &Input, world: &World) -> bool {
        let so_far = std::mem::take(&mut self.typed_number);
        let Some(field) = self.chosen_field(world) else { return false };
        let typed = match (&field.control, input) {
            (Control::Number(range), Input::Key(key)) => {
                let Some(digit) = key.text().and_then(|c| c.to_digit(10)) else { return false };
                let longer = 10 * so_far + digit as usize;
                self.typed_number = if longer > *range.end() { digit as usize } else { longer };
                self.typed_number.max(*range.start()).into()
            }
            (Control::Text, _) => {
                let mut line = shown(field, &self.draft.choices.values()[field.key]).into();
                if !widgets::type_into(&mut line, input) {
                    return false;
                }
                String::from(line).into()
            }
            _ => return false,
        };
        self.draft.choices.set(field.key, typed);
        true
    }

    pub(super) fn change_field(&mut self, command: Command, world: &World) -> Vec<Request> {
        let rows = self.field_rows(world);
        let command = match (command, self.fields.chosen(&rows)) {
            (Command::Select, _) => Command::Choose,
            (Command::Turn(by), Some(Command::Adjust(index, 0))) => Command::Adjust(index, by),
            _ => command,
        };
        match self.fields.handle(command, &rows) {
            Some(Command::Unfold) => self.is_unfolded ^= true,
            Some(Command::Adjust(index, by)) => {
                let field = &FIELDS[index];
                if let Some(offers) = long_list(field).filter(|_| by == 0) {
                    let names = offers.iter().map(|it| [it.name.clone(), String::new()]).collect();
                    self.picking = Some(Picking::Value(field.key, offers));
                    return vec![Request::Push(Box::new(Picker::new(field.label, names)))];
                }
                let value = turned_value(field, &self.draft.choices.values()[field.key], by);
                self.draft.choices.set(field.key, value);
                // Other rows may have come or gone, and this one may have moved.
                self.fields.choose(Command::Adjust(index, by), &self.field_rows(world));
            }
            _ => {}
        }
        Vec::new()
    }
}
