//! Puzzles in JSON: our own, and any other that has an array of rows and an array of words.
//! Values stay unparsed until they are needed, so a large grid never becomes a tree.

mod value;

use std::collections::HashSet;

use super::evidence::Witness;
use super::grid::{self, Finder, Rows};
use super::{Fault, Notes, ReadOptions, Section, Words, list};
use crate::formats::write::json::VERSION;
use crate::limits;
use crate::puzzle::{Direction, Grid, Message, Place, Position, Puzzle, Word};
use crate::words::{Entry, Language, Letter, Spelling, merge_duplicates, text};
use value::{Kind, Object, Value};

const GRID_KEYS: [&str; 6] = ["grid", "puzzle", "board", "rows", "matrix", "letters"];

/// How deep a puzzle may be wrapped in other objects and arrays.
const DEPTH: usize = 4;

/// Whether a file is meant as JSON. A title, a tick box or a row may start with a bracket too.
pub fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    let is_title = text.lines().nth(1).is_some_and(|line| line.starts_with("==="));
    match (marks.next(), marks.find(|&c| c != '[')) {
        (Some('{'), Some('"' | '}')) | (Some('['), Some('"' | '{')) => !is_title,
        (Some('['), Some(_)) => Value::first_in(text).is_ok_and(|(_, rest)| rest.is_empty()),
        _ => false,
    }
}

pub fn puzzle(text: &str, options: &ReadOptions, notes: &mut Notes) -> Result<Puzzle, Fault> {
    let (root, rest) = Value::first_in(text)?;
    if !rest.is_empty() {
        notes.more_puzzles();
    }
    let no_grid = || Fault::new("the JSON has no array of rows; name it \"grid\"");
    match find_puzzle(root, DEPTH, options, notes)? {
        Some(puzzle) => Ok(puzzle),
        None if root.kind() == Kind::Array && looks_like_rows(root) => {
            Ok(Puzzle::new(read_grid(root, &options.spelling)?, []))
        }
        None if root.kind() == Kind::Array => Err(grid::no_grid()),
        None => Err(no_grid()),
    }
}

/// The words of a list or of a whole puzzle.
pub fn entries(text: &str, options: &ReadOptions, notes: &mut Notes) -> Result<Vec<Entry>, Fault> {
    let (root, _) = Value::first_in(text)?;
    let object = root.object();
    let list = word_list(&object, None).unwrap_or(root);
    let reader = WordReader { spelling: &options.spelling, grid: None };
    Ok(reader.words(list, notes)?.into_iter().map(|word| word.entry).collect())
}

fn find_puzzle(
    value: Value,
    depth: usize,
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<Option<Puzzle>, Fault> {
    let object = value.object();
    if let Some(version) = object.get("version").and_then(Value::parse::<u64>)
        && version > VERSION
    {
        let cause =
            format!("version {version} is from a newer release; update wordsearch to read it");
        return Err(Fault::new(cause));
    }
    if let Some(rows) = rows_in(&object, &options.spelling) {
        return read_puzzle(&object, rows, options, notes).map(Some);
    }
    let elements = value.first_elements(2);
    let inner = object.values().chain(elements.first().copied());
    for inner in inner.filter(|_| depth > 0) {
        if let Some(puzzle) = find_puzzle(inner, depth - 1, options, notes)? {
            if elements.len() > 1 {
                notes.more_puzzles();
            }
            return Ok(Some(puzzle));
        }
    }
    Ok(None)
}

/// The member that is the grid: by its name, or else the one that holds most of the other's words.
fn rows_in<'a>(object: &Object<'a>, spelling: &Spelling) -> Option<Value<'a>> {
    let is_rows = |value: &Value| match value.first_elements(1)[..] {
        [row] => matches!(row.kind(), Kind::Array | Kind::Text),
        _ => value.text().is_some_and(|text| text.contains('\n')),
    };
    let named = GRID_KEYS.iter().find_map(|key| object.get(key).filter(is_rows));
    named.or_else(|| {
        let unnamed = object.members().filter(|(key, _)| !key.contains("word"));
        let candidates = unnamed.map(|(_, value)| value).filter(|&value| looks_like_rows(value));
        let candidates: Vec<Value> = candidates.take(4).collect();
        let held = |rows: &Value| {
            let words = word_list(object, Some(*rows)).filter(|_| candidates.len() > 1)?;
            let texts: Vec<_> =
                words.first_elements(20).into_iter().filter_map(Value::text).collect();
            let grid = &read_grid(*rows, spelling).ok()?;
            Some(Witness { grid, spelling }.count(texts.iter().map(AsRef::as_ref)))
        };
        candidates.iter().rev().copied().max_by_key(held)
    })
}

