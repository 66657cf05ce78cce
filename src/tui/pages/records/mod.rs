//! The records: an [`overview`], and some [`tables`].

mod overview;
mod tables;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Page, command, footer, scroll, sheet, usually};
use crate::tui::canvas::Canvas;
use crate::tui::command::{Command, PageKind};
use crate::tui::event::Input;
use crate::tui::widgets::{cells, draw_lines, take_left, take_top, turned};
use crate::tui::world::{Request, World};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Overview,
    Games,
    Bests,
    Rush,
    Words,
}

const TABS: [Tab; 5] = [Tab::Overview, Tab::Games, Tab::Bests, Tab::Rush, Tab::Words];

#[derive(Default)]
pub struct RecordsPage {
    tab: Tab,
    top: usize,
}

/// The row of tabs, and the room under it.
fn layout(world: &World) -> [Rect; 2] {
    let mut area = sheet(world);
    let (tabs, gap) = (take_top(&mut area, 1), u16::from(area.height >= 16));
    take_top(&mut area, gap);
    [tabs, area]
}

impl RecordsPage {
    /// The first line is its heading. The overview is no table, and has none.
    fn table(&self, width: u16, world: &World) -> Vec<Line<'static>> {
        match self.tab {
            Tab::Overview => Vec::new(),
            Tab::Games => tables::games(width, world),
            Tab::Bests => tables::bests(width, world),
            Tab::Rush => tables::rushes(width, world),
            Tab::Words => tables::collections(width, world),
        }
    }

    fn draw_tabs(&self, mut row: Rect, canvas: &mut Canvas, world: &World) {
        let gap = u16::from(row.width >= 50);
        for (index, tab) in TABS.into_iter().enumerate() {
            let label = format!(" {tab:?} ");
            let place = take_left(&mut row, cells(label.len()) + gap);
            canvas.draw(
                Span::styled(
                    label,
                    if tab == self.tab { world.theme.chosen } else { world.theme.muted },
                ),
                place,
            );
            canvas.target(place, Command::Group(index));
            if tab == self.tab {
                canvas.focus(place.as_position());
            }
        }
        canvas.draw(Span::styled("─".repeat(row.width.into()), world.theme.faint), row);
    }
}

impl Page for RecordsPage {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let [_, area] = layout(world);
        match command(input, world) {
            Some(Command::Turn(by) | Command::NextPanel(by)) => {
                *self = Self { tab: turned(&TABS, self.tab, by), top: 0 }
            }
            Some(Command::Group(index)) => *self = Self { tab: TABS[index], top: 0 },
            Some(Command::Choose | Command::Item(_)) if self.tab == Tab::Overview => {
                return vec![Request::Open(PageKind::Calendar)];
            }
            Some(other) => {
                let hidden = self.table(area.width, world).len().saturating_sub(area.height.into());
                scroll(&mut self.top, hidden, other);
                return usually(other);
            }
            None => {}
        }
        Vec::new()
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        let [tabs, mut area] = layout(world);
        self.draw_tabs(tabs, canvas, world);
        let mut lines = self.table(area.width, world).into_iter();
        let doing = if let Some(heading) = lines.next() {
            canvas.draw(heading, take_top(&mut area, 1));
            draw_lines(lines.collect(), self.top, area, canvas, &world.theme);
            (Command::Step(1), "scroll")
        } else {
            overview::draw(area, canvas, world);
            (Command::Choose, "dailies")
        };
        footer(&[doing, (Command::Turn(1), "more"), (Command::Back, "back")], canvas, world);
    }
}
