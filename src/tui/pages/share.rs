//! Something to send to a friend: a puzzle's code, a challenge, or a result.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Page, body, command, footer, scroll, usually};
use crate::formats;
use crate::puzzle::Puzzle;
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::event::{Effect, Input};
use crate::tui::widgets::{cells, centred, draw_lines, paragraph};
use crate::tui::world::{Request, World};

const WIDTH: u16 = 76;
const ADVICE: &str = "It is on the clipboard if your terminal allows that, and is printed again when \
                      you quit. Or select it here with the mouse, and copy it as usual.";

pub struct Share {
    heading: &'static str,
    text: String,
    top: usize,
}

impl Share {
    pub fn puzzle(puzzle: &Puzzle) -> Vec<Request> {
        let heading = "A friend can play this puzzle with: wordsearch play --code CODE";
        Self::open(heading, formats::to_code(puzzle))
    }

    pub fn challenge(code: String) -> Vec<Request> {
        Self::open("A friend can race your game with: wordsearch play --code CODE", code)
    }

    pub fn result(result: String) -> Vec<Request> {
        Self::open("Your result, with no spoilers", result)
    }

    fn open(heading: &'static str, text: String) -> Vec<Request> {
        vec![
            Request::Do(Effect::Copy(text.clone())),
            Request::LeaveToShare(text.clone()),
            Request::Push(Box::new(Self { heading, text, top: 0 })),
        ]
    }

    /// There is no border, so that the text can be selected on its own.
    fn layout(&self, world: &World) -> (Vec<Line<'static>>, Rect) {
        let (theme, width) = (&world.theme, body(world).width.min(WIDTH));
        let parts = [(self.heading, theme.accent), (&self.text, theme.base), (ADVICE, theme.muted)];
        let lines = parts.map(|(text, style)| paragraph(text, width, style)).join(&Line::default());
        let area = centred(body(world), width, cells(lines.len()));
        (lines, area)
    }
}

impl Page for Share {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let (lines, area) = self.layout(world);
        let Some(command) = command(input, world) else { return Vec::new() };
        scroll(&mut self.top, lines.len().saturating_sub(area.height.into()), command);
        usually(if command == Command::Choose { Command::Back } else { command })
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        let (lines, area) = self.layout(world);
        draw_lines(lines, self.top, area, canvas, &world.theme);
        canvas.focus(area.as_position());
        footer(&[(Command::Back, "back")], canvas, world);
    }

    fn takes_mouse(&self) -> bool {
        false
    }
}