/// Whether an array's first elements are arrays of single letters, or texts of one length.
fn looks_like_rows(value: Value) -> bool {
    let width = |value: Value| Some(grid::clusters(&value.text()?).count());
    let rows = value.first_elements(20);
    let Some(&first) = rows.first() else { return false };
    match first.kind() {
        Kind::Array => first.first_elements(20).into_iter().all(|cell| match cell.kind() {
            Kind::Text => width(cell) <= Some(1),
            kind => kind == Kind::Other,
        }),
        Kind::Text => rows.iter().all(|&row| width(row) == width(first)),
        Kind::Object | Kind::Other => false,
    }
}

/// The member that lists the words: by its name, or else the first array besides the grid.
fn word_list<'a>(object: &Object<'a>, rows: Option<Value>) -> Option<Value<'a>> {
    let others = || object.members().filter(move |&(_, value)| Some(value) != rows);
    let is_list = |value: Value| matches!(value.kind(), Kind::Array | Kind::Object);
    let named = || others().find(|&(key, value)| key.contains("word") && is_list(value));
    let has_words = |value: Value| {
        value
            .first_elements(1)
            .iter()
            .any(|first| matches!(first.kind(), Kind::Text | Kind::Object))
    };
    let any = || others().find(|&(_, value)| has_words(value));
    object.get("words").or_else(|| named().or_else(any).map(|(_, value)| value))
}

fn read_puzzle(
    object: &Object,
    rows: Value,
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<Puzzle, Fault> {
    let stated = object.get("language").and_then(Value::parse::<Language>);
    let language = Some(options.spelling.language.clone()).filter(|given| !given.is_unstated());
    let language = language.or(stated).unwrap_or_default();
    let spelling = &Spelling { language: language.clone(), ..options.spelling };
    let grid = read_grid(rows, spelling)?;
    let reader = WordReader { spelling, grid: Some(&grid) };
    let words = word_list(object, Some(rows)).map(|list| reader.words(list, notes)).transpose()?;
    let secret = object.get("secret").filter(|secret| secret.kind() == Kind::Object);
    let secret = secret.map(|secret| reader.word(secret, notes)).transpose()?.flatten();
    let message = object.get("message").map(Value::object).and_then(|message| {
        let text = text::clean(&message.get("text")?.text()?);
        Some(Message { text, letters: message.get("letters")?.parse()? })
    });
    let title = ["title", "name"].iter().find_map(|key| object.get(key)?.text());
    let title = text::clean(&title.unwrap_or_default());
    Ok(Puzzle { title, language, words: words.unwrap_or_default(), grid, secret, message })
}

fn read_grid(value: Value, spelling: &Spelling) -> Result<Grid, Fault> {
    if let Some(text) = value.text() {
        let lines = &grid::lines(Section { text: &text, first_line: value.line() })?;
        return Ok(Finder { lines, spelling, words: Words::Elsewhere }.find()?.grid);
    }
    let (mut rows, mut index) = (Rows::new(spelling), 0);
    value.each_element(|row| {
        let fault = |cause: String| Fault::at(row.line(), format_args!("in row {index}, {cause}"));
        match row.text() {
            Some(text) => {
                grid::fields(&text).try_for_each(|cell| rows.push(cell)).map_err(fault)?
            }
            None => row.each_element(|cell| rows.push(cell.scalar().trim()).map_err(fault))?,
        }
        rows.end_row().map_err(|error| fault(error.to_string()))?;
        index += 1;
        Ok(())
    })?;
    rows.finish()
}

struct WordReader<'a> {
    spelling: &'a Spelling,
    grid: Option<&'a Grid>,
}

