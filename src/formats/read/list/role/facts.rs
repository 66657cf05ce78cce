//! What a row shows by itself, before it is compared with those round it.

use crate::formats::read::document::{HeadingLevel, Row, RowKind};
use crate::formats::read::prose::{self, Remark};
use crate::formats::read::vocabulary::{KNOWN, terms};
use crate::formats::read::{forms, names};

/// A line with more words than this is no heading.
const HEADING_WORDS: usize = 8;

#[derive(Clone, Copy)]
pub struct Facts {
    pub shape: RowShape,
    /// Whether it has one cell, and not several.
    pub is_lone: bool,
    pub is_upper: bool,
    pub is_lower: bool,
    /// Whether it is in no list or table.
    pub is_loose: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowShape {
    Word,
    Phrase,
    /// Many words, between commas or spaces.
    Series,
    Sentence,
    /// Too long for a phrase, though it has no full stop.
    Long,
    /// A row of a grid.
    Letters,
    Heading(HeadingLevel),
    Remark(Remark),
    /// It is in a section such as "Read me".
    Appendix,
}

impl Facts {
    pub fn of(row: &Row) -> Self {
        let head = row.head();
        Self {
            shape: RowShape::of(row),
            is_lone: row.is_lone(),
            is_upper: head.starts_with(char::is_uppercase),
            is_lower: head.starts_with(char::is_lowercase),
            is_loose: !row.in_table && row.indent.is_none(),
        }
    }

    pub fn level(self) -> Option<HeadingLevel> {
        if let RowShape::Heading(level) = self.shape { Some(level) } else { None }
    }

    pub fn is_short(self) -> bool {
        matches!(self.shape, RowShape::Word | RowShape::Phrase)
    }

    pub fn lists_words(self) -> bool {
        self.is_short() || self.shape == RowShape::Series
    }
}

impl RowShape {
    fn of(row: &Row) -> Self {
        let head = prose::opening(row.head());
        let is_blank = |cell| prose::remark(cell) == Some(Remark::Form) || prose::is_blank(cell);
        let pieces = || row.filled().flat_map(str::split_whitespace);
        match row.kind {
            RowKind::Heading(level) => Self::Heading(level),
            RowKind::Boxed => Self::Phrase,
            RowKind::Pair(_) if head.eq_ignore_ascii_case("title") => {
                Self::Heading(HeadingLevel::Title)
            }
            RowKind::Pair(_) => Self::of_text(head),
            _ if pieces().all(|it| it.chars().nth(1).is_none()) && pieces().count() > 2 => {
                Self::Letters
            }
            _ if head.chars().all(char::is_alphanumeric) => Self::Word,
            _ if row.filled().all(is_blank) => Self::Remark(Remark::Form),
            _ if !row.is_lone() && row.filled().any(prose::is_short) => Self::Phrase,
            _ if !row.is_lone() => Self::Long,
            _ => match (heading(head), prose::remark(head)) {
                (Some((level, _)), _) => Self::Heading(level),
                (None, Some(Remark::Heading)) if prose::is_about_puzzle(head) => {
                    Self::Remark(Remark::Instruction)
                }
                (None, Some(Remark::Heading)) => Self::Sentence,
                (None, Some(remark)) => Self::Remark(remark),
                (None, None) if prose::is_advice(head) => Self::Sentence,
                (None, None) => Self::of_text(head),
            },
        }
    }

    pub fn of_text(text: &str) -> Self {
        match text {
            _ if !text.contains([' ', '。']) && !text.contains(forms::COMMAS) => Self::Word,
            _ if forms::series_length(text) > 2 => Self::Series,
            _ if prose::is_sentence(text) => Self::Sentence,
            _ if prose::is_short(text) => Self::Phrase,
            _ if is_run_of_words(text, 5) => Self::Series,
            _ => Self::Long,
        }
    }
}

/// Whether a text has at least so many words, and hardly any of those that join others. A title
/// has capitals, so a text with any needs more.
pub fn is_run_of_words(text: &str, least: usize) -> bool {
    let words = || text.split_whitespace().take(30);
    let capitals = words().filter(|word| word.starts_with(char::is_uppercase)).count();
    let is_even = capitals == 0 || words().count() > least + 1;
    words().count() >= least
        && is_even
        && 8 * words().filter(|it| KNOWN.small_words.has(it)).count() < words().count()
}

/// The level and the text of a line like `## Birds`, `Birds:` or `Title: Birds`.
pub fn heading(line: &str) -> Option<(HeadingLevel, &str)> {
    let name = line.trim_start_matches('#');
    let (level, name) = match line.len() - name.len() {
        0 if let Some(title) = prose::labelled_title(line) => (HeadingLevel::Title, title.trim()),
        0 => (HeadingLevel::Caption, prose::heading(line)?),
        level @ 1..=6 => (HeadingLevel::Section(level as u8), name.strip_prefix(' ')?),
        _ => return None,
    };
    let name = name.trim_end_matches(['#', ' ', ':']);
    (level == HeadingLevel::Title || could_head(name)).then_some((level, name))
}

pub fn could_head(text: &str) -> bool {
    terms(text).nth(HEADING_WORDS).is_none() && !text.ends_with(['.', '!'])
}

/// Whether a row is like `Meaning: a ditch`, and says something of the word above it.
pub fn is_labelled_clue(row: &Row) -> bool {
    row.is_pair()
        && matches!(names::Holds::of(row.head()), Some(names::Holds::Clues | names::Holds::Details))
}
