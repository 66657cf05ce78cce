//! What a player types: a word, a place, or both.

use std::str::FromStr;

use crate::puzzle::{Direction, Position, UnknownDirection};

/// Typing this shows every answer.
pub const SECRET_TABLE: &str = "SECTBL";

/// Where a player says that a word starts, and which way it runs. It may be off the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub start: Position,
    pub direction: Direction,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClaimError {
    #[error("a place is a row, a column and a direction, as in 4 0 9")]
    NotAPlace,
    #[error(transparent)]
    Direction(#[from] UnknownDirection),
}

/// Reads `4 0 9`, `4,0,NE` or `R4 C0 D9`.
impl FromStr for Claim {
    type Err = ClaimError;

    fn from_str(text: &str) -> Result<Self, ClaimError> {
        let parts: Vec<&str> = text.split(is_gap).filter(|part| !part.is_empty()).collect();
        let [row, col, direction] = parts[..] else { return Err(ClaimError::NotAPlace) };
        let number = |part: &str, label| {
            part.trim_start_matches(label).parse().or(Err(ClaimError::NotAPlace))
        };
        Ok(Self {
            start: Position::new(number(row, ['R', 'r'])?, number(col, ['C', 'c'])?),
            direction: direction.trim_start_matches(['D', 'd']).parse()?,
        })
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == ','
}

/// `TRICK` from `TRICK 4 0`, whose place was left unfinished.
pub fn without_numbers(text: &str) -> &str {
    text.trim_end_matches(|c: char| is_gap(c) || c.is_ascii_digit())
}

/// Splits `TRICK 4 0 9` into the word and its place. The word may be empty. `None` if the text
/// does not end in a row, a column and something meant for a direction.
pub fn split_claim(text: &str) -> Option<(&str, Result<Claim, ClaimError>)> {
    let mut word = text;
    for _ in 0..3 {
        word = word.trim_end_matches(is_gap).trim_end_matches(|c| !is_gap(c));
    }
    match text[word.len()..].parse() {
        Err(ClaimError::NotAPlace) => None,
        claim => Some((word.trim_end_matches(is_gap), claim)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_follows_the_word_in_any_of_its_spellings() {
        let claim = Claim { start: Position::new(4, 0), direction: Direction::NE };
        assert_eq!(split_claim("new york 4 0 9"), Some(("new york", Ok(claim))));
        assert_eq!(split_claim("trick, 4, 0, ne "), Some(("trick", Ok(claim))));
        assert_eq!(split_claim("R4 C0 D9"), Some(("", Ok(claim))));
        assert!(matches!(
            split_claim("trick 4 0 5"),
            Some(("trick", Err(ClaimError::Direction(_))))
        ));
        assert_eq!(split_claim("Apollo 11"), None);
    }
}
