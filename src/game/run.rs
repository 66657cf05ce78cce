//! All that is played in one go: a game with its occasion, or the many grids of a rush.

use std::fmt;
use std::time::Duration;

use jiff::civil::Date;

use super::{Ending, Game, Ghost, Kind, Plan, ScorePart, daily, journey, rush, score};
use crate::generator::Difficulty;
use crate::puzzle::Size;
use crate::words::text;

/// Tells one run from every other, so that its save and its result are its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunId(pub u64);

impl fmt::Display for RunId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// `preset` is whether nothing but the difficulty and the mode was chosen. Only such games
    /// compete for a best time or score.
    Category {
        id: String,
        difficulty: Difficulty,
        preset: bool,
    },
    /// One that is begun after its day does nothing for a streak.
    Daily {
        date: Date,
        is_late: bool,
    },
    Journey {
        level: String,
    },
    Rush,
    Challenge(Ghost),
    /// The player's own words, a file or a share code.
    Own,
}

impl Occasion {
    /// A daily, a level and the rush each have one game under way at most. This names that game's
    /// place, in a way that suits a file.
    pub fn slot(&self) -> Option<String> {
        match self {
            Self::Daily { date, .. } => Some(format!("daily-{date}")),
            Self::Journey { level } => Some(text::slug("level", level)),
            Self::Rush => Some("rush".into()),
            Self::Category { .. } | Self::Challenge(_) | Self::Own => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    pub id: RunId,
    pub occasion: Occasion,
    /// The grid in play.
    pub game: Game,
    cleared: Vec<Game>,
    /// Whether the next grid could not be made.
    is_cut_short: bool,
    /// What made it, unless it comes from a save.
    pub(super) plan: Option<Plan>,
}

impl Run {
    pub fn new(id: RunId, occasion: Occasion, game: Game) -> Self {
        Self::after(id, occasion, Vec::new(), game)
    }

    /// A run that has some grids behind it.
    pub fn after(id: RunId, occasion: Occasion, cleared: Vec<Game>, game: Game) -> Self {
        Self { id, occasion, game, cleared, is_cut_short: false, plan: None }
    }

    /// Every grid so far, with the one in play last.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.cleared.iter().chain([&self.game])
    }

    /// Which grid is in play, counted from 1.
    pub fn grid_number(&self) -> usize {
        self.cleared.len() + 1
    }

    /// The size that its grids grow to.
    pub fn largest_grid(&self) -> Size {
        match self.occasion {
            Occasion::Rush => Size::square(rush::LARGEST_SIDE),
            _ => self.game.puzzle().grid().size(),
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        if self.goes_on() { None } else { self.game.ending() }
    }

    /// Goes on to the next grid, if this one is cleared and there is another. The clock stands
    /// still until then.
    pub fn advance(&mut self) -> bool {
        if !self.goes_on() {
            return false;
        }
        let Ok(next) = rush::grid(self.id.0, self.grid_number()) else {
            self.is_cut_short = true;
            return false;
        };
        let next = rush::carry_over(&self.game, &next);
        self.cleared.push(std::mem::replace(&mut self.game, next));
        true
    }

    fn goes_on(&self) -> bool {
        let has_another =
            matches!(self.game.rules.kind, Kind::Rush { grid } if grid < rush::GRIDS - 1);
        has_another && self.game.is_fairly_won() && !self.is_cut_short
    }

    pub fn score(&self) -> i32 {
        self.games().map(Game::score).sum()
    }

    /// They add up to the score.
    pub fn score_parts(&self) -> Vec<ScorePart> {
        score::parts_of(self.games())
    }

    pub fn words_found(&self) -> usize {
        self.games().map(Game::found).sum()
    }

    pub fn time_taken(&self) -> Duration {
        self.games().map(Game::time_taken).sum()
    }

    /// "Animals · easy · hunt".
    pub fn heading(&self) -> String {
        let title = match self.game.puzzle().title() {
            "" => "Word search",
            title => title,
        };
        let style = self.game.style();
        match &self.occasion {
            Occasion::Category { difficulty, .. } => format!("{title} · {difficulty} · {style}"),
            Occasion::Daily { date, .. } => format!("{title} · daily {}", daily::name(*date)),
            Occasion::Journey { level } => match journey::level(level) {
                Some(level) => format!("{title} · level {}", level.number()),
                None => format!("{title} · journey"),
            },
            Occasion::Rush => {
                format!("{title} · rush {}/{}", self.grid_number(), rush::GRIDS)
            }
            Occasion::Challenge(_) => format!("{title} · challenge"),
            Occasion::Own => format!("{title} · {style}"),
        }
    }
}
