//! All that is on a board at one moment, as plain data that knows no game and no painter.

use std::collections::BTreeMap;

use compact_str::CompactString;

use super::geometry::{Spot, middle};
use super::lettering::Lettering;
use crate::puzzle::{Position, Size};
use crate::tui::look::Hue;

/// In each list, later things lie over earlier ones.
pub struct Scene {
    pub size: Size,
    /// A gap in the grid has none, and a cell that is out of view needs none.
    pub tiles: BTreeMap<Position, Tile>,
    /// Whether each letter is on a block of its own, as on a board whose letters fall.
    pub has_blocks: bool,
    /// They lie under the tiles that fall into their cells.
    pub vanishing: Vec<Vanishing>,
    /// Those of missed words come first, and do not show through the rest.
    pub ribbons: Vec<Ribbon>,
    pub markings: Vec<(Position, Marking)>,
    pub cursor: Option<Position>,
    pub labels: Vec<(Position, Label)>,
    pub confetti: Vec<Scrap>,
    pub has_card: bool,
    /// It colours the card a little, and the scenery.
    pub tint: Option<Hue>,
    /// Symbols on the card, under all else.
    pub scenery: Vec<(Spot, char)>,
    /// In pixels, the share of its cell that a tile takes.
    pub zoom: f32,
    /// In the last seconds, the share of them that is left.
    pub time_left: Option<f32>,
    pub beam: Option<Beam>,
    /// How many rows are under water, from the bottom.
    pub water: f32,
    pub fuse: Option<FuseLine>,
}

/// The light of a lantern, which reaches so many cells.
#[derive(Clone, Copy)]
pub struct Beam {
    pub at: Position,
    pub reach: f32,
}

/// The ends of a row or a column, and the share of its fuse that is left.
#[derive(Clone, Copy)]
pub struct FuseLine {
    pub line: [Position; 2],
    pub left: f32,
}

pub struct Tile {
    pub letter: CompactString,
    pub light: Light,
    /// How far it is from its cell, in columns and rows of the grid. Ribbons, markings and labels
    /// go with it. The cursor and the mouse keep to the cell.
    pub offset: [f32; 2],
}

/// A tile that has left the board, and is still fading from its cell.
pub struct Vanishing {
    pub at: Position,
    pub letter: CompactString,
    pub hue: Hue,
    /// How far it has gone, from 0 to 1.
    pub gone: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Lit,
    /// The letter is muted, unless it is on a ribbon.
    Dim,
    /// Only a dot shows, even on a ribbon.
    Dark,
}

/// A band through any path of cells.
pub struct Ribbon {
    pub cells: Vec<Position>,
    pub hue: Hue,
    /// How much of its length is drawn, from 0 to 1.
    pub drawn: f32,
    /// 1 is the usual, less is fading, and 2 is opaque.
    pub strength: f32,
    /// Whether it narrows between its cells, so that a path with tight turns can be followed.
    pub is_beaded: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marking {
    Hinted,
    /// In a word that was never found.
    Missed,
    /// Part of the hidden message.
    Message,
    /// The end of the last word of a relay.
    Baton,
    Gold {
        is_fading: bool,
    },
}

/// Text beside a tile.
pub enum Label {
    Stars {
        won: u8,
        is_above: bool,
    },
    /// They have `risen` from 0 to 1, on a ribbon of this `strength`.
    Points {
        points: i32,
        risen: f32,
        strength: f32,
    },
}

/// A piece of confetti, which may be anywhere in the window.
pub struct Scrap {
    /// In columns and rows of the window.
    pub at: [f32; 2],
    pub hue: Hue,
    /// Counts up as it tumbles.
    pub turns: f32,
}

impl Scene {
    /// Lit tiles, at rest on a card.
    pub fn new<L: Into<CompactString>>(
        size: Size,
        letters: impl Iterator<Item = (Position, L)>,
    ) -> Self {
        let tile = |letter: L| Tile { letter: letter.into(), light: Light::Lit, offset: [0.0; 2] };
        Self {
            size,
            tiles: letters.map(|(at, letter)| (at, tile(letter))).collect(),
            has_blocks: false,
            vanishing: Vec::new(),
            ribbons: Vec::new(),
            markings: Vec::new(),
            cursor: None,
            labels: Vec::new(),
            confetti: Vec::new(),
            has_card: true,
            tint: None,
            scenery: Vec::new(),
            zoom: 1.0,
            time_left: None,
            beam: None,
            water: 0.0,
            fuse: None,
        }
    }

    pub fn light_all(&mut self, light: Light) {
        self.tiles.values_mut().for_each(|tile| tile.light = light);
    }

    /// Where a cell's tile is now.
    pub fn spot(&self, at: Position) -> Spot {
        let offset = self.tiles.get(&at).map_or([0.0; 2], |tile| tile.offset);
        [0, 1].map(|axis| middle(at)[axis] + offset[axis])
    }

    /// The row at which the water begins, if there is any.
    pub fn surface(&self) -> Option<f32> {
        (self.water > 0.0).then_some(self.size.height as f32 - 0.5 - self.water)
    }

    pub fn lettering(&self) -> Lettering {
        let letters = self.tiles.values().map(|tile| tile.letter.as_str());
        let is_framed = self.has_blocks || self.ribbons.iter().any(|ribbon| ribbon.is_beaded);
        Lettering::of(self.size, letters.filter(|letter| !letter.is_empty())).framed(is_framed)
    }

    /// How red the card is, from 0 to 1. It goes by steps, so that the whole of the card is not
    /// sent with every frame.
    pub fn alarm(&self) -> f32 {
        self.time_left.map_or(0.0, |left| 1.0 - 0.06 * (10.0 * left).ceil())
    }
}

impl FuseLine {
    /// The top left and the bottom right corner of a share of its length.
    pub fn corners(self, share: f32) -> [Spot; 2] {
        let [from, to] = self.line.map(middle);
        let length = |axis: usize| to[axis] - from[axis] + 1.0;
        let along = usize::from(self.line[0].row != self.line[1].row);
        let low = from.map(|at| at - 0.5);
        [low, [0, 1].map(|axis| low[axis] + if axis == along { share * length(axis) } else { 1.0 })]
    }
}

impl Ribbon {
    pub fn new(cells: impl Into<Vec<Position>>, hue: Hue) -> Self {
        Self { cells: cells.into(), hue, drawn: 1.0, strength: 1.0, is_beaded: false }
    }

    /// In steps from cell to cell.
    fn length(&self) -> f32 {
        self.drawn * self.cells.len().saturating_sub(1) as f32
    }

    /// How many of its cells it has come to.
    pub fn reached(&self) -> usize {
        (self.length() as usize + 1).min(self.cells.len())
    }

    /// The `spot` of each of those, and then its tip, if that is between two.
    pub fn line(&self, spot: impl Fn(Position) -> Spot) -> Vec<Spot> {
        let (reached, ahead) = self.cells.split_at(self.reached());
        let mut line: Vec<_> = reached.iter().map(|&at| spot(at)).collect();
        let share = self.length().fract();
        if let (Some(&from), Some(&next), true) = (line.last(), ahead.first(), share > 0.0) {
            line.push([0, 1].map(|axis| from[axis] + share * (spot(next)[axis] - from[axis])));
        }
        line
    }
}
