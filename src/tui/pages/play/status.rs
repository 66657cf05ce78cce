//! The rows between the gauges and the list: one for each twist that has a clock of its own, and
//! the perks.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::choosing::view::colour_of;
use crate::game::Game;
use crate::tui::look::{Hue, Theme};
use crate::tui::widgets::{bar, cells, wrap};
use crate::words::text;

/// Their number does not change during a game. Perks have a row each if all of that fits the `room`.
pub fn rows(game: &Game, width: u16, room: u16, theme: &Theme) -> Vec<Line<'static>> {
    let (mut rows, stakes) = (twists(game, width, theme), &game.rules().stakes);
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

fn twists(game: &Game, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let row = |name: &str, share: f32, style: Style, after: String| {
        let name = format!("{name:5} ");
        let bar = bar(share, width.saturating_sub(cells(name.len() + after.len())), style, theme);
        let spans = [Span::styled(name, theme.muted)].into_iter().chain(bar);
        spans.chain([Span::styled(after, style)]).collect::<Line>()
    };
    let (rules, mut rows) = (game.rules(), Vec::new());
    if rules.tide.seconds_to_rise > 0 {
        let left = game.ebbs_in().unwrap_or(0);
        let share = 1.0 - left as f32 / f32::from(rules.tide.seconds_to_rise);
        rows.push(row("Tide", share, theme.swatch(Hue::Water), soon("ebbs", left, width)));
    }
    if rules.fuse.seconds > 0 {
        rows.push(match game.fuse() {
            Some(fuse) => {
                let share = fuse.seconds_left as f32 / fuse.seconds as f32;
                row("Fuse", share, theme.bad, format!(" {:2}s", fuse.seconds_left))
            }
            None => row(
                "Fuse",
                0.0,
                theme.muted,
                soon("next", game.fuse_changes_in().unwrap_or(0), width),
            ),
        });
    }
    if rules.gold.letters > 0 {
        rows.push(gold(game, width, theme));
    }
    rows
}

/// " ebbs in 12s", or in a narrow column only the seconds.
fn soon(event: &str, seconds: u64, width: u16) -> String {
    if width >= 24 { format!(" {event} in {seconds:2}s") } else { format!(" {seconds:2}s") }
}

fn gold(game: &Game, width: u16, theme: &Theme) -> Line<'static> {
    let (gold, name) = (game.gold(), Span::styled("Gold  ", theme.muted));
    let Some(&(_, seconds)) = gold.first() else {
        return Line::from(vec![name, Span::styled("none now", theme.muted)]);
    };
    let marks = Span::styled("◆".repeat(gold.len() - 1) + "◇", theme.gold);
    Line::from(vec![name, marks, Span::styled(soon("fades", seconds, width), theme.muted)])
}
