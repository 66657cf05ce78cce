//! What shows while a hard grid is being packed.

use crate::tui::canvas::Canvas;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::{Screen, body, nav};
use crate::game::RunId;
use crate::generator::Progress;
use crate::tui::event::Input;
use crate::tui::key::Nav;
use crate::tui::widgets::{Footer, centred, inside, panel};
use crate::tui::world::{Request, World};

pub struct Making {
    pub id: RunId,
    pub progress: Option<Progress>,
}

impl Screen for Making {
    fn handle(&mut self, input: &Input, _: &World) -> Vec<Request> {
        Vec::from_iter((nav(input) == Some(Nav::Back)).then_some(Request::ClosePage))
    }

    fn draw(&self, frame: &mut Canvas, world: &World) {
        let (area, theme) = (centred(body(world), 44, 4), &world.theme);
        let lines = self.progress.map_or_else(Vec::new, |Progress { size, placed, words }| {
            let width = usize::from(inside(area).width);
            let full = width * placed / words.max(1);
            let bar = [
                Span::styled("━".repeat(full), theme.good),
                Span::styled("─".repeat(width - full), theme.muted),
            ];
            vec![
                Line::raw(format!("{placed} of {words} words are in {size}")),
                Line::from_iter(bar),
            ]
        });
        frame.render_widget(
            Paragraph::new(lines).centered().block(panel("Packing the words", theme)),
            area,
        );
        frame.render_widget(Footer { keys: &[("esc", "cancel")], theme }, world.area);
    }
}
