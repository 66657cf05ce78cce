//! The headings, lists and paragraphs of a text that is no table.

use super::marks::LineMark;
use crate::formats::read::document::{Block, TextLine, Tier};
use crate::formats::read::{Fault, Notes, Section, names, prose};
use crate::limits;

/// A line with more words than this is a remark, and no heading.
const HEADING_WORDS: usize = 8;

/// Items that are indented further are all at one level, since each level reads those below it again.
const DEEPEST_INDENT: usize = 32;

#[derive(Clone, Copy)]
enum LineRole<'a> {
    Heading(Tier, &'a str),
    Listed,
    /// A comment, an instruction or a line to fill in.
    Aside,
}

/// The lines that list something.
pub fn listed(section: Section<'_>) -> impl Iterator<Item = (usize, &str)> {
    let listed = roles(section).filter(|(.., role)| matches!(role, LineRole::Listed));
    listed.map(|(number, line, _)| (number, line))
}

pub fn blocks(section: Section, notes: &mut Notes) -> Result<Vec<Block>, Fault> {
    let mut blocks = Vec::new();
    for (count, (number, text, role)) in (1..).zip(roles(section)) {
        limits::LIST_LINES.check(count)?;
        let line = || TextLine::new(number, text);
        match (role, prose::is_marked(text), blocks.last_mut()) {
            (LineRole::Aside, ..) => note_skipped(number, text, blocks.is_empty(), notes),
            (LineRole::Heading(level, name), ..) => {
                // Nothing marks "vocabulary" as a heading but that it is a usual one.
                if text.chars().all(char::is_lowercase) {
                    notes.heading(number, text);
                }
                blocks.push(Block::Heading(level, TextLine::new(number, name)))
            }
            (_, true, Some(Block::List(lines))) | (_, false, Some(Block::Paragraphs(lines))) => {
                lines.push(line());
            }
            (_, true, _) => blocks.push(Block::List(vec![line()])),
            (_, false, _) => blocks.push(Block::Paragraphs(vec![line()])),
        }
    }
    Ok(blocks.into_iter().flat_map(with_inner_headings).collect())
}

/// Each line that is not blank or ruled, with its number.
fn roles(section: Section<'_>) -> impl Iterator<Item = (usize, &str, LineRole<'_>)> {
    let mut lines = section.lines().peekable();
    // Once a kind of heading is in use, the next of its kind needs no blank line above it.
    let (mut after_break, mut uses_hashes, mut uses_numbers) = (true, false, false);
    std::iter::from_fn(move || {
        loop {
            let (number, line) = lines.next()?;
            let opens_paragraph = std::mem::replace(&mut after_break, prose::is_blank(line));
            if after_break {
                continue;
            }
            let text = prose::unpadded(prose::opening(line));
            let below = lines.peek().map_or("", |(_, below)| below.trim());
            let is_underlined = |rule| below.starts_with(rule) && prose::is_blank(below);
            let is_numbered = || {
                names::is_numbered(text)
                    && LineMark::first(text).is_none()
                    && !prose::is_marked(line)
                    && !names::is_numbered(below)
            };
            let is_word = !opens_paragraph
                && line.chars().all(char::is_alphanumeric)
                && !is_underlined("===");
            let role = if is_word || prose::boxed(line).is_some() {
                LineRole::Listed
            } else if (opens_paragraph || uses_hashes)
                && let Some((level, name)) = hash_heading(text)
            {
                uses_hashes = true;
                LineRole::Heading(level, name)
            } else if is_underlined("===") {
                LineRole::Heading(Tier::Section(1), text)
            } else if opens_paragraph && is_underlined("---") {
                LineRole::Heading(Tier::Section(2), text)
            } else if let Some(name) = prose::heading(text).filter(|name| is_short(name)) {
                LineRole::Heading(Tier::Caption, name)
            } else if prose::is_remark(line) {
                LineRole::Aside
            } else if opens_paragraph && prose::is_words_heading(line) {
                LineRole::Heading(Tier::Caption, text)
            } else if (opens_paragraph || uses_numbers) && is_short(text) && is_numbered() {
                uses_numbers = true;
                LineRole::Heading(Tier::Caption, text)
            } else {
                LineRole::Listed
            };
            return Some((number, line, role));
        }
    })
}

