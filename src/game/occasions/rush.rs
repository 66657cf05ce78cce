//! Rush: one clock for grid after grid. Each find adds seconds, the grids grow, and the gains
//! shrink.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

use jiff::civil::Date;
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use super::{AnyOccasion, Badge, Entrance, Next, Occasion, Poster, Series};
use crate::game::draw::CategoryDealer;
use crate::game::kinds::HUNT;
use crate::game::plan::{Deal, Dealer};
use crate::game::records::{Feats, Records, ToBeat};
use crate::game::rules::first_miss_price;
use crate::game::{BUILT_IN, Game, Plan, Rules, Run, TimeLimit};
use crate::generator::{Difficulty, GenerateError, Options, Watcher};
use crate::notes::Noted;
use crate::puzzle::Size;
use crate::words::{Catalog, Category};

pub const NAME: &str = "rush";
const BESTS_KEPT: usize = 10;
const SECONDS_AT_START: u32 = 120;
/// In a smaller category, knowing the list would be as good as seeing.
const LEAST_WORDS_IN_CATEGORY: usize = 36;
pub const GRIDS: usize = STAGES.len();

#[derive(Clone, Copy)]
struct RushGrid {
    side: usize,
    words: usize,
    level: Difficulty,
    seconds_for_a_find: u16,
}

/// All the gains together keep the longest run within ten minutes.
const STAGES: [RushGrid; 12] = {
    use Difficulty::{Easy, Expert, Hard, Normal};
    const fn stage(side: usize, words: usize, level: Difficulty, seconds: u16) -> RushGrid {
        RushGrid { side, words, level, seconds_for_a_find: seconds }
    }
    [
        stage(7, 4, Easy, 12),
        stage(8, 4, Easy, 11),
        stage(9, 5, Normal, 10),
        stage(10, 5, Normal, 9),
        stage(10, 6, Hard, 8),
        stage(11, 6, Hard, 7),
        stage(12, 7, Hard, 6),
        stage(12, 8, Hard, 5),
        stage(13, 9, Hard, 4),
        stage(14, 10, Expert, 3),
        stage(15, 11, Expert, 2),
        stage(16, 12, Expert, 1),
    ]
};

fn rules(grid: usize, limit: TimeLimit) -> Rules {
    let RushGrid { level, seconds_for_a_find, .. } = STAGES[grid];
    let Rules { given, hints, .. } = (HUNT.rules)(level, limit);
    let mut rules =
        Rules { given, hints, seconds_for_a_find, has_stars: false, ..Rules::usual(level, limit) };
    // Guessing gets no cheaper as the time runs out.
    rules.first_miss_price = first_miss_price(TimeLimit::Seconds(SECONDS_AT_START));
    if grid + 1 < GRIDS {
        // The time left is carried over instead.
        rules.points_for_a_second_left = 0;
    }
    rules
}

/// One grid, counted from 0, of the rush that a seed gives.
fn grid(seed: u64, grid: usize, limit: TimeLimit) -> Deal {
    let is_fit = |category: &&Category| {
        category.language.tag() == "en" && category.words().len() >= LEAST_WORDS_IN_CATEGORY
    };
    let mut categories: Vec<&Category> = BUILT_IN.categories().iter().filter(is_fit).collect();
    categories.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));

    let RushGrid { side, words, level, .. } = STAGES[grid];
    let options = HUNT.options(level).size(side, side).count(words);
    let options = Options { any_size: true, ..options };
    // Each grid has categories of its own to try, since one of long words may not fit.
    let mut made = Err(GenerateError::no_words());
    for category in categories.into_iter().skip(grid).step_by(GRIDS) {
        let dealer = CategoryDealer::new(category, options.clone(), &HUNT, rules(grid, limit));
        let seed = seed.wrapping_add(grid as u64);
        made = dealer.deal(seed, &BTreeSet::new(), &|_| ControlFlow::Continue(()));
        if made.is_ok() {
            break;
        }
    }
    made
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rush {}

impl Plan {
    pub fn rush() -> Self {
        Self::new(AnyOccasion::Rush(Rush {}), Rush {})
    }
}

impl Dealer for Rush {
    fn deal(&self, seed: u64, _: &BTreeSet<String>, _: Watcher) -> Deal {
        let first = grid(seed, 0, TimeLimit::Seconds(SECONDS_AT_START))?;
        // The player chose nothing, and so needs no note.
        Ok(Noted { notes: Vec::new(), ..first })
    }
}

impl Occasion for Rush {
    fn name(&self) -> &'static str {
        NAME
    }

    fn label(&self, run: &Run) -> String {
        format!("rush {}/{GRIDS}", run.grid_number())
    }

    fn opening(&self, run: &Run) -> Option<String> {
        let text = "Each word adds seconds. Clear the grid for the next.";
        (run.grid_number() == 1).then(|| text.into())
    }

    fn slot(&self) -> Option<String> {
        Some(NAME.into())
    }

    fn series(&self) -> Option<Series> {
        let largest_grid = Size::square(STAGES[GRIDS - 1].side);
        Some(Series { title: "Rush", grids: GRIDS, largest_grid })
    }

    /// It has the clock, the chain and the hints that the cleared one leaves.
    fn next_grid(&self, run: &Run) -> Option<Game> {
        let left = run.game.countdown().left().unwrap_or_default();
        Some(grid(run.id.0, run.grid_number(), left.into()).ok()?.value.following(&run.game))
    }

    fn compete(&self, run: &Run, records: &mut Records, today: Date) -> Feats {
        let (RushBests { played, best }, score) = (&mut records.rush, run.score());
        let to_beat = best.first().map(|best| best.score);
        *played = played.saturating_add(1);
        if score > 0 {
            best.push(RushResult {
                date: today,
                score,
                words: run.words_found(),
                grids: run.grids_cleared(),
                seconds: run.time_taken().as_secs(),
            });
            best.sort_by_key(|result| Reverse(result.score));
            best.truncate(BESTS_KEPT);
        }
        Feats {
            best_score: score > to_beat.unwrap_or(0),
            to_beat: to_beat.map(|score| ToBeat { time: None, score: Some(score) }),
            ..Feats::default()
        }
    }

    fn next(&self, _: &Run, _: &Records, _: &Catalog, _: Date) -> Option<Next> {
        Some(Next::new("Rush again", Plan::rush()))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RushBests {
    pub played: u64,
    /// The highest score first.
    pub best: Vec<RushResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RushResult {
    pub date: Date,
    pub score: i32,
    pub words: usize,
    /// How many were cleared.
    pub grids: usize,
    pub seconds: u64,
}

pub(super) fn poster(records: &Records, _: Date) -> Poster {
    let best = records.rush.best.first().map(|best| best.score);
    Poster {
        name: "Rush",
        number: None,
        badge: Some(best.map_or(Badge::Plain("quick!"), |score| Badge::Prize(score.to_string()))),
        text: "One clock, grid after grid. Each find wins seconds.".into(),
        standing: best.map(|score| format!("Best {score}")).into_iter().collect(),
        words: "QUICK CLOCK RUSH FAST HURRY GO",
        entrance: Some(Entrance::Play(Plan::rush())),
    }
}
