//! Notes on lines that were read one way and could have been meant another.

use super::{Item, Items, Spaces, plain};
use crate::formats::read::{Notes, Section, prose, report::quoted};

pub fn note_possible_title(line: usize, text: &str, notes: &mut Notes) {
    let advice = "if it is a title, put \"Title:\" before it";
    notes.remark(line, format_args!("{} is read as a word; {advice}", quoted(text)));
}

/// Names the skipped lines that may have been entries. A comment that is meant as one has a space
/// after its `#`, and a flash-card program's setting has a colon.
pub fn note_skipped(section: Section, items: &Items, notes: &mut Notes) {
    let is_read = |number| items.0.binary_search_by_key(&number, |item| item.line).is_ok();
    let first_read = items.0.first().map_or(usize::MAX, |item| item.line);
    for (number, line) in section.lines() {
        let line = prose::unpadded(line);
        let is_setting = number < first_read && line.contains(':');
        let reason = match line.strip_prefix('#') {
            Some(tag) if tag.starts_with(char::is_alphanumeric) && !is_setting => {
                "starts with #, like a comment"
            }
            None if prose::is_credit(line) => "is an address or a credit",
            _ => continue,
        };
        if !is_read(number) {
            notes.leave_out(|| number, quoted(line), reason);
        }
    }
}

/// Points out a list whose lines all have spaces, as they would if it were words in rows.
pub fn note_glued(section: Section, items: &[Item], notes: &mut Notes) {
    // The last row may be a short one.
    let Some((_, full @ [first, ..])) = items.split_last() else { return };
    let words = |item: &Item| item.text.split_whitespace().count();
    let is_name = |item: &Item| words(item) == 2 && item.text.starts_with(char::is_uppercase);
    let is_row = |item: &Item| {
        item.spaces == Spaces::ProbablyInside && words(item) > 1 && !item.text.ends_with(')')
    };
    let is_whole_line = || plain::listed(section).any(|(_, line)| line.trim() == first.text);
    let is_enough = full.len() > 1 || words(first) > 2 || items.iter().all(is_row);
    if full.iter().all(is_row) && is_enough && !full.iter().all(is_name) && is_whole_line() {
        let (phrase, advice) =
            (quoted(&first.text), "if they are separate words, list them one a line");
        notes.remark(
            first.line,
            format_args!("lines such as {phrase} are read as phrases; {advice}"),
        );
    }
}
