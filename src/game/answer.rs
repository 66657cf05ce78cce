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

/// Reads `4 0 9`, `4,0,NE`, `R4 C0 D9` or `4 0 up and right`.
impl FromStr for Claim {
    type Err = ClaimError;

    fn from_str(text: &str) -> Result<Self, ClaimError> {
        let parts: Vec<&str> = text.split(is_gap).filter(|part| !part.is_empty()).collect();
        let [row, col, ref way @ ..] = parts[..] else { return Err(ClaimError::NotAPlace) };
        let number = |part: &str, label| {
            part.trim_start_matches(label).parse().or(Err(ClaimError::NotAPlace))
        };
        let start = Position::new(number(row, ['R', 'r'])?, number(col, ['C', 'c'])?);
        let direction = match (in_plain_words(way), way) {
            (Some(direction), _) => direction,
            (None, [name]) => name.trim_start_matches(['D', 'd']).parse()?,
            (None, _) => return Err(ClaimError::NotAPlace),
        };
        Ok(Self { start, direction })
    }
}

/// A direction as the game itself says it: `across`, `down`, `up and left` or `up-left`.
fn in_plain_words(words: &[&str]) -> Option<Direction> {
    let (mut down, mut right) = (0, 0);
    for word in words.iter().flat_map(|word| word.split('-')) {
        match word.to_lowercase().as_str() {
            "up" => down -= 1,
            "down" => down += 1,
            "left" => right -= 1,
            "right" | "across" => right += 1,
            "and" => {}
            _ => return None,
        }
    }
    Direction::from_step((down, right))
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
    // A place is three parts, or up to five with its direction in words.
    const MOST_PARTS: usize = 5;
    let mut word = text;
    for _ in 0..MOST_PARTS {
        word = word.trim_end_matches(is_gap).trim_end_matches(|c| !is_gap(c));
        match text[word.len()..].parse() {
            Err(ClaimError::NotAPlace) => {}
            claim => return Some((word.trim_end_matches(is_gap), claim)),
        }
    }
    None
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

    #[test]
    fn a_direction_is_taken_in_the_words_that_the_game_uses() {
        let way = |text: &str| Some(split_claim(text)?.1.ok()?.direction);
        for direction in Direction::ALL {
            assert_eq!(way(&format!("owl 7 11 {}", direction.in_plain_words())), Some(direction));
        }
        assert_eq!(way("7 11 Across"), Some(Direction::E));
        assert_eq!(way("7 11 up-left"), Some(Direction::NW));
        assert_eq!([way("7 11 up down"), way("7 11 and")], [None, None]);
    }
}
