//! Draws one page as a PNG picture, in shades of grey.

use std::collections::HashMap;

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, StrokeDash, Transform,
};

use super::outlines::outline;
use super::page::{GreyShade, Mark, PathStep, Pen, Point, placed};
use super::typeset::ShapedGlyph;
use super::{Drawing, PrintError};

/// Pixels to a point, for the 300 to an inch that printers ask for.
const RESOLUTION: f32 = 300.0 / 72.0;

/// A poster is drawn more coarsely, to stay within this many pixels.
const LONGEST_SIDE: f32 = 6000.0;

const POINTS_PER_METRE: f32 = 72.0 / 0.0254;

/// `part` is one page.
pub fn draw(drawing: Drawing) -> Result<(), PrintError> {
    let Drawing { document, part, typesetter, out, on_page } = drawing;
    let scale = RESOLUTION.min(LONGEST_SIDE / document.size.x.max(document.size.y));
    let size = document.size * scale;
    let mut pixels = Pixmap::new(size.x.round() as u32, size.y.round() as u32)
        .ok_or_else(|| PrintError::Png("the page has no area".to_owned()))?;
    if !document.is_transparent {
        pixels.fill(Color::WHITE);
    }
    let to_pixels = Transform::from_scale(scale, scale);
    let mut glyphs = HashMap::new();
    for mark in part.pages.iter().flatten() {
        if let Mark::Stroke(stroke) = mark
            && let Some(path) = path_of(&stroke.figure.path())
        {
            trace(&mut pixels, &path, stroke.pen, to_pixels);
        }
        for (line, origin, look) in mark.lines() {
            for (glyph, Point { x, y }) in placed(&typesetter.glyphs(line), origin, look.size) {
                let drawn = || path_of(&outline(glyph, typesetter));
                let Some(path) = glyphs.entry((glyph.font, glyph.id)).or_insert_with(drawn) else {
                    continue;
                };
                let place = to_pixels.pre_translate(x, y).pre_scale(look.size, look.size);
                pixels.fill_path(path, &paint(look.shade), FillRule::Winding, place, None);
                if glyph.is_thickened {
                    trace(
                        &mut pixels,
                        path,
                        Pen::solid(ShapedGlyph::THICKENING, look.shade),
                        place,
                    );
                }
            }
        }
    }
    on_page()?;
    let bytes = encode(&pixels, scale, document.is_transparent, part.creator());
    Ok(out.write_all(&bytes.map_err(|it| PrintError::Png(it.to_string()))?)?)
}

pub fn path_of(steps: &[PathStep]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for step in steps {
        match step {
            PathStep::Move(to) => path.move_to(to.x, to.y),
            PathStep::Line(to) => path.line_to(to.x, to.y),
            PathStep::Curve([a, b, to]) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathStep::Close => path.close(),
        }
    }
    path.finish()
}

fn trace(pixels: &mut Pixmap, path: &Path, pen: Pen, place: Transform) {
    let stroke = tiny_skia::Stroke {
        width: pen.width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash: pen.dash.and_then(|dash| StrokeDash::new(vec![dash, dash], 0.0)),
        ..tiny_skia::Stroke::default()
    };
    pixels.stroke_path(path, &paint(pen.shade), &stroke, place, None);
}

fn paint(shade: GreyShade) -> Paint<'static> {
    let (mut paint, grey) = (Paint::default(), shade.lightness());
    paint.set_color_rgba8(grey, grey, grey, u8::MAX);
    paint
}

/// The picture records its resolution, so that it is placed and printed at the page's size.
fn encode(
    pixels: &Pixmap,
    scale: f32,
    has_alpha: bool,
    creator: &str,
) -> Result<Vec<u8>, png::EncodingError> {
    let (colour, samples): (_, Vec<u8>) = if has_alpha {
        let greys = pixels.pixels().iter().map(|pixel| pixel.demultiply());
        (png::ColorType::GrayscaleAlpha, greys.flat_map(|it| [it.red(), it.alpha()]).collect())
    } else {
        (png::ColorType::Grayscale, pixels.pixels().iter().map(|it| it.red()).collect())
    };
    let (mut bytes, density) = (Vec::new(), (scale * POINTS_PER_METRE).round() as u32);
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width(), pixels.height());
    encoder.set_color(colour);
    encoder.add_text_chunk("Software".to_owned(), creator.to_owned())?;
    let unit = png::Unit::Meter;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: density, yppu: density, unit }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples)?;
    writer.finish()?;
    Ok(bytes)
}
