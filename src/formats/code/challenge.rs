//! The envelope of a challenge: a timeline, sealed as a puzzle is, before the puzzle's share code.
//! Whatever reads share codes thus finds the puzzle in it. The game says what a timeline holds.

use super::{CodeError, codes_in, to_code, to_digits, unseal, without_wrapping};
use crate::limits;
use crate::puzzle::Puzzle;

const MARK: &str = "VS";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline {
    pub version: u32,
    pub bytes: Vec<u8>,
}

impl Timeline {
    /// The latest.
    pub const VERSION: u32 = 2;
}

pub fn to_challenge_code(timeline: Timeline, puzzle: &Puzzle) -> String {
    format!("{MARK}{}-{}-{}", timeline.version, to_digits(timeline.bytes), to_code(puzzle))
}

/// The timeline that goes with the first share code of `code`, if that is a challenge.
pub fn timeline_in(code: &str) -> Result<Option<Timeline>, CodeError> {
    limits::FILE_BYTES.check(code.len())?;
    let bare = without_wrapping(code);
    let puzzle = codes_in(&bare, super::MARK).next().and_then(|(_, digits)| bare.find(digits));
    match codes_in(&bare[..puzzle.unwrap_or(bare.len())], MARK).next() {
        None => Ok(None),
        Some((version, _)) if version > Timeline::VERSION => Err(CodeError::Newer(version)),
        Some((version, digits))
            if puzzle.is_some()
                && let Some(bytes) = unseal(digits) =>
        {
            Ok(Some(Timeline { version, bytes }))
        }
        Some(_) => Err(CodeError::Damaged),
    }
}
