//! All that is played in one go: one grid or a series of them, with its occasion.

use std::time::Duration;

use jiff::civil::Date;

use super::own::OWN;
use super::records::Records;
use super::{AnyOccasion, Ending, Game, Next, Plan, Rules, RunId, ScorePart, score};
use crate::puzzle::Orientation;
use crate::words::Catalog;

/// What is read while the grid is still hidden.
pub struct Briefing {
    pub heading: String,
    pub lines: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub id: RunId,
    pub occasion: AnyOccasion,
    /// The grid in play.
    pub game: Game,
    cleared: Vec<Game>,
    /// Between two grids, where no game is on to say so.
    is_given_up: bool,
    /// What made it, unless it comes from a save.
    pub(super) plan: Option<Plan>,
}

impl Run {
    pub fn new(id: RunId, occasion: AnyOccasion, game: Game) -> Self {
        Self::after(id, occasion, Vec::new(), game)
    }

    /// A run that has some grids behind it.
    pub fn after(id: RunId, occasion: AnyOccasion, cleared: Vec<Game>, game: Game) -> Self {
        Self { id, occasion, game, cleared, is_given_up: false, plan: None }
    }

    /// Every grid so far, with the one in play last.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.cleared.iter().chain([&self.game])
    }

    /// Which grid is in play, counted from 1.
    pub fn grid_number(&self) -> usize {
        self.cleared.len() + 1
    }

    /// Whether there is anything to continue. A game with no move has nothing, unless its grid has
    /// been studied and will come again.
    pub fn is_worth_saving(&self) -> bool {
        const GLANCE: Duration = Duration::from_secs(10);
        let was_studied = self.occasion.keeps_its_grid() && self.time_taken() > GLANCE;
        self.ending().is_none() && (was_studied || self.has_a_move())
    }

    fn has_a_move(&self) -> bool {
        self.games().any(|game| !game.turns.is_empty())
    }

    pub fn grids_cleared(&self) -> usize {
        self.games().filter(|game| game.is_fairly_won()).count()
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.game.ending() {
            _ if self.is_given_up => Some(Ending::GaveUp),
            ending => ending.filter(|_| !self.is_between_grids()),
        }
    }

    pub fn is_at_a_boss(&self) -> bool {
        self.occasion.boss().is_some() || self.game.rules.stakes.is_boss
    }

    pub fn is_fairly_won(&self) -> bool {
        self.ending() == Some(Ending::Won) && self.game.is_fairly_won()
    }

    /// Whether a grid is cleared and another is to come. The clock stands still until then.
    pub fn is_between_grids(&self) -> bool {
        let has_another =
            self.occasion.series().is_some_and(|series| self.grid_number() < series.grids);
        has_another && self.game.is_fairly_won() && !self.is_given_up
    }

    pub(super) fn go_on_to(&mut self, next: Game) {
        self.cleared.push(std::mem::replace(&mut self.game, next));
    }

    pub fn give_up(&mut self) {
        self.is_given_up |= self.is_between_grids();
        self.game.give_up();
    }

    pub fn score(&self) -> i32 {
        score::total(self.games().map(Game::score))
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

    /// A riddle gives way to its theme once that is known.
    pub fn title(&self) -> &str {
        match (self.game.riddle(), self.game.puzzle().title()) {
            (Some(topic), _) if !self.game.is_riddle_open() => topic.theme(),
            (_, "") => "Word search",
            (_, title) => title,
        }
    }

    /// "Animals · easy · hunt".
    pub fn heading(&self) -> String {
        format!("{} · {}", self.title(), self.occasion.label(self))
    }

    /// What the occasion has to explain before the clock starts, and a line for each twist.
    pub fn briefing(&self) -> Option<Briefing> {
        let twists = self.game.rules.twists();
        let bare = || Briefing { heading: self.title().into(), lines: Vec::new() };
        let briefing = self.occasion.briefing(self).or_else(|| (!twists.is_empty()).then(bare));
        let mut briefing =
            briefing.filter(|_| !self.has_a_move() && self.time_taken().is_zero())?;
        briefing.lines.extend(twists.iter().map(|twist| twist.explanation()));
        let Rules { gold, has_stars, .. } = self.game.rules;
        if has_stars && gold.for_a_star > 0 {
            briefing.lines.push(format!("The third star needs {} gold.", gold.for_a_star));
        }
        Some(briefing)
    }

    /// What is worth knowing before the first move on a grid.
    pub fn opening(&self) -> String {
        let puzzle = self.game.puzzle();
        let message = "The spare letters spell a message. Find the words to read it.";
        let message =
            puzzle.message.as_ref().filter(|_| self.game.riddle().is_none()).and(Some(message));
        let usual = self.game.kind.texts.opening.or(message);
        let opening = self.occasion.opening(self).or(usual.map(String::from));
        let ways = || puzzle.words.iter().filter_map(|word| Some(word.place()?.direction()));
        let is_any_way = ways().any(|way| !way.as_read(puzzle.flow()).is_forward())
            && ways().any(|way| way.axis().orientation() == Orientation::Diagonal);
        let is_any_way = is_any_way || self.game.spins();
        let opening = opening.or(is_any_way.then(|| "Words run any way, even backwards.".into()));
        opening.unwrap_or_else(|| puzzle.directions_sentence())
    }

    /// The natural game to follow. The records must have this run in them.
    pub fn next(&self, records: &Records, catalog: &Catalog, today: Date) -> Next {
        self.occasion.next(self, records, catalog, today).unwrap_or_else(|| {
            let rules = Rules { has_overtime: false, ..self.game.rules.clone() };
            Next::new("Play again", Plan::new(OWN, self.game.afresh(rules)))
        })
    }

    /// A fresh grid from the same plan, unless the run comes from a save.
    pub(super) fn again(&self) -> Option<Next> {
        let mut plan = self.plan.clone()?;
        plan.seed = None;
        Some(Next::new("Play again", plan))
    }
}
