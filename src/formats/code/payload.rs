//! What a share code holds. Saved games depend on this layout, so it never changes. The versions
//! differ in one thing: a word has a place in the first, a trail in the second, and tiles in the
//! third.
//!
//! Each `pack` function is followed by the `unpack` that mirrors it.

use std::collections::BTreeSet;

use super::CodeError::{self, Damaged};
use super::stream::{CodeReader, CodeWriter};
use crate::limits::{self, Limit};
use crate::puzzle::{
    Direction, Grid, GridBuilder, Layout, Message, Place, Position, Puzzle, Size, Tiles, Trail,
    Word,
};
use crate::words::{Entry, Language, Letter, Spelling};

/// The letters that cost one bit each to name. Any other is written out.
const LATIN: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub fn pack(puzzle: &Puzzle) -> Vec<u8> {
    let mut out = CodeWriter::default();
    out.text(puzzle.title());
    out.text(if puzzle.language.is_unstated() { "" } else { puzzle.language.tag() });
    pack_grid(puzzle.grid(), &mut out);
    out.number(puzzle.words().len());
    puzzle.words().iter().for_each(|word| pack_word(word, puzzle, &mut out));
    out.flag(puzzle.secret.is_some());
    puzzle.secret.iter().for_each(|secret| pack_word(secret, puzzle, &mut out));
    out.flag(puzzle.message.is_some());
    if let Some(message) = &puzzle.message {
        out.text(&message.text);
        out.number(message.letters);
    }
    out.finish()
}

pub fn unpack(bytes: &[u8], layout: Layout) -> Result<Puzzle, CodeError> {
    let from = &mut CodeReader::new(bytes)?;
    let title = from.text()?;
    let language = match from.text()?.as_str() {
        "" => Language::default(),
        tag => tag.parse().or(Err(Damaged))?,
    };
    let grid = unpack_grid(from)?;
    let count = count_within(limits::WORDS_TO_PLACE, from)?;
    let words = (0..count).map(|_| unpack_word(&grid, layout, from)).collect::<Result<_, _>>()?;
    let secret = if from.flag()? { Some(unpack_word(&grid, layout, from)?) } else { None };
    let message = match from.flag()? {
        true => Some(Message { text: from.text()?, letters: from.number()? }),
        false => None,
    };
    let puzzle =
        Puzzle { layout, title, language, words, secret, message, ..Puzzle::new(grid, []) };
    if puzzle.is_cascade() {
        puzzle.check_tiles().or(Err(Damaged))?;
    }
    Ok(puzzle)
}

/// A cell is an index into the sorted kinds of cell that this grid really has.
fn pack_grid(grid: &Grid, out: &mut CodeWriter) {
    let kinds: BTreeSet<Option<&Letter>> = grid.rows().flatten().collect();
    let kinds: Vec<_> = kinds.into_iter().collect();
    let (latin, others): (Vec<&Letter>, Vec<&Letter>) =
        kinds.iter().flatten().partition(|letter| LATIN.contains(letter.as_str()));
    out.flag(kinds.contains(&None));
    for letter in Spelling::default().cells(LATIN) {
        out.flag(latin.contains(&&letter));
    }
    pack_letters(others, out);
    out.number(grid.width());
    out.number(grid.height());
    for cell in grid.rows().flatten() {
        out.choice(kinds.partition_point(|&layout| layout < cell), kinds.len());
    }
}

fn unpack_grid(from: &mut CodeReader) -> Result<Grid, CodeError> {
    let mut kinds: Vec<_> = from.flag()?.then_some(None).into_iter().collect();
    for letter in Spelling::default().cells(LATIN) {
        kinds.extend(from.flag()?.then_some(Some(letter)));
    }
    kinds.extend(unpack_letters(limits::ALPHABET, from)?.into_iter().map(Some));
    kinds.sort_unstable();
    let width = count_within(limits::GRID_SIDE, from)?;
    let mut grid = GridBuilder::default();
    for _ in 0..count_within(limits::GRID_SIDE, from)? {
        let row: Vec<_> = (0..width).map(|_| from.one_of(&kinds)).collect::<Result<_, _>>()?;
        grid.push_row(&row).or(Err(Damaged))?;
    }
    grid.finish().or(Err(Damaged))
}

/// Most words are only a place, from which both their letters and their text follow.
fn pack_word(word: &Word, puzzle: &Puzzle, out: &mut CodeWriter) {
    let (entry, size) = (word.entry(), puzzle.grid().size());
    let cells: Vec<Position> = word.cells().collect();
    let is_placed = puzzle.grid().spell(&cells).as_deref() == Some(entry.letters());
    out.flag(is_placed);
    match (word.place(), word.trail(), &word.tiles) {
        (Some(place), ..) if is_placed => pack_place(place, size, out),
        (_, Some(trail), _) if is_placed => pack_trail(trail, size, out),
        (.., Some(tiles)) if is_placed => pack_tiles(tiles, size, out),
        _ => pack_letters(entry.letters(), out),
    }
    let forms = usual_forms(entry.letters());
    let form = forms.iter().position(|form| form == entry.text());
    out.choice(form.unwrap_or(forms.len()), forms.len() + 1);
    if form.is_none() {
        out.text(entry.text());
    }
    out.flag(entry.clue().is_some());
    entry.clue().into_iter().for_each(|clue| out.text(clue));
}

