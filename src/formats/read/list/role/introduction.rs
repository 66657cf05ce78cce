//! Where each list makes a puzzle, the sentences under its heading introduce it.

use super::facts::{Facts, RowShape};
use super::{PROSE, Role};
use crate::formats::read::document::Row;
use crate::formats::read::names::Holds;
use crate::formats::read::only;
use crate::formats::read::prose::{self, Remark};
use crate::formats::read::vocabulary::{KNOWN, terms};

/// Gives their role to the rows that stand before the words of a list or after them.
pub fn find(rows: &[Row], facts: &[Facts], roles: &mut [Role]) {
    let is_entry = |role: &Role| matches!(role, Role::Entry(_));
    for at in 1..rows.len() {
        let (row, above) = (&rows[at], roles[at - 1]);
        let is_amid_words = is_entry(&above) && roles.get(at + 1).is_some_and(is_entry);
        let is_one = match roles[at] {
            Role::Heading(..) | Role::Header(_) => false,
            _ if labelled(row).is_some() => true,
            PROSE => !is_amid_words && is_told(&row.text()),
            Role::Aside(None) if facts[at].shape == RowShape::Remark(Remark::Instruction) => {
                is_told(&row.text())
            }
            // Lists that stand side by side have theirs in the first row.
            _ => {
                matches!(above, Role::Header(_))
                    && !row.is_lone()
                    && row.filled().all(is_told)
                    && !rows[at - 1].filled().any(heads_themes)
            }
        };
        if is_one {
            roles[at] = Role::Introduction;
        }
    }
}

/// Whether a heading is like `Theme`, and unlike `Theme 2`, which heads one list.
fn heads_themes(heading: &str) -> bool {
    Holds::of(heading) == Some(Holds::Themes) && !heading.contains(|c: char| c.is_ascii_digit())
}

/// A colon or some commas make a fact look like an entry. Where most lists have a fact, a sentence
/// at either end of one that has none is prose too, unless it is like the other entries.
pub fn find_disguised(rows: &[Row], roles: &mut [Role]) {
    let lines: Vec<usize> = (0..rows.len()).collect();
    let is_entry = |at: &usize| matches!(roles[*at], Role::Entry(_));
    let is_fact = |&at: &usize| roles[at] == PROSE || labelled(&rows[at]).is_some();
    let sections = lines.chunk_by(|_, &below| !matches!(roles[below], Role::Heading(..)));
    let (with, without): (Vec<_>, Vec<_>) =
        sections.filter(|it| it.iter().any(is_entry)).partition(|it| it.iter().any(is_fact));
    if with.len() <= without.len() {
        return;
    }
    let disguised = without.into_iter().filter_map(|section| {
        let entries = || section.iter().copied().filter(is_entry);
        let is_sentence = |&at: &usize| !rows[at].in_table && prose::is_sentence(&rows[at].text());
        let fact = only(entries().filter(is_sentence))?;
        let mut others = entries().filter(|&at| at != fact).peekable();
        let is_at_end = [entries().next(), entries().next_back()].contains(&Some(fact));
        let is_unlike = others.peek().is_some() && others.all(|at| !rows[at].is_pair());
        (is_at_end && is_unlike && rows[fact].indent.is_none()).then_some(fact)
    });
    for at in disguised.collect::<Vec<_>>() {
        roles[at] = PROSE;
    }
}

/// What a row says, without a label such as `Fact:`. One that asks, as `Did you know?`, stays.
pub fn text(row: &Row) -> String {
    labelled(row).unwrap_or_else(|| row.text())
}

fn labelled(row: &Row) -> Option<String> {
    let (label, _) = row.head().split_once(':').unwrap_or((row.head(), ""));
    let is_labelled = KNOWN.introductions.has(label) && (row.is_pair() || label != row.head());
    let text = is_labelled.then(|| row.text())?;
    let rest = text[label.len()..].trim_start_matches([':', '-', '–', ' ']);
    prose::is_sentence(rest).then(|| rest.to_owned())
}

/// Whether a text tells something, and is no order such as "Find these words."
fn is_told(text: &str) -> bool {
    let is_order = terms(text).next().is_some_and(|first| KNOWN.advice_verbs.has(first))
        && (prose::is_advice(text) || prose::is_about_puzzle(text));
    !prose::is_short(text) && !text.ends_with(':') && !is_order
}
