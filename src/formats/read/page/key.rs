//! The answer key below a puzzle, which is not read.

use super::TOP_LINES;
use crate::formats::read::{grid::PageLine, prose, vocabulary};
use crate::words::Wording;

/// Where the answers start. SOLUTION and KEY are also words to find, so their name is not enough.
pub fn answer_key(lines: &[PageLine]) -> Option<usize> {
    let gives_places =
        |text: &str| prose::without_marker(text).contains(|c: char| c.is_ascii_digit());
    let is_answer = |line: &PageLine| {
        let mut top = lines.iter().take(TOP_LINES).filter(|above| above.number < line.number);
        let repeats_a_row = top.any(|above| above.text.eq_ignore_ascii_case(line.text));
        line.is_separated() || repeats_a_row || line.text.contains("..") || gives_places(line.text)
    };
    // Above the grid such a heading would be the title.
    let first = if lines.first()?.is_separated() { 1 } else { 2 };
    (first..lines.len()).find(|&index| {
        let PageLine { text, after_break, .. } = lines[index];
        // Only its place tells a teacher's own instructions from a word and its clue.
        let is_instruction = || {
            prose::boxed(lines[index - 1].text).is_some()
                && Wording::all().any(|(_, it)| text.starts_with(&it.instructions))
        };
        if after_break && (prose::is_our_label(text, |it| &it.answer_key) || is_instruction()) {
            return true;
        }
        let (label, rest) = text.split_once(':').filter(|(label, _)| !label.contains(',')).unzip();
        if !(after_break || label.is_some() || text.starts_with('#'))
            || prose::boxed(text).is_some()
        {
            return false;
        }
        match vocabulary::name(label.unwrap_or(text)).as_str() {
            name if name.starts_with("answer key") => true,
            "answers" | "answer" | "solution" | "solutions" | "key" | "secret table" => {
                let answers_follow =
                    rest.is_some_and(gives_places) || lines.get(index + 1).is_some_and(is_answer);
                prose::is_remark(text) || after_break && answers_follow
            }
            _ => false,
        }
    })
}
