//! Text, as the share of each pixel that it covers.

use std::collections::HashMap;

use tiny_skia::{FillRule, Mask, Transform};

use super::Text;
use super::area::Area;
use crate::print::Letters;

/// More than any screen has. Others are left by every size of window, and then all are dropped.
const MOST_KEPT: usize = 1000;

/// The least share of its width that text is squeezed to.
const NARROWEST: f32 = 0.8;

/// It remembers each text at each size. The fonts are read when the first is asked for.
#[derive(Default)]
pub struct Stencils {
    letters: Option<Letters>,
    kept: HashMap<Text, Stencil>,
}

#[derive(Default)]
pub struct Stencil {
    /// From the middle of the text to its top left corner.
    corner: [i32; 2],
    width: usize,
    shares: Vec<u8>,
}

impl Stencils {
    pub(super) fn of(&mut self, text: &Text) -> &Stencil {
        if self.kept.len() > MOST_KEPT {
            self.kept.clear();
        }
        let letters = self.letters.get_or_insert_with(Letters::new);
        self.kept.entry(text.clone()).or_insert_with(|| cut(text, letters).unwrap_or_default())
    }
}

/// Across, the ink is centred. Down, a capital is, and has its foot on the edge of a pixel.
fn cut(text: &Text, letters: &Letters) -> Option<Stencil> {
    let path = letters.path(&text.text, text.is_bold)?;
    let ink = path.compute_tight_bounds()?;
    let [across, down] = text.room.map(f32::from);
    let reach = (-0.5 - ink.top()).max(ink.bottom() + 0.5);
    let widest = across / ink.width();
    let height = f32::from(text.height).min(down / 2.0 / reach).min(widest / NARROWEST);
    let foot = (height / 2.0).round();
    let place = Transform::from_translate(-ink.left().midpoint(ink.right()), 0.0);
    let place = place.post_scale(height.min(widest), height).post_translate(0.0, foot);
    let pixels = ink.transform(place)?.round_out()?;
    let mut mask = Mask::new(pixels.width(), pixels.height())?;
    let place = place.post_translate(-pixels.x() as f32, -pixels.y() as f32);
    mask.fill_path(&path, FillRule::Winding, true, place);
    let (corner, width) = ([pixels.x(), pixels.y()], mask.width() as usize);
    Some(Stencil { corner, width, shares: mask.take() })
}

impl Stencil {
    pub(super) fn area(&self, [x, y]: [i32; 2]) -> Area {
        let (left, top) = (x.saturating_add(self.corner[0]), y.saturating_add(self.corner[1]));
        let height = self.shares.len() / self.width.max(1);
        let (right, bottom) =
            (left.saturating_add(self.width as i32), top.saturating_add(height as i32));
        Area { left, top, right, bottom }
    }

    /// The shares from a pixel of its area to the right.
    pub(super) fn row(&self, [x, y]: [i32; 2], middle: [i32; 2]) -> &[u8] {
        let Area { left, top, .. } = self.area(middle);
        let start = (y - top) as usize * self.width + (x - left) as usize;
        &self.shares[start..]
    }
}
