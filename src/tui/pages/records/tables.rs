//! The records as tables. Each opens with its heading.

use std::time::Duration;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::game::records::{Best, RecentGame};
use crate::game::rush::RushResult;
use crate::game::{Minutes, stars_drawn};
use crate::tui::widgets::spread;
use crate::tui::world::World;
use crate::words::text;

/// The least room for the first column. The last columns are left out to keep it.
const NAME_WIDTH: usize = 12;

/// A name, and figures in columns of these titles and widths.
fn table(
    (name, columns): (&str, &[(&str, usize)]),
    rows: Vec<(String, Vec<String>)>,
    when_empty: &'static str,
    width: u16,
    world: &World,
) -> Vec<Line<'static>> {
    let (theme, width) = (&world.theme, usize::from(width));
    let air = 1 + width / 50;
    let used = |count: usize| columns[..count].iter().map(|column| column.1 + air).sum::<usize>();
    let count = (0..=columns.len()).rfind(|&count| NAME_WIDTH + used(count) <= width).unwrap_or(0);
    let line = |name: &str, figures: Vec<String>| {
        let [name, _] = spread(&text::clean(name), "", width.saturating_sub(used(count)));
        let figures = figures.into_iter().zip(columns).take(count).map(|(figure, (_, width))| {
            let style = if figure.contains('★') { theme.gold } else { Style::new() };
            Span::styled(format!("{figure:>0$}", width + air), style)
        });
        Line::from_iter([Span::raw(name)].into_iter().chain(figures))
    };
    let mut lines =
        vec![line(name, columns.iter().map(|column| column.0.into()).collect()).style(theme.muted)];
    lines.extend(rows.into_iter().map(|(name, figures)| line(&name, figures)));
    if lines.len() == 1 {
        lines.push(Line::raw(when_empty));
    }
    lines
}

fn time(seconds: u64) -> String {
    Minutes(Duration::from_secs(seconds)).to_string()
}

pub fn games(width: u16, world: &World) -> Vec<Line<'static>> {
    let row = |game: &RecentGame| {
        let result = match game.stars {
            0 if game.won => "won".into(),
            0 => "–".into(),
            stars => stars_drawn(stars),
        };
        let date = game.date.strftime("%-d %b").to_string();
        let kind = text::clean(&game.occasion);
        (game.title.clone(), vec![result, game.score.to_string(), time(game.seconds), date, kind])
    };
    let columns = [("Stars", 5), ("Score", 6), ("Time", 5), ("Day", 6), ("Kind", 9)];
    let rows = world.records.recent.iter().rev().map(row).collect();
    table(("Game", &columns), rows, "None yet.", width, world)
}

pub fn bests(width: u16, world: &World) -> Vec<Line<'static>> {
    let row = |best: &Best| {
        let contest = &best.contest;
        let category =
            world.catalog.categories().iter().find(|category| category.id == contest.category);
        let score = |score: Option<i32>| score.map_or("–".into(), |score| score.to_string());
        let figures = vec![
            contest.difficulty.to_string(),
            Minutes(best.time).to_string(),
            score(best.score),
            contest.kind.name.into(),
            stars_drawn(best.stars),
            best.wins.to_string(),
            score(best.earlier_score),
        ];
        (category.map_or(&contest.category, |category| &category.name).clone(), figures)
    };
    let mut columns =
        vec![("Level", 6), ("Time", 5), ("Score", 6), ("Mode", 7), ("Stars", 5), ("Wins", 4)];
    if world.records.bests.iter().any(|best| best.earlier_score.is_some()) {
        columns.push(("Earlier best", 12));
    }
    let rows = world.records.bests.iter().map(row).collect();
    table(("Category", &columns), rows, "Win with the usual options to set one.", width, world)
}

pub fn rushes(width: u16, world: &World) -> Vec<Line<'static>> {
    let row = |rush: &RushResult| {
        let figures = vec![
            rush.score.to_string(),
            rush.words.to_string(),
            rush.grids.to_string(),
            time(rush.seconds),
        ];
        (rush.date.to_string(), figures)
    };
    let columns = [("Score", 7), ("Words", 5), ("Grids", 5), ("Time", 5)];
    let list = |title, rushes: &[RushResult]| {
        table((title, &columns), rushes.iter().map(row).collect(), "None yet.", width, world)
    };
    let (mut lines, earlier) =
        (list("Best rushes", &world.records.rush.best), &world.records.rush.earlier);
    if !earlier.is_empty() {
        lines.push(Line::default());
        lines.extend(list("Earlier rushes", earlier));
    }
    lines
}
