//! Starting a round: from a category, the daily, a ready-made puzzle, or the round before.

use super::App;
use crate::game::{Mode, Occasion, Plan, Run, RunId, TimeLimit, daily};
use crate::generator::{GenerateError, Made};
use crate::puzzle::Puzzle;
use crate::store::Choices;
use crate::tui::event::Effect;
use crate::tui::screens::{Making, Page, Session};
use crate::tui::world::Request;

impl App {
    pub(super) fn play_category(&mut self, id: &str, choices: &Choices) {
        match self.world.catalog.find(id) {
            Ok(category) => self.make(
                Plan::for_category(category, &choices.options(), Some(choices.mode), choices.time),
                None,
            ),
            Err(unknown) => self.notify(&unknown.to_string()),
        }
    }

    /// A daily that was left unfinished goes on where it was, with the clock as it was.
    pub(super) fn play_daily(&mut self) {
        let date = self.world.now.date;
        if let Some(saved) =
            self.world.saves.iter().find(|saved| saved.occasion == Occasion::Daily { date })
        {
            self.effects.push(Effect::Resume(saved.id));
        } else if let Some((plan, seed)) = daily::puzzle(date) {
            if self.world.records.daily.contains_key(&date) {
                self.notify("you have finished today's puzzle, so this game is only for practice");
            }
            self.make(Ok(plan), Some(seed));
        }
    }

    pub(super) fn play_puzzle(
        &mut self,
        puzzle: Puzzle,
        mode: Option<Mode>,
        limit: Option<TimeLimit>,
    ) {
        let round = Run::of_puzzle(RunId((self.chance)()), puzzle, mode, limit);
        (self.session, self.page) = (Some(Session::new(round, None)), None);
    }

    /// A fresh grid of the same kind, or the same grid if it came ready-made.
    pub(super) fn play_again(&mut self) {
        let Some(Session { round: Run { occasion, game, .. }, plan, .. }) = &self.session else {
            return;
        };
        let (mode, limit) = (game.mode(), game.countdown().limit());
        match (occasion.clone(), plan.clone()) {
            (Occasion::Daily { .. }, _) => self.grant(Request::PlayRandom),
            (_, Some(plan)) => self.make(Ok(plan), None),
            (Occasion::Category { id, difficulty, .. }, None) => {
                let grid = game.puzzle().grid();
                let size = Some((grid.width(), grid.height()));
                self.play_category(
                    &id,
                    &Choices { category: None, difficulty, mode, size, time: Some(limit) },
                );
            }
            (Occasion::Own, None) => {
                self.play_puzzle(game.puzzle().clone(), Some(mode), Some(limit))
            }
        }
    }

    pub(super) fn make(&mut self, plan: Result<Plan, GenerateError>, seed: Option<u64>) {
        match plan {
            Ok(plan) => {
                let (id, seed) = (RunId((self.chance)()), seed.unwrap_or_else(&mut self.chance));
                self.effects.push(Effect::Make { id, generator: plan.generator.clone(), seed });
                self.page = Some(Page::Making(Making { id, plan, progress: None }));
            }
            Err(error) => self.notify(&error.to_string()),
        }
    }

    pub(super) fn making(&mut self, id: RunId) -> Option<&mut Making> {
        match &mut self.page {
            Some(Page::Making(making)) if making.id == id => Some(making),
            _ => None,
        }
    }

    pub(super) fn take_delivery(&mut self, id: RunId, made: Result<Box<Made>, GenerateError>) {
        let Some(plan) = self.making(id).map(|making| making.plan.clone()) else { return };
        self.page = None;
        match made {
            Ok(made) => {
                made.note().iter().for_each(|note| self.notify(note));
                self.session = Some(Session::new(plan.run(id, made.puzzle), Some(plan)));
            }
            Err(error) => self.notify(&error.to_string()),
        }
    }
}
