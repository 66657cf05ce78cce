//! The rows between the gauges and the list: one for each twist that has a clock of its own, and
//! the perks. An arrow after a twist's name points to where it is acting, if that is out of view.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::choosing::view::colour_of;
use crate::game::Game;
use crate::puzzle::Position;
use crate::tui::board::Geometry;
use crate::tui::look::{Hue, Theme};
use crate::tui::widgets::{bar, cells, wrap};
use crate::words::text;

/// Their number does not change during a game. Perks have a row each if all of that fits the `room`.
pub fn rows(
    game: &Game,
    board: Option<&Geometry>,
    width: u16,
    room: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let (mut rows, stakes) = (twists(game, board, width, theme), &game.rules().stakes);
    rows.extend(stakes.factor().map(|factor| Line::styled(format!("{factor} here"), theme.muted)));
    let is_roomy = width >= 26 && cells(rows.len() + stakes.perks.len()) <= room;
    let last_paid = game.turns().last().map_or(&[][..], |turn| &turn.bonuses);
    let mut shared: Vec<Line> = Vec::new();
    for perk in &stakes.perks {
        // One that has just paid stands out until the next move.
        let has_paid = last_paid.iter().any(|bonus| bonus.name == perk.name);
        let colour =
            if game.cannot_pay(perk) { theme.muted.crossed_out() } else { colour_of(perk, theme) };
        let name = Span::styled(
            text::clean(&perk.name),
            if has_paid { colour.reversed() } else { colour },
        );
        if is_roomy {
            let rest = usize::from(width).saturating_sub(name.width() + 1);
            let gist = format!(" {:>rest$}", wrap(&game.gist_of(perk), rest)[0]);
            let gist = Span::styled(gist, if has_paid { theme.gold } else { theme.muted });
            rows.push(Line::from(vec![name, gist]));
        } else if let Some(line) = shared.last_mut()
            && line.width() + 2 + name.width() <= width.into()
        {
            line.extend([Span::raw("  "), name]);
        } else {
            shared.push(name.into());
        }
    }
    [rows, shared].concat()
}

fn twists(game: &Game, board: Option<&Geometry>, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let named = |name: &'static str, places: &[Position]| {
        let arrow = places.iter().find_map(|&at| board?.arrow_to(at)).unwrap_or(' ');
        Line::from(vec![
            Span::styled(name, theme.muted),
            Span::styled(format!("{arrow} "), theme.accent),
        ])
    };
    let row = |mut line: Line<'static>, share: f32, style: Style, after: String| {
        line.extend(bar(
            share,
            width.saturating_sub(cells(line.width() + after.len())),
            style,
            theme,
        ));
        line.push_span(Span::styled(after, style));
        line
    };
    // Of the cells from one corner to another, this one is in view if any is.
    let nearest = |[from, to]: [Position; 2]| {
        let Position { row, col } = board.map_or(from, |board| board.first);
        Position::new(row.max(from.row).min(to.row), col.max(from.col).min(to.col))
    };
    let (rules, mut rows) = (game.rules(), Vec::new());
    if rules.tide.seconds_to_rise > 0 {
        let left = game.ebbs_in().unwrap_or(0);
        let share = 1.0 - left as f32 / f32::from(rules.tide.seconds_to_rise);
        let water = game.water().map(nearest);
        rows.push(row(
            named("Tide", water.as_slice()),
            share,
            theme.swatch(Hue::Water),
            soon("ebbs", left, width),
        ));
    }
    if rules.fuse.seconds > 0 {
        rows.push(match game.fuse() {
            Some(fuse) => {
                let share = fuse.seconds_left as f32 / fuse.seconds as f32;
                row(
                    named("Fuse", &[nearest(fuse.line)]),
                    share,
                    theme.bad,
                    format!(" {:2}s", fuse.seconds_left),
                )
            }
            None => row(
                named("Fuse", &[]),
                0.0,
                theme.muted,
                soon("next", game.fuse_changes_in().unwrap_or(0), width),
            ),
        });
    }
    if rules.gold.letters > 0 {
        let (places, seconds): (Vec<_>, Vec<_>) = game.gold().into_iter().unzip();
        let mut line = named("Gold", &places);
        match seconds.split_first() {
            Some((&left, others)) => line.extend([
                Span::styled("◆".repeat(others.len()) + "◇", theme.gold),
                Span::styled(soon("fades", left, width), theme.muted),
            ]),
            None => line.push_span(Span::styled("none now", theme.muted)),
        }
        rows.push(line);
    }
    rows
}

/// " ebbs in 12s", or in a narrow column only the seconds.
fn soon(event: &str, seconds: u64, width: u16) -> String {
    if width >= 24 { format!(" {event} in {seconds:2}s") } else { format!(" {seconds:2}s") }
}
