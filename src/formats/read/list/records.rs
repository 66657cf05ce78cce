//! The records of a table with their line numbers, and what its first lines declare about them.

use csv::{Reader, ReaderBuilder, StringRecord};

use super::SAMPLE_LINES;
use crate::formats::read::{Fault, Section, prose};
use crate::formats::write::csv::unguarded;
use crate::limits;

pub struct Record {
    pub line: usize,
    pub fields: StringRecord,
    pub after_break: bool,
}

impl Record {
    pub fn field(&self, column: usize) -> &str {
        unguarded(self.fields.get(column).unwrap_or_default().trim())
    }

    /// A field with those after it that were typed as more of its sentence: `small, furry`.
    pub fn sentence(&self, column: usize) -> String {
        let rest = self.fields.iter().skip(column + 1).take_while(|field| field.starts_with(' '));
        rest.fold(self.field(column).to_owned(), |sentence, more| sentence + "," + more)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(str::trim).filter(|field| !field.is_empty())
    }

    pub fn lone_field(&self) -> Option<&str> {
        self.filled().next().filter(|_| self.filled().nth(1).is_none())
    }

    pub fn is_remark(&self) -> bool {
        let is_heading = |text| self.after_break && prose::is_words_heading(text);
        match self.lone_field() {
            Some(text) => prose::is_remark(text) || is_heading(text),
            // The commas of an unquoted sentence split it like any other line.
            None => {
                let line = || self.fields.iter().collect::<Vec<_>>().join(",");
                self.field(0).split(' ').count() > 3 && prose::is_remark(&line())
            }
        }
    }
}

/// What the first lines of a file say about the rest: Excel's `sep=;`, and Anki's `#key:value`.
#[derive(Default)]
pub struct Directives<'a> {
    pub delimiter: Option<u8>,
    pub names: Option<&'a str>,
    pub reserved: Vec<usize>,
    pub is_plain_text: bool,
}

impl<'a> Directives<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut found = Self::default();
        let directive = |line: &'a str| match line.strip_prefix("sep=") {
            Some(delimiter) => Some(("separator", delimiter)),
            None => line.strip_prefix('#')?.split_once(':'),
        };
        for (key, value) in
            text.trim_start_matches('\n').lines().take(SAMPLE_LINES).map_while(directive)
        {
            match (key, value.to_lowercase().as_str()) {
                ("separator", "tab" | "\t") => found.delimiter = Some(b'\t'),
                ("separator", "comma" | ",") => found.delimiter = Some(b','),
                ("separator", "semicolon" | ";") => found.delimiter = Some(b';'),
                ("separator", "pipe" | "|") => found.delimiter = Some(b'|'),
                ("separator", "colon" | ":") => found.delimiter = Some(b':'),
                ("separator", "space" | " ") => found.delimiter = Some(b' '),
                ("html", value) => found.is_plain_text = value.starts_with("false"),
                ("columns", _) => found.names = Some(value),
                (key, value) if key.ends_with(" column") => {
                    let number = prose::unpadded(value).parse::<usize>().ok();
                    found.reserved.extend(number.and_then(|number| number.checked_sub(1)));
                }
                _ => {}
            }
        }
        found
    }
}

/// The records that have something in them.
pub struct Records<'a> {
    section: Section<'a>,
    delimiter: u8,
    reader: Reader<&'a [u8]>,
    last_line: Option<usize>,
}

impl<'a> Records<'a> {
    pub fn new(section: Section<'a>, delimiter: u8) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true).comment(Some(b'#'));
        let reader = builder.from_reader(section.text.as_bytes());
        Self { section, delimiter, reader, last_line: None }
    }

    fn unread(&self) -> &'a str {
        self.section.text.get(self.reader.position().byte() as usize..).unwrap_or_default()
    }

    /// The next record, blank or not, with the line that it starts on.
    fn read(&mut self) -> Result<Option<(usize, StringRecord)>, Fault> {
        let unread = self.unread();
        // A record takes memory for each field, so a line of millions is refused unread.
        let next_line = unread.trim_start_matches('\n').lines().next().unwrap_or_default();
        limits::WORDS_TO_SEARCH.check(next_line.matches(char::from(self.delimiter)).count())?;
        let mut fields = StringRecord::new();
        if !self.reader.read_record(&mut fields).map_err(Fault::new)? {
            return Ok(None);
        }
        // The reader's own record of a start is above any blank lines, so it is counted backwards.
        let raw = &unread[..unread.len() - self.unread().len()];
        let inner_breaks = fields.as_slice().matches('\n').count();
        let is_unclosed = inner_breaks > 0 && raw.matches('"').count() % 2 == 1;
        let breaks = inner_breaks + usize::from(raw.ends_with('\n') && !is_unclosed);
        let line = self.section.first_line + self.reader.position().line() as usize - 1 - breaks;
        match is_unclosed {
            true => Err(Fault::at(line, "a quote is opened and never closed")),
            false => Ok(Some((line, fields))),
        }
    }
}

impl Iterator for Records<'_> {
    type Item = Result<Record, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        let is_filled = |(_, fields): &(usize, StringRecord)| {
            !prose::is_blank(fields.as_slice()) && fields.get(0) != Some("sep=")
        };
        let mut all = std::iter::from_fn(|| self.read().transpose());
        let found = all.find(|read| read.as_ref().map_or(true, is_filled))?;
        Some(found.map(|(line, fields)| {
            let last_line = line + fields.as_slice().matches('\n').count();
            let after_break = self.last_line.replace(last_line).is_none_or(|last| line > last + 1);
            Record { line, fields, after_break }
        }))
    }
}
