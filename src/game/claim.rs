//! Reading the place that a player types for a word, as in `TRICK 4 0 NE`.

use std::str::FromStr;

use crate::puzzle::{Direction, Position, UnknownDirection};

/// As in `row 4 col 0 up and right`.
pub const MOST_PARTS_IN_A_PLACE: usize = 7;

/// Where a player says that a word starts, and perhaps which way it runs. It may be off the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub start: Position,
    /// Without one, the cell may be either end of the word.
    pub direction: Option<Direction>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClaimError {
    #[error("a place is a row and a column, as in 4 0, and perhaps a direction")]
    NotAPlace,
    #[error(transparent)]
    Direction(#[from] UnknownDirection),
}

/// Reads `4 0`, `4 0 9`, `4,0,NE`, `R4 C0 D9`, `row 4 col 0` or `4 0 up and right`.
impl FromStr for Claim {
    type Err = ClaimError;

    fn from_str(text: &str) -> Result<Self, ClaimError> {
        let parts: Vec<&str> = text.split(is_gap).filter(|part| !part.is_empty()).collect();
        let is = |part: &str, label| part.to_lowercase().starts_with(label);
        let (row, col, way) = match parts[..] {
            [one, row, other, col, ref way @ ..] if is(one, "row") && is(other, "col") => {
                (row, col, way)
            }
            [row, col, ref way @ ..] => (row, col, way),
            _ => return Err(ClaimError::NotAPlace),
        };
        let number = |part: &str, label| {
            part.trim_start_matches(label).parse().or(Err(ClaimError::NotAPlace))
        };
        let start = Position::new(number(row, ['R', 'r'])?, number(col, ['C', 'c'])?);
        let direction = match (in_plain_words(way), way) {
            (direction @ Some(_), _) | (direction, []) => direction,
            (None, [name]) => Some(name.trim_start_matches(['D', 'd']).parse()?),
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

pub fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == ','
}

/// `TRICK` from `TRICK 4`, whose place was left unfinished.
pub fn without_numbers(text: &str) -> &str {
    text.trim_end_matches(|c: char| is_gap(c) || c.is_ascii_digit())
}

/// Whether text is only a direction, or only numbers.
pub fn is_part_of_a_place(text: &str) -> bool {
    without_numbers(text).is_empty() || format!("0 0 {text}").parse::<Claim>().is_ok()
}

/// The ways to split `TRICK 4 0 9` into a word and its place, the longest place first. The word
/// may be empty, or end in a number.
pub fn claims_in(text: &str) -> impl Iterator<Item = (&str, Result<Claim, ClaimError>)> {
    let mut word = text;
    let words = [(); MOST_PARTS_IN_A_PLACE].map(|()| {
        word = word.trim_end_matches(is_gap).trim_end_matches(|c| !is_gap(c));
        word
    });
    let claims = words
        .into_iter()
        .rev()
        .map(|word| (word.trim_end_matches(is_gap), text[word.len()..].parse()));
    claims.filter(|(_, claim)| *claim != Err(ClaimError::NotAPlace))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split_claim(text: &str) -> Option<(&str, Result<Claim, ClaimError>)> {
        claims_in(text).next()
    }

    #[test]
    fn a_place_follows_the_word_in_any_of_its_spellings() {
        let claim = Claim { start: Position::new(4, 0), direction: Some(Direction::NE) };
        assert_eq!(split_claim("new york 4 0 9"), Some(("new york", Ok(claim))));
        assert_eq!(split_claim("trick, 4, 0, ne "), Some(("trick", Ok(claim))));
        assert_eq!(split_claim("trick Row 4, column 0 NE"), Some(("trick", Ok(claim))));
        assert_eq!(split_claim("R4 C0 D9"), Some(("", Ok(claim))));
        assert!(matches!(
            split_claim("trick 4 0 5"),
            Some(("trick", Err(ClaimError::Direction(_))))
        ));
        assert_eq!(split_claim("Apollo 11"), None);
    }

    #[test]
    fn a_direction_is_taken_in_the_words_that_the_game_uses() {
        let way = |text: &str| split_claim(text)?.1.ok()?.direction;
        for direction in Direction::ALL {
            assert_eq!(way(&format!("owl 7 11 {}", direction.in_plain_words())), Some(direction));
        }
        assert_eq!(way("7 11 Across"), Some(Direction::E));
        assert_eq!(way("7 11 up-left"), Some(Direction::NW));
        assert_eq!([way("7 11 up down"), way("7 11 and")], [None, None]);
    }
}
