//! Lists and tables outrank the prose round them, and words outrank sentences.

use super::facts::{Facts, RowShape};
use super::overview::NEIGHBOURS;
use super::{Judge, PROSE, Role};
use crate::formats::read::document::{HeadingLevel, RowKind};
use crate::formats::read::vocabulary::KNOWN;

impl Judge<'_> {
    pub(super) fn is_prose(&self, at: usize) -> bool {
        let (all, before) = (&self.all, at.saturating_sub(1));
        let (row, facts, previous) = (&all.rows[at], all.facts[at], all.facts[before]);
        let follows_entry = matches!(self.above, Role::Entry(_) | Role::Header(_));
        let continues = !row.after_break && !row.starts_block && previous.is_loose;
        let is_label = |label| KNOWN.labels.has(label) || KNOWN.blanks.has(label);
        match facts.shape {
            _ if !all.has_words => false,
            _ if row.is_pair() && all.has_few_pairs && is_label(row.head()) => true,
            _ if facts.is_loose
                && row.head().split_once("? ").is_some_and(|it| KNOWN.introductions.has(it.0)) =>
            {
                true
            }
            RowShape::Sentence | RowShape::Long if row.is_pair() && !all.has_few_pairs => false,
            // Where every item has its stop, the stop tells nothing.
            RowShape::Sentence if row.indent.is_some() && follows_entry => {
                !all.rows[before].head().ends_with(['.', '!', '?'])
            }
            RowShape::Sentence => true,
            // "Look, say, cover, write." is advice if there is a list, and is otherwise the list.
            RowShape::Series if facts.is_upper && facts.is_loose && row.head().ends_with('.') => {
                all.has_list
            }
            RowShape::Long if !facts.is_lone && row.kind == RowKind::Cells => {
                !follows_entry && all.words_below(at).first().is_none_or(|it| it.0.starts_block)
            }
            _ if !all.has_structure || !facts.is_loose => false,
            RowShape::Long => true,
            // A sentence may go on in the next line.
            shape
                if continues
                    && self.above == PROSE
                    && (matches!(previous.shape, RowShape::Long | RowShape::Series)
                        || shape != RowShape::Word) =>
            {
                true
            }
            shape
                if continues
                    && follows_entry
                    && [RowShape::Word, previous.shape].contains(&shape) =>
            {
                false
            }
            _ => !facts.is_lower && !self.starts_typed_list(at),
        }
    }

    /// Whether lines without bullets are words all the same: there are several, or nothing else is
    /// under their heading.
    fn starts_typed_list(&self, at: usize) -> bool {
        let facts = &self.all.facts[at..];
        let run = facts.iter().take(NEIGHBOURS).take_while(|it| it.is_loose && it.lists_words());
        let is_word = |it: &&Facts| it.shape != RowShape::Phrase || it.is_lower || !it.is_lone;
        let (lines, words) = (run.clone().count(), run.filter(is_word).count());
        let is_section = |level| level > HeadingLevel::Section(1) || level == HeadingLevel::Sheet;
        let is_whole_section = matches!(self.above, Role::Heading(level, _) if is_section(level))
            && facts.get(lines).is_none_or(|it| it.level().is_some());
        lines > 5
            || lines > 2 && 2 * words > lines && is_word(&&facts[0])
            || is_whole_section && words == lines
    }
}
