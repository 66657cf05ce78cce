//! Draws pages as one SVG document, each page below the one before.
//!
//! Letters are drawn as paths, so they look the same whatever fonts the viewer has. Over them lies
//! the text itself, unseen, to be searched and copied.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};

use super::outlines::outline;
use super::page::{
    GreyShade, Mark, PageFile, PathStep, Pen, Point, Printout, Stroke, TextLook, placed,
};
use super::typeset::{ShapedGlyph, ShapedLine, Typesetter};
use super::{Drawing, PrintError};
use crate::words::text::xml_escaped;

/// The space between two pages.
const GAP: f32 = 18.0;

/// Pages go on in another column past this height, as librsvg draws nothing over 32,767 pixels.
const TALLEST: f32 = 24_000.0;

/// A glyph's path has this many units to the em, so that it needs no decimals.
const EM: f32 = 1000.0;

pub fn draw(drawing: Drawing) -> Result<(), PrintError> {
    let Drawing { document, part, typesetter, out, on_page } = drawing;
    let (count, gap) = (part.pages.len(), Point::new(GAP, GAP));
    let pitch = document.size + gap;
    let down = count.min((TALLEST / pitch.y) as usize).max(1);
    let corner = |col: usize, row: usize| Point::new(col as f32 * pitch.x, row as f32 * pitch.y);

    // Writing to a string cannot fail.
    let mut svg = Svg { document, part, typesetter, text: String::new(), glyphs: BTreeMap::new() };
    let _ = svg.start(corner(count.div_ceil(down), down) - gap);
    for index in 0..count {
        let _ = svg.page(index, corner(index / down, index % down));
        out.write_all(svg.text.as_bytes())?;
        svg.text.clear();
        on_page()?;
    }
    let _ = svg.finish();
    Ok(out.write_all(svg.text.as_bytes())?)
}

struct Svg<'a> {
    document: &'a Printout,
    part: &'a PageFile<'a>,
    typesetter: &'a Typesetter<'a>,
    /// What has not been written out yet.
    text: String,
    /// Those that are used, by font and id.
    glyphs: BTreeMap<(usize, u16), ShapedGlyph>,
}

impl Svg<'_> {
    fn start(&mut self, size: Point) -> fmt::Result {
        let (svg, width, height) = (&mut self.text, length(size.x), length(size.y));
        writeln!(svg, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        writeln!(svg, "<!-- Made by {} -->", self.part.creator())?;
        write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg""#)?;
        write!(svg, r#" xmlns:xlink="http://www.w3.org/1999/xlink""#)?;
        write!(svg, r#" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}""#)?;
        writeln!(svg, r#" stroke-linecap="round" stroke-linejoin="round">"#)?;
        writeln!(svg, "<title>{}</title>", xml_escaped(&self.document.title))
    }

    fn page(&mut self, index: usize, at: Point) -> fmt::Result {
        let pages = self.part.pages;
        writeln!(self.text, r#"<g id="page-{}" transform="translate({})">"#, index + 1, pair(at))?;
        if !self.document.is_transparent {
            let (width, height) = (length(self.document.size.x), length(self.document.size.y));
            let edge = if pages.len() > 1 { "silver" } else { "none" };
            write!(self.text, r#"<rect width="{width}" height="{height}""#)?;
            writeln!(self.text, r#" fill="white" stroke="{edge}"/>"#)?;
        }
        pages[index].iter().try_for_each(|mark| self.mark(mark))?;
        writeln!(self.text, "</g>")
    }

    fn mark(&mut self, mark: &Mark) -> fmt::Result {
        let (text, at, look) = match mark {
            Mark::Stroke(stroke) => return self.stroke(stroke),
            Mark::Text(text) => (text.line.text.clone(), text.origin(), text.look),
            Mark::Row(row) => {
                let letters = row.letters().map(|(_, letter)| letter.text.as_str());
                (letters.collect(), row.at, TextLook::plain(row.size))
            }
        };
        let scale = look.size / EM;
        write!(self.text, r#"<g transform="translate({}) scale({scale:.6})""#, pair(at))?;
        write!(self.text, r#" fill="{}">"#, colour(look.shade))?;
        for (line, origin, _) in mark.lines() {
            self.line(line, (origin - at) * scale.recip(), look.shade)?;
        }
        let text = xml_escaped(&text);
        writeln!(self.text, r#"<text font-size="{EM}" fill-opacity="0">{text}</text></g>"#)
    }

    fn line(&mut self, line: &ShapedLine, origin: Point, shade: GreyShade) -> fmt::Result {
        for (glyph, Point { x, y }) in placed(&self.typesetter.glyphs(line), origin, EM) {
            let (font, id) = (glyph.font, glyph.id);
            self.glyphs.entry((font, id)).or_insert_with(|| glyph.clone());
            write!(self.text, r##"<use xlink:href="#g{font}-{id}" x="{x:.0}""##)?;
            if y != 0.0 {
                write!(self.text, r#" y="{y:.0}""#)?;
            }
            if glyph.is_thickened {
                self.pen(Pen::solid(ShapedGlyph::THICKENING * EM, shade))?;
            }
            write!(self.text, "/>")?;
        }
        Ok(())
    }

    /// Defines the glyphs that the pages have used.
    fn finish(&mut self) -> fmt::Result {
        writeln!(self.text, "<defs>")?;
        for ((font, id), glyph) in std::mem::take(&mut self.glyphs) {
            write!(self.text, r#"<path id="g{font}-{id}""#)?;
            self.path(&outline(&glyph, self.typesetter), |it| {
                Point::new((it.x * EM).round(), (it.y * EM).round())
            })?;
            writeln!(self.text, "/>")?;
        }
        writeln!(self.text, "</defs>\n</svg>")
    }

    fn stroke(&mut self, stroke: &Stroke) -> fmt::Result {
        write!(self.text, r#"<path fill="none""#)?;
        self.path(&stroke.figure.path(), |point| point)?;
        self.pen(stroke.pen)?;
        writeln!(self.text, "/>")
    }

    fn path(&mut self, steps: &[PathStep], convert: impl Fn(Point) -> Point) -> fmt::Result {
        let (svg, pair) = (&mut self.text, |point| pair(convert(point)));
        write!(svg, r#" d=""#)?;
        for step in steps {
            match *step {
                PathStep::Move(to) => write!(svg, "M{}", pair(to))?,
                PathStep::Line(to) => write!(svg, "L{}", pair(to))?,
                PathStep::Curve([a, b, to]) => {
                    write!(svg, "C{} {} {}", pair(a), pair(b), pair(to))?
                }
                PathStep::Close => write!(svg, "Z")?,
            }
        }
        write!(svg, "\"")
    }

    fn pen(&mut self, pen: Pen) -> fmt::Result {
        let svg = &mut self.text;
        write!(svg, r#" stroke="{}" stroke-width="{}""#, colour(pen.shade), length(pen.width))?;
        pen.dash.map_or(Ok(()), |dash| write!(svg, r#" stroke-dasharray="{}""#, length(dash)))
    }
}

/// Shown to a hundredth of a point, which is finer than any printer.
fn length(points: f32) -> f32 {
    (points * 100.0).round() / 100.0
}

fn pair(point: Point) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{} {}", length(point.x), length(point.y)))
}

fn colour(shade: GreyShade) -> impl Display {
    fmt::from_fn(move |f| write!(f, "#{0:02x}{0:02x}{0:02x}", shade.lightness()))
}
