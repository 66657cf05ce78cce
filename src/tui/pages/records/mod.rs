//! The records: an [`overview`], some [`tables`], and the [`collection`] of words.

mod collection;
mod overview;
mod tables;

use ratatui::layout::Rect;
use ratatui::text::Line;

use self::collection::CollectionPage;
use super::{Page, command, footer, scroll, sheet, usually};
use crate::tui::canvas::Canvas;
use crate::tui::command::{Command, PageKind};
use crate::tui::event::Input;
use crate::tui::widgets::{Form, draw_lines, draw_tabs, take_top, turned};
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
    /// The categories of the last tab.
    form: Form,
}

/// The row of tabs, and the room under it.
fn layout(world: &World) -> [Rect; 2] {
    let mut area = sheet(world);
    let (tabs, gap) = (take_top(&mut area, 1), u16::from(area.height >= 16));
    take_top(&mut area, gap);
    [tabs, area]
}

impl RecordsPage {
    /// The first line is its heading. The first and last tabs are no tables, and have none.
    fn table(&self, width: u16, world: &World) -> Vec<Line<'static>> {
        match self.tab {
            Tab::Overview | Tab::Words => Vec::new(),
            Tab::Games => tables::games(width, world),
            Tab::Bests => tables::bests(width, world),
            Tab::Rush => tables::rushes(width, world),
        }
    }
}

impl Page for RecordsPage {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let [_, area] = layout(world);
        match command(input, world) {
            Some(Command::Turn(by) | Command::NextPanel(by)) => {
                *self = Self { tab: turned(&TABS, self.tab, by), ..Self::default() }
            }
            Some(Command::Group(index)) => *self = Self { tab: TABS[index], ..Self::default() },
            Some(Command::Choose | Command::Item(_)) if self.tab == Tab::Overview => {
                return vec![Request::Open(PageKind::Calendar)];
            }
            Some(other) if self.tab == Tab::Words => {
                return match self.form.handle(other, &collection::rows(area.width, world)) {
                    Some(Command::Item(index))
                        if let Some(it) = world.catalog.categories().get(index) =>
                    {
                        vec![Request::Push(Box::new(CollectionPage::of(it)))]
                    }
                    other => other.map(usually).unwrap_or_default(),
                };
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
        draw_tabs(
            TABS.map(|tab| format!("{tab:?}")),
            self.tab as usize,
            tabs,
            canvas,
            &world.theme,
        );
        let mut lines = self.table(area.width, world).into_iter();
        let doing = if let Some(heading) = lines.next() {
            canvas.draw(heading, take_top(&mut area, 1));
            draw_lines(lines.collect(), self.top, area, canvas, &world.theme);
            (Command::Step(1), "scroll")
        } else if self.tab == Tab::Words {
            let (rows, all) =
                (collection::rows(area.width, world), world.catalog.categories().len());
            let heading = format!("Words found, in {} of {all} categories", rows.len());
            canvas.draw(Line::styled(heading, world.theme.muted), take_top(&mut area, 1));
            self.form.draw(&rows, area, canvas, &world.theme);
            (Command::Choose, "show the words")
        } else {
            overview::draw(area, canvas, world);
            (Command::Choose, "dailies")
        };
        footer(&[doing, (Command::Turn(1), "more"), (Command::Back, "back")], canvas, world);
    }
}
