//! Words to the right of the grid, as a page of two columns gives when it is copied. They are cut
//! off their rows, and each part is then read as usual.

use super::row;
use crate::formats::read::offset_in;
use crate::limits;

/// A grid with words beside it fits a page, so longer lines are not looked at.
const LINE_BYTES: usize = 1000;

/// With fewer rows or cells than this, a list would too often look like a grid.
const SMALLEST: usize = 3;

pub struct Beside {
    /// The text without the words, and with its line numbers.
    pub page: String,
    /// The words, a line for each row.
    pub words: String,
    pub first_line: usize,
    /// The last line that had a word.
    pub last_line: usize,
    /// Whether the layout is proof enough. If not, the grid has to hold the words.
    pub is_plain: bool,
}

/// A line that starts like a row.
struct Cut<'a> {
    row: &'a str,
    words: &'a str,
    cells: usize,
    is_packed: bool,
    /// Whether the words are further from the row than its cells are from each other.
    is_wide: bool,
}

impl Beside {
    pub fn find(text: &str) -> Option<Self> {
        let cuts: Vec<_> = text.lines().take(2 * limits::GRID_SIDE.max).map(Cut::of).collect();
        let are_alike = |a: &Option<Cut>, b: &Option<Cut>| match (a, b) {
            (Some(a), Some(b)) => {
                a.is_packed == b.is_packed && (!a.is_packed || a.cells == b.cells)
            }
            _ => false,
        };
        let mut next_line = 1;
        cuts.chunk_by(are_alike).find_map(|block| {
            let first_line = next_line;
            next_line += block.len();
            Self::of(text, first_line, &block.iter().flatten().collect::<Vec<_>>())
        })
    }

    fn of(text: &str, first_line: usize, rows: &[&Cut]) -> Option<Self> {
        if rows.len() < SMALLEST {
            return None;
        }
        let first = rows[0];
        let last_line = first_line + rows.iter().rposition(|cut| !cut.words.is_empty())?;
        let with_words = || rows.iter().filter(|cut| !cut.words.is_empty());
        let is_plain =
            !first.is_packed && with_words().count() > 1 && with_words().all(|cut| cut.is_wide);
        if !is_plain && rows.iter().any(|cut| cut.cells != first.cells) {
            return None;
        }
        let mut page = String::with_capacity(text.len());
        for (number, line) in (1usize..).zip(text.lines()) {
            let cut = number.checked_sub(first_line).and_then(|index| rows.get(index));
            page.extend([cut.map_or(line, |cut| cut.row), "\n"]);
        }
        let words = rows.iter().flat_map(|cut| [cut.words, "\n"]).collect();
        Some(Self { page, words, first_line, last_line, is_plain })
    }
}

impl<'a> Cut<'a> {
    fn of(line: &'a str) -> Option<Self> {
        if line.len() > LINE_BYTES {
            return None;
        }
        let pieces: Vec<&str> = line.split(is_between).filter(|piece| !piece.is_empty()).collect();
        let is_packed = is_word(pieces.first()?);
        let end = |piece: &str| offset_in(line, piece) + piece.len();
        let gaps: Vec<usize> = (pieces.iter().zip(pieces.iter().skip(1)))
            .map(|(left, right)| line.get(end(left)..offset_in(line, right)).map_or(0, width))
            .collect();
        let (count, is_wide) = match pieces.iter().position(|piece| is_word(piece)) {
            _ if is_packed => (1, false),
            None => (pieces.len(), false),
            Some(word) => {
                // A number or a bullet may stand between the wide gap and the word.
                let narrowest = gaps.iter().min()?;
                let wide = gaps.iter().take(word).rposition(|gap| gap > narrowest);
                let wide = wide.map(|gap| gap + 1).filter(|&count| count + 2 >= word);
                (wide.unwrap_or(word), wide.is_some())
            }
        };
        let (head, tail) = pieces.split_at_checked(count)?;
        let cells = head.iter().flat_map(|piece| row::clusters(piece));
        let cells = cells.filter(|cell| row::is_cell(cell)).count();
        let (row, words) = match tail {
            [] => (line, ""),
            _ => line.split_at_checked(end(head.last()?))?,
        };
        let words = words.trim_matches(is_between);
        (cells >= SMALLEST).then_some(Self { row, words, cells, is_packed, is_wide })
    }
}

fn is_between(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|')
}

/// A tab parts more than a space does.
fn width(gap: &str) -> usize {
    gap.chars().map(|c| if c == ' ' { 1 } else { 2 }).sum()
}

fn is_word(piece: &str) -> bool {
    row::clusters(piece).filter(|cell| cell.starts_with(char::is_alphabetic)).nth(1).is_some()
}
