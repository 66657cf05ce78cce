//! Colours as numbers, and what a terminal can make of them.

use std::sync::LazyLock;

use ratatui::style::Color;

/// The contrast that WCAG asks of text.
pub const READABLE: f32 = 4.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(hex: u32) -> Self {
        Self([(hex >> 16) as u8, (hex >> 8) as u8, hex as u8])
    }

    /// This colour, moved a share of the way to another.
    #[must_use]
    pub fn towards(self, other: Self, share: f32) -> Self {
        let channel = |index: usize| {
            let (from, to) = (f32::from(self.0[index]), f32::from(other.0[index]));
            (from + (to - from) * share + 0.5) as u8
        };
        Self([channel(0), channel(1), channel(2)])
    }

    fn luminance(self) -> f32 {
        static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
            std::array::from_fn(|value| match value as f32 / 255.0 {
                low @ ..=0.04045 => low / 12.92,
                high => ((high + 0.055) / 1.055).powf(2.4),
            })
        });
        let [red, green, blue] = self.0.map(|value| LINEAR[usize::from(value)]);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    pub fn contrast(self, other: Self) -> f32 {
        let (one, other) = (self.luminance() + 0.05, other.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    /// Black or white, whichever shows better on this. One of them is always readable.
    pub fn best_text(self) -> Self {
        if self.contrast(Self::WHITE) >= self.contrast(Self::BLACK) {
            Self::WHITE
        } else {
            Self::BLACK
        }
    }

    pub fn is_dark(self) -> bool {
        self.best_text() == Self::WHITE
    }

    /// This colour, made as much lighter or darker as it takes to be read with another.
    #[must_use]
    pub fn readable_with(self, other: Self) -> Self {
        let steps = (0..20_u8).map(|step| self.towards(other.best_text(), f32::from(step) / 20.0));
        let mut readable = steps.filter(|colour| colour.contrast(other) >= READABLE);
        readable.next().unwrap_or(other.best_text())
    }

    /// A colour of the 256, past the first sixteen, which each terminal chooses for itself.
    pub fn of_index(index: u8) -> Self {
        const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
        match index {
            232.. => Self([8 + 10 * (index - 232); 3]),
            _ => Self(
                [36, 6, 1].map(|place| LEVELS[usize::from(index.saturating_sub(16) / place % 6)]),
            ),
        }
    }

    /// How far each channel is from the grey of the same lightness.
    fn chroma(self) -> [f32; 3] {
        let channels = self.0.map(f32::from);
        channels.map(|channel| channel - channels.iter().sum::<f32>() / 3.0)
    }

    /// Hue counts for much more than lightness: the 256 have so few dark colours that a plain
    /// distance would turn most tints to grey.
    fn distance(self, other: Self) -> f32 {
        let hue = |colour: Self| {
            let chroma = colour.chroma();
            let strength = chroma.iter().map(|part| part * part).sum::<f32>().sqrt();
            chroma.map(|part| 250.0 * part / (strength + 12.0))
        };
        let apart = |a: [f32; 3], b: [f32; 3]| (0..3).map(|i| (a[i] - b[i]).powi(2)).sum::<f32>();
        let plain = apart(self.0.map(f32::from), other.0.map(f32::from));
        let is_grey = self.chroma().iter().all(|part| part.abs() < 16.0);
        if is_grey { plain } else { plain + apart(hue(self), hue(other)) }
    }
}

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    None,
    Sixteen,
    Indexed,
    True,
}

impl Depth {
    /// Goes by the environment, which `variable` reads.
    pub fn of(variable: impl Fn(&str) -> Option<String>) -> Self {
        let value = |name| variable(name).unwrap_or_default();
        let term = value("TERM");
        let is_one_of = |names: &[&str]| names.iter().any(|name| term.contains(name));
        if !value("NO_COLOR").is_empty() || is_one_of(&["vt100", "vt102", "vt220", "mono", "dumb"])
        {
            Self::None
        } else if matches!(&*value("COLORTERM"), "truecolor" | "24bit")
            || is_one_of(&["direct", "kitty", "alacritty", "ghostty", "wezterm", "foot"])
            || (cfg!(windows) && term.is_empty())
        {
            Self::True
        } else if is_one_of(&["256", "tmux"])
            || term == "xterm"
            // tmux may call itself `screen`, but always takes 256 colours.
            || (term.starts_with("screen") && !value("TMUX").is_empty())
        {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }

    /// The nearest that can be shown to `wanted`, among the colours that `suits` accepts.
    pub fn nearest(self, wanted: Rgb, suits: impl Fn(Rgb) -> bool) -> Shade {
        if self == Self::True {
            let Rgb([red, green, blue]) = wanted;
            return Shade { colour: Color::Rgb(red, green, blue), rgb: wanted };
        }
        let suitable = (16..=255).filter(|&index| suits(Rgb::of_index(index)));
        let index = suitable.min_by_key(|&index| wanted.distance(Rgb::of_index(index)) as u32);
        let index = index.unwrap_or(16);
        Shade { colour: Color::Indexed(index), rgb: Rgb::of_index(index) }
    }
}

/// A colour as it is sent, and as it is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shade {
    pub colour: Color,
    pub rgb: Rgb,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_is_as_wcag_has_it() {
        assert!((Rgb::WHITE.contrast(Rgb::BLACK) - 21.0).abs() < 0.01);
        assert!((Rgb::hex(0x767676).contrast(Rgb::WHITE) - 4.54).abs() < 0.01);
    }

    #[test]
    fn a_dark_tint_keeps_its_hue_among_256_colours() {
        let nearest = |hex| Depth::Indexed.nearest(Rgb::hex(hex), |_| true).rgb;
        let Rgb([red, green, blue]) = nearest(0x4c6b52);
        assert!(green > red && green > blue);
        assert_eq!(nearest(0x1b1e26), Rgb::hex(0x1c1c1c));
    }

    #[test]
    fn the_environment_says_how_many_colours_there_are() {
        for (environment, depth) in [
            ("TERM=xterm-256color COLORTERM=truecolor", Depth::True),
            ("TERM=xterm-kitty", Depth::True),
            ("TERM=tmux-256color NO_COLOR=", Depth::Indexed),
            ("TERM=xterm", Depth::Indexed),
            ("TERM=screen TMUX=/tmp/tmux-1000/default,7,0", Depth::Indexed),
            ("TERM=screen", Depth::Sixteen),
            ("TERM=linux", Depth::Sixteen),
            ("TERM=vt220", Depth::None),
            ("TERM=xterm-kitty NO_COLOR=1", Depth::None),
        ] {
            let variable = |name: &str| {
                let pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.into_iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
            };
            assert_eq!(Depth::of(variable), depth, "{environment}");
        }
    }
}
