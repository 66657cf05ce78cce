//! Picks one of many names, which typing narrows down.

use super::{Page, body, command, footer, usually};
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::event::Input;
use crate::tui::widgets::{self, Form, InputBox, Row, centred, heading, take_top};
use crate::tui::world::{Request, World};
use crate::words::loose_key;

/// The page behind it is told [`Command::Picked`].
pub struct Picker {
    title: &'static str,
    /// Each name, with a note on it.
    names: Vec<[String; 2]>,
    search: tui_input::Input,
    form: Form,
}

impl Picker {
    pub fn new(title: &'static str, names: Vec<[String; 2]>) -> Self {
        Self { title, names, search: tui_input::Input::default(), form: Form::compact() }
    }

    fn rows(&self, world: &World) -> Vec<Row> {
        let key = loose_key(self.search.value());
        let names = self.names.iter().enumerate();
        let matches = names.filter(|(_, [name, note])| {
            loose_key(name).contains(&key) || loose_key(note).contains(&key)
        });
        matches
            .map(|(index, [name, note])| {
                Row::new(name, Command::Picked(index)).with_note(note, world.theme.muted)
            })
            .collect()
    }
}

impl Page for Picker {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        if widgets::type_into(&mut self.search, input) {
            self.form = Form::compact();
            return Vec::new();
        }
        match command(input, world).and_then(|command| self.form.handle(command, &self.rows(world)))
        {
            Some(picked @ Command::Picked(_)) => vec![Request::CloseWith(picked)],
            other => other.map(usually).unwrap_or_default(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        let mut area = heading(self.title, "", centred(body(world), 60, 36), canvas, &world.theme);
        let search = take_top(&mut area, 1);
        self.form.draw(&self.rows(world), area, canvas, &world.theme);
        InputBox {
            prompt: "/",
            input: &self.search,
            placeholder: "type to search",
            has_focus: true,
        }
        .draw(search, canvas, &world.theme);
        footer(
            &[(Command::Step(1), "choose"), (Command::Choose, "take it"), (Command::Back, "back")],
            canvas,
            world,
        );
    }
}
