//! A list whose lines have fields: CSV, TSV, Markdown and the exports of flash-card programs.

use std::collections::HashSet;

use super::columns::{Column, Columns};
use super::records::{Directives, Record, Records};
use super::{Item, Items, Mark, Marks, SAMPLE_LINES, Spaces, doubts, header, html, plain};
use crate::formats::read::{Fault, Notes, Section, evidence::Witness, prose, report::quoted};
use crate::formats::write::csv::HEADER;
use crate::words::text;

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

    /// The title above the table, if there is one, and what it lists.
    pub fn items(
        &self,
        witness: Option<Witness>,
        notes: &mut Notes,
    ) -> Result<(Option<String>, Items<'static>), Fault> {
        let mut records = Records::new(self.section, self.delimiter);
        let mut sample: Vec<Record> =
            records.by_ref().take(SAMPLE_LINES).collect::<Result<_, _>>()?;
        let (title, header) = self.take_header(&mut sample, notes);
        let has_header = header.is_some();
        let is_listed = |record: &Record| has_header || !record.is_remark();
        sample.retain(is_listed);
        let columns = self.columns(header.as_ref(), &sample, witness, notes)?;

        let mut items = Items::default();
        for record in sample.into_iter().map(Ok).chain(records) {
            let record = record?;
            match columns {
                _ if !is_listed(&record) => {}
                Some(columns) => items.push(self.item(&record, columns, has_header))?,
                None => {
                    let words =
                        record.filled().map(prose::without_words_label).map(prose::without_marker);
                    for word in words.map(plain::unwrapped).filter(|word| !word.is_empty()) {
                        items.push_word(record.line, word.to_owned(), Spaces::ProbablyInside)?;
                    }
                }
            }
        }
        Ok((title, items))
    }

    /// Where the word and the clue of a record are, unless each of its fields is a word.
    fn columns(
        &self,
        header: Option<&Record>,
        sample: &[Record],
        witness: Option<Witness>,
        notes: &mut Notes,
    ) -> Result<Option<Columns>, Fault> {
        let is_declared =
            header.is_some() || self.chosen.is_some() || self.directives.delimiter.is_some();
        if !is_declared && self.has_only_words(sample, witness, notes) {
            return Ok(None);
        }
        if !is_declared
            && let Some(first) = sample.first()
            && first.lone_field().is_none()
            && sample.iter().all(is_typed_pair)
        {
            let (word, clue) = (quoted(first.field(0)), quoted(first.field(1)));
            let advice = "if both are words, list them one a line";
            notes
                .remark(first.line, format_args!("{clue} is read as the clue to {word}; {advice}"));
        }
        // A title above a table without a header says nothing about its columns.
        let first_full = sample.iter().position(|record| record.lone_field().is_none());
        let body = &sample[first_full.filter(|_| header.is_none()).unwrap_or(0)..];
        Columns::choose(header, body, &self.directives.reserved, self.chosen).map(Some)
    }

    /// Below a header, fields are taken as they stand. Without one they may have been typed by
    /// hand, or come from flash cards.
    fn item(&self, record: &Record, columns: Columns, has_header: bool) -> Item<'static> {
        let word = record.field(columns.word);
        let word = if has_header { word } else { prose::without_marker(word) };
        let clue = match columns.clue {
            Some(column) if !has_header && self.delimiter == b',' => record.sentence(column),
            Some(column) => record.field(column).to_owned(),
            None => String::new(),
        };
        let is_one_word = has_header || !clue.is_empty();
        let spaces = if is_one_word { Spaces::InsideAPhrase } else { Spaces::ProbablyInside };
        let Directives { is_plain_text, names, .. } = self.directives;
        let has_markup = !is_plain_text && (!has_header || names.is_some());
        let text = |field: &str| if has_markup { html::plain_text(field) } else { field.into() };
        Item { line: record.line, text: text(word).into(), clue: text(&clue).into(), spaces }
    }

    /// Takes any titles and the header off the sample, and returns the first title with it.
    fn take_header(
        &self,
        sample: &mut Vec<Record>,
        notes: &mut Notes,
    ) -> (Option<String>, Option<Record>) {
        if let Some(names) = self.directives.names {
            let fields = names.split(char::from(self.delimiter)).collect();
            return (
                None,
                Some(Record { line: self.section.first_line, fields, after_break: true }),
            );
        }
        let first_full =
            sample.iter().take(TITLE_ROWS).position(|record| record.lone_field().is_none());
        let start = first_full.unwrap_or(0);
        let is_header = |records| header::starts(records, self.chosen, notes);
        let has_header = sample.get(start..).is_some_and(is_header)
            && (sample.len() > 1 || sample[0].filled().count() == 2);
        // Without a header, a lone field is a title only if a blank line follows it.
        let is_set_apart = sample.get(start).is_some_and(|record| record.after_break) && start <= 2;
        let mut first_title = None;
        if has_header || is_set_apart && sample.len() > start + 1 {
            for record in sample.drain(..start).filter(|record| !record.is_remark()) {
                let title = record.lone_field().unwrap_or_default();
                notes.title(record.line, title);
                first_title.get_or_insert_with(|| text::clean(title));
            }
        }
        if let [first, rest @ ..] = &sample[..]
            && let Some(lone) = first.lone_field().filter(|_| !has_header && !first.is_remark())
            && rest.len() > 1
            && rest.iter().all(|record| record.lone_field().is_none())
            && first.fields.len() > 1
        {
            doubts::note_possible_title(first.line, lone, notes);
        }
        (first_title, has_header.then(|| sample.remove(0)))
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
        let Some(first) = sample.first().filter(|_| !later.is_empty()) else { return false };
        let is_labelled = prose::without_words_label(first.field(0)) != first.field(0);
        if is_labelled || witness.is_some_and(|witness| witness.holds_most(&later)) {
            return true;
        }
        let widths: Vec<usize> = sample.iter().map(|record| record.filled().count()).collect();
        let full_records = widths.iter().filter(|&&width| width > 1).count();
        if widths.iter().all(|&width| width <= 2) {
            return sample.len() == 1 && self.delimiter != b'\t' && !is_sentence(later[0]);
        }
        let are_words = full_records == 1 && sample.len() <= 2 || are_like(first, &later);
        // A table of three languages would look just the same.
        let could_be_table = sample.len() > 1
            && widths.windows(2).all(|pair| pair[0] == pair[1])
            && !first.fields.iter().any(|field| field.starts_with(' '));
        if are_words && could_be_table {
            let remark = "every column is read as words; to read only one, use --column";
            notes.remark(first.line, remark);
        }
        are_words
    }
}

/// Whether fields are like the first word. Facts about words repeat, or are numbers or sentences.
fn are_like(first: &Record, fields: &[&str]) -> bool {
    let is_number = |field: &str| !field.contains(char::is_alphabetic);
    let starts_with_number = first.filled().next().is_some_and(is_number);
    let is_unlike = |field: &&&str| is_number(field) != starts_with_number || is_sentence(field);
    let repeated = fields.len() - fields.iter().collect::<HashSet<_>>().len();
    5 * (fields.iter().filter(is_unlike).count() + repeated) < fields.len()
}

/// Whether a record is like `cat, dog`, which a person typed and may have meant as two words.
fn is_typed_pair(record: &Record) -> bool {
    let is_word = |field: &str| field.starts_with(' ') && !field.trim().contains(' ');
    record.fields.iter().skip(1).filter(|field| !field.is_empty()).all(is_word)
}

fn is_sentence(field: &str) -> bool {
    field.split_whitespace().count() > 2
}
