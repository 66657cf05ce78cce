//! Reading the words that were typed, dropped or picked, as the command line would.

use std::collections::HashSet;

use serde::Serialize;

use super::request::{Form, Inputs, WordsFrom};
use super::worded;
use crate::formats::{self, ColumnUse, ListChoice, ReadOptions, Source, TableChoice, WordList};
use crate::notes::{Note, Noted};
use crate::words::{Catalog, Entry};
use crate::worksheet::{ListUse, ReadTable, TableField, WordSource, check_length};

/// The category that is on show until there are words.
const EXAMPLE: &str = "animals";
/// A table's first rows are enough to tell its columns by.
const ROWS_SHOWN: usize = 5;

pub struct Words {
    pub sources: Vec<WordSource>,
    pub reading: WordReading,
}

/// What was read, for the user to see and to change.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct WordReading {
    is_example: bool,
    title: Option<String>,
    /// The lists in use, with the words that have been unticked too.
    lists: Vec<ListView>,
    /// All the lists of a file that has several.
    names: Vec<String>,
    columns: Vec<ColumnView>,
    fields: Vec<TableField>,
    swapped: Option<TableChoice>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct ListView {
    title: Option<String>,
    /// Each with its clue.
    words: Vec<(String, Option<String>)>,
}

#[derive(Serialize)]
struct ColumnView {
    purpose: &'static str,
    #[serde(rename = "isUsed")]
    is_used: bool,
    heading: String,
    cells: Vec<String>,
}

impl Words {
    pub fn read(Inputs { form, file, .. }: &Inputs) -> Result<Self, Note> {
        match form.source {
            WordsFrom::Text if !form.text.trim().is_empty() => {
                let typed = Source { name: "your words", bytes: form.text.as_bytes() };
                Self::of_file(
                    typed,
                    &form.text_table,
                    &Form { list: None, left_out: Vec::new(), ..form.clone() },
                )
            }
            WordsFrom::File if !form.file_name.is_empty() => {
                Self::of_file(Source { name: &form.file_name, bytes: file }, &form.file_table, form)
            }
            WordsFrom::Category if !form.category.is_empty() => {
                Self::of_category(&form.category, false)
            }
            _ => Self::of_category(EXAMPLE, true),
        }
    }

    fn of_category(id: &str, is_example: bool) -> Result<Self, Note> {
        let catalog = Catalog::built_in();
        let category =
            catalog.find(id).map_err(|_| Note::new("there is no such category; pick another"))?;
        let list = WordList::new(None, category.entries(&category.language.clone().into()));
        let reading = WordReading {
            is_example,
            title: Some(category.name.clone()),
            lists: vec![ListView::of(&list)],
            ..WordReading::default()
        };
        Ok(Self { sources: vec![WordSource::Category(category.clone())], reading })
    }

    fn of_file(file: Source, table: &TableChoice, form: &Form) -> Result<Self, Note> {
        let is_each = form.choices.lists != ListUse::Together;
        let options = ReadOptions {
            spelling: form.choices.spelling(),
            table: table.clone(),
            lists: ListChoice { names: form.list.iter().cloned().collect(), is_each },
        };
        let read = formats::read_lists(file, &options).map_err(|error| error.note)?;
        let Noted { value: mut collection, mut notes } = read;
        check_length(collection.entries().count())?;

        let all: Vec<WordList> = collection.clone().each().collect();
        let names =
            all.iter().filter(|_| all.len() > 1).filter_map(|it| it.title.clone()).collect();
        let picked = all.iter().find(|it| form.list.is_some() && it.title == form.list).cloned();
        notes.extend(collection.choose(&[]).filter(|_| !is_each && picked.is_none()));
        let (together, each) = match picked {
            Some(list) => (list.clone(), vec![list]),
            None => (collection.clone().together(), all),
        };

        let table = ReadTable { choice: table, reading: &collection.reading };
        let column = |it: &formats::ReadColumn| ColumnView {
            purpose: it.purpose.name(),
            is_used: it.purpose != ColumnUse::Nothing,
            heading: it.heading.clone(),
            cells: it.cells.iter().take(ROWS_SHOWN).cloned().collect(),
        };
        let reading = WordReading {
            is_example: false,
            title: together.title.clone(),
            lists: each.iter().map(ListView::of).collect(),
            names,
            columns: table.reading.columns.iter().map(column).collect(),
            fields: table.fields().into(),
            swapped: table.swapped(),
            notes: notes.iter().map(worded).collect(),
        };

        let left_out: HashSet<&str> = form.left_out.iter().map(String::as_str).collect();
        let mut lists = if is_each { each } else { vec![together] };
        lists.iter_mut().for_each(|list| list.entries.retain(|it| !left_out.contains(it.text())));
        lists.retain(|list| !list.entries.is_empty());
        Ok(Self { sources: lists.into_iter().map(WordSource::List).collect(), reading })
    }
}

impl WordReading {
    pub fn has_lists(&self) -> bool {
        self.lists.len() > 1
    }
}

impl ListView {
    fn of(list: &WordList) -> Self {
        let word = |entry: &Entry| (entry.text().to_owned(), entry.clue().map(String::from));
        Self { title: list.title.clone(), words: list.entries.iter().map(word).collect() }
    }
}
