//! The perks that are offered after a grid, and taking one.

use rand::seq::SliceRandom;

use super::{AnyOccasion, Chance};
use crate::game::Run;
use crate::game::assets::Perk;
use crate::game::built_in::RUSH;

pub const PERKS_HELD: usize = 5;
const PERKS_OFFERED: usize = 3;

/// Those that a player has unlocked by clearing so many grids.
pub(super) fn open_at(experience: u32) -> impl Iterator<Item = &'static Perk> {
    RUSH.perks.iter().filter(move |perk| perk.opens_at <= experience)
}

impl Run {
    pub fn perks(&self) -> &[Perk] {
        self.rush().map_or(&[], |rush| &rush.perks)
    }

    /// There are none during a grid, or once one has been taken or declined.
    pub fn perks_on_offer(&self) -> Vec<&'static Perk> {
        let after_grid = self.grid_number();
        let rush =
            self.rush().filter(|it| self.is_between_grids() && it.drafted_after < after_grid);
        let Some(rush) = rush else { return Vec::new() };
        let mut perks: Vec<_> = open_at(rush.experience.unwrap_or(0)).collect();
        perks.shuffle(&mut Chance::Perks { after_grid }.of(self.rush_seed()));
        perks.retain(|perk| rush.perks.iter().all(|held| held.name != perk.name));
        perks.truncate(PERKS_OFFERED);
        perks
    }

    /// Takes one of those on offer, into the place of a held one or into the first free place. Says
    /// whether it could.
    pub fn take_perk(&mut self, perk: &Perk, place: usize) -> bool {
        let is_allowed = place <= self.perks().len()
            && place < PERKS_HELD
            && self.perks_on_offer().contains(&perk);
        if is_allowed && let AnyOccasion::Rush(rush) = &mut self.occasion {
            let replaced = place..rush.perks.len().min(place + 1);
            rush.perks.splice(replaced, [perk.clone()]);
            self.decline_perks();
        }
        is_allowed
    }

    pub fn decline_perks(&mut self) {
        let grids = self.grids_cleared();
        if let AnyOccasion::Rush(rush) = &mut self.occasion {
            rush.drafted_after = grids;
        }
    }
}
