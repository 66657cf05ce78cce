//! The two grids that are offered after each, and going on to one.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::time::Duration;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Chance;
use crate::game::assets::RushGrid;
use crate::game::built_in::RUSH;
use crate::game::dealer::{CategoryDealer, Dealer};
use crate::game::kinds::{CASCADE, HUNT, TRAILS};
use crate::game::rules::{Stakes, first_miss_price};
use crate::game::twists::{TWISTS, Twists};
use crate::game::{BUILT_IN, Game, Kind, Rules, Run, TimeLimit};
use crate::generator::{Difficulty, GenerateError, Options};
use crate::words::Category;

const ROUTES: usize = 2;
const START: TimeLimit = TimeLimit::Seconds(120);
/// In a smaller category, knowing the list would be as good as seeing.
const LEAST_WORDS_IN_CATEGORY: usize = 36;
/// Until the last grid, the time left is carried over instead.
const POINTS_FOR_A_SECOND_LEFT: u16 = 100;

/// A grid that is ready to be played, so that what is offered is what is had.
#[derive(Clone, Debug)]
pub struct Route {
    pub game: Game,
    /// They are added to the clock as it begins.
    pub seconds: u32,
}

impl Route {
    /// "+20s", or "points ×1.5".
    pub fn reward(&self) -> String {
        self.game.rules.stakes.factor().unwrap_or_else(|| format!("+{}s", self.seconds))
    }
}

/// What sets a grid apart from a plain hunt.
#[derive(Clone, Copy)]
struct Variety {
    kind: &'static Kind,
    twists: Twists,
}

impl Variety {
    fn twisted(twists: Twists) -> Self {
        Self { kind: &HUNT, twists }
    }

    /// By how many hundredths it slows the player. Its reward goes by that.
    fn slowdown(self) -> u32 {
        match self.kind {
            kind if kind.bends => 125,
            kind if kind.falls() => 25,
            _ => self.twists.clock_percent().saturating_sub(100),
        }
    }

    /// A twist or none; for a boss, two twists, Trails or Cascade.
    fn all(is_boss: bool, rng: &mut impl RngExt) -> Vec<Self> {
        let mut twists = TWISTS;
        twists.shuffle(rng);
        let mut all: Vec<_> = if is_boss {
            let pairs =
                twists.array_windows::<2>().map(|&pair| pair.into_iter().collect::<Twists>());
            let sound = pairs.filter(|pair| pair.check_pairs().is_ok()).step_by(2).take(2);
            let kinds = [&TRAILS, &CASCADE].map(|kind| Self { kind, twists: Twists::default() });
            sound.map(Self::twisted).chain(kinds).collect()
        } else {
            let each = twists.map(|twist| Twists::default().toggled(twist));
            each.into_iter().chain([Twists::default()]).map(Self::twisted).collect()
        };
        all.shuffle(rng);
        all
    }
}

pub(super) fn first_grid(seed: u64) -> Result<Game, GenerateError> {
    deal(seed, 0, 0, Variety::twisted(Twists::default()), 0)
}

/// One `route` to one `grid`, both counted from 0.
fn deal(
    seed: u64,
    grid: usize,
    route: usize,
    Variety { kind, twists }: Variety,
    more_percent: u16,
) -> Result<Game, GenerateError> {
    let stage = RUSH.grids.get(grid).ok_or_else(GenerateError::no_words)?;
    let name = stage.boss.as_ref().filter(|_| !kind.can_be_shaped).unwrap_or(&stage.rules);
    let level = Difficulty::named(name).unwrap_or_default();
    let mut options = kind.options(level);
    if kind.can_be_shaped {
        let count = usize::from(stage.words + stage.spare);
        options = Options { any_size: true, ..options.size(stage.size, stage.size).count(count) };
    }
    let mut rules = rules(stage, kind, level).twisted(twists);
    rules.stakes.more_percent = more_percent;
    if grid + 1 == RUSH.grids.len() {
        rules.points_for_a_second_left = POINTS_FOR_A_SECOND_LEFT;
    }
    // Each route has categories of its own to try, since one of long words may not fit.
    let (nth, mut made) = (ROUTES * grid + route, Err(GenerateError::no_words()));
    for category in categories(seed).into_iter().skip(nth).step_by(ROUTES * RUSH.grids.len()) {
        let dealer = CategoryDealer::new(category, options.clone(), kind, rules.clone());
        let seed = seed.wrapping_add(nth as u64);
        made = dealer.deal(seed, &BTreeSet::new(), &|_| ControlFlow::Continue(()));
        if made.is_ok() {
            break;
        }
    }
    made.map(|made| made.value)
}

fn categories(seed: u64) -> Vec<&'static Category> {
    let is_fit = |category: &&Category| {
        category.language.tag() == "en" && category.words().len() >= LEAST_WORDS_IN_CATEGORY
    };
    let mut categories: Vec<_> = BUILT_IN.categories().iter().filter(is_fit).collect();
    categories.shuffle(&mut Chance::Categories.of(seed));
    categories
}

fn rules(stage: &RushGrid, kind: &Kind, level: Difficulty) -> Rules {
    let Rules { given, hints, .. } = (kind.rules)(level, START);
    let is_boss = stage.boss.is_some();
    Rules {
        given,
        hints,
        has_stars: false,
        seconds_for_a_find: stage.seconds,
        points_for_a_second_left: 0,
        // Guessing gets no cheaper as the time runs out.
        first_miss_price: first_miss_price(START),
        stakes: Stakes { words_to_spare: stage.spare, is_boss, ..Stakes::default() },
        ..Rules::usual(level, START)
    }
}

impl Run {
    /// One pays in seconds and the other in points. A boss pays more.
    pub fn routes(&self) -> Vec<Route> {
        let (seed, grid) = (self.rush_seed(), self.grid_number());
        let Some(stage) = RUSH.grids.get(grid).filter(|_| self.is_between_grids()) else {
            return Vec::new();
        };
        let is_boss = stage.boss.is_some();
        let varieties = Variety::all(is_boss, &mut Chance::Routes { after_grid: grid }.of(seed));
        let route = |(variety, nth): (Variety, usize)| {
            let [more_seconds, times] = if is_boss { [20, 2] } else { [0, 1] };
            let (seconds, more_percent) = match nth {
                0 => (more_seconds + (10 + variety.slowdown() * 2 / 5).next_multiple_of(5), 0),
                _ => (0, times * (25 + variety.slowdown().next_multiple_of(25))),
            };
            Some(Route { game: deal(seed, grid, nth, variety, more_percent as u16).ok()?, seconds })
        };
        varieties.into_iter().zip(0..ROUTES).filter_map(route).collect()
    }

    /// Goes on with the clock, the chain and the hints that the last grid has left.
    pub fn take_route(&mut self, route: &Route) {
        if self.is_between_grids() {
            self.decline_perks();
            let left = self.game.countdown.left().unwrap_or_default();
            let limit = (left + Duration::from_secs(route.seconds.into())).into();
            let mut rules = Rules { limit, ..route.game.rules.clone() };
            rules.stakes.perks = self.perks().to_vec();
            self.go_on_to(route.game.afresh(rules).following(&self.game));
        }
    }
}
