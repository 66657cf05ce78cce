//! Which way a text is read.

use super::Letter;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Flow {
    #[default]
    LeftToRight,
    RightToLeft,
}

impl Flow {
    /// The way of most of the letters. Digits go with either.
    pub fn of<'a>(letters: impl IntoIterator<Item = &'a Letter>) -> Self {
        let vote = |letter: &Letter| match letter.as_str() {
            text if text.starts_with(char::is_numeric) => 0,
            _ if letter.is_right_to_left() => -1,
            _ => 1,
        };
        let votes: isize = letters.into_iter().map(vote).sum();
        if votes < 0 { Self::RightToLeft } else { Self::LeftToRight }
    }
}
