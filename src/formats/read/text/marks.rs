//! What parts a word from whatever follows it on its line.

use std::ops::Range;

use compact_str::CompactString;

use crate::formats::read::forms::{self, COMMAS};
use crate::formats::read::{prose, vocabulary::KNOWN};

#[derive(Clone, PartialEq, Eq)]
pub enum Mark {
    /// It parts any number of fields.
    Delimiter(CompactString),
    /// The same, but it is the user's own, and counts only if nearly every line has it.
    Own(CompactString),
    /// It parts a word from its clue: a dash or the like, or a colon.
    Pair(&'static str),
    /// Two spaces or more.
    Gap,
}

/// The mark that splits a line, before any other.
pub struct Found {
    pub mark: Mark,
    /// Whether it is a comma or a space as people type them, and not as programs do.
    pub is_loose: bool,
    place: Range<usize>,
}

/// No word has this many spaces and signs before its mark.
const MOST_SIGNS: usize = 50;

const DASH: &str = " - ";
pub const COLON: &str = ": ";
const DASHES: [&str; 8] = [DASH, " – ", "– ", " -- ", "—", "=", "→", "::"];

/// The first of the wanted marks on a line. No word or clue has a tab in it, so a tab outranks
/// the others, and punctuation comes last.
pub fn first(line: &str, is_wanted: impl Fn(&Mark) -> bool) -> Option<Found> {
    let line = prose::opening(line);
    let has_quotes = line.starts_with('"') && line.matches('"').count().is_multiple_of(2);
    let mut is_quoted = false;
    // Only the ends of a run of spaces can begin a mark.
    let is_amid_spaces = |at: usize| line[..at].ends_with(' ') && line[at..].starts_with("  ");
    let signs = forms::outside_brackets(line).filter(|&(at, c)| {
        is_quoted ^= has_quotes && c == '"';
        !is_quoted && !c.is_alphanumeric() && !is_amid_spaces(at)
    });
    let marks = signs.take(MOST_SIGNS).flat_map(|(at, sign)| marks_at(line, at, sign)).flatten();
    let rank = |found: &Found| match &found.mark {
        Mark::Delimiter(sign) if sign == "\t" => 0,
        Mark::Delimiter(sign) if found.is_loose => 2 + u8::from(sign != ";"),
        Mark::Pair(_) if found.is_loose => 4,
        Mark::Gap => 5,
        _ => 1,
    };
    marks.filter(|found| is_wanted(&found.mark)).min_by_key(rank)
}

fn marks_at(line: &str, at: usize, sign: char) -> [Option<Found>; 2] {
    let (before, rest) = line.split_at(at);
    let after = &rest[sign.len_utf8()..];
    let found = |mark, length| Found { mark, is_loose: false, place: at..at + length };
    let is_loose = COMMAS.contains(&sign) && (after.starts_with(' ') || !sign.is_ascii());
    let starts_clue = after.starts_with(|c: char| c == ' ' || c.is_alphabetic());
    let usual = match sign {
        _ if is_loose && forms::is_ending(after.trim_start()) => None,
        _ if COMMAS.contains(&sign) || matches!(sign, '\t' | '|') => {
            Some(Found { is_loose, ..found(Mark::Delimiter([sign].into_iter().collect()), 0) })
        }
        _ if before.trim().is_empty() || after.trim().is_empty() || before.contains('<') => None,
        _ if let Some(dash) = DASHES.iter().find(|dash| rest.starts_with(*dash)) => {
            Some(found(Mark::Pair(DASH), dash.len()))
        }
        ':' | '：' if starts_clue => Some(found(Mark::Pair(COLON), sign.len_utf8())),
        ' ' if starts_with_grammar(after) => {
            Some(Found { is_loose: true, ..found(Mark::Pair(DASH), 1) })
        }
        ' ' if after.starts_with(' ') && prose::is_short(before) => Some(found(Mark::Gap, 2)),
        _ => None,
    };
    let is_symbol = |c: char| "-/:|#*+<>=~@$%^\\⇒↔–".contains(c);
    let end = if before.ends_with(is_symbol) { Some(0) } else { rest.find(|c| !is_symbol(c)) };
    let run = &rest[..end.unwrap_or(rest.len())];
    let is_own = (run.chars().nth(1).is_some() || run.contains(|c| !"-/:|#*+<>=".contains(c)))
        || run == "-" && after.starts_with(' ') && !before.ends_with(' ');
    let is_between =
        before.trim_end().ends_with(|c: char| c.is_alphanumeric() || ")?!.".contains(c))
            && run.len() < rest.len()
            && !before.contains('<');
    [(is_own && is_between).then(|| found(Mark::Own(run.into()), 0)), usual]
}

/// Whether a text is like `v. to leave` or `(adj) Quick`, and unlike the end of `Roe v. Wade`.
fn starts_with_grammar(text: &str) -> bool {
    let Some((first, rest)) = text.split_once(' ') else { return false };
    let is_bracketed = first.starts_with('(') && first.ends_with(')');
    (is_bracketed && rest.starts_with(char::is_alphabetic)
        || first.ends_with('.') && rest.starts_with(char::is_lowercase))
        && KNOWN.grammar.has(first)
}

/// A word and its clue, if the line has such a mark between them.
pub fn pair<'a>(line: &'a str, wanted: Option<&Mark>) -> Option<(&'a str, &'static str, &'a str)> {
    let found =
        first(line, |mark| wanted.is_none_or(|it| it == mark) && matches!(mark, Mark::Pair(_)))?;
    let Mark::Pair(mark) = found.mark else { return None };
    let (word, clue) = (line[..found.place.start].trim(), line[found.place.end..].trim());
    // Among words without clues, "Star Wars: Andor" is one more.
    let is_name = mark == COLON && word.contains(' ') && clue.starts_with(char::is_uppercase);
    let is_name = is_name && wanted.is_none() && prose::is_short(line) && !line.contains(COMMAS);
    let clue = if is_place(clue) { "" } else { clue.trim_start_matches("- ") };
    (!is_name).then_some((word, mark, clue))
}

/// Whether a text starts like `R4 C0 D9`, which would be a poor clue.
fn is_place(text: &str) -> bool {
    let is_numbered = |(part, letter): &(&str, char)| {
        part.strip_prefix(*letter).is_some_and(|rest| rest.starts_with(char::is_numeric))
    };
    text.split(' ').zip(['R', 'C', 'D']).filter(is_numbered).count() == 3
}
