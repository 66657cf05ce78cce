//! The screens. The [`menu`] is at the back, a game in [`play`] covers it, and a [`Page`] covers
//! both. Each handles input by returning requests, and draws from a state that it only borrows.

mod help;
mod making;
mod menu;
mod play;
mod prompt;
mod records;
mod settings;
mod share;

use crate::tui::canvas::Canvas;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

pub use making::Making;
pub use menu::Menu;
pub use play::Session;
pub use share::SharePage;

use self::prompt::{Prompt, Question};
use super::event::Input;
use super::key::Nav;
use super::theme::Theme;
use super::widgets::{cells, centred, spread, wrap};
use super::world::{PageKind, Request, World};

pub trait Screen {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request>;

    fn draw(&self, frame: &mut Canvas, world: &World);
}

pub enum Page {
    Making(Making),
    Prompt(Prompt),
    Share(SharePage),
    /// A page that the app never needs to reach into.
    Other(Box<dyn Screen>),
}

impl Page {
    /// `None` for the page that needs something to show.
    pub fn open(kind: PageKind) -> Option<Self> {
        Some(match kind {
            PageKind::Help => Self::Other(Box::<help::Help>::default()),
            PageKind::Records => Self::Other(Box::<records::RecordsPage>::default()),
            PageKind::Settings => Self::Other(Box::new(settings::SettingsPage::new())),
            PageKind::AskForFile => Self::Prompt(Prompt::new(Question::File)),
            PageKind::AskForWords => Self::Prompt(Prompt::new(Question::Words)),
            PageKind::AskForCode => Self::Prompt(Prompt::new(Question::Code)),
            PageKind::Share => return None,
        })
    }

    pub fn screen(&self) -> &dyn Screen {
        match self {
            Self::Making(page) => page,
            Self::Prompt(page) => page,
            Self::Share(page) => page,
            Self::Other(page) => page.as_ref(),
        }
    }

    pub fn screen_mut(&mut self) -> &mut dyn Screen {
        match self {
            Self::Making(page) => page,
            Self::Prompt(page) => page,
            Self::Share(page) => page,
            Self::Other(page) => page.as_mut(),
        }
    }
}

const SMALLEST: Size = Size::new(40, 12);

pub fn is_too_small(area: Rect) -> bool {
    area.width < SMALLEST.width || area.height < SMALLEST.height
}

pub fn draw_too_small(frame: &mut Canvas, theme: &Theme) {
    let text = format!(
        "The window is too small. The game waits until it is {}×{}.",
        SMALLEST.width, SMALLEST.height
    );
    let lines = wrap(&text, frame.area().width.into());
    let area = centred(frame.area(), u16::MAX, cells(lines.len()));
    frame.render_widget(Paragraph::new(lines.join("\n")).style(theme.accent).centered(), area);
}

/// The screen without its footer.
fn body(world: &World) -> Rect {
    Rect { height: world.area.height.saturating_sub(1), ..world.area }
}

/// What a key or the wheel means in a menu.
fn nav(input: &Input) -> Option<Nav> {
    match *input {
        Input::Key(key) => Nav::of(key),
        Input::Wheel { down, .. } => Some(Nav::Move(down)),
        _ => None,
    }
}

/// Scrolls a page that is only read, or closes it.
fn read_on(top: &mut usize, hidden: usize, input: &Input) -> Vec<Request> {
    match nav(input) {
        Some(Nav::Move(by)) => *top = top.saturating_add_signed(by).min(hidden),
        Some(Nav::Choose | Nav::Back) => return vec![Request::ClosePage],
        None if matches!(input, Input::Press(_)) => return vec![Request::ClosePage],
        Some(Nav::Turn(_)) | None => {}
    }
    Vec::new()
}

/// Draws a row of a menu. The chosen one has a pointer, and the terminal's cursor.
fn draw_row(
    frame: &mut Canvas,
    area: Rect,
    [label, value]: [&str; 2],
    is_chosen: bool,
    theme: &Theme,
) {
    let pointer = if is_chosen { '▸' } else { ' ' };
    let [label, value] =
        spread(&format!("{pointer} {label}"), &format!("{value} "), area.width.into());
    let line = if is_chosen {
        frame.set_cursor_position(area.as_position());
        Line::styled(label + &value, theme.chosen)
    } else {
        Line::from(vec![Span::raw(label), Span::styled(value, theme.muted)])
    };
    frame.render_widget(line, area);
}
