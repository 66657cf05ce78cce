//! The colours that each theme would like, before they are fitted to the terminal.

use super::background::Background;
use super::colour::Rgb;
use super::hue::WORD_HUES;
use crate::store::ThemeName;

/// For ribbons: one of each [family](super::Family::of), and then another of each.
#[rustfmt::skip]
const PASTELS: [u32; WORD_HUES] = [
    0x4ade80, 0xffa94d, 0x60a5fa, 0xff7ac6, 0x2dd4d4, 0xb794ff,
    0x8fe03f, 0xff8a47, 0x4d8dff, 0xff7096, 0x6ce8f0, 0xb070ff,
];
/// The same, near the palette of Okabe and Ito. Its orange and vermilion are easily confused, so
/// they share a family.
#[rustfmt::skip]
const SAFE: [u32; WORD_HUES] = [
    0x009e73, 0xf0e442, 0x0082d2, 0xe5602a, 0x7fd4f0, 0xcc79a7,
    0x80cf9f, 0xfff0a0, 0x6f8fff, 0xe6852a, 0xaaeef4, 0xf0b8e8,
];

pub struct Palette {
    /// The text and the background, in a theme that brings its own.
    pub own: Option<(Rgb, Rgb)>,
    pub accent: Rgb,
    pub good: Rgb,
    pub bad: Rgb,
    pub gold: Rgb,
    pub hues: [Rgb; WORD_HUES],
    /// How much of a ribbon's hue covers the board.
    pub opacity: f32,
    /// How far muted text is from the background, on the way to black or white.
    pub muting: f32,
    /// The accent, good, bad and gold among the terminal's own sixteen colours.
    pub named: [u8; 4],
}

impl Palette {
    pub fn of(name: ThemeName, background: Background) -> Self {
        let own = |text, background| Some((Rgb::hex(text), Rgb::hex(background)));
        let dark = Self {
            own: None,
            accent: Rgb::hex(0x8ab4ff),
            good: Rgb::hex(0x6ee7a0),
            bad: Rgb::hex(0xff8585),
            gold: Rgb::hex(0xffd45e),
            hues: PASTELS.map(Rgb::hex),
            opacity: 0.46,
            muting: 0.55,
            // Bright blue is the one that can be read on both black and white.
            named: [12, 2, 9, 3],
        };
        let light = Self {
            accent: Rgb::hex(0x2a5bd7),
            good: Rgb::hex(0x13803f),
            bad: Rgb::hex(0xc92a2a),
            gold: Rgb::hex(0xb07400),
            opacity: 0.58,
            named: [4, 2, 1, 5],
            ..dark
        };
        let own_dark = Self { own: own(0xe4e8f2, 0x14161f), named: [14, 10, 9, 11], ..dark };
        let suited = match background {
            Background::Known(colour) if !colour.is_dark() => &light,
            // ASCII is for terminals that can do little, so it leaves their background alone.
            Background::Unknown if name != ThemeName::Ascii => &own_dark,
            _ => &dark,
        };
        match name {
            ThemeName::Terminal | ThemeName::Ascii | ThemeName::Monochrome => Self { ..*suited },
            ThemeName::Dark => own_dark,
            ThemeName::Light => Self { own: own(0x23262f, 0xfcfbf7), ..light },
            ThemeName::HighContrast => Self {
                own: own(0xffffff, 0x000000),
                accent: Rgb::hex(0x00ffff),
                good: Rgb::hex(0x00ff5f),
                bad: Rgb::hex(0xffa0a0),
                gold: Rgb::hex(0xffff00),
                opacity: 0.95,
                muting: 0.8,
                named: [14, 10, 9, 11],
                ..dark
            },
            ThemeName::ColorBlind => Self {
                good: Rgb::hex(0x56b4e9),
                bad: Rgb::hex(0xff8c2a),
                hues: SAFE.map(Rgb::hex),
                // Lightness is what tells these apart, so little of it is given up.
                opacity: 0.85,
                named: [6, 6, 3, 3],
                ..*suited
            },
        }
    }
}
