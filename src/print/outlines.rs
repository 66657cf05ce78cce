//! Glyphs as paths, for the files that hold no fonts.

use skrifa::outline::pen::PathElement;

use super::page::{PathStep, Point};
use super::typeset::{ShapedGlyph, Typesetter};

/// In ems from the glyph's origin, with y running down as on a page.
pub fn outline(glyph: &ShapedGlyph, typesetter: &Typesetter) -> Vec<PathStep> {
    let (face, mut elements) = (&typesetter.faces[glyph.font], Vec::new());
    face.draw(glyph.id.into(), &mut elements);
    let point = |x: f32, y: f32| Point::new(x / face.units_per_em, -y / face.units_per_em);
    let mut steps = Vec::new();
    for element in elements {
        steps.push(match element {
            PathElement::MoveTo { x, y } => PathStep::Move(point(x, y)),
            PathElement::LineTo { x, y } => PathStep::Line(point(x, y)),
            PathElement::QuadTo { cx0, cy0, x, y } => {
                let (control, to) = (point(cx0, cy0), point(x, y));
                let from = steps.last().and_then(PathStep::end).unwrap_or(control);
                let handle = |end: Point| end + (control - end) * (2.0 / 3.0);
                PathStep::Curve([handle(from), handle(to), to])
            }
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                PathStep::Curve([point(cx0, cy0), point(cx1, cy1), point(x, y)])
            }
            PathElement::Close => PathStep::Close,
        });
    }
    steps
}
