//! The colours of the board: what a ribbon does to whatever lies under it.

use ratatui::style::{Color, Style};

use super::Theme;
use super::colour::{Depth, Rgb, Shade};

/// Of the terminal's own colours, those that are light enough for black letters nearly anywhere.
/// The yellows are kept for hints.
const NAMED_FOR_WORDS: [u8; 5] = [2, 13, 6, 10, 14];
const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);
const NAMED_BLACK: u8 = 0;
const NAMED_GREY: u8 = 7;

/// What a ribbon is coloured with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dye {
    /// Each word has a colour of its own.
    Word(usize),
    /// The key word of a Trails board.
    Key,
    Selection,
    Cursor,
    /// For a hint, an extra word and points.
    Gold,
    Wrong,
}

impl Dye {
    pub fn is_for_a_word(self) -> bool {
        matches!(self, Self::Word(_) | Self::Key)
    }
}

/// A colour on the board, with the ink for a letter that stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tint {
    /// Without colour, this is the terminal's own, and the tint is reverse video.
    pub colour: Color,
    pub ink: Color,
    /// How it looks, if that is known.
    rgb: Option<Rgb>,
}

impl Tint {
    pub fn letter(self) -> Style {
        match self.colour {
            Color::Reset => Style::new().reversed(),
            colour => Style::new().fg(self.ink).bg(colour),
        }
    }

    fn ink_rgb(self) -> Rgb {
        if self.ink == WHITE { Rgb::WHITE } else { Rgb::BLACK }
    }

    fn named(index: u8) -> Self {
        Self { colour: Color::Indexed(index), ink: Color::Indexed(NAMED_BLACK), rgb: None }
    }
}

impl Theme {
    /// Whether ribbons are translucent, and can fade.
    pub fn blends(&self) -> bool {
        self.paper.is_some()
    }

    /// The card that the letters lie on, if it can be told from the background. It reddens with
    /// `alarm`, from 0 to 1.
    pub fn card(&self, alarm: f32) -> Option<Color> {
        let (paper, card) = (self.paper?, self.card_rgb()?);
        let alarm = if self.depth == Depth::True { alarm } else { 0.0 };
        let shade = self.depth.nearest(card.towards(self.palette.bad, 0.2 * alarm), |_| true);
        (shade.rgb != paper).then_some(shade.colour)
    }

    fn card_rgb(&self) -> Option<Rgb> {
        self.paper.map(|paper| paper.towards(paper.best_ink(), 0.05))
    }

    /// Lays a dye over the board, or over an earlier ribbon. A `strength` of 1 is the usual, less
    /// is fading, and 2 is opaque.
    pub fn dye(&self, under: Option<Tint>, dye: Dye, strength: f32) -> Tint {
        let (hue, below) = (self.hue(dye), under.and_then(|under| under.rgb));
        let is_word = dye.is_for_a_word();
        match (self.depth, self.card_rgb()) {
            (Depth::None, _) => Tint { colour: Color::Reset, ink: Color::Reset, rgb: None },
            (Depth::Sixteen, _) if is_word && under.is_some() => Tint::named(NAMED_GREY),
            (Depth::Sixteen, _) => Tint::named(named(dye)),
            // With nothing known to blend with, only the crossings can be translucent.
            (_, None) => {
                let colour =
                    below.map_or(hue, |below| below.towards(hue, if is_word { 0.5 } else { 0.8 }));
                self.tint(colour, Rgb::BLACK)
            }
            (_, Some(card)) => {
                let usual = match dye {
                    Dye::Selection => 0.68,
                    Dye::Key => 0.8,
                    Dye::Cursor => 0.3,
                    Dye::Word(_) if below.is_some() => self.palette.opacity.min(0.5),
                    // The 256 colours have too few dark ones to tell the words apart.
                    _ if self.depth == Depth::Indexed => self.palette.opacity.max(0.8),
                    _ => self.palette.opacity,
                };
                let opacity = usual * strength.min(1.0) + (1.0 - usual) * (strength - 1.0).max(0.0);
                let colour = below.unwrap_or(card).towards(hue, opacity);
                // A pale ribbon gives way to the board's ink, so that all found letters look alike.
                let ink = if opacity < 0.6 {
                    under.map_or(card.best_ink(), Tint::ink_rgb)
                } else {
                    colour.best_ink()
                };
                self.tint(colour, ink)
            }
        }
    }

    /// A dye as the colour of text, for the mark beside a word in the list.
    pub fn swatch(&self, dye: Dye) -> Style {
        match self.paper {
            Some(paper) => Style::new().fg(self.readable(self.hue(dye), paper).colour),
            None if self.has_colour() => Style::new().fg(self.dye(None, dye, 1.0).colour),
            None => Style::new(),
        }
    }

    /// The nearest to a colour on which black ink, or white, can be read.
    fn tint(&self, colour: Rgb, ink: Rgb) -> Tint {
        let Shade { colour, rgb } = self.readable(colour, ink);
        Tint { colour, ink: if ink == Rgb::WHITE { WHITE } else { BLACK }, rgb: Some(rgb) }
    }

    fn hue(&self, dye: Dye) -> Rgb {
        let is_light = self.paper.is_some_and(|paper| !paper.is_dark());
        match dye {
            Dye::Word(index) => self.palette.hues[index % self.palette.hues.len()],
            Dye::Selection | Dye::Cursor if is_light => self.palette.accent,
            Dye::Selection | Dye::Cursor => Rgb::hex(0xc8dcff),
            Dye::Key => Rgb::hex(0xf25cff),
            Dye::Gold => Rgb::hex(0xffc400),
            Dye::Wrong => self.palette.bad,
        }
    }
}

fn named(dye: Dye) -> u8 {
    match dye {
        Dye::Word(index) => NAMED_FOR_WORDS[index % NAMED_FOR_WORDS.len()],
        Dye::Selection => 12,
        Dye::Cursor => NAMED_GREY,
        Dye::Gold => 11,
        Dye::Key | Dye::Wrong => 9,
    }
}
