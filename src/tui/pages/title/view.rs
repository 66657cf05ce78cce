//! Draws the title screen.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::layout::TitleLayout;
use super::{Title, about, bar, logo};
use crate::generator::Difficulty;
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::keymap::{HELP, Scope};
use crate::tui::widgets::{InputBox, cells, draw_footer, take_left};
use crate::tui::world::World;

pub fn draw(title: &Title, canvas: &mut Canvas, world: &World) {
    let (layout, theme) = (TitleLayout::new(title, world), &world.theme);
    logo::draw(layout.logo, canvas, theme);
    bar::draw(title, layout.bar, canvas, world);
    let has_focus = title.in_bar.is_none();
    title.columns.draw(&title.listed, layout.across, has_focus, layout.listing, canvas, world);
    if title.listed.is_empty() {
        canvas
            .draw(Line::styled("   Nothing matches. Esc shows all.", theme.muted), layout.listing);
    }
    draw_search(title, layout.search, canvas, world);
    if let Some(chosen) = title.chosen().filter(|_| !layout.about.is_empty()) {
        about::draw(title, chosen, layout.about, canvas, world);
    }
    draw_footer(Scope::Title, &keys(title, world), world.last_rows(1), canvas, world);
}

/// The search, and the levels. A narrow window has room only for the chosen one.
fn draw_search(title: &Title, mut row: Rect, canvas: &mut Canvas, world: &World) {
    let theme = &world.theme;
    let chosen = title.kind_in_hand(world).map(|kind| title.level(kind, world));
    let is_narrow = row.width < 56;
    let mut levels = Difficulty::ALL.to_vec();
    levels.retain(|&level| !is_narrow || Some(level) == chosen);
    let width = |level: &Difficulty| cells(level.name().len()) + 2;
    let for_search = row.width.saturating_sub(levels.iter().map(width).sum::<u16>() + 2);
    let placeholder =
        if for_search < 36 { "type a name" } else { "type a name, and Enter plays it" };
    let search = InputBox {
        prompt: "›",
        input: &title.search,
        placeholder,
        has_focus: title.is_searching(),
    };
    search.draw(take_left(&mut row, for_search), canvas, theme);
    take_left(&mut row, 2);
    for level in levels {
        let place = take_left(&mut row, width(&level));
        let label = match chosen {
            Some(chosen) if chosen == level => Span::styled(format!("[{level}]"), theme.gold),
            Some(_) => Span::styled(format!(" {level} "), theme.muted),
            None => Span::styled(format!(" {level} "), theme.faint),
        };
        canvas.draw(label, place);
        canvas.target(place, if is_narrow { Command::NextPanel(1) } else { Command::Level(level) });
    }
}

fn keys(title: &Title, world: &World) -> Vec<(Command, &'static str)> {
    let (arrows, back) = match title.in_bar {
        _ if title.is_searching() => (Command::Step(1), "clear"),
        Some(_) => (Command::Turn(1), "categories"),
        None => (Command::Step(1), "games"),
    };
    let is_game = matches!(title.chosen(), Some(Command::Item(_) | Command::Play(_)));
    let mut keys = vec![(arrows, "choose"), (Command::Back, back), (HELP, "help")];
    keys.extend(title.chosen().map(|_| (Command::Choose, if is_game { "play" } else { "open" })));
    keys.extend(title.kind_in_hand(world).map(|_| (Command::NextPanel(1), "level")));
    keys.push((Command::Quit, "quit"));
    keys
}
