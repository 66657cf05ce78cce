//! Draws the menu.

use crate::tui::canvas::Canvas;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::layout::MenuLayout;
use super::rows::{OPTIONS, Row, SIDE, Side};
use super::{Focus, Menu};
use crate::game::records::Best;
use crate::game::{Minutes, Mode, Run};
use crate::generator::Difficulty;
use crate::tui::screens::draw_row;
use crate::tui::widgets::{Banner, Footer, InputBox, inside, mark_more, panel, wrap};
use crate::tui::world::World;
use crate::words::{Category, text};

/// Where an option's value starts in its line.
pub const VALUE_COLUMN: u16 = 15;

pub fn draw(menu: &Menu, frame: &mut Canvas, world: &World) {
    let (layout, theme) = (MenuLayout::new(world, menu.focus), &world.theme);
    frame.render_widget(Banner { theme }, layout.banner);
    if !layout.list.is_empty() {
        draw_list(menu, &layout, frame, world);
    }
    if !layout.options.is_empty() {
        draw_about(menu.row(), layout.about, frame, world);
        draw_side(menu.focus, &layout, frame, world);
    }
    let keys: &[_] = match menu.focus {
        Focus::List => &[
            ("↑↓", "choose"),
            ("/", "search"),
            ("←→", "difficulty"),
            ("enter", "play"),
            ("tab", "options"),
            ("q", "quit"),
        ],
        Focus::Search => &[("↑↓", "choose"), ("enter", "play"), ("esc", "show all")],
        Focus::Side(..OPTIONS) => {
            &[("↑↓", "choose"), ("enter", "play"), ("←→", "change"), ("tab", "categories")]
        }
        Focus::Side(_) => &[("↑↓", "choose"), ("enter", "open"), ("tab", "categories")],
    };
    frame.render_widget(Footer { keys, theme }, world.area);
}

fn draw_list(menu: &Menu, layout: &MenuLayout, frame: &mut Canvas, world: &World) {
    let (theme, categories) = (&world.theme, world.catalog.categories());
    // With the options out of view, the title shows what the arrow keys change.
    let (difficulty, mode) = (world.choices.difficulty, world.choices.mode);
    let title = if layout.options.is_empty() {
        format!("Welcome! · {difficulty} · {mode}")
    } else {
        "Welcome! Pick a puzzle".into()
    };
    frame.render_widget(panel(&title, theme), layout.list);
    for ((index, &row), area) in menu.rows.iter().enumerate().skip(menu.top).zip(layout.rows.rows())
    {
        let (label, value) = match row {
            Row::Heading(index) => {
                let name =
                    Span::styled(format!("{} ", categories[index].group), Style::new().bold());
                frame.render_widget(
                    Line::from(vec![
                        name,
                        Span::styled("─".repeat(area.width.into()), theme.muted),
                    ]),
                    area,
                );
                continue;
            }
            Row::Continue(save) => {
                let game = &world.saves[save].game;
                (
                    format!("Continue {}", game.puzzle().title()),
                    format!("{}/{}", game.found(), game.listed()),
                )
            }
            Row::Daily if world.records.daily.contains_key(&world.now.date) => {
                ("Daily puzzle".into(), "✓".into())
            }
            Row::Daily => ("Daily puzzle".into(), "new".into()),
            Row::Random => ("Random category".into(), String::new()),
            Row::Category(index) => {
                let best =
                    best(&categories[index], world).map(|best| format!("★ {}", Minutes(best.time)));
                (categories[index].name.clone(), best.unwrap_or_default())
            }
        };
        draw_row(frame, area, [&label, &value], index == menu.chosen, theme);
    }
    if menu.rows.is_empty() {
        frame.render_widget(Line::styled("  Nothing matches", theme.muted), layout.rows);
    }
    let below = menu.rows.len().saturating_sub(menu.top + usize::from(layout.rows.height));
    mark_more(layout.list, menu.top, below, frame.buffer_mut(), theme);

    let search = InputBox { prompt: "/", input: &menu.search, placeholder: "search", theme };
    if menu.focus == Focus::Search {
        frame.set_cursor_position(search.cursor(layout.search));
    }
    frame.render_widget(search, layout.search);
}

fn best<'a>(category: &Category, world: &'a World) -> Option<&'a Best> {
    world.records.best(&category.id, world.choices.difficulty, world.choices.mode)
}

