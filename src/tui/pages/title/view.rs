//! Draws the title screen.

use ratatui::text::Line;

use super::layout::TitleLayout;
use super::{Panel, Subject, Title, about, lists, logo, options};
use crate::tui::canvas::Canvas;
use crate::tui::command::{Command, GameOption};
use crate::tui::keymap::{HELP, Scope};
use crate::tui::widgets::{Emphasis, InputBox, draw_footer, heading, take_top};
use crate::tui::world::World;

pub fn draw(title: &Title, canvas: &mut Canvas, world: &World) {
    let (layout, subject) = (TitleLayout::new(title.focus, world), title.subject(world));
    let theme = &world.theme;
    logo::draw(layout.logo, canvas, theme);
    if !layout.about.is_empty() {
        about::draw(subject, layout.about, canvas, world);
    }
    let look = |panel| Emphasis::focused_if(title.focus == panel);
    let is_custom = subject.is_some_and(Subject::takes_options) && !world.choices.are_usual();
    let note = if is_custom { "sets no best" } else { "" };
    let area = heading("Options", note, layout.options, canvas, theme);
    title.options.draw_as(
        look(Panel::Options),
        &options::rows(subject, world),
        area,
        canvas,
        theme,
    );
    let area = heading("More", "", layout.pages, canvas, theme);
    title.pages.draw_as(look(Panel::Pages), &lists::pages(world), area, canvas, theme);
    draw_games(title, &layout, canvas, world);
    draw_footer(Scope::Title, &keys(title, subject, world), world.last_rows(1), canvas, world);
}

/// The pinned games, and the categories under their heading or their search.
fn draw_games(title: &Title, layout: &TitleLayout, canvas: &mut Canvas, world: &World) {
    let (theme, has_focus) = (&world.theme, title.focus == Panel::Games);
    let in_hand = if has_focus { Emphasis::Focused } else { Emphasis::Marked };
    let (of_offers, of_categories) =
        if title.is_on_offers { (in_hand, Emphasis::Plain) } else { (Emphasis::Plain, in_hand) };
    let area = heading("Play", "", layout.offers, canvas, theme);
    title.offers.draw_as(of_offers, &lists::offers(world), area, canvas, theme);

    let mut area = layout.categories;
    let row = take_top(&mut area, 1);
    title.categories.draw_as(of_categories, &title.category_rows(world), area, canvas, theme);
    if title.matches.is_empty() {
        canvas.draw(Line::styled("  Nothing matches", theme.muted), area);
    }
    if let Some(input) = &title.search {
        let search = InputBox { prompt: "/", input, placeholder: "a name, or a word", has_focus };
        search.draw(row, canvas, theme);
    } else if layout.options.is_empty() {
        // With the options out of view, the heading shows what the arrow keys change.
        heading("Categories", &world.choices.difficulty.to_string(), row, canvas, theme);
    } else {
        heading("Categories", "/ search", row, canvas, theme);
    }
    canvas.target(row, Command::Search);
}

fn keys(title: &Title, subject: Option<Subject>, world: &World) -> Vec<(Command, &'static str)> {
    let (choose, play) = ((Command::Step(1), "choose"), (Command::Choose, "play"));
    match title.focus {
        Panel::Games if title.search.is_some() => vec![choose, play, (Command::Back, "show all")],
        Panel::Games => {
            let has_levels = options::applies(GameOption::Difficulty, subject, world);
            let level = has_levels.then_some((Command::Turn(1), "difficulty"));
            let rest =
                [play, (HELP, "help"), (Command::NextPanel(1), "options"), (Command::Quit, "quit")];
            [choose].into_iter().chain(level).chain(rest).collect()
        }
        Panel::Options => {
            vec![choose, (Command::Turn(1), "change"), play, (Command::NextPanel(1), "more")]
        }
        Panel::Pages => vec![choose, (Command::Choose, "open"), (Command::NextPanel(1), "games")],
    }
}
