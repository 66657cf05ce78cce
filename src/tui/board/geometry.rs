//! Where the cells of a grid are on the screen. Drawing and the mouse both go by this.

use ratatui::layout::{Position as Point, Rect, Size as Extent};
use unicode_width::UnicodeWidthStr;

use crate::puzzle::{Position, Size};
use crate::tui::fit::cells;
use crate::tui::look::{Theme, font};

/// A column and a row of the grid, with their fractions.
pub type Spot = [f32; 2];

pub fn middle(at: Position) -> Spot {
    [at.col as f32, at.row as f32]
}

/// The distance from one letter to the next. A character is about twice as tall as it is wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pitch {
    pub x: u16,
    pub y: u16,
}

impl Pitch {
    pub const CLOSEST: Self = Self { x: 2, y: 1 };
    pub const LARGE_LETTERS: Self = Self { x: 8, y: 4 };
    const ALL: [Self; 6] = [
        Self { x: 10, y: 5 },
        Self::LARGE_LETTERS,
        Self { x: 6, y: 3 },
        Self { x: 4, y: 2 },
        Self { x: 3, y: 1 },
        Self::CLOSEST,
    ];
}

/// What the letters of a grid ask of its layout.
#[derive(Clone, Copy, Debug)]
pub struct Lettering {
    size: Size,
    width: u16,
    /// Some terminals draw a cluster wider than we reckon, so it gets a column to spare if it can.
    has_clusters: bool,
    is_in_font: bool,
    has_rulers: bool,
}

impl Lettering {
    pub fn of<'a>(size: Size, letters: impl Iterator<Item = &'a str> + Clone) -> Self {
        Self {
            size,
            width: cells(letters.clone().map(str::width).max().unwrap_or(1)),
            has_clusters: letters.clone().any(|letter| letter.chars().nth(1).is_some()),
            is_in_font: letters.into_iter().all(|letter| font::letter(letter).is_some()),
            has_rulers: false,
        }
    }

    #[must_use]
    pub fn with_rulers(self, has_rulers: bool) -> Self {
        Self { has_rulers, ..self }
    }

    #[must_use]
    pub fn with_size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// The pitches that suit these letters, from the most spread out to the closest.
    pub fn pitches(self, theme: &Theme) -> impl Iterator<Item = Pitch> + use<> {
        let may_be_large = self.is_in_font && theme.has_colour() && !theme.is_ascii;
        Pitch::ALL.into_iter().filter(move |pitch| may_be_large || pitch.y < Pitch::LARGE_LETTERS.y)
    }

    /// The least card that shows the whole grid.
    pub fn extent(self, pitch: Pitch) -> Extent {
        self.extent_of(self.size, self.widened(pitch))
    }

    pub fn fits(self, pitch: Pitch, card: Rect) -> bool {
        let extent = self.extent(pitch);
        extent.width <= card.width && extent.height <= card.height
    }

    fn widened(self, pitch: Pitch) -> Pitch {
        let spare = u16::from(self.has_clusters && pitch != Pitch::CLOSEST);
        Pitch { x: pitch.x.max(self.width + 1 + spare), ..pitch }
    }

    fn extent_of(self, shown: Size, pitch: Pitch) -> Extent {
        let span = |count: usize, pitch: u16| cells(count.saturating_sub(1) * usize::from(pitch));
        let (before, after) = (self.before(pitch), Self::margin(pitch));
        Extent::new(
            span(shown.width, pitch.x).saturating_add(before.width + self.width + after.width),
            span(shown.height, pitch.y).saturating_add(before.height + 1 + after.height.min(1)),
        )
    }

    /// The room round the outer letters: for their ribbons, and for the card's edge.
    fn margin(pitch: Pitch) -> Extent {
        Extent::new((pitch.x / 2).max(2), if pitch.y > 2 { pitch.y / 2 } else { 0 })
    }

    /// The room to the left of the first letter, and above it.
    fn before(self, pitch: Pitch) -> Extent {
        let Extent { width, height } = Self::margin(pitch);
        let digits = cells(self.size.height.saturating_sub(1).to_string().len());
        let rulers = u16::from(self.has_rulers);
        Extent::new(width + rulers * (digits + 1), height + rulers * pitch.y.min(2))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub card: Rect,
    pub pitch: Pitch,
    pub letter_width: u16,
    /// Whether letters are drawn in blocks, three rows high.
    pub has_large_letters: bool,
    /// Where the first letter in view is.
    origin: Point,
    /// Where the rulers meet, if there are any.
    pub rulers: Option<Point>,
    /// The first cell in view, and how many are.
    pub first: Position,
    pub shown: Size,
    pub size: Size,
}

