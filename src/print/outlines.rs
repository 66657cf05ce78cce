//! Glyphs as paths, for the files that hold no fonts.

use skrifa::outline::OutlinePen;

use super::page::{Point, Step};
use super::typeset::{Glyph, Typesetter};

/// In ems from the glyph's origin, with y running down as on a page.
pub fn outline(glyph: &Glyph, typesetter: &Typesetter) -> Vec<Step> {
    let face = &typesetter.faces[glyph.font];
    let mut path = Path { steps: Vec::new(), last: Point::default(), em: face.units_per_em };
    face.draw(glyph.id.into(), &mut path);
    path.steps
}

struct Path {
    steps: Vec<Step>,
    last: Point,
    em: f32,
}

impl Path {
    fn point(&self, x: f32, y: f32) -> Point {
        Point::new(x / self.em, -y / self.em)
    }

    fn go_to(&mut self, x: f32, y: f32, step: impl FnOnce(Point) -> Step) {
        self.last = self.point(x, y);
        self.steps.push(step(self.last));
    }
}

impl OutlinePen for Path {
    fn move_to(&mut self, x: f32, y: f32) {
        self.go_to(x, y, Step::Move);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.go_to(x, y, Step::Line);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (from, control) = (self.last, self.point(x1, y1));
        let handle = |end: Point| end + (control - end) * (2.0 / 3.0);
        self.go_to(x, y, |to| Step::Curve([handle(from), handle(to), to]));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (first, second) = (self.point(x1, y1), self.point(x2, y2));
        self.go_to(x, y, |to| Step::Curve([first, second, to]));
    }

    fn close(&mut self) {
        self.steps.push(Step::Close);
    }
}
