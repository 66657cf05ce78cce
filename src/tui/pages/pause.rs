//! The pause menu. It hides the grid, and so stops the clock.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::{Page, body, command, footer, usually};
use crate::game::{Minutes, Run};
use crate::tui::canvas::Canvas;
use crate::tui::command::{Command, PageKind};
use crate::tui::event::{Effect, Input};
use crate::tui::keymap::HELP;
use crate::tui::widgets::{
    Form, LargeDigits, Row, centred, heading, paragraph, take_left, take_top,
};
use crate::tui::world::{Request, World};
use crate::words::text;

const MENU_WIDTH: u16 = 42;
const RULES_WIDTH: u16 = 36;

pub struct Pause {
    run: Run,
    form: Form,
    /// Whether the player has asked to give up, and must now say so again.
    is_confirming: bool,
}

impl Pause {
    pub fn new(run: Run) -> Self {
        Self { run, form: Form::default(), is_confirming: false }
    }

    fn rows(&self) -> Vec<Row> {
        if self.is_confirming {
            return vec![
                Row::new("Keep playing", Command::Back),
                Row::new("Yes, give up", Command::GiveUp),
            ];
        }
        let kept = if self.run.is_worth_saving() { " (the game is kept)" } else { "" };
        let rows = [
            Some(Row::new("Resume", Command::Back)),
            Some(Row::new("How to play", HELP)),
            Some(Row::new("Settings", Command::Open(PageKind::Settings))),
            self.run
                .game
                .kind()
                .can_be_printed()
                .then(|| Row::new("Save as PDF", Command::SavePdf)),
            Some(Row::new("Give up", Command::GiveUp)),
            Some(Row::new(&format!("Menu{kept}"), Command::ToTitle)),
            Some(Row::new(&format!("Quit{kept}"), Command::Quit)),
        ];
        rows.into_iter().flatten().collect()
    }

    fn remark(&self) -> String {
        if self.is_confirming {
            self.run.occasion.warning_on_giving_up().into()
        } else {
            self.run.heading()
        }
    }
}

/// A reminder of what is special about this game.
fn draw_rules(rules: &[String], mut area: Rect, canvas: &mut Canvas, world: &World) {
    take_left(&mut area, 3);
    if !area.is_empty() {
        let rules: Vec<_> =
            rules.iter().map(|it| paragraph(it, area.width, world.theme.muted)).collect();
        let spaced = rules.join(&Line::default());
        let lines = if spaced.len() <= area.height.into() { spaced } else { rules.concat() };
        canvas.draw(Paragraph::new(lines), area);
    }
}

impl Page for Pause {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let rows = self.rows();
        match command(input, world).and_then(|command| self.form.handle(command, &rows)) {
            Some(Command::GiveUp) if self.is_confirming => {
                vec![Request::CloseWith(Command::GiveUp)]
            }
            Some(Command::GiveUp) => {
                (self.is_confirming, self.form) = (true, Form::default());
                Vec::new()
            }
            Some(Command::SavePdf) => {
                vec![Request::Do(Effect::SavePdf(self.run.game.clone().into()))]
            }
            other => other.map(usually).unwrap_or_default(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        let (game, theme, height) = (&self.run.game, &world.theme, body(world).height);
        let time = Minutes(game.countdown().face()).to_string();
        let clock = LargeDigits { text: &time, scale: if height < 30 { 1 } else { 2 } };
        let clock_rows = if height < 16 { 0 } else { clock.height() + 1 };
        let rules = game.rules().explanations();
        let has_rules = !rules.is_empty() && body(world).width >= MENU_WIDTH + RULES_WIDTH;
        let width = MENU_WIDTH + if has_rules { RULES_WIDTH } else { 0 };
        let mut beside =
            centred(body(world), width, clock_rows + if height < 22 { 10 } else { 16 });
        let mut area = take_left(&mut beside, MENU_WIDTH);
        draw_rules(&rules, beside, canvas, world);
        if clock_rows > 0 {
            let place = centred(take_top(&mut area, clock_rows), clock.width(), clock_rows);
            clock.draw(place.as_position(), theme.muted, canvas);
        }
        let progress =
            format!("{time} · {}/{} · Score {}", game.found(), game.needed(), self.run.score());
        let title = if self.is_confirming { "Give up?" } else { "Paused" };
        area = heading(title, &progress, area, canvas, theme);
        let remark = text::shorten(&self.remark(), 2 * usize::from(area.width));
        let remark = Paragraph::new(paragraph(&remark, area.width, theme.muted));
        canvas.draw(remark, take_top(&mut area, 2));
        self.form.draw(&self.rows(), area, canvas, theme);
        footer(
            &[(Command::Step(1), "choose"), (Command::Choose, "go on"), (Command::Back, "resume")],
            canvas,
            world,
        );
    }
}
