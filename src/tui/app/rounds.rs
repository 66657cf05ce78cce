//! Starting a run: from a category, the daily, or the run before.

use super::App;
use crate::formats::Loaded;
use crate::game::daily::Daily;
use crate::game::{Plan, Run, RunId};
use crate::generator::GenerateError;
use crate::store::Choices;
use crate::tui::event::Effect;
use crate::tui::screens::{Making, Page, Session};

impl App {
    pub(super) fn play_category(&mut self, id: &str, choices: &Choices) {
        match self.world.catalog.find(id) {
            Ok(category) => self.make(choices.plan(category)),
            Err(unknown) => self.notify(&unknown.to_string()),
        }
    }

    pub(super) fn play_daily(&mut self) {
        let date = self.world.now.date;
        if self.world.records.daily.contains_key(&date) {
            self.notify("you have finished today's puzzle, so this game is only for practice");
        }
        if let Some(daily) = Daily::on(date) {
            self.make(Ok(daily.plan(date)));
        }
    }

    pub(super) fn play_again(&mut self) {
        if let Some(Session { round, .. }) = &self.session {
            let next = round.next(&self.world.records, &self.world.catalog, self.world.now.date);
            self.make(Ok(next.plan));
        }
    }

    /// A daily, a level or a rush that was left unfinished goes on where it was.
    pub(super) fn make(&mut self, plan: Result<Plan, GenerateError>) {
        let plan = match plan {
            Ok(plan) => plan,
            Err(error) => return self.notify(&error.to_string()),
        };
        let mut saves = self.world.saves.iter().filter(|_| self.session.is_none());
        if let Some(saved) = saves.find(|saved| plan.is_begun_by(saved)) {
            return self.effects.push(Effect::Resume(saved.id));
        }
        let id = RunId((self.chance)());
        self.effects.push(Effect::Make { id, plan });
        self.page = Some(Page::Making(Making { id, progress: None }));
    }

    pub(super) fn making(&mut self, id: RunId) -> Option<&mut Making> {
        match &mut self.page {
            Some(Page::Making(making)) if making.id == id => Some(making),
            _ => None,
        }
    }

    pub(super) fn take_delivery(
        &mut self,
        id: RunId,
        made: Result<Box<Loaded<Run>>, GenerateError>,
    ) {
        if self.making(id).is_none() {
            return;
        }
        self.page = None;
        match made {
            Ok(made) => {
                made.notes.iter().for_each(|note| self.notify(note));
                self.session = Some(Session::new(made.value));
            }
            Err(error) => self.notify(&error.to_string()),
        }
    }
}
