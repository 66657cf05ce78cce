//! The lines above the gauges.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

use crate::game::Run;
use crate::tui::canvas::Canvas;
use crate::tui::look::Theme;
use crate::tui::widgets::{cells, paragraph};
use crate::tui::world::World;
use crate::words::text;

/// What is played, and under it what its words are, in one row or two. A count is never cut.
pub fn draw(run: &Run, area: Rect, canvas: &mut Canvas, world: &World) {
    let (theme, width) = (&world.theme, usize::from(area.width));
    let category = run.game.origin().and_then(|origin| world.catalog.find(&origin.category).ok());
    let scope = category.and_then(|category| category.scope()).unwrap_or_default();
    let (title, label) = (run.title(), run.occasion.label(run));
    let muted = |text: String| Span::styled(text, theme.muted);
    let beside = width.saturating_sub(label.width() + 3);
    let has_count = run.occasion.series().is_some();
    let lines = if run.game.is_riddle_open() {
        riddle(title, &label, area, theme)
    } else if title.width() <= beside || area.height < 2 && has_count && beside >= 4 {
        let title = Span::styled(text::shorten(title, beside), theme.accent);
        vec![
            Line::from(vec![title, muted(format!(" · {label}"))]),
            muted(text::shorten(scope, width)).into(),
        ]
    } else if area.height < 2 {
        vec![Line::styled(text::shorten(title, width), theme.accent)]
    } else {
        // The scope says what the title does, and more.
        let title = if scope.is_empty() || scope.width() > width { title } else { scope };
        vec![Line::styled(text::shorten(title, width), theme.accent), muted(label).into()]
    };
    canvas.draw(Paragraph::new(lines), area);
}

/// The label gets only the room that the riddle leaves.
fn riddle(riddle: &str, label: &str, area: Rect, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = paragraph(riddle, area.width, theme.accent);
    let beside = Span::styled(format!(" · {label}"), theme.muted.not_bold());
    if cells(lines.len()) < area.height {
        lines.push(Line::styled(label.to_owned(), theme.muted));
    } else if let Some(last) = lines.last_mut()
        && cells(last.width() + beside.width()) <= area.width
    {
        last.push_span(beside);
    }
    lines
}
