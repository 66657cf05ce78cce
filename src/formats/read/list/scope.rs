//! Which parts of a document the user did not choose, so that no note is about them.

use std::collections::{BTreeSet, HashSet};
use std::ops::RangeInclusive;

use super::collection::Collection;
use super::outline::ListId;
use super::role::Role;
use crate::formats::read::document::Row;

/// The lists that were chosen, and the lines of the sections that have only others.
#[derive(Default)]
pub struct Scope {
    /// `None` is all of them.
    lists: Option<HashSet<ListId>>,
    pub other_lines: Vec<RangeInclusive<usize>>,
}

impl Scope {
    /// `entries` has the line and the list of each entry of `lists`. There is no scope unless the
    /// names choose some of those lists.
    pub fn new(
        rows: &[(&Row, Role)],
        entries: &[(usize, ListId)],
        lists: &Collection,
        names: &[String],
    ) -> Option<Self> {
        if !lists.has_any(names) {
            return None;
        }
        let ids: BTreeSet<ListId> = entries.iter().map(|&(_, list)| list).collect();
        let chosen = ids.into_iter().zip(lists.which_answer(names)).filter(|it| it.1);
        let chosen: HashSet<ListId> = chosen.map(|it| it.0).collect();
        let lines = |is_chosen: bool| -> BTreeSet<usize> {
            entries.iter().filter(|it| chosen.contains(&it.1) == is_chosen).map(|it| it.0).collect()
        };
        let (ours, others) = (lines(true), lines(false));
        let sections = rows.chunk_by(|_, (_, role)| !matches!(role, Role::Heading(..)));
        let spans = sections.filter_map(|rows| {
            let lines = rows.iter().map(|(row, _)| row.line);
            Some(lines.clone().min()?..=lines.max()?)
        });
        let has = |lines: &BTreeSet<usize>, span: &RangeInclusive<usize>| {
            lines.range(span.clone()).next().is_some()
        };
        let other_lines = spans.filter(|span| has(&others, span) && !has(&ours, span)).collect();
        Some(Self { lists: Some(chosen), other_lines })
    }

    pub fn has(&self, list: ListId) -> bool {
        self.lists.as_ref().is_none_or(|lists| lists.contains(&list))
    }
}
