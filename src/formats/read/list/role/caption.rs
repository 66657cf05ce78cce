//! A heading that no mark makes one shows by being unlike the rows below it.

use super::facts::{self, Facts, RowShape};
use super::overview::NEIGHBOURS;
use super::{Certainty::Guessed, Certainty::Sure, Judge, PROSE, Role, header};
use crate::formats::read::document::{HeadingLevel, Row};
use crate::formats::read::vocabulary::name;
use crate::formats::read::{forms, names, prose};

impl Judge<'_> {
    /// A heading, or an entry that may be one, unless the row is plainly neither.
    pub(super) fn caption(&self, at: usize) -> Option<Role> {
        let (row, facts) = (&self.all.rows[at], self.all.facts[at]);
        if let Some(indent) = row.indent {
            let mut inner = self.all.after(at).take(NEIGHBOURS).take_while(|it| it.0.is_below(row));
            let is_heading = inner.clone().count() > 1
                && inner.all(|(row, it)| it.is_short() && !facts::is_labelled_clue(row));
            return is_heading.then_some(Role::Heading(HeadingLevel::Item(indent), Sure));
        }
        let opens = row.after_break || !matches!(self.above, Role::Entry(_) | PROSE);
        // "Week 1: silent letters" may be a heading, while "Week 1: knee, knot" is a list.
        let is_one_text = facts.is_lone || row.is_pair() && forms::series_length(row.cell(1)) < 2;
        let is_name = facts.is_short() || facts.shape == RowShape::Long || row.look.is_strong;
        if facts.is_lower && !opens || !is_one_text || !is_name || !facts::could_head(row.head()) {
            return None;
        }
        let sure_if = |is_sure| {
            Some(Role::Heading(HeadingLevel::Caption, if is_sure { Sure } else { Guessed }))
        };
        let text = row.head();
        if opens
            && facts.is_lone
            && (prose::is_words_heading(text) || self.is_first && text == "Word")
        {
            return sure_if(!facts.is_lower);
        } else if facts.is_lone && self.is_above_header(at) {
            return sure_if(row.look.is_strong);
        } else if facts.is_lower || !text.contains(char::is_alphabetic) {
            return None;
        }

        let below = self.all.words_below(at);
        let &(next, next_facts) = below.first()?;
        let most = |test: &dyn Fn(&Row, Facts) -> bool| {
            2 * below.iter().filter(|it| test(it.0, it.1)).count() > below.len()
        };
        // A word that is bold for being hard has words like itself on both sides.
        let previous = self.all.facts[at.saturating_sub(1)];
        let ends_list = facts.is_loose && !previous.is_loose;
        let is_apart = opens || ends_list || previous.is_lower || !previous.is_lone;
        // One sentence with a colon may end a list, and is no table.
        let is_last = below.len() == 1 && next.is_pair() && prose::is_sentence(&next.text());
        let is_above_cells =
            facts.is_lone && !is_last && !next_facts.is_lone && most(&|_, it| !it.is_lone);
        let is_plainer = |other: &Row, it: Facts| {
            row.look.stands_out_from(other.look) && (facts.is_lone || it.is_lone)
        };
        let heads_two = below.iter().take(2).all(|it| is_plainer(it.0, it.1));
        let stands_out = most(&is_plainer) && (heads_two || facts.shape != RowShape::Word);
        if (stands_out || is_above_cells && row.look.is_strong)
            && (is_apart || self.heading_look == Some(row.look))
        {
            return sure_if(opens || facts.shape != RowShape::Word);
        } else if names::names_a_list(text) && !most(&|other, _| names::names_a_list(other.head()))
        {
            return sure_if(opens && facts.is_lone && names::is_numbered(text));
        } else if !facts.is_lone || !is_apart {
            return None;
        }

        let is_several = below.get(1).is_some_and(|(second, _)| !second.after_break);
        let has_the_capital =
            facts.is_upper && is_several && next_facts.is_lower && most(&|_, it| it.is_lower);
        let is_above_gap =
            opens && next.after_break && (is_several || next_facts.shape == RowShape::Series);
        let is_the_phrase =
            facts.shape != RowShape::Word && most(&|_, it| it.shape == RowShape::Word);
        let is_above_list =
            (opens || ends_list) && (next.indent.is_some() || facts.is_loose && next.in_table);
        let repeats_sheet =
            self.is_first && at > 0 && name(self.all.rows[at - 1].head()) == name(text);
        let is_above_count = self.is_first && next.head().parse::<u8>().is_ok();
        let starts_paragraph = row.after_break
            && (has_the_capital && self.all.has_captions
                || is_above_cells && (!self.is_first || facts.shape != RowShape::Word));
        let is_title =
            is_above_gap && (has_the_capital || is_above_cells || is_the_phrase || !is_several);
        if is_above_list || repeats_sheet || is_above_count || starts_paragraph || is_title {
            return sure_if(false);
        }
        let may_be = opens && has_the_capital || is_above_gap || is_above_cells && facts.is_upper;
        (may_be && !self.is_prose(at)).then_some(Role::Entry(Guessed))
    }

    /// Whether only titles come between the top of a table and its header.
    fn is_above_header(&self, at: usize) -> bool {
        let mut rows = self.all.after(at).take(NEIGHBOURS).take_while(|it| !it.0.starts_block);
        let is_header = |top: usize| {
            let judged = || header::judge(&self.all.rows[top], self.all.body(top), self.setup);
            self.setup.table.has_header.unwrap_or_else(|| judged().is_some())
        };
        !self.has_cells
            && self.last_entry.is_none()
            && rows
                .position(|(_, it)| !it.is_lone && it.is_short())
                .is_some_and(|it| is_header(at + 1 + it))
    }
}
