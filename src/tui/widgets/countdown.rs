//! The clock, with a bar that drains.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::game::{Countdown, Minutes};
use crate::tui::theme::Theme;

pub struct CountdownBar<'a> {
    pub countdown: &'a Countdown,
    pub theme: &'a Theme,
}

impl Widget for CountdownBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { countdown, theme } = self;
        let line = match countdown.left().zip(countdown.limit().duration()) {
            None => Line::from(vec![
                Span::styled("no limit ", theme.muted),
                Span::styled(Minutes(countdown.elapsed()).to_string(), theme.accent),
            ]),
            Some((left, limit)) => {
                let (time, time_style, bar_style) = match countdown.is_low() {
                    true => (format!(" {}! ", Minutes(left)), theme.bad.reversed(), theme.bad),
                    false => (format!(" {} ", Minutes(left)), theme.base.bold(), theme.good),
                };
                let width = u64::from(area.width.saturating_sub(10));
                let full = (width * left.as_secs()).div_ceil(limit.as_secs().max(1));
                Line::from(vec![
                    Span::styled(time, time_style),
                    Span::styled("━".repeat(full as usize), bar_style),
                    Span::styled("─".repeat((width - full) as usize), theme.muted),
                ])
            }
        };
        line.right_aligned().render(area, buffer);
    }
}
