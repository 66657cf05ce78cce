//! JSON that is no puzzle, as rows: an array of objects is a table, and the keys over it are headings.

use std::borrow::Cow;

use super::DEPTH;
use super::value::{Json, Type};
use crate::formats::read::document::{HeadingLevel, Row, RowKind};
use crate::formats::read::vocabulary::KNOWN;
use crate::formats::read::{Fault, Notes, only};
use crate::limits;

/// No record of a word has more keys that matter.
const MOST_KEYS: usize = 32;

pub fn rows(text: &str, notes: &mut Notes) -> Result<Vec<Row>, Fault> {
    let mut reader = JsonReader {
        text,
        line: 1,
        passed: 0,
        cells: 0,
        title: None,
        rows: Vec::new(),
        header: None,
        notes,
    };
    let (mut value, mut rest) = Json::first_in(text)?;
    if rest.is_empty() {
        reader.read(value, 0)?;
    } else {
        // JSON Lines is an array without its brackets.
        reader.add_element(value, 0)?;
        while !rest.is_empty() {
            (value, rest) = Json::first_of(text, rest)?;
            reader.add_element(value, 0)?;
        }
    }
    Ok(reader.title.into_iter().chain(reader.rows).collect())
}

struct JsonReader<'a> {
    text: &'a str,
    /// The line of the byte that is `passed` into the text, so that each is counted once.
    line: usize,
    passed: usize,
    cells: usize,
    /// It names the lists, even if it comes after them.
    title: Option<Row>,
    rows: Vec<Row>,
    /// The row that has the keys of the objects that are being read.
    header: Option<usize>,
    notes: &'a mut Notes,
}

