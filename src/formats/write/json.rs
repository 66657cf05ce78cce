//! A puzzle as one line of JSON.
//!
//! The names and punctuation are written as they stand. Through serde, which escapes each name
//! and each cell anew, a puzzle took a third as long to write as to make.

use std::io::{self, Write};

use crate::puzzle::{Grid, Place, Position, Puzzle, Trail, Word};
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
    let json = &mut Json(out);
    json.raw(r#"{"version":"#)?.number(VERSION)?.raw(r#","title":"#)?.text(puzzle.title())?;
    if let Some(introduction) = &puzzle.introduction {
        json.raw(r#","introduction":"#)?.text(introduction)?;
    }
    if !puzzle.language.is_unstated() {
        json.raw(r#","language":"#)?.text(puzzle.language.tag())?;
    }
    if let Some(tier) = puzzle.tier {
        json.raw(r#","tier":"#)?.number(tier as u8)?;
    }
    json.raw(r#","grid":"#)?.grid(puzzle.grid())?;
    let (words, key) = (puzzle.words().iter().enumerate(), puzzle.key_index());
    let word =
        |json: &mut Json<_>, (index, word)| json.word(word, puzzle, key == Some(index)).map(drop);
    json.raw(r#","words":"#)?.array(words, word)?;
    if let Some(secret) = &puzzle.secret {
        json.raw(r#","secret":"#)?.word(secret, puzzle, false)?;
    }
    if let Some(message) = &puzzle.message {
        json.raw(r#","message":{"text":"#)?.text(&message.text)?;
        json.raw(r#","letters":"#)?.number(message.letters)?.raw("}")?;
    }
    json.raw("}\n").map(drop)
}

/// A letter of one byte is A to Z or a digit, which needs no escape.
fn plain(letter: &Letter) -> Option<u8> {
    if let &[byte] = letter.as_str().as_bytes() { Some(byte) } else { None }
}

struct Json<W>(W);

impl<W: Write> Json<W> {
    fn word(&mut self, word: &Word, puzzle: &Puzzle, is_key: bool) -> io::Result<&mut Self> {
        self.raw(r#"{"text":"#)?.text(word.entry.text())?;
        self.raw(r#","letters":"#)?.letters(word.entry.letters())?.raw(r#","clue":"#)?;
        match word.entry.clue() {
            Some(clue) => self.text(clue)?,
            None => self.raw("null")?,
        };
        self.raw(r#","places":"#)?.array(word.places(), Self::place)?;
        if puzzle.is_trails() {
            self.raw(r#","path":"#)?.cells(word.path())?;
            if let [_, others @ ..] = word.trails.as_slice()
                && !others.is_empty()
            {
                let path = |json: &mut Self, trail: &Trail| json.cells(trail.cells()).map(drop);
                self.raw(r#","other_paths":"#)?.array(others, path)?;
            }
            if word.more_places > 0 {
                self.raw(r#","more_paths":true"#)?;
            }
        } else if word.more_places > 0 {
            self.raw(r#","more_places":"#)?.number(word.more_places)?;
        }
        if is_key {
            self.raw(r#","key":true"#)?;
        }
        if !word.tiles().is_empty() {
            self.raw(r#","tiles":"#)?.cells(word.tiles())?;
        }
        self.raw("}")
    }

    fn place(&mut self, place: &Place) -> io::Result<()> {
        let (start, end) = (place.start(), place.end());
        self.raw(r#"{"row":"#)?.number(start.row)?.raw(r#","col":"#)?.number(start.col)?;
        self.raw(r#","end_row":"#)?.number(end.row)?.raw(r#","end_col":"#)?.number(end.col)?;
        self.raw(r#","direction":""#)?.raw(place.direction().name())?.raw(r#""}"#).map(drop)
    }

    /// Each as `[row, col]`.
    fn cells(&mut self, cells: &[Position]) -> io::Result<&mut Self> {
        self.array(cells, |json, cell| {
            json.raw("[")?.number(cell.row)?.raw(",")?.number(cell.col)?.raw("]").map(drop)
        })
    }

    fn grid(&mut self, grid: &Grid) -> io::Result<&mut Self> {
        let cell = |json: &mut Self, cell: Option<&Letter>| match cell {
            Some(letter) if let Some(byte) = plain(letter) => json.0.write_all(&[b'"', byte, b'"']),
            Some(letter) => json.text(letter.as_str()).map(drop),
            None => json.raw("null").map(drop),
        };
        self.array(grid.rows(), |json, row| json.array(row, cell).map(drop))
    }

    /// As one string.
    fn letters(&mut self, letters: &[Letter]) -> io::Result<&mut Self> {
        if letters.iter().any(|letter| plain(letter).is_none()) {
            return self.text(&Letter::join(letters));
        }
        self.raw("\"")?;
        letters.iter().filter_map(plain).try_for_each(|byte| self.0.write_all(&[byte]))?;
        self.raw("\"")
    }

    #[inline(always)]
    fn array<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T) -> io::Result<()>,
    ) -> io::Result<&mut Self> {
        self.raw("[")?;
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.raw(",")?;
            }
            write(self, item)?;
        }
        self.raw("]")
    }

    fn text(&mut self, text: &str) -> io::Result<&mut Self> {
        serde_json::to_writer(&mut self.0, text)?;
        Ok(self)
    }

    #[inline(always)]
    fn number(&mut self, number: impl itoa::Integer) -> io::Result<&mut Self> {
        self.raw(itoa::Buffer::new().format(number))
    }

    #[inline(always)]
    fn raw(&mut self, json: &str) -> io::Result<&mut Self> {
        self.0.write_all(json.as_bytes()).map(|()| self)
    }
}
