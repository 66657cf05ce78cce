//! Version 3 of a save: its occasion, and each grid with its kind, its rules and its timed moves.
//!
//! It has room to grow. A later release may add kinds, occasions, moves and fields, if it leaves out
//! a field that says nothing. This one then knows such a save to be newer, and leaves it alone.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::formats;
use crate::game::{self, AnyOccasion, Kind, Move, Origin, Rules, Run, RunId, TimeLimit};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    pub id: u64,
    pub occasion: AnyOccasion,
    pub games: Vec<Game>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    pub kind: &'static Kind,
    pub rules: Rules,
    pub category: Option<String>,
    pub unlisted: Vec<String>,
    pub elapsed_millis: u64,
    /// A share code, of the puzzle as it was dealt.
    pub puzzle: String,
    pub moves: Vec<Turn>,
}

#[derive(Serialize, Deserialize)]
pub struct Turn {
    pub millis: u64,
    #[serde(flatten)]
    pub made: Move,
}

impl Save {
    pub fn of(run: &Run) -> Self {
        let games = run.games().map(Game::of).collect();
        Self { id: run.id.0, occasion: run.occasion.clone(), games }
    }

    /// `None` if the parts do not make a run.
    pub fn restore(self) -> Option<Run> {
        let mut games: Vec<game::Game> = Vec::new();
        for saved in self.games {
            games.push(saved.restore(games.last())?);
        }
        let in_play = games.pop()?;
        let is_sound = games.iter().all(game::Game::is_fairly_won);
        is_sound.then(|| Run::after(RunId(self.id), self.occasion, games, in_play))
    }
}

fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

impl Game {
    fn of(game: &game::Game) -> Self {
        let turn = |turn: &game::Turn| Turn { millis: millis(turn.at), made: turn.made.clone() };
        Self {
            kind: game.kind(),
            rules: game.rules().clone(),
            category: game.origin().map(|origin| origin.category.clone()),
            unlisted: game.origin().map(|origin| origin.unlisted.clone()).unwrap_or_default(),
            elapsed_millis: millis(game.countdown().elapsed()),
            puzzle: formats::to_code(game.puzzle()),
            moves: game.turns().iter().map(turn).collect(),
        }
    }

    fn restore(self, before: Option<&game::Game>) -> Option<game::Game> {
        let mut puzzle = formats::from_code(&self.puzzle).ok()?;
        puzzle.settle().ok().filter(Vec::is_empty)?;
        if puzzle.layout != self.kind.layout {
            return None;
        }
        let limit = self.rules.limit.duration().map_or(TimeLimit::Off, TimeLimit::from);
        let rules = Rules { limit, ..self.rules };
        let origin = self.category.map(|category| Origin { category, unlisted: self.unlisted });
        let mut game = game::Game::new(puzzle, self.kind, rules).with_origin(origin);
        if let Some(before) = before {
            game = game.following(before);
        }
        let timed = |turn: Turn| (Duration::from_millis(turn.millis), turn.made);
        game.replayed(self.moves.into_iter().map(timed), Duration::from_millis(self.elapsed_millis))
    }
}
