//! What we know of the terminal's own background.

use super::colour::Rgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    /// The answer is on its way. No theme covers the background on a guess, which would flash.
    #[cfg_attr(not(unix), allow(dead_code, reason = "it is asked only on Unix"))]
    Asked,
    Known(Rgb),
    /// The terminal was not asked, or did not say.
    Unknown,
}

impl Background {
    /// After the terminal has given a colour, or the wait for one has ended. A late colour counts.
    #[must_use]
    pub fn after(self, answer: Option<Rgb>) -> Self {
        answer.or(self.rgb()).map_or(Self::Unknown, Self::Known)
    }

    pub fn rgb(self) -> Option<Rgb> {
        match self {
            Self::Known(rgb) => Some(rgb),
            Self::Asked | Self::Unknown => None,
        }
    }
}
