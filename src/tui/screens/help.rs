//! The rules and the keys.

use crate::tui::canvas::Canvas;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::{Screen, body, read_on};
use crate::game::SECRET_TABLE;
use crate::tui::event::Input;
use crate::tui::keymap::Command;
use crate::tui::widgets::{Footer, cells, centred, inside, mark_more, panel, wrap};
use crate::tui::world::{Request, World};
use crate::words::text;

const WIDTH: u16 = 78;

#[derive(Default)]
pub struct Help {
    top: usize,
}

fn lines(world: &World) -> Vec<Line<'static>> {
    let width = usize::from(inside(centred(body(world), WIDTH, u16::MAX)).width);
    let entries = |indent: usize, entries: Vec<(String, String)>| {
        entries.into_iter().flat_map(move |(name, text)| {
            let names = [name].into_iter().chain(std::iter::repeat(String::new()));
            names.zip(wrap(&text, width.saturating_sub(indent))).map(move |(name, text)| {
                Line::from(vec![
                    Span::styled(text::pad(&name, indent), world.theme.accent),
                    Span::raw(text),
                ])
            })
        })
    };
    let rules = [
        ("hunt", "The list gives first letters. Type a word, or select it.".into()),
        (
            "classic",
            "The list gives the words. Select one, or type it with the cursor on either end, or type it with its \
             row, column and keypad direction: TRICK 4 0 9 runs up and right."
                .into(),
        ),
        ("points", "Longer words, chains and time left earn more.".into()),
        (SECRET_TABLE, "Type it to see every answer. That game sets no record.".into()),
    ];
    let fixed = [
        ("mouse".into(), "drag along a word, or click both ends"),
        ("ctrl-c, ctrl-z".into(), "save and quit, suspend"),
    ];
    let keys = world.keymap.help().chain(fixed).map(|(keys, does)| (keys, does.into()));
    let rules = entries(9, rules.into_iter().map(|(name, text)| (name.into(), text)).collect());
    rules.chain([Line::default()]).chain(entries(21, keys.collect())).collect()
}

fn layout(world: &World, lines: usize) -> (Rect, usize) {
    let area = centred(body(world), WIDTH, cells(lines + 2));
    (area, lines.saturating_sub(inside(area).height.into()))
}

impl Screen for Help {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        match *input {
            Input::Key(key) if world.keymap.command(key) == Some(Command::Help) => {
                vec![Request::ClosePage]
            }
            _ => read_on(&mut self.top, layout(world, lines(world).len()).1, input),
        }
    }

    fn draw(&self, frame: &mut Canvas, world: &World) {
        let (lines, theme) = (lines(world), &world.theme);
        let (area, hidden) = layout(world, lines.len());
        let top = self.top.min(hidden);
        frame.render_widget(
            Paragraph::new(lines).scroll((cells(top), 0)).block(panel("How to play", theme)),
            area,
        );
        mark_more(area, top, hidden - top, frame.buffer_mut(), theme);
        frame.set_cursor_position(inside(area).as_position());
        let scroll = if hidden > 0 { "↑↓" } else { "" };
        frame.render_widget(
            Footer { keys: &[(scroll, "scroll"), ("esc", "back")], theme },
            world.area,
        );
    }
}
