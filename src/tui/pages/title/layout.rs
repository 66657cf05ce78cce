//! Where the parts of the title screen are. One that there is no room for is empty.

use ratatui::layout::Rect;

use super::{Panel, logo};
use crate::tui::pages::{body, sheet};
use crate::tui::widgets::{take_bottom, take_left, take_top};
use crate::tui::world::World;

const OFFERS: u16 = 6;
/// The rows of the longer of the options and the pages, with its heading.
const SIDE_ROWS: u16 = 9;

#[derive(Default)]
pub struct TitleLayout {
    pub logo: Rect,
    pub offers: Rect,
    pub categories: Rect,
    pub about: Rect,
    pub options: Rect,
    pub pages: Rect,
}

impl TitleLayout {
    pub fn new(focus: Panel, world: &World) -> Self {
        let (mut area, mut layout) = (sheet(world), Self::default());
        let top = take_top(&mut area, logo::height(world.area));
        let across = if world.area.width > 80 { body(world) } else { world.area };
        layout.logo = Rect { x: across.x, width: across.width, ..top };
        let (width, height) = (area.width, area.height);
        take_top(&mut area, (height / 17).min(2));

        // A narrow window shows only the panel that has the focus.
        let mut games = match (width, focus) {
            (74.., _) => take_left(&mut area, (width / 4).max(26)),
            (_, Panel::Games) => std::mem::take(&mut area),
            (_, Panel::Options) => return Self { options: area, ..layout },
            (_, Panel::Pages) => return Self { pages: area, ..layout },
        };
        if width < 74 && games.height < 16 {
            layout.offers = take_left(&mut games, width * 9 / 20);
            take_left(&mut games, 1);
        } else {
            let is_tall = games.height >= 34;
            layout.offers = take_top(&mut games, if is_tall { 2 * OFFERS } else { OFFERS + 1 });
            take_top(&mut games, u16::from(height >= 17));
        }
        layout.categories = games;

        let gap = 2 + width / 50;
        take_left(&mut area, gap);
        if width >= 104 && area.height > 2 * SIDE_ROWS {
            let about_width = area.width - gap - (width / 4).max(28);
            layout.about = take_left(&mut area, about_width);
            take_left(&mut area, gap);
            let half = area.height / 2;
            layout.options = take_top(&mut area, half);
            layout.pages = area;
        } else {
            let mut side = take_bottom(&mut area, SIDE_ROWS);
            take_bottom(&mut area, 1);
            layout.about = area;
            let options_width = (side.width * 11 / 20).max(26);
            layout.options = take_left(&mut side, options_width);
            take_left(&mut side, 2);
            layout.pages = side;
        }
        layout
    }
}
