//! The pages. The [`title`] screen is at the back, and the others are stacked in front of it. Each
//! handles input by returning requests, and draws from a state that it only borrows.

mod calendar;
mod help;
mod journey;
mod maker;
mod making;
mod pause;
mod picker;
mod play;
mod prompt;
mod records;
mod saves;
mod settings;
mod share;
mod title;

use ratatui::layout::{Rect, Size};
use ratatui::widgets::Paragraph;

pub use maker::Maker;
pub use making::Making;
pub use play::Play;
pub use title::Title;

use self::prompt::{Prompt, Question};
use super::canvas::Canvas;
use super::command::{Command, PageKind};
use super::event::Input;
use super::keymap::Scope;
use super::look::Theme;
use super::widgets::{self, cells, centred, paragraph};
use super::world::{Page, Request, World};

pub fn open(kind: PageKind, world: &World) -> Box<dyn Page> {
    match kind {
        PageKind::Help => Box::new(help::Help::default()),
        PageKind::Custom => Box::new(title::Custom::new(world)),
        PageKind::Languages => Box::new(title::languages::picker(world)),
        PageKind::More => Box::new(title::more()),
        PageKind::Records => Box::new(records::RecordsPage::default()),
        PageKind::Calendar => Box::new(calendar::CalendarPage::new(world)),
        PageKind::Journey => Box::new(journey::Map::new(world)),
        PageKind::Saves => Box::new(saves::Saves::default()),
        PageKind::Settings => Box::new(settings::SettingsPage::default()),
        PageKind::AskForFile => Box::new(Prompt::new(Question::File)),
        PageKind::AskForWords => Box::new(Prompt::for_words(world)),
        PageKind::AskForCode => Box::new(Prompt::new(Question::Code)),
    }
}

const SMALLEST: Size = Size::new(40, 12);

pub fn is_too_small(area: Rect) -> bool {
    area.width < SMALLEST.width || area.height < SMALLEST.height
}

pub fn draw_too_small(canvas: &mut Canvas, theme: &Theme) {
    let Size { width, height } = SMALLEST;
    let text = format!("The window is too small. The game waits until it is {width}×{height}.");
    let lines = paragraph(&text, canvas.area().width, theme.accent);
    let area = centred(canvas.area(), u16::MAX, cells(lines.len()));
    canvas.draw(Paragraph::new(lines).centered(), area);
}

/// The screen without its footer, and without a column at each side.
fn body(world: &World) -> Rect {
    let Rect { x, y, width, height } = world.area;
    Rect::new(x + 1, y, width.saturating_sub(2), height.saturating_sub(1))
}

/// The room for a page that grows with the window.
fn sheet(world: &World) -> Rect {
    let Rect { width, height, .. } = body(world);
    centred(
        body(world),
        (width - width / 4).max(110).min(width - 2 * (width / 100)),
        (height - height / 8).max(24),
    )
}

fn footer(keys: &[(Command, &str)], canvas: &mut Canvas, world: &World) {
    widgets::draw_footer(Scope::Page, keys, world.last_rows(1), canvas, world);
}

fn command(input: &Input, world: &World) -> Option<Command> {
    world.keymap.command(Scope::Page, input)
}

/// What the commands that mean the same on every page ask for.
fn usually(command: Command) -> Vec<Request> {
    match command {
        Command::Back => vec![Request::Close],
        Command::Open(kind) => vec![Request::Open(kind)],
        Command::ToTitle => vec![Request::ToTitle],
        Command::Quit => vec![Request::Quit],
        _ => Vec::new(),
    }
}

/// Scrolls some lines that are only read, of which `hidden` do not fit.
fn scroll(top: &mut usize, hidden: usize, command: Command) {
    let by = match command {
        Command::Step(by) => by,
        Command::Leap(by) => 10 * by,
        _ => 0,
    };
    *top = widgets::moved((*top).min(hidden), by, hidden + 1);
}
