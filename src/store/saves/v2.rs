//! Version 2 of a save: each grid of a run, with its rules and its timed moves.

use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::v1;
use crate::formats;
use crate::game::{self, Ghost, Mode, Origin, Rules, Run, RunId, TimeLimit};
use crate::generator::Difficulty;
use crate::puzzle::Position;
use crate::store::versioned::{Versioned, millis};

#[derive(Serialize, Deserialize)]
pub struct Save {
    pub id: u64,
    pub occasion: Occasion,
    pub games: Vec<Game>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase", tag = "kind")]
pub enum Occasion {
    Category { id: String, difficulty: Difficulty, preset: bool },
    Daily { date: Date, late: bool },
    Journey { level: String },
    Rush,
    Challenge { finds_millis: Vec<u64>, millis: u64, score: i32, won: bool },
    Own,
}

#[derive(Serialize, Deserialize)]
pub struct Game {
    pub rules: Kind,
    pub limit: TimeLimit,
    pub overtime: bool,
    pub category: Option<String>,
    pub strays: Vec<String>,
    pub elapsed_millis: u64,
    /// A share code.
    pub puzzle: String,
    pub moves: Vec<Turn>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase", tag = "kind")]
pub enum Kind {
    Plain { mode: Mode },
    Search { mode: Mode, level: Difficulty, own_words: bool },
    Trails,
    Rush { grid: usize },
}

#[derive(Serialize, Deserialize)]
pub struct Turn {
    pub millis: u64,
    #[serde(flatten)]
    pub made: Move,
}

/// A cell is its row and its column.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", tag = "move")]
pub enum Move {
    Find { word: usize, cells: Vec<[usize; 2]> },
    Extra { cells: Vec<[usize; 2]> },
    Miss { typed: String },
    Hint { word: usize },
    Reveal,
    GiveUp,
    PlayOn,
}

/// A new version of the share code, or a new kind of rules, needs a new version of this too.
impl Versioned for Save {
    const VERSION: u64 = 2;

    fn migrate(version: u64, json: &[u8]) -> Option<Self> {
        match version {
            1 => serde_json::from_slice::<v1::Save>(json).ok()?.migrate(),
            _ => None,
        }
    }
}

impl Save {
    pub fn of(run: &Run) -> Self {
        let games = run.games().map(Game::of).collect();
        Self { id: run.id.0, occasion: Occasion::of(run.occasion.clone()), games }
    }

    /// `None` if the parts do not make a run.
    pub fn restore(self) -> Option<Run> {
        let mut games: Vec<game::Game> = Vec::new();
        for saved in self.games {
            games.push(saved.restore(games.last())?);
        }
        let in_play = games.pop()?;
        let is_sound = games.iter().all(game::Game::is_fairly_won);
        is_sound.then(|| Run::after(RunId(self.id), self.occasion.restore(), games, in_play))
    }
}

impl Occasion {
    fn of(occasion: game::Occasion) -> Self {
        use game::Occasion::*;
        match occasion {
            Category { id, difficulty, preset } => Self::Category { id, difficulty, preset },
            Daily { date, is_late } => Self::Daily { date, late: is_late },
            Journey { level } => Self::Journey { level },
            Rush => Self::Rush,
            Challenge(Ghost { finds, time, score, won }) => {
                let finds_millis = finds.into_iter().map(millis).collect();
                Self::Challenge { finds_millis, millis: millis(time), score, won }
            }
            Own => Self::Own,
        }
    }

    fn restore(self) -> game::Occasion {
        use game::Occasion::*;
        match self {
            Self::Category { id, difficulty, preset } => Category { id, difficulty, preset },
            Self::Daily { date, late } => Daily { date, is_late: late },
            Self::Journey { level } => Journey { level },
            Self::Rush => Rush,
            Self::Challenge { finds_millis, millis, score, won } => {
                let finds = finds_millis.into_iter().map(Duration::from_millis).collect();
                Challenge(Ghost { finds, time: Duration::from_millis(millis), score, won })
            }
            Self::Own => Own,
        }
    }
}

impl Game {
    fn of(game: &game::Game) -> Self {
        let turn = |turn: &game::Turn| Turn { millis: millis(turn.at), made: Move::of(&turn.made) };
        Self {
            rules: Kind::of(game.rules().kind),
            limit: game.rules().limit,
            overtime: game.rules().has_overtime,
            category: game.origin().map(|origin| origin.category.clone()),
            strays: game.origin().map(|origin| origin.strays.clone()).unwrap_or_default(),
            elapsed_millis: millis(game.countdown().elapsed()),
            puzzle: formats::to_code(game.puzzle()),
            moves: game.turns().iter().map(turn).collect(),
        }
    }

    fn restore(self, before: Option<&game::Game>) -> Option<game::Game> {
        let mut puzzle = formats::from_code(&self.puzzle).ok()?;
        puzzle.settle().ok().filter(Vec::is_empty)?;
        let limit = self.limit.duration().map_or(TimeLimit::Off, TimeLimit::from);
        let rules = Rules::new(self.rules.restore(), limit).with_overtime(self.overtime);
        let origin = self.category.map(|category| Origin { category, strays: self.strays });
        let mut game = game::Game::new(puzzle, rules).with_origin(origin);
        if let Some(before) = before {
            game = game.following(before);
        }
        let timed = |turn: Turn| (Duration::from_millis(turn.millis), turn.made.restore());
        game.replayed(self.moves.into_iter().map(timed), Duration::from_millis(self.elapsed_millis))
    }
}

impl Kind {
    fn of(kind: game::Kind) -> Self {
        use game::Kind::*;
        match kind {
            Plain(mode) => Self::Plain { mode },
            Search { mode, level, own_words } => Self::Search { mode, level, own_words },
            Trails => Self::Trails,
            Rush { grid } => Self::Rush { grid },
        }
    }

    fn restore(self) -> game::Kind {
        use game::Kind::*;
        match self {
            Self::Plain { mode } => Plain(mode),
            Self::Search { mode, level, own_words } => Search { mode, level, own_words },
            Self::Trails => Trails,
            Self::Rush { grid } => Rush { grid },
        }
    }
}

impl Move {
    fn of(made: &game::Move) -> Self {
        use game::Move::*;
        let pairs = |cells: &[Position]| cells.iter().map(|at| [at.row, at.col]).collect();
        match made {
            Find { word, cells } => Self::Find { word: *word, cells: pairs(cells) },
            Extra { cells } => Self::Extra { cells: pairs(cells) },
            Miss { typed } => Self::Miss { typed: typed.clone() },
            Hint { word } => Self::Hint { word: *word },
            Reveal => Self::Reveal,
            GiveUp => Self::GiveUp,
            PlayOn => Self::PlayOn,
        }
    }

    fn restore(self) -> game::Move {
        use game::Move::*;
        let positions = |cells: Vec<[usize; 2]>| {
            cells.into_iter().map(|[row, col]| Position::new(row, col)).collect()
        };
        match self {
            Self::Find { word, cells } => Find { word, cells: positions(cells) },
            Self::Extra { cells } => Extra { cells: positions(cells) },
            Self::Miss { typed } => Miss { typed },
            Self::Hint { word } => Hint { word },
            Self::Reveal => Reveal,
            Self::GiveUp => GiveUp,
            Self::PlayOn => PlayOn,
        }
    }
}
