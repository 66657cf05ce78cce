//! The worlds and levels of the journey, from `assets/journey.toml`.

use super::assets::{JourneyWorld, Level};
use super::built_in::JOURNEY;
use crate::puzzle::{Position, Size};

pub const STARS_FOR_A_LEVEL: u8 = 3;

pub fn worlds() -> &'static [JourneyWorld] {
    &JOURNEY.worlds
}

pub fn levels() -> impl Iterator<Item = &'static Level> + Clone {
    worlds().iter().flat_map(|world| &world.levels)
}

pub fn level(id: &str) -> Option<&'static Level> {
    levels().find(|level| level.id == id)
}

impl JourneyWorld {
    /// Where each level is on its map.
    pub fn stops(&self) -> Vec<Position> {
        let rows = self.road.iter().enumerate();
        let mut stops: Vec<_> = rows
            .flat_map(|(row, text)| {
                text.bytes().zip(0..).map(move |(c, col)| (c, Position::new(row, col)))
            })
            .filter(|(c, _)| c.is_ascii_digit())
            .collect();
        stops.sort_unstable();
        stops.into_iter().map(|(_, at)| at).collect()
    }

    pub fn map_size(&self) -> Size {
        Size::new(self.road.iter().map(String::len).max().unwrap_or(1), self.road.len())
    }
}

impl Level {
    /// Its place in the whole journey, from 1.
    pub fn number(&self) -> usize {
        levels().take_while(|level| level.id != self.id).count() + 1
    }

    /// The last of each world is one.
    pub fn is_boss(&self) -> bool {
        self.world().and_then(|world| world.levels.last()).is_some_and(|last| last.id == self.id)
    }

    pub fn following(&self) -> Option<&'static Self> {
        levels().nth(self.number())
    }

    pub fn world(&self) -> Option<&'static JourneyWorld> {
        worlds().iter().find(|world| world.levels.iter().any(|level| level.id == self.id))
    }
}
