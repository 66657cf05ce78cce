//! Several puzzles in one file: JSON, share codes, text or CSV, one after another.

use serde::de::IgnoredAny;

use super::load::{decode, read_puzzle};
use super::{ReadError, ReadOptions, Source, json, prose};
use crate::formats::code;
use crate::formats::write::text::underline;
use crate::notes::Noted;
use crate::puzzle::Puzzle;

/// Every puzzle of a file, unsolved, and one at a time, so that the caller can stop at its limit.
pub fn read_each_puzzle<E: From<ReadError>>(
    source: Source,
    options: &ReadOptions,
    mut take: impl FnMut(Noted<Puzzle>, &str) -> Result<(), E>,
) -> Result<(), E> {
    // A document is not text, and a file with a fault is best described by the usual reader.
    let text = decode(source, &options.spelling.language).unwrap_or_default();
    let mut starts = starts(&text);
    if starts.len() < 2 {
        return take(read_puzzle(source, None, options)?, source.name);
    }
    starts[0] = 0;
    starts.push(text.len());
    for (part, number) in starts.windows(2).zip(1..) {
        let name = &format!("{}, puzzle {number}", source.name);
        let bytes = &text.as_bytes()[part[0]..part[1]];
        take(read_puzzle(Source { name, bytes }, None, options)?, name)?;
    }
    Ok(())
}

/// The offset at which each puzzle starts.
fn starts(text: &str) -> Vec<usize> {
    if json::is_json(text) {
        let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
        return std::iter::from_fn(|| Some(values.byte_offset()).zip(values.next()))
            .map(|(start, _)| start)
            .collect();
    }
    let offset = |line| super::offset_in(text, line);
    if code::is_code(text) {
        return text.lines().filter(|line| code::is_code(line)).map(offset).collect();
    }
    // The grid is the paragraph above the list, and may have a title above it in turn. A shaped
    // one has no empty line, as its gaps are then dots.
    let (mut starts, mut above, mut is_break) = (Vec::new(), [None::<&str>; 2], true);
    for line in text.lines() {
        let is_empty = prose::unpadded(line).is_empty();
        if is_break && !is_empty {
            if let [title, Some(grid)] = above
                && prose::is_words_heading(line)
                && !prose::is_words_heading(grid)
            {
                let title = title.filter(|&title| is_title(&text[offset(title)..]));
                starts.push(offset(title.unwrap_or(grid)));
            }
            above = [above[1], Some(line)];
        }
        is_break = is_empty;
    }
    starts
}

fn is_title(text: &str) -> bool {
    let mut lines = text.lines();
    let first = lines.next().unwrap_or_default();
    prose::labelled_title(first).is_some() || lines.next() == Some(&underline(first))
}
