//! Pages as plain marks, with every position settled.
//!
//! Lengths are in points, and are counted from the top left of the page.

use std::ops::{Add, Mul, Sub};
use std::rc::Rc;

use super::typeset::{ShapedGlyph, ShapedLine};
use crate::notes::Note;
use crate::puzzle::Direction;

pub struct Printout {
    pub title: String,
    /// The width and height of every page.
    pub size: Point,
    /// Whether the pages are pictures for another document, with no paper behind them.
    pub is_transparent: bool,
    pub pages: Vec<Vec<Mark>>,
    /// The number of pages before the solutions.
    pub first_solution: usize,
    #[cfg_attr(not(feature = "pdf"), allow(dead_code, reason = "only a PDF has bookmarks"))]
    pub bookmarks: Vec<Bookmark>,
    pub notes: Vec<Note>,
}

/// The pages of a document that go into one file.
pub struct PageFile<'a> {
    /// What its name adds to the first file's.
    pub suffix: String,
    pub pages: &'a [Vec<Mark>],
}

#[cfg_attr(not(feature = "pdf"), allow(dead_code, reason = "only a PDF has bookmarks"))]
pub struct Bookmark {
    pub title: String,
    /// The page it leads to, counted from 0.
    pub page: usize,
    pub children: Vec<Bookmark>,
}

#[derive(Clone, Debug)]
pub enum Mark {
    Text(Text),
    Row(GridRow),
    Stroke(Stroke),
}

/// One line of text.
#[derive(Clone, Debug)]
pub struct Text {
    pub line: Rc<ShapedLine>,
    /// A point on the baseline.
    pub at: Point,
    /// Which part of the line is at that point.
    pub anchor: Anchor,
    pub look: TextLook,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct TextLook {
    pub size: f32,
    pub shade: GreyShade,
}

/// There is no colour, since worksheets are photocopied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GreyShade {
    Black = 0,
    DarkGrey = 0x55,
    /// This and the lighter ones go behind letters.
    Grey = 0xB4,
    LightGrey = 0xE4,
    White = 0xFF,
}

/// One row of a grid, in black. Each letter is centred in its cell.
#[derive(Clone, Debug)]
pub struct GridRow {
    pub cells: Vec<Option<Rc<ShapedLine>>>,
    /// The point on the baseline in the middle of the first cell.
    pub at: Point,
    /// The distance from one cell to the next.
    pub pitch: f32,
    pub size: f32,
}

#[derive(Clone, Debug)]
pub struct Stroke {
    pub figure: Figure,
    pub pen: Pen,
}

#[derive(Clone, Debug)]
pub enum Figure {
    /// Straight lines that stand apart. A grid may have one for each cell, so they share a mark.
    Rules(Vec<[Point; 2]>),
    /// Straight lines from each point to the next.
    Chain(Vec<Point>),
    /// A rectangle at any angle, with its corners rounded.
    Outline { corners: [Point; 4], radius: f32 },
}

/// Its strokes have round ends.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub width: f32,
    pub shade: GreyShade,
    /// The length of each dash and of each gap, if the stroke is dashed.
    pub dash: Option<f32>,
}

/// One step of a path, as every kind of file has them.
pub enum PathStep {
    Move(Point),
    Line(Point),
    Curve([Point; 3]),
    Close,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl PageFile<'_> {
    /// Who made a file that the user did not name. Such a file may be replaced by the next one.
    pub const MADE_BESIDE: &'static str = "wordsearch, beside another file";

    /// What the file gives as the program that made it.
    pub fn creator(&self) -> &'static str {
        if self.suffix.is_empty() { "wordsearch" } else { Self::MADE_BESIDE }
    }
}

impl Bookmark {
    pub fn new(title: String, page: usize) -> Self {
        Self { title, page, children: Vec::new() }
    }
}

impl Mark {
    /// Its lines of text or its letters, each with the left end of its baseline.
    pub fn lines(&self) -> Vec<(&ShapedLine, Point, TextLook)> {
        match self {
            Self::Text(text) => vec![(&text.line, text.origin(), text.look)],
            Self::Row(row) => row
                .letters()
                .map(|(middle, letter)| {
                    let origin = Point::new(middle - letter.width * row.size / 2.0, row.at.y);
                    (letter, origin, TextLook::plain(row.size))
                })
                .collect(),
            Self::Stroke(_) => Vec::new(),
        }
    }

    pub fn shift(&mut self, by: Point) {
        let points = match self {
            Self::Text(Text { at, .. }) | Self::Row(GridRow { at, .. }) => std::slice::from_mut(at),
            Self::Stroke(Stroke { figure: Figure::Rules(rules), .. }) => rules.as_flattened_mut(),
            Self::Stroke(Stroke { figure: Figure::Chain(points), .. }) => points,
            Self::Stroke(Stroke { figure: Figure::Outline { corners, .. }, .. }) => corners,
        };
        points.iter_mut().for_each(|point| *point = *point + by);
    }
}

