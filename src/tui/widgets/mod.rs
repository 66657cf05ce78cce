//! The pieces that pages are drawn from. This file holds the small ones.

mod digits;
mod footer;
mod form;
mod input_box;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

pub use super::fit::{
    cells, centred, flow, moved, scrolled, spread, take_bottom, take_left, take_top, turned, wrap,
};
pub use digits::LargeDigits;
pub use footer::draw_footer;
pub use form::{Emphasis, Form, Row};
pub use input_box::{InputBox, edit, insert, is_typing, type_into};

use super::canvas::Canvas;
use super::command::Command;
use super::look::Theme;
use crate::words::text;

/// Draws a title with a rule after it and a note at its far end, and returns the room below.
pub fn heading(
    title: &str,
    note: &str,
    mut area: Rect,
    canvas: &mut Canvas,
    theme: &Theme,
) -> Rect {
    let width = usize::from(area.width);
    let title = text::shorten(title, width);
    let note = if note.is_empty() || title.width() + note.width() + 2 > width {
        String::new()
    } else {
        format!(" {note}")
    };
    let rule = "─".repeat(width.saturating_sub(title.width() + note.width() + 1));
    let line = Line::from(vec![
        Span::styled(title + " ", theme.accent),
        Span::styled(rule, theme.faint),
        Span::styled(note, theme.muted),
    ]);
    canvas.draw(line, take_top(&mut area, 1));
    area
}

/// A row of tabs. A click on one is [`Command::Group`].
pub fn draw_tabs(
    names: impl IntoIterator<Item = impl AsRef<str>>,
    chosen: usize,
    mut row: Rect,
    canvas: &mut Canvas,
    theme: &Theme,
) {
    let gap = u16::from(row.width >= 50);
    for (index, name) in names.into_iter().enumerate() {
        let label = format!(" {} ", name.as_ref());
        let place = take_left(&mut row, cells(label.width()) + gap);
        canvas.draw(
            Span::styled(label, if index == chosen { theme.chosen } else { theme.muted }),
            place,
        );
        canvas.target(place, Command::Group(index));
        if index == chosen {
            canvas.focus(place.as_position());
        }
    }
    canvas.draw(Span::styled("─".repeat(row.width.into()), theme.faint), row);
}

/// A bar of this width, with a share of it filled.
pub fn bar(share: f32, width: u16, style: Style, theme: &Theme) -> [Span<'static>; 2] {
    let full = ((share * f32::from(width)).ceil() as u16).min(width);
    [
        Span::styled("━".repeat(full.into()), style),
        Span::styled("─".repeat((width - full).into()), theme.faint),
    ]
}

/// How often a [`spinner`] turns.
pub const SPIN: Duration = Duration::from_millis(125);

/// Shows that something has been going on since some time.
pub fn spinner(doing: &str, since: Instant, now: Instant) -> String {
    let turns = now.saturating_duration_since(since).div_duration_f32(SPIN) as usize;
    format!("{doing} {}", ["─", "╲", "│", "╱"][turns % 4])
}

/// Text wrapped to a width, in one style.
pub fn paragraph(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = text.split('\n').flat_map(|line| wrap(line, width.into()));
    lines.map(|line| Line::styled(line, style)).collect()
}

/// Draws lines from `top` on, with arrows beside them if there are more.
pub fn draw_lines(lines: Vec<Line>, top: usize, area: Rect, canvas: &mut Canvas, theme: &Theme) {
    let hidden = lines.len().saturating_sub(area.height.into());
    let top = top.min(hidden);
    canvas.draw(Paragraph::new(lines.into_iter().skip(top).collect::<Vec<_>>()), area);
    mark_more(area, top > 0, top < hidden, canvas, theme);
}

/// Arrows just past the right edge of an area, towards the rows that are out of view.
pub fn mark_more(area: Rect, above: bool, below: bool, canvas: &mut Canvas, theme: &Theme) {
    let x = area.right().min(canvas.area().right().saturating_sub(1));
    for (has_more, y, arrow, by) in
        [(above, area.y, "▴", -1), (below, area.bottom().saturating_sub(1), "▾", 1)]
    {
        if has_more && !area.is_empty() {
            canvas.put((x, y).into(), arrow, theme.accent);
            canvas.target(Rect::new(x, y, 1, 1), Command::Leap(by));
        }
    }
}
