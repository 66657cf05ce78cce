//! The first line of a list, which may name it. A title shows by being unlike the lines below.

use super::marks::{LineMark, SAMPLE_LINES};
use super::outline;
use crate::formats::read::document::TextLine;
use crate::formats::read::names::{self, names_a_list};
use crate::formats::read::{Notes, Section, lookup::Lookup, offset_in, prose};

/// The title, if the first line is one that no mark makes a heading, and the rest of the text.
pub fn split<'a>(
    section: Section<'a>,
    lookup: Option<Lookup>,
    notes: &mut Notes,
) -> (Option<TextLine>, Section<'a>) {
    let Some((number, line)) = section.lines().find(|(_, line)| !prose::is_blank(line)) else {
        return (None, section);
    };
    let after = section.text.get(offset_in(section.text, line) + line.len()..);
    let rest = Section { text: after.unwrap_or_default(), first_line: number };
    let below: Vec<_> = outline::listed(rest)
        .take(SAMPLE_LINES)
        .map(|(number, line)| (number, prose::opening(line)))
        .collect();
    let line = prose::opening(line);
    let first = prose::unwrapped(prose::unpadded(line));
    let have_colons = below.iter().all(|(_, line)| LineMark::first(line) == Some(LineMark::Colon));
    if let Some(title) = prose::labelled_title(first)
        && !have_colons
    {
        return (Some(TextLine::new(number, prose::unpadded(title))), rest);
    }
    let is_listed = outline::listed(section).next().is_some_and(|(listed, _)| listed == number);
    if below.is_empty()
        || !is_listed
        || prose::is_sentence(first)
        || prose::is_advice(first)
        || has_others_like(line, rest)
    {
        return (None, section);
    }
    match judge(number, line, &below) {
        Some(_) if lookup.is_some_and(|lookup| lookup.count([first]) > 0) => {}
        Some(Guess::Title) => {
            notes.title(number, first);
            return (Some(TextLine::new(number, first)), rest);
        }
        Some(Guess::Doubtful) if !names::is_word_name(first) => notes.possible_title(number, first),
        _ => {}
    }
    (None, section)
}

/// Whether a later paragraph opens as the first does, so that each is the name of a list.
fn has_others_like(first: &str, rest: Section) -> bool {
    let lines: Vec<_> = rest.text.lines().skip(1).take(SAMPLE_LINES).collect();
    let opens = |name: &str, below: &str| {
        name.starts_with(char::is_uppercase)
            && !prose::is_remark(name)
            && (below.starts_with(char::is_lowercase) || prose::is_marked(below))
    };
    lines.first().is_some_and(|below| opens(first, below))
        && lines.windows(3).any(|it| prose::is_blank(it[0]) && opens(it[1], it[2]))
}

enum Guess {
    Title,
    Doubtful,
}

fn judge(number: usize, line: &str, below: &[(usize, &str)]) -> Option<Guess> {
    let has_fields = line.contains([',', ';', '\t', '|']) || line.starts_with("sep=");
    let lists_words = prose::without_words_label(line) != line;
    if prose::is_marked(line) || has_fields || lists_words || !line.contains(char::is_alphabetic) {
        return None;
    }
    let all = |test: &dyn Fn(&str) -> bool| below.iter().all(|(_, line)| test(line.trim()));
    let line = line.trim();
    let few = |test: &dyn Fn(&str) -> bool| {
        4 * below.iter().filter(|(_, line)| test(line.trim())).count() < below.len()
    };
    let has_clue =
        LineMark::first(line).is_some() && !few(&|other| LineMark::first(other).is_some());
    let gaps = below.windows(2).filter(|pair| matches!(pair, [(a, _), (b, _)] if *b > a + 1));
    let is_set_apart =
        below.first().is_some_and(|&(next, _)| next > number + 1) && gaps.count() == 0;
    let has_the_only_capital = line.starts_with(char::is_uppercase)
        && all(&|other| !other.starts_with(char::is_uppercase))
        && !all(&|other| !other.starts_with(char::is_lowercase));
    let is_the_only_phrase = line.contains(' ') && all(&|other| !other.contains(' '));
    let lacks_their_mark = !has_clue && all(&|other| LineMark::first(other).is_some());

    let is_several = below.len() > 1;
    let is_unlike = has_the_only_capital || is_several && is_the_only_phrase || lacks_their_mark;
    let is_above_count =
        matches!(below, [(_, count), words @ ..] if count.trim().parse() == Ok(words.len()));
    if is_several && (all(&prose::is_marked) || is_above_count && is_unlike)
        || !has_clue && names_a_list(line) && few(&names_a_list)
        || !has_clue && is_set_apart && is_unlike
    {
        return Some(Guess::Title);
    }
    let is_named_apart = is_set_apart && !line.starts_with(char::is_lowercase);
    (is_several && !has_clue && (is_named_apart || has_the_only_capital)).then_some(Guess::Doubtful)
}
