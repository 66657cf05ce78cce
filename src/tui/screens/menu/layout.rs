//! Where the parts of the menu are, for drawing and for the mouse alike.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::Focus;
use super::rows::OPTIONS;
use crate::tui::screens::body;
use crate::tui::widgets::{centred, inside};
use crate::tui::world::World;

pub struct MenuLayout {
    pub banner: Rect,
    pub list: Rect,
    pub search: Rect,
    pub rows: Rect,
    pub about: Rect,
    pub options: Rect,
    pub pages: Rect,
}

impl MenuLayout {
    pub fn new(world: &World, focus: Focus) -> Self {
        let area = centred(body(world), 104, 38);
        let (banner, gap) = match area.height {
            28.. => (3, 1),
            22.. => (3, 0),
            14.. => (1, 0),
            _ => (0, 0),
        };
        let [banner, _, panels] =
            Layout::vertical([Length(banner), Length(gap), Fill(1)]).areas(area);
        // A narrow window shows only the side that has the focus.
        let side = match (panels.width, focus) {
            (76.., _) => panels.width * 11 / 20 + 2,
            (_, Focus::Side(_)) => panels.width,
            _ => 0,
        };
        let [list, side] = Layout::horizontal([Fill(1), Length(side)]).areas(panels);
        let options = match side.height {
            24.. => 9,
            13.. => 8,
            _ => 6,
        };
        let about =
            Some(side.height.saturating_sub(options + 5)).filter(|&rows| rows >= 3).unwrap_or(0);
        let [about, options, pages] =
            Layout::vertical([Length(about), Fill(1), Length(5)]).areas(side);
        let [search, rows] = Layout::vertical([Length(1), Fill(1)]).areas(inside(list));
        Self { banner, list, search, rows, about, options, pages }
    }

    /// The place of each line of the side panels: the options, and then the pages in two columns.
    pub fn side_lines(&self) -> impl Iterator<Item = Rect> {
        let columns: [Rect; 2] = Layout::horizontal([Fill(1), Fill(1)]).areas(inside(self.pages));
        inside(self.options)
            .rows()
            .take(OPTIONS)
            .chain(columns.into_iter().flat_map(|column| column.rows()))
    }
}
