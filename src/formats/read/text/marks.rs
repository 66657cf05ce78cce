//! What parts a word from whatever follows it on its line.

use crate::formats::read::prose;

/// The layout of a list is judged by this many of its first lines.
pub const SAMPLE_LINES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineMark {
    Delimiter(char),
    Dash,
    Colon,
    /// Two spaces or more.
    Gap,
}

impl LineMark {
    pub const SPELLINGS: [(&str, Self); 11] = [
        ("\t", Self::Delimiter('\t')),
        (";", Self::Delimiter(';')),
        (",", Self::Delimiter(',')),
        ("|", Self::Delimiter('|')),
        (" - ", Self::Dash),
        (" – ", Self::Dash),
        ("—", Self::Dash),
        (" = ", Self::Dash),
        (": ", Self::Colon),
        ("：", Self::Colon),
        ("  ", Self::Gap),
    ];

    /// The first mark on a line. No word or clue has a tab in it, so a tab outranks the others.
    pub fn first(line: &str) -> Option<Self> {
        let after_quoted = line.strip_prefix('"').and_then(|rest| rest.split_once('"'));
        let line = after_quoted.map_or(line, |(_, after)| after);
        let found =
            Self::SPELLINGS.iter().filter_map(|&(text, mark)| Some((line.find(text)?, mark)));
        let rank =
            |&(at, mark): &(usize, Self)| (mark != Self::Delimiter('\t'), mark == Self::Gap, at);
        found.min_by_key(rank).map(|(_, mark)| mark)
    }
}

/// The first lines of a list, each with its mark.
pub struct LineMarks<'a> {
    pub lines: Vec<(&'a str, Option<LineMark>)>,
}

impl<'a> LineMarks<'a> {
    pub fn of(listed: impl Iterator<Item = &'a str>) -> Self {
        let unboxed = listed.filter(|line| prose::boxed(line).is_none());
        let bare =
            unboxed.map(prose::opening).map(prose::without_words_label).map(prose::without_marker);
        let mut lines: Vec<_> =
            bare.take(SAMPLE_LINES).map(|line| (line, LineMark::first(line))).collect();
        if lines.len() > 1 && lines[0].0.parse::<usize>().is_ok_and(|count| count > 1) {
            lines.remove(0);
        }
        Self { lines }
    }

    pub fn with(&self, mark: LineMark) -> impl Iterator<Item = &'a str> {
        self.lines.iter().filter(move |line| line.1 == Some(mark)).map(|line| line.0)
    }

    pub fn commonest(&self) -> Option<LineMark> {
        let marks = self.lines.iter().filter_map(|line| line.1);
        marks.max_by_key(|&mark| self.with(mark).count())
    }

    pub fn is_usual(&self, mark: LineMark) -> bool {
        2 * self.with(mark).count() > self.lines.len()
    }

    /// A separator of the user's own, such as `::` or `→`, that nearly every line has before any
    /// other mark.
    pub fn custom(&self) -> Option<&'a str> {
        let found: Vec<&str> = self.lines.iter().filter_map(|line| own_separator(line.0)).collect();
        let &last = found.last()?;
        let count = found.iter().filter(|&&run| run == last).count();
        (count > 1 && 3 * count >= 2 * self.lines.len()).then_some(last)
    }
}

/// The first symbols on a line that could part a word from its clue, unless a usual mark is before them.
fn own_separator(line: &str) -> Option<&str> {
    let is_separator = |run: &&str| {
        let is_long = run.chars().nth(1).is_some() && run.starts_with(|c| "-/:;|#*+<>".contains(c));
        (is_long || run.starts_with(|c| "=~@$%^\\→⇒↔".contains(c)))
            && !run.contains(|c| "\"()[]{}".contains(c))
    };
    // `cat- a pet` and `cat:pet` only lack a space.
    let touches_letters = |mark: &&str| {
        line.split_once(mark).is_some_and(|(word, clue)| {
            word.ends_with(char::is_alphabetic) && clue.starts_with(char::is_alphabetic)
        })
    };
    let mut runs = line.split(|c: char| c.is_alphanumeric() || c.is_whitespace());
    let run = runs.find(is_separator).or_else(|| ["- ", ":"].into_iter().find(touches_letters))?;
    let (word, clue) = line.split_once(run)?;
    let is_between = !word.is_empty() && !clue.is_empty() && !word.contains('<');
    (is_between && LineMark::first(word.trim()).is_none()).then_some(run)
}
