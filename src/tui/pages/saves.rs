//! The games that were left unfinished, to go on with or to discard.

use ratatui::text::Line;

use super::{Page, body, command, footer, usually};
use crate::game::{Minutes, Run, RunId};
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::event::{Effect, Input};
use crate::tui::widgets::{Form, Row, cells, centred, heading, take_top};
use crate::tui::world::{Request, World};

#[derive(Default)]
pub struct Saves {
    form: Form,
    /// The game that goes if the player asks once more.
    discarding: Option<RunId>,
}

/// "2/6 · 1:40 left".
pub fn progress(run: &Run) -> String {
    let (found, listed) = (run.game.found(), run.game.needed());
    match run.game.countdown().left() {
        Some(left) => format!("{found}/{listed} · {} left", Minutes(left)),
        None => format!("{found}/{listed}"),
    }
}

impl Saves {
    fn rows(&self, world: &World) -> Vec<Row> {
        let row = |(index, run): (usize, &Run)| {
            let note =
                if self.discarding == Some(run.id) { "discard it?".into() } else { progress(run) };
            Row::new(&run.heading(), Command::Item(index)).with_note(note, world.theme.muted)
        };
        world.saves.iter().enumerate().map(row).collect()
    }

    fn chosen(&self, world: &World) -> Option<RunId> {
        match self.form.chosen(&self.rows(world))? {
            Command::Item(index) => world.saves.get(index).map(|run| run.id),
            _ => None,
        }
    }
}

impl Page for Saves {
    /// One click chooses a game, and a second goes on with it.
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let Some(command) = command(input, world) else { return Vec::new() };
        let (discarding, before) = (self.discarding.take(), self.chosen(world));
        let effect = match self.form.handle(command, &self.rows(world)) {
            Some(Command::Item(_)) if self.chosen(world) == before => before.map(Effect::Resume),
            Some(Command::Discard) if discarding.is_some() => discarding.map(Effect::Discard),
            Some(Command::Discard) => {
                self.discarding = before;
                None
            }
            Some(Command::Back) if discarding.is_some() => None,
            other => return other.map(usually).unwrap_or_default(),
        };
        effect.map(Request::Do).into_iter().collect()
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        let (rows, theme) = (self.rows(world), &world.theme);
        let area = centred(body(world), 66, cells(2 * rows.len().max(1) + 2));
        let mut area = heading("Saved games", "", area, canvas, theme);
        take_top(&mut area, 1);
        self.form.draw(&rows, area, canvas, theme);
        let keys: &[_] = if rows.is_empty() {
            canvas.draw(Line::styled("A game that you leave is kept here.", theme.muted), area);
            &[(Command::Back, "back")]
        } else if self.discarding.is_some() {
            &[(Command::Discard, "yes, discard"), (Command::Back, "keep")]
        } else {
            &[
                (Command::Step(1), "choose"),
                (Command::Choose, "go on"),
                (Command::Discard, "discard"),
                (Command::Back, "back"),
            ]
        };
        footer(keys, canvas, world);
    }
}
