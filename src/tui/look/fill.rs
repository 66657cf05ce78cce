//! The colours of the board: what a ribbon does to whatever lies under it.

use ratatui::style::{Color, Style};

use super::Theme;
use super::colour::{Depth, Rgb, Shade};
use super::hue::{Family, Hue};

const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);

/// Below this opacity, a ribbon keeps the board's colour of text, so that found letters look alike.
pub(super) const PALE: f32 = 0.6;

/// A `strength` of 1 gives the `usual` one, less is fading, and 2 is opaque.
pub(super) fn opacity(usual: f32, strength: f32) -> f32 {
    usual * strength.min(1.0) + (1.0 - usual) * (strength - 1.0).max(0.0)
}

/// A colour on the board, with the colour of text that can be read on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fill {
    /// Without colour, this is the terminal's own, and the fill is reverse video.
    pub colour: Color,
    pub text: Color,
    /// How it looks, if that is known.
    rgb: Option<Rgb>,
}

impl Fill {
    pub fn style(self) -> Style {
        match self.colour {
            Color::Reset => Style::new().reversed(),
            colour => Style::new().fg(self.text).bg(colour),
        }
    }

    fn text_rgb(self) -> Rgb {
        if self.text == WHITE { Rgb::WHITE } else { Rgb::BLACK }
    }

    fn named(colour: u8, text: u8) -> Self {
        Self { colour: Color::Indexed(colour), text: Color::Indexed(text), rgb: None }
    }
}

impl Theme {
    /// Whether ribbons are translucent, and can fade.
    pub fn blends(&self) -> bool {
        self.background.is_some()
    }

    /// Whether a faint tint can be shown as it is.
    pub fn has_true_colour(&self) -> bool {
        self.blends() && self.depth == Depth::True
    }

    /// The card that the letters lie on, if it can be told from the background. It reddens with
    /// `alarm`, from 0 to 1.
    pub fn card(&self, tint: Option<Hue>, alarm: f32) -> Option<Color> {
        let (background, card) = (self.background?, self.card_rgb()?);
        let card = if self.depth == Depth::True { self.tinted(card, tint, alarm) } else { card };
        let shade = self.depth.nearest(card, |_| true);
        (shade.rgb != background).then_some(shade.colour)
    }

    pub(super) fn tinted(&self, card: Rgb, tint: Option<Hue>, alarm: f32) -> Rgb {
        let card = tint.map_or(card, |hue| card.towards(self.rgb(hue), 0.09));
        card.towards(self.palette.bad, 0.2 * alarm)
    }

    pub(super) fn card_rgb(&self) -> Option<Rgb> {
        self.background.map(|background| background.towards(background.best_text(), 0.05))
    }

    /// Lays a hue over the board, or over an earlier ribbon. A `strength` of 1 is the usual, less
    /// is fading, and 2 is opaque.
    pub fn fill(&self, under: Option<Fill>, hue: Hue, strength: f32) -> Fill {
        let (rgb, below) = (self.rgb(hue), under.and_then(|under| under.rgb));
        let is_word = hue.is_for_a_found_word();
        match (self.depth, self.card_rgb()) {
            (Depth::None, _) => Fill { colour: Color::Reset, text: Color::Reset, rgb: None },
            (Depth::Sixteen, _) => self.named_fill(hue, under.is_some()),
            (_, None) if hue.is_missed() => self.named_fill(hue, false),
            // With nothing known to blend with, only the crossings can be translucent.
            (_, None) => {
                let colour =
                    below.map_or(rgb, |below| below.towards(rgb, if is_word { 0.5 } else { 0.8 }));
                self.readable_fill(colour, Rgb::BLACK)
            }
            (_, Some(_)) if hue.is_missed() => {
                let Shade { colour, rgb } = self.depth.nearest(rgb, |_| true);
                let text = self.readable(self.palette.bad.towards(rgb, 0.4), rgb).colour;
                Fill { colour, text, rgb: Some(rgb) }
            }
            (_, Some(card)) => {
                let usual = match hue {
                    Hue::Selection => 0.68,
                    Hue::Key if self.depth == Depth::True => 0.8,
                    Hue::Cursor => 0.3,
                    Hue::Water => 0.38,
                    Hue::Block => 1.0,
                    Hue::Word(_) if below.is_some() => self.palette.opacity.min(0.5),
                    // The 256 colours have too few dark ones to tell the words apart.
                    _ if self.depth == Depth::Indexed && card.is_dark() => 0.95,
                    _ if self.depth == Depth::Indexed => self.palette.opacity.max(0.8),
                    _ => self.palette.opacity,
                };
                let opacity = opacity(usual, strength);
                let colour = below.unwrap_or(card).towards(rgb, opacity);
                let text = if opacity < PALE {
                    under.map_or(card.best_text(), Fill::text_rgb)
                } else {
                    colour.best_text()
                };
                self.readable_fill(colour, text)
            }
        }
    }

