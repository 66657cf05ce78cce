//! The looks. A [`Theme`] is a [`palette`] fitted to what the terminal can show, by way of
//! [`colour`]. In each of them the cursor, a selection, a found word and a hint differ by more
//! than their colour. Characters get a [`fill`] and pixels a [`paint`], by the terminal's
//! [`abilities`].

mod abilities;
mod ascii;
mod background;
mod colour;
mod fill;
pub mod font;
mod hue;
mod paint;
mod palette;
#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

pub use abilities::{Abilities, Answer, CellSize, Pixels, Protocol};
pub use background::Background;
pub use colour::{Depth, Rgb};
pub use fill::Fill;
pub use hue::{Family, Hue, WORD_HUES};
pub use paint::{Paint, Paints};

use self::colour::{READABLE, Shade};
use self::palette::Palette;
use crate::store::ThemeName;

/// What we know of the terminal's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colours {
    pub depth: Depth,
    pub background: Background,
}

pub struct Theme {
    /// Under everything.
    pub base: Style,
    pub strong: Style,
    pub muted: Style,
    /// For rules and the empty part of a bar, which need not be read.
    pub faint: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    pub gold: Style,
    /// The chosen row or button.
    pub chosen: Style,
    pub is_ascii: bool,
    /// How boards are drawn in pixels, if they are.
    pub pixels: Option<Pixels>,
    depth: Depth,
    palette: Palette,
    /// The background, if it is known and there are colours enough to blend with it.
    background: Option<Rgb>,
}

impl Theme {
    pub fn new(name: ThemeName, colours: Colours) -> Self {
        let (plain, palette) = (Style::new(), Palette::of(name, colours.background));
        let theme = Self {
            base: plain,
            strong: plain.bold(),
            muted: plain.dim(),
            faint: plain.dim(),
            accent: plain.bold(),
            good: plain.bold(),
            bad: plain.bold(),
            gold: plain.bold(),
            chosen: plain.reversed().bold(),
            is_ascii: name == ThemeName::Ascii,
            pixels: None,
            depth: if name == ThemeName::Monochrome { Depth::None } else { colours.depth },
            background: None,
            palette,
        };
        let own = theme.palette.own.map(|(_, background)| background);
        match (theme.depth, own.or(colours.background.rgb())) {
            (Depth::None, _) => theme,
            (Depth::Sixteen, _) | (_, None) => theme.in_named_colours(),
            (_, Some(background)) => theme.on(background),
        }
    }

    /// The same, in pixels if the terminal has them and the theme takes them. Every terminal that
    /// shows pictures has true colour. They wait for the background, which they are blended with.
    pub fn with_pixels(name: ThemeName, colours: Colours, pixels: Option<Pixels>) -> Self {
        let plain = Self::new(name, colours);
        if pixels.is_none() || plain.is_ascii || !plain.has_colour() {
            return plain;
        }
        let rich = Self::new(name, Colours { depth: Depth::True, ..colours });
        if rich.blends() { Self { pixels, ..rich } } else { plain }
    }

    /// The terminal's own colours are the ones that are sure to suit its background.
    fn in_named_colours(self) -> Self {
        let named = |index| Style::new().fg(Color::Indexed(index));
        let [accent, good, bad, gold] = self.palette.named.map(|index| named(index).bold());
        let base = match self.palette.own {
            Some((_, background)) if background.is_dark() => named(15).bg(Color::Indexed(0)),
            Some(_) => named(0).bg(Color::Indexed(15)),
            None => self.base,
        };
        Self { base, accent, good, bad, gold, ..self }
    }

    fn on(self, background: Rgb) -> Self {
        let Self { depth, palette: Palette { own, accent, good, bad, gold, .. }, .. } = self;
        let shown = |colour| depth.nearest(colour, |_| true);
        let (base, background) = match own.map(|(text, behind)| (shown(text), shown(behind))) {
            Some((text, behind)) => (Style::new().fg(text.colour).bg(behind.colour), behind.rgb),
            None => (self.base, background),
        };
        let theme = Self { base, background: Some(background), ..self };
        let text = |colour| Style::new().fg(theme.readable(colour, background).colour);
        let grey = |share| background.towards(background.best_text(), share);
        let highlight = theme.readable(accent, background);
        Self {
            muted: text(grey(theme.palette.muting)),
            faint: Style::new().fg(shown(grey(0.24)).colour),
            accent: text(accent).bold(),
            good: text(good).bold(),
            bad: text(bad).bold(),
            gold: text(gold).bold(),
            chosen: Style::new().fg(shown(background).colour).bg(highlight.colour).bold(),
            ..theme
        }
    }

    /// The nearest to a colour that can be shown, and read with another.
    fn readable(&self, colour: Rgb, other: Rgb) -> Shade {
        self.depth.nearest(colour.readable_with(other), |near| near.contrast(other) >= READABLE)
    }

    pub fn has_colour(&self) -> bool {
        self.depth != Depth::None
    }

    /// Text that is fading away, from 0 for not at all to 1 for gone.
    pub fn fading(&self, style: Style, by: f32) -> Style {
        match (style.fg, self.background) {
            (Some(Color::Rgb(red, green, blue)), Some(background)) => {
                let Rgb([red, green, blue]) = Rgb([red, green, blue]).towards(background, by);
                style.fg(Color::Rgb(red, green, blue))
            }
            _ => style,
        }
    }

    /// The last step of drawing.
    pub fn finish(&self, buffer: &mut Buffer) {
        if self.is_ascii {
            ascii::swap_symbols(buffer);
        }
    }
}
