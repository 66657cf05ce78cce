//! The ribbons as a picture with four quadrants to a character.

use std::ops::Range;

use ratatui::layout::{Position as Point, Rect};

use crate::puzzle::Position;
use crate::tui::board::geometry::Spot;
use crate::tui::board::pitch::Spacing;
use crate::tui::board::{Geometry, Pitch, Ribbon};
use crate::tui::look::{Fill, Hue, Theme};

/// An index into the fills.
pub type Layer = u32;
pub const BARE: Layer = 0;

/// Half the width of a beaded ribbon between its cells, in cells.
const NECK: f32 = 0.17;

pub struct Raster<'a> {
    geometry: &'a Geometry,
    spacing: Spacing,
    theme: &'a Theme,
    /// The part of the screen that ribbons may reach.
    pub area: Rect,
    quadrants: Vec<Layer>,
    /// A ribbon adds one for each different thing that it lies over.
    fills: Vec<Option<Fill>>,
    /// The layers up to this are the board, blocks, washes and missed words, which show through nothing.
    ground: Layer,
}

impl<'a> Raster<'a> {
    pub fn new(geometry: &'a Geometry, spacing: Spacing, screen: Rect, theme: &'a Theme) -> Self {
        let (first, shown) = (geometry.first, geometry.shown);
        let corner = |cols: usize, rows: usize| {
            geometry.to_screen([(first.col + cols) as f32 - 0.5, (first.row + rows) as f32 - 0.5])
        };
        let [x, y] = corner(0, 0).map(|at| at.floor() as u16);
        let [right, bottom] = corner(shown.width, shown.height).map(|at| at.ceil() as u16);
        let area = Rect::new(x, y, right - x, bottom - y);
        let area = area.intersection(geometry.card).intersection(screen);
        let quadrants = vec![BARE; 4 * area.area() as usize];
        Self { geometry, spacing, theme, area, quadrants, fills: vec![None], ground: BARE }
    }

    pub fn fill(&self, layer: Layer) -> Option<Fill> {
        self.fills[layer as usize]
    }

    /// The quadrants of a character in reading order.
    pub fn at(&self, point: Point) -> [Layer; 4] {
        if !self.area.contains(point) {
            return [BARE; 4];
        }
        let (x, y) = (2 * usize::from(point.x), 2 * usize::from(point.y));
        [(0, 0), (1, 0), (0, 1), (1, 1)]
            .map(|(right, down)| self.quadrants[self.index(x + right, y + down)])
    }

    fn index(&self, x: usize, y: usize) -> usize {
        let [left, top, width] =
            [self.area.x, self.area.y, self.area.width].map(|n| 2 * usize::from(n));
        (y - top) * width + x - left
    }

