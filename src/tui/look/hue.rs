//! What a ribbon is coloured with, and which colours can be taken for each other.

/// How many colours a palette has for words.
pub const WORD_HUES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    /// One of the colours for words, which repeat.
    Word(usize),
    /// The grey that stands for one of those, when its word was never found.
    Missed(usize),
    /// The key word of a Trails board.
    Key,
    Selection,
    Cursor,
    /// What a letter that can fall is written on.
    Block,
    /// For a hint, an extra word and points.
    Gold,
    Wrong,
    Water,
}

impl Hue {
    pub fn is_for_a_found_word(self) -> bool {
        matches!(self, Self::Word(_) | Self::Key)
    }

    pub fn is_missed(self) -> bool {
        matches!(self, Self::Missed(_))
    }
}

/// A sixth of the colour wheel. In every palette, a word's colour lies in or near the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Pink,
    Orange,
    Green,
    Cyan,
    Blue,
    Violet,
}

impl Family {
    /// Of [`Hue::Word`] with this index.
    pub fn of(index: usize) -> Self {
        [Self::Green, Self::Orange, Self::Blue, Self::Pink, Self::Cyan, Self::Violet][index % 6]
    }

    /// How bad it is for ribbons of two families to touch. Each step outweighs many of the next.
    pub fn clash(self, other: Self) -> usize {
        match (self as usize).abs_diff(other as usize) {
            0 => 2000,
            // Pink and violet are both magenta among sixteen colours, and both near the key word.
            5 => 100,
            1 => 3,
            _ => 0,
        }
    }
}
