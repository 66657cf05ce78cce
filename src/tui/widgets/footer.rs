//! The keys on offer. A click on one does what the key would.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{cells, flow};
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::keymap::Scope;
use crate::tui::world::World;

/// If they do not all fit, the first are the first to go.
pub fn draw_footer(
    scope: Scope,
    keys: &[(Command, &str)],
    area: Rect,
    canvas: &mut Canvas,
    world: &World,
) {
    let entry = |&(command, does): &(Command, &str)| {
        let key = Some(world.keymap.key(scope, command)).filter(|key| !key.is_empty())?;
        let spans = [
            Span::styled(key, world.theme.accent),
            Span::styled(format!(" {does}"), world.theme.muted),
        ];
        Some((command, Line::from_iter(spans)))
    };
    let entries: Vec<_> = keys.iter().filter_map(entry).collect();
    let widths: Vec<_> = entries.iter().map(|(_, line)| cells(line.width())).collect();
    let gap = if area.width < 60 { 2 } else { 3 };
    let fitted = (0..entries.len())
        .find_map(|left_out| Some((left_out, flow(&widths[left_out..], gap, area)?)));
    let Some((left_out, places)) = fitted else { return };
    for ((command, line), place) in entries.into_iter().skip(left_out).zip(places) {
        canvas.draw(line, place);
        canvas.target(place, command);
    }
}
