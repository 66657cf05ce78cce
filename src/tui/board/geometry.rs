//! Where the cells of a grid are on the screen. Drawing and the mouse both go by this.

use ratatui::layout::{Position as Point, Rect, Size as Extent};

use super::lettering::Lettering;
use super::pitch::{Pitch, Spacing};
use super::step::Step;
use crate::puzzle::{Position, Size};
use crate::tui::look::Theme;
use crate::tui::pointer::Pointer;

/// A column and a row of the grid, with their fractions.
pub type Spot = [f32; 2];

pub fn middle(at: Position) -> Spot {
    [at.col as f32, at.row as f32]
}

/// How large a board is drawn, and by which painter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    Characters(Pitch),
    Pixels(Step),
}

impl Scale {
    /// Those that suit some letters, from the largest to the smallest. There is always one.
    pub fn all(lettering: Lettering, theme: &Theme) -> Vec<Self> {
        match lettering.pixels(theme) {
            Some(pixels) => Step::all(pixels).into_iter().map(Self::Pixels).collect(),
            None => Pitch::all(lettering, theme).map(Self::Characters).collect(),
        }
    }

    /// The largest that `suits`, or else the smallest.
    pub fn largest(lettering: Lettering, theme: &Theme, suits: impl Fn(Self) -> bool) -> Self {
        let all = Self::all(lettering, theme);
        let chosen = all.iter().find(|&&scale| suits(scale)).or(all.last());
        chosen.copied().unwrap_or(Self::Characters(Pitch::CLOSEST))
    }

    /// The rows from one letter to the next. None has fewer than one.
    pub fn rows(self) -> f32 {
        match self {
            Self::Characters(pitch) => pitch.y.into(),
            Self::Pixels(step) => step.in_characters()[1],
        }
    }

    /// The least card that shows the whole grid.
    pub fn extent(self, lettering: Lettering) -> Extent {
        match self {
            Self::Characters(pitch) => pitch.extent(lettering),
            Self::Pixels(step) => step.extent(lettering),
        }
    }

    pub fn fits(self, lettering: Lettering, card: Rect) -> bool {
        let extent = self.extent(lettering);
        extent.width <= card.width && extent.height <= card.height
    }
}

/// What only one of the painters needs to know.
#[derive(Clone, Copy, Debug)]
pub enum Metrics {
    Characters(Spacing),
    Pixels(Step),
}

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub card: Rect,
    pub metrics: Metrics,
    pub has_rulers: bool,
    /// The middle of the first cell in view, and the way to the next, in columns and rows.
    origin: [f32; 2],
    step: [f32; 2],
    /// The first cell in view, and how many are.
    pub first: Position,
    pub shown: Size,
    pub size: Size,
}

impl Geometry {
    /// Shows as much of the grid as fits, from as near to `first` as leaves no room unused.
    pub fn new(lettering: Lettering, scale: Scale, card: Rect, first: Position) -> Self {
        let size = lettering.size;
        let extent = |cols, rows| scale.extent(lettering.showing(Size::new(cols, rows)));
        let shown = Size::new(
            (1..=size.width).rfind(|&cols| extent(cols, 1).width <= card.width).unwrap_or(1),
            (1..=size.height).rfind(|&rows| extent(1, rows).height <= card.height).unwrap_or(1),
        );
        let in_view = lettering.showing(shown);
        let (metrics, origin, step) = match scale {
            Scale::Characters(pitch) => {
                let spacing = Spacing::new(in_view, pitch, card);
                let step = [spacing.pitch.x, spacing.pitch.y].map(f32::from);
                (Metrics::Characters(spacing), spacing.first_middle(), step)
            }
            Scale::Pixels(step) => {
                (Metrics::Pixels(step), step.first_middle(in_view, card), step.in_characters())
            }
        };
        let first = Position::new(
            first.row.min(size.height.saturating_sub(shown.height)),
            first.col.min(size.width.saturating_sub(shown.width)),
        );
        Self { card, metrics, has_rulers: lettering.has_rulers, origin, step, first, shown, size }
    }

    /// As large as the whole grid can be on the card, or else as small as can be.
    pub fn fitted(lettering: Lettering, card: Rect, theme: &Theme) -> Self {
        let scale = Scale::largest(lettering, theme, |scale| scale.fits(lettering, card));
        Self::new(lettering, scale, card, Position::default())
    }

