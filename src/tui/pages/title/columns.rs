//! The listing in columns, with each group's name beside it: moving about in it, and drawing it.

use std::cell::Cell;
use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::listing::Listed;
use crate::game::stars_drawn;
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::look::Hue;
use crate::tui::widgets::{cells, mark_more, moved, scrolled, take_left};
use crate::tui::world::World;
use crate::words::{Category, text};

/// Room for any built-in category's name, and for its group's.
pub const NAME_WIDTH: u16 = 22;
pub const GROUP_WIDTH: u16 = 10;

#[derive(Default)]
pub struct Columns {
    /// An index into the listing.
    pub chosen: usize,
    /// The first row in view. Only drawing knows how many fit.
    top: Cell<usize>,
}

fn groups(listed: &[Listed]) -> impl Iterator<Item = Range<usize>> {
    listed.chunk_by(|a, b| a.group == b.group).scan(0, |end, group| {
        *end += group.len();
        Some(*end - group.len()..*end)
    })
}

fn rows_of(group: Range<usize>, across: usize) -> impl Iterator<Item = Range<usize>> {
    group.clone().step_by(across).map(move |first| first..group.end.min(first + across))
}

impl Columns {
    /// Moves by an arrow, or leaps from group to group. Says whether it went anywhere.
    pub fn go(&mut self, command: Command, listed: &[Listed], across: usize) -> bool {
        let from = self.chosen;
        let among = |ranges: Vec<Range<usize>>, by| {
            let at = ranges.iter().position(|range| range.contains(&from))?;
            Some((ranges[at].clone(), ranges[moved(at, by, ranges.len())].clone()))
        };
        let to = match command {
            Command::Turn(by) => Some(moved(from, by, listed.len())),
            Command::Step(by) => {
                among(groups(listed).flat_map(|group| rows_of(group, across)).collect(), by)
                    .map(|(row, next)| (next.start + from - row.start).min(next.end - 1))
            }
            Command::Leap(by) => among(groups(listed).collect(), by).map(|(group, next)| {
                if by > 1 || by > 0 && group == next { next.end - 1 } else { next.start }
            }),
            _ => None,
        };
        self.chosen = to.unwrap_or(from);
        self.chosen != from
    }

    pub fn draw(
        &self,
        listed: &[Listed],
        across: usize,
        has_focus: bool,
        area: Rect,
        canvas: &mut Canvas,
        world: &World,
    ) {
        let (theme, shown) = (&world.theme, usize::from(area.height));
        let mut rows = Vec::new();
        for (nth, group) in groups(listed).enumerate() {
            rows.extend((nth > 0 && shown >= 18 && across > 1).then_some(None));
            rows.extend(rows_of(group, across).map(|row| Some((nth, row))));
        }
        let is_wanted = |row: &Option<(_, Range<_>)>| {
            row.as_ref().is_some_and(|(_, row)| row.contains(&self.chosen))
        };
        let wanted = rows.iter().position(is_wanted).unwrap_or(0);
        // Some rows beyond the chosen one stay in view.
        let wanted = [wanted + shown / 4, wanted.saturating_sub(shown / 4), wanted];
        let top = wanted
            .into_iter()
            .fold(self.top.get(), |top, row| scrolled(top, row, shown, rows.len()));
        self.top.set(top);
        mark_more(area, top > 0, top + shown < rows.len(), canvas, theme);

        let mut named = None;
        for (row, mut line) in rows.into_iter().skip(top).zip(area.rows()) {
            let Some((group, row)) = row else { continue };
            let name =
                if named.replace(group) == Some(group) { "" } else { &listed[row.start].group };
            let room = usize::from(GROUP_WIDTH) - 2;
            let name = text::pad(&text::shorten(name, room), room);
            let style = theme.swatch(Hue::Word(group + 2));
            canvas
                .draw(Span::styled(format!("{name} │"), style), take_left(&mut line, GROUP_WIDTH));
            let width = line.width / cells(across);
            for index in row {
                let (place, is_chosen) = (take_left(&mut line, width), index == self.chosen);
                let mut name = name_line(&listed[index], is_chosen, width, world);
                if is_chosen && has_focus {
                    name.spans.iter_mut().for_each(|span| span.style = Style::new());
                    name.style = theme.chosen;
                    canvas.focus(place.as_position());
                }
                canvas.draw(name, place);
                canvas.target(place, listed[index].command);
            }
        }
    }
}

/// A name, with the stars of its best game at the chosen level, and its scope if there is room.
fn name_line(listed: &Listed, is_chosen: bool, width: u16, world: &World) -> Line<'static> {
    let (theme, choices, room) =
        (&world.theme, &world.choices, usize::from(width).saturating_sub(2));
    let name = text::shorten(&listed.name, room);
    let mark = Span::styled(if is_chosen { "▸ " } else { "  " }, theme.accent);
    let spare = room - name.width();
    let mut line = Line::from(vec![mark, Span::raw(name)]);
    let category = match listed.command {
        Command::Item(index) => world.catalog.categories().get(index),
        _ => None,
    };
    if let Some(category) = category
        && let Some(best) = world.records.best(&category.id, choices.difficulty, choices.kind)
    {
        let stars = if spare >= 4 { format!(" {}", stars_drawn(best.stars)) } else { "✓".into() };
        line.push_span(Span::styled(stars, theme.gold));
    }
    if let Some(scope) = category.and_then(Category::scope)
        && let Some(gap) = room.checked_sub(line.width() + scope.width()).filter(|_| room >= 40)
    {
        line.push_span(Span::styled(format!("{:gap$} {scope}", ""), theme.muted));
    }
    line
}
