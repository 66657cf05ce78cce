//! The bar above the categories: the other games, and the ways to everything else.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

use super::{Title, languages, poster};
use crate::game::Badge;
use crate::tui::canvas::Canvas;
use crate::tui::command::{Command, PageKind, TitleGame, in_bar};
use crate::tui::keymap::{HELP, Scope};
use crate::tui::pages::picker::Picker;
use crate::tui::widgets::{cells, flow, take_left};
use crate::tui::world::World;

#[rustfmt::skip]
const MORE: [(&str, &str, Command); 11] = [
    ("Surprise me",      "play any category",       Command::Play(TitleGame::Random)),
    ("Your own words",   "type or paste a list",    Command::Open(PageKind::AskForWords)),
    ("Open a file",      "a puzzle or a word list", Command::Open(PageKind::AskForFile)),
    ("Enter a code",     "from a friend",           Command::Open(PageKind::AskForCode)),
    ("Make a worksheet", "to print, or for the web", Command::MakeWorksheet),
    ("Earlier dailies",  "the calendar",            Command::Open(PageKind::Calendar)),
    ("Saved games",      "go on, or discard",       Command::Open(PageKind::Saves)),
    ("Records",          "bests and words found",   Command::Open(PageKind::Records)),
    ("Settings",         "theme and keys",          Command::Open(PageKind::Settings)),
    ("Help",             "how to play",             HELP),
    ("Quit",             "",                        Command::Quit),
];

pub fn more() -> Picker {
    Picker::of("More", MORE.map(|(name, note, command)| ([name.into(), note.into()], command)))
}

/// Continue is there only while a game is waiting.
pub fn commands(world: &World) -> impl Iterator<Item = Command> {
    in_bar().skip(usize::from(world.saves.is_empty()))
}

pub fn name(command: Command, world: &World) -> &'static str {
    match command {
        Command::Play(TitleGame::Continue) => "Continue",
        Command::Play(TitleGame::Pinned(index)) => poster(index, world).name,
        Command::Open(PageKind::Custom) => "Custom",
        Command::Open(PageKind::Languages) => "Language",
        other => MORE.iter().find(|more| more.2 == other).map_or("More", |more| more.0),
    }
}

/// What lies behind a command that is no game.
pub fn summary(command: Command) -> String {
    match command {
        Command::Open(PageKind::Custom) => {
            "Twists such as lantern and tide, the mode, size, time and shape, and more.".into()
        }
        Command::Open(PageKind::Languages) => "Categories in other languages.".into(),
        Command::Open(PageKind::More) => {
            "Your own words, files, codes, worksheets, saves, records and settings.".into()
        }
        other => MORE.iter().filter(|more| more.2 == other).map(|more| more.1).collect(),
    }
}

/// All that a search can lead to, besides the categories.
pub fn places(world: &World) -> Vec<(&'static str, Command)> {
    let all = commands(world).chain(MORE.map(|more| more.2));
    let modes = ["Classic mode", "Twists"].map(|name| (name, Command::Open(PageKind::Custom)));
    all.map(|command| (name(command, world), command)).chain(modes).collect()
}

/// The few characters under a name.
fn note(command: Command, title: &Title, world: &World) -> Span<'static> {
    let (theme, choices) = (&world.theme, &world.choices);
    match command {
        Command::Play(TitleGame::Continue) if let Some(run) = world.saves.first() => {
            Span::styled(format!("{}/{}", run.game.found(), run.game.needed()), theme.good)
        }
        Command::Play(TitleGame::Pinned(index)) => match poster(index, world).badge {
            Some(Badge::Good(mark)) => Span::styled(mark, theme.good),
            Some(Badge::Bad(mark)) => Span::styled(mark, theme.bad),
            Some(Badge::Prize(mark)) => Span::styled(mark, theme.gold),
            Some(Badge::Plain(mark)) => Span::styled(mark, theme.muted),
            None => Span::default(),
        },
        Command::Open(PageKind::Custom) if choices.reset() == *choices => {
            Span::styled("off", theme.muted)
        }
        Command::Open(PageKind::Custom) => Span::styled("● on", theme.gold),
        Command::Open(PageKind::Languages) => {
            let first =
                languages::firsts(world).into_iter().find(|it| it.language == title.language);
            Span::styled(first.map_or("", languages::own_name).to_owned(), theme.muted)
        }
        _ => Span::styled("· · ·", theme.muted),
    }
}

/// Each name has its note under it. In a narrow window the names take both rows.
pub fn draw(title: &Title, area: Rect, canvas: &mut Canvas, world: &World) {
    let (theme, commands) = (&world.theme, commands(world).collect::<Vec<_>>());
    if let Some(card) = theme.card(None, 0.0) {
        canvas.buffer_mut().set_style(area, Style::new().bg(card));
    }
    let widths = |keys: u16| -> Vec<_> {
        commands.iter().map(|&it| cells(name(it, world).width()) + 1 + keys).collect()
    };
    let spare = |widths: &[u16]| area.width.checked_sub(widths.iter().map(|it| it + 1).sum());
    // The digits give way before the notes do.
    let in_two_rows = flow(&widths(1), 1, area).filter(|_| spare(&widths(0)).is_none());
    let has_keys = spare(&widths(1)).is_some() || in_two_rows.is_some();
    let in_two_rows = in_two_rows.or_else(|| flow(&widths(1), 0, area));
    let widths = widths(has_keys.into());
    let spare = spare(&widths);
    let places = spare.map_or_else(
        || in_two_rows.unwrap_or_default(),
        |spare| {
            let (mut rest, count) = (area, cells(widths.len()));
            let share = |nth| 1 + spare * (nth + 1) / count - spare * nth / count;
            (0..)
                .zip(&widths)
                .map(|(nth, width)| take_left(&mut rest, width + share(nth)))
                .collect()
        },
    );
    for (command, place) in commands.into_iter().zip(places) {
        let (is_chosen, note) = (title.in_bar == Some(command), note(command, title, world));
        let mark = match command {
            _ if is_chosen => Span::raw("▸"),
            Command::Open(PageKind::Custom) if place.height == 1 && note.style == theme.gold => {
                Span::styled("●", theme.gold)
            }
            _ if has_keys => Span::styled(world.keymap.key(Scope::Title, command), theme.muted),
            _ => Span::default(),
        };
        let name = Span::styled(format!(" {}", name(command, world)), theme.strong);
        let mut lines = vec![Line::from(vec![mark, name]), Line::from(note)];
        if is_chosen {
            lines
                .iter_mut()
                .flat_map(|line| &mut line.spans)
                .for_each(|span| span.style = Style::new());
            canvas.buffer_mut().set_style(place, theme.chosen);
            canvas.focus(place.as_position());
        }
        canvas.draw(Paragraph::new(lines).centered(), place);
        canvas.target(place, command);
    }
}
