//! A shape from a PNG picture: whatever stands out from its background.

use std::io::Cursor;

use crate::limits::{self, OverLimit};
use crate::puzzle::{Position, Shape, Size};

/// A picture is looked at in no more detail than this, along its longer side.
const DETAIL: usize = 500;

/// How much lighter or darker than the background the figure is, at least.
const CONTRAST: u8 = 48;

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("only a PNG picture can be a shape; save it as one")]
    NotPng,
    #[error("the picture is damaged")]
    Damaged(#[from] png::DecodingError),
    #[error("the picture is {0}")]
    TooLarge(#[from] OverLimit),
    #[error("nothing in the picture stands out from its background; use a dark shape on white")]
    Blank,
}

/// Whether a file is a PNG, JPEG, GIF or WebP picture.
pub fn is_picture(bytes: &[u8]) -> bool {
    [&b"\x89PNG"[..], b"\xFF\xD8\xFF", b"GIF8", b"RIFF"].iter().any(|it| bytes.starts_with(it))
}

pub fn read_silhouette(bytes: &[u8]) -> Result<Shape, PictureError> {
    if !bytes.starts_with(b"\x89PNG") {
        return Err(PictureError::NotPng);
    }
    let (size, pixels) = decode(bytes)?;
    let ink = standing_out(size, &pixels);
    let filled = with_inside(size, &ink);
    // A drawing in lines is meant to be filled in, while a solid figure keeps its holes.
    let count = |cells: &[bool]| cells.iter().filter(|&&cell| cell).count();
    let cells = if 3 * count(&ink) < count(&filled) { filled } else { ink };
    Shape::from_picture(size, &cells).ok_or(PictureError::Blank)
}

#[derive(Clone, Copy)]
struct Pixel {
    lightness: u8,
    is_opaque: bool,
}

fn decode(bytes: &[u8]) -> Result<(Size, Vec<Pixel>), PictureError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let header = decoder.read_header_info()?;
    let whole = Size::new(header.width as usize, header.height as usize);
    limits::PICTURE_PIXELS.check(whole.width.saturating_mul(whole.height))?;
    let mut reader = decoder.read_info()?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples)?;

    let (step, channels) = (whole.longer_side().div_ceil(DETAIL), frame.color_type.samples());
    let size = Size::new(whole.width.div_ceil(step), whole.height.div_ceil(step));
    let pixel = |at: Position| {
        let start = step * (at.row * frame.line_size + at.col * channels);
        // The darkest channel counts, so that yellow stands out from white.
        let (lightness, alpha) = match samples.get(start..start + channels) {
            Some(&[grey]) => (grey, u8::MAX),
            Some(&[grey, alpha]) => (grey, alpha),
            Some(&[red, green, blue]) => (red.min(green).min(blue), u8::MAX),
            Some(&[red, green, blue, alpha]) => (red.min(green).min(blue), alpha),
            _ => (0, 0),
        };
        Pixel { lightness, is_opaque: alpha > u8::MAX / 2 }
    };
    Ok((size, size.positions().map(pixel).collect()))
}

/// The background is what the corners have. A figure that is cropped closely may fill some of
/// them, so the lightest decides.
fn standing_out(size: Size, pixels: &[Pixel]) -> Vec<bool> {
    let corners =
        [0, size.width - 1, size.area() - size.width, size.area() - 1].map(|at| pixels[at]);
    let background = corners.iter().map(|pixel| pixel.lightness).max().unwrap_or(u8::MAX);
    let is_clear = corners.iter().any(|pixel| !pixel.is_opaque);
    let stands_out =
        |it: &Pixel| it.is_opaque && (is_clear || it.lightness.abs_diff(background) >= CONTRAST);
    pixels.iter().map(stands_out).collect()
}

/// The ink, and all that it encloses.
fn with_inside(size: Size, ink: &[bool]) -> Vec<bool> {
    let mut inside = vec![true; size.area()];
    let (bottom, right) = (size.height - 1, size.width - 1);
    let is_edge = |at: &Position| [0, bottom].contains(&at.row) || [0, right].contains(&at.col);
    let mut outside: Vec<_> = size.positions().filter(is_edge).collect();
    while let Some(at @ Position { row, col }) = outside.pop() {
        if !ink[size.index(at)] && std::mem::take(&mut inside[size.index(at)]) {
            outside.extend(
                [row.saturating_sub(1), bottom.min(row + 1)].map(|row| Position { row, col }),
            );
            outside.extend(
                [col.saturating_sub(1), right.min(col + 1)].map(|col| Position { row, col }),
            );
        }
    }
    inside
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `#` has the colour of `figure`, and the rest that of `ground`.
    fn picture(rows: &str, figure: [u8; 4], ground: [u8; 4]) -> Vec<u8> {
        let (mut bytes, height) = (Vec::new(), rows.split(' ').count());
        let marks = rows.replace(' ', "");
        let mut encoder =
            png::Encoder::new(&mut bytes, (marks.len() / height) as u32, height as u32);
        encoder.set_color(png::ColorType::Rgba);
        let samples: Vec<_> =
            marks.chars().flat_map(|c| if c == '#' { figure } else { ground }).collect();
        encoder.write_header().unwrap().write_image_data(&samples).unwrap();
        bytes
    }

    fn cells(bytes: &[u8], side: usize) -> String {
        let cells = read_silhouette(bytes).unwrap().cells(Size::square(side));
        cells.into_iter().map(|cell| if cell { '#' } else { '.' }).collect()
    }

    const BLACK: [u8; 4] = [0, 0, 0, 255];
    const WHITE: [u8; 4] = [255; 4];

    #[test]
    fn the_figure_is_cropped_from_any_background_and_keeps_its_holes() {
        let yellow = [255, 240, 0, 255];
        for (figure, ground) in [(BLACK, WHITE), (WHITE, BLACK), (yellow, WHITE), (BLACK, [0; 4])] {
            let ring = picture("...... .###.. .#.#.. .##... ......", figure, ground);
            assert_eq!(cells(&ring, 3), "####.###.");
        }
    }

    #[test]
    fn a_drawing_in_lines_is_filled() {
        let (edge, side) = (format!(".{}.", "#".repeat(18)), format!("#{}# ", ".".repeat(18)));
        let drawing = picture(&format!("{edge} {}{edge}", side.repeat(18)), BLACK, WHITE);
        assert_eq!(cells(&drawing, 2), "####");
    }

    #[test]
    fn an_unusable_picture_is_told_why() {
        let refusal = |bytes: &[u8]| read_silhouette(bytes).unwrap_err().to_string();
        let blank = picture(".. ..", BLACK, WHITE);
        assert!(refusal(&blank).starts_with("nothing in the picture"));
        assert_eq!(refusal(&blank[..40]), "the picture is damaged");
        assert!(refusal(b"\xFF\xD8\xFF").starts_with("only a PNG"));
        let mut huge = Vec::new();
        drop(png::Encoder::new(&mut huge, 90_000, 90_000).write_header());
        assert!(refusal(&huge).contains("past the limit"));
    }
}
