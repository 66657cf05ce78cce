//! Glyphs as paths, for the files that hold no fonts.

use skrifa::outline::pen::PathElement;

use super::page::{Point, Step};
use super::typeset::{Glyph, Typesetter};

/// In ems from the glyph's origin, with y running down as on a page.
pub fn outline(glyph: &Glyph, typesetter: &Typesetter) -> Vec<Step> {
    let (face, mut elements) = (&typesetter.faces[glyph.font], Vec::new());
    face.draw(glyph.id.into(), &mut elements);
    let point = |x: f32, y: f32| Point::new(x / face.units_per_em, -y / face.units_per_em);
    let mut steps = Vec::new();
    for element in elements {
        steps.push(match element {
            PathElement::MoveTo { x, y } => Step::Move(point(x, y)),
            PathElement::LineTo { x, y } => Step::Line(point(x, y)),
            PathElement::QuadTo { cx0, cy0, x, y } => {
                let (control, to) = (point(cx0, cy0), point(x, y));
                let from = steps.last().and_then(Step::end).unwrap_or(control);
                let handle = |end: Point| end + (control - end) * (2.0 / 3.0);
                Step::Curve([handle(from), handle(to), to])
            }
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                Step::Curve([point(cx0, cy0), point(cx1, cy1), point(x, y)])
            }
            PathElement::Close => Step::Close,
        });
    }
    steps
}