impl Geometry {
    /// Shows as much of the grid as fits, from as near to `first` as leaves no room unused.
    pub fn new(lettering: Lettering, pitch: Pitch, card: Rect, first: Position) -> Self {
        let (size, pitch) = (lettering.size, lettering.widened(pitch));
        let one = lettering.extent_of(Size::square(1), pitch);
        let count = |room: u16, needed: u16, pitch: u16| {
            usize::from(1 + room.saturating_sub(needed) / pitch)
        };
        let shown = Size::new(
            count(card.width, one.width, pitch.x).min(size.width),
            count(card.height, one.height, pitch.y).min(size.height),
        );
        let (needed, before) = (lettering.extent_of(shown, pitch), lettering.before(pitch));
        let corner = Point::new(
            card.x + card.width.saturating_sub(needed.width) / 2,
            card.y + card.height.saturating_sub(needed.height) / 2,
        );
        Self {
            card,
            pitch,
            letter_width: lettering.width,
            has_large_letters: lettering.is_in_font && pitch.y >= Pitch::LARGE_LETTERS.y,
            origin: Point::new(corner.x + before.width, corner.y + before.height),
            rulers: lettering.has_rulers.then_some(corner),
            first: Position::new(
                first.row.min(size.height - shown.height),
                first.col.min(size.width - shown.width),
            ),
            shown,
            size,
        }
    }

    /// The largest pitch at which the whole grid is on the card, or else the closest.
    pub fn fitted(lettering: Lettering, card: Rect, theme: &Theme) -> Self {
        let pitch = lettering.pitches(theme).find(|&pitch| lettering.fits(pitch, card));
        Self::new(lettering, pitch.unwrap_or(Pitch::CLOSEST), card, Position::default())
    }

    /// Where a cell's letter starts, or the middle of a large one, if it is in view.
    pub fn point(&self, at: Position) -> Option<Point> {
        self.point_near(middle(at))
    }

    /// The same, to the nearest character, for a letter between cells. It keeps within the outer
    /// letters, and so clear of the rulers and the card's edge.
    pub fn point_near(&self, [col, row]: Spot) -> Option<Point> {
        let along = |seen: f32, shown: usize, pitch: u16| {
            let last = shown as f32 - 1.0;
            let distance = (seen.min(last) * f32::from(pitch)).round() as u16;
            (-0.5..last + 0.5).contains(&seen).then_some(distance)
        };
        let x = along(col - self.first.col as f32, self.shown.width, self.pitch.x)?;
        let y = along(row - self.first.row as f32, self.shown.height, self.pitch.y)?;
        Some(Point::new(self.origin.x + x, self.origin.y + y))
    }

    /// The cells in view, with where they are.
    pub fn in_view(&self) -> impl Iterator<Item = (Position, Point)> {
        let all = self.shown.positions();
        all.map(|seen| Position::new(self.first.row + seen.row, self.first.col + seen.col))
            .filter_map(|at| Some((at, self.point(at)?)))
    }

    /// The middle of the first cell in view, in columns and rows.
    fn first_middle(&self) -> [f32; 2] {
        // A large letter is five half-rows high, so it sits a little above its middle row.
        let down = if self.has_large_letters { 0.25 } else { 0.5 };
        let across = f32::from(self.letter_width) / 2.0;
        [f32::from(self.origin.x) + across, f32::from(self.origin.y) + down]
    }

    pub fn to_grid(self, [x, y]: [f32; 2]) -> Spot {
        let [left, top] = self.first_middle();
        [
            (x - left) / f32::from(self.pitch.x) + self.first.col as f32,
            (y - top) / f32::from(self.pitch.y) + self.first.row as f32,
        ]
    }

    pub fn to_screen(self, [col, row]: Spot) -> [f32; 2] {
        let [left, top] = self.first_middle();
        [
            (col - self.first.col as f32) * f32::from(self.pitch.x) + left,
            (row - self.first.row as f32) * f32::from(self.pitch.y) + top,
        ]
    }

    fn under(&self, point: Point) -> Spot {
        // A point halfway between two cells goes to the first.
        self.to_grid([f32::from(point.x) + 0.49, f32::from(point.y) + 0.49])
    }

    /// The cell nearest to a point, which may be out of view.
    pub fn nearest(&self, point: Point) -> Position {
        let [col, row] = self.under(point).map(|along| along.round() as usize);
        Position::new(row.min(self.size.height - 1), col.min(self.size.width - 1))
    }

    /// The cell that a click means.
    pub fn hit(&self, point: Point) -> Option<Position> {
        self.cell_within(point, 0.8)
    }

    /// The cell whose middle a drag has reached. One that runs along a diagonal passes between
    /// the cells beside it, and catches neither.
    pub fn caught(&self, point: Point) -> Option<Position> {
        self.cell_within(point, 0.42)
    }

    fn cell_within(&self, point: Point, reach: f32) -> Option<Position> {
        let ([col, row], at) = (self.under(point), self.nearest(point));
        let is_near = (col - at.col as f32).hypot(row - at.row as f32) <= reach;
        (is_near && self.point(at).is_some()).then_some(at)
    }
}
