//! Where the cells of a grid are on the screen. Drawing and the mouse both go by this.

use ratatui::layout::{Position as Point, Rect, Size as Extent};

use super::cells;
use crate::puzzle::{Grid, Position, Size};
use crate::words::Letter;

/// The distance from one letter to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pitch {
    pub x: u16,
    pub y: u16,
}

impl Pitch {
    /// From the most spread out to the closest. A character is about twice as tall as it is wide.
    pub const ALL: [Self; 4] =
        [Self { x: 6, y: 3 }, Self { x: 4, y: 2 }, Self { x: 3, y: 1 }, Self { x: 2, y: 1 }];
}

#[derive(Clone, Copy, Debug)]
pub struct GridGeometry {
    pub panel: Rect,
    pub pitch: Pitch,
    pub letter_width: u16,
    /// The columns that a row's number takes.
    pub number_width: u16,
    /// The screen row of the column numbers. In a low window, it is the panel's border.
    pub numbers_y: u16,
    /// Where the first letter in view is.
    origin: Point,
    /// The first cell in view, and how many are.
    pub first: Position,
    pub shown: Size,
    pub size: Size,
}

impl GridGeometry {
    /// The panel that shows a whole grid, with its column numbers inside the border.
    pub fn panel_for(grid: &Grid, pitch: Pitch) -> Extent {
        Self::new(grid, pitch, Rect::ZERO, Position::default()).extent(grid.size())
    }

    /// Shows as much of the grid as fits, from as near to `first` as leaves no room unused.
    pub fn new(grid: &Grid, pitch: Pitch, panel: Rect, first: Position) -> Self {
        let (size, letter_width) = (grid.size(), cells(grid.letter_width()));
        // Some terminals draw a cluster wider than we reckon, so it gets a column to spare.
        let is_cluster = |letter: &Letter| letter.as_str().chars().nth(1).is_some();
        let gap = 1 + u16::from(grid.alphabet().letters().iter().any(is_cluster));
        let mut geometry = Self {
            panel,
            pitch: Pitch { x: pitch.x.max(letter_width + gap), ..pitch },
            letter_width,
            number_width: cells((size.height - 1).to_string().len()),
            numbers_y: panel.y,
            origin: Point::ORIGIN,
            first,
            shown: size,
            size,
        };
        let (one, Pitch { x, y }) = (geometry.extent(Size::square(1)), geometry.pitch);
        let count = |room: u16, needed: u16, pitch: u16| {
            usize::from(1 + room.saturating_sub(needed) / pitch)
        };
        let shown = Size::new(
            count(panel.width, one.width, x).min(size.width),
            count(panel.height + 1, one.height, y).min(size.height),
        );
        let needed = geometry.extent(shown);
        let is_low = needed.height > panel.height;
        geometry.numbers_y += u16::from(!is_low) + panel.height.saturating_sub(needed.height) / 2;
        geometry.origin = Point::new(
            panel.x + geometry.left_margin() + panel.width.saturating_sub(needed.width) / 2,
            geometry.numbers_y + y.min(2),
        );
        geometry.first = Position::new(
            first.row.min(size.height - shown.height),
            first.col.min(size.width - shown.width),
        );
        Self { shown, ..geometry }
    }

    /// The columns between a row's number and its first letter.
    pub fn gutter(&self) -> u16 {
        self.pitch.x.min(4) / 2 + 1
    }

    fn left_margin(&self) -> u16 {
        2 + self.number_width + self.gutter()
    }

    fn extent(&self, shown: Size) -> Extent {
        let span = |count: usize, pitch: u16| cells((count - 1) * usize::from(pitch));
        let margins = self.left_margin() + self.letter_width + self.gutter() + 1;
        let rows = if self.pitch.y > 1 { 6 } else { 4 };
        Extent::new(
            span(shown.width, self.pitch.x).saturating_add(margins),
            span(shown.height, self.pitch.y) + rows,
        )
    }

    /// Where a cell's letter starts, if it is in view.
    pub fn point(&self, at: Position) -> Option<Point> {
        let seen =
            Position::new(at.row.checked_sub(self.first.row)?, at.col.checked_sub(self.first.col)?);
        let (x, y) = (cells(seen.col).saturating_mul(self.pitch.x), cells(seen.row) * self.pitch.y);
        self.shown.contains(seen).then(|| Point::new(self.origin.x + x, self.origin.y + y))
    }

    /// The cells in view, with where they are.
    pub fn in_view(&self) -> impl Iterator<Item = (Position, Point)> {
        let all = self
            .shown
            .positions()
            .map(|seen| Position::new(self.first.row + seen.row, self.first.col + seen.col));
        all.filter_map(|at| Some((at, self.point(at)?)))
    }

    /// The cell nearest to a point, which may be out of view.
    pub fn nearest(&self, point: Point) -> Position {
        let along = |at: u16, origin: u16, pitch: u16, slack: u16, first: usize, len: usize| {
            let steps =
                (i32::from(at) - i32::from(origin) + i32::from(slack)).div_euclid(pitch.into());
            first.saturating_add_signed(steps as isize).min(len - 1)
        };
        let (Pitch { x, y }, Position { row, col }) = (self.pitch, self.first);
        Position::new(
            along(point.y, self.origin.y, y, (y - 1) / 2, row, self.size.height),
            along(point.x, self.origin.x, x, (x - self.letter_width) / 2, col, self.size.width),
        )
    }

    /// The cell that a click means.
    pub fn hit(&self, point: Point) -> Option<Position> {
        let is_near = |&at: &Position| {
            self.point(at).is_some_and(|p| {
                p.x.abs_diff(point.x) < self.pitch.x && p.y.abs_diff(point.y) < self.pitch.y
            })
        };
        Some(self.nearest(point)).filter(is_near)
    }
}
