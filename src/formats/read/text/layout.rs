//! What most lines of a list do, by which each of them is split.

use super::fields;
use super::marks::{self, COLON, Found, Mark};
use crate::formats::read::document::{Row, RowKind};
use crate::formats::read::forms::{COMMAS, series, series_length};
use crate::formats::read::names::Holds;
use crate::formats::read::prose::{self, Boxed};
use crate::formats::read::{Fault, SAMPLE_LINES};

#[derive(Default)]
pub struct LineLayout {
    usual: Option<Mark>,
    /// Whether the user or the file has said how lines are split.
    is_stated: bool,
    /// Whether the lines are fields that a program wrote.
    is_table: bool,
    /// Whether the lines are numbered like `1 cat` or `a. cat`.
    has_bare_numbers: bool,
}

impl LineLayout {
    pub fn of<'a>(lines: impl Iterator<Item = &'a str>, stated: Option<&str>) -> Self {
        if let Some(separator) = stated {
            let usual = (!separator.is_empty()).then(|| Mark::Own(separator.into()));
            return Self { is_table: usual.is_some(), usual, is_stated: true, ..Self::default() };
        }
        let is_listed =
            |line: &&str| !prose::is_blank(line) && prose::boxed(line).is_none() && !is_whole(line);
        let bare = lines.map(prose::opening).filter(is_listed).map(prose::without_words_label);
        let mut lines: Vec<&str> = bare.map(prose::without_marker).take(SAMPLE_LINES).collect();
        if lines.len() > 1 && lines[0].parse::<usize>().is_ok_and(|count| count > 1) {
            lines.remove(0);
        }
        let numbers = lines.iter().map(|line| split_number(line).map(|(number, _)| number));
        let has_bare_numbers = lines.len() > 1 && numbers.eq((1..=lines.len()).map(Some));
        // The comma of "Washington, D.C." parts nothing.
        let parts = |(line, found): &(&str, Found)| {
            !found.is_loose || matches!(found.mark, Mark::Pair(_)) || series(line).len() > 1
        };
        let found = lines.iter().filter_map(|&line| Some((line, marks::first(line, |_| true)?)));
        let found: Vec<_> = found.filter(parts).collect();
        let with = |mark: Mark| found.iter().filter(move |(_, found)| found.mark == mark);
        let marks = found.iter().map(|(_, found)| found.mark.clone());
        // A header shows the mark, whatever the rows have.
        let header = marks.clone().next().filter(|_| found[0].0 == lines[0] && has_names(lines[0]));
        let Some(mark) = header.clone().or(marks.max_by_key(|it| with(it.clone()).count())) else {
            return Self { has_bare_numbers, ..Self::default() };
        };
        let marked: Vec<&str> = with(mark.clone()).map(|(line, _)| *line).collect();
        let is_most = 2 * marked.len() > lines.len() || header.is_some();
        let is_loose = 2 * with(mark.clone()).filter(|it| it.1.is_loose).count() > marked.len();
        let is_usual = match &mark {
            Mark::Own(_) => marked.len() > 1 && 3 * marked.len() >= 2 * lines.len(),
            Mark::Delimiter(sign) if lines.len() == 1 && sign.contains(COMMAS) => {
                series_length(lines[0]) == 0 && !prose::is_sentence(lines[0])
                    || !is_loose && (header.is_some() || lines[0].contains('"'))
            }
            Mark::Delimiter(_) if is_loose => header.is_some() || is_most && are_rows(&marked),
            Mark::Delimiter(_) => true,
            Mark::Pair(_) => 3 * marked.len() > lines.len(),
            Mark::Gap => is_most,
        };
        let is_table = is_most && !is_loose && matches!(mark, Mark::Delimiter(_) | Mark::Own(_));
        Self { usual: is_usual.then_some(mark), is_stated: false, is_table, has_bare_numbers }
    }

    pub fn is_tab(&self) -> bool {
        self.usual == Some(Mark::Delimiter("\t".into()))
    }

    /// Gives a row the cells of its line. A quoted field may go on in `rest`, which starts with
    /// the line. Returns how many more lines that took.
    pub fn split(&self, row: &mut Row, line: &str, rest: &str) -> Result<usize, Fault> {
        row.in_table |= self.is_table;
        row.cells = vec![line.into()];
        if line.chars().all(char::is_alphanumeric) {
            return Ok(0);
        }
        if let Some(boxed) = prose::boxed(line).filter(|_| !self.is_table) {
            if let Boxed::Word(words) = boxed {
                row.cells = in_columns(words).map(Into::into).collect();
            }
            row.kind = RowKind::Boxed;
            return Ok(0);
        }
        let separator = match &self.usual {
            Some(Mark::Delimiter(separator) | Mark::Own(separator)) => Some(separator.as_str()),
            _ => None,
        };
        if is_whole(line) && !self.is_stated || is_comment(line) {
            row.cells = vec![prose::unpadded(line).into()];
            return Ok(0);
        }
        let bare = self.without_marker(row, line);
        let own = marks::first(bare, |mark| !matches!(mark, Mark::Own(_)));
        let is_pair = own.as_ref().is_some_and(|it| matches!(it.mark, Mark::Pair(_)));
        let has_tab = !self.is_stated && bare.trim().contains('\t');
        let separator = separator.filter(|it| self.is_table || !is_pair && bare.contains(it));
        if let Some(separator) = separator.or(has_tab.then_some("\t")) {
            let is_cut = row.indent.is_some() && !self.is_table;
            let start = if is_cut { super::offset_in(line, bare) } else { 0 };
            let (cells, line_ends) = fields::record(&rest[start..], separator, row.line)?;
            let is_record = matches!(self.usual, Some(Mark::Own(_))) && separator != " ";
            (row.kind, row.cells) =
                (if is_record { RowKind::Record } else { RowKind::Cells }, cells);
            return Ok(line_ends);
        }
        let bare = bare.split_once(" # ").map_or(bare, |(before_comment, _)| before_comment);
        let pair = || marks::pair(bare, self.usual.as_ref()).or_else(|| marks::pair(bare, None));
        (row.kind, row.cells) = match own.map(|found| found.mark) {
            _ if self.is_stated => (RowKind::Line, vec![bare.into()]),
            _ if let Some((word, mark, clue)) = pair() => {
                (RowKind::Pair(mark), vec![word.into(), clue.into()])
            }
            Some(Mark::Gap) if self.usual == Some(Mark::Gap) => {
                (RowKind::Cells, in_columns(bare).map(Into::into).collect())
            }
            _ => (RowKind::Line, vec![bare.into()]),
        };
        Ok(0)
    }

    /// A line without its bullet, its number or a label such as `Words:`, which make it an item.
    fn without_marker<'a>(&self, row: &mut Row, line: &'a str) -> &'a str {
        // Among words and their clues, `find: to locate` is one more.
        let is_entry = self.usual == Some(Mark::Pair(COLON))
            && !line.contains(COMMAS)
            && !line.starts_with("Word:");
        let mut bare =
            prose::without_marker(if is_entry { line } else { prose::without_words_label(line) });
        if self.has_bare_numbers {
            bare = split_number(bare).map_or(bare, |(_, rest)| rest);
        }
        if bare.len() < line.trim().len() {
            let spaces = line.chars().take(32).take_while(|c| c.is_whitespace());
            row.indent = row.indent.or(Some(spaces.map(|c| 1 + u8::from(c == '\t')).sum()));
            row.is_numbered = line.trim_start().starts_with(|c: char| c.is_ascii_digit());
        }
        bare
    }
}

