//! The kitty graphics protocol. Pictures are placed plainly, at the cursor, as Konsole prints
//! Unicode placeholders as text.

use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::Size;

use super::palette::Indexed;
use crate::tui::look::Rgb;

/// With their data.
pub const REMOVE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";

/// The most bytes that fit in one part of a picture, as base64.
const PART: usize = 3072;

/// Some terminals share one store among all programs, which mostly count from 1.
const FIRST_ID: u32 = 0x5700_0000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Id(u32);

impl Id {
    /// Each picture has a new one, so that it is there before the one that it replaces has gone.
    pub fn advance(&mut self) -> Self {
        self.0 = (self.0 + 1) % (1 << 24);
        Self(FIRST_ID + self.0)
    }
}

/// The picture is scaled to the characters. Where it has the background's colour, the terminal's
/// own shows through, which may be translucent.
pub fn place(picture: &Indexed, background: Rgb, Id(id): Id, size: Size, out: &mut String) {
    let Ok(png) = png(picture, background) else { return };
    let mut keys = format!("a=T,f=100,i={id},c={},r={},C=1,", size.width, size.height);
    let mut parts = png.chunks(PART).peekable();
    while let Some(part) = parts.next() {
        let _ = write!(out, "\x1b_G{keys}q=2,m={};", u8::from(parts.peek().is_some()));
        BASE64_STANDARD.encode_string(part, out);
        out.push_str("\x1b\\");
        keys.clear();
    }
}

pub fn remove(Id(id): Id, out: &mut String) {
    let _ = write!(out, "\x1b_Ga=d,d=I,i={id},q=2\x1b\\");
}

fn png(picture: &Indexed, background: Rgb) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width as u32, picture.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(picture.colours.iter().flat_map(|colour| colour.0).collect::<Vec<_>>());
    if let Some(clear) = picture.colours.iter().position(|&colour| colour == background) {
        encoder.set_trns([vec![u8::MAX; clear], vec![0]].concat());
    }
    encoder.set_compression(png::Compression::Fastest);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&picture.pixels)?;
    writer.finish()?;
    Ok(bytes)
}
