//! Rush: one clock for grid after grid. Between two, the player takes a perk from a [`draft`] and
//! one of two [`routes`]. `assets/rush.toml` has the grids and the perks, and [`bests`] enters a
//! finished rush in the records.

mod bests;
mod draft;
mod routes;

use std::collections::BTreeSet;

use jiff::civil::Date;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};

pub use self::draft::PERKS_HELD;
pub use self::routes::Route;
use super::{AnyOccasion, Badge, Entrance, Next, Occasion, Poster, Series};
use crate::game::assets::Perk;
use crate::game::built_in::RUSH;
use crate::game::dealer::{Deal, Dealer};
use crate::game::records::rush::NAME;
pub use crate::game::records::rush::{RushBests, RushResult};
use crate::game::records::{Feats, Records};
use crate::game::rules::is_default;
use crate::game::{Briefing, Plan, Remark, Run, Tone};
use crate::generator::Watcher;
use crate::notes::Noted;
use crate::words::Catalog;

/// What is on offer follows from this and the grids so far, so a save needs nothing more.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rush {
    /// If the player gave one. Otherwise the run's id is its seed.
    #[serde(skip_serializing_if = "is_default")]
    seed: Option<u64>,
    /// The grids cleared in earlier rushes, which open perks. `None` in an old save, whose rush
    /// began without perks.
    #[serde(skip_serializing_if = "is_default")]
    experience: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    perks: Vec<Perk>,
    /// The last grid after which a perk was taken or declined.
    #[serde(skip_serializing_if = "is_default")]
    drafted_after: usize,
}

impl Plan {
    pub fn rush(records: &Records) -> Self {
        Self::of_rush(Rush { experience: Some(records.rush.grids_cleared), ..Rush::default() })
    }

    /// It has every perk, so that it is the same for everyone and every time.
    pub fn seeded_rush(seed: u64) -> Self {
        let rush = Rush { seed: Some(seed), experience: Some(u32::MAX), ..Rush::default() };
        Self::of_rush(rush).seeded(seed)
    }

    fn of_rush(rush: Rush) -> Self {
        Self::new(AnyOccasion::Rush(rush.clone()), rush)
    }
}

impl Run {
    fn rush(&self) -> Option<&Rush> {
        if let AnyOccasion::Rush(rush) = &self.occasion { Some(rush) } else { None }
    }

    fn rush_seed(&self) -> u64 {
        self.rush().and_then(|rush| rush.seed).unwrap_or(self.id.0)
    }
}

/// The things that chance decides. None of them disturbs another.
#[derive(Clone, Copy)]
enum Chance {
    Categories,
    Perks { after_grid: usize },
    Routes { after_grid: usize },
}

impl Chance {
    fn of(self, seed: u64) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(match self {
            Self::Categories => 0,
            Self::Perks { after_grid } => 2 * after_grid as u64 + 1,
            Self::Routes { after_grid } => 2 * after_grid as u64 + 2,
        });
        rng
    }
}

/// For each grid in turn, whether it is a boss.
pub fn bosses() -> impl Iterator<Item = bool> {
    RUSH.grids.iter().map(|stage| stage.boss.is_some())
}

impl Dealer for Rush {
    fn deal(&self, seed: u64, _: &BTreeSet<String>, _: Watcher) -> Deal {
        // The player chose nothing, and so needs no note.
        Ok(Noted { value: routes::first_grid(seed)?, notes: Vec::new() })
    }
}

impl Occasion for Rush {
    fn name(&self) -> &'static str {
        NAME
    }

    fn label(&self, run: &Run) -> String {
        format!("rush {}/{}", run.grid_number(), RUSH.grids.len())
    }

    fn opening(&self, run: &Run) -> Option<String> {
        let game = &run.game;
        let text = format!("Find any {} of the {} words.", game.needed(), game.listed());
        (game.needed() < game.listed()).then_some(text)
    }

    fn briefing(&self, _: &Run) -> Option<Briefing> {
        let lines = [
            "One clock, grid after grid. Each word adds seconds.",
            "After each grid, take a perk and choose the next. Perks multiply each other.",
        ];
        Some(Briefing { heading: "Rush".into(), lines: lines.map(String::from).into() })
    }

    fn warning_on_giving_up(&self) -> &'static str {
        "The rush ends, with the score that you have."
    }

    fn slot(&self) -> Option<String> {
        Some(self.seed.map_or(NAME.into(), |seed| format!("{NAME}-{seed}")))
    }

    fn series(&self) -> Option<Series> {
        Some(Series { title: "Rush", grids: RUSH.grids.len() })
    }

    fn compete(&self, run: &Run, records: &mut Records, today: Date) -> Feats {
        records.rush.add(self, run, today)
    }

    fn after_a_win(&self, _: &Records) -> Option<Remark> {
        let text = "A rush with a seed sets no best".into();
        self.seed.and(Some(Remark { tone: Tone::Neutral, text }))
    }

    fn next(&self, _: &Run, records: &Records, _: &Catalog, _: Date) -> Option<Next> {
        Some(Next::new("Rush again", Plan::rush(records)))
    }
}

pub(super) fn poster(records: &Records, _: Date) -> Poster {
    let best = records.rush.best.first().map(|best| best.score);
    let open = draft::open_at(records.rush.grids_cleared).count();
    let perks = format!("{open} of {} perks unlocked", RUSH.perks.len());
    Poster {
        name: "Rush",
        number: None,
        badge: Some(best.map_or(Badge::Plain("quick!"), |score| Badge::Prize(score.to_string()))),
        text: "One clock, grid after grid. Take a perk after each.".into(),
        standing: best.map(|score| format!("Best {score}")).into_iter().chain([perks]).collect(),
        words: "QUICK CLOCK RUSH PERK BOSS GO",
        entrance: Some(Entrance::Play(Plan::rush(records))),
    }
}
