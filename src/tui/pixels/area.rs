//! Places in the window, in pixels.

use ratatui::layout::Rect;

use crate::tui::look::CellSize;

pub type Dot = [f32; 2];

/// Whole pixels. The right and the bottom are just outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub fn of(characters: Rect, cell: CellSize) -> Self {
        let across = |columns| i32::from(columns) * i32::from(cell.width());
        let down = |rows| i32::from(rows) * i32::from(cell.height());
        let (left, right) = (across(characters.left()), across(characters.right()));
        Self { left, top: down(characters.top()), right, bottom: down(characters.bottom()) }
    }

    pub fn around([x, y]: Dot, [across, down]: [f32; 2]) -> Self {
        let [left, top] = [x - across, y - down].map(|edge| edge.floor() as i32);
        let [right, bottom] = [x + across, y + down].map(|edge| edge.ceil() as i32);
        Self { left, top, right, bottom }
    }

    /// The characters that have any of it.
    pub fn characters(self, cell: CellSize) -> Rect {
        let [width, height] = cell.sides();
        let [x, y] = [self.left as f32 / width, self.top as f32 / height].map(|at| at as u16);
        let ends = [self.right as f32 / width, self.bottom as f32 / height];
        let [right, bottom] = ends.map(|at| at.ceil() as u16);
        Rect::new(x, y, right.saturating_sub(x), bottom.saturating_sub(y))
    }

    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The least area that holds both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn size(self) -> [usize; 2] {
        let length = |from: i32, to: i32| usize::try_from(to.saturating_sub(from)).unwrap_or(0);
        [length(self.left, self.right), length(self.top, self.bottom)]
    }

    pub fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    pub fn middle(self) -> Dot {
        let [across, down] = self.halves();
        [self.left as f32 + across, self.top as f32 + down]
    }

    /// Half of the width, and half of the height.
    pub fn halves(self) -> [f32; 2] {
        [self.right as f32 - self.left as f32, self.bottom as f32 - self.top as f32]
            .map(|n| n / 2.0)
    }

    /// From the middle to a corner.
    pub fn reach(self) -> f32 {
        let [across, down] = self.halves();
        (across * across + down * down).sqrt()
    }
}
