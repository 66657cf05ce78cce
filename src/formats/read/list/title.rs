//! The first line of a list, which may name it. A title shows by being unlike the lines below.

use super::{Mark, SAMPLE_LINES, plain};
use crate::formats::read::{Notes, Section, evidence::Witness, offset_in, prose};

/// What a list calls itself, at the end of a title such as "Spelling Words".
const LIST_NAMES: [&str; 8] =
    ["words", "list", "wordlist", "spelling", "spellings", "vocabulary", "vocab", "terms"];

/// What lists are numbered by, as in "Week 12".
const PERIODS: [&str; 6] = ["week", "unit", "lesson", "chapter", "grade", "year"];

pub struct Top<'a> {
    pub title: Option<&'a str>,
    /// A first line that stays in the list, though it may be a title.
    pub doubtful: Option<(usize, &'a str)>,
    pub rest: Section<'a>,
}

impl<'a> Top<'a> {
    pub fn of(section: Section<'a>, witness: Option<Witness>, notes: &mut Notes) -> Self {
        let untitled = Self { title: None, doubtful: None, rest: section };
        let Some((number, line)) = section.lines().find(|(_, line)| !prose::is_blank(line)) else {
            return untitled;
        };
        let after = section.text.get(offset_in(section.text, line) + line.len()..);
        let rest = Section { text: after.unwrap_or_default(), first_line: number };
        let below: Vec<_> = plain::listed(rest).take(SAMPLE_LINES).collect();
        let first = prose::unpadded(line);
        if below.is_empty() {
            return untitled;
        }
        let have_colons = below.iter().all(|(_, line)| Mark::first(line) == Some(Mark::Colon));
        if let Some(title) = prose::labelled_title(first).filter(|_| !have_colons) {
            return Self { title: Some(prose::unpadded(title)), doubtful: None, rest };
        }
        if plain::listed(section).next().is_none_or(|(listed, _)| listed != number) {
            return Self { title: heading(first, rest), ..untitled };
        }
        let is_held = || witness.is_some_and(|witness| witness.count([first]) > 0);
        match judge(number, line, &below).filter(|_| !is_held()) {
            Some(Verdict::Title) => {
                let title = plain::unwrapped(first);
                notes.title(number, title);
                Self { title: Some(title), doubtful: None, rest }
            }
            Some(Verdict::Doubtful) => Self { doubtful: Some((number, first)), ..untitled },
            None => untitled,
        }
    }
}

/// The text of a heading that names the whole list, and not just the first of its parts.
fn heading<'a>(line: &'a str, rest: Section) -> Option<&'a str> {
    let is_alike = |other: &str| {
        line.starts_with('#') && other.starts_with("# ")
            || line.ends_with(':') && other.ends_with(':')
    };
    let is_comment = line.starts_with("//") || line.starts_with('#') && !line.starts_with("# ");
    let is_title = !is_comment
        && !line.ends_with(['.', '!'])
        && !prose::is_words_heading(line)
        && !prose::is_credit(line)
        && !rest.lines().take(SAMPLE_LINES).any(|(_, other)| is_alike(other.trim()));
    is_title.then(|| line.trim_matches(|c| "#=-*[]: ".contains(c)))
}

enum Verdict {
    Title,
    Doubtful,
}

fn judge(number: usize, line: &str, below: &[(usize, &str)]) -> Option<Verdict> {
    let is_marked =
        |line: &str| prose::boxed(line).is_some() || prose::without_marker(line) != line.trim();
    let has_fields = line.contains([',', ';', '\t', '|']) || line.starts_with("sep=");
    let lists_words = prose::without_words_label(line) != line;
    if is_marked(line) || has_fields || lists_words || !line.contains(char::is_alphabetic) {
        return None;
    }
    let all = |test: &dyn Fn(&str) -> bool| below.iter().all(|(_, line)| test(line.trim()));
    let line = line.trim();
    let has_clue = Mark::first(line).is_some() && !all(&|other| Mark::first(other).is_none());
    let gaps = below.windows(2).filter(|pair| matches!(pair, [(a, _), (b, _)] if *b > a + 1));
    let is_set_apart =
        below.first().is_some_and(|&(next, _)| next > number + 1) && gaps.count() == 0;
    let has_the_only_capital = line.starts_with(char::is_uppercase)
        && all(&|other| !other.starts_with(char::is_uppercase))
        && !all(&|other| !other.starts_with(char::is_lowercase));
    let is_the_only_phrase = line.contains(' ') && all(&|other| !other.contains(' '));
    let lacks_their_mark = !has_clue && all(&|other| Mark::first(other).is_some());

    let is_several = below.len() > 1;
    let is_unlike = has_the_only_capital || is_several && is_the_only_phrase || lacks_their_mark;
    let is_above_count =
        matches!(below, [(_, count), words @ ..] if count.trim().parse() == Ok(words.len()));
    if is_several && (all(&is_marked) || is_above_count && is_unlike)
        || !has_clue && names_a_list(line) && all(&|other| !names_a_list(other))
        || !has_clue && is_set_apart && is_unlike
    {
        return Some(Verdict::Title);
    }
    let is_named_apart = is_set_apart && !line.starts_with(char::is_lowercase);
    (is_several && (is_named_apart || has_the_only_capital)).then_some(Verdict::Doubtful)
}

fn names_a_list(line: &str) -> bool {
    let name = prose::name(line);
    let terms: Vec<&str> = name.split(' ').collect();
    let is_numbered = |pair: &[&str]| matches!(pair, [period, number] if PERIODS.contains(period) && number.parse::<u8>().is_ok());
    let ends_as_list = matches!(terms[..], [_, .., last] if LIST_NAMES.contains(&last));
    line.starts_with(char::is_uppercase) && (ends_as_list || name.ends_with(" word search"))
        || terms.windows(2).any(is_numbered)
}
