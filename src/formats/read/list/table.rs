//! A list whose lines have fields: CSV, TSV, Markdown and the exports of flash-card programs.

use std::collections::HashSet;

use csv::{ReaderBuilder, StringRecord};

use super::columns::{self, Column, Columns};
use super::{Item, Items, Mark, Marks, SAMPLE_LINES, Spaces, html, plain};
use crate::formats::read::{Fault, Notes, Section, evidence::Witness, prose, report::quoted};
use crate::formats::write::csv::unguarded;
use crate::limits;

/// A header is looked for among this many records, since titles may stand above it.
const TITLE_ROWS: usize = 6;

pub struct Table<'a> {
    section: Section<'a>,
    delimiter: u8,
    directives: Directives<'a>,
    chosen: Option<&'a Column>,
}

pub struct Record {
    pub line: usize,
    pub fields: StringRecord,
    after_break: bool,
}

impl Record {
    pub fn field(&self, column: usize) -> &str {
        unguarded(self.fields.get(column).unwrap_or_default().trim())
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(str::trim).filter(|field| !field.is_empty())
    }

    fn lone_field(&self) -> Option<&str> {
        self.filled().next().filter(|_| self.filled().nth(1).is_none())
    }

    fn is_remark(&self) -> bool {
        let is_heading = |text| self.after_break && prose::is_words_heading(text);
        self.lone_field().is_some_and(|text| prose::is_remark(text) || is_heading(text))
    }
}

/// What the first lines of a file say about the rest: Excel's `sep=;`, and Anki's `#key:value`.
#[derive(Default)]
struct Directives<'a> {
    delimiter: Option<u8>,
    names: Option<&'a str>,
    reserved: Vec<usize>,
    is_plain_text: bool,
}