fn draw_about(row: Option<Row>, area: Rect, frame: &mut Canvas, world: &World) {
    let (title, text, figures) = match row {
        None => {
            (String::new(), "Search for a category, or for a word in one.".into(), String::new())
        }
        Some(Row::Continue(save)) => about_save(&world.saves[save]),
        Some(Row::Daily) => about_daily(world),
        Some(Row::Random) => {
            ("Random category".into(), "Let the game pick one for you.".into(), String::new())
        }
        Some(Row::Heading(index) | Row::Category(index)) => {
            about_category(&world.catalog.categories()[index], area.height.into(), world)
        }
    };
    let (width, rows) = (usize::from(inside(area).width), usize::from(inside(area).height));
    let mut lines = wrap(&text, width);
    let room = rows.saturating_sub(if rows > 3 { 2 } else { 1 }).clamp(1, 6);
    if lines.len() > room {
        lines[room - 1] = text::shorten(&lines[room - 1..=room].join(" "), width);
    }
    lines.resize(room, String::new());
    if let Some(Row::Category(index)) = row.filter(|_| rows >= room + 7) {
        lines.extend(
            [String::new()].into_iter().chain(bests(&world.catalog.categories()[index], world)),
        );
    }
    lines.resize(rows.saturating_sub(1).max(1), String::new());
    let lines = lines.into_iter().map(Line::raw).chain([Line::styled(figures, world.theme.muted)]);
    frame.render_widget(
        Paragraph::new(Vec::from_iter(lines)).block(panel(&title, &world.theme)),
        area,
    );
}

fn about_category(category: &Category, rows: usize, world: &World) -> (String, String, String) {
    let samples: Vec<&str> = category.words().take(if rows > 10 { 24 } else { 8 }).collect();
    let more = if category.words().len() > samples.len() { ", …" } else { "" };
    let mut figures = text::counted(category.words().len(), "word");
    figures.extend(category.has_clues().then_some(" with clues"));
    figures.extend(
        best(category, world)
            .map(|best| format!(" · best {}, {}", Minutes(best.time), best.shown_score())),
    );
    (category.name.clone(), samples.join(", ") + more, figures)
}

/// A line for each difficulty, for a window with the room.
fn bests(category: &Category, world: &World) -> [String; 4] {
    Difficulty::ALL.map(|level| match world.records.best(&category.id, level, world.choices.mode) {
        Some(best) => format!("★ {level:7} {} · {} points", Minutes(best.time), best.shown_score()),
        None => format!("· {level:7} no best yet"),
    })
}

fn about_save(round: &Run) -> (String, String, String) {
    let game = &round.game;
    let left = game
        .countdown()
        .left()
        .map(|left| format!(" · {} left", Minutes(left)))
        .unwrap_or_default();
    (
        "Continue".into(),
        round.heading(),
        format!("{} of {} found{left}", game.found(), game.listed()),
    )
}

fn about_daily(world: &World) -> (String, String, String) {
    let today = world.now.date;
    let text = match world.records.daily.get(&today) {
        Some(_) => "You have played today's. Enter shows a result to share, and there is a new puzzle tomorrow.".into(),
        None => "The same puzzle for everyone today. Your first finish counts.".to_owned(),
    };
    let streak = world.records.daily_streak(today).current;
    ("Daily puzzle".into(), text, format!("{today} · streak of {}", text::counted(streak, "day")))
}

fn draw_side(focus: Focus, layout: &MenuLayout, frame: &mut Canvas, world: &World) {
    let theme = &world.theme;
    frame.render_widget(panel("Game", theme), layout.options);
    frame.render_widget(panel("More", theme), layout.pages);
    for (index, ((side, key, label), area)) in SIDE.into_iter().zip(layout.side_lines()).enumerate()
    {
        let is_chosen = focus == Focus::Side(index);
        let mut line = Line::from(vec![
            Span::styled(format!("{key} "), theme.accent),
            Span::raw(format!("{label:13}")),
        ]);
        if let Side::Option(option) = side {
            let (value, remark) = option.value(&world.choices);
            line.extend([
                Span::styled("‹", theme.muted),
                Span::styled(format!("{value:^9}"), Style::new().bold()),
                Span::styled(format!("›  {remark}"), theme.muted),
            ]);
        }
        if is_chosen {
            line = Line::styled(line.to_string(), theme.chosen);
            frame.set_cursor_position(area.as_position());
        }
        frame.render_widget(line, area);
    }
    let modes = [
        (Mode::Hunt, "first letters; type or select"),
        (Mode::Classic, "full words; show where they are"),
    ];
    for ((mode, meaning), area) in modes
        .into_iter()
        .zip(inside(layout.options).rows().skip(OPTIONS + usize::from(layout.options.height > 8)))
    {
        let style = if mode == world.choices.mode { Style::new() } else { theme.muted };
        frame
            .render_widget(Line::styled(format!("{:9}{meaning}", format!("{mode}:")), style), area);
    }
}
