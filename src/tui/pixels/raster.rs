//! The pixels of one patch of a drawing.

use std::rc::Rc;

use super::figure::Area;
use super::stencils::Stencils;
use super::{Form, Mark};
use crate::tui::look::{Paint, Rgb};

/// An edge has this many shades. More would not be seen, and would make the pictures larger.
const SHADES: f32 = 12.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub width: usize,
    pub pixels: Vec<Rgb>,
}

impl Image {
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width.max(1)
    }
}

/// A pixel is the same whichever patch it is in.
pub fn render(marks: &[Rc<Mark>], area: Area, background: Rgb, stencils: &mut Stencils) -> Image {
    let size = |from: i32, to: i32| usize::try_from(to - from).unwrap_or(0);
    let (width, height) = (size(area.left, area.right), size(area.top, area.bottom));
    let mut pixels = vec![background; width * height];
    for mark in marks {
        let mut brush = Brush { paint: mark.paint, last: None };
        let mut shown = mark.bounds.intersection(area);
        let stencil = match &mark.form {
            Form::Text { text, middle } => Some((stencils.of(text), *middle)),
            _ => None,
        };
        if let Some((stencil, middle)) = stencil {
            shown = shown.intersection(stencil.area(middle));
        }
        for y in (shown.top..shown.bottom).filter(|_| !shown.is_empty()) {
            let start = size(area.top, y) * width + size(area.left, shown.left);
            let row = &mut pixels[start..][..size(shown.left, shown.right)];
            match stencil {
                Some((stencil, middle)) => {
                    let shares = stencil.row([shown.left, y], middle);
                    row.iter_mut().zip(shares).for_each(|(pixel, share)| brush.dab(pixel, share));
                }
                None => fill(row, [shown.left, y], &mark.form, &mut brush),
            }
        }
    }
    Image { width, pixels }
}

/// Far from an edge, the pixels that follow are like this one, and need no measuring.
fn fill(row: &mut [Rgb], [left, y]: [i32; 2], form: &Form, brush: &mut Brush) {
    let blur = if let Form::Filled { blur, .. } = *form { blur } else { 1.0 };
    let mut x = 0;
    while x < row.len() {
        let Some(depth) = form.depth([left as f32 + x as f32 + 0.5, y as f32 + 0.5]) else {
            return;
        };
        let alike = ((-depth).max(depth - blur) as usize).clamp(1, row.len() - x);
        if depth > 0.0 {
            row[x..][..alike].iter_mut().for_each(|pixel| brush.dab(pixel, depth / blur));
        }
        x += alike;
    }
}

struct Brush {
    paint: Paint,
    /// The last colour that it covered, and what that became.
    last: Option<(Rgb, Rgb)>,
}

impl Brush {
    /// Covers a share of a pixel.
    fn dab(&mut self, pixel: &mut Rgb, share: f32) {
        if share < 0.5 / SHADES {
            return;
        }
        let covered = match self.last {
            Some((under, covered)) if under == *pixel => covered,
            _ => self.last.insert((*pixel, self.paint.over(*pixel))).1,
        };
        *pixel = match share {
            1.0.. => covered,
            _ => pixel.towards(covered, f32::from((share * SHADES + 0.5) as u8) / SHADES),
        };
    }
}