impl JsonReader<'_> {
    fn read(&mut self, value: Json, depth: u8) -> Result<(), Fault> {
        if usize::from(depth) > 2 * DEPTH {
            Err(Fault::at(value.line(), "the JSON is nested too deeply for a word list"))
        } else if let Some(text) = value.text() {
            text.lines().try_for_each(|line| self.add(value, RowKind::Line, vec![line.into()]))
        } else if let Some(words) = own_words(value) {
            let object = value.object();
            let is_name = |key: &str| ["name", "label"].contains(&key) || KNOWN.themes.has(key);
            let name =
                object.members().filter(|(key, _)| is_name(key)).find_map(|(_, it)| it.text());
            self.heading(value, depth, name.as_deref().unwrap_or_default())?;
            for (key, _) in object.members().filter(|&(_, it)| it != words && is_list(it)) {
                self.notes.leave_out(self.line, key, "is a key beside the words");
            }
            let start = self.rows.len();
            self.read(words, depth + 1)?;
            // The name of the list outranks any group that its words are in, so that is not read.
            let headers = self.rows[start..]
                .iter_mut()
                .filter(|row| name.is_some() && row.kind == RowKind::Header);
            headers
                .flat_map(|row| &mut row.cells)
                .filter(|key| KNOWN.themes.has(key))
                .for_each(|key| *key = "id".into());
            Ok(())
        } else if value.ty() == Type::Array {
            value.each_element(|element| self.add_element(element, depth))
        } else {
            let has_lists = value.object().values().any(is_list);
            value.each_member(|key, member| {
                if is_list(member) {
                    self.heading(member, depth, key)?;
                    return self.read(member, depth + 1);
                } else if !has_lists {
                    let clue = member.text().or_else(|| clue(member)?.text()).unwrap_or_default();
                    return self.add(member, RowKind::Record, vec![key.into(), clue]);
                } else if matches!(key, "title" | "name") {
                    self.title.get_or_insert_with(|| {
                        Row::new(1, RowKind::Heading(HeadingLevel::Title), &member.scalar())
                    });
                } else {
                    let line = self.line_of(member);
                    self.notes.leave_out(line, key, "is a key without a list");
                }
                Ok(())
            })
        }
    }

    /// Reads `"cat"`, `["cat", "a pet"]`, `{"word": "cat"}`, or a whole list.
    fn add_element(&mut self, element: Json, depth: u8) -> Result<(), Fault> {
        let object = element.object();
        let fields =
            || object.members().filter(|(_, it)| matches!(it.ty(), Type::Text | Type::Other));
        let has_word = fields().any(|(key, _)| key != "id" && !KNOWN.themes.has(key));
        let parts = match element.ty() {
            Type::Text | Type::Other => vec![element],
            Type::Array if element.first_elements(3).len() < 3 => element.first_elements(2),
            Type::Object if has_word && own_words(element).is_none() => Vec::new(),
            _ => return self.read(element, depth + 1),
        };
        let mut cells: Vec<_> = parts.into_iter().map(Json::scalar).collect();
        if has_word && self.header.is_none() {
            self.add(element, RowKind::Header, Vec::new())?;
        }
        for (key, value) in fields() {
            let Some(keys) = self.header.map(|header| &mut self.rows[header].cells) else { break };
            let column = keys.iter().position(|known| known == key).unwrap_or(keys.len());
            if column < MOST_KEYS {
                keys.extend((column == keys.len()).then(|| key.into()));
                cells.resize(cells.len().max(column + 1), "".into());
                cells[column] = value.scalar();
            }
        }
        self.header = self.header.filter(|_| has_word);
        self.add(element, RowKind::Record, cells)
    }

    fn heading(&mut self, at: Json, depth: u8, name: &str) -> Result<(), Fault> {
        self.add(at, RowKind::Heading(HeadingLevel::Section(depth)), vec![name.into()])
    }

    fn add(&mut self, at: Json, kind: RowKind, cells: Vec<Cow<str>>) -> Result<(), Fault> {
        self.cells += cells.len();
        limits::DOCUMENT_CELLS.check(self.cells)?;
        limits::LIST_LINES.check(self.rows.len() + 1)?;
        if kind != RowKind::Record {
            self.header = (kind == RowKind::Header).then_some(self.rows.len());
        }
        // A record that is not under the keys above it starts another table.
        let starts_block = self.header.is_none() && self.rows.last().is_some_and(|it| it.in_table);
        let (line, in_table) = (self.line_of(at), self.header.is_some());
        let cells = cells.into_iter().map(Into::into).collect();
        self.rows.push(Row { line, kind, cells, starts_block, in_table, ..Row::default() });
        Ok(())
    }

    fn line_of(&mut self, value: Json) -> usize {
        let at = value.offset().max(self.passed);
        self.line += self.text[self.passed..at].matches('\n').count();
        self.passed = at;
        self.line
    }
}

fn clue(value: Json) -> Option<Json> {
    let object = value.object();
    object.members().find(|(key, it)| KNOWN.clues.has(key) && it.ty() == Type::Text).map(|it| it.1)
}

/// The list of an object like `{"name": "Pets", "words": […]}`.
fn own_words(value: Json) -> Option<Json> {
    let object = value.object();
    let is_key = |key: &str| {
        ["items", "entries", "terms", "wordlist", "list"].contains(&key)
            || key.starts_with("words")
            || key == "word_list"
    };
    let is_it = |&(key, member): &(&str, Json)| is_key(key) && member.ty() != Type::Other;
    only(object.members().filter(is_it)).map(|(_, member)| member)
}

/// Whether a member holds words, as against saying something about the word that is its key.
fn is_list(member: Json) -> bool {
    match member.ty() {
        Type::Array => member.first_elements(1).iter().any(|first| first.ty() != Type::Other),
        Type::Object => {
            let object = member.object();
            clue(member).is_none()
                && (object.values().any(|inner| matches!(inner.ty(), Type::Array | Type::Object))
                    || object.values().count() > 1
                        && object.values().all(|it| it.ty() == Type::Text))
        }
        Type::Text | Type::Other => false,
    }
}
