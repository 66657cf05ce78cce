//! Version 1 of a save: one grid, under the plain rules, with no times for its moves.

use jiff::civil::Date;
use serde::Deserialize;

use super::{v2, v3};
use crate::formats;
use crate::game::{self, FirstRules, Kind, TimeLimit};
use crate::generator::Difficulty;
use crate::puzzle::{Direction, Place, Position, Puzzle};

#[derive(Deserialize)]
pub struct Save {
    id: u64,
    occasion: Occasion,
    mode: &'static Kind,
    limit: TimeLimit,
    elapsed_millis: u64,
    puzzle: String,
    moves: Vec<Move>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase", tag = "kind")]
enum Occasion {
    Category { id: String, difficulty: Difficulty, preset: bool },
    Daily { date: Date },
    Own,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", tag = "move")]
enum Move {
    Find { word: usize, row: usize, col: usize, direction: Direction },
    Hint { word: usize },
    Reveal,
    GiveUp,
}

impl Save {
    /// `None` if a find does not fit the puzzle.
    pub fn migrate(self) -> Option<v2::Save> {
        let puzzle = formats::from_code(&self.puzzle).ok()?;
        let timed = |made: Move| Some(v3::Turn { millis: 0, made: made.migrate(&puzzle)? });
        let (occasion, category) = match self.occasion {
            Occasion::Category { id, difficulty, preset } => {
                (v2::Occasion::Category { id: id.clone(), difficulty, preset }, Some(id))
            }
            Occasion::Daily { date } => (v2::Occasion::Daily { date, late: false }, None),
            Occasion::Own => (v2::Occasion::Own, None),
        };
        let game = v2::Game {
            rules: FirstRules::Plain { mode: self.mode },
            limit: self.limit,
            overtime: false,
            category,
            strays: Vec::new(),
            elapsed_millis: self.elapsed_millis,
            moves: self.moves.into_iter().map(timed).collect::<Option<_>>()?,
            puzzle: self.puzzle,
        };
        Some(v2::Save { id: self.id, occasion, games: vec![game] })
    }
}

impl Move {
    fn migrate(self, puzzle: &Puzzle) -> Option<game::Move> {
        Some(match self {
            Self::Find { word, row, col, direction } => {
                let len = puzzle.all_words().nth(word)?.entry.len();
                let place =
                    Place::new(Position::new(row, col), direction, len, puzzle.grid.size())?;
                game::Move::Find { word, cells: place.positions().collect() }
            }
            Self::Hint { word } => game::Move::Hint { word },
            Self::Reveal => game::Move::Reveal,
            Self::GiveUp => game::Move::GiveUp,
        })
    }
}
