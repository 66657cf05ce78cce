//! What shows while a hard grid is being packed.

use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::{Page, body, command, footer};
use crate::game::RunId;
use crate::generator::Progress;
use crate::notes::Noted;
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::event::{Effect, Input, Reply};
use crate::tui::remedies::in_game;
use crate::tui::widgets::{bar, centred, heading};
use crate::tui::world::{Request, World};

pub struct Making {
    id: RunId,
    progress: Option<Progress>,
}

impl Making {
    pub fn new(id: RunId) -> Self {
        Self { id, progress: None }
    }
}

fn leave() -> Vec<Request> {
    vec![Request::Do(Effect::CancelMaking), Request::Close]
}

impl Page for Making {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        match command(input, world) {
            Some(Command::Back) => leave(),
            _ => Vec::new(),
        }
    }

    fn handle_reply(&mut self, reply: Reply, _: &World) -> Vec<Request> {
        match reply {
            Reply::Progress(id, progress) if id == self.id => self.progress = Some(progress),
            Reply::Made(id, Ok(made)) if id == self.id => {
                let Noted { value: run, notes } = *made;
                let begin = [
                    Request::Do(Effect::NoteDealt(run.clone().into())),
                    Request::Begin(run.into()),
                ];
                return notes.iter().map(in_game).map(Request::Notice).chain(begin).collect();
            }
            Reply::Made(id, Err(error)) if id == self.id => {
                let notice =
                    (!error.is_cancelled()).then(|| Request::Notice(in_game(&error.note())));
                return leave().into_iter().chain(notice).collect();
            }
            _ => {}
        }
        Vec::new()
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        let theme = &world.theme;
        let area = heading("Packing the words", "", centred(body(world), 44, 4), canvas, theme);
        if let Some(Progress { size, placed, words }) = self.progress {
            let lines = vec![
                Line::default(),
                Line::raw(format!("{placed} of {words} words are in {size}")),
                Line::from_iter(bar(
                    placed as f32 / words.max(1) as f32,
                    area.width,
                    theme.good,
                    theme,
                )),
            ];
            canvas.draw(Paragraph::new(lines).centered(), area);
        }
        footer(&[(Command::Back, "cancel")], canvas, world);
    }
}
