//! Draws pages as a PDF, with the glyphs that they use embedded.

use std::borrow::Cow;

use krilla::color::luma;
use krilla::destination::XyzDestination;
use krilla::error::KrillaError;
use krilla::geom::{self, PathBuilder};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{self, Fill, LineCap, LineJoin, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};

use super::page::{Bookmark, GridRow, Mark, PathStep, Pen, Point, Stroke, TextLook};
use super::typeset::{self, ShapedGlyph, Typesetter};
use super::{Drawing, PrintError};

pub fn draw(drawing: Drawing) -> Result<(), PrintError> {
    let Drawing { document, part, typesetter, out, on_page } = drawing;
    let fonts = typesetter.fonts.0.iter().cloned().map(load).collect::<Result<Vec<_>, _>>()?;
    let settings = PageSettings::from_wh(document.size.x, document.size.y);
    let settings = settings.unwrap_or_default();

    let mut pdf = krilla::Document::new();
    // There is no date, so that the same puzzles always give the same bytes.
    pdf.set_metadata(Metadata::new().title(document.title.clone()).creator(part.creator().into()));
    for marks in part.pages {
        let mut page = pdf.start_page_with(settings.clone());
        let mut canvas = PdfPage { surface: page.surface(), fonts: &fonts, typesetter };
        marks.iter().for_each(|mark| canvas.mark(mark));
        // Each page is compressed on the pool, whose jobs are taken in order. So an empty one that
        // is waited for keeps pages from piling up there.
        rayon::scope(|_| ());
        on_page()?;
    }
    if !document.bookmarks.is_empty() {
        let mut outline = Outline::new();
        document.bookmarks.iter().for_each(|bookmark| outline.push_child(outline_node(bookmark)));
        pdf.set_outline(outline);
    }
    let bytes = pdf.finish().map_err(|error| {
        let is_at_fault = |font| matches!(&error, KrillaError::Font(faulty, _) if faulty == font);
        match fonts.iter().zip(&typesetter.fonts.0).find(|(font, _)| is_at_fault(*font)) {
            Some((_, font)) => PrintError::CannotEmbed(font.family.clone()),
            None => PrintError::Pdf(error.to_string()),
        }
    })?;
    Ok(out.write_all(&bytes)?)
}

fn load(font: typeset::Font) -> Result<Font, PrintError> {
    let data = match font.data {
        Cow::Borrowed(bundled) => bundled.into(),
        Cow::Owned(read) => read.into(),
    };
    let (axis, value) = typeset::REGULAR_WEIGHT;
    let loaded = Font::new_variable(data, font.index, &[(Tag::new(axis), value)]);
    loaded.ok_or(PrintError::CannotEmbed(font.family))
}

fn outline_node(bookmark: &Bookmark) -> OutlineNode {
    let top = XyzDestination::new(bookmark.page, geom::Point::from_xy(0.0, 0.0));
    let mut node = OutlineNode::new(bookmark.title.clone(), top);
    bookmark.children.iter().for_each(|child| node.push_child(outline_node(child)));
    node
}

/// One page, while it is drawn.
struct PdfPage<'a> {
    surface: Surface<'a>,
    fonts: &'a [Font],
    typesetter: &'a Typesetter<'a>,
}

impl PdfPage<'_> {
    fn mark(&mut self, mark: &Mark) {
        match mark {
            Mark::Text(text) => {
                let glyphs = self.typesetter.glyphs(&text.line);
                self.line(&text.line.text, &glyphs, text.origin(), text.look);
            }
            Mark::Row(row) => {
                let (text, glyphs, left) = joined(row, self.typesetter);
                self.line(&text, &glyphs, Point::new(left, row.at.y), TextLook::plain(row.size));
            }
            Mark::Stroke(stroke) => self.stroke(stroke),
        }
    }

    fn line(&mut self, text: &str, glyphs: &[ShapedGlyph], mut at: Point, look: TextLook) {
        let paint = luma::Color::new(look.shade.lightness()).into();
        self.surface.set_fill(Some(Fill { paint, ..Fill::default() }));
        for segment in glyphs.chunk_by(|a, b| a.font == b.font) {
            let thickening = Pen::solid(ShapedGlyph::THICKENING * look.size, look.shade);
            self.surface.set_stroke(segment[0].is_thickened.then(|| stroke_of(thickening)));
            let glyphs: Vec<KrillaGlyph> = segment.iter().map(krilla_glyph).collect();
            let (start, font) =
                (geom::Point::from_xy(at.x, at.y), self.fonts[segment[0].font].clone());
            self.surface.draw_glyphs(start, &glyphs, font, text, look.size, false);
            at.x += look.size * segment.iter().map(|glyph| glyph.advance).sum::<f32>();
        }
    }

    fn stroke(&mut self, stroke: &Stroke) {
        let mut path = PathBuilder::new();
        for step in stroke.figure.path() {
            match step {
                PathStep::Move(to) => path.move_to(to.x, to.y),
                PathStep::Line(to) => path.line_to(to.x, to.y),
                PathStep::Curve([a, b, to]) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
                PathStep::Close => path.close(),
            }
        }
        if let Some(path) = path.finish() {
            self.surface.set_fill(None);
            self.surface.set_stroke(Some(stroke_of(stroke.pen)));
            self.surface.draw_path(&path);
        }
    }
}

/// A row as one widely spaced line, and the x where that starts. This keeps the file small, and
/// lets a grid be copied out of it row by row.
fn joined(row: &GridRow, typesetter: &Typesetter) -> (String, Vec<ShapedGlyph>, f32) {
    let (mut text, mut glyphs, mut width) = (String::new(), Vec::<ShapedGlyph>::new(), 0.0);
    let mut start = None;
    for (middle, letter) in row.letters() {
        let left = middle - letter.width * row.size / 2.0;
        let gap = (left - *start.get_or_insert(left)) / row.size - width;
        if let Some(last) = glyphs.last_mut() {
            last.advance += gap;
        }
        let before = text.len();
        glyphs.extend(typesetter.glyphs(letter).iter().map(|glyph| ShapedGlyph {
            cluster: before + glyph.cluster.start..before + glyph.cluster.end,
            ..glyph.clone()
        }));
        text.push_str(&letter.text);
        width += gap + letter.width;
    }
    (text, glyphs, start.unwrap_or(row.at.x))
}

fn krilla_glyph(glyph: &ShapedGlyph) -> KrillaGlyph {
    let (id, (right, up)) = (GlyphId::new(glyph.id.into()), glyph.offset);
    KrillaGlyph::new(id, glyph.advance, right, up, 0.0, glyph.cluster.clone(), None)
}

fn stroke_of(pen: Pen) -> paint::Stroke {
    paint::Stroke {
        paint: luma::Color::new(pen.shade.lightness()).into(),
        width: pen.width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash: pen.dash.map(|dash| StrokeDash { array: vec![dash, dash], offset: 0.0 }),
        ..paint::Stroke::default()
    }
}
