//! The solution of a Cascade board in plain text: each tile, with the turn at which it goes.

use std::fmt::{self, Display, Formatter};

use crate::puzzle::{Position, Puzzle};
use crate::words::text;

/// The turns are counted from 1, in the order of [`Puzzle::steps`].
pub struct NumberedTiles<'a> {
    pub puzzle: &'a Puzzle,
    pub lower_case: bool,
}

impl Display for NumberedTiles<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (grid, steps) = (self.puzzle.grid(), self.puzzle.steps());
        let pitch = grid.letter_width() + steps.len().to_string().len() + 1;
        let margin = (grid.height() - 1).to_string().len();
        let tile = |at: Position| {
            let letter = grid.letter(at).map_or(".", |letter| letter.as_str());
            let letter = self.puzzle.cased(letter, self.lower_case);
            let turn = steps.iter().position(|(word, _)| word.tiles().contains(&at));
            letter + &turn.map(|turn| (turn + 1).to_string()).unwrap_or_default()
        };
        let mut line = |label: String, cell: &dyn Fn(usize) -> String| {
            let cells: String = (0..grid.width()).map(|col| text::pad(&cell(col), pitch)).collect();
            writeln!(f, "{label:>margin$}  {}", cells.trim_end())
        };
        line(String::new(), &|col| col.to_string())?;
        (0..grid.height())
            .try_for_each(|row| line(row.to_string(), &|col| tile(Position::new(row, col))))
    }
}
