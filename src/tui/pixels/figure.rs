//! Shapes. Each says how far a point is from its edge, which is all that it takes to fill one
//! smoothly, to give it a rim or a glow, and to know where it is not.

use std::f32::consts::PI;

use super::area::{Area, Dot};

/// How softly a bead flows into its band, as a share of how much wider it is.
const BLEND: f32 = 0.7;

/// A straight line, or a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    from: Dot,
    /// Of length 1.
    way: [f32; 2],
    length: f32,
}

impl Stroke {
    fn new(from: Dot, to: Dot) -> Self {
        let ([x, y], length) = (minus(to, from), length(minus(to, from)));
        Self { from, way: if length > 0.0 { [x / length, y / length] } else { [1.0, 0.0] }, length }
    }

    /// As few as go through all the points.
    fn along(line: &[Dot]) -> Vec<Self> {
        let goes_on =
            |&[before, at, after]: &[Dot; 3]| Self::new(before, after).square_to(at) < 0.01;
        let bends = line.array_windows().filter(|three| !goes_on(three)).map(|three| &three[1]);
        let corners: Vec<_> = line.first().into_iter().chain(bends).chain(line.last()).collect();
        corners.array_windows().map(|[from, to]| Self::new(**from, **to)).collect()
    }

    fn end(self) -> Dot {
        [self.from[0] + self.length * self.way[0], self.from[1] + self.length * self.way[1]]
    }

    /// The square of the distance to a point.
    fn square_to(self, at: Dot) -> f32 {
        let [along, aside] = turned(minus(at, self.from), self.way);
        square([along - along.max(0.0).min(self.length), aside])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// All that is near some strokes.
    Band { strokes: Vec<Stroke>, radius: f32 },
    /// Discs, which flow into a narrow band along some strokes.
    Beads { beads: Vec<Dot>, strokes: Vec<Stroke>, radius: f32, neck: f32 },
    /// `turn` is a direction of length 1, in which its width lies.
    Box { middle: Dot, halves: [f32; 2], corner: f32, turn: [f32; 2] },
    /// With five rounded points, which are `radius` from its middle.
    Star { middle: Dot, radius: f32 },
}

impl Figure {
    pub fn disc(middle: Dot, radius: f32) -> Self {
        Self::band(&[middle], radius)
    }

    pub fn band(line: &[Dot], radius: f32) -> Self {
        Self::Band { strokes: Stroke::along(line), radius }
    }

    /// With a bead on each of the first `count` points.
    pub fn beads(line: &[Dot], count: usize, radius: f32, neck: f32) -> Self {
        let beads = line.iter().copied().take(count).collect();
        Self::Beads { beads, strokes: Stroke::along(line), radius, neck }
    }

    pub fn rounded(middle: Dot, halves: [f32; 2], corner: f32) -> Self {
        Self::Box { middle, halves, corner: corner.min(halves[0]).min(halves[1]), turn: [1.0, 0.0] }
    }

    /// With a margin round it.
    pub(super) fn bounds(&self, margin: f32) -> Area {
        match self {
            Self::Band { strokes, radius } | Self::Beads { strokes, radius, .. } => {
                let ends = || strokes.iter().flat_map(|stroke| [stroke.from, stroke.end()]);
                let along = |axis: usize| ends().map(move |point| point[axis]);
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

    /// The same as far as can be seen within `reach` of a point, and quicker to measure.
    pub(super) fn near(&self, at: Dot, reach: f32) -> Self {
        let mut near = self.clone();
        if let Self::Beads { beads, strokes, radius, .. } = &mut near {
            let limit = (reach + *radius * (1.0 + BLEND)).powi(2);
            beads.retain(|&bead| square(minus(at, bead)) <= limit);
            strokes.retain(|stroke| stroke.square_to(at) <= limit);
        }
        near
    }

    /// Less than 0 inside. It is never more than the true distance.
    pub(super) fn distance(&self, at: Dot) -> f32 {
        let to_strokes = |all: &[Stroke]| least(all.iter().map(|it| it.square_to(at))).sqrt();
        match *self {
            Self::Band { ref strokes, radius } => to_strokes(strokes) - radius,
            Self::Beads { ref beads, ref strokes, radius, neck } => {
                let bead = least(beads.iter().map(|&bead| square(minus(at, bead)))).sqrt() - radius;
                let (band, blend) = (to_strokes(strokes) - neck, BLEND * (radius - neck));
                // Where the two are about as near, the corner between them is filled in.
                let nearness = (1.0 - (bead - band).abs() / blend).max(0.0);
                bead.min(band) - nearness * nearness * blend / 4.0
            }
            Self::Box { middle, halves, corner, turn } => {
                let [x, y] = turned(minus(at, middle), turn);
                let [x, y] = [x.abs() - halves[0] + corner, y.abs() - halves[1] + corner];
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
                let distance = Stroke::new(point, notch).square_to(at).sqrt();
                (if is_inside { -distance } else { distance }) - rounding
            }
        }
    }
}

/// Quicker than `f32::min`, which also looks for what is no number.
fn least(all: impl Iterator<Item = f32>) -> f32 {
    all.fold(f32::MAX, |least, next| if next < least { next } else { least })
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
