//! The records: totals, streaks, a chart of recent games, and the bests.

use crate::tui::canvas::Canvas;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Sparkline, SparklineBar};

use super::{Screen, body, read_on};
use crate::game::Minutes;
use crate::game::records::Best;
use crate::tui::event::Input;
use crate::tui::widgets::{Footer, cells, centred, inside, mark_more, panel, spread};
use crate::tui::world::{Request, World};
use crate::words::text;

#[derive(Default)]
pub struct RecordsPage {
    top: usize,
}

/// The panels for the totals, the chart and the bests, and how many bests are out of view.
fn layout(world: &World) -> ([Rect; 3], usize) {
    let bests = world.records.bests.len();
    let area = centred(body(world), 88, cells(bests.max(4) + 11));
    let [above, table] = Layout::vertical([
        Constraint::Length(if area.height < 15 { 5 } else { 8 }),
        Constraint::Fill(1),
    ])
    .areas(area);
    let totals_width = if area.width < 60 { area.width } else { 36 };
    let [totals, chart] =
        Layout::horizontal([Constraint::Length(totals_width), Constraint::Fill(1)]).areas(above);
    ([totals, chart, table], (bests + 1).saturating_sub(inside(table).height.into()))
}

impl Screen for RecordsPage {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        read_on(&mut self.top, layout(world).1, input)
    }

    fn draw(&self, frame: &mut Canvas, world: &World) {
        let (([totals, chart, table], hidden), theme) = (layout(world), &world.theme);
        let summary =
            world.records.summary(world.now.date).into_iter().flat_map(|(label, value)| {
                let [label, value] = spread(label, &value, inside(totals).width.into());
                let line = Line::from(vec![Span::raw(label), Span::styled(value, theme.accent)]);
                (totals.height > 5).then(Line::default).into_iter().chain([line])
            });
        frame.render_widget(
            Paragraph::new(Vec::from_iter(summary)).block(panel("Records", theme)),
            totals,
        );
        frame.set_cursor_position(inside(totals).as_position());
        draw_chart(frame, chart, world);

        let top = self.top.min(hidden);
        frame.render_widget(
            Paragraph::new(bests(world, top, inside(table))).block(panel("Bests", theme)),
            table,
        );
        mark_more(table, top, hidden - top, frame.buffer_mut(), theme);
        let scroll = if hidden > 0 { "↑↓" } else { "" };
        frame.render_widget(
            Footer { keys: &[(scroll, "scroll"), ("esc", "back")], theme },
            world.area,
        );
    }
}

/// A bar for each game, the latest on the right. Lost games are faint.
fn draw_chart(frame: &mut Canvas, area: Rect, world: &World) {
    let (recent, theme) = (&world.records.recent, &world.theme);
    let games =
        recent.iter().skip(recent.len().saturating_sub(usize::from(inside(area).width / 2)));
    let highest = games.clone().map(|game| game.score.max(0).cast_unsigned()).max().unwrap_or(0);
    let bars = games.flat_map(|game| {
        // Even a game with no points leaves a mark.
        let height = u64::from(game.score.max(0).cast_unsigned().max(highest / 32 + 1));
        [
            SparklineBar::from(height).style(if game.won { theme.good } else { theme.muted }),
            SparklineBar::from(0),
        ]
    });
    let title = if recent.is_empty() {
        "Recent scores".into()
    } else {
        format!("Recent scores, up to {highest}")
    };
    frame.render_widget(Sparkline::default().data(bars).block(panel(&title, theme)), area);
}

fn bests(world: &World, top: usize, room: Rect) -> Vec<Line<'static>> {
    if world.records.bests.is_empty() {
        return vec![Line::styled(
            "Win a category at its usual size and time to set one.",
            world.theme.muted,
        )];
    }
    let row = |name: &str, [level, mode, time, score, wins]: [String; 5]| {
        let figures = match room.width {
            ..56 => format!("{level:6} {mode:.1} {time:>5} {score:>5}"),
            _ => format!("{level:8} {mode:8} {time:>6} {score:>7} {wins:>6}"),
        };
        spread(name, &figures, room.width.into()).concat()
    };
    let best = |best: &Best| {
        let name =
            world.catalog.categories().iter().find(|category| category.id == best.contest.category);
        let figures: [&dyn ToString; 5] = [
            &best.contest.difficulty,
            &best.contest.mode,
            &Minutes(best.time),
            &best.shown_score(),
            &best.wins,
        ];
        Line::raw(row(
            &text::clean(name.map_or(&best.contest.category, |category| &category.name)),
            figures.map(ToString::to_string),
        ))
    };
    let heading = row("Category", ["Level", "Mode", "Time", "Score", "Wins"].map(String::from));
    let shown = world.records.bests.iter().skip(top).take(room.height.into());
    [Line::styled(heading, world.theme.muted)].into_iter().chain(shown.map(best)).collect()
}
