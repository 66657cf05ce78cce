//! Draws pages as one SVG document, each page below the one before.
//!
//! The viewer shapes the text again, perhaps in another font, so every text keeps its anchor and
//! every letter of a grid is centred on its own.

use std::fmt::{self, Display, Write};

use super::page::{Anchor, Document, Ink, Mark, Pen, Point, Row, Step, Stroke, Text};
use super::typeset::{Flow, Fonts};

/// The space between two pages.
const GAP: f32 = 18.0;

pub fn draw(document: &Document, fonts: &Fonts, on_page: &mut dyn FnMut(usize)) -> String {
    let mut svg = String::new();
    // Writing to a string cannot fail.
    let _ = write_document(&mut svg, document, fonts, on_page);
    svg
}

fn write_document(
    svg: &mut String,
    document: &Document,
    fonts: &Fonts,
    on_page: &mut dyn FnMut(usize),
) -> fmt::Result {
    let (width, height) = (Length(document.paper.width()), Length(document.paper.height()));
    let top_of = |page: usize| page as f32 * (height.0 + GAP);
    let total = Length(top_of(document.pages.len()) - GAP);
    writeln!(svg, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{total}pt""#)?;
    write!(svg, r#" viewBox="0 0 {width} {total}" font-family="{}""#, Escaped(&families(fonts)))?;
    writeln!(svg, r#" stroke-linecap="round" stroke-linejoin="round">"#)?;
    writeln!(svg, "<title>{}</title>", Escaped(&document.title))?;
    for (index, marks) in document.pages.iter().enumerate() {
        let (number, top) = (index + 1, Length(top_of(index)));
        writeln!(svg, r#"<g id="page-{number}" transform="translate(0 {top})">"#)?;
        let edge = if document.pages.len() > 1 { "silver" } else { "none" };
        writeln!(svg, r#"<rect width="{width}" height="{height}" fill="white" stroke="{edge}"/>"#)?;
        for mark in marks {
            match mark {
                Mark::Text(text) => write_text(svg, text)?,
                Mark::Row(row) => write_row(svg, row)?,
                Mark::Stroke(stroke) => write_stroke(svg, stroke)?,
            }
        }
        writeln!(svg, "</g>")?;
        on_page(number);
    }
    writeln!(svg, "</svg>")
}

/// The fonts as a CSS list. Verdana is widely installed, and about as wide as the bundled font.
fn families(fonts: &Fonts) -> String {
    let names = fonts.0.iter().map(|font| format!("'{}', ", font.family.replace(['\'', '\\'], "")));
    names.chain(["Verdana, sans-serif".to_owned()]).collect()
}

fn write_text(svg: &mut String, Text { line, at, anchor, look }: &Text) -> fmt::Result {
    let (x, y, size) = (Length(at.x), Length(at.y), Length(look.size));
    write!(svg, r#"<text x="{x}" y="{y}" font-size="{size}""#)?;
    match (anchor, line.flow) {
        (Anchor::Middle, _) => write!(svg, r#" text-anchor="middle""#)?,
        (Anchor::Left, Flow::LeftToRight) | (Anchor::Right, Flow::RightToLeft) => {}
        _ => write!(svg, r#" text-anchor="end""#)?,
    }
    if line.flow == Flow::RightToLeft {
        write!(svg, r#" direction="rtl""#)?;
    }
    if look.ink != Ink::Black {
        write!(svg, r#" fill="{}""#, Colour(look.ink))?;
    }
    if let Some(pen) = look.tracing() {
        write_pen(svg, pen)?;
    }
    writeln!(svg, ">{}</text>", Escaped(&line.text))
}

/// Each letter is a text of its own, or Arabic ones would join and Hebrew ones change places.
fn write_row(svg: &mut String, row: &Row) -> fmt::Result {
    let (y, size) = (Length(row.at.y), Length(row.size));
    write!(svg, r#"<g transform="translate(0 {y})" font-size="{size}" text-anchor="middle">"#)?;
    for (x, letter) in row.letters() {
        write!(svg, r#"<text x="{}">{}</text>"#, Length(x), Escaped(&letter.text))?;
    }
    writeln!(svg, "</g>")
}

fn write_stroke(svg: &mut String, stroke: &Stroke) -> fmt::Result {
    write!(svg, r#"<path d=""#)?;
    for step in stroke.figure.path() {
        match step {
            Step::Move(to) => write!(svg, "M{}", Pair(to))?,
            Step::Line(to) => write!(svg, "L{}", Pair(to))?,
            Step::Curve([a, b, to]) => write!(svg, "C{} {} {}", Pair(a), Pair(b), Pair(to))?,
            Step::Close => write!(svg, "Z")?,
        }
    }
    write!(svg, r#"" fill="none""#)?;
    write_pen(svg, stroke.pen)?;
    writeln!(svg, "/>")
}

fn write_pen(svg: &mut String, pen: Pen) -> fmt::Result {
    write!(svg, r#" stroke="{}" stroke-width="{}""#, Colour(pen.ink), Length(pen.width))?;
    pen.dash.map_or(Ok(()), |dash| write!(svg, r#" stroke-dasharray="{}""#, Length(dash)))
}

/// Shown to a hundredth of a point, which is finer than any printer.
#[derive(Clone, Copy)]
struct Length(f32);

impl Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", (self.0 * 100.0).round() / 100.0)
    }
}

struct Pair(Point);

impl Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", Length(self.0.x), Length(self.0.y))
    }
}

struct Colour(Ink);

impl Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{0:02x}{0:02x}{0:02x}", self.0.lightness())
    }
}

/// Text that cannot be taken for markup, in an element or in an attribute.
struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            _ => f.write_char(c),
        })
    }
}
