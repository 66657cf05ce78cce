//! The rules that are read before a game begins.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Paragraph};

use crate::game::Briefing;
use crate::tui::canvas::Canvas;
use crate::tui::look::Hue;
use crate::tui::widgets::{cells, centred, paragraph};
use crate::tui::world::World;

/// No line is longer than this, however wide the card.
const MEASURE: u16 = 56;

/// They take the place of the grid, which would otherwise be studied for nothing. If the card is
/// too small for them, they take the window.
pub fn draw(
    briefing: &Briefing,
    tint: Option<Hue>,
    card: Rect,
    canvas: &mut Canvas,
    world: &World,
) {
    let theme = &world.theme;
    let rules = briefing.lines.iter().map(|line| (line.as_str(), theme.gold));
    let parts: Vec<_> = [(briefing.heading.as_str(), theme.accent)]
        .into_iter()
        .chain(rules)
        .chain([("Any key starts the clock.", theme.muted)])
        .collect();
    let window = Rect { height: world.area.height.saturating_sub(1), ..world.area };
    let laid_out = |area: Rect, margin: u16, is_spaced: bool| {
        let width = area.width.saturating_sub(margin).min(MEASURE);
        let parts: Vec<_> =
            parts.iter().map(|&(text, style)| paragraph(text, width, style)).collect();
        (area, if is_spaced { parts.join(&Line::default()) } else { parts.concat() })
    };
    let roomy = [(card, true), (card, false), (window, true)].into_iter();
    let (area, lines) = (roomy.map(|(area, is_spaced)| laid_out(area, 4, is_spaced)))
        .find(|(area, lines)| cells(lines.len()) <= area.height)
        .unwrap_or_else(|| laid_out(window, 0, false));
    canvas.draw(Clear, area);
    let ground = theme.card(tint, 0.0).map_or(Style::new(), |colour| Style::new().bg(colour));
    canvas.buffer_mut().set_style(area, theme.base.patch(ground));
    let place = centred(area, area.width, cells(lines.len()));
    canvas.draw(Paragraph::new(lines).centered(), place);
}