/// Whether a line is a remark, whose punctuation splits nothing. A program's fields may end like one.
fn is_whole(line: &str) -> bool {
    let has_fields = || {
        let found = marks::first(line, |mark| matches!(mark, Mark::Delimiter(_)));
        found.is_some_and(|found| !found.is_loose) && !line.contains("__")
            || line.starts_with('"') && line.ends_with('"')
    };
    is_comment(line) || prose::is_remark(line) && !has_fields()
}

/// `#,Word,Meaning` is a header, and no comment.
fn is_comment(line: &str) -> bool {
    line.starts_with('#') && (line.contains(':') || !has_names(line))
}

/// Whether the fields of a line include two different names of columns.
fn has_names(line: &str) -> bool {
    let mut names = prose::opening(line).split([',', ';', '\t', '|']).filter_map(Holds::of);
    names.next().is_some_and(|first| names.any(|other| other != first))
}

/// Whether lines with commas are the rows of a table, as against runs of words, or prose.
fn are_rows(lines: &[&str]) -> bool {
    let is_prose = |line: &&str| {
        prose::is_sentence(line) && series(line).iter().all(|part| part.contains(' '))
    };
    let runs = lines.iter().filter(|line| series_length(line) > 2).count();
    let are_even =
        lines.len() > 1 && lines.iter().all(|it| series(it).len() == series(lines[0]).len());
    (are_even || 2 * runs < lines.len()) && !lines.iter().all(is_prose)
}

/// The words that gaps set apart. Each may have a tick box of its own.
fn in_columns(words: &str) -> impl Iterator<Item = &str> {
    let columns = words.split("  ").filter(|word| !word.trim().is_empty());
    columns.map(|word| match prose::boxed(word) {
        Some(Boxed::Word(inner)) if word.len() < words.len() => inner,
        _ => word.trim(),
    })
}

/// `3 musketeers` or `c. musketeers` as its number and the rest.
fn split_number(line: &str) -> Option<(usize, &str)> {
    let (label, rest) = line.split_once(' ')?;
    let number = match label.to_ascii_lowercase().as_bytes() {
        [letter @ b'a'..=b'z', b'.'] => usize::from(letter - b'a') + 1,
        _ => label.trim_end_matches(':').parse().ok()?,
    };
    Some((number, rest.trim_start_matches([' ', '-'])))
}