    /// The character where a cell's letter starts, or in the middle of a large one, if it is in view.
    pub fn point(&self, at: Position) -> Option<Point> {
        self.point_near(middle(at))
    }

    /// The same, for a letter between cells. It keeps within the outer letters, and so clear of
    /// the rulers and the card's edge.
    pub fn point_near(&self, [col, row]: Spot) -> Option<Point> {
        let along = |seen: f32, shown: usize| {
            let last = shown as f32 - 1.0;
            (-0.5..last + 0.5).contains(&seen).then(|| seen.clamp(0.0, last))
        };
        let cols = along(col - self.first.col as f32, self.shown.width)?;
        let rows = along(row - self.first.row as f32, self.shown.height)?;
        let start = match self.metrics {
            Metrics::Characters(Spacing { origin, .. }) => {
                [origin.x, origin.y].map(|at| f32::from(at) + 0.5)
            }
            Metrics::Pixels(_) => self.origin,
        };
        let (x, y) = (start[0] + cols * self.step[0], start[1] + rows * self.step[1]);
        Some(Point::new(x as u16, y as u16))
    }

    /// Those that are nearer to a cell than to any other.
    pub fn characters_of(&self, at: Position) -> Rect {
        let corner =
            |way: f32| self.to_screen(middle(at).map(|n| n + way)).map(|n| n.round() as u16);
        let ([x, y], [right, bottom]) = (corner(-0.5), corner(0.5));
        Rect::new(x, y, right - x, bottom - y).intersection(self.card)
    }

    /// The cells in view, with where they are.
    pub fn in_view(&self) -> impl Iterator<Item = (Position, Point)> {
        let all = self.shown.positions();
        all.map(|seen| Position::new(self.first.row + seen.row, self.first.col + seen.col))
            .filter_map(|at| Some((at, self.point(at)?)))
    }

    /// Whether there is more of the grid above, below, to the left and to the right.
    pub fn has_more(&self) -> [bool; 4] {
        let Self { first, shown, size, .. } = *self;
        let (below, right) = (first.row + shown.height, first.col + shown.width);
        [first.row > 0, below < size.height, first.col > 0, right < size.width]
    }

    /// An arrow towards a cell that is out of view.
    pub fn arrow_to(&self, at: Position) -> Option<char> {
        const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']];
        let side = |at, first, shown| usize::from(at >= first) + usize::from(at >= first + shown);
        let row = side(at.row, self.first.row, self.shown.height);
        let col = side(at.col, self.first.col, self.shown.width);
        ((row, col) != (1, 1)).then_some(ARROWS[row][col])
    }

    pub fn to_grid(self, at: [f32; 2]) -> Spot {
        [0, 1]
            .map(|axis| (at[axis] - self.origin[axis]) / self.step[axis] + middle(self.first)[axis])
    }

    pub fn to_screen(self, spot: Spot) -> [f32; 2] {
        [0, 1].map(|axis| {
            (spot[axis] - middle(self.first)[axis]) * self.step[axis] + self.origin[axis]
        })
    }

    /// The cell nearest to the mouse, which may be out of view.
    pub fn nearest(&self, mouse: Pointer) -> Position {
        let [col, row] = self.to_grid(mouse.exactly()).map(|along| along.round() as usize);
        Position::new(row.min(self.size.height - 1), col.min(self.size.width - 1))
    }

    /// The cell that a click means.
    pub fn hit(&self, mouse: Pointer) -> Option<Position> {
        self.cell_within(mouse, 0.8)
    }

    /// The cell whose middle a drag has reached. One that runs along a diagonal passes between
    /// the cells beside it, and catches neither.
    pub fn caught(&self, mouse: Pointer) -> Option<Position> {
        self.cell_within(mouse, 0.42)
    }

    fn cell_within(&self, mouse: Pointer, reach: f32) -> Option<Position> {
        let ([col, row], at) = (self.to_grid(mouse.exactly()), self.nearest(mouse));
        let is_near = (col - at.col as f32).hypot(row - at.row as f32) <= reach;
        (is_near && self.point(at).is_some()).then_some(at)
    }
}
