//! JSON that is no puzzle, as a document: each array is a table, and the keys over it are headings.

use compact_str::CompactString;

use super::DEPTH;
use super::value::{Json, Type};
use crate::formats::read::document::{Block, CellSource, DataTable, TableRow, TextLine, Tier};
use crate::formats::read::{Fault, Notes, names, only};
use crate::limits;

pub fn blocks(text: &str, notes: &mut Notes) -> Result<Vec<Block>, Fault> {
    let mut reader =
        JsonReader { text, line: 1, passed: 0, entries: 0, title: None, blocks: Vec::new(), notes };
    let (mut value, mut rest) = Json::first_in(text)?;
    if rest.is_empty() {
        reader.read(value, 0)?;
    } else {
        // JSON Lines is an array without its brackets.
        let mut table = words_and_clues();
        reader.add_element(value, &mut table, 0)?;
        while !rest.is_empty() {
            (value, rest) = Json::first_of(text, rest)?;
            reader.add_element(value, &mut table, 0)?;
        }
        reader.finish(table);
    }
    let title = reader.title.map(|title| Block::Heading(Tier::Title, title));
    Ok(title.into_iter().chain(reader.blocks).collect())
}

struct JsonReader<'a> {
    text: &'a str,
    /// The line of the byte that is `passed` into the text, so that each is counted once.
    line: usize,
    passed: usize,
    entries: usize,
    /// It names the lists, even if it comes after them.
    title: Option<TextLine>,
    blocks: Vec<Block>,
    notes: &'a mut Notes,
}

fn words_and_clues() -> DataTable {
    let header = TableRow {
        cells: vec!["word".into(), "clue".into(), "theme".into()],
        ..TableRow::default()
    };
    DataTable { header: Some(header), rows: Vec::new(), cells: CellSource::Declared }
}

impl JsonReader<'_> {
    fn read(&mut self, value: Json, depth: u8) -> Result<(), Fault> {
        let mut table = words_and_clues();
        if usize::from(depth) > 2 * DEPTH {
            return Err(Fault::at(value.line(), "the JSON is nested too deeply for a word list"));
        } else if let Some(text) = value.text() {
            self.entries += text.lines().count();
            limits::LIST_LINES.check(self.entries)?;
            let lines = (self.line_of(value)..).zip(text.lines());
            let lines = lines.map(|(number, text)| TextLine::new(number, text));
            self.blocks.push(Block::Paragraphs(lines.collect()));
        } else if let Some(words) = own_words(value) {
            let object = value.object();
            let is_name = |key: &str| key == "name" || names::is_theme_name(key);
            let name =
                object.members().filter(|(key, _)| is_name(key)).find_map(|(_, it)| it.text());
            self.heading(depth, name.as_deref().unwrap_or_default());
            for (key, _) in object.members().filter(|&(_, other)| other != words && is_list(other))
            {
                self.notes.leave_out(self.line, key, "is a key beside the words");
            }
            self.read(words, depth + 1)?;
        } else if value.ty() == Type::Array {
            value.each_element(|element| self.add_element(element, &mut table, depth))?;
        } else {
            let has_lists = value.object().values().any(is_list);
            value.each_member(|key, member| {
                if is_list(member) {
                    self.heading(depth, key);
                    self.read(member, depth + 1)
                } else if has_lists && matches!(key, "title" | "name") {
                    self.title.get_or_insert_with(|| TextLine::new(1, &member.scalar()));
                    Ok(())
                } else if has_lists {
                    let line = self.line_of(member);
                    self.notes.leave_out(line, key, "is a key without a list");
                    Ok(())
                } else {
                    let clue = member.text().or_else(|| named(member, names::is_clue_name)?.text());
                    self.add_row(
                        member,
                        vec![key.into(), clue.unwrap_or_default().into()],
                        &mut table,
                    )
                }
            })?;
        }
        self.finish(table);
        Ok(())
    }

    /// Reads `"cat"`, `["cat", "a pet"]`, `{"word": "cat"}`, or a whole list.
    fn add_element(
        &mut self,
        element: Json,
        table: &mut DataTable,
        depth: u8,
    ) -> Result<(), Fault> {
        let parts = match element.ty() {
            Type::Array if element.first_elements(3).len() < 3 => {
                element.first_elements(2).into_iter().map(Some).collect()
            }
            Type::Text | Type::Other => vec![Some(element)],
            _ if element.ty() == Type::Array || own_words(element).is_some() => {
                return self.read(element, depth + 1);
            }
            _ => {
                let word = names::WORD_NAMES.iter().find_map(|key| element.object().get(key));
                let Some(word) = word
                    .or_else(|| named(element, |key| !names::is_theme_name(key) && key != "id"))
                else {
                    return self.read(element, depth + 1);
                };
                let theme = named(element, |key| key != "title" && names::is_theme_name(key));
                vec![Some(word), named(element, names::is_clue_name), theme]
            }
        };
        let cell = |part: Option<Json>| part.map(Json::scalar).unwrap_or_default().into();
        self.add_row(element, parts.into_iter().map(cell).collect(), table)
    }

    fn add_row(
        &mut self,
        at: Json,
        cells: Vec<CompactString>,
        table: &mut DataTable,
    ) -> Result<(), Fault> {
        self.entries += 1;
        limits::WORDS_TO_SEARCH.check(self.entries)?;
        table.rows.push(TableRow { line: self.line_of(at), cells, ..TableRow::default() });
        Ok(())
    }

    fn heading(&mut self, depth: u8, name: &str) {
        self.blocks.push(Block::Heading(Tier::Section(depth), TextLine::new(self.line, name)));
    }

    fn finish(&mut self, table: DataTable) {
        if !table.rows.is_empty() {
            self.blocks.push(Block::Table(table));
        }
    }

    fn line_of(&mut self, value: Json) -> usize {
        let at = value.offset().max(self.passed);
        self.line += self.text[self.passed..at].matches('\n').count();
        self.passed = at;
        self.line
    }
}

/// The first member with such a key whose value is a text or a number.
fn named<'a>(value: Json<'a>, is_key: impl Fn(&str) -> bool) -> Option<Json<'a>> {
    let is_it = |&(key, member): &(&str, Json)| {
        is_key(key) && matches!(member.ty(), Type::Text | Type::Other)
    };
    value.object().members().find(is_it).map(|(_, member)| member)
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
            named(member, names::is_clue_name).is_none()
                && (object.values().any(|inner| matches!(inner.ty(), Type::Array | Type::Object))
                    || object.values().count() > 1
                        && object.values().all(|it| it.ty() == Type::Text))
        }
        Type::Text | Type::Other => false,
    }
}
