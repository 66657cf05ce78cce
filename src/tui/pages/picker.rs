//! Picks one of many names, which typing narrows down.

use super::{Page, body, command, footer, usually};
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::event::Input;
use crate::tui::widgets::{self, Form, InputBox, Row, cells, centred, heading, take_top};
use crate::tui::world::{Request, World};
use crate::words::loose_key;

/// The page behind it is told the command of the one that is picked.
pub struct Picker {
    title: &'static str,
    /// Each name, with a note on it.
    names: Vec<([String; 2], Command)>,
    search: tui_input::Input,
    form: Form,
}

impl Picker {
    /// Each name's command is [`Command::Picked`].
    pub fn new(title: &'static str, names: Vec<[String; 2]>) -> Self {
        Self::of(title, names.into_iter().zip((0..).map(Command::Picked)))
    }

    pub fn of(
        title: &'static str,
        names: impl IntoIterator<Item = ([String; 2], Command)>,
    ) -> Self {
        let names = names.into_iter().collect();
        Self { title, names, search: tui_input::Input::default(), form: Form::compact() }
    }

    /// Those whose names match come before those whose notes do.
    fn rows(&self, world: &World) -> Vec<Row> {
        let key = loose_key(self.search.value());
        let rank =
            |texts: &[String; 2]| texts.iter().position(|text| loose_key(text).contains(&key));
        let mut matches: Vec<_> = self.names.iter().filter(|it| rank(&it.0).is_some()).collect();
        matches.sort_by_cached_key(|it| rank(&it.0));
        let row = |([name, note], command): &([String; 2], Command)| {
            Row::new(name, *command).with_aside(note, world.theme.muted)
        };
        let nothing = matches.is_empty().then(|| Row::fact("Nothing matches", ""));
        matches.into_iter().map(row).chain(nothing).collect()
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
            Some(picked) if self.names.iter().any(|name| name.1 == picked) => {
                vec![Request::CloseWith(picked)]
            }
            other => other.map(usually).unwrap_or_default(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        let area = centred(body(world), 60, cells(self.names.len() + 2).min(36));
        let mut area = heading(self.title, "", area, canvas, &world.theme);
        let search = take_top(&mut area, 1);
        self.form.draw(&self.rows(world), area, canvas, &world.theme);
        InputBox {
            prompt: "›",
            input: &self.search,
            placeholder: "type to search",
            has_focus: true,
        }
        .draw(search, canvas, &world.theme);
        footer(
            &[(Command::Step(1), "choose"), (Command::Choose, "go on"), (Command::Back, "back")],
            canvas,
            world,
        );
    }
}
