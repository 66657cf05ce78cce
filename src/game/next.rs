//! The natural game to follow another.

use jiff::civil::Date;

use super::daily::Daily;
use super::journey::{self, Level};
use super::records::Records;
use super::{Game, Kind, Occasion, Plan, Rules, Run, TimeLimit};
use crate::generator::{Difficulty, Options};
use crate::words::{Catalog, Category};

#[derive(Clone, Debug)]
pub struct Next {
    /// What its button says.
    pub label: String,
    pub plan: Plan,
}

impl Next {
    fn new(label: impl Into<String>, plan: Plan) -> Self {
        Self { label: label.into(), plan }
    }
}

impl Run {
    /// The records must have this run in them.
    pub fn next(&self, records: &Records, catalog: &Catalog, today: Date) -> Next {
        let next = match &self.occasion {
            Occasion::Category { .. } | Occasion::Own => self.again(catalog),
            Occasion::Daily { .. } => todays_daily(records, today).or_else(|| self.more(catalog)),
            Occasion::Journey { level } => self.onward(journey::level(level), records),
            Occasion::Rush => Some(Next::new("Rush again", Plan::rush())),
            Occasion::Challenge(_) => self.more(catalog).or_else(|| on_the_journey(records)),
        };
        next.unwrap_or_else(|| {
            let rules = self.game.rules.with_overtime(false);
            Next::new("Play again", Plan::for_game(self.game.afresh(rules), Occasion::Own))
        })
    }

    /// A fresh grid of the same kind. A save has no plan, so its grid and rules have to tell.
    fn again(&self, catalog: &Catalog) -> Option<Next> {
        let plan = match (&self.plan, &self.occasion) {
            (Some(plan), _) => plan.clone().unseeded(),
            (None, Occasion::Category { difficulty, preset, .. }) => {
                let (grid, mut options) =
                    (self.game.puzzle.grid(), options(&self.game, *difficulty));
                let limit = (!preset).then_some(self.game.rules.limit);
                if !preset {
                    options =
                        Options { any_size: true, ..options.size(grid.width(), grid.height()) };
                }
                Plan::for_category(self.category(catalog)?, &options, Some(self.game.mode()), limit)
                    .ok()?
            }
            (None, _) => return None,
        };
        Some(Next::new("Play again", plan))
    }

    /// An ordinary game on the same subject, and as hard.
    fn more(&self, catalog: &Catalog) -> Option<Next> {
        let (category, Rules { kind, limit, .. }) = (self.category(catalog)?, self.game.rules);
        let level = match kind {
            Kind::Search { level, .. } => level,
            Kind::Plain(_) | Kind::Trails | Kind::Rush { .. } => Difficulty::default(),
        };
        let limit = (limit == TimeLimit::Off).then_some(limit);
        let plan =
            Plan::for_category(category, &options(&self.game, level), Some(kind.mode()), limit);
        Some(Next::new(format!("More {}", category.name), plan.ok()?))
    }

    fn onward(&self, level: Option<&Level>, records: &Records) -> Option<Next> {
        match level {
            Some(level) if !self.game.is_fairly_won() => {
                Some(Next::new("Try again", level.plan()?))
            }
            _ => level
                .and_then(Level::following)
                .filter(|following| records.journey.is_open(following))
                .and_then(|following| {
                    Some(Next::new(format!("Level {}", following.number), following.plan()?))
                })
                .or_else(|| on_the_journey(records)),
        }
    }

    fn category<'a>(&self, catalog: &'a Catalog) -> Option<&'a Category> {
        catalog.find(&self.game.origin()?.category).ok()
    }
}

fn options(game: &Game, level: Difficulty) -> Options {
    Options::default().difficulty(level).trails(game.bends())
}

fn todays_daily(records: &Records, today: Date) -> Option<Next> {
    if records.daily.contains_key(&today) {
        return None;
    }
    Some(Next::new("Today's daily", Daily::on(today)?.plan(today)))
}

/// The level that the journey has reached, or one with stars still to win, or else a rush.
fn on_the_journey(records: &Records) -> Option<Next> {
    let Some(level) = records.journey.next_level() else {
        return Some(Next::new("Rush", Plan::rush()));
    };
    let label = match records.journey.stars_of(level) {
        0 => format!("Level {}", level.number),
        _ => format!("More stars on level {}", level.number),
    };
    Some(Next::new(label, level.plan()?))
}
