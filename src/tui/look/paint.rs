//! The colours of what is drawn in pixels. A picture has every colour, whatever the text has.

use ratatui::style::Color;

use super::Theme;
use super::colour::{READABLE, Rgb};
use super::fill::{PALE, opacity};
use super::hue::Hue;

/// A colour that may let what is under it show through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    colour: Rgb,
    opacity: f32,
    /// Text of this colour can be read on the paint, wherever it could be before.
    spares: Option<Rgb>,
}

impl Paint {
    #[must_use]
    pub fn faded(self, by: f32) -> Self {
        Self { opacity: self.opacity * (1.0 - by).clamp(0.0, 1.0), ..self }
    }

    pub fn shows(self) -> bool {
        self.opacity > 0.0
    }

    /// Its colour, if nothing shows through.
    pub fn solid(self) -> Option<Rgb> {
        (self.opacity >= 1.0).then_some(self.colour)
    }

    pub fn over(self, under: Rgb) -> Rgb {
        let mixed = under.towards(self.colour, self.opacity);
        match self.spares {
            Some(text) if text.contrast(under) >= READABLE => mixed.readable_with(text),
            _ => mixed,
        }
    }
}

impl From<Rgb> for Paint {
    fn from(colour: Rgb) -> Self {
        Self { colour, opacity: 1.0, spares: None }
    }
}

#[derive(Clone, Copy)]
pub struct Paints<'a> {
    theme: &'a Theme,
    pub background: Rgb,
}

impl Theme {
    /// There are none while the background is unknown.
    pub fn paints(&self) -> Option<Paints<'_>> {
        Some(Paints { theme: self, background: self.background? })
    }
}

impl Paints<'_> {
    /// A share of the way from a colour to the black or white that shows on the background.
    pub fn raised(self, colour: Rgb, share: f32) -> Rgb {
        colour.towards(self.background.best_text(), share)
    }

    /// The background of a character that has nothing on it.
    pub fn bare(self) -> Color {
        self.theme.base.bg.unwrap_or_default()
    }

    /// It reddens with `alarm`, from 0 to 1.
    pub fn card(self, tint: Option<Hue>, alarm: f32) -> Rgb {
        self.theme.tinted(self.theme.card_rgb().unwrap_or(self.background), tint, alarm)
    }

    /// A `strength` of 1 is the usual, less is fading, and 2 is opaque.
    pub fn ribbon(self, hue: Hue, strength: f32) -> Paint {
        let usual = match hue {
            Hue::Selection => 0.8,
            Hue::Cursor => 0.16,
            Hue::Missed(_) => 0.07,
            _ => self.theme.palette.opacity,
        };
        let opacity = opacity(usual, strength);
        let spares = (opacity < PALE).then(|| self.background.best_text());
        let colour = match hue {
            Hue::Missed(_) => self.background.best_text(),
            Hue::Selection if !self.background.is_dark() => Rgb::hex(0xa9c4ff),
            _ => self.theme.rgb(hue),
        };
        Paint { colour, opacity, spares }
    }

    /// A hue at its full strength.
    pub fn bright(self, hue: Hue) -> Rgb {
        self.theme.rgb(hue)
    }

    /// The same for a thin line, which must be darker to show on a light board.
    pub fn line(self, hue: Hue) -> Rgb {
        match hue {
            // A hint of the word's colour is enough to follow it among the others.
            Hue::Missed(index) => self.line(Hue::Word(index)).towards(self.grey(0.6), 0.4),
            _ if self.background.is_dark() => self.theme.rgb(hue),
            _ => self.theme.rgb(hue).towards(Rgb::BLACK, 0.14),
        }
    }

    /// A share of the way from the background to black or white.
    pub fn grey(self, share: f32) -> Rgb {
        self.raised(self.background, share)
    }

    pub fn letter(self, under: Rgb) -> Rgb {
        self.theme.palette.own.map_or(self.grey(0.86), |(text, _)| text).readable_with(under)
    }

    pub fn bold_letter(self, under: Rgb) -> Rgb {
        let usual = self.background.best_text();
        if usual.contrast(under) >= READABLE { usual } else { under.best_text() }
    }

    pub fn cursor(self, under: Rgb) -> Rgb {
        if under.is_dark() { Rgb::WHITE } else { self.accent(under) }
    }

    pub fn muted(self, under: Rgb) -> Rgb {
        self.grey(self.theme.palette.muting).readable_with(under)
    }

    pub fn accent(self, under: Rgb) -> Rgb {
        self.theme.palette.accent.readable_with(under)
    }

    pub fn gold(self, under: Rgb) -> Rgb {
        self.theme.palette.gold.readable_with(under)
    }

    pub fn bad(self, under: Rgb) -> Rgb {
        self.theme.palette.bad.readable_with(under)
    }
}