    /// A hue as the colour of text, for the mark beside a word in the list.
    pub fn swatch(&self, hue: Hue) -> Style {
        match self.background {
            Some(background) => Style::new().fg(self.readable(self.rgb(hue), background).colour),
            None if self.has_colour() => Style::new().fg(self.fill(None, hue, 1.0).colour),
            None => Style::new(),
        }
    }

    /// Among the terminal's own sixteen colours. Red is left out of those for words, as a word on
    /// red would pass for a missed one.
    fn named_fill(&self, hue: Hue, is_over_another: bool) -> Fill {
        let [black, grey, white] = [0, 7, 15];
        let on = |colour| Fill::named(colour, black);
        match hue {
            Hue::Word(_) | Hue::Key if is_over_another => on(grey),
            Hue::Word(index) => on(match Family::of(index) {
                Family::Pink => 13,
                Family::Orange => 3,
                Family::Green => 2,
                Family::Cyan => 6,
                Family::Blue => 12,
                Family::Violet => 5,
            }),
            Hue::Missed(_) => Fill::named(8, white),
            Hue::Selection if self.base.bg == Some(Color::Indexed(black)) => on(white),
            Hue::Selection => Fill::named(4, white),
            Hue::Cursor | Hue::Block => on(grey),
            Hue::Gold => on(11),
            Hue::Key => on(13),
            Hue::Wrong => on(9),
            Hue::Water => Fill::named(4, white),
        }
    }

    /// The nearest to a colour on which black text, or white, can be read.
    fn readable_fill(&self, colour: Rgb, text: Rgb) -> Fill {
        let Shade { colour, rgb } = self.readable(colour, text);
        Fill { colour, text: if text == Rgb::WHITE { WHITE } else { BLACK }, rgb: Some(rgb) }
    }

    pub(super) fn rgb(&self, hue: Hue) -> Rgb {
        let is_light = self.background.is_some_and(|background| !background.is_dark());
        match hue {
            Hue::Word(index) => self.palette.hues[index % self.palette.hues.len()],
            // Neighbours are of different families, and so of different greys.
            Hue::Missed(index) => {
                let card = self.card_rgb().unwrap_or(Rgb::BLACK);
                card.towards(card.best_text(), 0.08 + 0.03 * f32::from(Family::of(index) as u8))
            }
            Hue::Selection | Hue::Cursor if is_light => self.palette.accent,
            Hue::Selection | Hue::Cursor => Rgb::hex(0xc8dcff),
            Hue::Block => {
                let card = self.card_rgb().unwrap_or(Rgb::BLACK);
                card.towards(Rgb::WHITE, if card.is_dark() { 0.13 } else { 0.95 })
            }
            Hue::Key => Rgb::hex(0xf25cff),
            Hue::Gold => Rgb::hex(0xffc400),
            Hue::Wrong => self.palette.bad,
            Hue::Water => Rgb::hex(0x2f9bf0),
        }
    }
}