    /// Fills the whole cell of each tile, which is now at some spot. There is no room for a gap
    /// between blocks, so they take two shades by turns.
    pub fn lay_blocks(&mut self, tiles: impl Iterator<Item = (Position, Spot)>) {
        let first_layer = self.fills.len() as Layer;
        self.fills.extend([1.0, 0.55].map(|shade| Some(self.theme.fill(None, Hue::Block, shade))));
        self.ground = first_layer + 1;
        for (at, spot) in tiles {
            let [columns, rows] = self.around(spot, spot, 0.5);
            for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
                // Their sides keep to whole columns, which leaves a corner only two colours.
                let middle = self.geometry.to_grid([(x / 2) as f32 + 0.5, self.middle_of(y)]);
                if (0..2).all(|axis| (-0.501..0.499).contains(&(middle[axis] - spot[axis]))) {
                    let index = self.index(x, y);
                    self.quadrants[index] = first_layer + ((at.row + at.col) % 2) as Layer;
                }
            }
        }
    }

    /// Fills each quadrant whose middle is in some part of the board.
    pub fn wash(&mut self, hue: Hue, strength: f32, is_in: impl Fn(Spot) -> bool) {
        self.ground = self.fills.len() as Layer;
        self.fills.push(Some(self.theme.fill(None, hue, strength)));
        let [columns, rows] = self.around([0.0; 2], [f32::from(u16::MAX); 2], 1.0);
        for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
            if is_in(self.geometry.to_grid([(x / 2) as f32 + 0.49, self.middle_of(y)])) {
                let index = self.index(x, y);
                self.quadrants[index] = self.ground;
            }
        }
    }

    /// Fills each quadrant whose middle is near the line through the `spot` of each cell.
    pub fn lay(&mut self, ribbon: &Ribbon, spot: impl Fn(Position) -> Spot) {
        let (geometry, radius) = (self.geometry, self.radius(ribbon));
        let first_layer = self.fills.len() as Layer;
        let mut covered: Vec<Layer> = Vec::new();
        let neck = match self.spacing.pitch.y {
            _ if self.is_dotted(ribbon) => 0.0,
            4.. if ribbon.is_beaded => NECK.min(radius / 2.0),
            _ => radius,
        };
        // The corners of a large letter would stick out of a round end, or a round bead.
        let is_square = self.spacing.has_large_letters;
        // Where rows touch, a diagonal that left its own cells would tangle with one that crosses it.
        let keeps_to_cells = self.spacing.pitch.y == 1;
        let covers = |spot: Spot, from: Spot, to: Spot| {
            let is_diagonal = from[0] != to[0] && from[1] != to[1];
            let is_in = |cell: Spot| (0..2).all(|axis| (spot[axis] - cell[axis]).abs() < 0.499);
            let neck = if neck == 0.0 && from[1] == to[1] { radius } else { neck };
            if is_diagonal && keeps_to_cells {
                return (is_in(from) || is_in(to))
                    && is_within(offset(spot, from, to), radius, false);
            }
            (neck > 0.0 && is_within(offset(spot, from, to), neck, is_square && !is_diagonal))
                || (neck < radius && is_within(offset(spot, from, from), radius, is_square))
        };
        for [from, to] in segments(ribbon, spot) {
            let [columns, rows] = self.around(from, to, radius);
            for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
                let index = self.index(x, y);
                let under = self.quadrants[index];
                let spot = geometry.to_grid([x, y].map(|at| self.middle_of(at)));
                if under >= first_layer || !covers(spot, from, to) {
                    continue;
                }
                let nth = covered.iter().position(|&layer| layer == under).unwrap_or_else(|| {
                    let below = self.fill(under).filter(|_| under > self.ground);
                    let fill = self.theme.fill(below, ribbon.hue, ribbon.strength);
                    self.fills.push(Some(fill));
                    covered.push(under);
                    covered.len() - 1
                });
                self.quadrants[index] = first_layer + nth as Layer;
            }
        }
        if ribbon.hue.is_missed() {
            self.ground = self.fills.len() as Layer - 1;
        }
    }

    /// Whether it has only its beads here, and what runs across. With a row or two between letters,
    /// blocks are too coarse to show which of them are joined.
    pub fn is_dotted(&self, ribbon: &Ribbon) -> bool {
        ribbon.is_beaded && matches!(self.spacing.pitch.y, 2 | 3)
    }

    /// ASCII has no quadrants, so there all four go by the middle of their character. So they do at
    /// a pitch whose diagonals would be ragged in quadrants.
    fn middle_of(&self, quadrant: usize) -> f32 {
        if self.theme.is_ascii || self.spacing.pitch == Pitch::WIDEST_PLAIN {
            (quadrant / 2) as f32 + 0.5
        } else {
            (quadrant as f32 + 0.5) / 2.0
        }
    }

    /// In cells. Rows that touch need a wide ribbon for a diagonal to hold together, and a large
    /// letter needs one to stand on.
    fn radius(&self, ribbon: &Ribbon) -> f32 {
        match self.spacing.pitch.y {
            1 => 0.39,
            3 if self.is_dotted(ribbon) || ribbon.cells.len() == 1 => 0.24,
            2 | 3 => 0.34,
            _ if !self.spacing.has_large_letters => 0.23,
            4 if self.spacing.pitch.x < 8 => 0.49,
            4 => 0.43,
            _ => 0.38,
        }
    }

    /// The columns and rows of the quadrants that a segment may touch.
    fn around(&self, from: Spot, to: Spot, radius: f32) -> [Range<usize>; 2] {
        let low = self.geometry.to_screen([0, 1].map(|axis| from[axis].min(to[axis]) - radius));
        let high = self.geometry.to_screen([0, 1].map(|axis| from[axis].max(to[axis]) + radius));
        let limits = [(self.area.left(), self.area.right()), (self.area.top(), self.area.bottom())];
        [0, 1].map(|axis| {
            let (start, end) = (low[axis].floor() as u16, high[axis].ceil() as u16);
            2 * usize::from(start.max(limits[axis].0))..2 * usize::from(end.min(limits[axis].1))
        })
    }
}

/// The lines from each cell to the next, as far as the ribbon is drawn. The last cell is a dot.
fn segments(ribbon: &Ribbon, spot: impl Fn(Position) -> Spot) -> impl Iterator<Item = [Spot; 2]> {
    let line = ribbon.line(spot);
    (0..ribbon.reached()).map(move |nth| [line[nth], *line.get(nth + 1).unwrap_or(&line[nth])])
}

fn is_within([x, y]: Spot, reach: f32, is_square: bool) -> bool {
    if is_square { x.powi(4) + y.powi(4) <= reach.powi(4) } else { x * x + y * y <= reach * reach }
}

/// The way to a spot from the nearest part of a line.
fn offset(spot: Spot, from: Spot, to: Spot) -> Spot {
    let ([x, y], [dx, dy]) =
        ([spot[0] - from[0], spot[1] - from[1]], [to[0] - from[0], to[1] - from[1]]);
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(f32::EPSILON)).clamp(0.0, 1.0);
    [x - along * dx, y - along * dy]
}