fn is_short(heading: &str) -> bool {
    heading.split(' ').nth(HEADING_WORDS).is_none() && !heading.ends_with(['.', '!'])
}

/// The level and the text of a line like `## Birds`.
pub fn hash_heading(line: &str) -> Option<(Tier, &str)> {
    let name = line.trim_start_matches('#');
    let level =
        u8::try_from(line.len() - name.len()).ok().filter(|level| (1..=6).contains(level))?;
    let name = name.strip_prefix(' ')?.trim_end_matches(['#', ' ', ':']);
    is_short(name).then_some((Tier::Section(level), name))
}

/// Names a skipped line that may have been an entry. A comment that is meant as one has a space
/// after its `#`, and a flash-card program's setting has a colon.
pub fn note_skipped(number: usize, line: &str, is_at_top: bool, notes: &mut Notes) {
    let line = prose::unpadded(prose::opening(line));
    let reason = match line.strip_prefix('#') {
        Some(tag)
            if tag.starts_with(char::is_alphanumeric) && !(is_at_top && line.contains(':')) =>
        {
            "starts with #, like a comment"
        }
        None if prose::is_credit(line) => "is an address or a credit",
        None if prose::is_form(line) => "is a line to fill in",
        _ => return,
    };
    notes.leave_out(number, line, reason);
}

/// Finds the headings that show only by the lines round them.
fn with_inner_headings(block: Block) -> Vec<Block> {
    match block {
        Block::List(lines) => nested(lines),
        Block::Paragraphs(lines) if has_captions(&lines) => {
            let captioned = |lines: &[TextLine]| {
                [
                    Block::Heading(Tier::Caption, lines[0].clone()),
                    Block::Paragraphs(lines[1..].to_vec()),
                ]
            };
            paragraphs(&lines).flat_map(captioned).collect()
        }
        other => vec![other],
    }
}

fn paragraphs(lines: &[TextLine]) -> impl Iterator<Item = &[TextLine]> {
    lines.chunk_by(|above, below| below.number == above.number + 1)
}

/// Whether there are several paragraphs, and each opens with a line unlike its others.
fn has_captions(lines: &[TextLine]) -> bool {
    let has_caption = |lines: &[TextLine]| {
        let [first, rest @ ..] = lines else { return false };
        let starts = |line: &TextLine, case: fn(char) -> bool| line.text.starts_with(case);
        rest.len() > 1
            && is_short(&first.text)
            && starts(first, char::is_uppercase)
            && rest.iter().all(|line| starts(line, char::is_lowercase))
    };
    paragraphs(lines).nth(1).is_some() && paragraphs(lines).all(has_caption)
}

/// An item with several short items below it is their heading. Anything else below it is its clue.
fn nested(lines: Vec<TextLine>) -> Vec<Block> {
    let indent = |line: &TextLine| {
        line.text.chars().take(DEEPEST_INDENT).take_while(|c| c.is_whitespace()).count()
    };
    // Numbers that line up on the right differ by one space.
    let is_below = |inner: &TextLine, outer: &TextLine| {
        indent(inner) > indent(outer) + usize::from(!inner.text.starts_with('\t'))
    };
    let (mut blocks, mut items, mut rest) = (Vec::new(), Vec::new(), &lines[..]);
    while let [item, below @ ..] = rest {
        let inner = &below[..below.iter().take_while(|line| is_below(line, item)).count()];
        let mut texts = inner.iter().map(|line| prose::without_marker(&line.text));
        let is_entry =
            |text: &str| prose::is_short(prose::before_clue(text)) && !text.contains(": ");
        if inner.len() > 1 && texts.clone().all(is_entry) {
            let level = Tier::Item(indent(item).try_into().unwrap_or(u8::MAX));
            let name = TextLine::new(item.number, prose::without_marker(&item.text));
            blocks.extend([Block::List(std::mem::take(&mut items)), Block::Heading(level, name)]);
            rest = below;
        } else {
            let clue = texts.next().map(|clue| format!(" - {clue}")).unwrap_or_default();
            items.push(TextLine { number: item.number, text: item.text.clone() + &clue });
            rest = &below[inner.len()..];
        }
    }
    blocks.push(Block::List(items));
    blocks
}
