//! The settings, beside a small board that shows the theme at work.

use ratatui::layout::Rect;
use ratatui::widgets::Paragraph;

use super::{Page, command, footer, help, sheet, usually};
use crate::store::{KeyPreset, Setting, Settings, ThemeName, files, name_of};
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::event::Input;
use crate::tui::key::Key;
use crate::tui::keymap::{ACTIONS, Action};
use crate::tui::look::Depth;
use crate::tui::widgets::{Form, Row, heading, paragraph, take_left, take_top, turned};
use crate::tui::world::{Request, World};

struct Switch {
    label: &'static str,
    value: fn(&Settings) -> String,
    turn: fn(&World, isize) -> Setting,
}

const SWITCHES: [Switch; 5] = [
    Switch {
        label: "Theme",
        value: |settings| name_of(&settings.theme),
        turn: |World { settings, .. }, by| {
            Setting::Theme(turned(&ThemeName::ALL, settings.theme, by))
        },
    },
    Switch {
        label: "Graphics",
        value: |settings| name_of(&settings.graphics),
        turn: |world, by| {
            Setting::Graphics(turned(&world.abilities.choices(), world.settings.graphics, by))
        },
    },
    Switch {
        label: "Keys",
        value: |settings| name_of(&settings.keys),
        turn: |World { settings, .. }, by| {
            Setting::Keys(turned(&KeyPreset::ALL, settings.keys, by))
        },
    },
    Switch {
        label: "Bell",
        value: |settings| on_or_off(settings.bell),
        turn: |World { settings, .. }, _| Setting::Bell(!settings.bell),
    },
    Switch {
        label: "Animations",
        value: |settings| on_or_off(settings.animations),
        turn: |World { settings, .. }, _| Setting::Animations(!settings.animations),
    },
];

pub fn on_or_off(is_on: bool) -> String {
    if is_on { "on" } else { "off" }.to_owned()
}

#[derive(Default)]
pub struct SettingsPage {
    form: Form,
    /// The action that the next key is to be bound to.
    rebinding: Option<&'static Action>,
    refusal: Option<String>,
}

impl SettingsPage {
    fn rows(&self, world: &World) -> Vec<Row> {
        let switches = SWITCHES.iter().enumerate().map(|(index, switch)| {
            let value = format!("{:^15}", (switch.value)(&world.settings));
            Row::choice(switch.label, value, |by| Command::Adjust(index, by))
        });
        let keys = ACTIONS.iter().enumerate().map(|(index, action)| {
            let keys = match world.keymap.all_keys(action.command) {
                _ if self.rebinding.is_some_and(|other| other.name == action.name) => {
                    "press a key".into()
                }
                none if none.is_empty() => "none".into(),
                keys => keys,
            };
            Row::new(action.label, Command::Item(index)).with_note(keys, world.theme.muted)
        });
        switches.chain([Row::heading("Keys in play")]).chain(keys).collect()
    }

    fn chosen_action(&self, world: &World) -> Option<&'static Action> {
        match self.form.chosen(&self.rows(world))? {
            Command::Item(index) => ACTIONS.get(index),
            _ => None,
        }
    }

    fn obey(&mut self, command: Command, world: &World) -> Vec<Request> {
        match self.form.handle(command, &self.rows(world)) {
            Some(Command::Adjust(index, by)) => {
                return vec![Request::Set((SWITCHES[index].turn)(world, by))];
            }
            Some(Command::Item(index)) => self.rebinding = ACTIONS.get(index),
            Some(Command::Discard) if let Some(action) = self.chosen_action(world) => {
                return vec![Request::Set(Setting::Binding { action: action.name, key: None })];
            }
            Some(other) => return usually(other),
            None => {}
        }
        Vec::new()
    }

    fn bind(&mut self, action: &'static Action, key: Key, world: &World) -> Vec<Request> {
        let holder = ACTIONS.iter().find(|other| {
            other.name != action.name && world.keymap.bound_to(key) == Some(other.command)
        });
        let taken = holder.map(|other| format!("{key} is the key for \"{}\"", other.label));
        self.refusal = taken.or(world.keymap.check(key).err());
        if self.refusal.is_some() {
            return Vec::new();
        }
        vec![Request::Set(Setting::Binding { action: action.name, key: Some(key.to_string()) })]
    }

    fn draw_preview(mut area: Rect, canvas: &mut Canvas, world: &World) {
        let rows = (area.width / 2).min(area.height.saturating_sub(6)) | 1;
        canvas.fitted_board(help::picture(), take_top(&mut area, rows), &world.theme);
        take_top(&mut area, 1);
        let colour = match world.colours.depth {
            Depth::None => "This terminal, or NO_COLOR, allows no colour. ",
            _ => "",
        };
        let note =
            format!("{colour}Changes are kept at once, in {}", files::name(&world.settings_path));
        canvas.draw(Paragraph::new(paragraph(&note, area.width, world.theme.muted)), area);
    }
}

impl Page for SettingsPage {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        if matches!(input, Input::Drag(_) | Input::Release(_)) {
            return Vec::new();
        }
        self.refusal = None;
        match (self.rebinding.take(), input) {
            (Some(action), &Input::Key(key)) if key != Key::ESC => self.bind(action, key, world),
            (None, _) if let Some(command) = command(input, world) => self.obey(command, world),
            _ => Vec::new(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        let theme = &world.theme;
        let mut area = heading("Settings", "", sheet(world), canvas, theme);
        take_top(&mut area, 1);
        let width = area.width;
        let list = take_left(&mut area, if width < 70 { width } else { width / 2 });
        self.form.draw(&self.rows(world), list, canvas, theme);
        take_left(&mut area, 4);
        if area.height >= 13 && !area.is_empty() {
            Self::draw_preview(area, canvas, world);
        }
        if let Some(refusal) = &self.refusal {
            let refusal = Paragraph::new(format!("✗ {refusal}")).style(theme.bad).centered();
            return canvas.draw(refusal, world.last_rows(1));
        }
        let (choose, back) = ((Command::Step(1), "choose"), (Command::Back, "back"));
        let keys: &[_] = match self.chosen_action(world) {
            Some(_) if self.rebinding.is_some() => &[(Command::Back, "cancel")],
            Some(_) => {
                &[choose, (Command::Discard, "usual key"), (Command::Choose, "rebind"), back]
            }
            None => &[choose, (Command::Turn(1), "change"), back],
        };
        footer(keys, canvas, world);
    }
}
