//! Where the parts of the title screen are. One that there is no room for is empty.

use ratatui::layout::Rect;

use super::columns::{GROUP_WIDTH, NAME_WIDTH};
use super::{Title, logo};
use crate::tui::pages::{body, sheet};
use crate::tui::widgets::{take_left, take_top};
use crate::tui::world::World;

const LEAST_FOR_ABOUT: u16 = 20;

pub struct TitleLayout {
    pub logo: Rect,
    pub bar: Rect,
    /// The search, and the levels beside it.
    pub search: Rect,
    pub listing: Rect,
    /// How many columns the listing has. What a search finds is in one, the best first.
    pub across: usize,
    pub about: Rect,
}

impl TitleLayout {
    pub fn new(title: &Title, world: &World) -> Self {
        let mut area = sheet(world);
        let (width, height) = (area.width, area.height);
        let (gap, air) = (u16::from(height >= 19), u16::from(height >= 28));
        let whole = if world.area.width > 80 { body(world) } else { world.area };
        let logo = Rect {
            x: whole.x,
            width: whole.width,
            ..take_top(&mut area, logo::height(world.area))
        };
        take_top(&mut area, gap);
        let mut bar = take_top(&mut area, 2);
        if whole == world.area {
            (bar.x, bar.width) = (whole.x, whole.width);
        }
        take_top(&mut area, gap);
        let search = take_top(&mut area, 1);
        take_top(&mut area, air);

        let columns_in = |width: u16| (width.saturating_sub(GROUP_WIDTH) / NAME_WIDTH).max(1);
        let across = columns_in(width * 3 / 4);
        let wanted = GROUP_WIDTH + across * NAME_WIDTH;
        let (listing, across) = if across > 1 && width >= wanted + 2 + LEAST_FOR_ABOUT {
            (take_left(&mut area, wanted), across)
        } else {
            (std::mem::take(&mut area), columns_in(width))
        };
        take_left(&mut area, 2 + air);
        let across = if title.is_searching() { 1 } else { across.into() };
        Self { logo, bar, search, listing, across, about: area }
    }
}
