//! Draws the title screen.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::layout::TitleLayout;
use super::{Panel, Subject, Title, about, lists, logo, options};
use crate::tui::canvas::Canvas;
use crate::tui::command::{Command, GameOption, Offer};
use crate::tui::keymap::{HELP, Scope};
use crate::tui::widgets::{InputBox, Look, draw_footer, heading, take_top};
use crate::tui::world::World;

pub fn draw(title: &Title, canvas: &mut Canvas, world: &World) {
    let (layout, subject, theme) =
        (TitleLayout::new(title.focus, world), title.subject(world), &world.theme);
    logo::draw(layout.logo, canvas, theme);
    if !layout.about.is_empty() {
        about::draw(subject, layout.about, canvas, world);
    }
    let is_open = matches!(subject, Some(Subject::Category(_) | Subject::Offer(Offer::Random)));
    let note = if is_open && !options::are_usual(&world.choices) { "sets no best" } else { "" };
    let area = heading("Options", note, layout.options, canvas, theme);
    title.options.draw_as(
        Look::focused_if(title.focus == Panel::Options),
        &options::rows(subject, world),
        area,
        canvas,
        theme,
    );
    let area = heading("More", "", layout.pages, canvas, theme);
    title.pages.draw_as(
        Look::focused_if(title.focus == Panel::Pages),
        &lists::pages(world),
        area,
        canvas,
        theme,
    );

    let is_here = |is_chosen| match (is_chosen, title.focus) {
        (false, _) => Look::Plain,
        (true, Panel::Games) => Look::Focused,
        (true, _) => Look::Marked,
    };
    let area = heading("Play", "", layout.offers, canvas, theme);
    title.offers.draw_as(is_here(title.is_on_offers), &lists::offers(world), area, canvas, theme);
    let mut area = layout.categories;
    let search = take_top(&mut area, 1);
    title.categories.draw_as(
        is_here(!title.is_on_offers),
        &title.category_rows(world),
        area,
        canvas,
        theme,
    );
    if title.matches.is_empty() {
        canvas.draw(Line::styled("  Nothing matches", theme.muted), area);
    }
    draw_search(title, search, layout.options.is_empty(), canvas, world);
    draw_footer(Scope::Title, &keys(title, subject, world), world.last_rows(1), canvas, world);
}

fn draw_search(
    title: &Title,
    row: Rect,
    are_options_hidden: bool,
    canvas: &mut Canvas,
    world: &World,
) {
    match &title.search {
        Some(input) => {
            let has_focus = title.focus == Panel::Games;
            InputBox { prompt: "/", input, placeholder: "a name, or a word", has_focus }.draw(
                row,
                canvas,
                &world.theme,
            );
        }
        // With the options out of view, the heading shows what the arrow keys change.
        None if are_options_hidden => {
            _ = heading(
                "Categories",
                &world.choices.difficulty.to_string(),
                row,
                canvas,
                &world.theme,
            )
        }
        None => _ = heading("Categories", "/ search", row, canvas, &world.theme),
    }
    canvas.target(row, Command::Search);
}

fn keys(title: &Title, subject: Option<Subject>, world: &World) -> Vec<(Command, &'static str)> {
    let (choose, play) = ((Command::Step(1), "choose"), (Command::Choose, "play"));
    match title.focus {
        Panel::Games if title.search.is_some() => vec![choose, play, (Command::Back, "show all")],
        Panel::Games => {
            let has_levels = options::applies(GameOption::Difficulty, subject, &world.choices);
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
