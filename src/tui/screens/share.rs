//! Something to send to a friend: a puzzle's code, or the result of the daily.

use crate::tui::canvas::Canvas;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::{Screen, body, read_on};
use crate::formats;
use crate::puzzle::Puzzle;
use crate::tui::event::Input;
use crate::tui::widgets::{Footer, cells, centred, wrap};
use crate::tui::world::{Request, World};

pub struct SharePage {
    pub text: String,
    heading: &'static str,
    top: usize,
}

impl SharePage {
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        Self {
            text: formats::to_code(puzzle),
            heading: "A friend can play this puzzle with: wordsearch play --code CODE",
            top: 0,
        }
    }

    pub fn of_daily(result: String) -> Self {
        Self { text: result, heading: "Your result, with no spoilers", top: 0 }
    }

    /// There is no border, so that the text can be selected on its own.
    fn lines(&self, world: &World) -> Vec<Line<'static>> {
        let advice = "It is on the clipboard if your terminal allows that, and is printed again when you quit.";
        let parts = [
            (self.heading, world.theme.accent),
            (&self.text, world.theme.base),
            (advice, world.theme.muted),
        ];
        let paragraph = |(text, style): (&str, _)| {
            let lines = text
                .lines()
                .chain([""])
                .flat_map(|line| wrap(line, world.area.width.min(78).into()));
            lines.map(|line| Line::styled(line, style)).collect::<Vec<_>>()
        };
        parts.into_iter().flat_map(paragraph).collect()
    }
}

impl Screen for SharePage {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let hidden = self.lines(world).len().saturating_sub(body(world).height.into());
        // A click may be the start of selecting the text.
        if matches!(input, Input::Press(_)) {
            Vec::new()
        } else {
            read_on(&mut self.top, hidden, input)
        }
    }

    fn draw(&self, frame: &mut Canvas, world: &World) {
        let lines = self.lines(world);
        let area = centred(body(world), 78, cells(lines.len()));
        frame.render_widget(Paragraph::new(lines).scroll((cells(self.top), 0)), area);
        frame.set_cursor_position(area.as_position());
        frame.render_widget(
            Footer { keys: &[("shift-drag", "select"), ("esc", "back")], theme: &world.theme },
            world.area,
        );
    }
}
