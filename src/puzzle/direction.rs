//! The eight ways a word can run.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::words::Flow;

/// A way a word can run, by its compass name. North is up.
// The order is fixed for good: share codes store it, and the tables below follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Direction {
    /// Left to right.
    E,
    /// Down.
    S,
    /// Down and to the right.
    SE,
    /// Up and to the right.
    NE,
    /// Right to left.
    W,
    /// Up.
    N,
    /// Up and to the left.
    NW,
    /// Down and to the left.
    SW,
}

/// A line through the grid, whichever way it is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Horizontal,
    Vertical,
    Falling,
    Rising,
}

/// What the mix of a puzzle is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    Horizontal,
    Vertical,
    Diagonal,
}

impl Direction {
    /// Every direction, the four forward ones first.
    pub const ALL: [Self; 8] =
        [Self::E, Self::S, Self::SE, Self::NE, Self::W, Self::N, Self::NW, Self::SW];

    /// The directions that young readers expect: never leftwards, never straight up.
    pub const FORWARD: [Self; 4] = [Self::E, Self::S, Self::SE, Self::NE];

    /// How the row and the column change from one letter to the next.
    pub(crate) fn step(self) -> (isize, isize) {
        [(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1)][self as usize]
    }

    pub(crate) fn from_step(step: (isize, isize)) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.step() == step)
    }

    /// The key that points this way on a numeric keypad.
    pub(crate) fn keypad(self) -> u8 {
        [6, 2, 3, 9, 4, 8, 7, 1][self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        ["E", "S", "SE", "NE", "W", "N", "NW", "SW"][self as usize]
    }

    pub(crate) fn in_plain_words(self) -> &'static str {
        match self {
            Self::E => "right",
            Self::S => "down",
            Self::SE => "down and right",
            Self::NE => "up and right",
            Self::W => "left",
            Self::N => "up",
            Self::NW => "up and left",
            Self::SW => "down and left",
        }
    }

    pub(crate) fn reversed(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// The same direction to a reader of this flow: left and right swap for one who starts at the
    /// right.
    pub(crate) fn as_read(self, flow: Flow) -> Self {
        let (down, right) = self.step();
        match flow {
            Flow::LeftToRight => self,
            Flow::RightToLeft => Self::from_step((down, -right)).unwrap_or(self),
        }
    }

    pub(crate) fn is_forward(self) -> bool {
        Self::FORWARD.contains(&self)
    }

    pub(crate) fn axis(self) -> Axis {
        Axis::ALL[self as usize % 4]
    }
}

impl Axis {
    pub const ALL: [Self; 4] = [Self::Horizontal, Self::Vertical, Self::Falling, Self::Rising];

    pub fn forward(self) -> Direction {
        Direction::FORWARD[self as usize]
    }

    pub fn directions(self) -> [Direction; 2] {
        [self.forward(), self.forward().reversed()]
    }

    pub fn orientation(self) -> Orientation {
        match self {
            Self::Horizontal => Orientation::Horizontal,
            Self::Vertical => Orientation::Vertical,
            Self::Falling | Self::Rising => Orientation::Diagonal,
        }
    }
}

impl Orientation {
    pub const ALL: [Self; 3] = [Self::Horizontal, Self::Vertical, Self::Diagonal];
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a compass name in any case, or a keypad digit.
impl FromStr for Direction {
    type Err = UnknownDirection;

    fn from_str(text: &str) -> Result<Self, UnknownDirection> {
        let is_named =
            |way: &Self| text.eq_ignore_ascii_case(way.name()) || text.parse() == Ok(way.keypad());
        Self::ALL.into_iter().find(is_named).ok_or(UnknownDirection(()))
    }
}

/// The text is neither a compass name nor a keypad digit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a direction is 1-4 or 6-9, as on a keypad, or N, NE, E, SE, S, SW, W or NW")]
pub struct UnknownDirection(());

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keypad_digits_point_as_the_keys_lie() {
        for direction in Direction::ALL {
            let (down, right) = direction.step();
            assert_eq!(isize::from(direction.keypad()), 5 - 3 * down + right);
            assert_eq!(direction.reversed().step(), (-down, -right));
            assert_eq!(direction.keypad().to_string().parse(), Ok(direction));
            assert_eq!(direction.name().to_lowercase().parse(), Ok(direction));
        }
        assert!("5".parse::<Direction>().is_err());
    }
}
