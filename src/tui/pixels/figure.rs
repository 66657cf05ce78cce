//! Shapes. Each says how far a point is from its edge, which is all that it takes to fill one
//! smoothly, to give it a rim or a glow, and to know where it is not.

use std::f32::consts::PI;

use ratatui::layout::Rect;

use crate::tui::look::CellSize;

/// A point, in pixels.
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
        length(self.halves())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// All that is near a line. One point makes a disc.
    Band { line: Vec<Dot>, radius: f32 },
    /// Discs on the first `count` points of a line, which flow into a narrow band along it.
    Beads { line: Vec<Dot>, count: usize, radius: f32, neck: f32 },
    /// `turn` is a direction of length 1, in which its width lies.
    Box { middle: Dot, halves: [f32; 2], corner: f32, turn: [f32; 2] },
    /// With five rounded points, which are `radius` from its middle.
    Star { middle: Dot, radius: f32 },
}

impl Figure {
    pub fn disc(middle: Dot, radius: f32) -> Self {
        Self::Band { line: vec![middle], radius }
    }

    pub fn rounded(middle: Dot, halves: [f32; 2], corner: f32) -> Self {
        Self::Box { middle, halves, corner: corner.min(halves[0]).min(halves[1]), turn: [1.0, 0.0] }
    }

    /// With a margin round it.
    pub(super) fn bounds(&self, margin: f32) -> Area {
        match self {
            Self::Band { line, radius } | Self::Beads { line, radius, .. } => {
                let along = |axis: usize| line.iter().map(move |point| point[axis]);
                let low = [0, 1].map(|axis| along(axis).fold(f32::MAX, f32::min));
                let high = [0, 1].map(|axis| along(axis).fold(f32::MIN, f32::max));
                let halves = [0, 1].map(|axis| (high[axis] - low[axis]) / 2.0 + radius + margin);
                Area::around([0, 1].map(|axis| low[axis].midpoint(high[axis])), halves)
            }
            &Self::Box { middle, halves: [across, down], turn, .. } => {
                let [cos, sin] = turn.map(f32::abs);
                let halves = [across * cos + down * sin, across * sin + down * cos];
                Area::around(middle, halves.map(|half| half + margin))
            }
            &Self::Star { middle, radius } => Area::around(middle, [radius + margin; 2]),
        }
    }

    /// Less than 0 inside. It is never more than the true distance.
    pub(super) fn distance(&self, at: Dot) -> f32 {
        match *self {
            Self::Band { ref line, radius } => to_line(at, line) - radius,
            Self::Beads { ref line, count, radius, neck } => {
                let beads = line.iter().take(count).map(|&bead| square(minus(at, bead)));
                let bead = beads.fold(f32::MAX, f32::min).sqrt() - radius;
                let (band, blend) = (to_line(at, line) - neck, 0.7 * (radius - neck));
                // Where the two are about as near, the corner between them is filled in.
                let nearness = (1.0 - (bead - band).abs() / blend).max(0.0);
                bead.min(band) - nearness * nearness * blend / 4.0
            }
            Self::Box { middle, halves, corner, turn } => {
                let [x, y] = turned(minus(at, middle), turn).map(f32::abs);
                let [x, y] = [x - halves[0] + corner, y - halves[1] + corner];
                length([x.max(0.0), y.max(0.0)]) + x.max(y).min(0.0) - corner
            }
            Self::Star { middle, radius } => {
                let ([x, y], rounding) = (minus(at, middle), 0.09 * radius);
                // Every tenth of it is the same as the one that runs from a point to a notch.
                let angle = PI / 5.0 - (x.atan2(-y).rem_euclid(2.0 * PI / 5.0) - PI / 5.0).abs();
                let polar = |radius: f32, angle: f32| [radius * angle.cos(), radius * angle.sin()];
                let at = polar(length([x, y]), angle);
                let (point, notch) = ([radius - rounding, 0.0], polar(0.43 * radius, PI / 5.0));
                let is_inside = turned(minus(at, point), minus(notch, point))[1] > 0.0;
                let distance = to_line(at, &[point, notch]);
                (if is_inside { -distance } else { distance }) - rounding
            }
        }
    }
}

fn to_line(at: Dot, line: &[Dot]) -> f32 {
    let to_segment = |ends: &[Dot]| {
        let (from, way) = (minus(at, ends[0]), minus(ends[1], ends[0]));
        let along = (turned(from, way)[0] / square(way).max(f32::EPSILON)).clamp(0.0, 1.0);
        square(minus(from, way.map(|part| part * along)))
    };
    let to_start = line.first().map_or(f32::MAX, |&start| square(minus(at, start)));
    line.windows(2).map(to_segment).fold(to_start, f32::min).sqrt()
}

fn minus(one: Dot, other: Dot) -> Dot {
    [one[0] - other[0], one[1] - other[1]]
}

/// How far a point is along a direction, and how far to its side, times the direction's length.
fn turned([x, y]: Dot, [across, down]: [f32; 2]) -> Dot {
    [x * across + y * down, y * across - x * down]
}

fn square([x, y]: Dot) -> f32 {
    x * x + y * y
}

fn length(way: Dot) -> f32 {
    square(way).sqrt()
}
