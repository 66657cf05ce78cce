//! The records at a glance: totals, this month's dailies, and how the latest games have gone.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Sparkline, SparklineBar};

use super::tables;
use crate::game::records::{Performance, Trend};
use crate::tui::canvas::Canvas;
use crate::tui::look::Hue;
use crate::tui::pages::calendar::draw_month;
use crate::tui::widgets::{LargeDigits, heading, spread, take_left, take_top};
use crate::tui::world::World;

pub fn draw(mut area: Rect, canvas: &mut Canvas, world: &World) {
    let Rect { width, height, .. } = area;
    let (gap, air) = (2 + width / 50, height / 20);
    if height >= 20 && width >= 70 && !world.theme.is_ascii {
        let scale = if height >= 40 && width >= 140 { 2 } else { 1 };
        draw_headlines(scale, take_top(&mut area, 2 * scale + 2 + air), canvas, world);
    }
    let rows = if height < 14 { height } else { (area.height / 2).max(9) };
    let mut middle = take_top(&mut area, rows);
    let totals = take_left(&mut middle, if width < 66 { width } else { (width * 2 / 5).max(33) });
    draw_totals(totals, canvas, world);
    take_left(&mut middle, gap);
    if !middle.is_empty() {
        let month = world.now.date.strftime("%B").to_string();
        let days = heading("Dailies", &month, middle, canvas, &world.theme);
        draw_month(world.now.date, None, days, canvas, world);
    }
    take_top(&mut area, air);
    if area.is_empty() {
        return;
    }
    draw_chart(take_left(&mut area, if width < 100 { width } else { totals.width }), canvas, world);
    take_left(&mut area, gap);
    let games = heading("Latest games", "", area, canvas, &world.theme);
    canvas.draw(Paragraph::new(tables::games(games.width, world)), games);
}

fn draw_headlines(scale: u16, mut area: Rect, canvas: &mut Canvas, world: &World) {
    let records = &world.records;
    let words: usize = records.collected.values().map(|words| words.len()).sum();
    let headlines = [
        ("Games won", records.won, 0),
        ("Stars", records.stars, 1),
        ("Daily streak", records.daily_streak(world.now.date).current as u64, 3),
        ("Words collected", words as u64, 2),
    ];
    let width = area.width / 4;
    for (label, number, hue) in headlines {
        let (mut tile, text) = (take_left(&mut area, width), number.to_string());
        canvas.draw(Span::styled(label, world.theme.muted), take_top(&mut tile, 1));
        let style = world.theme.swatch(Hue::Word(hue));
        let mut sizes = (1..=scale).rev().map(|scale| LargeDigits { text: &text, scale });
        match sizes.find(|digits| digits.width() < width) {
            Some(digits) => digits.draw(tile.as_position(), style, canvas),
            None => canvas.draw(Span::styled(&text, style), tile),
        }
    }
}

fn draw_totals(area: Rect, canvas: &mut Canvas, world: &World) {
    let (records, theme) = (&world.records, &world.theme);
    let area = heading("Records", "", area, canvas, theme);
    let totals = records
        .summary(world.now.date)
        .into_iter()
        .chain(records.trend().into_iter().flat_map(trend));
    let lines: Vec<_> = totals
        .map(|(label, value)| {
            let [label, value] = spread(label, &value, area.width.into());
            Line::from(vec![Span::raw(label), Span::styled(value, theme.strong)])
        })
        .collect();
    let step = if 2 * lines.len() <= usize::from(area.height) + 1 { 2 } else { 1 };
    lines.into_iter().zip(area.rows().step_by(step)).for_each(|(line, row)| canvas.draw(line, row));
}

/// The last ten games, beside the ten before them.
fn trend(Trend { latest, before }: Trend) -> Vec<(&'static str, String)> {
    let change = |figure: fn(&Performance) -> Option<String>| {
        let earlier = before.as_ref().and_then(figure).map(|earlier| format!(", was {earlier}"));
        Some(figure(&latest)? + &earlier.unwrap_or_default())
    };
    let wins = change(|form| Some(format!("{}/{}", form.won, form.games)));
    let pace = change(|form| Some(format!("{:.1} s", form.seconds_for_a_word?)));
    [("Won lately", wins), ("Time a word", pace)]
        .into_iter()
        .filter_map(|(label, value)| Some((label, value?)))
        .collect()
}

/// A bar for each game, the latest on the right. Lost games are faint.
fn draw_chart(area: Rect, canvas: &mut Canvas, world: &World) {
    let (games, theme) = (world.records.comparable_games(), &world.theme);
    let bar_width = (usize::from(area.width) / games.len().max(1)).clamp(2, 4);
    let games = &games[games.len().saturating_sub(usize::from(area.width) / bar_width)..];
    let highest = games.iter().map(|game| game.score).max();
    let note = highest.map(|highest| format!("up to {highest}")).unwrap_or_default();
    let area = heading("Recent scores", &note, area, canvas, theme);
    let Some(highest) = highest else {
        return canvas.draw(Line::styled("Finish a game to see it here.", theme.muted), area);
    };
    let bars = games.iter().flat_map(|game| {
        // Even a game with no points leaves a mark.
        let height = game.score.max(highest / 32).max(1).unsigned_abs();
        let style = if game.won { theme.good } else { theme.faint };
        let bar = SparklineBar::from(u64::from(height)).style(style);
        std::iter::repeat_n(bar, bar_width - 1).chain([SparklineBar::from(0)])
    });
    canvas.draw(Sparkline::default().data(bars), area);
}
