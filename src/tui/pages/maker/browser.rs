//! Finds a file among the folders. Its box holds a path, so one can be typed or dragged in too.

use std::path::is_separator;

use crate::formats;
use crate::store::typed;
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::event::{Effect, Input, Reply};
use crate::tui::pages::{Page, body, command, footer, usually};
use crate::tui::widgets::{self, Form, InputBox, Row, centred, heading, take_top};
use crate::tui::world::{Request, World};
use crate::words::text;

const UP: &str = "../";

pub struct Browser {
    path: tui_input::Input,
    /// What is in the folder, of all that the path may go on to name. A folder ends in a slash.
    names: Vec<String>,
    form: Form,
}

impl Browser {
    pub fn open() -> Vec<Request> {
        let browser =
            Self { path: tui_input::Input::default(), names: Vec::new(), form: Form::compact() };
        let look = browser.look();
        vec![Request::Push(Box::new(browser)), look]
    }

    fn look(&self) -> Request {
        Request::Do(Effect::Complete(self.path.value().into()))
    }

    fn folder(&self) -> &str {
        let path = self.path.value().trim_start_matches(['"', '\'']);
        &path[..path.rfind(is_separator).map_or(0, |at| at + 1)]
    }

    fn rows(&self) -> Vec<Row> {
        let row =
            |(index, name): (usize, &String)| Row::new(&text::clean(name), Command::Item(index));
        self.names.iter().enumerate().map(row).collect()
    }

    fn enter(&mut self, name: &str) -> Vec<Request> {
        let folder = self.folder();
        let above = folder.trim_end_matches(is_separator).trim_end_matches(|c| !is_separator(c));
        let is_named = !["", UP, "./", "~/"].contains(&&folder[above.len()..]) && folder != "/";
        let path =
            if name == UP && is_named { above.to_owned() } else { format!("{folder}{name}") };
        if !name.ends_with('/') {
            let read = Effect::ReadLists(typed::path(&path), Default::default());
            return vec![Request::Close, Request::Do(read)];
        }
        self.path = tui_input::Input::new(path);
        vec![self.look()]
    }
}

impl Page for Browser {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        if widgets::type_into(&mut self.path, input) {
            return vec![self.look()];
        }
        match command(input, world).and_then(|command| self.form.handle(command, &self.rows())) {
            Some(Command::Item(index)) => self.enter(&self.names[index].clone()),
            other => other.map(usually).unwrap_or_default(),
        }
    }

    fn handle_reply(&mut self, reply: Reply, _: &World) -> Vec<Request> {
        if let Reply::Completed(completion) = reply {
            (self.names, self.form) = (completion.names, Form::compact());
            // Any file can still be opened by typing all of its name.
            let typed = typed::path(self.path.value());
            self.names.retain(|name| {
                name.ends_with('/') || formats::is_named_as_a_list(name) || typed.ends_with(name)
            });
            if self.path.value() == self.folder() {
                self.names.insert(0, UP.to_owned());
                self.form.step(1, &self.rows());
            }
        }
        Vec::new()
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        let theme = &world.theme;
        let note = "text, Word, Excel, a web page";
        let mut area =
            heading("Words from a file", note, centred(body(world), 72, 36), canvas, theme);
        let path = take_top(&mut area, 1);
        self.form.draw(&self.rows(), area, canvas, theme);
        if self.names.is_empty() {
            canvas.put(area.as_position(), "  No list's name starts like that.", theme.muted);
        }
        let placeholder = "choose below, type a name, or drag a file here";
        InputBox { prompt: "›", input: &self.path, placeholder, has_focus: true }
            .draw(path, canvas, theme);
        footer(
            &[(Command::Step(1), "choose"), (Command::Choose, "open"), (Command::Back, "back")],
            canvas,
            world,
        );
    }
}
