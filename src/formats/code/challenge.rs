//! The envelope of a challenge: a timeline, sealed as a puzzle is, before the puzzle's share code.
//! Whatever reads share codes thus finds the puzzle in it. The game says what a timeline holds.

use super::{CodeError, codes_in, to_code, to_digits, unseal, without_wrapping};
use crate::limits;
use crate::puzzle::Puzzle;

const MARK: &str = "VS";
const VERSION: u32 = 1;

pub fn to_challenge_code(timeline: Vec<u8>, puzzle: &Puzzle) -> String {
    format!("{MARK}{VERSION}-{}-{}", to_digits(timeline), to_code(puzzle))
}

/// The timeline that goes with the first share code of `code`, if that is a challenge.
pub fn timeline_in(code: &str) -> Result<Option<Vec<u8>>, CodeError> {
    limits::FILE_BYTES.check(code.len())?;
    let bare = without_wrapping(code);
    let puzzle = codes_in(&bare, super::MARK).next().and_then(|(_, digits)| bare.find(digits));
    match codes_in(&bare[..puzzle.unwrap_or(bare.len())], MARK).next() {
        None => Ok(None),
        Some((version, _)) if version > VERSION => Err(CodeError::Newer(version)),
        Some((_, digits)) if puzzle.is_some() => unseal(digits).map(Some).ok_or(CodeError::Damaged),
        Some(_) => Err(CodeError::Damaged),
    }
}
