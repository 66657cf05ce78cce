//! The pieces that screens are drawn from. None of them changes any state.
//!
//! This file holds the small ones, and helpers for fitting text.

mod banner;
mod countdown;
mod geometry;
mod grid;
mod input_box;
mod result_card;
mod status_bar;
mod word_list;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Widget};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

pub use banner::Banner;
pub use countdown::CountdownBar;
pub use geometry::{GridGeometry, Pitch};
pub use grid::{Flourish, GridView};
pub use input_box::{InputBox, edit, insert};
pub use result_card::ResultCard;
pub use status_bar::{Status, StatusBar, Tone};
pub use word_list::{ListShape, WordList};

use super::theme::Theme;
use crate::words::text;

/// A rounded box with a title.
pub fn panel(title: &str, theme: &Theme) -> Block<'static> {
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(theme.muted);
    let block = block.padding(Padding::horizontal(1));
    if title.is_empty() {
        block
    } else {
        block.title(Span::styled(format!(" {title} "), theme.accent.not_dim()))
    }
}

/// The room inside a [`panel`].
pub fn inside(panel: Rect) -> Rect {
    Block::bordered().padding(Padding::horizontal(1)).inner(panel)
}

/// The middle of `area`, at most this large.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(
        Constraint::Length(width.min(area.width)),
        Constraint::Length(height.min(area.height)),
    )
}

/// A count as a length on the screen.
pub fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// Which row of `area` a point is on.
pub fn row_at(area: Rect, at: Position) -> Option<usize> {
    area.contains(at).then(|| usize::from(at.y - area.y))
}

/// The first row to show, as near to `top` as keeps the row `wanted` in view.
pub fn scrolled(top: usize, wanted: usize, shown: usize, total: usize) -> usize {
    top.min(wanted).max((wanted + 1).saturating_sub(shown)).min(total.saturating_sub(shown))
}

/// Marks the borders of a panel where rows lie above or below what it shows.
pub fn mark_more(panel: Rect, above: usize, below: usize, buffer: &mut Buffer, theme: &Theme) {
    let rows = inside(panel);
    for (y, count, arrow) in [(panel.y, above, '▴'), (panel.bottom().saturating_sub(1), below, '▾')]
    {
        let mark = Span::styled(format!(" {arrow} {count} "), theme.accent.not_dim());
        let width = if count > 0 { cells(mark.width()).min(rows.width) } else { 0 };
        mark.render(Rect::new(rows.right() - width, y, width, 1), buffer);
    }
}

/// Text with `right` at its far end, in exactly `width` columns.
pub fn spread(left: &str, right: &str, width: usize) -> [String; 2] {
    let room = width.saturating_sub(right.width());
    [
        text::pad(&text::shorten(left, room.saturating_sub(usize::from(!right.is_empty()))), room),
        right.to_owned(),
    ]
}

/// Breaks text into lines at its spaces, or anywhere in a word that is too long.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in text.split(' ') {
        let mut line = lines.pop().unwrap_or_default();
        if !line.is_empty() && line.width() + 1 + word.width() > width {
            lines.push(std::mem::take(&mut line));
        }
        line.extend((!line.is_empty()).then_some(' '));
        let mut used = line.width();
        for cluster in word.graphemes(true) {
            if used + cluster.width() > width {
                lines.push(std::mem::take(&mut line));
                used = 0;
            }
            line.push_str(cluster);
            used += cluster.width();
        }
        lines.push(line);
    }
    lines
}

/// The keys on offer, in the middle of the screen's last row.
pub struct Footer<'a> {
    /// Keys and what they do. If they do not all fit, the last two are the last to go.
    pub keys: &'a [(&'a str, &'a str)],
    pub theme: &'a Theme,
}

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut keys: Vec<_> = self.keys.iter().filter(|(key, _)| !key.is_empty()).collect();
        while keys.iter().map(|(key, does)| key.width() + does.width() + 4).sum::<usize>()
            > usize::from(area.width) + 3
        {
            keys.remove(keys.len().saturating_sub(3));
        }
        let spans = keys.iter().flat_map(|(key, does)| {
            let muted = self.theme.muted;
            [
                Span::styled(" · ", muted),
                Span::styled(*key, self.theme.accent),
                Span::styled(format!(" {does}"), muted),
            ]
        });
        Line::from_iter(spans.skip(1))
            .centered()
            .render(area.rows().next_back().unwrap_or(area), buffer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_at_spaces_and_inside_long_words() {
        assert_eq!(
            wrap("a bb ccc dddddddd さくら", 5),
            ["a bb", "ccc", "ddddd", "ddd", "さく", "ら"]
        );
    }
}
