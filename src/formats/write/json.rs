//! A puzzle as one line of JSON. Batches spend much of their time here, so everything is
//! serialised from borrowed views.

use std::io::{self, Write};
use std::ops::Not;

use compact_str::CompactString;
use serde::{Serialize, Serializer};

use crate::puzzle::{Direction, Grid, Place, Position, Puzzle, Word};
use crate::words::Letter;

/// Raised only if a field changes its meaning. New fields do not raise it.
pub const VERSION: u64 = 1;

/// Adds the puzzle to `out` as one line, with its newline.
pub fn write_json(puzzle: &Puzzle, out: &mut Vec<u8>) {
    // A vector takes every byte, so this cannot fail.
    _ = stream_json(puzzle, out);
}

/// The same, for when there may be millions of places.
pub fn stream_json(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    let view = PuzzleView {
        version: VERSION,
        title: puzzle.title(),
        introduction: puzzle.introduction.as_deref(),
        language: (!puzzle.language.is_unstated()).then(|| puzzle.language.tag()),
        tier: puzzle.tier.map(|tier| tier as u8),
        grid: puzzle.grid(),
        words: puzzle,
        secret: puzzle.secret.as_ref().map(|secret| WordView::of(secret, puzzle)),
        message: (puzzle.message.as_ref())
            .map(|message| MessageView { text: &message.text, letters: message.letters }),
    };
    serde_json::to_writer(&mut *out, &view)?;
    out.write_all(b"\n")
}

#[derive(Serialize)]
struct PuzzleView<'a> {
    version: u64,
    title: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    introduction: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tier: Option<u8>,
    #[serde(serialize_with = "rows")]
    grid: &'a Grid,
    #[serde(serialize_with = "words")]
    words: &'a Puzzle,
    #[serde(skip_serializing_if = "Option::is_none")]
    secret: Option<WordView<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<MessageView<'a>>,
}

#[derive(Serialize)]
struct WordView<'a> {
    text: &'a str,
    letters: CompactString,
    clue: Option<&'a str>,
    #[serde(serialize_with = "places")]
    places: &'a [Place],
    #[serde(skip_serializing_if = "Option::is_none")]
    more_places: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<PathView>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    other_paths: Vec<PathView>,
    #[serde(skip_serializing_if = "Not::not")]
    more_paths: bool,
    #[serde(skip_serializing_if = "Not::not")]
    key: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tiles: PathView,
}

/// Cells as `[row, col]`.
type PathView = Vec<[usize; 2]>;

#[derive(Serialize)]
struct PlaceView {
    row: usize,
    col: usize,
    end_row: usize,
    end_col: usize,
    direction: Direction,
}

#[derive(Serialize)]
struct MessageView<'a> {
    text: &'a str,
    letters: usize,
}

impl<'a> WordView<'a> {
    fn of(word: &'a Word, puzzle: &Puzzle) -> Self {
        let (bends, has_more) = (puzzle.is_trails(), word.more_places > 0);
        let path = |cells: &[Position]| cells.iter().map(|cell| [cell.row, cell.col]).collect();
        Self {
            text: word.entry.text(),
            letters: word.entry.letters().iter().map(Letter::as_str).collect(),
            clue: word.entry.clue(),
            places: word.places(),
            more_places: (has_more && !bends).then_some(word.more_places),
            path: bends.then(|| path(word.path())),
            other_paths: word.trails.iter().skip(1).map(|trail| path(trail.cells())).collect(),
            more_paths: has_more && bends,
            key: false,
            tiles: path(word.tiles()),
        }
    }
}

impl From<&Place> for PlaceView {
    fn from(place: &Place) -> Self {
        let (start, end, direction) = (place.start(), place.end(), place.direction());
        Self { row: start.row, col: start.col, end_row: end.row, end_col: end.col, direction }
    }
}

/// An array that is written straight from an iterator, which serde cannot advance through `&self`.
struct Array<I>(std::cell::Cell<Option<I>>);

impl<I: Iterator<Item: Serialize>> Serialize for Array<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.take().into_iter().flatten())
    }
}

fn rows<S: Serializer>(grid: &Grid, serializer: S) -> Result<S::Ok, S::Error> {
    let rows = grid.rows().map(|row| row.map(|cell| cell.map(Letter::as_str)));
    serializer.collect_seq(rows.map(|row| Array(Some(row).into())))
}

fn words<S: Serializer>(puzzle: &Puzzle, serializer: S) -> Result<S::Ok, S::Error> {
    let key = puzzle.key_index();
    let view = |(index, word)| WordView { key: key == Some(index), ..WordView::of(word, puzzle) };
    serializer.collect_seq(puzzle.words().iter().enumerate().map(view))
}

fn places<S: Serializer>(places: &[Place], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(places.iter().map(PlaceView::from))
}
