//! Between two grids of a rush: a perk, the one that it replaces, and the next grid. This file
//! takes the keys, and [`view`] draws the cards.

pub mod view;

use super::guard::Guard;
use super::{Motion, Phase, Play};
use crate::game::Run;
use crate::game::assets::Perk;
use crate::game::rush::{PERKS_HELD, Route};
use crate::tui::command::Command;
use crate::tui::event::Input;
use crate::tui::keymap::HELP;
use crate::tui::pages::{command, usually};
use crate::tui::widgets::moved;
use crate::tui::world::{Request, World};

pub struct Choosing {
    /// They stay on the screen once one is taken, unless the game has been resumed since.
    offers: Vec<&'static Perk>,
    routes: Vec<Route>,
    decision: Decision,
    /// Among its options.
    chosen: usize,
    guard: Guard,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Decision {
    /// After the offers comes the choice to take none.
    Perk,
    /// The offer that needs room, by its index.
    Replace(usize),
    Route,
}

impl Choosing {
    fn count(&self, run: &Run) -> usize {
        match self.decision {
            Decision::Perk => self.offers.len() + 1,
            Decision::Replace(_) => run.perks().len(),
            Decision::Route => self.routes.len(),
        }
    }
}

impl Play {
    pub(super) fn begin_choosing(&mut self, world: &World) {
        let (offers, routes) = (self.run.perks_on_offer(), self.run.routes());
        let decision = if offers.is_empty() { Decision::Route } else { Decision::Perk };
        let guard = Guard::new(!self.typed.value_and_reset().is_empty(), world.now.instant);
        self.phase =
            Phase::Choosing(Box::new(Choosing { offers, routes, decision, chosen: 0, guard }));
    }

    /// One click chooses a card, and a second takes it. Its digit takes it at once.
    pub(super) fn handle_choosing(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let (Phase::Choosing(choosing), now) = (&mut self.phase, world.now.instant) else {
            return Vec::new();
        };
        let (count, chosen, command) =
            (choosing.count(&self.run), choosing.chosen, command(input, world));
        let digit = if let Input::Key(key) = input {
            key.text().and_then(|c| c.to_digit(10))
        } else {
            None
        };
        match command {
            _ if let Some(digit @ 1..) = digit => return self.take(digit as usize - 1, world),
            Some(HELP) => return usually(HELP),
            _ if choosing.guard.swallows(input, world) => {}
            Some(Command::Turn(by) | Command::Step(by) | Command::NextPanel(by)) => {
                choosing.chosen = moved(chosen, by, count);
                if choosing.guard.has_noticed(now) {
                    choosing.guard.lift(now);
                }
            }
            Some(Command::Item(index)) if index != chosen => {
                choosing.chosen = index;
                choosing.guard.lift(now);
            }
            Some(Command::Item(_) | Command::Choose) if choosing.guard.is_listening(now) => {
                return self.take(chosen, world);
            }
            Some(Command::Back) if let Decision::Replace(offer) = choosing.decision => {
                (choosing.decision, choosing.chosen) = (Decision::Perk, offer);
            }
            Some(Command::Back | Command::Pause) => return vec![self.pause()],
            Some(Command::GiveUp) => self.run.give_up(),
            _ => {}
        }
        Vec::new()
    }

    fn take(&mut self, index: usize, world: &World) -> Vec<Request> {
        let (Phase::Choosing(choosing), run) = (&mut self.phase, &mut self.run) else {
            return Vec::new();
        };
        if index >= choosing.count(run) {
            return Vec::new();
        }
        choosing.guard.lift(world.now.instant);
        match (choosing.decision, choosing.offers.get(index)) {
            (Decision::Perk, None) => run.decline_perks(),
            (Decision::Perk, Some(_)) if run.perks().len() >= PERKS_HELD => {
                (choosing.decision, choosing.chosen) = (Decision::Replace(index), 0);
                return Vec::new();
            }
            (Decision::Perk, Some(perk)) => _ = run.take_perk(perk, run.perks().len()),
            (Decision::Replace(offer), _) => _ = run.take_perk(choosing.offers[offer], index),
            (Decision::Route, _) => {
                run.take_route(&choosing.routes[index]);
                *self = Self::new(run.clone(), false);
                if self.fall.is_none() {
                    self.motions.start(Motion::Wave, world);
                }
                return vec![self.save()];
            }
        }
        (choosing.decision, choosing.chosen) = (Decision::Route, 0);
        vec![self.save()]
    }
}
