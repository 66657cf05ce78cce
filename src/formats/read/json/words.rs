//! The words of a puzzle in JSON, with their clues and any true places, paths or tiles.

use std::collections::HashSet;

use super::value::{Json, Object, Type};
use crate::formats::read::{
    Fault, Notes, ReadOptions, Section, grid, list,
    vocabulary::{KNOWN, Names},
};
use crate::limits;
use crate::puzzle::{Direction, Grid, Place, Position, Tiles, Trail, Word};
use crate::words::{Entry, Letter, Spelling, merge_duplicates};

pub struct WordReader<'a> {
    pub spelling: &'a Spelling,
    pub grid: &'a Grid,
}

impl WordReader<'_> {
    /// Reads an array of words, a text that lists them, or an object with a word for each key.
    pub fn words(&self, list: Json, notes: &mut Notes) -> Result<Vec<Word>, Fault> {
        let mut words = Vec::new();
        if let Some(text) = list.text() {
            let section = Section { text: &text, first_line: list.line() };
            let options = ReadOptions { spelling: self.spelling.clone(), ..ReadOptions::default() };
            let entries = list::read(section, options.setup(Some(self.grid)), notes)?;
            words.extend(entries.into_iter().map(|entry| Word::new(entry, None)));
        }
        let (mut count, mut letters) = (0, 0);
        let mut add = |word: Option<Word>| {
            count += 1;
            letters += word.as_ref().map_or(0, |word| word.entry.len());
            limits::LIST_LETTERS.check(letters)?;
            words.extend(word);
            Ok(limits::WORDS_TO_SEARCH.check(count)?)
        };
        match list.ty() {
            Type::Array => list.each_element(|element| add(self.word(element, notes)?))?,
            _ => list.each_member(|text, about| {
                let clue = about.text().or_else(|| about.object().get("clue")?.text());
                let entry = Entry::spelled(text, self.spelling);
                let entry = entry.inspect_err(|error| notes.unusable(|| about.line(), error)).ok();
                let trail = Self::cells(about).and_then(|it| Trail::new(it, self.grid.size()));
                add(entry.map(|entry| {
                    let entry = entry.with_clue(&clue.unwrap_or_default());
                    let spells = |it: &Trail| {
                        self.grid.spell(it.cells()).as_deref() == Some(entry.letters())
                    };
                    match trail.filter(|it| it.bends() && spells(it)) {
                        Some(trail) => Word::bending(entry, Some(trail)),
                        None => Word::new(entry, None),
                    }
                }))
            })?,
        }
        let line = list.line();
        list::note_merged(words.iter().map(|word| (line, &word.entry)), notes);
        Ok(merged(words))
    }

    /// Reads `"cat"`, `["cat", "a pet"]`, or an object such as ours.
    pub fn word(&self, value: Json, notes: &mut Notes) -> Result<Option<Word>, Fault> {
        let (object, pair) = (value.object(), value.first_elements(2));
        let member = |names: &Names| {
            object.members().find(|(key, _)| names.has(key)).map(|(_, value)| value)
        };
        let text = match value.ty() {
            Type::Object => {
                object.get("text").or_else(|| object.get("word")).or_else(|| member(&KNOWN.words))
            }
            Type::Array => pair.first().copied(),
            Type::Text | Type::Other => Some(value),
        };
        let unnamed = || Fault::at(value.line(), "a word has no \"text\"");
        let text = text.ok_or_else(unnamed)?.scalar();
        let clue = object.get("clue").or_else(|| member(&KNOWN.clues)).or(pair.get(1).copied());

        let letters = object.get("letters").and_then(Json::text);
        let place =
            object.get("places").and_then(|places| self.place(*places.first_elements(1).first()?));
        let trail = if place.is_none() { self.trail(&object) } else { None };
        let tiles = object.get("tiles").and_then(Self::cells).filter(|_| gives_tiles(&object));
        let tiles = tiles.and_then(|cells| Tiles::new(cells, self.grid.size()));
        let stated = match (&tiles, &trail) {
            (Some(tiles), _) => self.grid.spell(tiles.cells()),
            (_, Some(trail)) => self.grid.spell(trail.cells()),
            _ => place.and_then(|place| self.grid.spell(&place.positions().collect::<Vec<_>>())),
        };
        let entry = match letters {
            Some(letters) => Entry::with_letters(&text, self.letters(&letters, stated.clone())),
            None => Entry::spelled(&text, self.spelling),
        };
        let entry = entry.inspect_err(|error| notes.unusable(|| value.line(), error)).ok();
        Ok(entry.map(|entry| {
            let entry = entry.with_clue(&clue.and_then(Json::text).unwrap_or_default());
            match trail {
                _ if stated.as_deref() != Some(entry.letters()) => Word::new(entry, None),
                _ if tiles.is_some() => Word::stacked(entry, tiles),
                Some(trail) => Word::bending(entry, Some(trail)),
                None => Word::new(entry, place),
            }
        }))
    }

    /// Joined letters may split otherwise than they were, so the grid's cells have the last word.
    fn letters(&self, joined: &str, cells: Option<Vec<Letter>>) -> Vec<Letter> {
        let spelled = || {
            let letters = grid::clusters(joined).filter_map(|cell| self.spelling.cell(cell));
            letters.take(limits::WORD_LETTERS.max + 1).collect()
        };
        cells.filter(|cells| Letter::join(cells) == joined).unwrap_or_else(spelled)
    }

    /// Other programs give straight words a `path` too, but no `places` beside it.
    fn trail(&self, word: &Object) -> Option<Trail> {
        let trail = Trail::new(Self::cells(word.get("path")?)?, self.grid.size())?;
        (trail.bends() || word.get("places").is_some()).then_some(trail)
    }

    fn cells(pairs: Json) -> Option<Vec<Position>> {
        let cells = pairs.first_elements(limits::WORD_LETTERS.max + 1);
        let cell = |cell: Json| cell.parse().map(|(row, col)| Position::new(row, col));
        cells.into_iter().map(cell).collect()
    }

    fn place(&self, value: Json) -> Option<Place> {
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
        Place::new(Position::new(row as usize, col as usize), direction, len, self.grid.size())
    }
}

/// Whether a word is meant as one of a Cascade board. Other programs may call a word's cells its
/// `tiles` too, but have no empty `places` beside them.
pub fn gives_tiles(word: &Object) -> bool {
    word.get("tiles").is_some()
        && word.get("places").is_some_and(|it| it.first_elements(1).is_empty())
}

/// Keeps the first of the words that have the same letters.
fn merged(words: Vec<Word>) -> Vec<Word> {
    let entries: Vec<Entry> = words.iter().map(|word| word.entry.clone()).collect();
    let mut seen = HashSet::new();
    let firsts = words.iter().filter(|word| seen.insert(word.entry.letters()));
    merge_duplicates(&entries)
        .into_iter()
        .zip(firsts)
        .map(|(entry, first)| Word { entry, ..first.clone() })
        .collect()
}
