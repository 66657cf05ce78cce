//! How to play, with a picture, and then the keys.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Page, command, footer, scroll, sheet, usually};
use crate::game::SECRET_TABLE;
use crate::game::kinds::KINDS;
use crate::game::twists::TWISTS;
use crate::puzzle::{Direction, Position};
use crate::tui::board::{Marking, Scene};
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::event::Input;
use crate::tui::key::Key;
use crate::tui::keymap::{HELP, Scope};
use crate::tui::look::Hue;
use crate::tui::widgets::{draw_lines, heading, paragraph, take_left, take_top, wrap};
use crate::tui::world::{Request, World};
use crate::words::text;

const RULES: [(&str, &str); 5] = [
    (
        "Find",
        "Words hide in the grid, in straight lines. Type one that you see and press Enter, or drag along it.",
    ),
    ("Chain", "Find the next word quickly, and its points are multiplied."),
    ("Extras", "Other real words in the grid count too. Three earn a free hint."),
    (
        "Misses",
        "A typed word that is not in the grid breaks the chain. Above easy it costs time: more with each miss, and less after a find.",
    ),
    ("Stars", "One for a win, and more for beating par and for a clean game."),
];

const PERKS: &str = "In Rush, each pays for one sort of word, and their factors multiply. \
                     The pause page says what yours do.";

#[derive(Default)]
pub struct Help {
    top: usize,
}

/// Three words found, one being selected, and one hinted at.
pub fn picture() -> Scene {
    let rows = ["SPOTKRM", "HEBWLUF", "IVAYCOI", "NQGRJPN", "TZLMCVD", "WYBKEHX", "DRAGZQU"];
    let scene = Scene::of_rows(&rows)
        .marked((0, 0), Direction::E, 4, Hue::Word(0))
        .marked((0, 0), Direction::SE, 6, Hue::Word(1))
        .marked((1, 6), Direction::S, 4, Hue::Word(2))
        .marked((6, 0), Direction::E, 4, Hue::Selection);
    let markings = vec![(Position::new(1, 0), Marking::Hinted)];
    Scene { markings, cursor: Some(Position::new(6, 3)), ..scene }
}

/// Names in a column, each with its text wrapped beside it.
fn entries(
    entries: &[(impl AsRef<str>, &str)],
    indent: usize,
    width: u16,
    world: &World,
) -> Vec<Vec<Line<'static>>> {
    let entry = |(name, text): &(_, &str)| {
        let names = [AsRef::<str>::as_ref(name)].into_iter().chain(std::iter::repeat(""));
        let lines = names.zip(wrap(text, usize::from(width).saturating_sub(indent)));
        let line = |(name, text)| {
            Line::from(vec![
                Span::styled(text::pad(name, indent), world.theme.accent),
                Span::raw(text),
            ])
        };
        lines.map(line).collect()
    };
    entries.iter().map(entry).collect()
}

fn lines(width: u16, world: &World) -> Vec<Line<'static>> {
    let mut keys: Vec<_> = world.keymap.help().collect();
    keys.push(("mouse".into(), "drag along a word, or click both ends"));
    keys.push((Key::QUIT.to_string(), "save and quit"));
    if cfg!(unix) {
        keys.push((Key::SUSPEND.to_string(), "suspend"));
    }
    let classic = format!(
        "In classic, a typed word needs its place: have the cursor on either end, or add its row \
         and column, as in CAT 4 0. Typing {SECRET_TABLE} shows every answer."
    );
    let rules: Vec<_> =
        RULES.into_iter().chain(KINDS.iter().filter_map(|it| it.texts.rules)).collect();
    let twists = TWISTS.map(|twist| (twist.title(), twist.rule));
    let parts = [
        entries(&rules, 8, width, world).join(&Line::default()),
        entries(&keys, 20, width, world).concat(),
        paragraph(&classic, width, Style::new()),
        entries(&twists, 8, width, world).concat(),
        entries(&[("Perks", PERKS)], 8, width, world).concat(),
    ];
    parts.join(&Line::default())
}

/// The picture, which a narrow window has no room for, and the text.
fn layout(world: &World) -> [Rect; 2] {
    let mut area = sheet(world);
    take_top(&mut area, 2);
    let width = match (area.width, area.height) {
        (140.., 34..) => 65,
        (100.., 25..) => 47,
        (70.., 15..) => 31,
        (60.., _) => 23,
        _ => return [Rect::ZERO, area],
    };
    let picture = take_top(&mut take_left(&mut area, width), (width / 2).max(9) | 1);
    take_left(&mut area, 2 + width / 20);
    [picture, Rect { width: area.width.min(72), ..area }]
}

impl Page for Help {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let [_, text] = layout(world);
        let is_help_key = world.keymap.command(Scope::Play, input) == Some(HELP);
        match command(input, world) {
            _ if is_help_key => vec![Request::Close],
            Some(Command::Choose | HELP) => vec![Request::Close],
            Some(command) => {
                scroll(
                    &mut self.top,
                    lines(text.width, world).len().saturating_sub(text.height.into()),
                    command,
                );
                usually(command)
            }
            None => Vec::new(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        let ([card, text], theme) = (layout(world), &world.theme);
        heading("How to play", "", sheet(world), canvas, theme);
        if !card.is_empty() {
            canvas.fitted_board(picture(), card, theme);
        }
        draw_lines(lines(text.width, world), self.top, text, canvas, theme);
        canvas.focus(text.as_position());
        footer(&[(Command::Step(1), "scroll to the keys"), (Command::Back, "back")], canvas, world);
    }
}