/// Each glyph of a line that starts `at` a point, with its origin.
pub fn placed(
    glyphs: &[ShapedGlyph],
    mut at: Point,
    size: f32,
) -> impl Iterator<Item = (&ShapedGlyph, Point)> {
    glyphs.iter().map(move |glyph| {
        let origin = at + Point::new(glyph.offset.0, -glyph.offset.1) * size;
        at.x += glyph.advance * size;
        (glyph, origin)
    })
}

impl Text {
    /// Where the baseline starts on the left.
    pub fn origin(&self) -> Point {
        self.at - Point::new(self.anchor.share() * self.line.width * self.look.size, 0.0)
    }
}

impl Anchor {
    /// How far across it lies, from 0 to 1.
    pub fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Middle => 0.5,
            Self::Right => 1.0,
        }
    }
}

impl TextLook {
    pub fn plain(size: f32) -> Self {
        Self { size, shade: GreyShade::Black }
    }

    pub fn grey(size: f32) -> Self {
        Self { shade: GreyShade::DarkGrey, ..Self::plain(size) }
    }
}

impl GreyShade {
    /// From 0 for black to 255 for white.
    pub fn lightness(self) -> u8 {
        self as u8
    }
}

impl GridRow {
    /// Each letter, with the x of the middle of its cell.
    pub fn letters(&self) -> impl Iterator<Item = (f32, &ShapedLine)> {
        let cells = self.cells.iter().enumerate();
        cells
            .filter_map(|(col, cell)| Some((self.at.x + col as f32 * self.pitch, cell.as_deref()?)))
    }
}

impl Pen {
    /// How far a pen moves to leave a disc. Some viewers skip one that stands still.
    pub const DOT: f32 = 0.02;

    pub fn solid(width: f32, shade: GreyShade) -> Self {
        Self { width, shade, dash: None }
    }

    pub fn rules(self, starts: impl IntoIterator<Item = Point>, length: f32) -> Mark {
        let ends = starts.into_iter().map(|from| [from, from + Point::new(length, 0.0)]);
        self.draw(Figure::Rules(ends.collect()))
    }

    pub fn line(self, from: Point, to: Point) -> Mark {
        self.draw(Figure::Rules(vec![[from, to]]))
    }

    /// An upright rectangle.
    pub fn frame(self, from: Point, to: Point, radius: f32) -> Mark {
        let corners = [from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)];
        self.draw(Figure::Outline { corners, radius })
    }

    pub fn draw(self, figure: Figure) -> Mark {
        Mark::Stroke(Stroke { figure, pen: self })
    }
}

impl PathStep {
    pub fn end(&self) -> Option<Point> {
        match *self {
            Self::Move(to) | Self::Line(to) | Self::Curve([.., to]) => Some(to),
            Self::Close => None,
        }
    }
}

impl Figure {
    /// A band with round ends, whose tips are `start` and `end`. `along` points that way, and is 1 long.
    pub fn band(start: Point, end: Point, along: Point, radius: f32) -> Self {
        let across = Point::new(-along.y, along.x) * radius;
        let corners = [start - across, end - across, end + across, start + across];
        Self::Outline { corners, radius }
    }

    pub fn path(&self) -> Vec<PathStep> {
        /// How far from the corner a curve's handles lie, in radii, to make a quarter circle.
        const HANDLE: f32 = 0.4477;

        let (corners, radius) = match *self {
            Self::Rules(ref rules) => {
                return rules
                    .iter()
                    .flat_map(|&[from, to]| [PathStep::Move(from), PathStep::Line(to)])
                    .collect();
            }
            Self::Chain(ref points) => return lines_through(points),
            Self::Outline { corners, radius } => (corners, radius),
        };
        let mut path = Vec::new();
        for (index, &corner) in corners.iter().enumerate() {
            let [back, on] = [3, 1].map(|n| (corners[(index + n) % 4] - corner).unit() * radius);
            let step = if index == 0 { PathStep::Move } else { PathStep::Line };
            path.push(step(corner + back));
            path.push(PathStep::Curve([corner + back * HANDLE, corner + on * HANDLE, corner + on]));
        }
        path.push(PathStep::Close);
        path
    }
}

fn lines_through(points: &[Point]) -> Vec<PathStep> {
    let step = |(index, &to)| if index == 0 { PathStep::Move(to) } else { PathStep::Line(to) };
    points.iter().enumerate().map(step).collect()
}

impl Point {
    pub fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// One step in a direction, in cells.
    pub fn step(direction: Direction) -> Self {
        let (down, right) = direction.step();
        Self::new(right as f32, down as f32)
    }

    /// So many steps across and down, each as long as `pitch` says.
    pub fn times(self, pitch: Self) -> Self {
        Self::new(self.x * pitch.x, self.y * pitch.y)
    }

    /// The same direction, with a length of 1.
    pub fn unit(self) -> Self {
        // Unlike `hypot`, a square root gives the same bits on every platform.
        self * (self.x * self.x + self.y * self.y).sqrt().recip()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
