//! Rush: one clock for grid after grid. Each find adds seconds, the grids grow, and the gains
//! shrink.

use std::ops::ControlFlow;

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use super::plan::{Clock, Draw, Terms};
use super::{BUILT_IN, Game, Kind, Rules, TimeLimit};
use crate::generator::{Difficulty, GenerateError, Options};
use crate::words::Category;

const SECONDS_AT_START: u32 = 120;
/// In a smaller category, knowing the list would be as good as seeing.
const LEAST_WORDS_IN_CATEGORY: usize = 36;
pub const GRIDS: usize = STAGES.len();
pub const LARGEST_SIDE: usize = STAGES[GRIDS - 1].side;

#[derive(Clone, Copy)]
pub struct Stage {
    side: usize,
    words: usize,
    pub level: Difficulty,
    pub seconds_for_a_find: u32,
}

/// All the gains together keep the longest run within ten minutes.
const STAGES: [Stage; 12] = {
    use Difficulty::{Easy, Expert, Hard, Normal};
    const fn stage(side: usize, words: usize, level: Difficulty, seconds: u32) -> Stage {
        Stage { side, words, level, seconds_for_a_find: seconds }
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

pub fn stage(grid: usize) -> Stage {
    STAGES[grid.min(GRIDS - 1)]
}

/// One grid of the rush that a seed gives, with the clock that a rush starts on.
pub fn grid(seed: u64, grid: usize) -> Result<Game, GenerateError> {
    let is_fit = |category: &&Category| {
        category.language.tag() == "en" && category.words().len() >= LEAST_WORDS_IN_CATEGORY
    };
    let mut categories: Vec<&Category> = BUILT_IN.categories().iter().filter(is_fit).collect();
    categories.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));

    let Stage { side, words, level, .. } = stage(grid);
    let options = Options::default().difficulty(level).size(side, side).count(words);
    let options = Options { any_size: true, ..options };
    let terms = Terms::new(Kind::Rush { grid }, Clock::Set(TimeLimit::Seconds(SECONDS_AT_START)));
    // Each grid has categories of its own to try, since one of long words may not fit.
    let mut made = Err(GenerateError::no_words());
    for category in categories.into_iter().skip(grid).step_by(GRIDS) {
        let draw = Draw::new(category, options.clone(), terms);
        made = draw.make(seed.wrapping_add(grid as u64), &|_| ControlFlow::Continue(()));
        if made.is_ok() {
            break;
        }
    }
    Ok(made?.value)
}

/// The next grid, with the clock, the chain and the hints that the cleared one leaves.
pub fn carry_over(cleared: &Game, next: &Game) -> Game {
    let left = cleared.countdown.left().unwrap_or_default();
    next.afresh(Rules::new(next.rules.kind, left.into())).following(cleared)
}
