//! Puzzles in JSON: our own, and any other that has an array of rows and an array of words.
//!
//! - [`value`]: JSON that stays unparsed until needed, so that a large grid never becomes a tree
//! - [`words`]: the words of a puzzle
//! - [`lists`]: JSON that has only words
//!
//! This file finds the two arrays, and reads the grid.

mod lists;
mod value;
mod words;

pub use lists::rows;

use super::grid::{self, Finder, RowReader};
use super::lookup::Lookup;
use super::{Fault, Notes, Section, WordsAre};
use crate::formats::write::json::VERSION;
use crate::puzzle::{self, Grid, Message, Puzzle};
use crate::words::{Language, Spelling, text};
use value::{Json, Object, Type};
use words::WordReader;

const GRID_KEYS: [&str; 6] = ["grid", "puzzle", "board", "rows", "matrix", "letters"];

/// How deep a puzzle may be wrapped in other objects and arrays.
const DEPTH: usize = 4;

/// Whether a file is meant as JSON. A title, a tick box or a row may start with a bracket too.
pub fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    let is_title = text.lines().nth(1).is_some_and(|line| line.starts_with("==="));
    match (marks.next(), marks.find(|&c| c != '[')) {
        (Some('{'), Some('"' | '}')) | (Some('['), Some('"' | '{')) => !is_title,
        (Some('['), Some(_)) => Json::first_in(text).is_ok_and(|(_, rest)| rest.is_empty()),
        _ => false,
    }
}

pub fn puzzle(text: &str, spelling: &Spelling, notes: &mut Notes) -> Result<Puzzle, Fault> {
    let (root, rest) = Json::first_in(text)?;
    if !rest.is_empty() {
        notes.more_puzzles();
    }
    match find_puzzle(root, DEPTH, spelling, notes)? {
        Some(puzzle) => Ok(puzzle),
        None if root.ty() == Type::Array && looks_like_rows(root) => {
            Ok(Puzzle::new(read_grid(root, spelling)?, []))
        }
        None if root.ty() == Type::Array => Err(Fault::no_grid()),
        None => Err(Fault::new("the JSON has no array of rows; name it \"grid\"")),
    }
}

/// Whether JSON that is given as a word list is a whole puzzle.
pub fn has_grid(text: &str) -> bool {
    let Ok((root, _)) = Json::first_in(text) else { return false };
    let object = root.object();
    object.get("words").is_some()
        && GRID_KEYS.iter().any(|key| object.get(key).is_some_and(looks_like_rows))
}

fn find_puzzle(
    value: Json,
    depth: usize,
    spelling: &Spelling,
    notes: &mut Notes,
) -> Result<Option<Puzzle>, Fault> {
    let object = value.object();
    if let Some(version) = object.get("version").and_then(Json::parse::<u64>)
        && version > VERSION
    {
        let cause =
            format!("version {version} is from a newer release; update wordsearch to read it");
        return Err(Fault::new(cause));
    }
    if let Some(rows) = rows_in(&object, spelling) {
        return read_puzzle(&object, rows, spelling, notes).map(Some);
    }
    if depth == 0 {
        return Ok(None);
    }
    let elements = value.first_elements(2);
    for inner in object.values().chain(elements.first().copied()) {
        if let Some(puzzle) = find_puzzle(inner, depth - 1, spelling, notes)? {
            if elements.len() > 1 {
                notes.more_puzzles();
            }
            return Ok(Some(puzzle));
        }
    }
    Ok(None)
}

/// The member that is the grid: by its name, or else the one that holds most of the other's words.
fn rows_in<'a>(object: &Object<'a>, spelling: &Spelling) -> Option<Json<'a>> {
    let is_sized = ["cols", "width", "size"].iter().any(|key| object.get(key).is_some())
        && object.get("grid").is_some();
    let is_rows = |value: &Json| match value.first_elements(1)[..] {
        [row] => matches!(row.ty(), Type::Array | Type::Text),
        _ => value.text().is_some_and(|text| text.contains('\n') || is_sized),
    };
    if let Some(named) = GRID_KEYS.iter().find_map(|key| object.get(key).filter(is_rows)) {
        return Some(named);
    }
    let unnamed = object.members().filter(|(key, _)| !key.contains("word"));
    let candidates = unnamed.map(|(_, value)| value).filter(|&value| looks_like_rows(value));
    let candidates: Vec<Json> = candidates.take(4).collect();
    if let [only] = candidates[..] {
        return Some(only);
    }
    let held = |rows: &Json| {
        let words = word_list(object, *rows)?.first_elements(20);
        let texts: Vec<_> = words.into_iter().filter_map(Json::text).collect();
        let grid = &read_grid(*rows, spelling).ok()?;
        Some(Lookup { grid, spelling }.count(texts.iter().map(AsRef::as_ref)))
    };
    candidates.into_iter().rev().max_by_key(held)
}

