//! The natural game to follow another.

use jiff::civil::Date;

use super::daily::Daily;
use super::records::Records;
use super::{Game, Kind, Occasion, Plan, Rules, Run, TimeLimit, journey};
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
            Occasion::Journey { level } => {
                self.onward(level, records).or_else(|| on_the_journey(records))
            }
            Occasion::Rush => Some(Next::new("Rush again", Plan::rush())),
            Occasion::Challenge(_) => self.more(catalog).or_else(|| on_the_journey(records)),
        };
        next.unwrap_or_else(|| {
            let rules = self.game.rules.with_overtime(false);
            Next::new("Play again", Plan::for_game(self.game.afresh(rules), Occasion::Own))
        })
    }

    /// A fresh grid of the same kind.
    fn again(&self, catalog: &Catalog) -> Option<Next> {
        let plan = match &self.plan {
            Some(plan) => plan.clone().unseeded(),
            None => self.likely_plan(catalog)?,
        };
        Some(Next::new("Play again", plan))
    }

    /// A save has no plan, so its grid and its rules have to tell.
    fn likely_plan(&self, catalog: &Catalog) -> Option<Plan> {
        let Occasion::Category { difficulty, preset, .. } = self.occasion else { return None };
        let (mut options, mut limit) = (options(&self.game, difficulty), None);
        if !preset {
            let grid = self.game.puzzle.grid();
            options = Options { any_size: true, ..options.size(grid.width(), grid.height()) };
            limit = Some(self.game.rules.limit);
        }
        Plan::for_category(self.category(catalog)?, &options, Some(self.game.mode()), limit).ok()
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

    /// The same level after a loss, and after a win the next, if that is open.
    fn onward(&self, level: &str, records: &Records) -> Option<Next> {
        let level = journey::level(level)?;
        if !self.game.is_fairly_won() {
            return Some(Next::new("Try again", level.plan()?));
        }
        let next = level.following().filter(|next| records.journey.is_open(next))?;
        Some(Next::new(format!("Level {}", next.number()), next.plan()?))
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
        0 => format!("Level {}", level.number()),
        _ => format!("More stars on level {}", level.number()),
    };
    Some(Next::new(label, level.plan()?))
}
