//! Sheets and sections that are about a document, and no part of its lists.

use crate::formats::read::document::{Block, Tier};
use crate::formats::read::{Notes, prose, report::quoted};
use crate::words::text;

#[rustfmt::skip]
const NAMES: [&str; 13] = [
    "read me", "readme", "about", "info", "instructions", "how to use", "contents", "licence", "license",
    "credits", "references", "see also", "external links",
];

/// Leaves out a sheet or a section such as "Read me", unless there is nothing else.
pub fn drop_all(blocks: &mut Vec<Block>, notes: &mut Notes) {
    let (mut open, mut appendices, mut is_kept) = (None, Vec::new(), Vec::new());
    for block in blocks.iter() {
        // A line that only looks like a heading shows no end to what is under it.
        if let Block::Heading(level, line) = block
            && open.is_none_or(|outer| {
                *level <= outer || *level == Tier::Caption && outer != Tier::Sheet
            })
        {
            let is_appendix =
                *level < Tier::Caption && NAMES.contains(&prose::name(&line.text).as_str());
            open = is_appendix.then_some(*level);
            if is_appendix {
                appendices.push(quoted(&line.text));
            }
        }
        is_kept.push(open.is_none());
    }
    let has_more =
        |(block, &is_kept): (&Block, &bool)| is_kept && !matches!(block, Block::Heading(..));
    if !appendices.is_empty() && blocks.iter().zip(&is_kept).any(has_more) {
        let names = text::some_of(appendices);
        notes.about_file(format_args!("not read, as it is about the file: {names}"));
        let mut is_kept = is_kept.into_iter();
        blocks.retain(|_| is_kept.next() == Some(true));
    }
}
