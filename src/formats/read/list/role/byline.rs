//! What stands between a document's title and its lists.

use super::Role;
use super::facts::{Facts, RowShape};
use crate::formats::read::document::{HeadingLevel, Row};

/// More lines than this are a list.
const MOST_LINES: usize = 3;

/// Sets aside `by` and a name under the title, or a few phrases between it and a lesser heading.
pub fn find(rows: &[Row], facts: &[Facts], roles: &mut [Role]) {
    let heading = |(at, role): (usize, &Role)| match *role {
        Role::Heading(level, _) if level != HeadingLevel::Sheet => Some((at, level)),
        _ => None,
    };
    let mut headings = roles.iter().enumerate().filter_map(heading);
    let Some((title, level)) = headings.next() else { return };
    let is_entry = |&at: &usize| matches!(roles[at], Role::Entry(_));
    let is_phrase = |&at: &usize| {
        facts[at].is_loose
            && !matches!(facts[at].shape, RowShape::Word | RowShape::Series)
            && !rows[at].text().contains(',')
    };
    let is_lesser = |&(at, other): &(usize, HeadingLevel)| {
        other > level || other == level && rows[title].look.stands_out_from(rows[at].look)
    };
    let first = headings.next().filter(|it| is_lesser(it) && headings.next().is_some());
    let mut lines: Vec<_> = (title..first.map_or(0, |it| it.0)).filter(is_entry).collect();
    if lines.len() > MOST_LINES || !lines.iter().all(is_phrase) {
        lines.clear();
    }
    if facts.get(title + 1).is_some_and(|it| it.is_loose && it.is_lone)
        && names_an_author(rows[title + 1].head())
    {
        lines.push(title + 1);
    }
    for at in lines {
        roles[at] = Role::Aside(Some("is taken for a byline or a subtitle"));
    }
}

fn names_an_author(line: &str) -> bool {
    let name = line.strip_prefix("by ").or(line.strip_prefix("By "));
    name.is_some_and(|it| {
        it.contains(' ') && it.split(' ').all(|it| it.starts_with(char::is_uppercase))
    })
}
