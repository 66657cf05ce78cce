//! The lantern's beam, the water, and the line of a fuse. Each is a wash of colour under the
//! ribbons, and can be told without that too.

use ratatui::layout::Position as Point;

use super::Painter;
use crate::tui::board::geometry::{Spot, middle};
use crate::tui::board::{Beam, FuseLine};
use crate::tui::look::Hue;

impl Painter<'_> {
    pub(super) fn washes(&mut self) {
        let Self { scene, theme, .. } = *self;
        if let Some(Beam { at, reach }) =
            scene.beam.filter(|_| theme.has_true_colour() && !scene.has_blocks)
        {
            let away = |spot: Spot| [0, 1].map(|axis| spot[axis].round() - middle(at)[axis]);
            self.raster
                .wash(Hue::Word(1), 0.22, |spot| away(spot)[0].hypot(away(spot)[1]) <= reach);
        }
        if let Some(surface) = scene.surface().filter(|_| theme.has_colour()) {
            self.raster.wash(Hue::Water, 1.0, |[_, row]| row > surface);
        }
        if let Some(fuse) = scene.fuse.filter(|_| theme.has_true_colour()) {
            for (share, strength) in [(1.0, 0.2), (fuse.left, 0.5)] {
                let [low, high] = fuse.corners(share);
                let is_in = |spot: Spot| (0..2).all(|i| (low[i]..high[i]).contains(&spot[i]));
                self.raster.wash(Hue::Wrong, strength, is_in);
            }
        }
    }

    /// Arrows at its ends where there is room. Without a wash, its letters are underlined.
    pub(super) fn fuse_line(&mut self, fuse: FuseLine) {
        let [from, to] = fuse.line;
        let cells = self.geometry.in_view().filter(|(at, _)| {
            (from.row..=to.row).contains(&at.row) && (from.col..=to.col).contains(&at.col)
        });
        let cells: Vec<_> = cells.collect();
        if !self.theme.has_true_colour() {
            cells.iter().for_each(|&(at, _)| self.underline(at));
        }
        let (Some(&(_, first)), Some(&(_, last))) = (cells.first(), cells.last()) else { return };
        let [across, down] = if self.spacing.has_large_letters { [4, 2] } else { [2, 1] };
        let ends = if from.row == to.row {
            let right = last.x + across + self.spacing.letter_width - 1;
            [("▸", first.x.checked_sub(across), Some(first.y)), ("◂", Some(right), Some(last.y))]
        } else {
            [
                ("▾", Some(first.x), first.y.checked_sub(down)),
                ("▴", Some(last.x), Some(last.y + down)),
            ]
        };
        for (arrow, x, y) in ends {
            if let Some(point) = x.zip(y).map(Point::from)
                && self.geometry.card.contains(point)
            {
                self.put(point, arrow, self.theme.bad.not_dim());
            }
        }
    }
}
