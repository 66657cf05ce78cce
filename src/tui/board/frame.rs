//! What is round the letters: the card, the rulers, the arrows of a grid that scrolls, and the
//! fuse of the last seconds.

use ratatui::layout::{Position as Point, Rect};
use ratatui::style::Style;

use super::{Geometry, Role, Scene};
use crate::tui::canvas::Canvas;
use crate::tui::look::Theme;
use crate::tui::widgets::cells;

/// A card where the colours allow one, and otherwise a line down each side.
pub fn draw_card(card: Rect, fuse: Option<f32>, canvas: &mut Canvas, theme: &Theme) {
    // It reddens by steps, so that the whole of it is not sent with every frame.
    let alarm = fuse.map_or(0.0, |left| 1.0 - 0.06 * (10.0 * left).ceil());
    match theme.card(alarm) {
        Some(colour) => canvas.buffer_mut().set_style(card, Style::new().bg(colour)),
        None => sides(card).for_each(|(point, _)| canvas.put(point, "│", theme.faint)),
    }
}

pub fn draw_margins(scene: &Scene, geometry: &Geometry, canvas: &mut Canvas, theme: &Theme) {
    if let Some(corner) = geometry.rulers {
        draw_rulers(scene, geometry, corner, canvas, theme);
    }
    if let Some(left) = scene.fuse {
        draw_fuse(geometry.card, left, canvas, theme);
    }
    let Geometry { card, first, shown, size, .. } = *geometry;
    let (right, bottom) = (card.right().saturating_sub(1), card.bottom().saturating_sub(1));
    let middle = card.y + card.height / 2;
    for (has_more, point, arrow) in [
        (first.row > 0, Point::new(right, card.y), "▴"),
        (first.row + shown.height < size.height, Point::new(right, bottom), "▾"),
        (first.col > 0, Point::new(card.x, middle), "◂"),
        (first.col + shown.width < size.width, Point::new(right, middle), "▸"),
    ] {
        if has_more {
            canvas.put(point, arrow, theme.accent.not_dim());
        }
    }
}

/// The characters down both sides, each with how many rows are below it.
fn sides(card: Rect) -> impl Iterator<Item = (Point, u16)> {
    let row = move |y| {
        [card.x, card.right().saturating_sub(1)].map(|x| (Point::new(x, y), card.bottom() - 1 - y))
    };
    (card.top()..card.bottom()).flat_map(row)
}

/// A bar down each side, which drains by eighths of a row.
fn draw_fuse(card: Rect, left: f32, canvas: &mut Canvas, theme: &Theme) {
    const LEVELS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
    let eighths = (8.0 * left * f32::from(card.height)).ceil() as usize;
    for (point, below) in sides(card) {
        if let Some(level) = eighths.checked_sub(8 * usize::from(below) + 1) {
            canvas.put(point, LEVELS[level.min(7)], theme.bad.not_dim());
        }
    }
}

fn draw_rulers(
    scene: &Scene,
    geometry: &Geometry,
    corner: Point,
    canvas: &mut Canvas,
    theme: &Theme,
) {
    let Geometry { first, shown, size, pitch, letter_width, .. } = *geometry;
    let cursor = scene.roles.iter().find(|role| role.1 == Role::Cursor).map(|role| role.0);
    let style = |is_cursors| if is_cursors { theme.accent } else { theme.muted };
    let digits = |count: usize| count.saturating_sub(1).to_string().len();
    // Numbers that would crowd each other are given for only some of the columns.
    let every = match digits(first.col + shown.width) {
        1 => 1,
        digits => (digits + 2).div_ceil(pitch.x.into()),
    };
    for (at, point) in geometry.in_view() {
        if at.row == first.row {
            let number = if at.col % every == 0 { at.col.to_string() } else { "·".to_owned() };
            let x = (point.x + letter_width).saturating_sub(cells(number.chars().count()));
            let is_cursors = cursor.is_some_and(|cursor| cursor.col == at.col);
            canvas.put(Point::new(x, corner.y), &number, style(is_cursors));
        }
        if at.col == first.col {
            let number = format!("{:>1$}", at.row, digits(size.height));
            let is_cursors = cursor.is_some_and(|cursor| cursor.row == at.row);
            canvas.put(Point::new(corner.x + 1, point.y), &number, style(is_cursors));
        }
    }
}