impl WordReader<'_> {
    /// Reads an array of words, a text that lists them, or an object with a word for each key.
    fn words(&self, list: Value, notes: &mut Notes) -> Result<Vec<Word>, Fault> {
        let mut words = Vec::new();
        if let Some(text) = list.text() {
            let section = Section { text: &text, first_line: list.line() };
            let options = ReadOptions { spelling: self.spelling.clone(), column: None };
            let entries = list::entries(section, self.grid, &options, notes)?;
            words.extend(entries.into_iter().map(|entry| Word::new(entry, None)));
        }
        let mut count = 0;
        let mut add = |word: Option<Word>| {
            count += 1;
            words.extend(word);
            Ok(limits::WORDS_TO_SEARCH.check(count)?)
        };
        match list.kind() {
            Kind::Array => list.each_element(|element| add(self.word(element, notes)?))?,
            _ => list.each_member(|text, about| {
                let clue = about.text().or_else(|| about.object().get("clue")?.text());
                let entry = Entry::spelled(text, self.spelling);
                let entry = entry.inspect_err(|error| notes.unusable(|| about.line(), error)).ok();
                add(entry.map(|entry| Word::new(entry.with_clue(&clue.unwrap_or_default()), None)))
            })?,
        }
        Ok(merged(words))
    }

    /// Reads `"cat"`, `["cat", "a pet"]`, or an object such as ours.
    fn word(&self, value: Value, notes: &mut Notes) -> Result<Option<Word>, Fault> {
        let (object, pair) = (value.object(), value.first_elements(2));
        let member = |is_it: fn(&str) -> bool| {
            object.members().find(|(key, _)| is_it(key)).map(|(_, value)| value)
        };
        let text = match value.kind() {
            Kind::Object => object
                .get("text")
                .or_else(|| object.get("word"))
                .or_else(|| member(list::is_word_name)),
            Kind::Array => pair.first().copied(),
            Kind::Text | Kind::Other => Some(value),
        };
        let unnamed = || Fault::at(value.line(), "a word has no \"text\"");
        let text = text.ok_or_else(unnamed)?.scalar();
        let clue =
            object.get("clue").or_else(|| member(list::is_clue_name)).or(pair.get(1).copied());

        let letters = object.get("letters").and_then(Value::text);
        let place =
            object.get("places").and_then(|places| self.place(*places.first_elements(1).first()?));
        let entry = match letters {
            Some(letters) => Entry::with_letters(&text, self.letters(&letters, place)),
            None => Entry::spelled(&text, self.spelling),
        };
        let entry = entry.inspect_err(|error| notes.unusable(|| value.line(), error)).ok();
        Ok(entry.map(|entry| {
            let place =
                place.filter(|&place| self.cells(place).as_deref() == Some(entry.letters()));
            Word::new(entry.with_clue(&clue.and_then(Value::text).unwrap_or_default()), place)
        }))
    }

    /// Joined letters may split otherwise than they were, so the grid's cells have the last word.
    fn letters(&self, joined: &str, place: Option<Place>) -> Vec<Letter> {
        let cells = place.and_then(|place| self.cells(place));
        let spelled = || {
            let letters = grid::clusters(joined).filter_map(|cell| self.spelling.cell(cell));
            letters.take(limits::WORD_LETTERS.max + 1).collect()
        };
        cells.filter(|cells| Letter::join(cells) == joined).unwrap_or_else(spelled)
    }

    fn cells(&self, place: Place) -> Option<Vec<Letter>> {
        self.grid?.read(place).map(|cell| cell.cloned()).collect()
    }

    fn place(&self, value: Value) -> Option<Place> {
        #[derive(serde::Deserialize)]
        struct Stated {
            row: u32,
            col: u32,
            end_row: u32,
            end_col: u32,
            direction: Direction,
        }
        let Stated { row, col, end_row, end_col, direction } = value.parse()?;
        let len = row.abs_diff(end_row).max(col.abs_diff(end_col)) as usize + 1;
        limits::WORD_LETTERS.check(len).ok()?;
        Place::new(Position::new(row as usize, col as usize), direction, len, self.grid?.size())
    }
}

/// Keeps the first of the words that have the same letters.
fn merged(words: Vec<Word>) -> Vec<Word> {
    let entries: Vec<Entry> = words.iter().map(|word| word.entry.clone()).collect();
    let mut seen = HashSet::new();
    let firsts = words.iter().filter(|word| seen.insert(word.entry.letters()));
    merge_duplicates(&entries)
        .into_iter()
        .zip(firsts)
        .map(|(entry, first)| Word::new(entry, first.place()))
        .collect()
}