impl<'a> Directives<'a> {
    fn of(text: &'a str) -> Self {
        let mut found = Self::default();
        let directive = |line: &'a str| match line.strip_prefix("sep=") {
            Some(delimiter) => Some(("separator", delimiter)),
            None => line.strip_prefix('#')?.split_once(':'),
        };
        for (key, value) in text.lines().take(SAMPLE_LINES).map_while(directive) {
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

impl<'a> Table<'a> {
    /// The list as a table, if it says that it is one, or its lines have fields.
    pub fn recognise(
        section: Section<'a>,
        marks: &Marks,
        chosen: Option<&'a Column>,
    ) -> Option<Self> {
        let directives = Directives::of(section.text);
        let first = section.text.lines().next().unwrap_or_default();
        let mark = marks
            .commonest()
            .or_else(|| Mark::first(first).filter(|_| prose::is_words_heading(first)));
        let used = match mark {
            Some(mark @ Mark::Delimiter(delimiter)) => {
                // People put a space after a comma, and programs do not.
                let is_tight = |line: &str| !line.contains(", ") || line.contains('"');
                let is_table = marks.is_usual(mark) || marks.with(mark).all(is_tight);
                (is_table || chosen.is_some()).then_some(delimiter)
            }
            _ => None,
        };
        let is_only_column = matches!(chosen, None | Some(Column::Number(1)));
        let delimiter = directives.delimiter.or(used).or((!is_only_column).then_some(b','))?;
        Some(Self { section, delimiter, directives, chosen })
    }

    pub fn items(
        &self,
        witness: Option<Witness>,
        notes: &mut Notes,
    ) -> Result<Items<'static>, Fault> {
        let mut records = self.records();
        let mut sample: Vec<Record> =
            records.by_ref().take(SAMPLE_LINES).collect::<Result<_, _>>()?;
        let header = self.take_header(&mut sample, notes);
        let is_listed = |record: &Record| header.is_some() || !record.is_remark();
        sample.retain(is_listed);
        let is_declared =
            header.is_some() || self.chosen.is_some() || self.directives.delimiter.is_some();
        let columns = match !is_declared && self.has_only_words(&sample, witness, notes) {
            true => None,
            false => {
                let body = sample.iter().position(|record| record.lone_field().is_none());
                let body = &sample[body.filter(|_| header.is_none()).unwrap_or(0)..];
                Some(Columns::choose(
                    header.as_ref(),
                    body,
                    &self.directives.reserved,
                    self.chosen,
                )?)
            }
        };
        let has_markup =
            !self.directives.is_plain_text && (header.is_none() || self.directives.names.is_some());
        let text =
            |field: &str| if has_markup { html::plain_text(field) } else { field.to_owned() };

        let mut items = Items::default();
        for record in sample.into_iter().map(Ok).chain(records) {
            let record = record?;
            let line = record.line;
            match columns {
                _ if !is_listed(&record) => {}
                None => {
                    let words =
                        record.filled().map(prose::without_words_label).map(prose::without_marker);
                    for word in words.map(plain::unwrapped).filter(|word| !word.is_empty()) {
                        items.push_word(line, word.to_owned(), Spaces::ProbablyInside)?;
                    }
                }
                Some(Columns { word, clue }) => {
                    let clue = text(clue.map_or("", |column| record.field(column)));
                    let (word, spaces) = match header {
                        Some(_) => (record.field(word), Spaces::InsideAPhrase),
                        None => (prose::without_marker(record.field(word)), Spaces::ProbablyInside),
                    };
                    let spaces = if clue.is_empty() { spaces } else { Spaces::InsideAPhrase };
                    items.push(Item {
                        line,
                        text: text(word).into(),
                        clue: clue.into(),
                        spaces,
                    })?;
                }
            }
        }
        Ok(items)
    }

    /// The records that have something in them.
    fn records(&self) -> impl Iterator<Item = Result<Record, Fault>> {
        let Section { text, first_line } = self.section;
        let mut builder = ReaderBuilder::new();
        builder.delimiter(self.delimiter).has_headers(false).flexible(true).comment(Some(b'#'));
        let mut reader = builder.from_reader(text.as_bytes());
        let mut last_line = None;
        let mut next = move || -> Result<Option<Record>, Fault> {
            loop {
                let start = reader.position().byte() as usize;
                // A record takes memory for each field, so a line of millions is refused unread.
                let line = text.get(start..).unwrap_or_default().trim_start().lines().next();
                let fields =
                    line.unwrap_or_default().bytes().filter(|&byte| byte == self.delimiter);
                limits::WORDS_TO_SEARCH.check(fields.count())?;
                let mut fields = StringRecord::new();
                if !reader.read_record(&mut fields).map_err(Fault::new)? {
                    return Ok(None);
                }
                let raw = text.get(start..reader.position().byte() as usize).unwrap_or_default();
                let breaks = fields.as_slice().matches('\n').count();
                let is_unclosed = breaks > 0 && raw.matches('"').count() % 2 == 1;
                let ended = usize::from(raw.ends_with('\n') && !is_unclosed);
                let line = (first_line + reader.position().line() as usize)
                    .saturating_sub(1 + ended + breaks);
                if is_unclosed {
                    return Err(Fault::at(line, "a quote is opened and never closed"));
                }
                if !prose::is_blank(fields.as_slice()) && fields.get(0) != Some("sep=") {
                    let after_break =
                        last_line.replace(line + breaks).is_none_or(|last| line > last + 1);
                    return Ok(Some(Record { line, fields, after_break }));
                }
            }
        };
        std::iter::from_fn(move || next().transpose()).fuse()
    }

    /// Takes the header off the sample, with any titles above it.
    fn take_header(&self, sample: &mut Vec<Record>, notes: &mut Notes) -> Option<Record> {
        if let Some(names) = self.directives.names {
            let fields = names.split(char::from(self.delimiter)).collect();
            return Some(Record { line: self.section.first_line, fields, after_break: true });
        }
        let first_full =
            sample.iter().take(TITLE_ROWS).position(|record| record.lone_field().is_none());
        let start = first_full.unwrap_or(0);
        let is_header = |record| columns::is_header(record, self.chosen);
        let has_header = sample.get(start).is_some_and(is_header)
            && (sample.len() > 1 || sample[0].filled().count() == 2);
        // Without a header, a lone field is a title only if a blank line follows it.
        let is_set_apart = sample.get(start).is_some_and(|record| record.after_break) && start <= 2;
        if has_header || is_set_apart && sample.len() > start + 1 {
            for record in sample.drain(..start).filter(|record| !record.is_remark()) {
                let title = quoted(record.lone_field().unwrap_or_default());
                notes.remark(record.line, format_args!("{title} is taken for a title; left out"));
            }
        }
        has_header.then(|| sample.remove(0))
    }

    /// Whether every field is a word to find, as against a word and then things about it.
    fn has_only_words(
        &self,
        sample: &[Record],
        witness: Option<Witness>,
        notes: &mut Notes,
    ) -> bool {
        let later: Vec<&str> =
            sample.iter().flat_map(|record| record.filled().skip(1)).take(SAMPLE_LINES).collect();
        let counts = || sample.iter().map(|record| record.filled().count());
        let lengths = || later.iter().map(|field| field.split_whitespace().count());
        if later.is_empty() {
            return false;
        }
        if witness.is_some_and(|witness| witness.holds_most(&later)) {
            return true;
        }
        if counts().all(|count| count <= 2) {
            let is_one_pair =
                later.len() == 1 && sample.last().is_some_and(|last| last.lone_field().is_none());
            return is_one_pair
                && sample.len() == 1
                && self.delimiter != b'\t'
                && lengths().all(|words| words < 3);
        }
        let is_number = |field: &str| !field.contains(char::is_alphabetic);
        let first = sample.first().and_then(|record| record.filled().next()).unwrap_or_default();
        let unlike = later.iter().filter(|&&field| is_number(field) != is_number(first)).count();
        let repeated = later.len() - later.iter().collect::<HashSet<_>>().len();
        let sentences = lengths().filter(|&words| words > 2).count();
        let are_words = later.len() + 1 == counts().max().unwrap_or(0) && sample.len() <= 2
            || sample.len() == 1
            || 5 * (unlike + repeated + sentences) < later.len();
        let is_regular = sample.len() > 1 && counts().all(|count| Some(count) == counts().next());
        let is_typed =
            sample.iter().any(|record| record.fields.iter().any(|field| field.starts_with(' ')));
        if are_words
            && is_regular
            && !is_typed
            && let Some(record) = sample.first()
        {
            notes.remark(
                record.line,
                "every column is read as words; to read only one, use --column",
            );
        }
        are_words
    }
}
