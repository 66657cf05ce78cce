//! Share codes: a whole puzzle in one line of letters and digits.
//!
//! - [`payload`]: which facts are stored, and in what order
//! - [`stream`]: numbers as bits, and texts deflated
//! - [`challenge`]: a code with a timeline before it
//!
//! This file holds the envelope: a prefix with the version, then the payload and its checksum in
//! base 62, which has no character that a chat program takes for markup.

mod challenge;
mod payload;
mod stream;

pub use challenge::{Timeline, timeline_in, to_challenge_code};
pub use payload::pack;
pub use stream::{CodeReader, CodeWriter};

use crate::limits::{self, OverLimit};
use crate::puzzle::{Layout, Puzzle};

const MARK: &str = "WS";

/// A puzzle of straight words keeps the first version, which every release reads.
const STRAIGHT_VERSION: u32 = 1;
const TRAILS_VERSION: u32 = 2;
const CASCADE_VERSION: u32 = 3;

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BLOCK_BYTES: usize = 8;
const BLOCK_DIGITS: usize = 11;
const CHECKSUM_BYTES: usize = 4;

/// Why a share code cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error(
        "this is not a share code; one starts with {MARK}{STRAIGHT_VERSION}-, \
         {MARK}{TRAILS_VERSION}- or {MARK}{CASCADE_VERSION}-"
    )]
    NotACode,
    #[error("the share code is from a newer release (version {0}); update wordsearch to read it")]
    Newer(u32),
    #[error("the share code is damaged or cut short; copy all of it again")]
    Damaged,
    #[error("the challenge has moves that could not have been made on its puzzle")]
    Impossible,
    #[error("the share code is {0}")]
    TooLarge(#[from] OverLimit),
}

/// The puzzle as a share code, with the first place or trail of each word, or its tiles.
pub fn to_code(puzzle: &Puzzle) -> String {
    seal(pack(puzzle), puzzle.layout)
}

/// The puzzle in the first share code of `code`, however that was wrapped or quoted.
pub fn from_code(code: &str) -> Result<Puzzle, CodeError> {
    limits::FILE_BYTES.check(code.len())?;
    let bare = without_wrapping(code);
    let (version, digits) = codes_in(&bare, MARK).next().ok_or(CodeError::NotACode)?;
    let layout = match version {
        ..=STRAIGHT_VERSION => Layout::Straight,
        TRAILS_VERSION => Layout::Trails,
        CASCADE_VERSION => Layout::Cascade,
        newer => return Err(CodeError::Newer(newer)),
    };
    payload::unpack(&unseal(digits).ok_or(CodeError::Damaged)?, layout)
}

/// Whether a file is meant as a share code. A title such as "WS1-Animals" is too short for one.
pub(super) fn is_code(text: &str) -> bool {
    let mut lines = text.lines().map(without_wrapping).filter(|line| !line.is_empty());
    let Some(first) = lines.next() else { return false };
    let Some((_, digits)) = codes_in(&first, MARK).next() else { return false };
    let is_long = digits.len() > 2 * BLOCK_DIGITS && digits.contains(|c: char| c.is_ascii_digit());
    is_long || lines.next().is_none() || from_code(text).is_ok()
}

/// How many share codes `text` holds, whether sound or damaged.
pub(super) fn count_codes(text: &str) -> usize {
    codes_in(&without_wrapping(text), MARK).count()
}

fn without_wrapping(text: &str) -> String {
    text.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '-').collect()
}

/// The version and the digits of each code, which runs on until the next one starts.
fn codes_in<'a>(bare: &'a str, mark: &'a str) -> impl Iterator<Item = (u32, &'a str)> {
    let prefixes = bare.match_indices('-').filter_map(move |(dash, _)| {
        let before = bare[..dash].trim_end_matches(|c: char| c.is_ascii_digit());
        let version = bare[before.len()..dash].parse().ok()?;
        Some((before.strip_suffix(mark)?.len(), version, dash))
    });
    let mut prefixes = prefixes.peekable();
    std::iter::from_fn(move || {
        let (_, version, dash) = prefixes.next()?;
        let end = prefixes.peek().map_or(bare.len(), |&(start, ..)| start);
        Some((version, &bare[dash..end]))
    })
}

pub fn seal(bytes: Vec<u8>, layout: Layout) -> String {
    let version = match layout {
        Layout::Straight => STRAIGHT_VERSION,
        Layout::Trails => TRAILS_VERSION,
        Layout::Cascade => CASCADE_VERSION,
    };
    format!("{MARK}{version}-{}", to_digits(bytes))
}

fn to_digits(mut bytes: Vec<u8>) -> String {
    bytes.resize((bytes.len() + CHECKSUM_BYTES).next_multiple_of(BLOCK_BYTES) - CHECKSUM_BYTES, 0);
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    let mut code = String::new();
    for &block in bytes.as_chunks::<BLOCK_BYTES>().0 {
        let mut number = u64::from_be_bytes(block);
        for _ in 0..BLOCK_DIGITS {
            code.push(DIGITS[(number % 62) as usize].into());
            number /= 62;
        }
    }
    code
}

/// The payload, which ends where a checksum fits. Whatever follows is the rest of a message.
fn unseal(digits: &str) -> Option<Vec<u8>> {
    // Hyphens have no value, so those that a mail program adds at line ends do no harm.
    let value = |digit| DIGITS.iter().position(|&known| known == digit);
    let values: Vec<u8> = digits.bytes().filter_map(value).map(|value| value as u8).collect();
    let (mut bytes, mut hasher, mut end) = (Vec::new(), crc32fast::Hasher::new(), None);
    for block in values.as_chunks::<BLOCK_DIGITS>().0 {
        let append = |number: u64, &value: &u8| number.checked_mul(62)?.checked_add(value.into());
        let Some(block) = block.iter().rev().try_fold(0, append) else { break };
        let block = block.to_be_bytes();
        let (data, checksum) = block.split_last_chunk::<CHECKSUM_BYTES>()?;
        bytes.extend(block);
        hasher.update(data);
        if hasher.clone().finalize() == u32::from_be_bytes(*checksum) {
            end = Some(bytes.len() - CHECKSUM_BYTES);
        }
        hasher.update(checksum);
    }
    bytes.truncate(end?);
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::{garden, heap, trick_or_treat};

    #[test]
    fn a_wrong_payload_with_a_right_checksum_does_not_panic() {
        for puzzle in [trick_or_treat(), garden(), heap()] {
            let sound = pack(&puzzle);
            for bit in 0..sound.len() * 8 {
                let mut wrong = sound.clone();
                wrong[bit / 8] ^= 1 << (bit % 8);
                _ = from_code(&seal(wrong, puzzle.layout));
            }
        }
    }
}
