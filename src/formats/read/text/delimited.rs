//! Lines with fields: CSV, TSV, a table drawn with bars, and the exports of flash-card programs.
//!
//! CSV libraries take any opening quote at its word, and so join lines in a file that was never
//! quoted. Here a field is quoted only if its quote is also closed as CSV closes it.

use compact_str::CompactString;

use super::cards::Directives;
use super::marks::{LineMark, LineMarks};
use super::outline;
use crate::formats::read::document::{CellSource, DataTable, TableRow};
use crate::formats::read::{Column, Fault, Notes, Section, names, prose};
use crate::formats::write::csv::{HEADER, unguarded};
use crate::limits;

/// The text as a table, if it says that it is one, or its lines have fields.
pub fn table(
    section: Section,
    column: Option<&Column>,
    notes: &mut Notes,
) -> Result<Option<DataTable>, Fault> {
    let directives = Directives::of(section.text);
    let marks = LineMarks::of(outline::listed(section).map(|(_, line)| line));
    let usual = usual_delimiter(section, &marks, column.is_some());
    let is_only_column = matches!(column, None | Some(Column::Number(1)));
    let delimiter = if is_only_column { usual } else { usual.or(Some(',')) };
    let (separator, cells) = match (directives.delimiter, marks.custom(), delimiter) {
        (Some(declared), ..) => (declared.to_string(), CellSource::Declared),
        (_, Some(custom), _) => (custom.to_owned(), CellSource::Declared),
        (.., Some(used)) => (used.to_string(), CellSource::Typed(used)),
        (None, None, None) => return Ok(None),
    };
    let rows = rows(section, &separator, notes)?;
    Ok(Some(directives.apply(
        DataTable { header: None, rows, cells },
        &separator,
        column.is_some(),
    )))
}

fn usual_delimiter(section: Section, marks: &LineMarks, is_expected: bool) -> Option<char> {
    let first = section.text.lines().next().unwrap_or_default();
    let after_header = first.strip_prefix(HEADER[0]).and_then(|rest| rest.chars().next());
    if after_header.is_some_and(|c| ",;\t".contains(c)) && prose::is_words_heading(first) {
        return after_header;
    }
    let mark @ LineMark::Delimiter(delimiter) = marks.commonest()? else { return None };
    // People put a space after a comma, and programs do not.
    let is_tight = |line: &str| !line.contains(", ") || line.contains(['"', '\t', ';']);
    let is_prose = marks.with(mark).all(|line| {
        !is_tight(line)
            && prose::is_sentence(line)
            && line.starts_with(char::is_uppercase)
            && line.split(", ").all(|part| part.contains(' '))
    });
    let is_table = marks.is_usual(mark) && !is_prose || marks.with(mark).all(is_tight);
    (is_table || is_expected).then_some(delimiter)
}

fn rows(section: Section, separator: &str, notes: &mut Notes) -> Result<Vec<TableRow>, Fault> {
    let mut scanner = FieldScanner { rest: section.text, line: section.first_line, separator };
    let (mut rows, mut cells, mut after_break) = (Vec::<TableRow>::new(), 0, true);
    while let Some(text) = scanner.rest.lines().next() {
        let line = scanner.line;
        let is_header = || rows.is_empty() && is_hash_header(text, separator);
        let row = if prose::is_blank(text) || text.starts_with("sep=") {
            scanner.skip_line();
            // A rule below the first row makes it a header, as in Markdown.
            if let Some(above) = rows.last_mut().filter(|above| above.after_break) {
                above.stands_out |=
                    text.contains("|-") || text.contains("| -") || text.contains("|:");
            }
            after_break = true;
            continue;
        } else if text.starts_with('#') && !is_header() {
            scanner.skip_line();
            let heading = outline::hash_heading(prose::unpadded(text));
            let Some((_, name)) =
                heading.filter(|(_, name)| after_break && !name.starts_with(char::is_lowercase))
            else {
                outline::note_skipped(line, text, rows.is_empty(), notes);
                continue;
            };
            TableRow { line, cells: vec![name.into()], after_break, stands_out: true }
        } else {
            TableRow { line, cells: scanner.record()?, after_break, stands_out: false }
        };
        cells += row.cells.len();
        limits::DOCUMENT_CELLS.check(cells)?;
        limits::LIST_LINES.check(rows.len() + 1)?;
        after_break = row.cells.is_empty();
        if !row.cells.is_empty() {
            rows.push(row);
        }
    }
    Ok(rows)
}

/// Whether a line is like `#,Word,Meaning`, and so no comment.
fn is_hash_header(line: &str, separator: &str) -> bool {
    let Some((first, others)) = line.split_once(separator) else { return false };
    let is_name = |field: &str| names::is_word_name(field) || names::is_clue_name(field);
    first.trim() == "#" || !first.contains(':') && others.split(separator).any(is_name)
}

struct FieldScanner<'a> {
    rest: &'a str,
    line: usize,
    separator: &'a str,
}

impl<'a> FieldScanner<'a> {
    fn skip_line(&mut self) {
        self.rest = self.rest.split_once('\n').map_or("", |(_, below)| below);
        self.line += 1;
    }

    /// The fields up to the last that has something in it.
    fn record(&mut self) -> Result<Vec<CompactString>, Fault> {
        let mut fields = Vec::new();
        loop {
            let field = self.field()?;
            let is_void = names::is_void(&field);
            fields.push(if is_void { CompactString::default() } else { unguarded(&field).into() });
            limits::WORDS_TO_SEARCH.check(fields.len())?;
            let Some(rest) = self.rest.strip_prefix(self.separator) else { break };
            self.rest = rest;
        }
        self.skip_line();
        while fields.pop_if(|field| field.is_empty()).is_some() {}
        fields.shrink_to_fit();
        Ok(fields)
    }

    fn field(&mut self) -> Result<CompactString, Fault> {
        if let Some((inside, rest)) = self.quoted() {
            self.line += inside.matches('\n').count();
            self.rest = rest;
            return Ok(inside.replace("\"\"", "\"").into());
        }
        let is_end =
            |&(at, c): &(usize, char)| c == '\n' || self.rest[at..].starts_with(self.separator);
        let end = self.rest.char_indices().find(is_end).map_or(self.rest.len(), |(at, _)| at);
        let is_open = |line: &str| line.starts_with('"') && line.matches('"').nth(1).is_none();
        // Where commas part the fields, a lone quote leaves no telling where this one ends.
        if self.separator == ","
            && self.rest.starts_with('"')
            && self.rest.lines().next().is_some_and(is_open)
        {
            return Err(Fault::at(self.line, "a quote is opened and never closed"));
        }
        let (field, rest) = self.rest.split_at(end);
        self.rest = rest;
        Ok(field.into())
    }

    /// What is between the quotes of the next field, and the text after them.
    fn quoted(&self) -> Option<(&'a str, &'a str)> {
        let text = self.rest.strip_prefix('"')?;
        let mut end = text.find('"')?;
        while text[end + 1..].starts_with('"') {
            end += 2 + text[end + 2..].find('"')?;
        }
        let inside = &text[..end];
        let rest = text[end + 1..].trim_start_matches(|c| c == ' ' && self.separator != " ");
        let ends_field =
            rest.is_empty() || rest.starts_with('\n') || rest.starts_with(self.separator);
        let swallows_rows = inside.contains('\n') && inside.contains('\t');
        (ends_field && !swallows_rows).then_some((inside, rest))
    }
}
