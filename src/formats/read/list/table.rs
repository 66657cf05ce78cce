//! A list whose lines have fields: CSV, TSV, Markdown and the exports of flash-card programs.

use std::collections::HashSet;

use super::columns::{self, Column, Columns};
use super::records::{Directives, Record, Records};
use super::{Item, Items, Mark, Marks, SAMPLE_LINES, Spaces, html, plain};
use crate::formats::read::{Fault, Notes, Section, evidence::Witness, prose, report::quoted};
use crate::formats::write::csv::HEADER;

/// A header is looked for among this many records, since titles may stand above it.
const TITLE_ROWS: usize = 6;

pub struct Table<'a> {
    section: Section<'a>,
    delimiter: u8,
    directives: Directives<'a>,
    chosen: Option<&'a Column>,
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
        let after_header = (first.strip_prefix(HEADER[0]).and_then(|rest| rest.bytes().next()))
            .filter(|delimiter| b",;\t".contains(delimiter) && prose::is_words_heading(first));
        let used = match marks.commonest() {
            _ if after_header.is_some() => after_header,
            Some(mark @ Mark::Delimiter(delimiter)) => {
                // People put a space after a comma, and programs do not.
                let is_tight = |line: &str| !line.contains(", ") || line.contains(['"', '\t', ';']);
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
        let mut records = Records::new(self.section, self.delimiter);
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