fn unpack_word(grid: &Grid, layout: Layout, from: &mut CodeReader) -> Result<Word, CodeError> {
    let (place, trail, tiles) = match (from.flag()?, layout) {
        (false, _) => (None, None, None),
        (true, Layout::Straight) => (Some(unpack_place(grid.size(), from)?), None, None),
        (true, Layout::Trails) => (None, Some(unpack_trail(grid.size(), from)?), None),
        (true, Layout::Cascade) => (None, None, Some(unpack_tiles(grid.size(), from)?)),
    };
    let letters = match (place, &trail, &tiles) {
        (Some(place), ..) => grid.spell(&place.positions().collect::<Vec<_>>()).ok_or(Damaged)?,
        (_, Some(trail), _) => grid.spell(trail.cells()).ok_or(Damaged)?,
        (.., Some(tiles)) => grid.spell(tiles.cells()).ok_or(Damaged)?,
        _ => unpack_letters(limits::WORD_LETTERS, from)?,
    };
    let forms = usual_forms(&letters);
    let form = from.choice(forms.len() + 1)?;
    let text = forms.into_iter().nth(form).map_or_else(|| from.text(), Ok)?;
    let clue = if from.flag()? { from.text()? } else { String::new() };
    let entry = Entry::with_letters(&text, letters).or(Err(Damaged))?;
    Ok(Word {
        trails: trail.into_iter().collect(),
        tiles,
        ..Word::new(entry.with_clue(&clue), place)
    })
}

fn pack_place(place: Place, size: Size, out: &mut CodeWriter) {
    pack_position(place.start(), size, out);
    out.choice(place.direction() as usize, Direction::ALL.len());
    out.choice(place.len() - 1, size.longer_side());
}

fn unpack_place(size: Size, from: &mut CodeReader) -> Result<Place, CodeError> {
    let start = unpack_position(size, from)?;
    let direction = from.one_of(&Direction::ALL)?;
    let len = from.choice(size.longer_side())? + 1;
    Place::new(start, direction, len, size).ok_or(Damaged)
}

fn pack_trail(trail: &Trail, size: Size, out: &mut CodeWriter) {
    pack_position(trail.start(), size, out);
    out.number(trail.steps().count());
    trail.steps().for_each(|step| out.choice(step as usize, Direction::ALL.len()));
}

fn unpack_trail(size: Size, from: &mut CodeReader) -> Result<Trail, CodeError> {
    let start = unpack_position(size, from)?;
    let count = count_within(limits::WORD_LETTERS, from)?;
    let steps: Vec<_> =
        (0..count).map(|_| from.one_of(&Direction::ALL)).collect::<Result<_, _>>()?;
    Trail::from_steps(start, &steps, size).ok_or(Damaged)
}

/// The columns follow from the first one and the direction, so only the rows are listed.
fn pack_tiles(tiles: &Tiles, size: Size, out: &mut CodeWriter) {
    let way = Tiles::DIRECTIONS.iter().position(|&way| way == tiles.direction());
    out.choice(tiles.cells()[0].col, size.width);
    out.choice(way.unwrap_or_default(), Tiles::DIRECTIONS.len());
    out.choice(tiles.cells().len() - 1, size.longer_side());
    tiles.cells().iter().for_each(|cell| out.choice(cell.row, size.height));
}

fn unpack_tiles(size: Size, from: &mut CodeReader) -> Result<Tiles, CodeError> {
    let (col, (_, right)) = (from.choice(size.width)?, from.one_of(&Tiles::DIRECTIONS)?.step());
    let cols = (0..=from.choice(size.longer_side())?)
        .map(|nth| col.wrapping_add_signed(right * nth.cast_signed()));
    let cells = cols.map(|col| from.choice(size.height).map(|row| Position::new(row, col)));
    Tiles::new(cells.collect::<Result<_, _>>()?, size).ok_or(Damaged)
}

fn pack_position(position: Position, size: Size, out: &mut CodeWriter) {
    out.choice(position.row, size.height);
    out.choice(position.col, size.width);
}

fn unpack_position(size: Size, from: &mut CodeReader) -> Result<Position, CodeError> {
    Ok(Position::new(from.choice(size.height)?, from.choice(size.width)?))
}

fn pack_letters<'a>(letters: impl IntoIterator<Item = &'a Letter>, out: &mut CodeWriter) {
    out.text(&letters.into_iter().map(Letter::as_str).collect::<Vec<_>>().join(" "));
}

fn unpack_letters(limit: Limit, from: &mut CodeReader) -> Result<Vec<Letter>, CodeError> {
    let text = from.text()?;
    limit.check(text.split_whitespace().count())?;
    text.split_whitespace().map(|letter| Spelling::default().cell(letter).ok_or(Damaged)).collect()
}

/// OHIO, Ohio and ohio. Casing ignores the language here, so that a better rule for some
/// language cannot change what an old code says.
fn usual_forms(letters: &[Letter]) -> [String; 3] {
    [letters.len(), 1, 0].map(|capitals| {
        let (upper, lower) = letters.split_at(capitals.min(letters.len()));
        Letter::join(upper) + &Letter::join(lower).to_lowercase()
    })
}

fn count_within(limit: Limit, from: &mut CodeReader) -> Result<usize, CodeError> {
    let count = from.number()?;
    limit.check(count)?;
    Ok(count)
}