/// Whether an array's first elements are arrays of single letters, or texts of one length.
fn looks_like_rows(value: Json) -> bool {
    let width = |value: Json| Some(grid::clusters(&value.text()?).count());
    let rows = value.first_elements(20);
    let Some(&first) = rows.first() else { return false };
    match first.ty() {
        Type::Array => first.first_elements(20).into_iter().all(|cell| match cell.ty() {
            Type::Text => width(cell) <= Some(1),
            other => other == Type::Other,
        }),
        Type::Text => rows.iter().all(|&row| width(row) == width(first)),
        Type::Object | Type::Other => false,
    }
}

/// The member that lists the words: by its name, or else the first array besides the grid.
fn word_list<'a>(object: &Object<'a>, rows: Json) -> Option<Json<'a>> {
    let others = || object.members().filter(move |&(_, value)| value != rows);
    let is_list = |value: Json| matches!(value.ty(), Type::Array | Type::Object);
    let named = || others().find(|&(key, value)| key.contains("word") && is_list(value));
    let has_words = |value: Json| {
        value.first_elements(1).iter().any(|first| matches!(first.ty(), Type::Text | Type::Object))
    };
    // An object may have the cells of a word under each key.
    let has_places = |value: Json| value.object().values().next().is_some_and(is_list);
    let any = || others().find(|&(_, value)| has_words(value) || has_places(value));
    object.get("words").or_else(|| named().or_else(any).map(|(_, value)| value))
}

fn read_puzzle(
    object: &Object,
    rows: Json,
    spelling: &Spelling,
    notes: &mut Notes,
) -> Result<Puzzle, Fault> {
    let language = match object.get("language").and_then(Json::parse::<Language>) {
        Some(stated) if spelling.language.is_unstated() => stated,
        _ => spelling.language.clone(),
    };
    let spelling = &Spelling { language: language.clone(), ..*spelling };
    let grid = folded(read_grid(rows, spelling)?, rows, object);
    let reader = WordReader { spelling, grid: &grid };
    let words = word_list(object, rows).map(|list| reader.words(list, notes)).transpose()?;
    let secret = object.get("secret").filter(|secret| secret.ty() == Type::Object);
    let secret = secret.map(|secret| reader.word(secret, notes)).transpose()?.flatten();
    let message = object.get("message").map(Json::object).and_then(|message| {
        let text = text::clean(&message.get("text")?.text()?);
        Some(Message { text, letters: message.get("letters")?.parse()? })
    });
    let title = ["title", "name"].iter().find_map(|key| object.get(key)?.text());
    let title = text::clean(&title.unwrap_or_default());
    let introduction = object.get("introduction").and_then(Json::text);
    let introduction = introduction.map(|it| text::clean(&it)).filter(|it| !it.is_empty());
    let mut words = words.unwrap_or_default();
    // Some programs keep the word that spans the board apart from the others.
    let spanning = object.get("spangram").map(|it| reader.word(it, notes)).transpose()?.flatten();
    words.extend(spanning.filter(|it| words.iter().all(|other| other.entry != it.entry)));
    let listed = word_list(object, rows).map(|list| list.first_elements(1)).unwrap_or_default();
    let layout = if words.iter().any(|word| word.tiles.is_some())
        || listed.iter().any(|word| words::gives_tiles(&word.object()))
    {
        puzzle::Layout::Cascade
    } else if words.iter().any(|word| word.trail().is_some()) {
        puzzle::Layout::Trails
    } else {
        puzzle::Layout::Straight
    };
    let tier = object.get("tier").and_then(|tier| puzzle::Tier::numbered(tier.parse()?));
    let puzzle =
        Puzzle { layout, title, introduction, language, words, grid, secret, message, tier };
    if puzzle.is_cascade() {
        puzzle.check_tiles().map_err(Fault::new)?;
    }
    Ok(puzzle)
}

/// A grid that is one run of letters, as the rectangle that the object states, or else as a square.
fn folded(grid: Grid, rows: Json, object: &Object) -> Grid {
    let side = |keys: &[&str]| keys.iter().find_map(|key| object.get(key)?.parse::<usize>());
    let cells = grid.width() * grid.height();
    let is_flat = match rows.first_elements(1)[..] {
        [first] => first.ty() == Type::Text && grid.width() == 1,
        _ => grid.height() == 1,
    };
    let width = side(&["cols", "columns", "width", "size"])
        .or_else(|| cells.checked_div(side(&["rows", "height"])?));
    let folded = is_flat.then(|| grid::fold::rectangle(&grid, width.unwrap_or(cells.isqrt())));
    folded.flatten().filter(|it| width.is_some() || it.width() == it.height()).unwrap_or(grid)
}

fn read_grid(value: Json, spelling: &Spelling) -> Result<Grid, Fault> {
    if let Some(text) = value.text() {
        let lines = &grid::lines(Section { text: &text, first_line: value.line() })?;
        return Ok(Finder { lines, spelling, words: WordsAre::Elsewhere }.find()?.grid);
    }
    let (mut rows, mut index) = (RowReader::new(spelling), 0);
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
