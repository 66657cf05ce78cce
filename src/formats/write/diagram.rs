//! The solution of a Trails board in plain text: its letters, joined as its words run.

use std::fmt::{self, Display, Formatter};

use crate::puzzle::{Position, Puzzle};
use crate::words::{Letter, text};

/// Each word's first letter is in brackets, and rulers give the rows and columns.
pub struct Diagram<'a> {
    pub puzzle: &'a Puzzle,
    pub lower_case: bool,
}

/// What is drawn at one cell, and between it and the cells to its right and below.
#[derive(Clone, Copy, Default)]
struct Joins {
    starts_word: bool,
    right: bool,
    down: bool,
    falling: bool,
    rising: bool,
}

impl Diagram<'_> {
    fn joins(&self) -> Vec<Joins> {
        let size = self.puzzle.grid().size();
        let mut joins = vec![Joins::default(); size.area()];
        for trail in self.puzzle.all_words().filter_map(|word| word.trail()) {
            joins[size.index(trail.start())].starts_word = true;
            for &[a, b] in trail.cells().array_windows() {
                let corner = Position::new(a.row.min(b.row), a.col.min(b.col));
                let at = &mut joins[size.index(corner)];
                match (a.row == b.row, a.col == b.col) {
                    (true, _) => at.right = true,
                    (_, true) => at.down = true,
                    _ if corner == a || corner == b => at.falling = true,
                    _ => at.rising = true,
                }
            }
        }
        joins
    }
}

impl Display for Diagram<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (grid, joins) = (self.puzzle.grid(), self.joins());
        let (width, margin) = (grid.letter_width(), (grid.height() - 1).to_string().len());
        let ruler: String = (0..grid.width()).map(|col| format!(" {col:<0$}", width + 2)).collect();
        writeln!(f, "{:margin$} {}", "", ruler.trim_end())?;
        for (row, (cells, joins)) in grid.rows().zip(joins.chunks(grid.width())).enumerate() {
            let (mut letters, mut below) = (format!("{row:>margin$} "), " ".repeat(margin + 1));
            let mut from_left = ' ';
            for (cell, at) in cells.zip(joins) {
                let to_right = if at.right { '-' } else { ' ' };
                let (open, close) = if at.starts_word { ('[', ']') } else { (from_left, to_right) };
                let letter = self.puzzle.cased(cell.map_or(".", Letter::as_str), self.lower_case);
                letters += &format!("{open}{}{close}{to_right}", text::pad(&letter, width));
                from_left = to_right;

                let down = if at.down { '|' } else { ' ' };
                let slant = match (at.falling, at.rising) {
                    (true, true) => 'X',
                    (true, false) => '\\',
                    (false, true) => '/',
                    (false, false) => ' ',
                };
                below += &format!(" {down:<width$} {slant}");
            }
            writeln!(f, "{}", letters.trim_end())?;
            if row + 1 < grid.height() {
                writeln!(f, "{}", below.trim_end())?;
            }
        }
        Ok(())
    }
}
