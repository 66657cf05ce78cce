//! The things that can be sent to a friend, a tab for each: a result, a challenge, the puzzle's
//! code, or a PDF.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Page, body, command, footer, scroll, usually};
use crate::formats;
use crate::game::{Game, Run};
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::event::{Effect, Input};
use crate::tui::widgets::{cells, centred, draw_lines, draw_tabs, moved, paragraph, take_top};
use crate::tui::world::{Request, World};

const WIDTH: u16 = 76;
const ADVICE: &str = "It is on the clipboard if your terminal allows that, and is printed again when \
                      you quit. Or select it here with the mouse, and copy it as usual.";

enum Shareable {
    Text { name: &'static str, heading: &'static str, text: String },
    Pdf(Box<Game>),
}

pub struct Share {
    /// At least one.
    items: Vec<Shareable>,
    chosen: usize,
    top: usize,
}

impl Shareable {
    fn result(text: String) -> Self {
        Self::Text { name: "Result", heading: "Your result, with no spoilers", text }
    }

    fn name(&self) -> &'static str {
        if let Self::Text { name, .. } = self { name } else { "PDF" }
    }

    fn copy(&self) -> Vec<Request> {
        let Self::Text { text, .. } = self else { return Vec::new() };
        vec![Request::Do(Effect::Copy(text.clone())), Request::LeaveToShare(text.clone())]
    }
}

impl Share {
    /// All that a finished run has to give, with its result first if it has one.
    pub fn run(run: &Run, result: Option<String>) -> Vec<Request> {
        let heading = "A friend can race your game with: wordsearch play --code CODE";
        let challenge =
            run.challenge_code().map(|text| Shareable::Text { name: "Challenge", heading, text });
        let heading = "A friend can play this puzzle with: wordsearch play --code CODE";
        let puzzle =
            Shareable::Text { name: "Puzzle", heading, text: formats::to_code(run.game.puzzle()) };
        let items = result.map(Shareable::result).into_iter().chain(challenge);
        let pdf = run.game.kind().can_be_printed().then(|| Shareable::Pdf(run.game.clone().into()));
        Self::open(items.chain([puzzle]).chain(pdf).collect())
    }

    pub fn result(result: String) -> Vec<Request> {
        Self::open(vec![Shareable::result(result)])
    }

    fn open(items: Vec<Shareable>) -> Vec<Request> {
        let mut requests = items[0].copy();
        requests.push(Request::Push(Box::new(Self { items, chosen: 0, top: 0 })));
        requests
    }

    /// There is no border, so that the text can be selected on its own.
    fn lines(item: &Shareable, world: &World) -> Vec<Line<'static>> {
        let (theme, width) = (&world.theme, body(world).width.min(WIDTH));
        let parts = match item {
            Shareable::Text { heading, text, .. } => [*heading, text, ADVICE],
            Shareable::Pdf(_) => {
                ["This puzzle as a worksheet", "Enter saves it in the current folder.", ""]
            }
        };
        let parts = parts.into_iter().zip([theme.accent, theme.base, theme.muted]);
        parts
            .map(|(text, style)| paragraph(text, width, style))
            .collect::<Vec<_>>()
            .join(&Line::default())
    }

    /// The row of tabs, and the room under it, which is the same for all of them.
    fn layout(&self, world: &World) -> [Rect; 2] {
        let longest = self.items.iter().map(|item| Self::lines(item, world).len()).max();
        let mut area = centred(body(world), WIDTH, cells(longest.unwrap_or(0) + 2));
        let mut tabs = take_top(&mut area, 2);
        [take_top(&mut tabs, 1), area]
    }
}

impl Page for Share {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let Some(command) = command(input, world) else { return Vec::new() };
        let (item, [_, area]) = (&self.items[self.chosen], self.layout(world));
        let hidden = Self::lines(item, world).len().saturating_sub(area.height.into());
        scroll(&mut self.top, hidden, command);
        match (command, item) {
            (Command::Turn(by) | Command::NextPanel(by), _) => {
                (self.chosen, self.top) = (moved(self.chosen, by, self.items.len()), 0);
                self.items[self.chosen].copy()
            }
            (Command::Choose, Shareable::Pdf(game)) => {
                vec![Request::Do(Effect::SavePdf(game.clone())), Request::Close]
            }
            (Command::Choose, _) => vec![Request::Close],
            (other, _) => usually(other),
        }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        let ([tabs, area], theme) = (self.layout(world), &world.theme);
        draw_lines(Self::lines(&self.items[self.chosen], world), self.top, area, canvas, theme);
        draw_tabs(self.items.iter().map(Shareable::name), self.chosen, tabs, canvas, theme);
        let keys = [(Command::Turn(1), "share another way"), (Command::Back, "back")];
        footer(&keys[usize::from(self.items.len() == 1)..], canvas, world);
    }

    fn takes_mouse(&self) -> bool {
        false
    }
}
